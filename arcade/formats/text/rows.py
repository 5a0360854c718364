"""Adding and deleting whole rows in a map's text. A new row is set out as its neighbours are."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from .document import Edit, Span

_LONGEST_LEAD = 200  # characters before a row that are looked at
_REMARK = r"(?://|\#|--)[^\r\n]*|/\*[^\n]*?\*/[ \t]*"
_LEAD = re.compile(r"(?:\r?\n(?:[ \t]*/\*[^\n*]*\*/)?)?[ \t]*\Z")
_TAIL = re.compile(rf"(?P<comma>[ \t]*[,;]|\\n)?(?P<ending>[ \t]*(?P<remark>{_REMARK})?(?=\r?\n|\Z))?")
_OPENING = re.compile(r"[^\s,;][^\n,;]*\Z")
_CLOSING = re.compile(r"""(?:[ \t]*,?[ \t]*[\]})|"'])*""")


class RowText(NamedTuple):
    """One row, with its brackets or quotes, and what belongs to it on either side."""

    before: int  # the start of the line break and the indent that lead up to it
    start: int
    end: int
    comma: str
    after: int  # the end of its comma, and of a remark on its line
    has_remark: bool
    ends_line: bool


def with_brackets(text: str, cells: Sequence[Span]) -> list[Span]:
    """Rows of cells, each widened by the brackets or quotes that all of them have."""
    leads = [text[max(0, start - _LONGEST_LEAD) : start][::-1] for start, _end in cells]
    opening = _OPENING.search(_common_start(leads)[::-1])
    closing = _CLOSING.match(_common_start([text[end : end + _LONGEST_LEAD] for _start, end in cells]))
    if not (opening and closing and closing[0]):
        return list(cells)
    return [(start - len(opening[0]), end + len(closing[0])) for start, end in cells]


def _common_start(texts: list[str]) -> str:
    return "".join(column[0] for column in takewhile(lambda column: len(set(column)) == 1, zip(*texts, strict=False)))


class RowList:
    def __init__(self, text: str, spans: Sequence[Span], are_items: bool) -> None:
        """`are_items` says that commas divide the rows, which one row alone cannot show."""
        self._text = text
        limits = zip(
            [0, *(end for _start, end in spans)], [*(start for start, _end in spans[1:]), len(text)], strict=False
        )
        self._rows = [self._row(*span, *limit) for span, limit in zip(spans, limits, strict=True)]
        self._are_items = are_items

    def edits(self, rows: Sequence[int | str]) -> Iterator[Edit]:
        """What leaves these rows: each is the place of one that is kept, or the text of a new one."""
        old = self._rows
        added: dict[int, str] = {}  # by the place of the row that they follow
        previous = -1
        for y, row in enumerate(rows):
            is_last = y == len(rows) - 1
            comma = old[-1].comma if is_last else self._comma
            if isinstance(row, str):
                added[previous] = added.get(previous, "") + self._lead(previous) + row + comma
                continue
            previous = row
            was_last = row == len(old) - 1
            if is_last != was_last:
                yield Edit(old[row].end, old[row].end + len(old[row].comma), comma)
        kept = {row for row in rows if isinstance(row, int)}
        yield from self._top(added.pop(-1, ""), min(kept, default=None))
        yield from (Edit(old[place].after, old[place].after, text) for place, text in added.items())
        yield from (Edit(row.before, row.after, "") for place, row in enumerate(old) if place and place not in kept)
        if isinstance(rows[-1], int) and old[rows[-1]].has_remark and not old[-1].ends_line:
            yield Edit(old[-1].after, old[-1].after, "\n")  # or the remark would swallow the closing bracket

    def _top(self, added: str, first_kept: int | None) -> Iterator[Edit]:
        """The edits at the first row. If it has no line break before it, neither has the row that takes its place."""
        first = self._rows[0]
        if "\n" in self._text[first.before : first.start]:
            yield Edit(first.before, first.before if first_kept == 0 else first.after, added)
            return
        lead = self._lead(-1)
        if first_kept == 0:
            yield Edit(first.start, first.start, added and added.removeprefix(lead) + lead)
            return
        yield Edit(first.start, first.after, added.removeprefix(lead))
        if first_kept and not added:
            row = self._rows[first_kept]
            if row.before == self._rows[first_kept - 1].after:  # no comment would run into it
                yield Edit(row.before, row.start, "")

    @property
    def _comma(self) -> str:
        if len(self._rows) > 1:
            return self._rows[0].comma
        return self._rows[0].comma or ("," if self._are_items else "")

    def _lead(self, place: int) -> str:
        """The line break and indent for a row that follows this one."""
        row = self._rows[min(max(place, 1), len(self._rows) - 1)]
        lead = re.sub(r"\S", " ", self._text[row.before : row.start])
        if len(self._rows) > 1 or "\n" in lead:
            return lead
        return " " if self._are_items else "\n"

    def _row(self, start: int, end: int, previous_end: int, next_start: int) -> RowText:
        lead = _LEAD.search(self._text, max(previous_end, start - _LONGEST_LEAD), start)
        tail = _TAIL.match(self._text, end, end if end == next_start else len(self._text))  # as in one long string
        assert lead and tail  # both may be empty
        comma = tail["comma"] or ""
        return RowText(lead.start(), start, end, comma, tail.end(), bool(tail["remark"]), tail["ending"] is not None)
