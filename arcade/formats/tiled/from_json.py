"""Tiled's JSON, turned into the elements of its XML, so that one reader and one writer serve both."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import MAX_NESTING, check_elements
from .elements import Node
from .lua import LuaTable, as_json

Json = dict[str, Any]

LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def parse(text: str, start: int = 0) -> Node:
    """A map, a tileset or a template, which begins at `start`."""
    check_elements(0, text.count("{"))  # before decoding, which takes many times the memory of the text
    return _document(lambda: json.JSONDecoder().raw_decode(text, start)[0])


def parse_lua(text: str, start: int) -> Node:
    """The same from Tiled's Lua export, which has nearly the same tables."""
    return _document(lambda: as_json(LuaTable(text, start).value))


def _document(decode: Callable[[], Json]) -> Node:
    try:
        document = decode()
        if "layers" in document:
            check_elements(_object_count(document), 0)
            return _map(document)
        return _template(document) if "object" in document else _tileset(document)
    except json.JSONDecodeError as error:
        raise bad_json(error) from None
    except RecursionError:
        raise PastLimit(_("Brackets are nested past the limit of {limit}.", limit=MAX_NESTING)) from None
    except (TypeError, AttributeError, KeyError, ValueError):
        cause = _("The file is not laid out as Tiled's are: a list or an object is missing or misplaced.")
        raise MapError(cause) from None


def bad_json(error: json.JSONDecodeError, path: Path | None = None) -> MapError:
    reason = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return MapError(_("This is bad JSON: {reason}.", reason=reason), error.lineno, path)


def _object_count(group: Json) -> int:
    return len(group.get("objects") or []) + sum(map(_object_count, group.get("layers") or []))


def _map(table: Json) -> Node:
    node = _node("map", table, "type")
    if settings := table.get("editorsettings"):
        node.add("editorsettings").extend(
            _node(key, settings[key]) for key in ("chunksize", "export") if key in settings
        )
    node.extend([_tileset(tileset) for tileset in table.get("tilesets") or []])
    node.extend([_layer(layer) for layer in table["layers"]])
    return node


def _template(table: Json) -> Node:
    node = Node("template")
    if "tileset" in table:
        node.append(_tileset(table["tileset"]))
    node.append(_object(table["object"]))
    return node


def _tileset(table: Json) -> Node:
    node = _with_image("tileset", table, "type", "transformations")
    parts = ("tileoffset", "grid", "transformations")
    node.extend([_node(key, table[key]) for key in parts if isinstance(table.get(key), dict)])
    if terrains := table.get("terrains"):
        node.add("terraintypes").extend([_node("terrain", terrain) for terrain in terrains])
    tiles = table.get("tiles") or {}
    if isinstance(tiles, dict):  # before Tiled 1.2, tiles and their properties were keyed by ID
        properties = table.get("tileproperties") or {}
        tiles = [{"id": key, "properties": properties.get(key), **tiles.get(key, {})} for key in tiles | properties]
    node.extend([_tile(tile) for tile in tiles])
    if wangsets := table.get("wangsets"):
        node.add("wangsets").extend([_wangset(wangset) for wangset in wangsets])
    return node


def _tile(table: Json) -> Node:
    node = _with_image("tile", table)
    if terrain := table.get("terrain"):
        node.set("terrain", _joined(terrain).replace("-1", ""))
    if shapes := table.get("objectgroup"):
        node.append(_layer({**shapes, "type": "objectgroup"}))
    if frames := table.get("animation"):
        node.add("animation").extend([_node("frame", frame) for frame in frames])
    return node


def _wangset(table: Json) -> Node:
    node = _node("wangset", table)
    node.extend([_node("wangcolor", color) for color in table.get("colors", [])])
    node.extend([_node("wangtile", {**tile, "wangid": _joined(tile["wangid"])}) for tile in table.get("wangtiles", [])])
    return node


def _layer(table: Json, depth: int = 0) -> Node:
    if depth > MAX_NESTING:
        raise RecursionError
    tag = LAYER_TAGS.get(table.get("type", "tilelayer"), "unknown")
    node = _with_image(tag, table, "type", "data", "encoding", "compression", "startx", "starty")
    if tag == "layer":
        node.append(_data(table))
    node.extend([_object(one) for one in table.get("objects") or []])
    node.extend([_layer(layer, depth + 1) for layer in table.get("layers") or []])
    return node


def _data(layer: Json) -> Node:
    """The encoding is told from the cells. Only a layer with no cells goes by the one that it states."""
    chunks = layer.get("chunks") or []
    own = layer.get("data") or []
    cells = chunks[0]["data"] if chunks else own
    packed = isinstance(cells, str) if cells else layer.get("encoding") == "base64"
    data = Node("data", {"encoding": "base64" if packed else "csv"})
    if packed and (compression := layer.get("compression")):
        data.set("compression", str(compression))
    for chunk in chunks:
        data.append(_node("chunk", chunk, "data"))
        data[-1].text = _cells(chunk["data"])
    data.text = _cells(own)
    return data


def _cells(cells: str | list[int]) -> str:
    return cells if isinstance(cells, str) else _joined(cells)


def _object(table: Json) -> Node:
    shapes = ("ellipse", "point", "capsule")
    node = _node("object", table, *shapes)
    node.extend([Node(shape) for shape in shapes if table.get(shape)])
    for shape in ("polygon", "polyline"):
        if points := table.get(shape):
            node.add(shape, points=" ".join(f"{point['x']},{point['y']}" for point in points))
    if isinstance(text := table.get("text"), dict):
        node.append(_node("text", text, "text"))
        node[-1].text = str(text.get("text", ""))
    return node


def _with_image(tag: str, table: Json, *left_out: str) -> Node:
    node = _node(tag, table, *IMAGE_KEYS, *left_out)
    if table.get("image"):
        node.append(_node("image", {name: table.get(key) for key, name in IMAGE_KEYS.items()}))
    return node


def _node(tag: str, table: Json, *left_out: str) -> Node:
    """An element with the plain values as its attributes, and its properties."""
    node = Node(tag)
    for key, value in table.items():
        if isinstance(value, str | int | float) and key not in left_out and re.fullmatch("[A-Za-z_]+", key):
            node.set(key, str(int(value) if isinstance(value, bool) else value))
    if properties := table.get("properties"):
        node.append(properties_node(properties))
    return node


def properties_node(table: Json | list[Json], depth: int = 0) -> Node:
    if isinstance(table, dict):  # a class's members, and all properties before Tiled 1.2
        table = [{"name": name, "value": value} for name, value in table.items()]
    node = Node("properties")
    node.extend([_property("property", one, depth) for one in table])
    return node


def _property(tag: str, table: Json, depth: int) -> Node:
    if depth > MAX_NESTING:
        raise RecursionError
    value = table.get("value", "")
    node = _node(tag, {"type": PROPERTY_TYPES.get(type(value)), **table})
    if isinstance(value, bool):
        node.set("value", str(value).lower())
    elif isinstance(value, dict):
        node.append(properties_node(value, depth + 1))
    elif isinstance(value, list):
        node.extend([_property("item", one if isinstance(one, dict) else {"value": one}, depth + 1) for one in value])
    return node


def _joined(numbers: list[int]) -> str:
    """As CSV. Like Tiled, takes 1.0 and "1" for 1."""
    return json.dumps(numbers, separators=(",", ":")).replace(".0,", ",").replace('"', "")[1:-1].removesuffix(".0")
