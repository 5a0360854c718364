"""Where a layer's cells stand in its file, and how the file writes them: all that saving in place needs."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ...tilemap.model import Cells, TileMap
from .document import Edit

HEIGHT, WIDTH, AREA = range(3)  # the first two are also the axes of a layer's cells


class CellSpan(NamedTuple):
    """Consecutive cells that are written out in one stretch of text. A computed cell is in no run."""

    first: int  # y * width + x
    room: int  # how many cells it may hold: a short row leaves some out
    start: int
    end: int
    pattern: re.Pattern[str]  # its first group finds each cell in the stretch


class SizeField(NamedTuple):
    """A number in the file that states the map's size."""

    start: int
    end: int
    axis: int  # HEIGHT, WIDTH or AREA
    constant: str = ""  # its name, if other code may rely on it
    header: Path | None = None  # that it is in, if not in the map's own file
    refusal: str = ""  # if there is no such number, but a sum or an unknown name


class Literal(NamedTuple):
    """A string in source code, as far as it limits what can be written into it."""

    quote: str
    raw: bool  # it has no escapes
    characters: int  # those below this code point take up one element
    reserved: str  # characters that mean something else in it
    sequences: re.Pattern[str]  # several characters that are read as one thing


class Code(NamedTuple):
    """What the program around a map is sure to read as it was painted."""

    holds: range  # the chips that may be written as literals
    typed: bool  # that is what the array's type holds; otherwise the type is not known for sure
    members: dict[int, str]  # the names that the array's enum has for other chips
    literal_at: Callable[[int], Literal | None]  # the string that a position is inside
    trimmed: frozenset[int]  # the cells in which the program would drop a space


@dataclass
class CellPositions:
    runs: list[CellSpan]
    separator: str = ""  # what stands between cells; nothing, if each is one character
    words: dict[int, str] = field(default_factory=dict)  # how the file writes each number
    rows: list[tuple[int, int]] = field(default_factory=list)  # with their brackets, if they are the items of a list
    pads: bool = False  # the compiler fills what the rows leave out of the declared size
    size_fields: Callable[[int], list[SizeField]] = lambda layers: []  # for a map of so many layers
    fixed_size: str = ""  # the refusal, if the size cannot change
    code: Callable[[], Code] | None = None  # for a map in source code; only saving calls it
    octal: bool = False  # a leading zero means octal
    repack: Callable[[Cells, Cells], Iterator[Edit]] | None = None  # for cells that are not written one by one


class LocatedMap(NamedTuple):
    """A map, and where its cells stand in its file."""

    tilemap: TileMap
    layouts: list[CellPositions]  # one a layer, for a map in a text file


CHARACTER = re.compile("(.)")
