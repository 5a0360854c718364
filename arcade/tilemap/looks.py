"""The worlds that the built-in chips can be drawn as. A map picks one with a header: `# look: snow`."""

from .model import TileMap

LOOKS = ("meadow", "beach", "desert", "snow", "cave", "castle")


def look_of(tilemap: TileMap | None) -> str:
    return known_look(tilemap.headers.get("look", "") if tilemap else "")


def known_look(name: str) -> str:
    """An unknown name gives the default look, since other games' maps have headers of their own."""
    return name.lower() if name.lower() in LOOKS else LOOKS[0]
