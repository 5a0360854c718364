"""Maps that a source file holds in strings: one string a row, or one string of many lines."""

import re
from collections.abc import Sequence

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import check_size
from ..text.cell_values import character_map, collapsed, mark_unknown, number, stand_ins, width_needed
from ..text.character_map import looks_drawn
from ..text.lines import Line, is_wordy, split_lines
from ..text.plain import read_plain
from ..text.positions import CellPositions, CellSpan, LocatedMap
from ..text.read_cells import read_characters, read_table
from ..text.sequences import cell_count
from ..text.table import find_tables
from ..text.table_rows import row_of
from .cells import ArraySite
from .parsing.evaluator import SourceCode
from .parsing.strings import Text
from .widths import Sizes

_SHORTEST_SIDE = 3
_MOST_RAGGED = 3  # times that the longest row may be as long as the middle one
_LONGEST_NUMBER = 4  # characters
_LONGEST_WORD = 3  # characters
_SHORTEST_FLAT, _SHORTEST_ASKED = 12, 36  # characters, with a width and without one
_FEWEST_REPEATS = 3  # of each character, on average, in a flat map
_NAMES_MAP = re.compile(r"(?i)(?:map|level|maze|stage|board)s?_?(?:\d*|data|str|string|layout|\[\d+\])$")
_NUMBERS = re.compile(r"\s*-?\d++(?:(?:\s*,\s*|\s+)-?\d++){8,}+[\s,]*")
_DEDENTED = re.compile(r"\s*\.(?:trimIndent|stripIndent|dedent)\(")
_MARGIN_TRIMMED = re.compile(r"\s*\.trimMargin\(\)")
_COLOUR = re.compile(r"#[0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?")


def are_map_rows(rows: Sequence[str]) -> bool:
    """Whether strings are rows of a map, rather than messages, colours or the cells of one row."""
    rows = collapsed(rows)[0]
    lengths = sorted(map(len, rows))
    if len(rows) < _SHORTEST_SIDE:
        return False
    middle = lengths[len(rows) // 2]
    if middle < _SHORTEST_SIDE or middle < lengths[-1] / _MOST_RAGGED:
        return False
    short_and_uneven = lengths[-1] <= _LONGEST_NUMBER and lengths[0] != lengths[-1]
    numbers = short_and_uneven and all(number(row) is not None for row in rows)
    return not numbers and not all(map(_COLOUR.fullmatch, rows)) and looks_drawn(rows)


def read_rows(source: SourceCode, rows: list[Text]) -> LocatedMap:
    rows = [_without_line_end(source.text, row) for row in rows]
    width = max(cell_count(row.value) for row in rows)
    check_size(width, len(rows))
    if re.match(r"\s*-?\d+[\s,]+-?\d", rows[0].value):
        tables = list(find_tables([Line(y, row.start, row.value) for y, row in enumerate(rows, 1)]))
        if len(tables) == 1 and tables[0].height == len(rows):
            try:
                located = tables[0].read()
            except MapError as error:
                raise _moved(error, source.line_at(rows[(error.line or 1) - 1].start)) from None
            located.layouts[0].runs = [
                run for run, row in zip(located.layouts[0].runs, rows, strict=True) if row.pattern
            ]
            return located
    runs = [CellSpan(y * width, width, row.start, row.end, row.pattern) for y, row in enumerate(rows) if row.pattern]
    tilemap = character_map([row.value for row in rows], width, "")
    escapes = [(y, cell_count(row.value[:x]), spelling) for y, row in enumerate(rows) for x, spelling in row.unknown]
    if escapes:
        chips = stand_ins((spelling for _, _, spelling in escapes), tilemap.chip_counts(), characters=True)
        for y, x, spelling in escapes:
            tilemap.layers[0].cells[y, x] = chips[spelling]
        mark_unknown(tilemap, chips)
    return LocatedMap(tilemap, [CellPositions(runs)])


def read_flat_string(source: SourceCode, string: Text, site: ArraySite, asked: int | None) -> list[LocatedMap]:
    """A whole map in one line is a flat array, of characters or of numbers."""
    (value,), _sequences = collapsed([string.value])
    named, listed = _NAMES_MAP.search(site.path), site.path.endswith("]")
    if not string.pattern or string.unknown or not _may_be_flat(value) or not site.path or (listed and not named):
        return []
    table = _NUMBERS.fullmatch(value) and value == source.text[string.start : string.end]
    count = len(value.replace(",", " ").split()) if table else len(value)
    sizes = Sizes(source, site.scope, string.start)
    width = (asked or sizes.width(count, None)) if named else next(iter(sizes.paired(count)), None)
    if width and not count % width:
        return read_plain([Line(1, string.start, value)], width) if table else _cut_into_rows(string, width)
    if named and not listed and _is_worth_asking(value, count, bool(table)):
        raise width_needed(site.path, count, width, source.line_at(string.start))
    return []


def _may_be_flat(text: str) -> bool:
    kinds = len(set(text))
    return len(text) >= max(_SHORTEST_FLAT, kinds * _FEWEST_REPEATS) and kinds > 1 and "\n" not in text


def _is_worth_asking(text: str, count: int, table: bool) -> bool:
    return count >= _SHORTEST_ASKED and (table or looks_drawn([text])) and not is_wordy(text)


def _cut_into_rows(string: Text, width: int) -> list[LocatedMap]:
    (value,), sequences = collapsed([string.value])
    rows = [value[first : first + width] for first in range(0, len(value), width)]
    if not string.pattern or not are_map_rows(rows):
        return []
    run = CellSpan(0, len(value), string.start, string.end, string.pattern)
    return [LocatedMap(character_map([row.translate(sequences) for row in rows], width, ""), [CellPositions([run])])]


def read_long_string(source: SourceCode, string: Text) -> list[LocatedMap]:
    """A string of many lines is read as a text file is."""
    lines = split_lines(string.value, string.start)
    margin, kept = _margin(source, string, lines)
    try:
        maps = _read_lines([line.part(margin, len(line.text)) for line in lines])
    except MapError as error:
        raise _moved(error, source.line_at(string.start) + (error.line or 1) - 1) from None
    if sum(located.tilemap.height for located in maps) <= sum(bool(line.text.strip()) for line in lines) / 2:
        return []  # a message or a template
    if maps and string.unknown:
        raise source.error(
            _("The escape {escape} in this string is not known.", escape=string.unknown[0][1]), string.start
        )
    escaped = string.value != source.text[string.start : string.end]
    places = _places(source.text, string) if escaped else range(string.start, string.end + 1)
    for tilemap, (layout,) in maps:
        if kept and not layout.separator:
            tilemap.notices.append(
                _(
                    "Line {line}: The rows are shown without their indentation of {kept}, which is part of the "
                    "string unless the program strips it.",
                    line=source.line_at(string.start),
                    kept=kept,
                )
            )
        if string.pattern is None or (layout.separator and escaped):
            layout.runs = []
        elif not layout.separator:
            layout.runs = [
                run._replace(
                    start=places[run.start - string.start], end=places[run.end - string.start], pattern=string.pattern
                )
                for run in layout.runs
                if places
            ]
    return maps


def _read_lines(lines: list[Line]) -> list[LocatedMap]:
    """Unlike a text file, a string that holds one map has no rules or spacing: such lines are rows too."""
    filled = [line for line in lines if line.text.strip()]
    if _are_words([line.text for line in filled]):
        return [read_table([row_of(line) for line in filled], [])]
    maps = read_plain(lines)
    if len(maps) == 1 and not maps[0].layouts[0].separator:
        starts, width = {run.start for run in maps[0].layouts[0].runs}, maps[0].tilemap.width
        others = [line.text for line in filled if line.start not in starts]
        rows = lines[filled[0].number - 1 : filled[-1].number]
        if len(rows) > maps[0].tilemap.height and all(
            cell_count(text) == width and not is_wordy(text) for text in others
        ):
            return [read_characters(rows, width)]
    return maps


def _are_words(rows: list[str]) -> bool:
    """Whether it is a table of short words of several lengths, such as `W . RB`, with single spaces."""
    table = [row.rstrip().split(" ") for row in rows]
    if len(table) < _SHORTEST_SIDE or len(table[0]) < _SHORTEST_SIDE or len({len(row) for row in table}) > 1:
        return False
    words = {word for row in table for word in row}
    short = all(0 < len(word) <= _LONGEST_WORD and number(word) is None and "," not in word for word in words)
    uneven = len({len(row.rstrip()) for row in rows}) > 1
    return short and uneven and len(words) <= len(table) * len(table[0]) / _FEWEST_REPEATS


def _margin(source: SourceCode, string: Text, lines: Sequence[Line]) -> tuple[int, int]:
    """How many characters lead up to every row, and how many of those the program may keep."""
    text, rows = source.text, [line.text for line in lines if line.text.strip()]
    margin = min((len(row) - len(row.lstrip()) for row in rows), default=0)
    after = string.end + len('"""')
    if _MARGIN_TRIMMED.match(text, after) and all(row[margin] == "|" for row in rows):
        return margin + 1, 0
    if _DEDENTED.match(text, after) or "dedent" in text[max(0, string.start - 40) : string.start]:
        return margin, 0
    if source.language.dedents or source.language.trims_lines:
        closing = string.value.rpartition("\n")[2]
        return (margin if closing.strip() else min(margin, len(closing))), 0
    return margin, margin


def _moved(error: MapError, line: int) -> MapError:
    """An error in a string, at its line of the file. No advice for a text file, such as giving a width, would help."""
    return (PastLimit if isinstance(error, PastLimit) else MapError)(error.cause, line)


def _places(text: str, string: Text) -> list[int]:
    """Where each character of a string with escapes is written, and its end. Nothing, if they do not pair up."""
    written = string.pattern.finditer(text, string.start, string.end) if string.pattern else ()
    starts = [match.start() for match in written]
    return [*starts, string.end] if len(starts) == len(string.value) else []


def _without_line_end(text: str, row: Text) -> Text:
    if row.value.endswith("\n") and text.endswith("\\n", row.start, row.end):
        return row._replace(value=row.value[:-1], end=row.end - 2)
    return row
