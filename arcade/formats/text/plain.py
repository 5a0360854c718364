"""Picks the maps out of plain text, less the titles, comments and side tables around them."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ...errors import MapError, WidthNeeded
from ...i18n import _
from ...tilemap.limits import check_size, check_total
from ...tilemap.model import TileMap
from .character_map import LONGEST_LONE_ROW, find_character_maps
from .code import has_cells, is_code, is_markup, is_string, leaves_bracket_open
from .lines import COMMENT, Line, LineBlock, headers_of, note_size_fields, title_of
from .positions import LocatedMap
from .run_length import find_run_length_levels
from .settings import SHORTEST_BLOCK, settings_notices
from .table import find_tables

_MOST_NOTICES = 10
_MOST_LINES_PER_ROW = 5  # in a file whose maps are single rows: the row, its title and a few settings
_WIDEST_LIST = 4  # columns in a list of things beside a map, such as x, y, width and height


class _Section(NamedTuple):
    block: LineBlock
    lead: Sequence[Line]  # the lines between it and the block before
    title: str


def read_plain(lines: Sequence[Line], width: int | None = None) -> list[LocatedMap]:
    """`width` is for a table that is one long row."""
    blocks, notices = _without_objections(_find_blocks(lines))
    if not blocks or _are_stray_numbers(blocks, lines):
        return []
    check_total(len(blocks), sum(block.width * block.height for block in blocks))
    sections = list(_sections(blocks, lines))
    main = max(sections, key=lambda section: section.block.width * section.block.height)
    maps: list[LocatedMap] = []
    for section in sections:
        if _is_side_table(section, main):
            notices += _side_table_notices(section.block)
        elif maps:
            maps.append(_read(section, section.lead, width))
        else:
            maps.append(_read(section, lines[: section.block.first - 1], width))
    if len(maps) == 1:
        maps[0].tilemap.name = ""
    maps[0].tilemap.notices += notices[:_MOST_NOTICES]
    return maps


def _are_stray_numbers(blocks: list[LineBlock], lines: Sequence[Line]) -> bool:
    """Whether each is only a short row or column among much other text, as the times in a log are."""
    if not all(1 in (block.width, block.height) and block.width <= LONGEST_LONE_ROW for block in blocks):
        return False
    written = sum(1 for line in lines if line.text.strip() and not COMMENT.match(line.text))
    return written > sum(block.height for block in blocks) * _MOST_LINES_PER_ROW


def _sections(blocks: list[LineBlock], lines: Sequence[Line]) -> Iterator[_Section]:
    settings = {line for block in blocks for line in block.settings}
    next_lines = [*(block.first for block in blocks[1:]), len(lines) + 1]
    done = 0
    for block, next_line in zip(blocks, next_lines, strict=True):
        after = lines[block.last : next_line - 1]
        below = list(takewhile(lambda line: line.text.strip(), after))
        if len(below) == len(after) and block is not blocks[-1]:
            below = []  # they touch the next map too, and lead up to that
        lead = lines[done : block.first - 1]
        yield _Section(block, lead, title_of([line for line in lead if line not in settings], below))
        done = block.last + len(below)


def _read(section: _Section, header_lines: Sequence[Line], width: int | None) -> LocatedMap:
    block = section.block
    located = block.read()
    if block.height == 1 and (width or block.width > LONGEST_LONE_ROW):
        _fold(located.tilemap, width, block.first)
    located.tilemap.name = section.title
    located.tilemap.headers = headers_of([line.text for line in header_lines])
    located.tilemap.notices += [*settings_notices(block.settings), *block.notices]
    note_size_fields(located, section.lead[-8:])
    for line in block.settings:
        if {str(block.width), str(block.height)} & set(re.findall(r"[\d.]+", line.text)):
            located.layouts[0].fixed_size = _(
                "The size cannot change, since line {line} may state it.", line=line.number
            )
    return located


def _find_blocks(lines: Sequence[Line]) -> list[LineBlock]:
    """The tables and drawings. Code has none, but markup and data files may have plain tables."""
    blocks = [*find_run_length_levels(lines), *find_tables(lines)]
    taken = {number for block in blocks for number in range(block.first - block.header, block.last + 1)}
    taken |= {line.number for block in blocks for line in block.settings}
    drawings = list(find_character_maps(lines, taken))
    quoted = any(is_string(lines[block.first - 1 : block.last]) for block in drawings)
    if not quoted and not is_code(lines):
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


def _stands_apart(block: LineBlock, lines: Sequence[Line]) -> bool:
    """Whether a block is a whole table, with no code on its lines and no cells on the lines beside it."""
    if block.characters or block.settings or block.width <= _WIDEST_LIST or block.height < SHORTEST_BLOCK:
        return False
    beside = [lines[index] for index in (block.first - block.header - 2, block.last) if 0 <= index < len(lines)]
    try:
        return not any(map(has_cells, beside)) and not block.read().tilemap.unknown
    except MapError:
        return False


def _fold(tilemap: TileMap, width: int | None, line: int) -> None:
    """Cut a map of one long row into rows of `width`."""
    count = tilemap.width
    layer = tilemap.layers[0]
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


def _is_side_table(section: _Section, main: _Section) -> bool:
    """Whether it is a list or a section of settings beside the largest map."""
    block, largest = section.block, main.block
    if _same_series(section.title, main.title) or (block.characters and largest.characters):
        return False
    if (block.ragged and block.width < largest.width) or block.height < min(SHORTEST_BLOCK, largest.height):
        return True
    if largest.characters:  # they may only be a banner, so their size says nothing about a table
        return block.width <= _WIDEST_LIST
    return block.width <= largest.width / 2 or block.width * block.height <= largest.width * largest.height / 3


def _side_table_notices(block: LineBlock) -> list[str]:
    if block.characters:
        return []
    skipped = _(
        "A small table of {width}x{height} at line {first} was skipped.",
        width=block.width,
        height=block.height,
        first=block.first,
    )
    return [skipped, *settings_notices(block.settings)]


def _same_series(title: str, other: str) -> bool:
    """Whether two titles differ only from a number on, as `Level 1` and `Level 2: caves` do."""
    stems = [re.match(r"(\D*)\d", text) for text in (title, other)]
    return bool(stems[0] and stems[1] and stems[0][1] == stems[1][1])
