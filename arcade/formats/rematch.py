"""Finding a map again in a file that has changed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..tilemap.model import TileMap

_NUMBERED = re.compile(r"\[\d+\]|\d$")  # such a name passes to another map when one is added before it


class Known(NamedTuple):
    """What was last known of a map."""

    name: str
    place: int
    cells: TileMap | None = None  # as the file held them
    among: int = 0  # how many maps the file had


def find_again(known: Known, maps: Sequence[TileMap]) -> int | None:
    """The map's place now: by its name, or by its cells where the name says little. None if it has gone."""
    named = [place for place, tilemap in enumerate(maps) if tilemap.name == known.name]
    places = named or list(range(len(maps)))
    if known.cells and (not named or _NUMBERED.search(known.name)):
        likeness = [_likeness(known.cells, tilemap) for tilemap in maps]
        best = max(likeness)
        if best < 1 and not named and len(maps) < known.among:
            return None
        if best == 1 or (best and len(maps) != known.among):
            places = [place for place, own in enumerate(likeness) if own == best]
    return min(places, key=lambda place: (place not in named, abs(place - known.place)))


def _likeness(one: TileMap, other: TileMap) -> float:
    """The share of their cells that are the same."""
    if (one.width, one.height, len(one.layers)) != (other.width, other.height, len(other.layers)) or not one.layers:
        return 0
    return float(np.mean([np.mean(a.cells == b.cells) for a, b in zip(one.layers, other.layers, strict=True)]))
