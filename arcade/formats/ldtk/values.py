"""The checked values of LDtk's JSON, and its fields as properties."""

import re
from pathlib import Path
from typing import Any

from ...errors import MapError
from ...i18n import _
from ...tilemap.scenery import Properties
from ..tiled.elements import MAX_PIXELS, Color
from ..tiled.files import locate

Json = dict[str, Any]


def number(value: Any, least: float = -MAX_PIXELS, most: float = MAX_PIXELS) -> float:
    if not isinstance(value, int | float):
        raise MapError(_("The value {value!r} stands where a number should be.", value=str(value)[:20]))
    if not least <= value <= most:
        cause = _(
            "The number {value} is past the limits of {least:,} to {most:,}.",
            value=str(value)[:20],
            least=least,
            most=most,
        )
        raise MapError(cause)
    return value


def whole(value: Any, least: int = 0, most: int = MAX_PIXELS) -> int:
    return int(number(value, least, most))


def color(text: Any) -> Color | None:
    if not (isinstance(text, str) and re.fullmatch("#[0-9a-fA-F]{6}", text)):
        return None
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue, 255


def properties(owner: Json, folder: Path) -> Properties:
    """The fields of an entity or a level."""
    fields = owner.get("fieldInstances") or []
    return {str(field["__identifier"]): _typed(field["__value"], field["__type"], folder) for field in fields}


def _typed(value: Any, kind: str, folder: Path) -> Any:
    if value is None:
        return None
    if kind.startswith("Array<"):
        return [_typed(item, kind.removeprefix("Array<").removesuffix(">"), folder) for item in value]
    match kind:
        case "Float":
            return float(value)
        case "Color":
            return color(value)
        case "FilePath":
            return locate(folder, value)
        case "Point":
            return value["cx"], value["cy"]
        case "EntityRef":
            return value["entityIid"]
    return value
