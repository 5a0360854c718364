"""An object or a property as a new element of a Tiled file, and such an element as Tiled's JSON has it."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from ...tilemap.geometry import Geometry
from ...tilemap.objects import MapObject
from .elements import Node, new_node
from .files import relative, relink
from .from_scenery import TYPES, color_text, gid_of

Value = float | str

SHAPE_TAGS = ("polygon", "polyline", "text")  # the shapes that hold more than their name
ATTRIBUTES = (
    "id",
    "template",
    "name",
    "type",
    "class",
    "gid",
    "x",
    "y",
    "width",
    "height",
    "rotation",
    "opacity",
    "visible",
)
_NUMBERS = ("id", "gid", "x", "y", "width", "height", "pixelsize")
_FLAGS = ("wrap", "bold", "italic", "underline", "strikeout", "kerning")


def spelled(value: Value) -> str:
    return value if isinstance(value, str) else f"{round(value, 6) + 0:.6f}".rstrip("0").removesuffix(".")


def class_attribute(root: Node) -> str:
    """Tiled 1.9 alone wrote an object's class under that name."""
    return "class" if root.get("version") == "1.9" else "type"


def stated_corners(thing: MapObject, geometry: Geometry) -> Any:
    """From its position, in the file's coordinates."""
    return np.linalg.solve(geometry.object_axes(), np.subtract(thing.corners, thing.pivot).T).T


def stated_size(thing: MapObject, geometry: Geometry) -> dict[str, float]:
    if thing.shape in ("polygon", "polyline", "point"):
        return {}
    width, height = np.ptp(stated_corners(thing, geometry), axis=0).tolist() if thing.corners else thing.rect.size
    return {"width": width, "height": height}


def points_element(thing: MapObject, geometry: Geometry) -> Node:
    points = stated_corners(thing, geometry).tolist() if thing.corners else []
    return new_node(thing.shape, points=" ".join(f"{spelled(x)},{spelled(y)}" for x, y in points))


def new_element(thing: MapObject, geometry: Geometry, root: Node, folder: Path) -> Node:
    """With its shape, and what its model's element had. It lies at (0, 0) until it is revised."""
    node = Node("object")
    if thing.markup:
        node = _from_tuple(*thing.markup.element)
        if thing.markup.folder != folder:
            relink(node, thing.markup.folder, folder)
    kind = node.attrib.pop("class", "") or node.get("type", "")
    values: dict[str, Value] = {**node.attrib, "type": "", class_attribute(root): kind, "id": thing.id}
    if "template" not in values:
        values |= {"gid": gid_of(thing), **stated_size(thing, geometry)}
        if thing.shape in ("polygon", "polyline"):
            node.append(points_element(thing, geometry))
        elif thing.shape not in ("rectangle", "tile") and not node.all(thing.shape):
            node.add(thing.shape)
    values = {name: value for name, value in values.items() if value} | {"x": 0, "y": 0}
    node.attrib = {name: spelled(values[name]) for name in ATTRIBUTES if name in values}
    return node


def property_element(name: str, value: object, folder: Path) -> Node | None:
    """None unless the value is a plain one."""
    match value:
        case str():
            return new_node("property", name=name, value=value)
        case bool() | int() | float() if math.isfinite(value):
            kind = next(word for python_type, word in TYPES.items() if isinstance(value, python_type))
            return new_node("property", name=name, type=kind, value=json.dumps(value).removesuffix(".0"))
        case Path():
            return new_node("property", name=name, type="file", value=relative(value, folder))
        case tuple((int(red), int(green), int(blue), int(alpha))) if all(0 <= each <= 255 for each in value):
            return new_node("property", name=name, type="color", value=color_text((red, green, blue, alpha)))
    return None


def as_json(node: Node) -> Any:
    """An object, a property or a shape."""
    if node.tag in ("polygon", "polyline"):
        pairs = (point.split(",") for point in node.get("points", "").split())
        return [{"x": _number(x), "y": _number(y)} for x, y in pairs]
    if node.tag in ("property", "item"):
        return dict(sorted({"type": "string", **node.attrib, "value": _json_value(node)}.items()))
    table: dict[str, Any] = {name: _number(text) if name in _NUMBERS else text for name, text in node.attrib.items()}
    table |= {name: node.flag(name) for name in _FLAGS if name in table}
    table |= {"text": node.text or ""} if node.tag == "text" else _json_object(node) | table
    return dict(sorted(table.items()))


def _json_object(node: Node) -> dict[str, Any]:
    """Its children, and the values that JSON states even when they are the usual ones."""
    table: dict[str, Any] = {shape.tag: True for shape in node.all("ellipse", "capsule", "point")}
    table |= {shape.tag: as_json(shape) for shape in node.all(*SHAPE_TAGS)}
    if properties := node.first("properties").all("property"):
        table["properties"] = list(map(as_json, properties))
    if "template" not in node.attrib:
        table |= {"name": "", "width": 0, "height": 0, "rotation": 0, "visible": True}
        if "class" not in node.attrib:
            table["type"] = ""
    return table


def _json_value(node: Node) -> Any:
    text = node.get("value", node.text or "")
    match node.get("type"):
        case "int" | "float" | "object":
            return _number(text or "0")
        case "bool":
            return node.flag("value")
        case "class":
            return {member.get("name"): _json_value(member) for member in node.first("properties").all("property")}
        case "list":
            return list(map(as_json, node.all("item")))
    return text


def _number(text: str) -> Value:
    try:
        number = float(text)
    except ValueError:
        return text
    return int(number) if number.is_integer() else number


def _from_tuple(tag: str, attributes: dict[str, str], text: str | None, children: list[Any]) -> Node:
    node = Node(tag, attributes)
    node.text = text
    node.extend([_from_tuple(*child) for child in children])
    return node
