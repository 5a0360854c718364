"""One thing that a project states about a map, and the tests that tell whether it is about that map."""

from collections.abc import Container
from dataclasses import dataclass, field

from ..tilemap.art import Art
from ..tilemap.chips import EMPTY, Role
from ..tilemap.model import TileMap
from ..tilemap.names import split_name

TILE_WORDS = {"tile", "tileset", "tilemap", "tilesheet", "chip", "mapchip", "chipset", "map", "block", "terrain"}
UNSPACED_TILE_WORDS = ("マップ", "チップ", "タイル", "地图", "图块")
MOST_CELLS, MOST_KINDS = 0.95, 0.75  # a few markers, such as the player's start, may have no entry


@dataclass(frozen=True)
class Statement:
    place: str  # the file and line that it was read from
    art: Art = field(default_factory=Art)
    roles: dict[int, Role] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)


def words_of(name: str) -> set[str]:
    """The words in a name, each in the singular."""
    return {word.removesuffix("s") for word in split_name(name)}


def names_tiles(name: str) -> bool:
    """Whether a name speaks of tiles. Only whole words count, so a projectile is no tile."""
    return bool(words_of(name) & TILE_WORDS) or any(word in name for word in UNSPACED_TILE_WORDS)


def covers(chips: Container[int], tilemap: TileMap) -> bool:
    """Whether nearly all of the map is among these chips. Many games have no entry for 0, which is nothing."""
    counts = {chip: count for chip, count in tilemap.chip_counts().items() if chip != EMPTY}
    if 0 not in chips:
        counts.pop(0, None)
    cells = sum(count for chip, count in counts.items() if chip in chips)
    repeated = [chip for chip, count in counts.items() if count > 1]
    kinds = sum(chip in chips for chip in repeated)
    return cells > 0 and cells >= MOST_CELLS * sum(counts.values()) and kinds >= MOST_KINDS * len(repeated)
