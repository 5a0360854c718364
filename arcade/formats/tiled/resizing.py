"""A Tiled file at a new size. A finite map's layers are set out anew, and an infinite map's chunks are cut to fit."""

import re
from collections.abc import Iterator
from itertools import islice

from ...errors import MapError
from ...i18n import _
from ...tilemap.model import TileMap
from ..format import MapFile
from ..text.document import Edit, Span
from .cells import Gids, encode, encoding_of, join
from .elements import Node
from .files import parse
from .reader import Chunk, layer_blocks, tile_layers
from .spans import ODD_SPELLING, Syntax, repacked
from .syntax import syntax_of


def frame_of(root: Node, old: TileMap, edited: TileMap) -> Chunk:
    """The rectangle that the edited map covers, in the file's coordinates."""
    is_placed = root.flag("infinite") and edited.scenery.infinite
    return Chunk(root, *(edited if is_placed else old).scenery.first_cell, edited.width, edited.height)


def resized(file: MapFile, old: TileMap, edited: TileMap) -> bytes:
    """Cells that an infinite map has gained are left to be painted."""
    root = parse(file.text)
    syntax = syntax_of(file.text, root)
    frame = frame_of(root, old, edited)
    size = {"width": frame.width, "height": frame.height}
    edits = [] if root.flag("infinite") else syntax.with_values(root, size)
    for number, (node, layer) in enumerate(zip(tile_layers(root), edited.layers, strict=True)):
        blocks = dict(zip(layer_blocks(node, root), syntax.blocks(number), strict=False))
        is_chunked = bool(node.first("data").all("chunk"))
        if blocks and (is_chunked != root.flag("infinite") or (not is_chunked and (frame.x or frame.y))):
            raise MapError(_("The layer {name!r} is not laid out as its map is, so the size stays.", name=layer.name))
        if root.flag("infinite"):
            edits += _cut_chunks(file.text, syntax, node, blocks, frame, join(layer))
            continue
        edits += syntax.with_values(node, size | {axis: 0 for axis in "xy" if node.number(axis)})
        edits += [_set_out(file.text, syntax, node, *each, join(layer)) for each in blocks.items()]
    return file.document.changed(edits)


def _cut_chunks(
    text: str, syntax: Syntax, layer: Node, blocks: dict[Chunk, Span], frame: Chunk, gids: Gids
) -> Iterator[Edit]:
    kept = {block: cut for block in blocks if (cut := block.within(frame))}
    for block, cut in kept.items():
        if cut != block:
            yield from syntax.with_values(cut.node, {"x": cut.x, "y": cut.y, "width": cut.width, "height": cut.height})
            yield _set_out(text, syntax, layer, block, blocks[block], gids[cut.part_of(frame)])
    yield from syntax.without([block.node for block in blocks if block not in kept])
    if kept and list(kept.values()) != list(blocks):
        yield from syntax.with_bounds(layer, list(kept.values()))


def _set_out(text: str, syntax: Syntax, layer: Node, block: Chunk, span: Span, gids: Gids) -> Edit:
    """A block with other cells, divided as its first cells and its first rows are."""
    data = layer.first("data")
    if encoding_of(data) == "base64":
        return repacked(text, span, encode(gids, data))
    inside = text[slice(*span)]
    cells = list(islice(syntax.cell.finditer(inside), block.width + 1))
    if not cells or re.search("--|<[?!]|</|&", inside):  # a comment would lose its place
        raise MapError(_(ODD_SPELLING))
    has_tags = cells[0][0].startswith("<")
    lead, end = inside[: cells[0].start()], len(inside.rstrip(" \t\r\n,"))
    comma = "" if has_tags else ","
    after_row = inside[cells[-2].end() : cells[-1].start()] if block.height > 1 else comma + lead
    after_cell = after_row if has_tags else comma
    if block.width > 1:
        after_cell = inside[cells[0].end() : cells[1].start()]
    empty = "<tile/>" if "<tile/>" in inside else '<tile gid="0"/>'

    def tag(gid: int) -> str:
        return f'<tile gid="{gid}"/>' if gid else empty

    rows = (after_cell.join(map(tag if has_tags else str, row)) for row in gids.tolist())
    return Edit(span[0] + len(lead), span[0] + end, after_row.join(rows))
