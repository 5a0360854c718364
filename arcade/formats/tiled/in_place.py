"""A Tiled file with the edits made, and every other byte kept."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

import numpy as np

from ...errors import MapError
from ...i18n import _
from ...tilemap.floor_plan import Mask
from ...tilemap.limits import MAX_CHIP
from ...tilemap.lines import Lines
from ...tilemap.model import TileMap
from ...tilemap.object_changes import object_changes
from ..format import MapFile
from ..text.document import Edit, Span
from .cells import Gids, encode, encoding_of, join
from .elements import Node
from .files import parse
from .placing import image_spots, placed
from .reader import Chunk, layer_blocks, read, tile_layers
from .resizing import frame_of, resized
from .spans import NO_PLACE, ODD_SPELLING, Syntax, repacked
from .syntax import syntax_of
from .tilesets import STAND_IN, first_chip_of
from .writer import CHUNK, check_shape


def rewrite(file: MapFile, tilemap: TileMap) -> bytes:
    (old,) = read(file)
    changes = object_changes(_overtaken(file) or old, tilemap)
    _check_writable(old, tilemap, parse(file.text))
    is_resized = _extent(old) != _extent(tilemap)
    if is_resized:
        file = MapFile(file.origin._replace(data=resized(file, old, tilemap)))
    data = _with_cells(file, read(file)[0] if is_resized else old, tilemap)
    if not changes and not is_resized and image_spots(old) == image_spots(tilemap):
        return data
    file = MapFile(file.origin._replace(data=data))
    return placed(file, old, changes, tilemap)


def _extent(tilemap: TileMap) -> tuple[int, ...]:
    return *tilemap.scenery.first_cell, tilemap.width, tilemap.height


def _overtaken(file: MapFile) -> TileMap | None:
    """The map before the edits, if its file has changed since. What others did to its objects is kept."""
    earlier = file.origin.overtaken
    return read(MapFile(file.origin._replace(data=earlier)))[0] if earlier else None


def _with_cells(file: MapFile, old: TileMap, tilemap: TileMap) -> bytes:
    root = parse(file.text)
    syntax = syntax_of(file.text, root)
    frame = frame_of(root, old, tilemap)
    left, top = np.subtract(old.scenery.first_cell, (frame.x, frame.y)).tolist()
    framed = Lines.of(old.width, old.height, left, top, frame.width - old.width - left, frame.height - old.height - top)
    # An infinite map is as large as its chunks, so two in its corners give it a size that its chunks lack.
    has_chunks = any(layer_blocks(node, root) for node in tile_layers(root))
    is_reframed = not framed.is_unchanged(old.width, old.height)
    lacks_corners = root.flag("infinite") and (is_reframed or not has_chunks)
    edits: list[Edit] = []
    for number, (before, after) in enumerate(zip(old.layers, tilemap.layers, strict=True)):
        gids = join(after)
        changed = gids != framed.applied(join(before), 0)
        needed = changed.copy()
        if lacks_corners and (changed.any() or (is_reframed and number == len(old.layers) - 1)):
            needed[0, 0] = bool(left or top or not has_chunks or changed[0, 0])
            needed[-1, -1] |= min(framed.columns[-1], framed.rows[-1]) < 0 or not has_chunks
            lacks_corners = False
        if needed.any():
            edits += _layer_edits(file.text, syntax, frame, number, gids, changed, needed)
    return file.document.changed(edits)


def _layer_edits(
    text: str, syntax: Syntax, frame: Chunk, number: int, gids: Gids, changed: Mask, needed: Mask
) -> Iterator[Edit]:
    """`needed` has the cells that must have a place in the file."""
    root = frame.node
    node = tile_layers(root)[number]
    data = node.first("data")
    blocks = layer_blocks(node, root)
    free = np.ones(gids.shape, bool)
    for block, span in zip(blocks, syntax.blocks(number), strict=False):
        part = block.part_of(frame)
        free[part] = False
        if not changed[part].any():
            continue
        if encoding_of(data) == "base64":
            yield repacked(text, span, encode(gids[part], data))
        else:
            yield from _respelled(text, span, syntax.cell, gids[part], changed[part])
    if (needed & free).any():
        if not root.flag("infinite") or any(block.node is data for block in blocks):
            raise MapError(_(NO_PLACE, name=node.get("name", "")))
        yield from syntax.with_chunks(number, list(_new_chunks(frame, gids, needed & free, free)))


def _check_writable(old: TileMap, new: TileMap, root: Node) -> None:
    for layer in new.layers:
        check_shape(layer, new)
        _check_tilesets(old, join(layer))
    moved = any(layer.number not in (None, index) for index, layer in enumerate(new.layers))
    if moved or [layer.name for layer in old.layers] != [layer.name for layer in new.layers]:
        raise MapError(_("A Tiled map whose layers were added, removed, renamed or reordered is saved as a new file."))
    if _lacks_swatches(root, new):
        raise MapError(_("A chip that was painted needs a new colour swatch, so the map is saved as a new file."))


def _lacks_swatches(root: Node, tilemap: TileMap) -> bool:
    """Our own tileset of colours lists only the chips that the map used when it was written."""
    for tileset in root.all("tileset"):
        if STAND_IN in tileset.properties():
            first = first_chip_of(tileset)
            listed = {first + tile.whole("id", most=MAX_CHIP) for tile in tileset.all("tile")}
            return any(chip >= first and chip not in listed for chip in tilemap.chip_counts())
    return False


def _check_tilesets(old: TileMap, painted: Gids) -> None:
    """Tiled does not open a map with a gid below its first tileset's."""
    first = min((tileset.first for tileset in old.scenery.tilesets), default=MAX_CHIP)
    numbers = painted & MAX_CHIP
    strays = numbers[(numbers > 0) & (numbers <= first)]
    if len(strays) and min(old.chip_counts(), default=first) >= first:
        chip = strays[0] - 1
        cause = _("The chip {chip} is in none of the map's tilesets, so Tiled would not open the file.", chip=chip)
        raise MapError(cause)


def _respelled(text: str, span: Span, pattern: re.Pattern[str], gids: Gids, changed: Mask) -> Iterator[Edit]:
    cells = (match for match in pattern.finditer(text, *span) if match["cell"])
    passed = 0
    for index, gid in zip(np.flatnonzero(changed).tolist(), gids[changed].tolist(), strict=True):
        cell = next(islice(cells, index - passed, None), None)
        if not cell:
            raise MapError(_(ODD_SPELLING))
        passed = index + 1
        yield Edit(*cell.span(), _tile_tag(cell[0], gid) if cell[0].startswith("<") else str(gid))


def _tile_tag(tag: str, gid: int) -> str:
    spelled, replaced = re.subn(r"""(\bgid\s*=\s*["'])[^"']*""", rf"\g<1>{gid}", tag)
    return spelled if replaced else tag.replace("<tile", f'<tile gid="{gid}"')


def _new_chunks(frame: Chunk, gids: Gids, unplaced: Mask, free: Mask) -> Iterator[tuple[Chunk, Gids]]:
    """Chunks like the file's others that hold these cells. They end at the map's edges and at the others."""
    others = [chunk for chunk in frame.node.iter("chunk") if isinstance(chunk, Node)]
    width, height = (
        max((max(1, each.whole(side, CHUNK)) for each in others), default=CHUNK) for side in ("width", "height")
    )
    corners = (np.argwhere(unplaced) + np.array([frame.y, frame.x])) // (height, width) * (height, width)
    for y, x in np.unique(corners, axis=0).tolist():
        square = Chunk(frame.node, x, y, width, height).within(frame)
        if not square:
            continue
        for chunk in _rectangles(square, free[square.part_of(frame)]):
            if unplaced[chunk.part_of(frame)].any():
                yield chunk, gids[chunk.part_of(frame)]


def _rectangles(square: Chunk, free: Mask) -> Iterator[Chunk]:
    """The free part of a square, cut where its outline turns."""
    y = square.y
    for row, rows in groupby(free.tolist()):
        x, height = square.x, len(list(rows))
        for is_free, cells in groupby(row):
            width = len(list(cells))
            if is_free:
                yield Chunk(square.node, x, y, width, height)
            x += width
        y += height
