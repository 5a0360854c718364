"""Where the elements of a TMX file stand in its text, and the edits that change them."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from ...errors import MapError
from ...i18n import _
from ..text.document import Edit, Span, indent_at
from .cells import Gids, encode
from .elements import Node
from .object_elements import ATTRIBUTES, SHAPE_TAGS, Value, spelled
from .reader import Chunk
from .spans import NO_PLACE, NOT_TOLD_APART, after_space, before_space

_LOCATED = (
    "map",
    "layer",
    "imagelayer",
    "objectgroup",
    "object",
    "properties",
    "property",
    "data",
    "chunk",
    *SHAPE_TAGS,
)
_XML_SKIPPED = r"<!--.*?-->|<\?.*?\?>"
_XML_TAG = re.compile(
    rf"""{_XML_SKIPPED}|<!\[CDATA\[.*?\]\]>
       | <(?P<closing>/)?(?P<tag>{"|".join(_LOCATED)})(?=[\s/>])(?:[^>"']|"[^"]*"|'[^']*')*+>""",
    re.DOTALL | re.VERBOSE,
)
_XML_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_XML_ESCAPES = {"\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
_XML_CELL = re.compile(rf"{_XML_SKIPPED}|&[^;]*;|(?P<cell><tile\b[^>]*>|[0-9]+)", re.DOTALL)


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
        self._tags: dict[Element, list[re.Match[str]]] = dict(zip(nodes, tags, strict=True))
        self._parents = {child: node for node in nodes for child in node}
        first_inner = nodes[1] if len(nodes) > 1 else root
        self._step = indent_at(text, self._tags[first_inner][0].start())  # one level of indentation
        self._inside = {node: (own[0].end(), max(own[0].end(), own[-1].start())) for node, own in self._tags.items()}

    def with_values(self, node: Node, values: Mapping[str, Value]) -> list[Edit]:
        tag = self._tags[node][0]
        present = {found[1]: found for found in _XML_ATTRIBUTE.finditer(self._text, tag.end("tag"), tag.end())}
        end = tag.start() + len(tag[0].removesuffix(">").removesuffix("/").rstrip())
        edits = []
        added = dict[int, str]()
        for name, value in values.items():
            if found := present.get(name):
                edits.append(Edit(*found.span(3), _escaped(spelled(value), found[2])))
                continue
            later = ATTRIBUTES[ATTRIBUTES.index(name) :] if node.tag == "object" else ()
            starts = (before_space(self._text, present[each].start()) for each in later if each in present)
            position = min(starts, default=end)
            added[position] = added.get(position, "") + _attributes({name: spelled(value)})
        return edits + [Edit(position, position, text) for position, text in added.items()]

    def with_bounds(self, layer: Node, chunks: list[Chunk]) -> list[Edit]:
        return []

    def without(self, nodes: list[Node]) -> list[Edit]:
        gone = set[Element](nodes)
        for holder in {self._parents[node] for node in nodes if node.tag == "property"}:
            if gone.issuperset(holder):
                gone.difference_update(holder)
                gone.add(holder)
        return list(map(self._removal, gone))

    def _removal(self, node: Element) -> Edit:
        start, end = before_space(self._text, self._tags[node][0].start()), self._tags[node][-1].end()
        parent = self._parents[node]
        if parent.tag == "object" and (start, after_space(self._text, end)) == self._inside[parent]:
            return Edit(start - 1, self._tags[parent][-1].end(), "/>")
        return Edit(start, end, "")

    def with_objects(self, layer: Node, objects: list[Node]) -> list[Edit]:
        return self._with_children(layer, objects)

    def with_property(self, old: Node, new: Node) -> list[Edit]:
        return self.with_values(old, {"value": new.attrib["value"]})

    def with_parts(self, node: Node, properties: list[Node], shape: Node | None) -> list[Edit]:
        edits = []
        children = []
        if properties and node.all("properties"):
            edits += self._with_children(node.first("properties"), properties)
        elif properties:
            children.append(Node("properties"))
            children[0].extend(properties)
        if shape is not None and node.all(shape.tag):
            old = self._tags[node.first(shape.tag)]
            edits.append(Edit(old[0].start(), old[-1].end(), self._written(shape, "")))
        elif shape is not None:
            children.append(shape)
        return edits + self._with_children(node, children, at_start=True) if children else edits

    def _with_children(self, parent: Node, children: list[Node], at_start: bool = False) -> list[Edit]:
        start, end = self._inside[parent]
        own_line = "\n" + indent_at(self._text, self._tags[parent][0].start())
        content = self._text[start:end].rstrip()
        lead = self._text[start : after_space(self._text, start)]
        line = "\n" + lead.rpartition("\n")[2] if content and "\n" in lead else own_line + self._step
        added = "".join(line + self._written(child, line) for child in children)
        if len(self._tags[parent]) == 1:
            return [Edit(start - 2, start, f">{added}{own_line}</{parent.tag}>")]
        position = start if at_start else start + len(content)
        return [Edit(position, position, added)]

    def _written(self, node: Element, line: str) -> str:
        """`line` is the line break and the indentation before it."""
        inner = line + self._step
        children = "".join(inner + self._written(child, inner) for child in node)
        content = children + line if children else escape(node.text or "")
        opening = node.tag + _attributes(node.attrib)
        return f"<{opening}>{content}</{node.tag}>" if content else f"<{opening}/>"

    def blocks(self, layer: int) -> list[Span]:
        data = self._layers[layer].first("data")
        return [self._inside[node] for node in data.all("chunk") or [data] if node in self._inside]

    def with_chunks(self, layer: int, chunks: list[tuple[Chunk, Gids]]) -> list[Edit]:
        if (data := self._layers[layer].first("data")) not in self._inside:
            raise MapError(_(NO_PLACE, name=self._layers[layer].get("name", "")))
        start, end = self._inside[data]
        indent = indent_at(self._text, start)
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


def _escaped(text: str, quote: str) -> str:
    return escape(text, _XML_ESCAPES | {quote: "&quot;" if quote == '"' else "&apos;"})


def _attributes(texts: Mapping[str, str]) -> str:
    quote = '"'
    return "".join(f' {name}="{_escaped(text, quote)}"' for name, text in texts.items())
