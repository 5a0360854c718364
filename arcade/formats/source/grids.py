"""Works out the rows of one nested or flat array."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

import numpy as np

from ...i18n import ngettext
from ...tilemap.limits import check_size, check_total
from ..text.cell_values import uneven_row, width_needed
from ..text.positions import CellSpan, Found
from .cells import CellReader, CodedRow, Place, runs_within
from .layers import stacked
from .parsing.evaluator import Source
from .parsing.values import Array
from .widths import Sizes, cells_by_line, has_several_rows_a_line

_SMALLEST_FLAT = 9  # cells; a shorter list of unknown width is no map
_FEWEST_CELLS = 4  # of a flat array whose width is known
_SMALLEST_INNER, _SHORTEST_INNER_SIDE = 16, 4  # of a flat map that is one row of a list
_MOST_VARIED = 0.7  # different values to a cell; a list with more is a table of data


def _placed(row: CodedRow, first: int, room: int) -> list[CellSpan]:
    """A row's runs within its map. The last has room for the cells that the row leaves out."""
    runs = [run._replace(first=first + run.first) for run in row.runs]
    if runs and row.runs[-1].first + row.runs[-1].room == len(row.codes):
        runs[-1] = runs[-1]._replace(room=room - row.runs[-1].first)
    return runs


class GridReader:
    def __init__(self, source: Source, place: Place, array: Array) -> None:
        self.source, self.place, self.array = source, place, array
        self.cells = CellReader(source, place, array)

    def nested(self, arrays: list[Array]) -> Found | None:
        """A list of rows. C fills what they leave out of a declared size with zeros."""
        height, width = self._declared()
        check_size(len(self.cells.row(arrays[0]).codes), len(arrays))
        rows = [self.cells.row(array) for array in arrays]
        if not self.cells.mostly_cells(rows) or self._holds_flat_maps(rows) or (len(rows) == 1 < (height or 0)):
            return None
        lengths = Counter(len(row.codes) for row in rows)
        lettered = self.cells.are_letters()
        padded = bool(width) or lettered
        width = None if lettered else width  # a char array is often wider than its rows, for the closing zero
        width = width or max(lengths, key=lambda length: (lettered or lengths[length], length))
        if not width or (not padded and lengths[width] < len(rows) / 2):
            return None  # lists of all lengths
        sized_elsewhere = not padded and self.source.language.fills_rows and len(self.place.sizes) > 1
        if sized_elsewhere:
            width, padded = max(lengths), True
        for row in rows:
            if len(row.codes) > width or (len(row.codes) < width and not padded):
                raise self.source.error(uneven_row(len(row.codes), width), row.array.start)
        if height and len(rows) > height:
            raise self.source.error(
                ngettext(
                    "{path} is declared with {count} row, but has more.",
                    "{path} is declared with {count} rows, but has more.",
                    height,
                    path=self.place.path,
                ),
                arrays[height].start,
            )
        check_size(width, height or len(rows))
        codes = np.full((height or len(rows), width), self.cells.vocabulary["' '" if lettered else "0"], np.int32)
        runs = []
        for y, (row, item) in enumerate(zip(rows, self.array.items, strict=True)):
            codes[y, : len(row.codes)] = row.codes
            runs += [] if item.computed else _placed(row, y * width, width)
        found = self.cells.found(codes, runs, rows)
        if found and sized_elsewhere and len(lengths) > 1:
            line = self.source.line_at(next(row.array.start for row in rows if len(row.codes) != len(rows[0].codes)))
            found.tilemap.notices.append(
                ngettext(
                    "Line {line}: The rows differ in length, so 0 fills them to {count} cell.",
                    "Line {line}: The rows differ in length, so 0 fills them to {count} cells.",
                    width,
                    line=line,
                )
            )
        return found

    def flat(self, asked: int | None) -> list[Found | None]:
        """One list of cells. It holds several maps if it is declared like `maps[N][H][W]`."""
        row = self.cells.row(self.array)
        count = len(row.codes)
        if count < _FEWEST_CELLS or not row.runs or not self.cells.mostly_cells([row]):
            return []
        lines = cells_by_line(self.source.text, self.array)
        if lines[0][1] == 2 < len(lines) and (stated := self._stated_size(row)):
            return [self._part(row, 2, count, lines[1][1] if lines[1][1] in stated else stated[0])]
        usual, agreeing = Counter(cells for _, cells in lines).most_common(1)[0]
        by_layout = usual if agreeing == len(lines) > 1 and usual > 1 else None
        if by_layout and has_several_rows_a_line(row.codes.reshape(-1, by_layout)):
            by_layout = None
        height, declared = self._declared()
        if height and declared and len(self.place.sizes) > 2 and not count % (each := height * declared):
            check_total(count // each, count)
            return [self._part(row, first, first + each, declared) for first in range(0, count, each)]
        if not (declared or asked) and (size := self._sizes.layered(count, by_layout)):
            return [self._layers(row, *size)]
        width = declared or asked or self._sizes.width(count, by_layout)
        odd = [line for line in lines[:-1] if line[1] != usual]
        if len(odd) == 1 and agreeing == len(lines) - 1 > 2 and (not width or count % width):
            raise self.source.error(uneven_row(odd[0][1], usual), odd[0][0])
        if width and (declared or not count % width):
            check_size(width, height := max(height or 0, -(-count // width)))
            codes = np.full(height * width, self.cells.vocabulary["0"], np.int32)
            codes[:count] = row.codes
            found = self.cells.found(codes.reshape(height, width), _placed(row, 0, codes.size), [row])
            guessed = not (declared or asked)
            if found and guessed and by_layout and (stated_width := self._sizes.disputed(count, by_layout)):
                found.tilemap.notices.append(
                    ngettext(
                        "The array has {count} cell a line, but a constant gives a width of {stated_width}. It "
                        "is shown {width} wide.",
                        "The array has {count} cells a line, but a constant gives a width of {stated_width}. It"
                        " is shown {width} wide.",
                        by_layout,
                        stated_width=stated_width,
                        width=width,
                    )
                )
            return [found]
        if count < _SMALLEST_FLAT or (len(self.cells.vocabulary) > _MOST_VARIED * count and not asked):
            return []
        self.cells.check_closed()
        raise width_needed(self.place.path, count, width, self.source.line_at(self.array.start))

    def _layers(self, row: CodedRow, width: int, height: int) -> Found | None:
        count, each = len(row.codes), width * height
        check_size(width, height, count // each)
        layers = [found for first in range(0, count, each) if (found := self._part(row, first, first + each, width))]
        if len(layers) < count // each or len({found.tilemap.characters for found in layers}) > 1:
            return None
        for place, found in enumerate(layers, 1):
            found.tilemap.name = str(place)
        found = stacked(layers)
        found.tilemap.name = ""
        return found

    def _stated_size(self, row: CodedRow) -> list[int]:
        """The first two numbers of a flat array, if they are the width and height of the rest."""
        words = list(islice(self.cells.vocabulary, 2))
        size = [side for code in row.codes[:2] if isinstance(side := self.cells.value(words[code]), int) and side > 2]
        return size if len(size) == 2 and size[0] * size[1] == len(row.codes) - 2 else []

    def _part(self, row: CodedRow, first: int, stop: int, width: int) -> Found | None:
        """Some of a flat array's cells as a map."""
        check_size(width, (stop - first) // width)
        runs = []
        for run in runs_within(row, first, stop):
            low, high = max(run.first, first), min(run.first + run.room, stop)
            end = self.cells.position(row, high) if high < run.first + run.room else run.end
            runs.append(CellSpan(low - first, high - low, self.cells.position(row, low), end, run.pattern))
        part = CodedRow(row.array, row.codes[first:stop], runs)
        return self.cells.found(part.codes.reshape(-1, width), runs, [part])

    def _declared(self) -> Sequence[int | None]:
        """The height and width in a declaration like `map[H][W]`."""
        return self.place.sizes[-2:] if self.source.language.sized and len(self.place.sizes) > 1 else (None, None)

    def _holds_flat_maps(self, rows: list[CodedRow]) -> bool:
        """Whether each row is a whole map, as in `levels[3][W * H]`."""
        count = len(rows[0].codes)
        if count < _SMALLEST_INNER or count in self._sizes.widths:
            return False
        lines = [cells for _, cells in cells_by_line(self.source.text, rows[0].array)]
        laid_out = len(set(lines)) == 1 and min(len(lines), lines[0]) >= _SHORTEST_INNER_SIDE
        return laid_out or bool(self._sizes.paired(count) and len(rows) != count)

    @cached_property
    def _sizes(self) -> Sizes:
        return Sizes(self.source, self.place.scope, self.array.start)
