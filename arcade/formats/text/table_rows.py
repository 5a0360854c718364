"""Splits one line of a table into fields, and says whether it looks like a row of cells."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from ...errors import PastLimit
from ...i18n import _
from ...tilemap.limits import MAX_LINE_CELLS
from .cell_values import LONGEST_NUMBER, NARROW, NUMBER
from .lines import Line
from .sequences import cell_count

SEPARATORS = ";,\t|:/"  # the first that a line holds is its separator; failing that, spaces are
_OPENING = re.compile(r"\s*(?:- +)?[\[{(|]+")
_IN_ONE_CELL = re.compile(r'"-?\d+[,;\t][^"]*"')  # a whole row, as a spreadsheet saves one that it did not split
_CLOSING = re.compile(r"\s*[,;]?\s*[\]})|][\]})|,;\s]*$")
_REMARK = re.compile(r"(?<=[\d,;\]})])\s*(?://|/\*|\s#\s*\w\w)")
_AMONG_EMPTY_CELLS = re.compile(r"^[;\t]|\t$|;;$")
_SPACED_NUMBERS = re.compile(r"\d +\d")  # tabs among these are only more spacing
DASH = "-"  # alone among numbers, it is an empty cell
HEX_BYTE = re.compile(r"[0-9A-F]{2}|[0-9a-f]{2}")
_SAMPLE = 40  # fields enough to tell what kind of line it is


class TableRow(NamedTuple):
    line: Line  # less any brackets around it and any remark after it
    separator: str
    fields: int
    filled: int  # fields up to the last that is not empty
    sample: list[str]  # its first fields that are not empty

    def split(self) -> list[str]:
        return self.line.text.split(None if self.separator == " " else self.separator)

    @property
    def numbers(self) -> int:
        return sum(map(_is_number, self.sample))

    @property
    def numeric(self) -> bool:
        return self.numbers > len(self.sample) / 2 or _has_dashes(self) or _is_hexadecimal(self)

    @property
    def lettered(self) -> bool:
        """Single characters, or a few short names again and again."""
        if len(self.sample) < 2:
            return False
        longest = max(map(cell_count, self.sample))
        divided = self.separator != " " or cell_count(self.line.text.strip()) == (longest + 1) * self.fields - 1
        if longest == 1:
            return divided
        names = all(re.fullmatch(r"\w{1,16}", word) for word in self.sample)
        return names and divided and len(set(self.sample)) < len(self.sample)


def _has_dashes(row: TableRow) -> bool:
    """Whether it is numbers and empty cells. Two fields are more likely an item of a list."""
    return len(row.sample) > 2 and DASH in row.sample and row.numbers + row.sample.count(DASH) == len(row.sample)


def _is_hexadecimal(row: TableRow) -> bool:
    return len(row.sample) > 2 and all(map(HEX_BYTE.fullmatch, row.sample))


def row_of(line: Line) -> TableRow:
    if not line.text.isascii():
        narrow = line.text.translate(NARROW)
        line = line._replace(text=narrow) if narrow.isascii() and re.search(r"\d", narrow) else line
    line = _without_margins(line)
    text = line.text
    separator = next((mark for mark in SEPARATORS if mark in text.strip(" \t;")), " ")
    if separator == " " and _AMONG_EMPTY_CELLS.search(text) and len(text.split()) < 2:
        separator = ";" if ";" in text else "\t"
    if separator == "\t" and _SPACED_NUMBERS.search(text[:200]):
        separator = " "
    parts = text.split(None if separator == " " else separator, MAX_LINE_CELLS + 1)
    fields = len(parts)
    if fields > MAX_LINE_CELLS + 1 and _is_number(unquoted(parts[0])):
        raise PastLimit(_("The line is past the limit of {limit:,} cells.", limit=MAX_LINE_CELLS), line.number)
    while parts and not unquoted(parts[-1]):
        parts.pop()
    return TableRow(line, separator, fields, len(parts), list(islice(filter(None, map(unquoted, parts)), _SAMPLE)))


def shape_of(table: Sequence[TableRow]) -> tuple[int, int]:
    """How many fields most rows have, and how many of those any row fills."""
    counts = Counter(row.fields for row in table)
    fields = max(counts, key=lambda fields: (counts[fields], fields))
    return fields, max(row.filled for row in table if row.fields == fields)


def unquoted(field: str) -> str:
    word = field.strip()
    return word[1:-1].strip() if len(word) > 1 and word[0] == word[-1] and word[0] in "\"'" else word


@cache
def field_pattern(separator: str) -> re.Pattern[str]:
    """Finds each field of a row, less the spaces around it."""
    if separator == " ":
        return re.compile(r"(\S+)")
    marks = re.escape(separator + "".join(chr(wide) for wide, narrow in NARROW.items() if chr(narrow) == separator))
    space = rf"[^\S{marks}]*"
    return re.compile(rf"(?:^|[{marks}]){space}([^{marks}]*?){space}(?=[{marks}]|$)")


@lru_cache(4096)
def _is_number(word: str) -> bool:
    return len(word) <= LONGEST_NUMBER and bool(NUMBER.fullmatch(word))


def _without_margins(line: Line) -> Line:
    text = line.text
    if _IN_ONE_CELL.fullmatch(text):
        return line.part(1, len(text) - 1)
    if ("/" in text or "#" in text) and (remark := _REMARK.search(text)):
        text = text[: remark.start()]
    opening = _OPENING.match(text)
    start = opening.end() if opening else 0
    if closing := _CLOSING.search(text, max(start, len(text) - 40)):
        return line.part(start, closing.start())
    if _ends_as_statement(text):
        return line.part(start, text.index(";"))
    return line.part(start, len(text))


def _ends_as_statement(text: str) -> bool:
    return text.count(";") == 1 and text.rstrip().endswith(";") and bool(re.search(r"[,\s]", text.strip()))
