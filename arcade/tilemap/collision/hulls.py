"""The outlines that cells and objects collide by, and where a rectangle meets one."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ..chips import DIAGONAL, HORIZONTAL, VERTICAL, hexagon_turn
from ..geometry import Spot, turned
from ..model import TileMap
from ..objects import MapObject
from ..scenery import Outline

Bounds = tuple[float, float, float, float]  # left, top, right, bottom


class Crossing(NamedTuple):
    """The stretch of an axis over which an edge lies within a band along that axis."""

    low: float
    high: float
    slope: float  # sideways for each step along the axis


class Hull(NamedTuple):
    bounds: Bounds
    edges: list[tuple[Spot, Spot]]  # none if it fills its bounds
    closed: bool = True
    one_way: bool = False  # a single edge, which blocks only from above

    @classmethod
    def of(cls, outline: Outline) -> "Hull":
        points, closed = outline
        xs, ys = zip(*points, strict=True)
        edges = list(pairwise([*points, points[0]] if closed else points))
        is_box = closed and len(points) == 4 and all(a[0] == b[0] or a[1] == b[1] for a, b in edges)
        return cls((min(xs), min(ys), max(xs), max(ys)), [] if is_box else edges, closed)

    def moved(self, x: float, y: float) -> "Hull":
        left, top, right, bottom = self.bounds
        edges = [((a[0] + x, a[1] + y), (b[0] + x, b[1] + y)) for a, b in self.edges]
        return Hull((left + x, top + y, right + x, bottom + y), edges, self.closed, self.one_way)

    def tops(self) -> list["Hull"]:
        """The edges that face up, each as a one-way hull."""
        left, top, right, _ = self.bounds
        edges = self.edges or [((left, top), (right, top))]
        if self.closed and self.edges:
            clockwise = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges)
            edges = [(a, b) for a, b in edges if (b[0] - a[0]) * clockwise > 0]
        return [Hull.of(Outline([a, b], False))._replace(one_way=True) for a, b in edges if a[0] != b[0]]

    def crossings(self, axis: int, near: float, far: float) -> Iterator[Crossing]:
        """Where it lies along an axis, strictly between two places on the other axis."""
        side = 1 - axis
        if self.bounds[side] >= far or self.bounds[side + 2] <= near:
            return
        if not self.edges:
            yield Crossing(self.bounds[axis], self.bounds[axis + 2], math.inf)
        for a, b in self.edges:
            first, last = (a, b) if a[side] <= b[side] else (b, a)
            if first[side] >= far or last[side] <= near:
                continue
            run, rise = last[axis] - first[axis], last[side] - first[side]
            start = first[axis] + (run * (near - first[side]) / rise if first[side] < near else 0)
            end = last[axis] - (run * (last[side] - far) / rise if last[side] > far else 0)
            yield Crossing(min(start, end), max(start, end), rise / run if run else math.inf)

    def overlaps(self, bounds: Bounds) -> bool:
        """Touching along an edge is not overlapping."""
        left, top, right, bottom = bounds
        if self.bounds[0] >= right or self.bounds[2] <= left:
            return False
        if any(low < right and high > left for low, high, _ in self.crossings(0, top, bottom)):
            return True
        x, y = (left + right) / 2, (top + bottom) / 2
        passed = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in self.edges
        )
        return self.closed and passed % 2 == 1


def chip_hulls(tilemap: TileMap, chip: int, flips: int) -> list[Hull]:
    """A chip's collision shapes as they lie in a cell, or else the cell itself. Measured from the cell's corner."""
    geometry = tilemap.geometry()
    if not (shapes := tilemap.scenery.chip_shapes.get(chip)):
        left, top = geometry.corner(0, 0)
        return [Hull.of(Outline([(float(x - left), float(y - top)) for x, y in geometry.outline(0, 0)]))]
    tileset = tilemap.scenery.tileset_of(chip)
    size = tilemap.chip_size if tileset and tileset.fits_grid else shapes.size
    rise = geometry.chip_size[1] - size[1]  # a large chip stands on its cell's bottom edge
    return [Hull.of(outline).moved(0, rise) for outline in _fitted(tilemap, chip, flips, size)]


def object_hulls(tilemap: TileMap, thing: MapObject) -> list[Hull]:
    """The collision shapes of an object's chip, or else the object's own outline."""
    if thing.chip not in tilemap.scenery.chip_shapes:
        return [Hull.of(Outline(thing.outline, thing.closed))]
    outlines = _fitted(tilemap, thing.chip, thing.flips, thing.rect.size)
    return [Hull.of(Outline(thing.placed(points), closed)) for points, closed in outlines]


def around(hulls: Iterable[Hull]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*(hull.bounds for hull in hulls), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _fitted(tilemap: TileMap, chip: int, flips: int, size: Spot) -> list[Outline]:
    """A chip's collision shapes, where its picture is drawn in a box of this size."""
    (width, height), outlines = tilemap.scenery.chip_shapes[chip]
    tileset = tilemap.scenery.tileset_of(chip)
    hexagonal = tilemap.layout.orientation == "hexagonal"
    across, down = size[0] / width, size[1] / height
    if tileset and tileset.keeps_aspect:
        across = down = min(across, down)
    offset_x, offset_y = tileset.offset if tileset else (0, 0)
    transposed = bool(flips & DIAGONAL) and not hexagonal
    shift = (size[1] - size[0]) / 2 if transposed else 0  # the bottom left stays where it is
    degrees = hexagon_turn(flips) if hexagonal else 0

    def place(x: float, y: float) -> Spot:
        x, y = (x - width / 2) * across, (y - height / 2) * down
        x, y = (y, x) if transposed else (x, y)
        x, y = turned(-x if flips & HORIZONTAL else x, -y if flips & VERTICAL else y, degrees)
        return x + size[0] / 2 + offset_x * across + shift, y + size[1] / 2 + offset_y * down + shift

    return [Outline([place(*point) for point in points], closed) for points, closed in outlines]
