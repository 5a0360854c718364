"""What must change in an object's element for it to read as the edited object."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ...errors import MapError
from ...i18n import _
from ...tilemap.geometry import Geometry, Spot
from ...tilemap.objects import PRECISION, MapObject, differences
from ..text.document import Edit
from .elements import Node
from .from_scenery import gid_of
from .object_elements import Value, class_attribute, points_element, property_element, stated_size
from .spans import Syntax

TOLERANCE = 0.01  # pixels by which an object may lie elsewhere when it is read back
_CHECKED = ("name", "kind", "shape", "chip", "flips", "text", "visible")


class Revision:
    def __init__(self, before: MapObject, after: MapObject, geometry: Geometry, folder: Path) -> None:
        self._before = before
        self._after = after
        self._geometry = geometry
        self._folder = folder
        self._changed = differences(before, after).keys()
        self._properties = {
            name: value
            for name, value in after.properties.items()
            if name not in before.properties or before.properties[name] != value
        }

    def outdated(self, node: Node) -> Iterator[Node]:
        """The properties that have gone, or that must be written anew."""
        for own in node.first("properties").all("property"):
            name = own.get("name", "")
            if name not in self._after.properties or (name in self._properties and not self._takes_value(own)):
                yield own

    def edits(self, syntax: Syntax, root: Node, node: Node) -> Iterator[Edit]:
        """For the element without its `outdated` properties."""
        yield from syntax.with_values(node, self._values(root, node))
        own = {each.get("name"): each for each in node.first("properties").all("property")}
        added = []
        for name in self._properties:
            new = self._property(name)
            if name in own:
                yield from syntax.with_property(own[name], new)
            else:
                added.append(new)
        shape = self._shape(node)
        if added or shape is not None:
            yield from syntax.with_parts(node, added, shape)

    def check(self, written: MapObject) -> None:
        """Refuse unless the object that was read back is the one that was wanted."""
        after = self._after
        wrong = [name for name in _CHECKED if getattr(written, name) != getattr(after, name)]
        if not (_is_near(written.outline, after.outline) and _is_near([written.rect.size], [after.rect.size])):
            wrong.append("rect")
        wrong += [name for name, value in self._properties.items() if written.properties.get(name) != value]
        wrong += [name for name in (after.markup.inherited if after.markup else ()) if name not in after.properties]
        if wrong:
            raise self._refusal(wrong[0])

    def _refusal(self, what: str) -> MapError:
        label = f"{self._after.name} #{self._after.id}".strip()
        return MapError(_("The file cannot take the change to {what!r} of the object {name}.", what=what, name=label))

    def _values(self, root: Node, node: Node) -> dict[str, Value]:
        before, after = self._before, self._after
        if "name" in self._changed and not after.name and "template" in node.attrib:
            raise self._refusal("name")  # Tiled would show the template's
        kind = next((name for name in ("class", "type") if name in node.attrib), class_attribute(root))
        names = {"name": "name", "kind": kind, "rotation": "rotation", "opacity": "opacity", "visible": "visible"}
        values = {name: getattr(after, field) for field, name in names.items() if field in self._changed}
        if gid_of(before) != gid_of(after):
            values["gid"] = gid_of(after)
        is_resized = not _is_near([before.rect.size], [after.rect.size], PRECISION)
        if is_resized:
            values |= stated_size(after, self._geometry)
        move = np.subtract(self._position(is_resized), before.placed([before.pivot])[0])
        return moved(node, ("x", "y"), np.linalg.solve(self._geometry.object_axes(), move).tolist()) | values

    def _position(self, is_resized: bool) -> Spot:
        """Where the point that Tiled stores is to lie."""
        before, after = self._before, self._after
        pivot = before.pivot
        if after.corners:
            pivot = after.pivot
        elif is_resized and after.chip is not None:
            pivot = tuple(np.divide(before.pivot, before.rect.size) * after.rect.size)
        elif is_resized:
            pivot = 0, 0
        return after.placed([pivot])[0]

    def _shape(self, node: Node) -> Node | None:
        before, after = self._before, self._after
        if "text" in self._changed and node.all("text"):
            text = Node("text", node.first("text").attrib)
            text.text = after.text
            return text
        if after.points and self._changed & {"corners", "pivot"}:
            old, new = (points_element(thing, self._geometry) for thing in (before, after))
            return None if old.attrib == new.attrib else new
        return None

    def _property(self, name: str) -> Node:
        node = property_element(name, self._properties[name], self._folder)
        if node is None:
            raise self._refusal(name)
        return node

    def _takes_value(self, own: Node) -> bool:
        """Whether the property keeps its type, and so its enum."""
        old, new = (node.get("type", "string") for node in (own, self._property(own.attrib["name"])))
        return "value" in own.attrib and (old == new or (new == "int" and old in ("float", "object")))


def moved(node: Node, names: tuple[str, str], move: list[float]) -> dict[str, Value]:
    pairs = zip(names, move, strict=True)
    return {name: node.number(name) + distance for name, distance in pairs if abs(distance) >= PRECISION}


def _is_near(one: list[Spot], other: list[Spot], tolerance: float = TOLERANCE) -> bool:
    return len(one) == len(other) and bool(abs(np.subtract(one, other)).max() < tolerance)
