"""Writing cells into a map's text, spelled and aligned as the cells around them are."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from ...errors import MapError
from ...i18n import _
from ...tilemap.lines import NEW, Sources
from ...tilemap.model import Cells
from .document import Edit, Span, edited
from .positions import CellPositions, CellSpan, Literal
from .spelling import Speller, check_apart


class CellText(NamedTuple):
    """Some text that holds consecutive cells, and where each of them is."""

    start: int
    end: int
    cells: list[Span]


class CellWriter:
    def __init__(self, text: str, layout: CellPositions, speller: Speller) -> None:
        self.text = text
        self.layout = layout
        self.speller = speller
        self._usual_gap = ""  # between two cells
        self.alignment = self._alignment() if layout.separator else ""
        self._word = cache(speller.word)

    def repainted(self, old: Cells, new: Cells) -> Iterator[Edit]:
        left = (old != new).ravel()  # the changed cells that are not written yet
        code = self.speller.code
        if code and any(left[cell] and new.flat[cell] == ord(" ") for cell in code.trimmed):
            raise MapError(_("The program trims this string, so it would drop a space at its edge."))
        for run in self.layout.runs:
            cells = slice(run.first, run.first + run.room)
            if left[cells].any():
                yield self._repainted(run, old.ravel()[cells], new.ravel()[cells])
                left[cells] = False
        if left.any():
            y, x = divmod(int(left.argmax()), old.shape[1])
            raise MapError(_("The cell at x {x}, y {y} is computed by the code, not written out in it.", x=x, y=y))

    def stretch(self, run: CellSpan, chips: Cells) -> CellText:
        """In a row of characters, the run's pattern finds single code points, of which a cell may have several."""
        text = self.text[run.start : run.end]
        spans = ((run.start + found.start(1), run.start + found.end(1)) for found in run.pattern.finditer(text))
        if self.layout.separator or not self.speller.sequences:
            return CellText(run.start, run.end, list(islice(spans, len(chips))))
        cells = (list(islice(spans, len(self.speller.sequences.get(chip, "?")))) for chip in chips.tolist())
        return CellText(run.start, run.end, [(points[0][0], points[-1][1]) for points in cells if points])

    def rewritten(self, stretch: CellText, chips: Cells, sources: Sources) -> str:
        """A stretch with other cells, between the same separators. One with a source is spelled as that cell is."""
        text = self.text[stretch.start : stretch.end]
        spans = [(start - stretch.start, end - stretch.start) for start, end in stretch.cells]
        literal = self._literal(stretch.start)

        def word(x: int) -> str:
            if sources[x] >= 0:
                return text[slice(*spans[sources[x]])]
            replaced = text[slice(*spans[min(x, len(spans) - 1)])] if spans else ""
            return self._word(int(chips[x]), replaced, literal)

        shared = min(len(chips), len(spans))
        changed = np.flatnonzero(sources[:shared] != np.arange(shared)).tolist()
        kept_spans = spans[:shared]
        edits = [self._replacement(text, kept_spans, x, word(x)) for x in changed]
        end = spans[-1][1] if spans else 0
        if shared < len(spans):
            edits.append(Edit(spans[shared - 1][1], end, ""))
        added = [self._appended(text, spans, word(x), word(x - 1)) if x else word(x) for x in range(shared, len(chips))]
        edits.append(Edit(end, end, "".join(added)))
        rewritten = edited(text, edits)
        if literal:
            check_apart(rewritten, edits, literal)
        return rewritten

    def _repainted(self, run: CellSpan, old: Cells, new: Cells) -> Edit:
        """Cells that a short row leaves out are added only as far as needed."""
        stretch = self.stretch(run, old)
        length = max(len(stretch.cells), int(np.flatnonzero(old != new)[-1]) + 1)
        places = np.arange(length)
        sources = np.where((old[:length] == new[:length]) & (places < len(stretch.cells)), places, NEW)
        return Edit(run.start, run.end, self.rewritten(stretch, new[:length], sources))

    def _replacement(self, text: str, spans: list[Span], x: int, word: str) -> Edit:
        """In aligned columns, a shorter word is padded and a longer one takes up spare spaces."""
        start, end = spans[x]
        growth = len(word) - (end - start)
        if self.alignment == "right" and growth:
            gap = text[spans[x - 1][1] if x else 0 : start]
            needed = self._least_spaces if x else 0
            spare = max(0, len(gap) - len(gap.rstrip(" ")) - needed)
            taken = min(max(growth, 0), spare)
            return Edit(start - taken, end, word.rjust(end - start))
        gap = text[end : spans[x + 1][0]] if x + 1 < len(spans) else "\n"
        if self.alignment == "left" and growth and "\n" not in gap:
            padded = gap.rstrip(" ").ljust(max(len(gap) - growth, len(gap.rstrip(" ")) + self._least_spaces))
            return Edit(start, spans[x + 1][0], word + padded)
        return Edit(start, end, word)

    def _appended(self, text: str, spans: list[Span], word: str, previous: str) -> str:
        separator = self.layout.separator
        gap = text[spans[-2][1] : spans[-1][0]] if len(spans) > 1 else self._usual_gap
        lead = separator.strip(" ") + (" " if " " in gap else "")
        if self.alignment == "right" and len(spans) > 1:
            word = word.rjust(spans[-1][1] - spans[-2][1] - len(lead))
        if self.alignment == "left" and len(spans) > 1:
            pitch = spans[-1][0] - spans[-2][0]
            return lead.ljust(pitch - len(previous)) + word
        return lead + word

    def _literal(self, position: int) -> Literal | None:
        return self.speller.code.literal_at(position) if self.speller.code else None

    def _alignment(self) -> str:
        """Whether the first lines of cells are padded into columns: "right", "left" or neither."""
        lines: dict[int, list[Span]] = defaultdict(list)
        gaps = []
        for run in self.layout.runs[:12]:
            sample = self.text[run.start : min(run.end, run.start + 4000)]
            spans = [match.span(1) for match in run.pattern.finditer(sample)][: run.room]
            gaps += [sample[one[1] : two[0]] for one, two in pairwise(spans) if "\n" not in sample[one[1] : two[0]]]
            for start, end in spans:
                line = self.text.rfind("\n", max(0, run.start + start - 8000), run.start + start)
                lines[line].append((run.start + start - line, run.start + end - line))
        self._usual_gap = gaps[0] if gaps else self.layout.separator
        self._least_spaces = 1 if all(" " in gap for gap in gaps) else 0
        columns = list(zip(*[spans for spans in lines.values() if len(spans) > 1][:12], strict=False))[:100]
        if not columns or len(columns[0]) < 2 or not self._pads(columns, gaps):
            return ""
        if all(len({end for _, end in column}) == 1 for column in columns):
            return "right"
        return "left" if all(len({start for start, _ in column}) == 1 for column in columns) else ""

    def _pads(self, columns: list[tuple[Span, ...]], gaps: list[str]) -> bool:
        """Whether the columns are padded on purpose. Cells of one width line up without any padding."""
        if len({start for start, _ in columns[-1]}) == 1:
            columns = columns[:-1]  # nothing follows the last cells, so their widths show no padding
        if any(len({end - start for start, end in column}) > 1 for column in columns):
            return True
        first = self.layout.runs[0]
        if self.speller.code and not self._literal(first.start):
            return self.speller.zero_width > 0 or any("  " in gap for gap in gaps)
        indented = self.text.startswith(" ", first.start) or self.text.endswith(" ", 0, first.start)
        return any("  " in gap for gap in gaps) and (indented or len(set(gaps)) > 1)
