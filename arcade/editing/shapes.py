"""Which cells a shape covers. Places count row after row, as in a flat array."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..grid import Point
from ..tilemap.floor_plan import Mask, Span, areas
from ..tilemap.geometry import Layout
from ..tilemap.model import Cells

Places = NDArray[np.int32]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, one: Point, other: Point) -> "Box":
        return cls(min(one.x, other.x), min(one.y, other.y), abs(one.x - other.x) + 1, abs(one.y - other.y) + 1)

    @property
    def corner(self) -> Point:
        return Point(self.left, self.top)

    @property
    def span(self) -> Span:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)


def line(cells: Cells, start: Point, end: Point) -> Places:
    """The ends may be off the map."""
    count = max(abs(end.x - start.x), abs(end.y - start.y)) + 1
    xs, ys = np.floor(np.linspace(start, end, count) + 0.5).astype(np.int32).T
    height, width = cells.shape
    inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
    return np.asarray((ys * width + xs)[inside], np.int32)


def places_of(mask: Mask) -> Places:
    return np.flatnonzero(mask).astype(np.int32)


def block(cells: Cells, box: Box) -> Places:
    rows, columns = (np.arange(side, dtype=np.int32)[part] for side, part in zip(cells.shape, box.span, strict=True))
    return np.asarray(rows[:, None] * cells.shape[1] + columns).ravel()


def frame(cells: Cells, box: Box) -> Places:
    right, bottom = box.left + box.width - 1, box.top + box.height - 1
    sides = [box._replace(height=1), box._replace(top=bottom, height=1)]
    sides += [box._replace(width=1), box._replace(left=right, width=1)]
    return np.unique(np.concatenate([block(cells, side) for side in sides]))


def tiles(cells: Cells, places: Places, corner: Point, size: tuple[int, ...]) -> Places:
    """The whole of each block that holds one of the places, as blocks of this shape repeat from `corner`."""
    height, width = size
    ys, xs = np.divmod(places, cells.shape[1])
    tops, lefts = ys - (ys - corner.y) % height, xs - (xs - corner.x) % width
    boxes = [
        Box(max(left, 0), max(top, 0), width + min(left, 0), height + min(top, 0))
        for left, top in set(zip(lefts.tolist(), tops.tolist(), strict=True))
    ]
    return np.concatenate([places[:0], *(block(cells, box) for box in boxes)])


def region(allowed: Mask, start: Point, layout: Layout) -> Mask:
    """The allowed cells that are joined to `start`, which is one of them, by their sides."""
    numbers = areas(allowed, layout)
    return np.asarray(numbers == numbers[start.y, start.x])
