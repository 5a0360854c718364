"""The objects that stand on a selection, and go where it goes."""

from typing import NamedTuple

import numpy as np

from ..grid import Point
from ..tilemap.geometry import Geometry
from ..tilemap.model import TileMap
from ..tilemap.objects import MapObject
from ..tilemap.rectangle import Rectangle
from .selection import Selection

OVERHANG = 2  # cells by which an object may be larger than the selection; a level's sea is no part of an island
DIGITS = 6  # of a distance in pixels; the rest is the error of the arithmetic


class Passenger(NamedTuple):
    thing: MapObject
    x: float  # of its middle, in cells from the middle of the top left cell
    y: float

    def rect_at(self, corner: Point, geometry: Geometry) -> Rectangle:
        middle = geometry.center(*corner) + _axes(geometry) @ (self.x, self.y)
        return self.thing.rect.move(*np.round(middle - self.thing.bounds.center, DIGITS).tolist())


def passengers(tilemap: TileMap, selection: Selection) -> list[Passenger]:
    """The visible objects that have their middle in the selection."""
    geometry, box = tilemap.geometry(), selection.box
    things = [thing for thing in tilemap.objects if thing.visible and (not thing.parent or thing.parent.visible)]
    if not things:
        return []
    bounds = [thing.bounds for thing in things]
    middles = np.array([each.center for each in bounds])
    cells = np.transpose(geometry.cell_at(*middles.T)).astype(int).tolist()
    places = np.linalg.solve(_axes(geometry), (middles - geometry.center(*box.corner)).T).T.tolist()
    widest, tallest = abs(_axes(geometry)) @ (box.width + OVERHANG, box.height + OVERHANG)
    return [
        Passenger(thing, *place)
        for thing, own, cell, place in zip(things, bounds, cells, places, strict=True)
        if Point(*cell) in selection and own.width <= widest and own.height <= tallest
    ]


def _axes(geometry: Geometry) -> np.ndarray:
    """The matrix from cells to pixels."""
    return np.transpose([geometry.across, geometry.down])
