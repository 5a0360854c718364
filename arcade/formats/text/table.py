"""Tables of separated cells among other lines of text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, takewhile

import numpy as np

from ...errors import MapError
from ...tilemap.limits import check_size
from .cell_values import BadCell, Meaning, Vocabulary, number_in_text
from .lines import COMMENT, RULE, Block, Line, is_bare_size, is_wordy, states_size
from .positions import CellPositions, CellSpan, Found
from .table_rows import Row, field_pattern, row_of, unquoted

_REMARK = re.compile(r"\s*(?://|[#%;]+\s*\d|#\s+\w\w)")
_HEADING = re.compile(r"(?i)\W*(?:level|stage|map|layer|name|title)\b")


def find_tables(lines: Sequence[Line]) -> Iterator[Block]:
    rows = [row_of(line) for line in lines]
    tables: list[list[Row]] = []
    for chunk in _chunks(rows, lines):
        if tables and _continues(tables[-1], chunk, rows, lines):
            tables[-1] += chunk
        else:
            tables.append(chunk)
    for table in tables:
        if sum(any(" " in word for word in row.sample) for row in table[:20]) > len(table[:20]) / 2:
            continue  # sentences with numbers in them
        notices: list[str] = []
        top = table[0].line.number
        written = _without_labels(_without_size(table, notices), rows, notices)
        table = _with_empty_rows(written, rows)
        notices += _margin_notices(written, table, rows)
        first, last, read = table[0].line.number, table[-1].line.number, partial(_read, table, notices)
        yield Block(first, last, _shape(table)[1], len(table), False, read, max(first - top, 0))


def _chunks(rows: list[Row], lines: Sequence[Line]) -> Iterator[list[Row]]:
    """Rows of cells that touch one another."""
    remarks = [bool(_REMARK.match(line.text)) for line in lines]
    celled = [(row.numeric and not remark) or row.lettered for row, remark in zip(rows, remarks, strict=True)]
    celled.append(False)  # for the lines before the first and after the last
    # A line with the shape of the row beside it is a row too, if a bad one.
    for order, step in ((range(len(rows)), -1), (range(len(rows) - 1, -1, -1), 1)):
        for index in order:
            if celled[index + step] and not celled[index] and not remarks[index]:
                celled[index] = _is_bad_row(rows[index], rows[index + step], between_rows=celled[index - step])
    for _, even in groupby(range(len(rows)), lambda index: len(lines[index].text)):
        indices = list(even)
        if _is_picture([rows[index] for index in indices if rows[index].sample]):
            celled[indices[0] : indices[-1] + 1] = [False] * len(indices)
    start = 0
    for end in range(len(rows) + 1):
        if not celled[end]:
            around = [lines[index].text for index in (start - 1, end) if 0 <= index < len(lines)]
            if start < end and _is_table(rows[start:end], around):
                yield rows[start:end]
            start = end + 1


def _is_picture(rows: list[Row]) -> bool:
    """Lines of one length that do not divide alike are drawn, though some may look like rows of cells."""
    if len(rows) < 4:
        return False
    shapes = Counter((row.separator, row.fields) for row in rows if row.fields > 1)
    shapes |= Counter((row.separator, row.filled) for row in rows if row.fields > 1)
    return max(shapes.values(), default=0) < len(rows) * 2 / 3


def _is_bad_row(row: Row, model: Row, between_rows: bool) -> bool:
    if (row.separator, row.fields) != (model.separator, model.fields) or len(row.sample) < 2:
        return False
    if row.separator == " ":
        return row.fields > 2 and row.numbers > 0 and not is_wordy(row.line.text) and not COMMENT.match(row.line.text)
    return row.numbers > 0 or (between_rows and any(map(str.isalnum, row.sample)))


def _is_table(chunk: list[Row], around: list[str]) -> bool:
    """Digits, commas and spaces are also things to draw with, so a table must not be part of a drawing."""
    separated = [row for row in chunk if row.fields > 1]
    if not separated:
        return False
    numeric = sum(row.numeric for row in chunk) >= len(chunk) / 2
    if numeric and separated[-1].separator in ",;\t":
        return True
    widest = max(len(row.line.text) for row in separated)
    solid = [row for row in chunk if row.fields == 1 and len(row.line.text) > max(2, widest / 2)]
    drawn = [text for text in around if re.search(r"[^\s,;\[\]{}()]", text) and not is_wordy(text)]
    if numeric:
        return not solid and all(COMMENT.match(text) or len(set(text)) < 4 or len(text) < widest / 2 for text in drawn)
    regular = len({row.fields for row in separated[1:]}) == 1 or separated[-1].separator in ",;\t"
    return regular and not solid and not drawn and (len(separated) > 1 or separated[0].separator == ",")


def _continues(table: list[Row], chunk: list[Row], rows: list[Row], lines: Sequence[Line]) -> bool:
    """Whether `chunk` is more of `table`. Blank lines and remarks do not end one; a title or a rule does."""
    between = range(table[-1].line.number, chunk[0].line.number - 1)
    said = [lines[index].text for index in between if re.search(r"\w", lines[index].text)]
    if not all(COMMENT.match(text) and not _HEADING.match(text) for text in said):
        return False
    if min(len(table), len(chunk)) > 1 and any(RULE.fullmatch(lines[index].text) for index in between):
        return False
    if all(lines[index].text.strip() and rows[index].sample for index in between):
        return True
    if any(map(is_wordy, said)) or re.search(r"\][\s,]*\]", lines[between.start - 1].text[-20:]):
        return False
    if len(chunk) > 2 and len(table) - len(chunk) <= 4 and len(_without_size(table, [])) == len(chunk) < len(table):
        return False  # the table has the rows that its header states, so this is another of that size
    width, usual = _shape(chunk)[0], _shape(table[-9:])[0]
    return width == usual or (min(len(chunk), len(table)) == 1 and usual > 4 and abs(width - usual) < usual / 4)


def _shape(table: Sequence[Row]) -> tuple[int, int]:
    """How many fields most rows have, and how many of those any row fills."""
    counts = Counter(row.fields for row in table)
    fields = max(counts, key=lambda fields: (counts[fields], fields))
    return fields, max(row.filled for row in table if row.fields == fields)


def _without_size(table: list[Row], notices: list[str]) -> list[Row]:
    width = _shape(table[1:] or table)[1]
    top = list(takewhile(lambda row: is_bare_size(row.line.text) and row.filled < width, table[:4]))
    if (
        not top
        or not unquoted(top[0].split()[0])
        or not states_size([row.line for row in top], width, len(table) - len(top))
    ):
        return table
    if sum(len(row.sample) for row in top) > 2:
        notices.append(f"line {top[0].line.number}: skipped a header that states the size, and more")
    return table[len(top) :]


def _without_labels(table: list[Row], rows: list[Row], notices: list[str]) -> list[Row]:
    """Less the row of column names, and the column of row numbers, that spreadsheets and data frames add."""
    above = rows[max(table[0].line.number - 2, 0)]
    named = above.fields == table[0].fields and len(above.sample) > 1 and above.separator != " " and not above.numbers
    top, *rest = [above, *table] if named and above is not table[0] else table
    if len(rest) < 2 or len(set(top.sample)) < len(top.sample) or not rest[0].numeric:
        return table
    counting = _counts(top.sample)
    cornered = not unquoted(top.split()[0]) if top.separator != " " else top.fields == rest[0].fields - 1
    if _counts([row.sample[0] for row in rest]) and ((counting and cornered) or not top.numbers):
        notices.append(f"line {top.line.number}: skipped the labels of the rows and columns")
        return [_without_first_field(row) for row in rest]
    if counting and len(top.sample) > 3:
        notices.append(f"line {top.line.number} is read as cells; if it only numbers the columns, delete it")
    return table if top.numbers else rest


def _counts(words: list[str]) -> bool:
    return any(all(word == str(count) for count, word in enumerate(words, first)) for first in (0, 1))


def _without_first_field(row: Row) -> Row:
    field = field_pattern(row.separator).search(row.line.text)
    line = row.line.part(field.end() + 1 if field else 0, len(row.line.text))
    return row._replace(line=line, fields=row.fields - 1, filled=row.filled - 1)


def _with_empty_rows(table: list[Row], rows: list[Row]) -> list[Row]:
    """Rows and columns of bare separators are cells in a map that has other empty cells, and margins in any other."""
    separator, (fields, width) = table[-1].separator, _shape(table)
    if separator == " ":
        return table
    margin = min(next(x for x, field in enumerate([*row.split(), "x"]) if unquoted(field)) for row in table[:50])
    if not any(not unquoted(field) for row in table[:50] for field in row.split()[margin:width]):
        if margin and all(not unquoted("".join(row.split()[:margin])) for row in table):
            for _ in range(min(margin, 16)):
                table = [_without_first_field(row) for row in table]
        if all(row.filled >= row.fields - (fields - width) for row in table):
            return table
    first, last = table[0].line.number - 1, table[-1].line.number
    top = 0 if not any(row.sample for row in rows[:first]) else first
    empty = [row for row in rows[top:last] if not row.sample and row.line.text.count(separator) == fields - 1]
    empty = [row._replace(separator=separator, fields=fields) for row in empty]
    return sorted(table + empty, key=lambda row: row.line.number)


def _margin_notices(written: list[Row], table: list[Row], rows: list[Row]) -> Iterator[str]:
    """Say which rows and columns of empty cells are left out, since they may have been meant as part of the map."""
    separator, (fields, width) = table[-1].separator, _shape(table)
    if separator == " ":
        return

    def is_empty(index: int) -> bool:
        return not rows[index].sample and separator in rows[index].line.text

    first, last = table[0].line.number - 1, table[-1].line.number
    above, below = takewhile(is_empty, range(first - 1, -1, -1)), takewhile(is_empty, range(last, len(rows)))
    kept = {row.line.number - 1 for row in table}
    if skipped := {*above, *filter(is_empty, range(first, last)), *below} - kept:
        line, count = min(skipped) + 1, len(skipped)
        yield f"line {line}: skipped rows of empty cells ({count} in all); write -1 in them to keep them"
    if left := _shape(written)[0] - fields:
        yield f"skipped columns of empty cells on the left ({left} in all); write -1 in them to keep them"
    if right := max(min(row.fields for row in table) - width, 0):
        yield f"skipped columns of empty cells on the right ({right} in all); write -1 in them to keep them"


def _read(table: list[Row], notices: list[str]) -> Found:
    fields, width = _shape(table)
    if len(table) > 1:  # a lone row is checked once it is folded
        check_size(width, len(table))
    vocabulary = Vocabulary()
    codes = np.empty((len(table), width), np.int32)
    runs = []
    for y, row in enumerate(table):
        if row.fields != fields and row.filled != width:
            count = row.filled if row.fields - row.filled <= 1 else row.fields
            raise MapError(f"this row has {count} cells, but the others have {width}", row.line.number)
        codes[y] = vocabulary.codes(row.split()[:width])
        runs.append(CellSpan(y * width, width, row.line.start, row.line.end, field_pattern(row.separator)))
    try:
        tilemap, words = vocabulary.spell_out(codes, _meaning, "table")
    except BadCell as bad:
        y, x = divmod(bad.index, width)
        raise MapError(f"column {x + 1}: {bad.cause}", table[y].line.number) from None
    tilemap.notices += notices
    return Found(tilemap, [CellPositions(runs, table[-1].separator, words)])


def _meaning(word: str) -> Meaning:
    text = unquoted(word)
    value = number_in_text(text)
    return text if value is None else value
