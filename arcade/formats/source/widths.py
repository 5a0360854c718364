"""How wide a flat array is, as its file's constants and its line layout say."""

import re
from bisect import bisect_left
from collections import Counter
from functools import lru_cache

from .evaluator import Source
from .symbols import POSITION
from .tokens import Group, split_cells
from .values import Array

_WIDTH = {"w", "width", "col", "cols", "column", "columns", "x", "nx", "wide", "yoko"}
_HEIGHT = {"h", "height", "row", "rows", "line", "lines", "y", "ny", "high", "tate"}
_SIDE = {"size", "n", "side", "dim"}
_PIXELS = {"tile", "chip", "cell", "block", "sprite", "screen", "window", "canvas", "px", "pixel", "image", "player"}
_NEAREST = 24  # constants that are tried on each side of an array
_COUNTS = {"num", "count", "cnt", "max", "col", "cols", "columns", "rows", "tiles"}


class Sizes:
    """The constants around an array whose names say that they count cells."""

    def __init__(self, source: Source, scope: Group, position: int) -> None:
        self.widths: list[int] = []  # the nearest first
        self.heights: set[int] = set()
        self.sides: set[int] = set()
        for name in _size_names(source, scope, position):
            value = source.value_of(source.names.find(name, scope, position))
            if isinstance(value, int) and value > 1:
                parts = _parts(name)
                if parts & _WIDTH:
                    self.widths.append(value)
                if parts & _HEIGHT:
                    self.heights.add(value)
                if parts & _SIDE:
                    self.sides.add(value)

    def paired(self, count: int) -> list[int]:
        """The widths that make `count` cells with one of the heights."""
        pairs = [width for width in self.widths if not count % width and count // width in self.heights]
        return pairs or [side for side in self.sides if side * side == count]

    def width(self, count: int, by_layout: int | None) -> int | None:
        """By a pair of constants; else by the layout, unless the one constant for a width says otherwise."""
        if pairs := self.paired(count):
            return by_layout if by_layout in pairs else pairs[0]
        dividing = {width for width in self.widths if not count % width and width < count}
        if by_layout and (by_layout in dividing or count // by_layout in self.heights):
            return by_layout
        return dividing.pop() if len(dividing) == 1 and len(set(self.widths)) == 1 else by_layout


def cells_by_line(text: str, array: Array) -> list[tuple[int, int]]:
    """For each line of a flat array, where it starts and how many cells it has."""
    starts: list[int] = []
    counts: Counter[int] = Counter()
    done = array.start
    for item in array.items:
        position = item.start
        for part in text[item.start : item.end].split("\n") if item.several else [""]:
            if not starts or text.find("\n", done, position) >= 0:
                starts.append(position)
            counts[starts[-1]] += len(split_cells(part)) if item.several else 1
            done = max(done, position + len(part))
            position += len(part) + 1
    return [(start, counts[start]) for start in starts if counts[start]]


def _size_names(source: Source, scope: Group | None, position: int) -> list[str]:
    """Of each scope and then of the whole file, the nearest and the first."""
    names: list[str] = []
    while True:
        found = source.names.matching(_counts_cells, scope)
        at = bisect_left(found, position, key=POSITION)
        near = [*reversed(found[max(0, at - _NEAREST) : at]), *found[at : at + _NEAREST], *found[:_NEAREST]]
        names += [definition.name for definition in near]
        if scope is None:
            return list(dict.fromkeys(names))
        scope = scope.parent


@lru_cache(4096)
def _counts_cells(name: str) -> bool:
    parts = _parts(name)
    sized = bool(parts & (_WIDTH | _HEIGHT | _SIDE)) and name not in ("x", "y")
    return sized and (not parts & _PIXELS or bool(parts & _COUNTS))


@lru_cache(4096)
def _parts(name: str) -> frozenset[str]:
    """`mapWidth`, `MAP_WIDTH` and `MAPWIDTH` are all a map's width."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
    return frozenset(re.findall(r"[a-z]+", re.sub(r"(width|height|size|^map)", r"_\1_", words)))
