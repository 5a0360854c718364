"""Where the elements and cells of a Tiled file stand in its text, and how that text spells them."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple, Protocol

from ...errors import MapError
from ...i18n import N_, _
from ..text.document import Edit
from . import lua
from .cells import Gids, encode
from .elements import Node
from .files import JSON_START
from .lua import Members, Span
from .reader import Chunk, layer_blocks, tile_layers

NO_PLACE = N_("The layer {name!r} has no place in the file for a cell that was painted.")
ODD_SPELLING = N_("The file spells its cells in a way that cannot be changed one by one.")
NOT_TOLD_APART = N_("The file's layers cannot be told apart from its other text.")

_LOCATED = ("map", "layer", "imagelayer", "object", "data", "chunk")
_XML_SKIPPED = r"<!--.*?-->|<\?.*?\?>"
_XML_TAG = re.compile(
    rf"""{_XML_SKIPPED}|<!\[CDATA\[.*?\]\]>
       | <(?P<closing>/)?(?P<tag>{"|".join(_LOCATED)})(?=[\s/>])(?:[^>"']|"[^"]*"|'[^']*')*+>""",
    re.DOTALL | re.VERBOSE,
)
_XML_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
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

    def with_values(self, node: Node, values: Mapping[str, float]) -> list[Edit]:
        """What sets these attributes of the map, a layer, a chunk or an object, or adds them."""

    def with_bounds(self, layer: Node, chunks: list[Chunk]) -> list[Edit]:
        """What states the rectangle around all of a layer's chunks, if the file does. Some engines allocate by it."""

    def without(self, nodes: list[Node]) -> list[Edit]:
        """What takes these objects or chunks out, with their lines."""


def syntax_of(text: str, root: Node) -> Syntax:
    layers = tile_layers(root)
    if (start := lua.table_start(text)) is not None:
        return TableSyntax(text, root, layers, start, lua.LuaTable(text, start).members.__getitem__, _LUA)
    if json_start := JSON_START.match(text):
        return TableSyntax(text, root, layers, json_start.end(), cache(partial(_json_members, text)), _JSON)
    return XmlSyntax(text, root, layers)


class XmlSyntax:
    cell = _XML_CELL

    def __init__(self, text: str, root: Node, layers: list[Node]) -> None:
        self._text = text
        self._layers = layers
        tags: list[list[re.Match[str]]] = []  # the one or two of each element
        unclosed: list[int] = []
        for tag in _XML_TAG.finditer(text):
            if tag["closing"]:
                tags[unclosed.pop()].append(tag)
            elif tag["tag"]:
                if not tag[0].endswith("/>"):
                    unclosed.append(len(tags))
                tags.append([tag])
        nodes = [node for node in root.iter() if node.tag in _LOCATED]
        if len(nodes) != len(tags):
            raise MapError(_(NOT_TOLD_APART))
        self._tags = dict(zip(nodes, tags, strict=True))
        self._inside = {node: (own[0].end(), max(own[0].end(), own[-1].start())) for node, own in self._tags.items()}

    def with_values(self, node: Node, values: Mapping[str, float]) -> list[Edit]:
        tag = self._tags[node][0]
        spans = {found[1]: found.span(3) for found in _XML_ATTRIBUTE.finditer(self._text, tag.end("tag"), tag.end())}
        end = tag.start() + len(tag[0].removesuffix(">").removesuffix("/").rstrip())
        added = "".join(f' {name}="{_spelled(value)}"' for name, value in values.items() if name not in spans)
        edits = [Edit(*spans[name], _spelled(value)) for name, value in values.items() if name in spans]
        return [*edits, Edit(end, end, added)] if added else edits

    def with_bounds(self, layer: Node, chunks: list[Chunk]) -> list[Edit]:
        return []

    def without(self, nodes: list[Node]) -> list[Edit]:
        spans = [(self._tags[node][0].start(), self._tags[node][-1].end()) for node in nodes]
        return [Edit(_before_space(self._text, start), end, "") for start, end in spans]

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
        self,
        text: str,
        root: Node,
        layers: list[Node],
        start: int,
        members: Callable[[int], Members],
        spelling: Spelling,
    ) -> None:
        self._text = text
        self._nodes = layers
        self._members = members
        self._spelling = spelling
        self._starts: dict[Node, int] = {}  # of each element's table
        self._lists: dict[Node, int] = {}  # the start of the list that it is in
        self._locate(root, start)
        self._layers = [members(self._starts[layer]) for layer in layers]

    def with_values(self, node: Node, values: Mapping[str, float]) -> list[Edit]:
        start = self._starts[node]
        members = self._members(start)
        edits = [Edit(*members[name], _spelled(value)) for name, value in values.items() if name in members]
        space = self._text[start + 1 : _after_space(self._text, start + 1)]
        added = [self._spelling.member.format(name, _spelled(values[name])) for name in values if name not in members]
        return edits + [Edit(start + 1, start + 1, f"{space}{member},") for member in added]

    def without(self, nodes: list[Node]) -> list[Edit]:
        gone = {self._starts[node] for node in nodes}
        edits = []
        for opening in {self._lists[node] for node in nodes}:
            items = list(self._members(opening).values())
            last_kept = max((end for start, end in items if start not in gone), default=opening + 1)
            edits += [Edit(one[0], two[0], "") for one, two in pairwise(items) if one[0] in gone and one[0] < last_kept]
            if last_kept < items[-1][1]:
                edits.append(Edit(last_kept, items[-1][1], ""))
        return edits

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
        bounds = self.with_bounds(node, [*layer_blocks(node, node), *(chunk for chunk, _gids in chunks)])
        return [Edit(position, position, "," + added if others else added), *bounds]

    def _chunk(self, chunk: Chunk, gids: Gids, data: Node) -> str:
        if data.get("encoding") == "base64":
            cells = f'"{encode(gids, data)}"'
        else:
            cells = self._spelling.array.format(", ".join(map(str, gids.ravel().tolist())))
        values = {"x": chunk.x, "y": chunk.y, "width": chunk.width, "height": chunk.height, "data": cells}
        return "{" + ", ".join(self._spelling.member.format(*member) for member in values.items()) + "}"

    def with_bounds(self, layer: Node, chunks: list[Chunk]) -> list[Edit]:
        left, top = min(chunk.x for chunk in chunks), min(chunk.y for chunk in chunks)
        right = max(chunk.x + chunk.width for chunk in chunks)
        bottom = max(chunk.y + chunk.height for chunk in chunks)
        bounds = {"startx": left, "starty": top, "width": right - left, "height": bottom - top}
        return self.with_values(layer, bounds) if bounds.keys() <= self._members(self._starts[layer]).keys() else []

    def _locate(self, node: Node, start: int) -> None:
        """Find the tables of an element and of those within it."""
        self._starts[node] = start
        members = self._members(start)
        lists = {
            "layers": node.all("layer", "objectgroup", "imagelayer", "group", "unknown"),
            "objects": node.all("object"),
            "chunks": node.first("data").all("chunk"),
        }
        for name, children in lists.items():
            items = self._members(members[name][0]) if children and name in members else {}
            if len(items) != len(children):
                raise MapError(_(NOT_TOLD_APART))
            for child, (child_start, _end) in zip(children, items.values(), strict=True):
                self._lists[child] = members[name][0]
                self._locate(child, child_start)

    def _string(self, table: Members, name: str) -> str:
        return self._text[slice(*table[name])][1:-1] if name in table else ""

    def _tables(self, parent: Members, name: str) -> list[Members]:
        if name not in parent or self._text[parent[name][0]] not in "[{":
            return []
        return [self._members(start) for start, _ in self._members(parent[name][0]).values()]


def repacked(text: str, span: Span, packed: str) -> Edit:
    """Replace base64 text, keeping the space around it, the length of its lines and any escaping of slashes."""
    inside = text[slice(*span)]
    old = inside.strip()
    start = span[0] + len(inside) - len(inside.lstrip())
    if "\\/" in old:
        packed = packed.replace("/", "\\/")
    if wrapped := re.match(r"([\w+/]+)(\s+)", old):
        length = len(wrapped[1])
        packed = wrapped[2].join(packed[index : index + length] for index in range(0, len(packed), length))
    return Edit(start, start + len(old), packed)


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


def _spelled(value: float) -> str:
    return f"{round(value, 6) + 0:.6f}".rstrip("0").removesuffix(".")


def _before_space(text: str, position: int) -> int:
    while text[position - 1].isspace():
        position -= 1
    return position


def _after_space(text: str, position: int) -> int:
    while text[position].isspace():
        position += 1
    return position


def _indent(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line.removesuffix(line.lstrip(" \t"))
