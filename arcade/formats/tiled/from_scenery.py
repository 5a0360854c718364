"""The tilesets and objects of a map that did not come from Tiled, as the elements of a TMX file."""

import base64
import json
from itertools import count
from pathlib import Path

from ...tilemap.chips import Role
from ...tilemap.limits import MAX_CHIP
from ...tilemap.model import FLIP_SHIFT, TileMap
from ...tilemap.objects import MapObject
from ...tilemap.roles import chip_roles, guessed_chips
from ...tilemap.scenery import ImageLayer, Look, ObjectLayer, Properties
from ...tilemap.tileset import Image, Tile, Tileset
from ..picture_files import image_size
from .elements import Color, Node, new_node
from .roles import role_named
from .swatches import add_tile, cut_up

TAGS: dict[type, str] = {ObjectLayer: "objectgroup", ImageLayer: "imagelayer"}
TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def add_scenery(root: Node, tilemap: TileMap) -> None:
    """Paths are absolute. The tile layers are left empty, each at its place in the order."""
    if background := tilemap.scenery.background:
        root.set("backgroundcolor", color_text(background))
    _add_properties(root, tilemap.properties)
    tilesets = tilemap.scenery.tilesets
    ends = [*(tileset.first for tileset in tilesets[1:]), MAX_CHIP]
    root.extend([_tileset(tileset, end, tilemap) for tileset, end in zip(tilesets, ends, strict=True)])
    numbers = count(1)
    for layer in tilemap.stack():
        node = root.add(TAGS.get(type(layer), "layer"), name=layer.name)
        _set_look(node, layer.look)
        if not layer.visible:
            node.set("visible", "0")
        if isinstance(layer, ObjectLayer):
            node.set("draworder", "index")
            node.extend([_object(one, next(numbers), layer.look) for one in tilemap.objects if one.parent is layer])
        if isinstance(layer, ImageLayer) and layer.image:
            _set_look(node, layer.look._replace(offset=tilemap.scenery.spot_of(layer)))
            node.attrib |= {f"repeat{axis}": "1" for axis, repeats in zip("xy", layer.repeats, strict=True) if repeats}
            _add_image(node, layer.image)
        if role := getattr(layer, "role", None):
            node.set("class", role.name.lower())
        elif role_named(layer.name) == Role.SOLID:  # its chips have their own roles, which its name must not hide
            _add_properties(node, {"role": "floor"})
    root.set("nextobjectid", str(next(numbers)))


def _set_look(node: Node, look: Look) -> None:
    names = ("offsetx", "offsety", "opacity", "parallaxx", "parallaxy")
    values = zip(names, (*look.offset, look.tint[3], *look.parallax), (0, 0, 1, 1, 1), strict=True)
    node.attrib |= {name: str(value) for name, value, default in values if value != default}


def _tileset(tileset: Tileset, end: int, tilemap: TileMap) -> Node:
    width, height = tileset.tile_size
    node = new_node("tileset", firstgid=tileset.first + 1, name=f"chips from {tileset.first}")
    node.attrib |= {"tilewidth": str(width), "tileheight": str(height), "objectalignment": "topleft"}
    node.attrib |= {"tilerendersize": "grid"} if tileset.fits_grid else {}
    node.attrib |= {"fillmode": "preserve-aspect-fit"} if tileset.keeps_aspect else {}
    tiles = dict(tileset.tiles)
    if image := tileset.image:
        size = image_size(image)
        if size and tileset.columns and not tileset.box(tileset.columns - 1, size):
            # Tiled numbers a sheet by its whole columns, so each chip is named as a part of the image.
            tiles |= cut_up(tileset, image, size)
        else:
            node.attrib |= {"margin": str(tileset.margin), "spacing": str(tileset.spacing)}
            _add_image(node, image)
    _add_tiles(node, tiles, range(tileset.first, end), tilemap)
    return node


def _add_tiles(node: Node, tiles: dict[int, Tile], chips: range, tilemap: TileMap) -> None:
    """An element for each of a tileset's `chips` that has a role, properties or a picture of its own."""
    roles = chip_roles(tilemap)
    for chip in guessed_chips(tilemap, roles):  # written out, a guess would pass for the author's word
        del roles[chip]
    properties = tilemap.scenery.chip_properties
    described = {chip - chips.start for chip in (*roles, *properties) if chips.start <= chip < chips.stop}
    for number in sorted(described | tiles.keys()):
        chip = chips.start + number
        element = add_tile(node, number, roles.get(chip))
        _add_properties(element, properties.get(chip, {}))
        if tile := tiles.get(number):
            box = {"x": tile.x, "y": tile.y, "width": tile.width, "height": tile.height}
            element.attrib |= {name: str(value) for name, value in box.items() if value}
            _add_image(element, tile.image)


def _add_image(node: Node, image: Image) -> None:
    if isinstance(image.source, bytes):
        node.add("image", format="png").add("data", encoding="base64").text = base64.b64encode(image.source).decode()
    else:
        node.add("image", source=image.source.as_posix())


def _object(thing: MapObject, number: int, look: Look) -> Node:
    x, y, width, height = thing.rect
    node = new_node("object", id=number, x=x - look.offset[0], y=y - look.offset[1], width=width, height=height)
    node.attrib |= {name: text for name, text in (("name", thing.name), ("type", thing.kind)) if text}
    if thing.opacity != 1:
        node.set("opacity", str(thing.opacity))
    if not thing.visible:
        node.set("visible", "0")
    added = {"role": thing.role.name.lower()} if thing.role else {}
    added |= {"iid": thing.id} if isinstance(thing.id, str) and thing.id else {}
    _add_properties(node, added | thing.properties)
    if thing.chip is not None:
        node.set("gid", str(gid_of(thing)))
    elif thing.shape == "ellipse":
        node.add("ellipse")
    return node


def _add_properties(node: Node, properties: Properties) -> None:
    """A value for which Tiled has no type is written as JSON."""
    holder = node.add("properties") if properties else node
    for name, value in properties.items():
        kind, text = TYPES.get(type(value), "string"), value
        if isinstance(value, Path):
            kind, text = "file", value.as_posix()
        elif isinstance(value, tuple) and len(value) == len("RGBA"):
            kind, text = "color", color_text(value)
        elif not isinstance(value, str):
            text = "" if value is None else json.dumps(value, default=str)
        holder.add("property", name=name, type=kind, value=text)


def color_text(color: Color) -> str:
    return "#" + bytes([color[3], *color[:3]]).hex()


def gid_of(thing: MapObject) -> int:
    return 0 if thing.chip is None else (thing.chip + 1) | thing.flips << FLIP_SHIFT
