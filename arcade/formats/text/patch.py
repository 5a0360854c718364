"""The smallest edits that turn a map's text into the text of the edited map."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise

import numpy as np

from ...errors import MapError
from ...i18n import _
from ...tilemap.model import Cells, TileMap
from .cell_values import table_numbers
from .document import Edit, edited
from .positions import CellPositions, CellSpan, Literal, LocatedMap
from .spelling import Speller, check_apart

Span = tuple[int, int]


def edits_for(text: str, located: LocatedMap, tilemap: TileMap) -> Iterator[Edit]:
    """Raises a MapError with the reason if `tilemap` cannot be written where `located` stands in `text`."""
    if len(tilemap.layers) != len(located.layouts) or tilemap.characters != located.tilemap.characters:
        raise MapError(_("The file has no place for these layers."))
    for layout, before, after in zip(located.layouts, located.tilemap.layers, tilemap.layers, strict=True):
        old, new = table_numbers(before), table_numbers(after)
        if layout.repack:
            yield from layout.repack(old, new)
        elif not np.array_equal(old, new):
            present = set(np.unique(old).tolist()) if tilemap.characters else set()
            unknown = located.tilemap.unknown | tilemap.unknown
            sequences = located.tilemap.spellings | tilemap.spellings if tilemap.characters else {}
            patch = _Patch(text, layout, Speller(layout, tilemap.characters, present, unknown, sequences))
            yield from patch.repainted(old, new) if old.shape == new.shape else patch.resized(old, new)


class _Patch:
    def __init__(self, text: str, layout: CellPositions, speller: Speller) -> None:
        self.text = text
        self.layout = layout
        self.speller = speller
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
                yield Edit(run.start, run.end, self._rewritten(run, old.ravel()[cells], new.ravel()[cells]))
                left[cells] = False
        if left.any():
            y, x = divmod(int(left.argmax()), old.shape[1])
            raise MapError(_("The cell at x {x}, y {y} is computed by the code, not written out in it.", x=x, y=y))

    def resized(self, old: Cells, new: Cells) -> Iterator[Edit]:
        runs = self.layout.runs
        height, width = old.shape
        if self.layout.fixed_size:
            raise MapError(self.layout.fixed_size)
        if [run.first for run in runs] != list(range(0, old.size, width)):
            raise MapError(_("The size cannot change, since the rows are not written one by one."))
        for start, end, axis in self.layout.size_fields:
            yield Edit(start, end, str(new.shape[axis]))
        for run, before, after in zip(runs, old, new, strict=False):
            yield Edit(run.start, run.end, self._rewritten(run, before, after, whole=True))
        last = runs[min(height, len(new)) - 1]
        glue = min((self.text[one.end : two.start] for one, two in pairwise(runs)), key=len, default="\n")
        added = "".join(glue + self._rewritten(last, old[-1], row, whole=True) for row in new[height:])
        yield Edit(last.end, runs[-1].end, added)

    def _rewritten(self, run: CellSpan, old: Cells, new: Cells, whole: bool = False) -> str:
        """The text of a run with other cells. Cells that a short row leaves out are added only as far as needed."""
        text = self.text[run.start : run.end]
        spans = self._spans(run, text, old)
        literal = self._literal(run)
        shared = min(len(old), len(new))
        changed = np.flatnonzero(old[:shared] != new[:shared]).tolist()
        chips = new.tolist()
        edits = [
            self._replacement(text, spans, x, self._word(chips[x], text[slice(*spans[x])], literal))
            for x in changed
            if x < len(spans)
        ]
        length = len(new) if whole else max(len(spans), changed[-1] + 1)
        end = spans[-1][1] if spans else 0
        if length < len(spans):
            edits.append(Edit(spans[length - 1][1], end, ""))
        model = text[slice(*spans[-1])] if spans else ""
        words = [self._word(chip, model, literal) for chip in chips[len(spans) : length]]
        edits.append(Edit(end, end, "".join(self._appended(text, spans, word) for word in words)))
        rewritten = edited(text, edits)
        if literal:
            check_apart(rewritten, edits, literal)
        return rewritten

    def _spans(self, run: CellSpan, text: str, chips: Cells) -> list[Span]:
        """Where each cell stands in a run's text. In a row of characters, the pattern finds single code points."""
        spans = (match.span(1) for match in run.pattern.finditer(text))
        if self.layout.separator or not self.speller.sequences:
            return list(islice(spans, len(chips)))
        cells = (list(islice(spans, len(self.speller.sequences.get(chip, "?")))) for chip in chips.tolist())
        return [(points[0][0], points[-1][1]) for points in cells if points]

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

    def _appended(self, text: str, spans: list[Span], word: str) -> str:
        separator = self.layout.separator
        gap = text[spans[-2][1] : spans[-1][0]] if len(spans) > 1 else separator
        lead = separator.strip(" ") + (" " if " " in gap else "")
        if self.alignment == "right" and len(spans) > 1:
            word = word.rjust(spans[-1][1] - spans[-2][1] - len(lead))
        return lead + word

    def _literal(self, run: CellSpan) -> Literal | None:
        return self.speller.code.literal_at(run.start) if self.speller.code else None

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
        if self.speller.code and not self._literal(first):
            return self.speller.zero_width > 0 or any("  " in gap for gap in gaps)
        indented = self.text.startswith(" ", first.start) or self.text.endswith(" ", 0, first.start)
        return any("  " in gap for gap in gaps) and (indented or len(set(gaps)) > 1)
