"""Maps drawn with one character a cell, among other lines of text."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice

from ...errors import MapError
from .cell_values import character_map
from .lines import RULE, Block, Line, is_bare_size, is_wordy, states_size
from .positions import CHARACTER, CellPositions, CellSpan, Found

LONGEST_LONE_ROW = 63  # a longer one is surely a map written flat

_CONTROL = re.compile("[\0-\b\x0e-\x1a]")
_QUOTED = re.compile(r"""\s*(["'])(.+)\1\s*[,;+]?\s*""")


def find_drawings(lines: Sequence[Line], taken: set[int]) -> Iterator[Block]:
    """The drawings in the lines whose numbers are not `taken`."""
    drawings: list[list[Line]] = []
    for free, group in groupby(lines, lambda line: bool(line.text.strip()) and line.number not in taken):
        for rows in _rows_of(list(group)) if free else ():
            gap = lines[drawings[-1][-1].number : rows[0].number - 1] if drawings else ()
            if gap and not any(line.text.strip() for line in gap) and _continues(drawings[-1], gap, rows):
                drawings[-1] += [line for line in gap if len(line.text) == len(rows[0].text)] + rows
            else:
                drawings.append(rows)
    drawings = _with_skies(drawings, lines)
    for rows in drawings:
        rows = _with_blank_rows(rows, lines)
        width = _width([row.text for row in rows])
        if _is_drawing(rows, width, alone=len(drawings) == 1 and not taken):
            yield Block(rows[0].number, rows[-1].number, width, len(rows), True, partial(_checked, rows, width))


def looks_drawn(rows: Sequence[str]) -> bool:
    """A drawing repeats a few characters. The less even its rows, the fewer words they may spell."""
    sample = [row[:200] for row in rows[:200]]
    counts = Counter("".join(sample))
    cells, wordy = counts.total(), sum(map(is_wordy, sample)) / len(sample)
    even = len(set(map(len, rows))) == 1
    if len(counts) <= min(cells / 3, 16) and (wordy <= 1 / 2 or (even and "".join(counts).isalpha())):
        return True
    if even:
        return (wordy <= 1 / 3 or len(rows) > 7) and len(counts) <= max(4, cells * (0.6 if wordy <= 1 / 3 else 0.1))
    drawn = cells - counts.pop(" ", 0)
    common = sum(count for _, count in counts.most_common(6))
    return wordy <= 1 / 4 and common >= 0.7 * drawn and len(counts) <= cells / 2


def read_drawing(rows: Sequence[Line], width: int, format: str = "characters") -> Found:
    runs = [CellSpan(y * width, width, row.start, row.end, CHARACTER) for y, row in enumerate(rows)]
    return Found(character_map([row.text for row in rows], width, format), [CellPositions(runs)])


def _rows_of(paragraph: list[Line]) -> Iterator[list[Line]]:
    """A paragraph's rows, as titles and rules divide them."""
    if all(quoted := [_QUOTED.fullmatch(line.text) for line in paragraph]):
        paragraph = [line.part(*match.span(2)) for line, match in zip(paragraph, quoted, strict=True) if match]
    texts = [line.text for line in paragraph]
    usual = Counter(map(len, texts)).most_common(1)[0][0]
    solid = len(texts) > 1 and all(len(text) == usual and text.isalnum() for text in texts)
    solid = solid and not set(texts[0]).isdisjoint("".join(texts[1:9]))
    titles = {text for text in texts if not solid and (is_wordy(text) or _is_level_number(text, usual))}
    alphabet = set("".join(text[:500] for text in texts if text not in titles))

    def is_row(line: Line) -> bool:
        """A row may spell a word by chance. It still begins and ends as the others might, or is as long and alike."""
        text = line.text.strip()
        if line.text not in titles or (text[:1] in alphabet and text[-1:] in alphabet):
            return True
        inner = line not in (paragraph[0], paragraph[-1]) and text[:1] in alphabet
        return len(line.text) == usual and (inner or sum(mark in alphabet for mark in text) > len(text) * 0.6)

    rules = {
        line
        for above, line, below in zip(texts, paragraph[1:], texts[2:], strict=False)
        if _divides(above, line.text, below)
    }
    for drawn, group in groupby(paragraph, lambda line: line not in rules and is_row(line)):
        if drawn:
            yield _without_size(list(group))


def _divides(above: str, text: str, below: str) -> bool:
    """Whether it is a rule between one room's bottom wall and another's top, and so no row of platforms or water."""
    return text.strip()[:1] in "-=" and bool(RULE.fullmatch(text)) and set(above.strip()) == set(below.strip()) == {"#"}


def _is_level_number(text: str, usual: int) -> bool:
    short = len(text) != usual and len(text.strip()) < min(usual, 12) - 1
    return short and text.strip()[:1].isdigit() and is_bare_size(text)


def _without_size(rows: list[Line]) -> list[Line]:
    for count in range(1, min(3, len(rows) - 1)):
        top, rest = rows[:count], rows[count:]
        width = _width([row.text for row in rest])
        sized = all(is_bare_size(row.text) and (len(row.text) < width or not row.text.isdecimal()) for row in top)
        if sized and states_size(top, width, len(rest)):
            return rest
    return rows


def _continues(above: list[Line], gap: Sequence[Line], below: list[Line]) -> bool:
    """Blank lines do not split rows of one width, unless each side is a room with a wall along the gap."""
    if len({len(row.text) for row in [*above[-50:], *below]}) > 1:
        return False
    edge = above[-1].text.strip()
    rooms = min(len(above), len(below)) > 2 and len(set(edge + below[0].text.strip()) - {" "}) == 1
    closed = rooms and set(above[0].text.strip()) == set(edge) == set(below[-1].text.strip())
    return len(gap[0].text) == len(below[0].text) or not closed


def _with_skies(drawings: list[list[Line]], lines: Sequence[Line]) -> list[list[Line]]:
    """A side view has empty rows in its sky, which are blank lines once an editor has trimmed their spaces."""
    joined: list[deque[Line]] = []
    for rows in reversed(drawings):
        gap = lines[rows[-1].number : joined[-1][0].number - 1] if joined else ()
        if gap and not any(line.text.strip() for line in gap) and _floats_over(rows, joined[-1]):
            joined[-1].extendleft(reversed([*rows, *gap]))
        else:
            joined.append(deque(rows))
    return [list(rows) for rows in reversed(joined)]


def _floats_over(above: list[Line], below: deque[Line]) -> bool:
    """Whether rows that are mostly air, and are no room of their own, lie over an open-topped map with a ground."""
    width = len(below[-1].text)

    def is_air(row: Line) -> bool:
        return len(row.text.replace(" ", "")) < width * 0.6

    def is_walled(rows: Iterable[Line]) -> bool:
        return len({mark for row in rows for mark in row.text.strip()[:1] + row.text.strip()[-1:]}) == 1

    open_topped = is_air(below[0]) and not is_air(below[-1]) and not is_walled(islice(below, 50))
    afloat = all(map(is_air, above)) and any(row.text.startswith(" ") for row in above)
    return open_topped and afloat and not is_bare_size(above[0].text) and not (above[2:] and is_walled(above))


def _with_blank_rows(rows: list[Line], lines: Sequence[Line]) -> list[Line]:
    """Lines of spaces above and below are rows too, if they are as wide as the widest row: an empty sky."""
    width = max(len(row.text) for row in rows)
    first, last = rows[0].number - 1, rows[-1].number
    while first > 0 and lines[first - 1].text.isspace() and len(lines[first - 1].text) == width:
        first -= 1
    while last < len(lines) and lines[last].text.isspace() and len(lines[last].text) == width:
        last += 1
    return [*lines[first : rows[0].number - 1], *rows, *lines[rows[-1].number : last]]


def _width(rows: Sequence[str]) -> int:
    """Spaces at the ends of rows are cells if they square the map off, and not if each row just has one."""
    longest = max(len(row.rstrip(" \t")) for row in rows)
    squared = len(set(map(len, rows))) == 1 and any(len(row.rstrip(" \t")) != len(row) - 1 for row in rows)
    return len(rows[0]) if squared else longest


def _is_drawing(rows: list[Line], width: int, alone: bool) -> bool:
    texts = [row.text for row in rows]
    if alone and len(rows) == 1:
        return width > LONGEST_LONE_ROW and texts[0].isdecimal()
    return min(width, len(rows)) >= (2 if alone else 3) and looks_drawn(texts) and not _CONTROL.search(texts[0])


def _checked(rows: list[Line], width: int) -> Found:
    """Rows of characters may be ragged, but digits that are nearly square are a table with a mistake."""
    if all(row.text.rstrip().isdecimal() for row in rows):
        usual, count = Counter(len(row.text.rstrip()) for row in rows).most_common(1)[0]
        for row in rows:
            if len(row.text.rstrip()) != usual and count > len(rows) / 2:
                raise MapError(f"this row has {len(row.text.rstrip())} cells, but the others have {usual}", row.number)
    return read_drawing(rows, width)
