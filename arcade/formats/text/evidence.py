"""What rows of characters must show to be taken for a drawing, and the cause if they do not."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...errors import MapError
from ...i18n import _, sentences
from .cell_values import number_in_text
from .lines import Line, is_wordy
from .table_rows import SEPARATORS, row_of

_SAMPLE = 200  # rows, and characters of each
_FEWEST_FIELDS = 3
_NUMBERS = 3 / 4  # of the fields
_RUNS = 1 / 4  # of the marks repeat the one before
_FEW_KINDS = 8  # of mark
_USES = 2  # of each kind, on average
_PROSE = 1 / 3  # of the rows
_WORDS = re.compile(r"[a-z]{2}[,:]? [A-Za-z]{2}")
_FIELD = re.compile(rf"[^\s{SEPARATORS}]+")
_STRING = re.compile(r"""(?:[^"']*[\s(=\[{])?(["'])[^"']{3,}\1[\s,;+&_.)\]}]*""")


def objection(rows: Sequence[Line], width: int) -> MapError | None:
    """Why these rows are not a drawing, or None if they are one."""
    sample = [row.part(0, _SAMPLE) for row in rows[:_SAMPLE] if row.text.strip()]
    strings = [row for row in sample if _STRING.fullmatch(row.text)]
    if len(strings) > len(sample) / 2:
        return MapError(_("These rows are strings in code of a language that is not read."), strings[0].number)
    if bad_cell := _bad_cell_of_table(sample):
        return bad_cell
    sentences_at = [row.number for row in sample if _WORDS.search(row.text) and is_wordy(row.text)]
    if len(sentences_at) >= len(sample) * _PROSE:
        return MapError(_("There is no map here: these lines are words, not a drawing."), sentences_at[0])
    if _has_terrain(sample):
        return None
    cause = _(
        "There is no map here: too little repeats for a drawing. If it is one, put the line `{header}` above it.",
        header=f"# characters: {width}x{len(rows)}",
    )
    return MapError(cause, rows[0].number)


def _bad_cell_of_table(rows: list[Line]) -> MapError | None:
    """Rows that all divide into numbers are a table, however badly it is written."""
    longest = max(len(row.text) for row in rows)
    full = [row for row in rows if len(row.text) > longest / 2]
    if not all(map(_divides_into_numbers, full)):
        return None
    for row in full:
        for column, field in enumerate(row_of(row).sample, 1):
            if number_in_text(field) is None:
                cause = _("{meaning!r} is not a whole number.", meaning=field[:40])
                return MapError(sentences(cause, _("See column {column}.", column=column)), row.number)
    return None


def _divides_into_numbers(row: Line) -> bool:
    fields = _FIELD.findall(row.text)
    numbers = [field for field in fields if re.search(r"\d", field)]
    return len(fields) >= _FEWEST_FIELDS and len(numbers) > len(fields) * _NUMBERS


def _has_terrain(rows: list[Line]) -> bool:
    """A drawing has runs of one mark, as walls and floors are, or else very few kinds of mark."""
    marks = "".join(row.text for row in rows).replace(" ", "")
    repeats = sum(mark == before for before, mark in pairwise(marks))
    return repeats >= len(marks) * _RUNS or len(set(marks)) <= min(_FEW_KINDS, len(marks) / _USES)
