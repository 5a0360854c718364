"""Works out the rows of one nested or flat array."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

import numpy as np

from ...i18n import ngettext
from ...tilemap.limits import check_size, check_total
from ..text.cell_values import uneven_row, width_needed
from ..text.positions import CellSpan, LocatedMap
from .cells import ArraySite, CellReader, CodedRow, runs_within
from .layers import stacked
from .parsing.evaluator import SourceCode
from .parsing.tokens import CELL
from .parsing.values import Array
from .widths import ArrayLine, Sizes, cells_by_line, width_by_layout

_SMALLEST_FLAT = 9  # cells; a shorter list of unknown width is no map
_FEWEST_CELLS = 4  # of a flat array whose width is known
_SMALLEST_INNER, _SHORTEST_INNER_SIDE = 16, 4  # of a flat map that is one row of a list
_MOST_VARIED = 0.7  # different values to a cell; a list with more is a table of data


def _placed(row: CodedRow, first: int, room: int) -> list[CellSpan]:
    """A row's runs within its map. The last has room for the cells that the row leaves out."""
    if not row.array.items:  # {}
        return [CellSpan(first, room, row.array.start + 1, row.array.start + 1, CELL)]
    runs = [run._replace(first=first + run.first) for run in row.runs]
    if runs and row.runs[-1].first + row.runs[-1].room == len(row.codes):
        runs[-1] = runs[-1]._replace(room=room - row.runs[-1].first)
    return runs


class GridReader:
    def __init__(self, source: SourceCode, site: ArraySite, array: Array) -> None:
        self.source = source
        self.site = site
        self.array = array
        self.cells = CellReader(source, site, array)

    def nested(self, arrays: list[Array]) -> LocatedMap | None:
        """A list of rows. C fills what they leave out of a declared size with zeros."""
        height, width = self._declared()
        check_size(len(self.cells.row(arrays[0]).codes), len(arrays))
        rows = [self.cells.row(array) for array in arrays]
        only_cleared = len(rows) == 1 and (height or 0) > 1  # as by {{0}}
        if only_cleared or not self.cells.mostly_cells(rows) or self._holds_flat_maps(rows):
            return None
        lengths = Counter(len(row.codes) for row in rows)
        if self.cells.are_letters():  # a char array is often declared wider than its rows, for the closing zero
            return self._filled(rows, max(lengths), "' '")
        if width:
            return self._filled(rows, width, "0")
        width = max(lengths, key=lambda length: (lengths[length], length))
        if not width or lengths[width] < len(rows) / 2:
            return None  # lists of all lengths
        if self.source.language.fills_rows and len(self.site.sizes) > 1:
            return self._filled_to_longest(rows)
        for row in rows:
            if len(row.codes) != width:
                raise self.source.error(uneven_row(len(row.codes), width), row.array.start)
        return self._filled(rows, width, "0")

    def _filled(self, rows: list[CodedRow], width: int, filler: str) -> LocatedMap | None:
        """The rows as a map of the declared height, with `filler` for the cells that they leave out."""
        for row in rows:
            if len(row.codes) > width:
                raise self.source.error(uneven_row(len(row.codes), width), row.array.start)
        height = self._declared()[0] or len(rows)
        if len(rows) > height:
            cause = ngettext(
                "{path} is declared with {count} row, but has more.",
                "{path} is declared with {count} rows, but has more.",
                height,
                path=self.site.path,
            )
            raise self.source.error(cause, rows[height].array.start)
        check_size(width, height)
        codes = np.full((height, width), self.cells.vocabulary[filler], np.int32)
        runs = []
        for y, (row, item) in enumerate(zip(rows, self.array.items, strict=True)):
            codes[y, : len(row.codes)] = row.codes
            runs += [] if item.computed else _placed(row, y * width, width)
        return self.cells.as_map(codes, runs, rows)

    def _filled_to_longest(self, rows: list[CodedRow]) -> LocatedMap | None:
        """For a C array whose declared width is not known."""
        width = max(len(row.codes) for row in rows)
        located = self._filled(rows, width, "0")
        odd = next((row for row in rows if len(row.codes) != len(rows[0].codes)), None)
        if located and odd:
            notice = ngettext(
                "Line {line}: The rows differ in length, so 0 fills them to {count} cell.",
                "Line {line}: The rows differ in length, so 0 fills them to {count} cells.",
                width,
                line=self.source.line_at(odd.array.start),
            )
            located.tilemap.notices.append(notice)
        return located

    def flat(self, asked: int | None) -> list[LocatedMap | None]:
        """One list of cells. It holds several maps if it is declared like `maps[N][H][W]`."""
        row = self.cells.row(self.array)
        count = len(row.codes)
        if count < _FEWEST_CELLS or not row.runs or not self.cells.mostly_cells([row]):
            return []
        lines = cells_by_line(self.source.text, self.array)
        if width := self._width_in_first_line(row, lines):
            return [self._part(row, 2, count, width)]
        height, width = self._declared()
        if height and width and len(self.site.sizes) > 2 and not count % (height * width):
            each = height * width
            check_total(count // each, count)
            return [self._part(row, first, first + each, width) for first in range(0, count, each)]
        if width:
            if count % width:
                self._check_lines(lines)
            return [self._wrapped(row, width)]
        return self._of_undeclared_width(row, lines, asked)

    def _of_undeclared_width(self, row: CodedRow, lines: list[ArrayLine], asked: int | None) -> list[LocatedMap | None]:
        count, by_layout = len(row.codes), width_by_layout(row.codes, lines)
        if not asked and (size := self._sizes.layered(count, by_layout)):
            return self._layers(row, *size)
        width = asked or self._sizes.width(count, by_layout)
        if width and not count % width:
            return [self._wrapped(row, width)]
        self._check_lines(lines)
        if count < _SMALLEST_FLAT or (len(self.cells.vocabulary) > _MOST_VARIED * count and not asked):
            return []
        self.cells.check_closed()
        raise width_needed(self.site.path, count, width, self.source.line_at(self.array.start))

    def _wrapped(self, row: CodedRow, width: int) -> LocatedMap | None:
        """A flat array cut into rows, with zeros for what it leaves out of a declared size."""
        height = max(self._declared()[0] or 0, math.ceil(len(row.codes) / width))
        check_size(width, height)
        codes = np.full(height * width, self.cells.vocabulary["0"], np.int32)
        codes[: len(row.codes)] = row.codes
        return self.cells.as_map(codes.reshape(height, width), _placed(row, 0, codes.size), [row])

    def _check_lines(self, lines: list[ArrayLine]) -> None:
        """Refuse a flat array in which one line alone, other than the last, has another number of cells."""
        usual = Counter(line.cells for line in lines).most_common(1)[0][0]
        odd = [line for line in lines if line.cells != usual]
        if len(lines) > 3 and len(odd) == 1 and odd[0] != lines[-1]:
            raise self.source.error(uneven_row(odd[0].cells, usual), odd[0].start)

    def _layers(self, row: CodedRow, width: int, height: int) -> list[LocatedMap | None]:
        """As one map, unless a stand-in of one layer might be a real chip of another."""
        count, each = len(row.codes), width * height
        check_size(width, height, count // each)
        layers = [
            located for first in range(0, count, each) if (located := self._part(row, first, first + each, width))
        ]
        kinds = {located.tilemap.characters for located in layers}
        if len(layers) < count // each or len(kinds) > 1:
            return []
        if any(located.tilemap.unknown for located in layers):
            return [*layers]
        for number, located in enumerate(layers, 1):
            located.tilemap.name = str(number)
        located = stacked(layers)
        located.tilemap.name = ""
        return [located]

    def _width_in_first_line(self, row: CodedRow, lines: list[ArrayLine]) -> int | None:
        """The first line may hold the width and height of the rest, in either order."""
        if lines[0].cells != 2 or len(lines) <= 2:
            return None
        words = list(islice(self.cells.vocabulary, 2))
        values = [self.cells.value(words[code]) for code in row.codes[:2]]
        sides = [side for side in values if isinstance(side, int) and side > 2]
        if len(sides) != 2 or sides[0] * sides[1] != len(row.codes) - 2:
            return None
        return lines[1].cells if lines[1].cells in sides else sides[0]

    def _part(self, row: CodedRow, first: int, stop: int, width: int) -> LocatedMap | None:
        """Some of a flat array's cells as a map."""
        check_size(width, (stop - first) // width)
        runs = []
        for run in runs_within(row, first, stop):
            low, high = max(run.first, first), min(run.first + run.room, stop)
            end = self.cells.position(row, high) if high < run.first + run.room else run.end
            runs.append(CellSpan(low - first, high - low, self.cells.position(row, low), end, run.pattern))
        part = CodedRow(row.array, row.codes[first:stop], runs)
        return self.cells.as_map(part.codes.reshape(-1, width), runs, [part])

    def _declared(self) -> Sequence[int | None]:
        """The height and width in a declaration like `map[H][W]`."""
        return self.site.sizes[-2:] if self.source.language.sized and len(self.site.sizes) > 1 else (None, None)

    def _holds_flat_maps(self, rows: list[CodedRow]) -> bool:
        """Whether each row is a whole map, as in `levels[3][W * H]`."""
        count = len(rows[0].codes)
        if count < _SMALLEST_INNER or count in self._sizes.widths:
            return False
        lines = [line.cells for line in cells_by_line(self.source.text, rows[0].array)]
        laid_out = len(set(lines)) == 1 and min(len(lines), lines[0]) >= _SHORTEST_INNER_SIDE
        return laid_out or bool(self._sizes.paired(count) and len(rows) != count)

    @cached_property
    def _sizes(self) -> Sizes:
        return Sizes(self.source, self.site.scope, self.array.start)
