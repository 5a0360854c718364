"""Which cells a shape covers. Places count row after row, as in a flat array."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..grid import Point
from ..tilemap.geometry import Layout
from ..tilemap.model import Cells

Places = NDArray[np.int32]
Mask = NDArray[np.bool_]
Span = tuple[slice, slice]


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
    """The allowed cells that are joined to `start` by their sides.

    Each stretch of such cells in a row is numbered, and stretches that touch are merged, all at once.
    """
    if layout.staggered and not layout.stagger_x:  # only a line across the shifted ones is sure to hang together
        return region(allowed.T.copy(), Point(start.y, start.x), replace(layout, stagger_x=True)).T
    begins = allowed.copy()
    begins[:, 1:] &= ~allowed[:, :-1]
    stretch = np.cumsum(begins, dtype=np.int32).reshape(allowed.shape)
    uppers, lowers = [], []
    for above, below in _touching(layout):
        touching = allowed[above] & allowed[below]
        if layout.side or not layout.staggered:  # not diamonds, whose neighbours in a column only meet at a corner
            touching &= begins[above] | begins[below]  # once is enough for each pair of stretches
        uppers.append(stretch[above][touching])
        lowers.append(stretch[below][touching])
    upper, lower = np.concatenate(uppers), np.concatenate(lowers)
    leader = np.arange(stretch[-1, -1] + 1, dtype=np.int32)
    while (apart := upper != lower).any():
        upper, lower = upper[apart], lower[apart]
        np.minimum.at(leader, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(further := leader[leader], leader):
            leader = further
        upper, lower = leader[upper], leader[lower]
    joined = leader == leader[stretch[start.y, start.x]]
    return np.asarray(allowed & joined[stretch])


def _touching(layout: Layout) -> list[tuple[Span, Span]]:
    """Pairs of spans, in which each cell of the first shares a side with that of the second, in the next row."""
    straight = np.s_[:-1, :], np.s_[1:, :]
    if not layout.staggered:
        return [straight]
    low = 0 if layout.stagger_even else 1  # the first column that lies half a cell lower
    right = np.s_[:-1, low:-1:2], np.s_[1:, low + 1 :: 2]
    left = np.s_[:-1, 2 - low :: 2], np.s_[1:, 1 - low : -1 : 2]
    return [straight, right, left] if layout.side else [right, left]
