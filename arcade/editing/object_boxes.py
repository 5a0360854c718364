"""Moving and stretching objects, on any grid and at any rotation."""

from typing import Any

import numpy as np

from ..grid import Point
from ..tilemap.geometry import Geometry, Spot, turned
from ..tilemap.objects import MapObject, Shape, corners_of
from ..tilemap.rectangle import Rectangle
from .passengers import DIGITS

CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))  # of a box, in shares of its size
FAR_CORNER = CORNERS.index((1, 1))
LEAST_SIDE = 1  # pixels


class ObjectBox:
    """The box around an object, from its pivot and along its own axes, which turn and slant with it."""

    def __init__(self, thing: MapObject, geometry: Geometry) -> None:
        self._thing = thing.snapshot()
        self._axes = geometry.object_axes() if thing.corners else np.identity(2)
        corners = np.subtract(thing.corners or corners_of("rectangle", *thing.rect.size), thing.pivot)
        self._points = np.linalg.solve(self._axes, corners.T).T
        self._low = self._points.min(axis=0)
        self.size = np.ptp(self._points, axis=0)

    def handles(self) -> list[Spot]:
        """Where its corners lie on the map. A point has none."""
        return [self._on_map(self._low + self.size * corner) for corner in CORNERS] if self.size.any() else []

    def dragged(self, handle: int, spot: Spot) -> dict[str, Any]:
        """The object's fields once that corner is at a spot of the map. The opposite corner stays."""
        corner = np.array(CORNERS[handle])
        fixed = self._low + self.size * (1 - corner)
        x, y = np.subtract(spot, position_of(self._thing))
        offset = turned(x, y, -self._thing.rotation)
        reach = np.linalg.solve(self._axes, offset) - fixed
        size = np.maximum(np.where(corner, reach, -reach), LEAST_SIDE)
        return self._stretched(size, fixed)

    def resized(self, size: Spot) -> dict[str, Any]:
        """The object's fields at another size. Its position stays."""
        return self._stretched(np.array(size), np.zeros(2))

    def _stretched(self, size: Any, fixed: Any) -> dict[str, Any]:
        scale = np.divide(size, self.size, out=np.ones(2), where=self.size > 0)  # a level line stays level
        return _fields(self._on_map(fixed - fixed * scale), self._points * scale @ self._axes.T, self._thing)

    def _on_map(self, point: Any) -> Spot:
        return self._thing.placed([(self._axes @ point + self._thing.pivot).round(DIGITS).tolist()])[0]


def _fields(position: Spot, points: Any, thing: MapObject) -> dict[str, Any]:
    """`points` are pixels from the position."""
    corners = points.round(DIGITS).tolist()
    box = Rectangle.around(corners)
    return {
        "rect": box.move(position),
        "pivot": (-box.x, -box.y),
        "corners": [(x - box.x, y - box.y) for x, y in corners] if thing.corners else thing.corners,
    }


def position_of(thing: MapObject) -> Spot:
    """The point that Tiled stores, and snaps to the grid."""
    return thing.rect.x + thing.pivot[0], thing.rect.y + thing.pivot[1]


def cell_of(spot: Spot, geometry: Geometry) -> Point:
    x, y = geometry.cell_at(*spot)
    return Point(int(x), int(y))


def snapped(spot: Spot, geometry: Geometry, offset: Spot) -> Spot:
    """The nearest corner of a cell, in a layer that is drawn at an offset."""
    corners = np.add(geometry.outline(*cell_of(tuple(np.subtract(spot, offset)), geometry)), offset)
    x, y = corners[np.linalg.norm(corners - spot, axis=1).argmin()].tolist()
    return x, y


def new_shape(shape: Shape, geometry: Geometry) -> MapObject:
    """An object that fills the map's first cell, or a point in the middle of that cell."""
    if shape == "point":
        return MapObject(Rectangle(*geometry.center(0, 0), 0, 0), shape=shape, corners=[])
    if geometry.layout.orientation not in ("isometric", "oblique"):
        return MapObject(Rectangle(*geometry.corner(0, 0), *geometry.chip_size), shape=shape, corners=[])
    points = np.array(corners_of(shape, 1, 1)) @ np.array([geometry.across, geometry.down])
    slanted = MapObject(Rectangle(0, 0, 0, 0), shape=shape, corners=points.tolist())
    return MapObject(shape=shape, **_fields(geometry.object_spot(0, 0), points, slanted))


def new_tile(chip: int, flips: int, size: Spot, alignment: Spot, geometry: Geometry) -> MapObject:
    """A tile object that stands on the map's first cell, as that cell's chip would."""
    left, top = geometry.corner(0, 0)
    rect = Rectangle(float(left), float(top) + geometry.chip_size[1] - size[1], *size)
    pivot = alignment[0] * size[0], alignment[1] * size[1]
    return MapObject(rect, shape="tile", chip=chip, flips=flips, pivot=pivot)
