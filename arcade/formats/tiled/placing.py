"""A Tiled file with its objects and image layers as the edited map has them, and every other byte kept."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from ...errors import MapError
from ...i18n import _
from ...tilemap.geometry import Spot
from ...tilemap.model import TileMap
from ...tilemap.object_changes import ObjectChanges, changed_objects
from ...tilemap.objects import MapObject, differences, keyed, keyed_like, unused_id
from ...tilemap.scenery import ObjectLayer
from ..format import MapFile
from ..text.document import Edit
from .elements import Node
from .files import parse
from .object_elements import new_element
from .object_revision import Revision, moved
from .reader import LayerNode, entries, read
from .spans import Syntax
from .syntax import syntax_of


class _Text:
    """The file at one stage of the edits."""

    def __init__(self, file: MapFile) -> None:
        self.file = file
        self.root = parse(file.text)
        self.syntax = syntax_of(file.text, self.root)

    def layers(self, tag: str) -> list[Node]:
        return [entry.node for entry in entries(LayerNode(self.root)) if entry.node.tag == tag]

    def objects(self) -> list[Node]:
        return [node for layer in self.layers("objectgroup") for node in layer.all("object")]

    def edited(self, edits: Iterable[Edit]) -> "_Text":
        data = self.file.document.changed(edits)
        return self if data == self.file.data else _Text(MapFile(self.file.origin._replace(data=data)))


def placed(file: MapFile, loaded: TileMap, changes: ObjectChanges, edited: TileMap) -> bytes:
    """`file` is already at the size of `edited`, and still has the objects of `loaded`, to which `changes` apply.

    Elements are added, then removed, then given their values, so that no two edits meet at one comma.
    """
    text = _Text(file)
    (old,) = read(file)
    wanted, added = _sorted_out(loaded, changed_objects(loaded, changes))
    if any(added):
        text = text.edited(_additions(text, old, added))
        (old,) = read(text.file)
    kept = [(before, after) for before, after in zip(old.objects, wanted, strict=True) if after]
    geometry = old.geometry()
    revisions = {
        after: Revision(before, after, geometry, file.path.parent)
        for before, after in kept
        if differences(before, after)
    }
    text = text.edited(text.syntax.without(list(_removals(text, wanted, revisions))))
    edits = list(_image_edits(text.syntax, text.layers("imagelayer"), old, edited))
    for node, (_before, after) in zip(text.objects(), kept, strict=True):
        if after in revisions:
            edits += revisions[after].edits(text.syntax, text.root, node)
    data = text.file.document.changed(edits)
    if revisions:
        (again,) = read(MapFile(file.origin._replace(data=data)))
        for written, (_before, after) in zip(again.objects, kept, strict=True):
            if after in revisions:
                revisions[after].check(written)
    return data


def _sorted_out(old: TileMap, objects: list[MapObject]) -> tuple[list[MapObject | None], list[list[MapObject]]]:
    """What each element is to become once the new ones are in the file, and each object layer's new objects."""
    unplaced = keyed_like(objects, old.objects)
    layers = old.scenery.object_layers
    present = defaultdict[ObjectLayer | None, list[MapObject | None]](list)
    for key, before in keyed(old.objects).items():
        after = unplaced.get(key)
        stays = after and after.shape == before.shape and after.parent is before.parent
        present[before.parent].append(unplaced.pop(key) if stays else None)
    if unplaced and not layers:
        raise MapError(_("The map has no object layer. Add one in Tiled."))
    added: dict[ObjectLayer, list[MapObject]] = {layer: [] for layer in layers}
    free_id = unused_id(objects, old.scenery.next_object_id)
    for (own_id, namesakes), thing in unplaced.items():
        if namesakes or not own_id or isinstance(own_id, str):
            thing = replace(thing, id=free_id)
            free_id += 1
        added[thing.parent or layers[-1]].append(thing)
    return [thing for layer in layers for thing in (*present[layer], *added[layer])], list(added.values())


def _additions(text: _Text, old: TileMap, added: list[list[MapObject]]) -> Iterator[Edit]:
    geometry = old.geometry()
    for layer, things in zip(text.layers("objectgroup"), added, strict=True):
        if things:
            nodes = [new_element(thing, geometry, text.root, text.file.path.parent) for thing in things]
            yield from text.syntax.with_objects(layer, nodes)
    next_id = unused_id((thing for things in added for thing in things), old.scenery.next_object_id)
    yield from text.syntax.with_values(text.root, {"nextobjectid": next_id})


def _removals(text: _Text, wanted: list[MapObject | None], revisions: dict[MapObject, Revision]) -> Iterator[Node]:
    for node, thing in zip(text.objects(), wanted, strict=True):
        if thing is None:
            yield node
        elif thing in revisions:
            yield from revisions[thing].outdated(node)


def _image_edits(syntax: Syntax, nodes: list[Node], old: TileMap, edited: TileMap) -> Iterator[Edit]:
    for node, before, after in zip(nodes, image_spots(old), image_spots(edited), strict=False):
        is_old_style = "offsetx" not in node.attrib and bool(node.number("x") or node.number("y"))
        names = ("x", "y") if is_old_style else ("offsetx", "offsety")
        if values := moved(node, names, np.subtract(after, before).tolist()):
            missing = {name: 0 for name in names if name not in node.attrib}  # Tiled ignores an offsety that is alone
            yield from syntax.with_values(node, missing | values)


def image_spots(tilemap: TileMap) -> list[Spot]:
    scenery = tilemap.scenery
    return [tuple(np.add(scenery.spot_of(layer), layer.look.offset)) for layer in scenery.image_layers]
