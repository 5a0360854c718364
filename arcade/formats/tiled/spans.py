"""Where the cells of each tile layer stand in a Tiled file's text, and how that text spells them."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, Protocol

from ...errors import MapError
from ...i18n import N_, _
from ..text.document import Edit
from . import lua
from .cells import Gids, encode
from .elements import Node
from .files import JSON_START
from .lua import Members, Span
from .reader import Chunk

NO_PLACE = N_("The layer {name!r} has no place in the file for a cell that was painted.")
ODD_SPELLING = N_("The file spells its cells in a way that cannot be changed one by one.")

_XML_SKIPPED = r"<!--.*?-->|<\?.*?\?>"
_XML_TAG = re.compile(
    rf"""{_XML_SKIPPED}|<!\[CDATA\[.*?\]\]>
       | <(?P<closing>/)?(?P<tag>data|chunk)(?=[\s/>])(?:[^>"']|"[^"]*"|'[^']*')*+>""",
    re.DOTALL | re.VERBOSE,
)
_XML_CELL = re.compile(rf"{_XML_SKIPPED}|&[^;]*;|(?P<cell><tile\b[^>]*>|[0-9]+)", re.DOTALL)
_TABLE_CELL = re.compile(rf"{lua.COMMENT}|(?P<cell>[0-9]+(?:\.0)?)", re.DOTALL)
_JSON_GAP = re.compile(r"[\s,:]*")


class Syntax(Protocol):
    """Layers are numbered among the file's tile layers, from 0."""

    cell: re.Pattern[str]  # its group "cell" is one cell of a block that is not packed

    def blocks(self, layer: int) -> list[Span]:
        """The text of a layer's cells, or of each of its chunks, without the tags, brackets or quotes around it."""

    def with_chunks(self, layer: int, chunks: list[tuple[Chunk, Gids]]) -> list[Edit]:
        """What adds these chunks to a layer."""


def syntax_of(text: str, root: Node, layers: list[Node]) -> Syntax:
    if (start := lua.table_start(text)) is not None:
        return TableSyntax(text, layers, start, lua.LuaTable(text, start).members.__getitem__, _LUA)
    if json_start := JSON_START.match(text):
        return TableSyntax(text, layers, json_start.end(), partial(_json_members, text), _JSON)
    return XmlSyntax(text, root, layers)


class XmlSyntax:
    cell = _XML_CELL

    def __init__(self, text: str, root: Node, layers: list[Node]) -> None:
        self._text = text
        self._layers = layers
        spans: list[Span] = []
        unclosed: list[int] = []
        for tag in _XML_TAG.finditer(text):
            if tag["closing"]:
                number = unclosed.pop()
                spans[number] = spans[number][0], tag.start()
            elif tag["tag"]:
                if not tag[0].endswith("/>"):
                    unclosed.append(len(spans))
                spans.append((tag.end(), tag.end()))
        nodes = [node for node in root.iter() if node.tag in ("data", "chunk")]
        if len(nodes) != len(spans):
            raise MapError(_("The file's layers cannot be told apart from its other text."))
        self._inside = dict(zip(nodes, spans, strict=True))

    def blocks(self, layer: int) -> list[Span]:
        data = self._layers[layer].first("data")
        return [self._inside[node] for node in data.all("chunk") or [data] if node in self._inside]

    def with_chunks(self, layer: int, chunks: list[tuple[Chunk, Gids]]) -> list[Edit]:
        if (data := self._layers[layer].first("data")) not in self._inside:
            raise MapError(_(NO_PLACE, name=self._layers[layer].get("name", "")))
        start, end = self._inside[data]
        indent = _indent(self._text, start)
        added = ""
        for chunk, gids in chunks:
            if data.get("encoding"):
                cells = encode(gids, data)
            else:
                tiles = (f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids.ravel().tolist())
                cells = "".join(f"\n{indent}  {tile}" for tile in tiles) + f"\n{indent} "
            box = f'x="{chunk.x}" y="{chunk.y}" width="{chunk.width}" height="{chunk.height}"'
            added += f"\n{indent} <chunk {box}>{cells}</chunk>"
        if start == end and self._text.endswith("/>", 0, start):
            return [Edit(start - 2, start, f">{added}\n{indent}</data>")]
        last = start + len(self._text[start:end].rstrip())
        return [Edit(last, last, added)]


class Spelling(NamedTuple):
    member: str
    array: str


_JSON, _LUA = Spelling('"{}":{}', "[{}]"), Spelling("{} = {}", "{{{}}}")


class TableSyntax:
    """JSON and Lua, which have the same tables under the same names."""

    cell = _TABLE_CELL

    def __init__(
        self, text: str, layers: list[Node], start: int, members: Callable[[int], Members], spelling: Spelling
    ) -> None:
        self._text = text
        self._nodes = layers
        self._members = members
        self._spelling = spelling
        self._layers = list(self._tile_layers(members(start)))
        if len(self._layers) != len(layers):
            raise MapError(_("The file's layers cannot be told apart from its other text."))

    def blocks(self, layer: int) -> list[Span]:
        members = self._layers[layer]
        states_base64 = self._string(members, "encoding") == "base64"
        if states_base64 and self._nodes[layer].first("data").get("encoding") != "base64":
            raise MapError(_(ODD_SPELLING))  # Tiled does not read a list of numbers in such a layer
        holders = self._tables(members, "chunks") or [members]
        return [(holder["data"][0] + 1, holder["data"][1] - 1) for holder in holders if "data" in holder]

    def with_chunks(self, layer: int, chunks: list[tuple[Chunk, Gids]]) -> list[Edit]:
        members = self._layers[layer]
        node = self._nodes[layer]
        if "chunks" not in members or self._text[members["chunks"][0]] not in "[{":
            raise MapError(_(NO_PLACE, name=node.get("name", "")))
        start, _end = members["chunks"]
        others = list(self._members(start).values())
        indent = _indent(self._text, others[-1][0]) if others else _indent(self._text, start) + "  "
        added = ",".join(f"\n{indent}{self._chunk(chunk, gids, node.first('data'))}" for chunk, gids in chunks)
        position = others[-1][1] if others else start + 1
        return [Edit(position, position, "," + added if others else added), *self._grown(members, node, chunks)]

    def _chunk(self, chunk: Chunk, gids: Gids, data: Node) -> str:
        if data.get("encoding") == "base64":
            cells = f'"{encode(gids, data)}"'
        else:
            cells = self._spelling.array.format(", ".join(map(str, gids.ravel().tolist())))
        values = {"x": chunk.x, "y": chunk.y, "width": chunk.width, "height": chunk.height, "data": cells}
        return "{" + ", ".join(self._spelling.member.format(*member) for member in values.items()) + "}"

    def _grown(self, members: Members, node: Node, chunks: list[tuple[Chunk, Gids]]) -> Iterator[Edit]:
        """JSON states the rectangle around a layer's chunks, and some engines allocate by it."""
        added = [chunk for chunk, _ in chunks]
        for axis, side in (("x", "width"), ("y", "height")):
            if f"start{axis}" in members and side in members:
                parts = [(getattr(chunk, axis), getattr(chunk, side)) for chunk in added]
                parts += [(int(one.number(axis)), one.whole(side)) for one in node.first("data").all("chunk")]
                low, high = min(start for start, _ in parts), max(map(sum, parts))
                yield Edit(*members[f"start{axis}"], str(low))
                yield Edit(*members[side], str(high - low))

    def _tile_layers(self, group: Members) -> Iterator[Members]:
        for layer in self._tables(group, "layers"):
            kind = self._string(layer, "type") or "tilelayer"
            if kind == "group":
                yield from self._tile_layers(layer)
            elif kind == "tilelayer":
                yield layer

    def _string(self, table: Members, name: str) -> str:
        return self._text[slice(*table[name])][1:-1] if name in table else ""

    def _tables(self, parent: Members, name: str) -> list[Members]:
        if name not in parent or self._text[parent[name][0]] not in "[{":
            return []
        return [self._members(start) for start, _ in self._members(parent[name][0]).values()]


def _json_members(text: str, start: int) -> Members:
    """Where each value of an object or an array stands, in text that is known to be JSON."""

    def past_gap(position: int) -> int:
        gap = _JSON_GAP.match(text, position)
        return gap.end() if gap else position

    decode = json.JSONDecoder().raw_decode
    members: Members = {}
    position = past_gap(start + 1)
    while text[position] not in "]}":
        key: str | int = len(members)
        if text[start] == "{":
            key, end = decode(text, position)
            position = past_gap(end)
        _, end = decode(text, position)
        members[key] = position, end
        position = past_gap(end)
    return members


def _indent(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line.removesuffix(line.lstrip(" \t"))
