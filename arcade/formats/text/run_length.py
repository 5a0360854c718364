"""Sokoban levels in run-length form: `3#` is three walls, `2(#-)` repeats a group, and `|` ends a row."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import MAX_NESTING, MAX_SIDE, check_size, check_total
from ...tilemap.model import Cells
from .cell_values import character_map
from .document import Edit
from .lines import Line, LineBlock
from .positions import CellPositions, LocatedMap

_MARKS = "#@+$*. -_"
_PACKED = re.compile(r"(?=[^#]*#)[-#@+$*. _|()0-9]+")
_COUNTED_WALL = re.compile(r"(?:[0-9]*[-_ ])*[0-9]+#")
_TOKEN = re.compile(r"([0-9]*)([^0-9])")
_WALLED = re.compile(r"[-_ ]*[#*](?:.*[#*])?[-_ ]*")
_FEWEST_ROWS = 3


def find_run_length_levels(lines: Sequence[Line]) -> Iterator[LineBlock]:
    levels = 0
    cells = 0
    for packed, group in groupby(lines, lambda line: bool(_PACKED.fullmatch(line.text))):
        written = list(group) if packed else []
        if not _starts_with_count(written):
            continue
        rows = [line.part(*row.span()) for line in written for row in re.finditer(r"[^|]+", line.text.rstrip())]
        texts = []
        width = 0
        for row in rows:
            texts.append(_expanded(row))
            width = max(width, len(texts[-1]))
            check_size(width, len(texts))
        if _is_level(texts):
            levels += 1
            cells += width * len(rows)
            check_total(levels, cells)
            read = partial(_read, rows, texts, width)
            yield LineBlock(written[0].number, written[-1].number, width, len(rows), True, read)


def _starts_with_count(lines: list[Line]) -> bool:
    """A level's top wall is a run, where a drawing that has digits in it starts with no such count."""
    return bool(lines and _COUNTED_WALL.match(lines[0].text, 0, 200))


def _is_level(rows: list[str]) -> bool:
    return len(rows) >= _FEWEST_ROWS and all(map(_WALLED.fullmatch, rows))


def _expanded(row: Line) -> str:
    """The row written out. It is empty if the brackets do not match or a count has nothing to repeat."""
    text = ""
    groups: list[tuple[str, int]] = []  # for each open bracket, the text before it and its count
    if row.text[-1].isdigit():
        return ""
    for digits, mark in _TOKEN.findall(row.text):
        count = int(digits[:9] or 1)
        if mark == "(":
            groups.append((text, count))
            text = mark = ""
        elif mark == ")":
            if digits or not groups:
                return ""
            mark = text
            text, count = groups.pop()
        if len(groups) > MAX_NESTING:
            raise PastLimit(
                _("The row is past the limit of {limit} brackets inside one another.", limit=MAX_NESTING), row.number
            )
        if len(text) + count * len(mark) > MAX_SIDE:
            raise PastLimit(_("The row is past the limit of {limit:,} cells.", limit=MAX_SIDE), row.number)
        text += mark * count
    return "" if groups else text


def _read(rows: list[Line], texts: list[str], width: int) -> LocatedMap:
    return LocatedMap(character_map(texts, width, "characters"), [CellPositions([], repack=partial(_repacked, rows))])


def _repacked(rows: list[Line], old: Cells, new: Cells) -> Iterator[Edit]:
    if old.shape != new.shape:
        raise MapError(_("The size of a run-length level cannot change."))
    for row, before, after in zip(rows, old.tolist(), new.tolist(), strict=True):
        if before != after:
            if not set(after) <= set(map(ord, _MARKS)):
                raise MapError(_("A run-length level holds only Sokoban's characters."))
            runs = [(len(list(run)), mark) for mark, run in groupby("".join(map(chr, after)).rstrip())]
            text = "".join(f"{count}{mark}" if count > 1 else mark for count, mark in runs)
            yield Edit(row.start, row.end, text)
