"""How wide a flat array is, as its file's constants and its line layout say."""

import re
from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ...tilemap.model import Cells
from ..text.positions import HEIGHT, WIDTH
from .parsing.evaluator import SourceCode
from .parsing.symbols import POSITION
from .parsing.tokens import Group, split_cells
from .parsing.values import Array

_WIDTH = {"w", "width", "col", "cols", "column", "columns", "x", "nx", "wide", "yoko"}
_HEIGHT = {"h", "height", "row", "rows", "line", "lines", "y", "ny", "high", "tate"}
_SIDE = {"size", "n", "side", "dim"}
_PIXELS = {"tile", "chip", "cell", "block", "sprite", "screen", "window", "canvas", "px", "pixel", "image", "player"}
_OF_ANYTHING = {"w", "width"}  # with no other word, these may be a tile's or the window's
_SHORTEST_LAYER_SIDE = 3
_NEAREST = 24  # constants that are tried on each side of an array
_ROWS_A_LINE, _SHORTEST_CUT_ROW = (2, 3, 4), 8
_FEWEST_COMPARED, _MOST_COMPARED = 256, 500  # cells; lines
_CLEARLY = 3  # standard errors
_COUNTS = {"num", "count", "cnt", "max", "col", "cols", "columns", "rows", "tiles"}
_COLUMNS = {"cols", "columns"}
_MAPS = {"map", "tilemap", "level", "stage", "grid", "board", "maze", "field", "world", "room"}
_NAME = re.compile(r"\b[A-Za-z_]\w{3,40}")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from [\w.]+ import|import|use|using) (?:[^\n({]*[({][^(){}]*|.*)")


class Sizes:
    """The constants around an array whose names say that they count cells."""

    def __init__(self, source: SourceCode, scope: Group, position: int) -> None:
        self._source = source
        self._scope = scope
        self._position = position
        self.widths: list[int] = []  # the nearest first
        self.heights: set[int] = set()
        self.sides: set[int] = set()
        self._own: set[int] = set()  # the widths that are in scope at the array
        for name in size_names(source, scope, position):
            definition = source.names.find(name, scope, position)
            value = source.value_of(definition)
            if definition and isinstance(value, int) and value > 1:
                parts = _parts(name)
                if parts & _WIDTH:
                    self.widths.append(value)
                    if source.names.is_visible(definition, scope, position):
                        self._own.add(value)
                if parts & _HEIGHT:
                    self.heights.add(value)
                if parts & _SIDE:
                    self.sides.add(value)

    def paired(self, count: int) -> list[int]:
        """The widths that make `count` cells with one of the heights."""
        pairs = [width for width in self.widths if not count % width and count // width in self.heights]
        return pairs or [side for side in self.sides if side * side == count]

    def width(self, count: int, by_layout: int | None) -> int | None:
        """Constants for both sides come first. The lines decide only if no constant for a width may disagree."""
        if pairs := self.paired(count):
            return by_layout if by_layout in pairs else pairs[0]
        if by_layout and (by_layout in self.widths or count // by_layout in self.heights):
            return by_layout
        if len(self._own) == 1 and _divides(min(self._own), count):
            return None if by_layout else min(self._own)
        doubted = any(self._may_be_width(name, count) for name in _map_width_names(self._source.text))
        return None if doubted else by_layout

    def layered(self, count: int, by_layout: int | None) -> tuple[int, int] | None:
        """The one width and height, if `count` is several times their product."""
        if len(self._own) != 1 or len(self.heights) != 1 or self.paired(count):
            return None
        (width,), (height,) = self._own, self.heights
        several = count > width * height and not count % (width * height) and min(width, height) >= _SHORTEST_LAYER_SIDE
        sure = by_layout in (None, width, width * height)
        return (width, height) if several and sure else None

    def _may_be_width(self, name: str, count: int) -> bool:
        """Whether `name` may be this array's width, though it is defined elsewhere or its value is not known."""
        definition = self._source.names.find(name, self._scope, self._position)
        if not definition:
            return name.isupper() or name in _imported(self._source.text)
        value = self._source.value_of(definition)
        if isinstance(value, int) and not _divides(value, count):
            return False
        constant = name.isupper() or bool(re.search(r"\b(?:const|static)", definition.type))
        return constant or self._source.names.is_visible(definition, self._scope, self._position)


def _divides(width: int, count: int) -> bool:
    return width > 1 and width < count and not count % width


class ArrayLine(NamedTuple):
    start: int
    cells: int


def cells_by_line(text: str, array: Array) -> list[ArrayLine]:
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
    return [ArrayLine(start, counts[start]) for start in starts if counts[start]]


def width_by_layout(codes: Cells, lines: list[ArrayLine]) -> int | None:
    """The length of a flat array's lines, if each seems to be one row."""
    width = lines[0].cells
    even = len(lines) > 1 and width > 1 and all(line.cells == width for line in lines)
    return width if even and not _has_several_rows_a_line(codes.reshape(-1, width)) else None


def _has_several_rows_a_line(codes: Cells) -> bool:
    """Whether cells, a line to a row, fit their neighbours clearly better when each line is cut into equal rows."""
    width = codes.shape[1]
    if codes.size < _FEWEST_COMPARED:
        return False
    sample = codes[:_MOST_COMPARED]
    as_written = (sample[:-1] != sample[1:]).mean()
    for side in (width // rows for rows in _ROWS_A_LINE if not width % rows and width // rows >= _SHORTEST_CUT_ROW):
        within, across = sample[:, :-side] != sample[:, side:], sample[:-1, -side:] != sample[1:, :side]
        chance = (as_written * (1 - as_written) / across.size) ** 0.5  # the standard error
        if max(within.mean(), across.mean()) < as_written - _CLEARLY * chance:
            return True
    return False


def size_names(source: SourceCode, scope: Group, position: int) -> list[str]:
    """The names of sizes, from the innermost scope out to the whole file: in each, the nearest and the first."""
    names: list[str] = []
    for outer in [*scope.outwards(), None]:
        sizes = source.names.matching(_counts_cells, outer)
        at = bisect_left(sizes, position, key=POSITION)
        near = [*reversed(sizes[max(0, at - _NEAREST) : at]), *sizes[at : at + _NEAREST], *sizes[:_NEAREST]]
        names += [definition.name for definition in near]
    return list(dict.fromkeys(names))


def axes_named(name: str) -> list[int]:
    """Which of a map's sides a constant's name says that it gives."""
    parts = _parts(name)
    if parts & _WIDTH:
        return [WIDTH]
    return [HEIGHT] if parts & _HEIGHT else [HEIGHT, WIDTH]


@lru_cache(1)
def _map_width_names(text: str) -> list[str]:
    """The names in the text such as `COLS` and `mapWidth`, whether or not the file defines them."""
    names = []
    for name in set(_NAME.findall(text)):
        parts = _parts(name)
        of_map = parts & _COLUMNS or (parts & _OF_ANYTHING and parts & _MAPS)
        if of_map and parts <= _OF_ANYTHING | _COUNTS | _MAPS:
            names.append(name)
    return names


@lru_cache(1)
def _imported(text: str) -> set[str]:
    return set(_NAME.findall(" ".join(_IMPORT.findall(text))))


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
