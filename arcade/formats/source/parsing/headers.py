"""Where the headers lie in a file's code. They follow the file's own text, so that all of that keeps its position."""

from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Header(NamedTuple):
    path: Path
    start: int  # of its text, in the code
    included_at: int  # the position of the file's own #include that leads to it


def header_at(headers: Sequence[Header], position: int) -> Header | None:
    """None for a position in the file's own text."""
    count = bisect_right(headers, position, key=lambda header: header.start)
    return headers[count - 1] if count else None


def compiled_order(headers: Sequence[Header], position: int) -> tuple[int, int]:
    """A key that sorts positions as the compiler meets them."""
    header = header_at(headers, position)
    return (header.included_at, position) if header else (position, 0)
