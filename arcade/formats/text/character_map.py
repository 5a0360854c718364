"""Finds which lines of a text are maps with one character a cell."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice

from .cell_values import collapsed
from .evidence import objection
from .lines import RULE, Line, LineBlock, headers_of, is_bare_size, is_wordy, states_size
from .read_cells import read_ragged
from .settings import divided

LONGEST_LONE_ROW = 63  # a longer one is surely a map written flat
_SMALLEST_SIDE = 3
_SMALLEST_SIDE_ALONE = 2  # for a map that has its file to itself
_TINY_ALPHABET = 4  # kinds of character, which any map may have
_SHORTEST_PROSE = 20  # lines
_PROSE_SAMPLE = 1000
_WIDEST_LOW_MAP = 40
_WALL = re.compile(r"(\S)\1\1")
_MOSTLY = 0.6
_TERRAIN_KINDS = 6
_TERRAIN_SHARE = 0.7
_BINARY = re.compile("[\0-\b\x0e-\x1a]")
_FRACTIONS = re.compile(r"\d\.\d+[ ,]+-?\d+\.\d|^\s*[A-Za-z]+ -?\d+\.\d+\s*$|\d/\d+ \d+/")
_QUOTED = re.compile(r"""\s*(["'])(.+)\1\s*[,;+]?\s*""")


def find_character_maps(lines: Sequence[Line], taken: set[int]) -> Iterator[LineBlock]:
    """The maps in the lines whose numbers are not `taken`."""
    texts, sequences = collapsed([line.text for line in lines])
    if sequences:  # so that a row is as long as it has cells
        lines = [line._replace(text=text) for line, text in zip(lines, texts, strict=True)]
    drawings = _with_skies(_drawings(lines, taken), lines)
    if _is_mostly_words(lines):
        drawings = [rows for rows in drawings if _is_figure(rows)]
    for drawing in drawings:
        rows = _with_rows_of_spaces(drawing, lines)
        if _is_map(rows, alone=len(drawings) == 1 and not taken):
            yield from _blocks(rows, lines, sequences)


def _drawings(lines: Sequence[Line], taken: set[int]) -> list[list[Line]]:
    """Each group of rows that may be one map."""
    drawings: list[list[Line]] = []
    for free, paragraph in groupby(lines, lambda line: bool(line.text.strip()) and line.number not in taken):
        if not free:
            continue
        for rows in _rows_of(_unquoted(list(paragraph))):
            gap = _blank_gap(lines, drawings[-1][-1], rows[0]) if drawings else ()
            if gap and _continues(drawings[-1], gap, rows):
                drawings[-1] += [line for line in gap if len(line.text) == len(rows[0].text)] + rows
            else:
                drawings.append(rows)
    return drawings


def _blocks(rows: list[Line], lines: Sequence[Line], sequences: dict[int, str]) -> Iterator[LineBlock]:
    width = _width(rows)
    digits = all(row.text.rstrip().isdecimal() for row in rows)  # a table, with one digit a cell
    parts, notices = divided(rows, lines) if digits else ([slice(None)], [])
    for part in parts:
        block = rows[part]
        written = [row._replace(text=row.text.translate(sequences)) for row in block] if sequences else block
        yield LineBlock(
            block[0].number,
            block[-1].number,
            width,
            len(block),
            characters=True,
            read=partial(read_ragged, written, width),
            notices=notices,
            objection=None if digits else objection(block, width),
        )
        notices = []


def _unquoted(paragraph: list[Line]) -> list[Line]:
    """Without the quotes, if every line is a string that was pasted from code."""
    matches = [_QUOTED.fullmatch(line.text) for line in paragraph]
    inside = [line.part(*match.span(2)) for line, match in zip(paragraph, matches, strict=True) if match]
    return inside if all(matches) else paragraph


def _is_map(rows: list[Line], alone: bool) -> bool:
    width = _width(rows)
    texts = [row.text for row in rows]
    if alone and len(rows) == 1:
        return width > LONGEST_LONE_ROW and texts[0].isdecimal()
    smallest = _SMALLEST_SIDE_ALONE if alone else _SMALLEST_SIDE
    if min(width, len(rows)) < smallest or _BINARY.search(texts[0]):
        return False
    with_fractions = [text for text in texts[:50] if _FRACTIONS.search(text, 0, 200)]  # as a 3D model's lines are
    return len(with_fractions) <= len(texts[:50]) / 2 and looks_drawn(texts)


def _is_mostly_words(lines: Sequence[Line]) -> bool:
    texts = [line.text for line in lines[:_PROSE_SAMPLE] if line.text.strip()]
    return len(texts) > _SHORTEST_PROSE and sum(map(is_wordy, texts)) > len(texts) / 2


def _is_figure(rows: list[Line]) -> bool:
    """Among many words, a map is a rectangle or stands on a wall. A long, low box is a heading's frame."""
    if len(rows) <= _SMALLEST_SIDE and _width(rows) > _WIDEST_LOW_MAP:
        return False
    even = len({len(row.text) for row in rows}) == 1
    return even or bool(_WALL.search(rows[-1].text) and sum(is_wordy(row.text) for row in rows) <= len(rows) / 4)


def looks_drawn(rows: Sequence[str]) -> bool:
    """A map repeats a few characters, and few of its rows spell words. Uneven rows must show that more clearly."""
    sample = [row[:200] for row in rows[:200]]
    counts = Counter("".join(sample))
    wordy = sum(map(is_wordy, sample)) / len(sample)
    if len(set(map(len, rows))) > 1:
        return wordy <= 1 / 4 and _is_mostly_terrain(counts)
    return wordy <= 1 / 2 and len(counts) <= max(_TINY_ALPHABET, counts.total() * _MOSTLY)


def _is_mostly_terrain(counts: Counter[str]) -> bool:
    """A few characters fill most of it, however many kinds of item lie about."""
    marks = sorted(count for mark, count in counts.items() if mark != " ")
    return sum(marks[-_TERRAIN_KINDS:]) >= _TERRAIN_SHARE * sum(marks) and len(marks) <= counts.total() / 2


def _rows_of(paragraph: list[Line]) -> Iterator[list[Line]]:
    """A paragraph's rows, as titles and rules divide them."""
    texts = [line.text for line in paragraph]
    usual = Counter(map(len, texts)).most_common(1)[0][0]
    titles = {text for text in texts if is_wordy(text) or _is_level_number(text, usual)}
    alphabet = set("".join(text[:500] for text in texts if text not in titles))

    def is_row(y: int) -> bool:
        text = texts[y]
        inner = 0 < y < len(texts) - 1
        if text in titles:  # a row may spell a word by chance
            return _has_row_ends(text, alphabet) or (len(text) == usual and _is_like_rows(text, alphabet, inner))
        return not (inner and _divides_rooms(*texts[y - 1 : y + 2]))

    for are_rows, group in groupby(range(len(texts)), is_row):
        if are_rows:
            yield _without_size([paragraph[y] for y in group])


def _is_level_number(text: str, usual: int) -> bool:
    short = len(text.strip()) < min(usual, 12) - 1 and len(text) != usual
    return short and text.strip()[:1].isdigit() and is_bare_size(text)


def _has_row_ends(text: str, alphabet: set[str]) -> bool:
    """Whether it starts and ends with characters of the map, and is no header such as `# help: Go left.`"""
    return {text.strip()[:1], text.strip()[-1:]} <= alphabet and not headers_of([text])


def _is_like_rows(text: str, alphabet: set[str], inner: bool) -> bool:
    text = text.strip()
    return (inner and text[:1] in alphabet) or sum(mark in alphabet for mark in text) > len(text) * _MOSTLY


def _divides_rooms(above: str, text: str, below: str) -> bool:
    """Whether it is a rule between one room's bottom wall and another's top, and so no row of platforms or water."""
    is_rule = text.strip()[:1] in "-=" and bool(RULE.fullmatch(text))
    return is_rule and all(set(row.strip()) == {"#"} for row in (above, below))


def _without_size(rows: list[Line]) -> list[Line]:
    for count in range(1, min(3, len(rows) - 1)):
        top, rest = rows[:count], rows[count:]
        width = _width(rest)
        sized = all(is_bare_size(row.text) and (len(row.text) < width or not row.text.isdecimal()) for row in top)
        if sized and states_size(top, width, len(rest)):
            return rest
    return rows


def _blank_gap(lines: Sequence[Line], above: Line, below: Line) -> Sequence[Line]:
    gap = lines[above.number : below.number - 1]
    return () if any(line.text.strip() for line in gap) else gap


def _continues(above: list[Line], gap: Sequence[Line], below: list[Line]) -> bool:
    """Blank lines do not split rows of one width, unless each side is a room."""
    even = len({len(row.text) for row in [*above[-50:], *below]}) == 1
    return even and (len(gap[0].text) == len(below[0].text) or not _are_two_rooms(above, below))


def _are_two_rooms(above: list[Line], below: list[Line]) -> bool:
    top, ceiling, floor, bottom = (set(row.text.strip()) for row in (above[0], below[0], above[-1], below[-1]))
    return min(len(above), len(below)) > 2 and top == floor == bottom and len((floor | ceiling) - {" "}) == 1


def _with_skies(maps: list[list[Line]], lines: Sequence[Line]) -> list[list[Line]]:
    """A side view has empty rows in its sky, which are blank lines once an editor has trimmed their spaces."""
    joined: list[deque[Line]] = []
    for rows in reversed(maps):
        if joined and (gap := _blank_gap(lines, rows[-1], joined[-1][0])) and _floats_over(rows, joined[-1]):
            joined[-1].extendleft(reversed([*rows, *gap]))
        else:
            joined.append(deque(rows))
    return [list(rows) for rows in reversed(joined)]


def _floats_over(above: list[Line], below: deque[Line]) -> bool:
    """Whether rows that are mostly air, and are no room of their own, lie over an open-topped map with a ground."""

    def is_air(row: Line) -> bool:
        return len(row.text.replace(" ", "")) < len(below[-1].text) * _MOSTLY

    open_topped = is_air(below[0]) and not is_air(below[-1]) and not _is_walled(islice(below, 50))
    afloat = all(map(is_air, above)) and any(row.text.startswith(" ") for row in above)
    return open_topped and afloat and not is_bare_size(above[0].text) and not (len(above) > 2 and _is_walled(above))


def _is_walled(rows: Iterable[Line]) -> bool:
    return len({mark for row in rows for mark in row.text.strip()[:1] + row.text.strip()[-1:]}) == 1


def _with_rows_of_spaces(rows: list[Line], lines: Sequence[Line]) -> list[Line]:
    """Lines of spaces above and below are rows too, if they are as wide as the widest row: an empty sky."""
    width = max(len(row.text) for row in rows)
    first, last = rows[0].number - 1, rows[-1].number
    while first > 0 and lines[first - 1].text.isspace() and len(lines[first - 1].text) == width:
        first -= 1
    while last < len(lines) and lines[last].text.isspace() and len(lines[last].text) == width:
        last += 1
    return [*lines[first : rows[0].number - 1], *rows, *lines[rows[-1].number : last]]


def _width(rows: Sequence[Line]) -> int:
    """Spaces at the ends of rows are cells if they square the map off, and not if each row just has one."""
    lengths = {len(row.text) for row in rows}
    trimmed = {len(row.text.rstrip(" \t")) for row in rows}
    return max(lengths if len(lengths) == 1 and trimmed != {max(lengths) - 1} else trimmed)
