"""What was done to a map's objects, in a form that can be stored, and done again in another reading of the map."""

from dataclasses import fields, replace
from typing import Any

from .model import TileMap
from .objects import MapObject, ObjectKey, differences, keyed, keyed_like, unused_id
from .scenery import ObjectLayer

# None for an object that was removed. Otherwise its new values, with "parent" as a place among the free layers.
ObjectChanges = dict[ObjectKey, dict[str, Any] | None]


def object_changes(before: TileMap, after: TileMap) -> ObjectChanges:
    old, new = keyed(before.objects), keyed_like(after.objects, before.objects)
    changes: ObjectChanges = {key: None for key in old if key not in new}
    for key, thing in new.items():
        values = differences(old[key], thing) if key in old else _all_values(thing)
        if "parent" in values:
            values["parent"] = _layer_place(thing, after)
        if values:
            changes[key] = values
    return changes


def changed_objects(tilemap: TileMap, changes: ObjectChanges) -> list[MapObject]:
    """The map's objects as they would be after the changes. One that was changed but is gone from it stays gone."""
    things = keyed(tilemap.objects)
    layers = dict(enumerate(tilemap.scenery.free_layers))
    added = {}
    for key, values in changes.items():
        if values is None:
            things.pop(key, None)
            continue
        if "parent" in values:
            layer = layers.get(values["parent"])
            values = values | {"parent": layer if isinstance(layer, ObjectLayer) else None}
        if "id" in values:
            added[key] = MapObject(**values)
        elif key in things:
            things[key] = replace(things[key], **values)
    free_id = unused_id([*tilemap.objects, *added.values()], tilemap.scenery.next_object_id)
    for key, thing in added.items():
        if key not in things:
            things[key] = thing
        elif differences(things[key], thing):  # another program has given the ID to another object
            things[free_id, 0] = replace(thing, id=free_id)
            free_id += 1
    return list(things.values())


def _layer_place(thing: MapObject, tilemap: TileMap) -> int | None:
    """An object from another map goes by its layer's name."""
    layers = tilemap.scenery.free_layers
    if thing.parent in layers:
        return layers.index(thing.parent)
    return next((place for place, layer in enumerate(layers) if layer.name == thing.layer), None)


def _all_values(thing: MapObject) -> dict[str, Any]:
    return {each.name: getattr(thing, each.name) for each in fields(thing)}
