"""The cells and objects near a rectangle, found at a cost that follows the rectangle and not the map."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ..chips import DIAGONAL, EMPTY, HORIZONTAL, VERTICAL
from ..geometry import Spot
from ..model import Layer, TileMap
from ..objects import MapObject
from ..roles import chip_roles, has_empty_walls
from .hulls import Bounds, Hull, around, chip_hulls, object_hulls

BUCKET_CELLS = 4  # the side of the squares by which objects are filed
MOST_BUCKETS = 1024  # an object that covers more is near everything
REMEMBERED_PLACES = 4  # of each object


class Place(NamedTuple):
    revision: int  # of the map's objects, when the object was first seen here
    corner: Spot


class NearbyCells:
    def __init__(self, tilemap: TileMap) -> None:
        self._tilemap = tilemap
        self._geometry = tilemap.geometry()
        self._hulls: dict[tuple[int, int], list[Hull]] = {}
        self._empty_is_wall = has_empty_walls(tilemap, chip_roles(tilemap))
        self._reach = max(map(self._overhang, tilemap.scenery.chip_shapes), default=0)

    def chips(self, layer: Layer, bounds: Bounds) -> Iterator[tuple[int, int, int]]:
        """The x, y and chip of each filled cell that may reach into the bounds."""
        x, y = layer.look.offset
        reach = self._reach
        left, top, right, bottom = bounds[0] - x, bounds[1] - y, bounds[2] - x, bounds[3] - y
        rows, columns = self._span(left - reach, top - reach, right + reach, bottom + reach)
        nothing = () if self._empty_is_wall else (EMPTY, layer.blank)
        for row, chips in enumerate(layer.cells[rows, columns].tolist(), rows.start):
            for column, chip in enumerate(chips, columns.start):
                if chip not in nothing:
                    yield column, row, chip

    def hulls(self, layer: Layer, x: int, y: int, chip: int) -> list[Hull]:
        key = chip, 0 if layer.flips is None else int(layer.flips[y, x])
        if key not in self._hulls:
            self._hulls[key] = chip_hulls(self._tilemap, *key)
        left, top = self._geometry.corner(x, y)
        offset = layer.look.offset
        return [hull.moved(float(left + offset[0]), float(top + offset[1])) for hull in self._hulls[key]]

    def _span(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        if self._geometry.layout.orientation != "orthogonal":
            return self._geometry.span(left, top, right, bottom)
        width, height = self._geometry.chip_size
        rows = slice(max(0, int(top // height)), max(0, int(bottom // height) + 1))
        return rows, slice(max(0, int(left // width)), max(0, int(right // width) + 1))

    def _overhang(self, chip: int) -> float:
        """How far a chip's collision shapes can stick out of its cell, however it is flipped."""
        tilemap = self._tilemap
        width, height = tilemap.chip_size
        flips = (0, DIAGONAL, HORIZONTAL | VERTICAL, DIAGONAL | HORIZONTAL | VERTICAL)
        left, top, right, bottom = around(hull for one in flips for hull in chip_hulls(tilemap, chip, one))
        return max(0, -left, -top, right - width, bottom - height)


class NearbyObjects:
    def __init__(self, tilemap: TileMap) -> None:
        self._tilemap = tilemap
        self._side = BUCKET_CELLS * max(tilemap.chip_size)
        self._buckets: dict[tuple[int, int] | None, set[MapObject]] = defaultdict(set)
        self._filed: dict[MapObject, tuple[list[Hull], list[tuple[int, int] | None]]] = {}
        self._trails: dict[MapObject, deque[Place]] = {}
        self._revision = tilemap.objects.revision
        for thing in tilemap.objects:
            self._file(thing)

    def within(self, bounds: Bounds) -> list[tuple[MapObject, list[Hull]]]:
        """Each object that may reach into the bounds, with its hulls."""
        objects = self._tilemap.objects
        if self._revision != objects.revision:
            changed = objects.changed_since(self._revision)
            seen, self._revision = self._revision, objects.revision
            for thing in {*self._filed, *objects} if changed is None else changed:
                arrival = objects.arrivals.get(thing)
                if arrival and arrival[0] > seen:  # it is new, and may have moved already
                    self._trails[thing] = deque([Place(*arrival)], REMEMBERED_PLACES)
                self._file(thing)
        if not self._filed:
            return []
        keys = self._keys(bounds)
        buckets = self._buckets if None in keys else [None, *keys]
        near = set().union(*(self._buckets.get(key, ()) for key in buckets))
        return [(thing, self._filed[thing][0]) for thing in sorted(near, key=objects.rank)]

    def trail(self, thing: MapObject) -> deque[Place]:
        """The last few places of an object that `within` has given, ending with its present one."""
        return self._trails[thing]

    def _file(self, thing: MapObject) -> None:
        for key in self._filed.pop(thing, ([], []))[1]:
            self._buckets[key].discard(thing)
        if thing not in self._tilemap.objects:
            self._trails.pop(thing, None)
            return
        hulls = object_hulls(self._tilemap, thing)
        keys = self._keys(around(hulls))
        self._filed[thing] = hulls, keys
        for key in keys:
            self._buckets[key].add(thing)
        trail = self._trails.setdefault(thing, deque(maxlen=REMEMBERED_PLACES))
        if not trail or trail[-1].corner != thing.rect.topleft:
            trail.append(Place(self._revision, thing.rect.topleft))

    def _keys(self, bounds: Bounds) -> list[tuple[int, int] | None]:
        """The buckets that the bounds cover. If they are too many, the one bucket None, which is always searched."""
        left, top, right, bottom = (int(edge // self._side) for edge in bounds)
        if (right - left + 1) * (bottom - top + 1) > MOST_BUCKETS:
            return [None]
        return list(product(range(left, right + 1), range(top, bottom + 1)))
