"""Picks the maps out of plain text, less the titles, comments and side tables around them."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...errors import WidthNeeded
from ...tilemap.limits import check_size, check_total
from ...tilemap.model import TileMap
from .character_map import LONGEST_LONE_ROW, find_character_maps
from .lines import Line, LineBlock, headers_of, note_size_fields, title_of
from .positions import Found
from .table import find_tables

_WIDEST_LIST = 4  # columns in a list of things beside a map, such as x, y, width and height


def read_plain(lines: Sequence[Line], width: int | None = None) -> list[Found]:
    """`width` is for a table that is one long row."""
    blocks = list(find_tables(lines))
    taken = {number for block in blocks for number in range(block.first - block.header, block.last + 1)}
    blocks = sorted([*blocks, *find_character_maps(lines, taken)], key=lambda block: block.first)
    if not blocks:
        return []
    check_total(len(blocks), sum(block.width * block.height for block in blocks))

    leads, titles, done = [], [], 0
    for block, next_line in zip(blocks, [*(block.first for block in blocks[1:]), len(lines) + 1], strict=True):
        after = lines[block.last : next_line - 1]
        below = list(takewhile(lambda line: line.text.strip(), after))
        if len(below) == len(after) and block is not blocks[-1]:
            below = []  # they touch the next map too, and lead up to that
        leads.append(lines[done : block.first - 1])
        titles.append(title_of(leads[-1], below))
        done = block.last + len(below)

    main, main_title = max(zip(blocks, titles, strict=True), key=lambda pair: pair[0].width * pair[0].height)
    maps, notices = list[Found](), []
    for block, lead, title in zip(blocks, leads, titles, strict=True):
        if _is_side_table(block, main, _same_series(title, main_title)):
            if not block.characters:
                notices.append(f"A small table of {block.width}x{block.height} at line {block.first} was skipped.")
            continue
        found = block.read()
        if block.height == 1 and (width or block.width > LONGEST_LONE_ROW):
            _fold(found.tilemap, width, block.first)
        found.tilemap.name = title
        found.tilemap.headers = headers_of([line.text for line in (lead if maps else lines[: block.first - 1])])
        note_size_fields(found, lead[-8:])
        maps.append(found)
    if len(maps) == 1:
        maps[0].tilemap.name = ""
    maps[0].tilemap.notices += notices[:10]
    return maps


def _fold(tilemap: TileMap, width: int | None, line: int) -> None:
    count, (layer,) = tilemap.width, tilemap.layers
    if not width:
        raise WidthNeeded(f"The {count} cells of this row could be rows of several widths.", count, line)
    if count % width:
        raise WidthNeeded(f"The {count} cells of this row do not make rows of {width}.", count, line)
    check_size(width, count // width)
    tilemap.width, tilemap.height = width, count // width
    layer.cells = layer.cells.reshape(-1, width)
    layer.flips = None if layer.flips is None else layer.flips.reshape(-1, width)


def _is_side_table(block: LineBlock, main: LineBlock, same_series: bool) -> bool:
    if same_series or (block.characters and main.characters):
        return False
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
