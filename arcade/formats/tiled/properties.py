"""Tiled's custom properties, as Python values."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from ...tilemap.scenery import Properties
from .elements import Node
from .files import locate


class Class(NamedTuple):
    defaults: Properties
    declared: Node  # it has the members as its properties, each with its type


ClassLookup = Callable[[str], Class]


def typed(node: Node, folder: Path, class_named: ClassLookup) -> Properties:
    """The properties that an element sets itself. `folder` is that of its file."""
    return {one.get("name", ""): _value(one, folder, class_named) for one in node.first("properties").all("property")}


def merged(*levels: Properties) -> Properties:
    """Each level's properties over those before it. A class's members are inherited one by one."""
    result: Properties = {}
    for level in levels:
        for name, value in level.items():
            if isinstance(value, dict):
                value = merged(result[name], value) if isinstance(result.get(name), dict) else merged(value)
            result[name] = list(value) if isinstance(value, list) else value
    return result


def count(properties: Properties) -> int:
    return sum(1 + (count(value) if isinstance(value, dict) else 0) for value in properties.values())


def _class_value(node: Node, folder: Path, class_named: ClassLookup) -> Properties:
    """JSON gives members no types: a colour looks like a string, and 2.0 like an int. Their class knows."""
    defaults, declared = class_named(node.get("propertytype", ""))
    types = {one.get("name"): one for one in declared.first("properties").all("property")}
    for member in node.first("properties").all("property"):
        if member.get("type") in (None, "int", "class") and member.get("name") in types:
            stated = types[member.get("name")].attrib
            member.attrib |= {key: stated[key] for key in ("type", "propertytype") if key in stated}
    return merged(defaults, typed(node, folder, class_named))


def _value(node: Node, folder: Path, class_named: ClassLookup) -> Any:
    text = node.get("value", node.text or "")
    try:
        match node.get("type"):
            case "int" | "object":
                return int(text or 0)
            case "float":
                return float(text or 0)
            case "bool":
                return node.flag("value")
            case "color":
                return node.color("value", prefix="#?")
            case "file":
                return locate(folder, text) if text else None
            case "class":
                return _class_value(node, folder, class_named)
            case "list":
                return [_value(item, folder, class_named) for item in node.all("item")]
    except ValueError:
        pass  # text that is not of its stated type stays text, as in Tiled
    return text
