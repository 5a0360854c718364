"""Finding the files beside a map that may be its other layers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np

from ..errors import MapError
from ..tilemap.chips import EMPTY
from ..tilemap.model import TileMap
from ..tilemap.names import names_backdrop
from .load import load_layer_file
from .stack import check_stackable, clear_chip

MOST_FILES, MOST_BYTES = 40, 8 << 20  # read in one search
SIZE_RATIO = 8  # layers of one size differ only in how long their numbers are
SPARSE = 0.5  # an upper layer fills less than this share of its cells
_LEVEL_NUMBER = re.compile(r"(?i)(?:level|stage)[-_ ]?0*([0-9]+)")


def siblings(tilemap: TileMap) -> list[TileMap]:
    """Maps of this size, each alone in a file of this kind in this folder. The most similar names are tried first."""
    if not tilemap.origin or len(tilemap.layers) != 1 or tilemap.scenery.tilesets:
        return []
    own = tilemap.origin.path
    size = len(tilemap.origin.data)
    try:
        paths = [path for path in own.parent.iterdir() if path.suffix.lower() == own.suffix.lower() and path != own]
    except OSError:
        return []
    paths.sort(key=lambda path: (-SequenceMatcher(None, path.name, own.name).ratio(), path.name))
    maps = []
    budget = MOST_BYTES
    for path in paths[:MOST_FILES]:
        with suppress(MapError, OSError):
            length = path.stat().st_size
            if size / SIZE_RATIO <= length <= min(size * SIZE_RATIO, budget):
                budget -= length
                first, *others = load_layer_file(path, tilemap)
                check_stackable(tilemap, first)
                if not others:
                    maps.append(first)
    return maps


def likely_layers(tilemap: TileMap, others: Sequence[TileMap]) -> list[TileMap]:
    """Those that look like other layers of this level, and not like other levels."""
    others = [other for other in others if _level_number(other.name) == _level_number(tilemap.name)]
    others = [other for other in others if not _is_another_level(other, tilemap)]
    if not others:
        return []
    same_level = [other for other in others if _numbers(other.path) == _numbers(tilemap.path)]
    family = [tilemap, *(same_level or others)]
    sparse = [each for each in family if _filled(each) < SPARSE]
    marked = any(EMPTY in each.layers[0].cells or "layer" in each.name.lower() for each in sparse)
    return family[1:] if marked or (same_level and sparse) else []


def bottom_up(maps: Sequence[TileMap]) -> list[TileMap]:
    """The fullest lie lowest, so that they hide the least. Scenery that is named as background goes under them."""
    return sorted(maps, key=lambda tilemap: (_is_behind(tilemap), _filled(tilemap)), reverse=True)


def _is_another_level(other: TileMap, tilemap: TileMap) -> bool:
    """As level2 is to level1. A number alone does not tell, since layer2 belongs with layer1."""
    own, its = (_LEVEL_NUMBER.findall(each.name) for each in (tilemap, other))
    return bool(own and its) and own != its


def _is_behind(tilemap: TileMap) -> bool:
    return names_backdrop(tilemap.name) and clear_chip(tilemap, tilemap.layers[0]) == EMPTY


def _filled(tilemap: TileMap) -> float:
    layer = tilemap.layers[0]
    return float(np.mean(layer.cells != clear_chip(tilemap, layer)))


def _level_number(name: str) -> list[str]:
    return re.findall(r"(?i)(?:level|stage)[-_ ]?(\d+)", name)


def _numbers(path: Path | None) -> list[str]:
    return re.findall(r"\d+", path.stem) if path else []
