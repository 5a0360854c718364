"""The lines of a text file, and what those around a map say about it: titles, headers and sizes."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import MAX_LINES
from .positions import LocatedMap, SizeField

COMMENT = re.compile(r"\s*\"?(?:#|//|/\*|\*/|;|%|--|```)")
RULE = re.compile(r"\s*([-=*_~])\1{2,}\s*")  # as between two maps
_HEADER = re.compile(r"\s*(?:#|//|;)+\s*([^\W\d]\w*)\s*:(.*)")
_UNIVERSAL_NAME = re.compile(r"\\(?:u(?![dD][89a-fA-F])[0-9a-fA-F]{4}|U000[1-9a-fA-F][0-9a-fA-F]{4})")
_WORD = re.compile(r"[^\W\d_]{2,}")
_VARIED_LETTERS = 0.55  # of a word's letters are different ones
_WORDY_LETTERS = 0.3  # of a line's characters are in words
_NAMED_SIZE = re.compile(r"(?i)(?:(height|rows)|width|col(?:umn)?s)\W{0,3}(\d{1,9})\b")
_BARE_SIZE = re.compile(r"(?i)\W*(?:(?:size|map|characters|dimensions?)\W+)?(?:\d{1,9}(?:[\s,;x×*]+|$)){1,4}")


class Line(NamedTuple):
    number: int
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def part(self, start: int, end: int) -> "Line":
        return Line(self.number, self.start + start, self.text[start:end])


class LineBlock(NamedTuple):
    """Lines that may be a map. They are only checked, by `read`, if they turn out to matter."""

    first: int  # line numbers
    last: int
    width: int
    height: int
    characters: bool  # one a cell; otherwise it is a table
    read: Callable[[], LocatedMap]
    header: int = 0  # how many lines above `first` state its size or label its columns
    settings: Sequence[Line] = ()  # short lines that touch it
    ragged: bool = False  # with those, its lines are of many lengths
    notices: Sequence[str] = ()
    objection: MapError | None = None  # why it is no map after all


def split_lines(text: str, start: int = 0) -> list[Line]:
    """`start` is where the text stands in its file."""
    if text.count("\n") > MAX_LINES:
        raise PastLimit(_("The file is past the limit of {limit:,} lines.", limit=MAX_LINES))
    lines = []
    for number, line in enumerate(text.rstrip("\0\x1a").removesuffix("\n").split("\n"), 1):
        lines.append(Line(number, start, line.removesuffix("\r")))
        start += len(line) + 1
    return lines


def is_wordy(text: str) -> bool:
    """Whether a line reads as words. A word has varied letters, where a map's row repeats a few."""
    text = text[:200]
    if _HEADER.match(text) or re.match(r"\s*(?:;|//|```)", text):
        return True
    words = _WORD.findall(text)
    varied = {word for word in words if len(word) > 2 and len(set(word)) >= _VARIED_LETTERS * len(word)}
    letters = sum(len(word) for word in words if word.istitle() or word in varied)
    return letters >= 3 and letters >= _WORDY_LETTERS * len("".join(text.split()))


def headers_of(lines: Sequence[str]) -> dict[str, str]:
    """The `# key: value` comments among `lines`, also as a spreadsheet saves them."""
    headers = {}
    for line in lines:
        line = line[:1000].rstrip(",;\t\r ")
        if quoted := re.fullmatch('"(.*)"', line):
            line = quoted[1].replace('""', '"')
        if line.startswith("//"):  # C is written in ASCII
            line = _UNIVERSAL_NAME.sub(lambda name: chr(int(name[0][2:], 16)), line)
        if match := _HEADER.match(line):
            headers[match[1].lower()] = match[2].strip()
    return headers


def title_of(above: Sequence[Line], below: Sequence[Line]) -> str:
    """What the lines that lead up to a map call it, or a `Title:` line among those that touch it below."""
    paragraph: list[str] = []
    for line in reversed(above):
        if text := line.text[:200].strip("#/;:=-*,\"'[] \t"):
            paragraph.insert(0, text)
        elif paragraph:
            break
    for text in [*(line.text for line in below), *paragraph]:
        if match := re.match(r"(?i)\W*title\s*[:=]\s*(\S.*)", text):
            return match[1].strip()
    return paragraph[0] if paragraph else ""


def is_bare_size(text: str) -> bool:
    """Whether a line is a few numbers and no more, as in `20 15` or `size: 20x15`."""
    return len(text) < 60 and bool(_BARE_SIZE.fullmatch(text))


def states_size(lines: Sequence[Line], width: int, height: int) -> bool:
    numbers = [int(digits) for line in lines for digits in re.findall(r"\d+", line.text)]
    both = Counter([width, height]) <= Counter(numbers)
    is_flat = height == 1 and prod(numbers) == width  # all the rows are on one line
    return both or is_flat or numbers in ([width], [height])


def note_size_fields(located: LocatedMap, above: Sequence[Line]) -> None:
    """Record the numbers above a map that state its size, for a resized map to update."""
    layout = located.layouts[0]
    shape = (located.tilemap.height, located.tilemap.width)
    layout.size_fields = lambda layers: [field for line in above for field in _size_fields(line, shape)]
    for line in above:
        if any(_size_fields(line, shape)) and is_bare_size(line.text) and shape[0] == shape[1]:
            layout.fixed_size = _("The size cannot change: line {line} does not mark the width.", line=line.number)


def _size_fields(line: Line, shape: tuple[int, int]) -> Iterator[SizeField]:
    if is_bare_size(line.text):
        for match in re.finditer(r"\d+", line.text):
            if int(match[0]) in shape:
                yield SizeField(line.start + match.start(), line.start + match.end(), shape.index(int(match[0])))
        return
    for match in _NAMED_SIZE.finditer(line.text):
        axis = 0 if match[1] else 1
        if int(match[2]) == shape[axis]:
            yield SizeField(line.start + match.start(2), line.start + match.end(2), axis)
