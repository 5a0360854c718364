"""The changes to a map's objects, as a draft's JSON holds them."""

from pathlib import Path
from typing import Any

from ..tilemap.chips import Role
from ..tilemap.object_changes import ObjectChanges
from ..tilemap.objects import Markup
from ..tilemap.rectangle import Rectangle


def as_json(changes: ObjectChanges) -> list[Any]:
    return [[*key, _tagged(values)] for key, values in changes.items()]


def from_json(stored: list[Any]) -> ObjectChanges:
    return {(object_id, namesakes): _untagged(values) for object_id, namesakes, values in stored}


def _tagged(value: Any) -> Any:
    """JSON has too few types for properties, so a value of any other is wrapped in its type's name."""
    match value:
        case dict():
            return {"dict": {name: _tagged(member) for name, member in value.items()}}
        case list():
            return list(map(_tagged, value))
        case Markup():
            return {"markup": list(map(_tagged, value))}
        case tuple() | Rectangle():
            return {"tuple": list(map(_tagged, value))}
        case Path():
            return {"path": str(value)}
        case Role():
            return {"role": value.name}
    return value


def _untagged(value: Any) -> Any:
    match value:
        case {"dict": members}:
            return {name: _untagged(member) for name, member in dict(members).items()}
        case list():
            return list(map(_untagged, value))
        case {"tuple": items}:
            return tuple(map(_untagged, items))
        case {"markup": parts}:
            return Markup(*map(_untagged, parts))
        case {"path": text}:
            return Path(text)
        case {"role": name}:
            return Role[name]
    return value
