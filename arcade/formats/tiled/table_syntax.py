"""Where the tables of Tiled's JSON or Lua stand in its text, and the edits that change them."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from ...errors import MapError
from ...i18n import _
from ..text.document import Edit, Span, indent_at
from . import lua
from .cells import Gids, encode
from .elements import Node
from .lua import Members
from .object_elements import as_json, spelled
from .reader import Chunk, layer_blocks
from .spans import NO_PLACE, NOT_TOLD_APART, ODD_SPELLING, ONLY_VALUES, after_space

_TABLE_CELL = re.compile(rf"{lua.COMMENT}|(?P<cell>[0-9]+(?:\.0)?)", re.DOTALL)
_JSON_GAP = re.compile(r"[\s,:]*")


class Spelling(NamedTuple):
    member: str
    array: str


JSON, LUA = Spelling('"{}":{}', "[{}]"), Spelling("{} = {}", "{{{}}}")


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
        self._root = start
        self._lists_properties = root.get("version") not in ("1", "1.0", "1.1")
        self._locate(root, start)
        self._layers = [members(self._starts[layer]) for layer in layers]

    def with_objects(self, layer: Node, objects: list[Node]) -> list[Edit]:
        self._check_takes([child for thing in objects for child in thing.all("properties")])
        return self._with_items(layer, "objects", objects)

    def with_property(self, old: Node, new: Node) -> list[Edit]:
        return [
            Edit(*self._members(self._start_of(old))["value"], json.dumps(as_json(new)["value"], ensure_ascii=False))
        ]

    def with_parts(self, node: Node, properties: list[Node], shape: Node | None) -> list[Edit]:
        self._check_takes(properties)
        edits = self._with_items(node, "properties", properties) if properties else []
        return edits if shape is None else edits + self.with_values(node, {shape.tag: as_json(shape)})

    def _check_takes(self, properties: list[Node]) -> None:
        """New elements are written only as today's JSON has them."""
        if self._spelling is not JSON or (properties and not self._lists_properties):
            raise MapError(_(ONLY_VALUES))

    def _start_of(self, node: Node) -> int:
        if node not in self._starts:
            raise MapError(_(ONLY_VALUES))
        return self._starts[node]

    def with_values(self, node: Node, values: Mapping[str, Any]) -> list[Edit]:
        start = self._start_of(node)
        members = self._members(start)
        space = self._text[start + 1 : after_space(self._text, start + 1)]
        texts = {name: self._written(value, space) for name, value in values.items()}
        edits = [Edit(*members[name], text) for name, text in texts.items() if name in members]
        added = [self._spelling.member.format(name, text) for name, text in texts.items() if name not in members]
        return edits + [Edit(start + 1, start + 1, f"{space}{member},") for member in added]

    def _with_items(self, node: Node, name: str, children: list[Node]) -> list[Edit]:
        """What adds to a list, with the spacing that its items have."""
        opening, _end = self._members(self._starts[node]).get(name, (0, 0))
        items = list(self._members(opening).values()) if opening and self._text[opening] in "[{" else []
        if not items:
            return self.with_values(node, {name: list(map(as_json, children))})
        if self._text[opening] != "[":
            raise MapError(_(ONLY_VALUES))
        start, end = items[-1]
        between = self._text[items[-2][1] : start] if len(items) > 1 else "," + self._text[opening + 1 : start]
        return [Edit(end, end, "".join(between + self._written(as_json(child), between) for child in children))]

    def _written(self, value: Any, space: str) -> str:
        """A value that follows `space`, set out as the map's own members are."""
        if isinstance(value, int | float) and not isinstance(value, bool):
            return spelled(value)
        start, _end = max(self._members(self._root).values())
        colon = ": " if self._text[start - 1] == " " else ":"
        step = indent_at(self._text, start) if "\n" in space else None
        text = json.dumps(value, ensure_ascii=False, indent=step, separators=(",", colon))
        return text.replace("\n", "\n" + space.rpartition("\n")[2])

    def without(self, nodes: list[Node]) -> list[Edit]:
        gone = set(map(self._start_of, nodes))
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
        indent = indent_at(self._text, others[-1][0]) if others else indent_at(self._text, start) + "  "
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
        whole = Chunk.around(layer, chunks)
        bounds = {"startx": whole.x, "starty": whole.y, "width": whole.width, "height": whole.height}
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
        if node.tag == "object" and "properties" in members and self._text[members["properties"][0]] == "[":
            lists["properties"] = node.first("properties").all("property")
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


def json_members(text: str, start: int) -> Members:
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
