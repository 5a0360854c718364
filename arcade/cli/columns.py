"""Text lined up on a terminal, where a Japanese, Chinese or Korean character is two columns wide."""

import unicodedata
from bisect import bisect_right
from itertools import accumulate

from ..ui.line_breaks import last_break


def columns(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_columns_of, unicodedata.normalize("NFC", text)))


def _columns_of(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def wrapped(text: str, width: int) -> list[str]:
    lines = []
    while len(text) > 1 and sum(map(columns, text)) > width:
        fitting = bisect_right(list(accumulate(map(columns, text))), width)
        cut = last_break(text, max(1, fitting))
        lines.append(text[:cut].rstrip())
        text = text[cut:]
    return [*lines, text]


def table(rows: list[list[str]]) -> str:
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    padded = ([cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows)
    return "\n".join("  ".join(row).rstrip() for row in padded)
