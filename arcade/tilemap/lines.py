"""A change of size, told as where each column and row comes from. Cells and objects follow their lines."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .geometry import Geometry, Spot
from .objects import MapObject

Sources = NDArray[np.intp]  # for each line, the place that it had before, or a negative number for a new one

NEW = -1
INSET = 0.01  # pixels: an object that ends on a cell's edge does not cover the next cell


class Lines(NamedTuple):
    """Lines that are kept stay in order."""

    columns: Sources
    rows: Sources

    @classmethod
    def of(cls, width: int, height: int, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> "Lines":
        """Those of a map that grows on each side by so many cells. A negative number cuts."""
        return cls(_grown(width, left, right), _grown(height, top, bottom))

    @property
    def size(self) -> tuple[int, int]:
        return len(self.columns), len(self.rows)

    @property
    def offset(self) -> tuple[int, int]:
        """How far the first cell that is kept has moved."""
        return _offset(self.columns), _offset(self.rows)

    def is_unchanged(self, width: int, height: int) -> bool:
        return all(map(np.array_equal, self, Lines.of(width, height)))

    def spliced(self, axis: int, at: int, count: int) -> "Lines":
        """With new columns (axis 0) or rows (axis 1) before this place. A negative count deletes from it on."""
        sources = np.concatenate([self[axis][:at], np.full(max(count, 0), NEW), self[axis][at + max(-count, 0) :]])
        return self._replace(**{self._fields[axis]: sources})

    def then(self, change: "Lines") -> "Lines":
        """Both changes as one. Each new line gets a negative number of its own, by which `since` knows it."""
        return Lines(*map(_then, self, change))

    def since(self, earlier: "Lines") -> "Lines":
        """The change that leads from an earlier state of the same map to this one."""
        return Lines(*map(_since, self, earlier))

    def applied(self, cells: NDArray[Any], fill: int) -> NDArray[Any]:
        result = cells.take(self.rows, 0, mode="clip").take(self.columns, 1, mode="clip")
        result[self.rows < 0] = fill
        result[:, self.columns < 0] = fill
        return result

    def moves(self, things: Sequence[MapObject], before: Geometry, after: Geometry) -> list[Spot | None]:
        """How far each object moves with the cell under its middle. None if every cell that it covers is cut."""
        if not things:
            return []
        left, top, right, bottom = np.array([_box(thing) for thing in things]).T
        xs, ys = before.cell_at(np.array([left, right, left, right]), np.array([top, top, bottom, bottom]))
        old_x, new_x, cut_x = _anchors(self.columns, before.width, xs)
        old_y, new_y, cut_y = _anchors(self.rows, before.height, ys)
        moves = np.subtract(after.corner(new_x, new_y), before.corner(old_x, old_y)).T.tolist()
        return [None if cut else (x, y) for (x, y), cut in zip(moves, cut_x | cut_y, strict=True)]


def _grown(count: int, before: int, after: int) -> Sources:
    places = np.arange(-before, count + after)
    return np.where((places >= 0) & (places < count), places, NEW)


def _offset(sources: Sources) -> int:
    kept = np.flatnonzero(sources >= 0)
    return int(kept[0] - sources[kept[0]]) if len(kept) else 0


def _then(first: Sources, second: Sources) -> Sources:
    unused = min(first.min(), 0) - np.cumsum(second < 0)
    return np.where(second < 0, unused, first.take(second, mode="clip"))


def _since(now: Sources, earlier: Sources) -> Sources:
    places = {source: place for place, source in enumerate(earlier.tolist())}
    sources = np.array([places.get(source, NEW) for source in now.tolist()])
    return np.where(sources == np.maximum.accumulate(sources), sources, NEW)  # an undone line's number is used again


def _box(thing: MapObject) -> tuple[float, float, float, float]:
    """Its left, top, right and bottom, among the cells of a layer with no offset."""
    rect = thing.bounds
    x, y = thing.parent.look.offset if thing.parent else (0, 0)
    left, top = rect.x - x + INSET, rect.y - y + INSET
    return left, top, left + max(rect.width - 2 * INSET, 0), top + max(rect.height - 2 * INSET, 0)


def _anchors(sources: Sources, count: int, corners: NDArray[Any]) -> tuple[Sources, Sources, NDArray[np.bool_]]:
    """The kept line that each object follows, before and after, and whether it has lost all the lines that it covers.

    `corners` holds the lines under each object's corners. One that lies off the map follows the nearest line.
    """
    first, last = corners.min(axis=0), corners.max(axis=0)
    on_map = (last >= 0) & (first < count)
    places = np.flatnonzero(sources >= 0)
    if not len(places):
        return np.zeros(len(first), np.intp), np.zeros(len(first), np.intp), on_map
    kept = sources[places]
    low, high = np.searchsorted(kept, first), np.searchsorted(kept, last, "right") - 1
    nearest = np.searchsorted(kept, (first + last + 1) // 2).clip(low, high).clip(0, len(kept) - 1)
    return kept[nearest], places[nearest], on_map & (low > high)
