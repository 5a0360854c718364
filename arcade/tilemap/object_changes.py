"""What was done to a map's objects, in a form that can be stored, and done again in another reading of the map."""

from dataclasses import fields, replace
from typing import Any

from .model import TileMap
from .objects import MapObject, ObjectKey, differences, keyed
from .scenery import ObjectLayer

# None for an object that was removed. Otherwise its new values, with "parent" as a place among the free layers.
ObjectChanges = dict[ObjectKey, dict[str, Any] | None]


def object_changes(before: TileMap, after: TileMap) -> ObjectChanges:
    old, new = keyed(before.objects), keyed(after.objects)
    changes: ObjectChanges = {key: None for key in old if key not in new}
    for key, thing in new.items():
        values = differences(old[key], thing) if key in old else _all_values(thing)
        if "parent" in values:
            layers = after.scenery.free_layers
            values["parent"] = layers.index(thing.parent) if thing.parent in layers else None
        if values:
            changes[key] = values
    return changes


def changed_objects(tilemap: TileMap, changes: ObjectChanges) -> list[MapObject]:
    """The map's objects as they would be after the changes. One that was changed but is gone from it stays gone."""
    things = keyed(tilemap.objects)
    layers = dict(enumerate(tilemap.scenery.free_layers))
    for key, values in changes.items():
        if values is None:
            things.pop(key, None)
            continue
        if "parent" in values:
            layer = layers.get(values["parent"])
            values = values | {"parent": layer if isinstance(layer, ObjectLayer) else None}
        if key in things:
            things[key] = replace(things[key], **values)
        elif "id" in values:
            things[key] = MapObject(**values)
    return list(things.values())


def _all_values(thing: MapObject) -> dict[str, Any]:
    return {each.name: getattr(thing, each.name) for each in fields(thing)}
