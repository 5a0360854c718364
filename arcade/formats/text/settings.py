"""Lines of settings around a table, and the blank lines that divide one table into several maps."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from ...i18n import _, listed
from .lines import Line
from .table_rows import TableRow

SHORTEST_BLOCK = 3  # rows
_SHORT = 2 / 3  # of a row's cells, at most
_REGULAR = 2 / 3  # of a table's rows have one length
_CUT_ROW = 3  # cells enough to tell that a line starts as a row does
_MOST_LISTED = 8
_THING = re.compile(r"\s*[A-Za-z_]{2,}:?(?:[ ,;\t]+-?\d[\d.]*){2,4}\s*")


def usual_width(table: Sequence[TableRow]) -> int:
    """The greatest length that several rows have, since short lines may outnumber a map's rows."""
    counts = Counter(row.fields for row in table)
    return max(counts, key=lambda fields: (min(counts[fields], SHORTEST_BLOCK), fields))


def _is_short(row: TableRow, width: int) -> bool:
    """Whether it has far fewer cells than `width`. A row that has only lost its commas still has them all."""
    return row.fields <= min(width * _SHORT, width - 2) and len(" ".join(row.split()).split()) != width


def is_ragged(table: Sequence[TableRow]) -> bool:
    return max(Counter(row.fields for row in table).values()) < len(table) * _REGULAR


def split_settings(table: list[TableRow]) -> tuple[list[TableRow], list[TableRow], list[TableRow]]:
    """The short lines on top, the rows of cells, and the short lines below."""
    width = usual_width(table)
    top, bottom = (len(list(takewhile(lambda row: _is_short(row, width), rows))) for rows in (table, table[::-1]))
    rows = table[top : len(table) - bottom]
    if len(rows) < SHORTEST_BLOCK:
        return [], table, []
    first = 0 if top and _is_cut_row(table[top - 1], rows) else top
    last = len(table) if bottom and _is_cut_row(table[-bottom], rows) else len(table) - bottom
    return table[:first], table[first:last], table[last:]


def _is_cut_row(short: TableRow, rows: list[TableRow]) -> bool:
    """A short line that starts as the first or the last row does is a row with cells missing."""
    count = len(short.sample)
    return count >= _CUT_ROW and short.sample in (rows[0].sample[:count], rows[-1].sample[:count])


def lists_things(table: Sequence[TableRow]) -> bool:
    """Whether each row is a name and a few numbers, as `coin 3 4` is."""
    return all(_THING.fullmatch(row.line.text) for row in table)


def settings_notices(settings: Sequence[Line]) -> list[str]:
    if not settings:
        return []
    if len(settings) == 1:
        return [_("Line {number} was skipped as settings. Saving keeps it.", number=settings[0].number)]
    numbers = {line.number for line in settings}
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    spans = [str(first) if first == last else f"{first}-{last}" for first, last in zip(firsts, lasts, strict=True)]
    if len(spans) > _MOST_LISTED:
        spans[_MOST_LISTED:] = ["…"]
    return [_("Lines {lines} were skipped as settings. Saving keeps them.", lines=listed(spans))]


def divided(rows: Sequence[Line], lines: Sequence[Line]) -> tuple[list[slice], list[str]]:
    """Which of `rows` make each map, and the notices. Blank lines divide them only into equal blocks."""
    gaps = [lines[above.number : below.number - 1] for above, below in pairwise(rows)]
    cuts = [y for y, gap in enumerate(gaps, 1) if any(not line.text.strip() for line in gap)]
    heights = [end - start for start, end in pairwise([0, *cuts, len(rows)])]
    if not cuts or max(heights) < SHORTEST_BLOCK or all(map(_is_in_groups, rows[: cuts[0]])):
        return [slice(None)], []
    line = rows[cuts[0]].number
    if len(set(heights)) > 1:
        return [slice(None)], [_("Line {line} follows a blank line, and is read as a row of the same map.", line=line)]
    blocks = [slice(start, start + heights[0]) for start in [0, *cuts]]
    return blocks, [
        _(
            "Blank lines divide the table into {count} maps of one size. The second starts at line {line}.",
            count=len(heights),
            line=line,
        )
    ]


def _is_in_groups(row: Line) -> bool:
    """Whether wider gaps group the cells for counting, as in `1,1,1, 1,1,1`. Blank lines then do so for the rows."""
    groups = re.split(r", " if "," in row.text else r" {2,}", row.text.strip(" \t,{}[]"))
    counts = {len(re.findall(r"\w+", group)) for group in groups}
    return len(groups) > 1 and len(counts) == 1 and min(counts) >= SHORTEST_BLOCK
