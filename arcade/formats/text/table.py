"""Finds which lines of a text are tables of separated cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, takewhile

from ...i18n import _
from .cell_values import number_in_text
from .lines import COMMENT, RULE, Line, LineBlock, is_bare_size, is_wordy, states_size
from .read_cells import read_table
from .settings import SHORTEST_BLOCK, divided, is_ragged, lists_things, split_settings, usual_width
from .table_rows import TableRow, field_pattern, row_of, shape_of, unquoted

_CSV_SEPARATORS = ",;\t"  # seldom drawn with, unlike spaces, bars and slashes
_SIZE_LINES = 4  # at most: a size, and such things as where the player starts
_WIDEST_MARGIN = 16  # columns
_ARRAY_END = re.compile(r"\][\s,]*\]")
_REMARK = re.compile(r"\s*(?://|[#%;]+\s*\d|#\s+\w\w)")
_DIGIT_ROW = re.compile(r"\d[A-WYZ]\d|\d{6}")  # a long run of digits, or a letter among them; 9X9 is a size
_HEADING = re.compile(r"(?i)\W*(?:level|stage|map|layer|name|title)\b")


def find_tables(lines: Sequence[Line]) -> Iterator[LineBlock]:
    rows = [row_of(line) for line in lines]
    tables: list[list[TableRow]] = []
    for chunk in _chunks(rows, lines):
        if tables and _continues(tables[-1], chunk, rows, lines):
            tables[-1] += chunk
        else:
            tables.append(chunk)
    for table in tables:
        if not _is_prose(table[:20]) and not lists_things(table):
            yield from _blocks(table, rows, lines)


def _blocks(whole: list[TableRow], rows: list[TableRow], lines: Sequence[Line]) -> Iterator[LineBlock]:
    """The maps in one table. If it states its size, that settles which lines are its rows."""
    notices: list[str] = []
    settings: list[Line] = []
    table = _without_size(whole, notices)
    if len(table) == len(whole):
        above, table, below = split_settings(whole)
        sized = _without_size(above + table, notices) if above else table
        settings = [row.line for row in [*sized[: -len(table)], *below]]
        table = sized[-len(table) :]
        parts, divisions = divided([row.line for row in table], lines)
    else:
        parts, divisions = [slice(None)], []
    top = whole[0].line.number
    ragged = is_ragged(whole)
    for part in parts:
        written = _without_labels(table[part], rows, notices)
        block = written
        if block[-1].separator != " ":
            block = _with_empty_rows(written, rows)
            notices += _margin_notices(written, block, rows)
        first, last = block[0].line.number, block[-1].line.number
        yield LineBlock(
            first,
            last,
            shape_of(block)[1],
            len(block),
            characters=False,
            read=partial(read_table, block, notices),
            header=max(first - top, 0),
            settings=settings,
            ragged=ragged,
            notices=divisions,
        )
        notices, settings, divisions = [], [], []  # they belong to the first part alone
        top = last + 1


def _is_prose(table: list[TableRow]) -> bool:
    return sum(any(" " in field for field in row.sample) for row in table) > len(table) / 2


def _chunks(rows: list[TableRow], lines: Sequence[Line]) -> Iterator[list[TableRow]]:
    """Rows of cells that touch one another."""
    celled = _which_have_cells(rows, lines)
    for _length, even in groupby(range(len(rows)), lambda y: len(lines[y].text)):
        ys = list(even)
        if _is_drawn([rows[y] for y in ys if rows[y].sample]):
            celled -= set(ys)
    for are_cells, touching in groupby(range(len(rows)), lambda y: y in celled):
        ys = list(touching)
        chunk = [rows[y] for y in ys]
        around = [lines[y].text for y in (ys[0] - 1, ys[-1] + 1) if 0 <= y < len(lines)]
        if are_cells and _is_table(chunk, around):
            yield chunk


def _which_have_cells(rows: list[TableRow], lines: Sequence[Line]) -> set[int]:
    """The indices of the rows of cells, and of the bad rows that touch them."""
    remarks = {y for y, line in enumerate(lines) if _REMARK.match(line.text) and not _starts_with_empty_cell(rows, y)}
    celled = {y for y, row in enumerate(rows) if (row.numeric and y not in remarks) or row.lettered}
    others = [y for y in range(len(rows)) if y not in celled and y not in remarks]
    for order, step in ((others, -1), (others[::-1], 1)):  # spread down from each row of cells, and then up
        for y in order:
            if y + step in celled and _is_bad_row(rows[y], rows[y + step], between_rows=y - step in celled):
                celled.add(y)
    return celled


def _starts_with_empty_cell(rows: list[TableRow], y: int) -> bool:
    """Whether a leading semicolon separates cells, as in the line beside it, and so begins no remark."""
    beside = rows[max(y - 1, 0) : y] + rows[y + 1 : y + 2]
    alike = any((row.separator, row.fields) == (";", rows[y].fields) for row in beside)
    return alike and rows[y].line.text.startswith(";") and rows[y].separator == ";"


def _is_drawn(rows: list[TableRow]) -> bool:
    """Lines of one length that do not divide alike are drawn, though some may look like rows of cells."""
    if len(rows) < 4:
        return False
    shapes = Counter((row.separator, row.fields) for row in rows if row.fields > 1)
    shapes |= Counter((row.separator, row.filled) for row in rows if row.fields > 1)
    return max(shapes.values(), default=0) < len(rows) * 2 / 3


def _is_bad_row(row: TableRow, model: TableRow, between_rows: bool) -> bool:
    """A line with the shape of the row beside it is a row too, if a bad one."""
    if _starts_as_row(row, model) and (between_rows or not is_wordy(row.line.text)):
        return True
    if (row.separator, row.fields) != (model.separator, model.fields) or len(row.sample) < 2:
        return False
    if row.separator == " ":
        if _has_short_names(row):
            return True
        return row.fields > 2 and row.numbers > 0 and not is_wordy(row.line.text) and not COMMENT.match(row.line.text)
    return row.numbers > 0 or (between_rows and any(map(str.isalnum, row.sample)))


def _starts_as_row(row: TableRow, model: TableRow) -> bool:
    """A number and the table's separator, as in a row that has lost some of its commas."""
    separated = row.separator == model.separator and row.separator in _CSV_SEPARATORS
    return separated and len(row.sample) > 1 and number_in_text(row.sample[0]) is not None


def _has_short_names(row: TableRow) -> bool:
    """Single characters with a few codes among them, as in `W . . RB . W`."""
    names = [word for word in row.sample if len(word) > 1]
    few = 0 < len(names) < len(row.sample) / 2 and "  " not in row.line.text.strip()
    return few and row.fields > 3 and all(re.fullmatch(r"[A-Z][A-Z\d]{1,2}", name) for name in names)


def _is_table(chunk: list[TableRow], around: list[str]) -> bool:
    """Digits, commas and spaces are also things to draw with, so a table must not be part of a drawing."""
    separated = [row for row in chunk if row.fields > 1]
    if not separated:
        return False
    numeric = sum(row.numeric for row in chunk) >= len(chunk) / 2
    csv = separated[-1].separator in _CSV_SEPARATORS
    if numeric and csv:
        return True
    widest = max(len(row.line.text) for row in separated)
    if _has_undivided_row(chunk, widest):
        return False
    drawn = [text for text in around if re.search(r"[^\s,;\[\]{}()]", text) and not is_wordy(text)]
    if numeric:
        return not any(_is_row_of_characters(text, widest) or _is_wall_with_gaps(chunk, text) for text in drawn)
    return not drawn and _divides_evenly(separated, csv)


def _has_undivided_row(chunk: list[TableRow], widest: int) -> bool:
    return any(row.fields == 1 and len(row.line.text) > max(2, widest / 2) for row in chunk)


def _is_row_of_characters(text: str, widest: int) -> bool:
    """Whether a line is too long and varied to be a rule or a number beside a table."""
    varied = len(set(text)) > 3 or bool(_DIGIT_ROW.search(text))
    return varied and len(text) >= widest / 2 and not COMMENT.match(text)


def _is_wall_with_gaps(chunk: list[TableRow], beside: str) -> bool:
    """A lone line such as `111 1111`, about as long as the drawn line beside it, and of a digit that it has."""
    text = chunk[0].line.text
    digits = set(text) - {" "}
    is_lone_wall = len(chunk) == 1 and len(digits) == 1
    return is_lone_wall and digits <= set(beside) and _is_miscounted(len(text), len(beside))


def _divides_evenly(rows: list[TableRow], csv: bool) -> bool:
    if len(rows) == 1:
        return rows[0].separator == ","
    return csv or len({row.fields for row in rows[1:]}) == 1


def _continues(table: list[TableRow], chunk: list[TableRow], rows: list[TableRow], lines: Sequence[Line]) -> bool:
    """Whether `chunk` is more of `table`. Blank lines and remarks do not end one; a title or a rule does."""
    between = range(table[-1].line.number, chunk[0].line.number - 1)
    said = [lines[index].text for index in between if re.search(r"\w", lines[index].text)]
    lone = min(len(table), len(chunk)) == 1
    if any(map(_is_title, said)) or (not lone and any(RULE.fullmatch(lines[index].text) for index in between)):
        return False
    if said and _is_another_section(table, chunk):
        return False
    if all(rows[index].sample for index in between):
        return True
    if any(map(is_wordy, said)) or _ARRAY_END.search(lines[between.start - 1].text[-20:]):
        return False
    width, usual = shape_of(chunk)[0], shape_of(table[-9:])[0]
    return width == usual or (lone and _is_miscounted(width, usual))


def _is_another_section(table: list[TableRow], chunk: list[TableRow]) -> bool:
    """Whether the rows on the two sides of a comment are of two kinds, so that it is a heading such as `#cells`."""
    if usual_width(table[-9:]) == usual_width(chunk):
        return False
    return table[-1].separator != chunk[0].separator or min(len(table), len(chunk)) >= SHORTEST_BLOCK


def _is_title(text: str) -> bool:
    return not COMMENT.match(text) or bool(_HEADING.match(text))


def _is_miscounted(width: int, usual: int) -> bool:
    return abs(width - usual) < usual / 4


def _without_size(table: list[TableRow], notices: list[str]) -> list[TableRow]:
    width = shape_of(table[1:] or table)[1]
    top = list(takewhile(lambda row: is_bare_size(row.line.text) and row.filled < width, table[:_SIZE_LINES]))
    sized = top and states_size([row.line for row in top], width, len(table) - len(top))
    if not sized or not unquoted(top[0].split()[0]):
        return table
    if sum(len(row.sample) for row in top) > 2:
        notices.append(
            _("A header at line {line}, which states the size and more, was skipped.", line=top[0].line.number)
        )
    return table[len(top) :]


def _without_labels(table: list[TableRow], rows: list[TableRow], notices: list[str]) -> list[TableRow]:
    """Less the row of column names, and the column of row numbers, that spreadsheets and data frames add."""
    above = rows[max(table[0].line.number - 2, 0)]
    named = above.fields == table[0].fields and len(above.sample) > 1 and above.separator != " " and not above.numbers
    top, *rest = [above, *table] if named and above is not table[0] else table
    if len(rest) < 2 or len(set(top.sample)) < len(top.sample) or not rest[0].numeric:
        return table
    counting = _counts_up(top.sample)
    cornered = not unquoted(top.split()[0]) if top.separator != " " else top.fields == rest[0].fields - 1
    if _counts_up([row.sample[0] for row in rest]) and ((counting and cornered) or not top.numbers):
        notices.append(_("The labels of the rows and columns, from line {line}, were skipped.", line=top.line.number))
        return [_without_first_field(row) for row in rest]
    if counting and len(top.sample) > 3:
        notices.append(
            _("Line {line} is read as cells. If it only numbers the columns, delete it.", line=top.line.number)
        )
    return table if top.numbers else rest


def _counts_up(fields: list[str]) -> bool:
    return any(all(field == str(count) for count, field in enumerate(fields, first)) for first in (0, 1))


def _without_first_field(row: TableRow) -> TableRow:
    field = field_pattern(row.separator).search(row.line.text)
    line = row.line.part(field.end() + 1 if field else 0, len(row.line.text))
    return row._replace(line=line, fields=row.fields - 1, filled=row.filled - 1)


def _with_empty_rows(table: list[TableRow], rows: list[TableRow]) -> list[TableRow]:
    """Rows and columns of bare separators are cells in a map that has other empty cells, and margins in any other."""
    separator = table[-1].separator
    fields, width = shape_of(table)
    margin = min(map(_left_margin, table[:50]))
    if all(unquoted(field) for row in table[:50] for field in row.split()[margin:width]):
        table = _without_margin(table, margin)
        if all(row.fields - row.filled <= fields - width for row in table):
            return table
    first, last = table[0].line.number - 1, table[-1].line.number
    top = first if any(row.sample for row in rows[:first]) else 0
    empty = [row for row in rows[top:last] if not row.sample and row.line.text.count(separator) == fields - 1]
    empty = [row._replace(separator=separator, fields=fields) for row in empty]
    return sorted(table + empty, key=lambda row: row.line.number)


def _left_margin(row: TableRow) -> int:
    return len(list(takewhile(lambda field: not unquoted(field), row.split())))


def _without_margin(table: list[TableRow], margin: int) -> list[TableRow]:
    """Without so many columns on the left, if they are empty in every row."""
    if margin and all(_left_margin(row) >= margin for row in table):
        for _column in range(min(margin, _WIDEST_MARGIN)):
            table = [_without_first_field(row) for row in table]
    return table


def _margin_notices(written: list[TableRow], table: list[TableRow], rows: list[TableRow]) -> Iterator[str]:
    """Say which rows and columns of empty cells are left out, where they may have been meant as part of the map.

    A narrow margin after a table with no empty cell is only closing commas, or what a spreadsheet left over.
    """
    separator = table[-1].separator
    fields, width = shape_of(table)

    def is_empty(index: int) -> bool:
        return not rows[index].sample and separator in rows[index].line.text

    first, last = table[0].line.number - 1, table[-1].line.number
    above = takewhile(is_empty, range(first - 1, -1, -1))
    below = takewhile(is_empty, range(last, len(rows)))
    kept = {row.line.number - 1 for row in table}
    is_filled = all(unquoted(field) for row in table[:50] for field in row.split()[:width])
    skipped = {*above, *filter(is_empty, range(first, last)), *below} - kept
    rows_left_over = is_filled and len(skipped) < len(table) and all(index >= last for index in skipped)
    if skipped and not rows_left_over:
        yield _(
            "Rows of empty cells from line {line} were skipped ({count} in all). Write -1 in them to keep them.",
            line=min(skipped) + 1,
            count=len(skipped),
        )
    left = shape_of(written)[0] - fields
    right = min(row.fields for row in table) - width
    if left:
        yield _(
            "Columns of empty cells on the left were skipped ({left} in all). Write -1 in them to keep them.", left=left
        )
    columns_left_over = is_filled and right < width and not left
    if right > 0 and not columns_left_over:
        yield _(
            "Columns of empty cells on the right were skipped ({right} in all). Write -1 in them to keep them.",
            right=right,
        )
