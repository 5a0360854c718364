"""A Tiled file with its objects and image layers where the edited map has them, and every other byte kept."""

from collections.abc import Iterator

import numpy as np

from ...errors import MapError
from ...i18n import _
from ...tilemap.geometry import Spot
from ...tilemap.model import TileMap
from ...tilemap.objects import PRECISION, MapObject, keyed
from ...tilemap.scenery import ImageLayer
from ..format import MapFile
from ..text.document import Edit
from .elements import Node
from .files import parse
from .reader import LayerNode, entries
from .spans import Syntax, syntax_of


def placed(file: MapFile, old: TileMap, objects: list[MapObject], edited: TileMap) -> bytes:
    """`old` is the map as `file` holds it, already at the size of `edited`."""
    root = parse(file.text)
    syntax = syntax_of(file.text, root)
    layers = [entry.node for entry in entries(LayerNode(root))]
    object_nodes = [node for layer in layers if layer.tag == "objectgroup" for node in layer.all("object")]
    image_nodes = [layer for layer in layers if layer.tag == "imagelayer"]
    edits = [*_object_edits(syntax, object_nodes, old, objects), *_image_edits(syntax, image_nodes, old, edited)]
    return file.document.changed(edits)


def _object_edits(syntax: Syntax, nodes: list[Node], old: TileMap, objects: list[MapObject]) -> Iterator[Edit]:
    wanted = keyed(objects)
    if wanted.keys() - keyed(old.objects).keys():
        raise MapError(_("A new object cannot be added to this file. Nothing was saved."))
    removed = []
    for node, (key, before) in zip(nodes, keyed(old.objects).items(), strict=True):
        if key in wanted:
            yield from syntax.with_values(node, _position(node, before, wanted[key], old))
        else:
            removed.append(node)
    yield from syntax.without(removed)


def _position(node: Node, before: MapObject, after: MapObject, tilemap: TileMap) -> dict[str, float]:
    """The attributes that move an object's pivot, which is what Tiled stores, to where `after` has it."""
    move = np.subtract(_pivot(after), _pivot(before))
    if abs(move).max() < PRECISION:
        return {}
    spot = tilemap.geometry().object_spot
    axes = np.subtract([spot(1, 0), spot(0, 1)], spot(0, 0)).T  # slanted, on an isometric map
    return _moved(node, ("x", "y"), np.linalg.solve(axes, move).tolist())


def _pivot(thing: MapObject) -> Spot:
    return thing.rect.x + thing.pivot[0], thing.rect.y + thing.pivot[1]


def _image_edits(syntax: Syntax, nodes: list[Node], old: TileMap, edited: TileMap) -> Iterator[Edit]:
    for node, before, after in zip(nodes, _image_spots(old), _image_spots(edited), strict=False):
        is_old_style = "offsetx" not in node.attrib and bool(node.number("x") or node.number("y"))
        names = ("x", "y") if is_old_style else ("offsetx", "offsety")
        if values := _moved(node, names, np.subtract(after, before).tolist()):
            missing = {name: 0 for name in names if name not in node.attrib}  # Tiled ignores an offsety that is alone
            yield from syntax.with_values(node, missing | values)


def _image_spots(tilemap: TileMap) -> list[Spot]:
    scenery = tilemap.scenery
    layers = [layer for layer in scenery.free_layers if isinstance(layer, ImageLayer)]
    return [tuple(np.add(scenery.spot_of(layer), layer.look.offset)) for layer in layers]


def _moved(node: Node, names: tuple[str, str], move: list[float]) -> dict[str, float]:
    pairs = zip(names, move, strict=True)
    return {name: node.number(name) + distance for name, distance in pairs if abs(distance) >= PRECISION}
