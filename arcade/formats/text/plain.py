"""Picks the maps out of plain text, less the titles, comments and side tables around them."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...errors import MapError, WidthNeeded
from ...i18n import _
from ...tilemap.limits import check_size, check_total
from ...tilemap.model import TileMap
from .character_map import LONGEST_LONE_ROW, find_character_maps
from .code import has_cells, is_code, is_markup, is_string, leaves_bracket_open
from .lines import Line, LineBlock, headers_of, note_size_fields, title_of
from .positions import Found
from .run_length import find_run_length_levels
from .sequences import cell_count
from .settings import SHORTEST_BLOCK, is_named_setting, settings_notices
from .table import find_tables

_WIDEST_LIST = 4  # columns in a list of things beside a map, such as x, y, width and height


def read_plain(lines: Sequence[Line], width: int | None = None) -> list[Found]:
    """`width` is for a table that is one long row."""
    blocks, skipped = _without_objections(_find_blocks(lines))
    if not blocks:
        return []
    check_total(len(blocks), sum(block.width * block.height for block in blocks))

    settings = {line for block in blocks for line in block.settings}
    leads, titles, done = [], [], 0
    for block, next_line in zip(blocks, [*(block.first for block in blocks[1:]), len(lines) + 1], strict=True):
        after = lines[block.last : next_line - 1]
        below = list(takewhile(lambda line: line.text.strip(), after))
        if len(below) == len(after) and block is not blocks[-1]:
            below = []  # they touch the next map too, and lead up to that
        leads.append(lines[done : block.first - 1])
        titles.append(title_of([line for line in leads[-1] if line not in settings], below))
        done = block.last + len(below)

    main, main_title = max(zip(blocks, titles, strict=True), key=lambda pair: pair[0].width * pair[0].height)
    maps, notices = list[Found](), skipped
    for block, lead, title in zip(blocks, leads, titles, strict=True):
        if _is_side_table(block, main, _same_series(title, main_title)):
            if not block.characters:
                notices.append(
                    _(
                        "A small table of {width}x{height} at line {first} was skipped.",
                        width=block.width,
                        height=block.height,
                        first=block.first,
                    )
                )
                notices += settings_notices([line.number for line in block.settings])
            continue
        found = block.read()
        if block.height == 1 and (width or block.width > LONGEST_LONE_ROW):
            _fold(found.tilemap, width, block.first)
        found.tilemap.name = title
        found.tilemap.headers = headers_of([line.text for line in (lead if maps else lines[: block.first - 1])])
        note_size_fields(found, lead[-8:])
        if not block.characters:
            _note_settings(found, block, [*lead, *(lines[block.last :] if block is blocks[-1] else [])])
        found.tilemap.notices += block.notices
        maps.append(found)
    if len(maps) == 1:
        maps[0].tilemap.name = ""
    maps[0].tilemap.notices += notices[:10]
    return maps


def _find_blocks(lines: Sequence[Line]) -> list[LineBlock]:
    """Code is never a drawing, and its numbers may be anything. Markup and data files give their plain tables."""
    blocks = [*find_run_length_levels(lines), *find_tables(lines)]
    taken = {number for block in blocks for number in range(block.first - block.header, block.last + 1)}
    taken |= {line.number for block in blocks for line in block.settings}
    drawings = list(find_character_maps(lines, taken))
    drawn = {
        number for block in drawings if _is_rectangle(block, lines) for number in range(block.first, block.last + 1)
    }
    quoted = any(is_string(lines[block.first - 1 : block.last]) for block in drawings)
    if not quoted and not is_code(line for line in lines if line.number not in drawn):
        return sorted(blocks + drawings, key=lambda block: block.first)
    tables = [block for block in blocks if _stands_apart(block, lines)]
    if tables and (is_markup(lines) or _is_data_file(tables, lines)):
        return tables
    raise MapError(
        _("There is no map that can be read in the file: it is code or markup, with no array in a known form.")
    )


def _without_objections(blocks: list[LineBlock]) -> tuple[list[LineBlock], list[str]]:
    """The maps, and a notice for each other block. If the tallest is no map, the file is refused."""
    if blocks and (error := max(blocks, key=lambda block: (block.height, not block.objection)).objection):
        raise error
    notices = [
        _("Lines {first}-{last} were skipped. {cause}", first=block.first, last=block.last, cause=block.objection.cause)
        for block in blocks
        if block.objection
    ]
    return [block for block in blocks if not block.objection], notices


def _is_data_file(tables: list[LineBlock], lines: Sequence[Line]) -> bool:
    """Whether it is mostly tables, which no bracket encloses, so that what looks like code is only their settings."""
    mostly_rows = sum(block.height for block in tables) > sum(bool(line.text.strip()) for line in lines) / 2
    return mostly_rows and not leaves_bracket_open(lines[: tables[0].first - 1])


def _is_rectangle(block: LineBlock, lines: Sequence[Line]) -> bool:
    """Its rows are no statements, whatever they spell."""
    return len({cell_count(line.text) for line in lines[block.first - 1 : block.last]}) == 1


def _stands_apart(block: LineBlock, lines: Sequence[Line]) -> bool:
    """Whether a block is a whole table, with no code on its lines and no cells on the lines beside it."""
    if block.characters or block.settings or block.width <= _WIDEST_LIST or block.height < SHORTEST_BLOCK:
        return False
    beside = [lines[index] for index in (block.first - block.header - 2, block.last) if 0 <= index < len(lines)]
    try:
        return not any(map(has_cells, beside)) and not block.read().tilemap.unknown
    except MapError:
        return False


def _note_settings(found: Found, block: LineBlock, around: Sequence[Line]) -> None:
    skipped = {line.number for line in [*block.settings, *filter(is_named_setting, around)]}
    found.tilemap.notices += settings_notices(sorted(skipped))
    for line in block.settings:
        if {str(block.width), str(block.height)} & set(re.findall(r"[\d.]+", line.text)):
            found.layouts[0].fixed_size = _("The size cannot change, since line {line} may state it.", line=line.number)


def _fold(tilemap: TileMap, width: int | None, line: int) -> None:
    count, (layer,) = tilemap.width, tilemap.layers
    if not width:
        raise WidthNeeded(_("The {count} cells of this row could be rows of several widths.", count=count), count, line)
    if count % width:
        raise WidthNeeded(
            _("The {count} cells of this row do not make rows of {width}.", count=count, width=width), count, line
        )
    check_size(width, count // width)
    tilemap.width, tilemap.height = width, count // width
    layer.cells = layer.cells.reshape(-1, width)
    layer.flips = None if layer.flips is None else layer.flips.reshape(-1, width)


def _is_side_table(block: LineBlock, main: LineBlock, same_series: bool) -> bool:
    if same_series or (block.characters and main.characters):
        return False
    if block.ragged and block.width < main.width:  # a section of settings
        return True
    # Characters may only be a banner, so their size says nothing about a table.
    return _is_list(block, main) or (block.width <= _WIDEST_LIST if main.characters else _is_much_smaller(block, main))


def _is_list(block: LineBlock, main: LineBlock) -> bool:
    return block.height < min(3, main.height) or block.width < min(_WIDEST_LIST, main.width)


def _is_much_smaller(block: LineBlock, main: LineBlock) -> bool:
    return block.width <= main.width / 2 or block.width * block.height <= main.width * main.height / 3


def _same_series(title: str, other: str) -> bool:
    """Whether two titles differ only from a number on, as `Level 1` and `Level 2: caves` do."""
    stems = [re.match(r"(\D*)\d", text) for text in (title, other)]
    return bool(stems[0] and stems[1] and stems[0][1] == stems[1][1])
