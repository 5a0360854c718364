"""Which values have the shape of a map: a long string, a list of strings, a flat list or a list of rows."""

import re

from ...i18n import _
from ..text.positions import LocatedMap
from ..text.sequences import cell_count
from .cells import ArraySite
from .grids import GridReader
from .parsing.evaluator import SourceCode
from .parsing.strings import Text
from .parsing.values import Array, Item, Value
from .string_maps import are_map_rows, read_flat_string, read_long_string, read_rows

_NAMES_STRING_MAP = re.compile(r"(?i)(?:map|^rows)$")  # its strings are rows, whatever they look like
_NAMES_THIN_MAP = re.compile(r"(?i)map|layers")  # it may be one cell wide or high
_WRITTEN_STRING = re.compile(r"""f?(["'])(.*?)\1""")
_TERMINATORS = ("NULL", "nullptr", "0")  # after the last of a list of strings
_LONGEST_CELL = 3  # characters: a list of longer strings is a map, and not a row
_FIRST_ROWS, _FIRST_ITEMS = 3, 50  # that are looked at


def maps_in(source: SourceCode, value: Value, site: ArraySite, width: int | None) -> list[LocatedMap]:
    if isinstance(value, Text):
        if value.value.count("\n") > 1:
            return read_long_string(source, value)
        return read_flat_string(source, value, site, width)
    if not isinstance(value, Array) or not value.items:
        return []
    strings = [string for item in value.items if (string := _string(item))]
    if strings and len(value.items) == 1 and (maps := read_flat_string(source, strings[0], site, width)):
        return maps
    if _are_rows(source, value, strings, site):
        return [_map_of_strings(source, value, strings)]
    if any(isinstance(item.value, Array) for item in value.items):
        grids = [_map_of_lists(source, value, site)]
    else:
        grids = [] if len(strings) > len(value.items) / 2 else GridReader(source, site, value).flat(width)
    thinnest = 1 if source.language.bare or _NAMES_THIN_MAP.search(site.path) else 2
    return [grid for grid in grids if grid and min(grid.tilemap.width, grid.tilemap.height) >= thinnest]


def _are_rows(source: SourceCode, array: Array, strings: list[Text], site: ArraySite) -> bool:
    """Whether an array's strings are rows: they look like a drawing, or have one length and are called a map."""
    rows = [string.value for string in strings]
    is_block = len(rows) == len(_unterminated(source, array)) and len(set(map(cell_count, rows))) == 1 and all(rows)
    if is_block and _NAMES_STRING_MAP.search(site.path):
        return True
    return len(rows) > len(array.items) / 2 and are_map_rows(rows + _spoilt_rows(source, array))


def _map_of_strings(source: SourceCode, array: Array, strings: list[Text]) -> LocatedMap:
    for item in _unterminated(source, array):
        if not _string(item):
            cause = _("This row is not one string: a comma is missing, or it is code, which is never run.")
            raise source.error(cause, item.start)
    return read_rows(source, strings)


def _map_of_lists(source: SourceCode, array: Array, site: ArraySite) -> LocatedMap | None:
    rows = [_unbraced(source, item.value, site) for item in array.items if isinstance(item.value, Array)]
    others = [item for item in array.items if not isinstance(item.value, Array)]
    if others:
        if len(rows) > len(others) and all(row.items and row.items[0].several for row in rows[:_FIRST_ROWS]):
            raise source.error(_("This row is not a list of cells, and code is never run."), others[0].start)
        return None
    one_cell = len(rows) == 1 and len(rows[0].items) == 1 and not rows[0].items[0].several
    list_of_maps = any(map(_holds_rows, rows[:_FIRST_ROWS])) and not _holds_names(rows)
    return None if one_cell or list_of_maps else GridReader(source, site, array).nested(rows)


def _unterminated(source: SourceCode, array: Array) -> list[Item]:
    last = array.items[-1]
    return array.items[:-1] if source.text[last.start : last.end] in _TERMINATORS else array.items


def _string(item: Item) -> Text | None:
    """The string that an item is, also in brackets of its own."""
    value = item.value
    if isinstance(value, Array) and len(value.items) == 1:
        value = value.items[0].value
    if not isinstance(value, Text) or "\n" in value.value.rstrip("\n"):
        return None
    return value._replace(pattern=None) if item.computed else value


def _spoilt_rows(source: SourceCode, array: Array) -> list[str]:
    """The strings that have code in them, or have run together for want of a comma."""
    others = [item for item in array.items if _WRITTEN_STRING.match(source.text, item.start) and not _string(item)]
    return [row for item in others for _, row in _WRITTEN_STRING.findall(source.text, item.start, item.end)]


def _unbraced(source: SourceCode, row: Array, site: ArraySite) -> Array:
    """A row of a std::array may have a second pair of braces."""
    inner = row.items[0].value if len(row.items) == 1 and source.language.fills_rows and not site.sizes else None
    return inner if isinstance(inner, Array) and source.text.startswith("{", inner.start) else row


def _holds_rows(row: Array) -> bool:
    values = [item.value for item in row.items[:_FIRST_ITEMS]]
    strings = [value.value for value in values if isinstance(value, Text)]
    of_strings = len(strings) == len(values) and are_map_rows(strings) and max(map(cell_count, strings)) > _LONGEST_CELL
    return of_strings or any(isinstance(value, Array) for value in values)


def _holds_names(rows: list[Array]) -> bool:
    """Whether the rows' strings are the names of chips, like "grass", rather than rows of letters."""
    firsts = [row.items[:_FIRST_ITEMS] for row in rows[:_FIRST_ITEMS]]
    names = [[item.value.value for item in items if isinstance(item.value, Text)] for items in firsts]
    if len({len(row.items) for row in rows}) > 1 or not all(row and all(map(str.isidentifier, row)) for row in names):
        return False
    return any(len(set(map(len, row))) > 1 or len(set(row)) == 1 for row in names)
