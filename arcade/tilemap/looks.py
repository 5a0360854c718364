"""The worlds that the built-in chips can be drawn as. A map picks one with a header: `# look: snow`."""

from .model import TileMap

LOOKS = ("meadow", "beach", "desert", "snow", "cave", "castle")


def look_of(tilemap: TileMap | None) -> str:
    look = tilemap.headers.get("look", "").lower() if tilemap else ""
    return look if look in LOOKS else LOOKS[0]
