"""What saving in place asks of a Tiled file's syntax, and what the syntaxes share."""

import re
from collections.abc import Mapping
from typing import Protocol

from ...i18n import N_
from ..text.document import Edit, Span
from .cells import Gids
from .elements import Node
from .object_elements import Value
from .reader import Chunk

NO_PLACE = N_("The layer {name!r} has no place in the file for a cell that was painted.")
ODD_SPELLING = N_("The file spells its cells in a way that cannot be changed one by one.")
NOT_TOLD_APART = N_("The file's layers cannot be told apart from its other text.")
ONLY_VALUES = N_("A Lua export, or JSON from before Tiled 1.2, cannot take this change to its objects.")


class Syntax(Protocol):
    """Layers are numbered among the file's tile layers, from 0."""

    cell: re.Pattern[str]  # its group "cell" is one cell of a block that is not packed

    def blocks(self, layer: int) -> list[Span]:
        """The text of a layer's cells, or of each of its chunks, without the tags, brackets or quotes around it."""

    def with_chunks(self, layer: int, chunks: list[tuple[Chunk, Gids]]) -> list[Edit]:
        """What adds these chunks to a layer."""

    def with_values(self, node: Node, values: Mapping[str, Value]) -> list[Edit]:
        """What sets these attributes of the map, a layer, a chunk or an object, or adds them."""

    def with_bounds(self, layer: Node, chunks: list[Chunk]) -> list[Edit]:
        """What states the rectangle around all of a layer's chunks, if the file does. Some engines allocate by it."""

    def without(self, nodes: list[Node]) -> list[Edit]:
        """What takes these objects, properties or chunks out, with their lines."""

    def with_objects(self, layer: Node, objects: list[Node]) -> list[Edit]:
        """What adds these after a layer's other objects."""

    def with_property(self, old: Node, new: Node) -> list[Edit]:
        """What gives a property the value of another."""

    def with_parts(self, node: Node, properties: list[Node], shape: Node | None) -> list[Edit]:
        """What adds properties to an object, and gives it another polygon, polyline or text."""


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


def before_space(text: str, position: int) -> int:
    while text[position - 1].isspace():
        position -= 1
    return position


def after_space(text: str, position: int) -> int:
    while text[position].isspace():
        position += 1
    return position
