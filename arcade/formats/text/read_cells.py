"""Reads the cells of lines that are known to be a map. Which lines those are is decided elsewhere."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import numpy as np

from ...errors import MapError
from ...i18n import _, sentences
from ...tilemap.limits import check_size
from .cell_values import BadCell, Meaning, Vocabulary, character_map, number_in_text, uneven_row
from .lines import Line
from .positions import CHARACTER, CellPositions, CellSpan, LocatedMap
from .table_rows import DASH, HEX_BYTE, TableRow, field_pattern, shape_of, unquoted


def read_table(table: list[TableRow], notices: list[str]) -> LocatedMap:
    fields, width = shape_of(table)
    if len(table) > 1:  # a lone row is checked once it is folded
        check_size(width, len(table))
    vocabulary = Vocabulary()
    codes = np.empty((len(table), width), np.int32)
    spans = []
    for y, row in enumerate(table):
        if row.fields != fields and row.filled != width:
            count = row.filled if row.fields - row.filled <= 1 else row.fields
            raise MapError(uneven_row(count, width), row.line.number)
        codes[y] = vocabulary.codes(row.split()[:width])
        spans.append(CellSpan(y * width, width, row.line.start, row.line.end, field_pattern(row.separator)))
    used = {unquoted(word) for word in vocabulary} - {""}
    hexadecimal = _are_hex_bytes(used - {DASH})
    meaning = partial(_meaning, dash_is_empty=_is_dash_empty(used), hexadecimal=hexadecimal)
    try:
        tilemap, words = vocabulary.spell_out(codes, meaning, "table")
    except BadCell as bad:
        y, x = divmod(bad.index, width)
        raise MapError(sentences(bad.cause, _("See column {column}.", column=x + 1)), table[y].line.number) from None
    tilemap.notices += notices
    if hexadecimal:
        digits = "02x" if any(word.islower() for word in used) else "02X"
        words = {chip: format(chip, digits) for chip in range(256)} | words
        tilemap.notices.append(_("The cells are read as hexadecimal, in which 10 is sixteen."))
    return LocatedMap(tilemap, [CellPositions(spans, table[-1].separator, words)])


def read_characters(rows: Sequence[Line], width: int) -> LocatedMap:
    spans = [CellSpan(y * width, width, row.start, row.end, CHARACTER) for y, row in enumerate(rows)]
    return LocatedMap(character_map([row.text for row in rows], width, "characters"), [CellPositions(spans)])


def read_ragged(rows: list[Line], width: int) -> LocatedMap:
    """Rows of characters may be ragged, but letters and digits that are nearly square are a table with a mistake."""
    if all(row.text.rstrip().isalnum() for row in rows):
        usual, count = Counter(len(row.text.rstrip()) for row in rows).most_common(1)[0]
        for row in rows:
            if len(row.text.rstrip()) != usual and count > len(rows) / 2:
                raise MapError(uneven_row(len(row.text.rstrip()), usual), row.number)
    return read_characters(rows, width)


def _are_hex_bytes(words: set[str]) -> bool:
    """Two digits each, with a letter somewhere. Names such as A1 and B2 have no leading zero."""
    if not all(map(HEX_BYTE.fullmatch, words)):
        return False
    return any(word.startswith("0") for word in words) and not all(map(str.isdecimal, words))


def _is_dash_empty(words: set[str]) -> bool:
    """Among single characters that are not all digits, a dash is one more character."""
    return DASH in words and (all(map(str.isdecimal, words - {DASH})) or max(map(len, words)) > 1)


def _meaning(field: str, dash_is_empty: bool, hexadecimal: bool) -> Meaning:
    text = unquoted(field)
    if not text or (text == DASH and dash_is_empty):
        return ""
    value = int(text, 16) if hexadecimal else number_in_text(text)
    return text if value is None else value
