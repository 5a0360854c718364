"""The shape of a Tiled object, whether it stands on a map or is a tile's collision shape."""

from collections.abc import Callable
from typing import cast

from ...errors import MapError
from ...i18n import _
from ...tilemap.geometry import Spot
from ...tilemap.objects import MapObject, Shape, corners_of
from ...tilemap.rectangle import Rectangle
from .elements import MAX_PIXELS, Node

ToPixels = Callable[[float, float], Spot]  # turns an object's coordinates into map pixels


def read_shape(node: Node, to_pixels: ToPixels | None = None) -> MapObject:
    """`to_pixels` is for a map whose grid is slanted, and whose shapes are slanted with it."""
    marks = node.all("polygon", "polyline", "ellipse", "capsule", "point", "text")
    shape = cast(Shape, marks[0].tag) if marks else "rectangle"
    left, top, width, height = map(node.number, ("x", "y", "width", "height"))
    corners = _points(marks[0]) if shape in ("polygon", "polyline") else []
    if to_pixels:
        x, y = to_pixels(left, top)
        if shape not in ("point", "text"):
            placed = (to_pixels(left + dx, top + dy) for dx, dy in corners or corners_of(shape, width, height))
            corners = [(px - x, py - y) for px, py in placed]
        left, top = x, y
    box = Rectangle.around(corners or [(0, 0), (width, height)])
    return MapObject(
        box.move(left, top),
        shape=shape,
        corners=[(x - box.x, y - box.y) for x, y in corners],
        rotation=node.number("rotation"),
        pivot=(-box.x, -box.y),
        text=node.first("text").text or "",
    )


def _points(polygon: Node) -> list[Spot]:
    try:
        points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in polygon.get("points", "").split())]
        if all(abs(x) + abs(y) < MAX_PIXELS for x, y in points):
            return points
    except ValueError:
        pass
    if polygon.tag == "polyline":
        raise MapError(_("A polyline's points must be pairs of numbers, as in 0,0 16,8."), polygon.line)
    raise MapError(_("A polygon's points must be pairs of numbers, as in 0,0 16,8."), polygon.line)
