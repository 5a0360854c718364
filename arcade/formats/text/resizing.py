"""The edits that give a map's text other rows and columns. Cells that are kept keep their spelling."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import ceil

import numpy as np

from ...errors import MapError
from ...i18n import N_, _
from ...tilemap.lines import NEW, Lines
from ...tilemap.model import Cells
from .cell_writer import CellText, CellWriter
from .document import Edit, Span
from .positions import CellSpan
from .rows import RowList, with_brackets

COMPUTED = N_("The size cannot change, since row {y} is computed by the code, not written out in it.")


class Resizing:
    def __init__(self, writer: CellWriter, old: Cells, new: Cells, lines: Lines) -> None:
        self._writer = writer
        self._layout = writer.layout
        self._old = old
        self._new = new
        self._lines = lines
        self._width = old.shape[1]
        self._same_columns = np.array_equal(lines.columns, np.arange(self._width))
        self._stretch_of = lru_cache(4)(lambda run: writer.stretch(run, old.ravel()[run.first : run.first + run.room]))

    def edits(self) -> Iterator[Edit]:
        spans = self._row_spans
        rows: list[int | str] = []
        model = next((y for y in self._lines.rows.tolist() if 0 <= y < len(spans)), 0)
        for source, cells in zip(self._lines.rows.tolist(), self._new[: self._rows_to_write()], strict=False):
            if not 0 <= source < len(spans):
                rows.append(self._new_row(model, cells))
                continue
            model = source
            rows.append(source)
            if self._fills_out or not np.array_equal(cells, self._old[source]):
                stretch = self._stretch(source)
                yield Edit(stretch.start, stretch.end, self._cells_text(source, cells, self._lines.columns))
        yield from RowList(self._writer.text, spans, bool(self._layout.rows)).edits(rows)

    @cached_property
    def _row_spans(self) -> list[Span]:
        """Where each row is in the text. The last rows may not be written out."""
        if self._layout.rows:
            return self._layout.rows
        height = len(self._old)
        if self._layout.pads and self._layout.runs:
            last = self._layout.runs[-1]
            height = ceil((last.first + len(self._stretch_of(last).cells)) / self._width)
        return with_brackets(self._writer.text, [self._span(y) for y in range(height)])

    @cached_property
    def _fills_out(self) -> bool:
        """Whether every row is written anew: its columns move, or no row that shows the whole width is left."""
        if not self._same_columns:
            return True
        kept = (y for y in self._lines.rows.tolist() if y >= 0)
        ragged = not self._layout.pads and not self._layout.separator
        return ragged and all(len(self._stretch(y).cells) < self._width for y in kept)

    def _rows_to_write(self) -> int:
        """Where the compiler fills the last rows with zeros, they stay left out until they hold something else."""
        written = len(self._row_spans)
        if written == len(self._old):
            return len(self._new)
        is_kept = (self._lines.rows >= 0) & (self._lines.rows < written)
        return _needed(is_kept | (self._new != self._old[-1, -1]).any(axis=1))

    def _new_row(self, model: int, cells: Cells) -> str:
        """It copies the layout of the row `model`, or of the nearest one that is written out cell by cell."""
        if not self._runs(model):
            written_out = filter(self._runs, range(len(self._row_spans)))
            model = min(written_out, key=lambda y: abs(y - model), default=model)
        start, end = self._row_spans[model]
        stretch, text = self._stretch(model), self._writer.text
        written = self._cells_text(model, cells, np.full(len(cells), NEW))
        return text[start : stretch.start] + written + text[stretch.end : end]

    def _cells_text(self, y: int, cells: Cells, sources: np.ndarray) -> str:
        """The row `y` with other cells. One that leaves out its last cells goes on doing so."""
        stretch, old = self._stretch(y), self._old[y]
        count = len(stretch.cells)
        is_kept = (sources >= 0) & (sources < count)
        length = len(cells)
        if count < self._width and (self._layout.pads or not self._fills_out):
            length = _needed(is_kept | (cells != old[-1]))
        unchanged = is_kept & (cells == old.take(sources, mode="clip"))
        return self._writer.rewritten(stretch, cells[:length], np.where(unchanged, sources, NEW)[:length])

    def _runs(self, y: int) -> list[CellSpan]:
        """The runs of cells that hold a row. There are none unless they hold all of it."""
        first, stop, runs = y * self._width, (y + 1) * self._width, self._layout.runs
        low = bisect_right(runs, first, key=lambda run: run.first + run.room)
        own = runs[low : bisect_left(runs, stop, key=lambda run: run.first)]
        held = sum(min(run.first + run.room, stop) - max(run.first, first) for run in own)
        return own if held == self._width else []

    def _span(self, y: int) -> Span:
        runs = self._runs(y)
        row = runs[0] if len(runs) == 1 and runs[0].room == self._width else self._stretch(y)
        return row.start, row.end

    def _stretch(self, y: int) -> CellText:
        """The text of one row, which may be several runs or a part of one."""
        if not (runs := self._runs(y)):
            raise MapError(_(COMPUTED, y=y))
        if len(runs) == 1 and runs[0].room == self._width:
            return self._stretch_of(runs[0])
        cells = []
        for run in runs:
            first = y * self._width - run.first
            cells += self._stretch_of(run).cells[max(first, 0) : first + self._width]
        return CellText(cells[0][0], cells[-1][1], cells)


def _needed(marks: np.ndarray) -> int:
    """How many there are up to the last that is marked, and at least one."""
    return int(np.flatnonzero(marks).max(initial=0)) + 1
