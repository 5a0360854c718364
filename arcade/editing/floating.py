"""A cutout that lies over the map and remembers what is under it, so that moving it on harms nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..grid import Point
from ..tilemap.floor_plan import Mask
from ..tilemap.geometry import Layout
from ..tilemap.model import Layer
from .cutout import Cutout
from .history import History
from .plane import Plane
from .selection import Selection
from .turns import Turn


@dataclass(frozen=True, eq=False)
class Floating:
    cutout: Cutout
    corner: Point  # of the cutout's top left, which may be off the map
    layers: Sequence[Layer]
    under: Sequence[Plane]  # each layer without the cutout

    @classmethod
    def pasted(cls, cutout: Cutout, layers: Sequence[Layer], corner: Point) -> "Floating":
        return cls(cutout.fit_for(layers).with_copied_objects(), corner, layers, [Plane.of(layer) for layer in layers])

    @classmethod
    def lifted(cls, cutout: Cutout, backgrounds: dict[Layer, int], selection: Selection) -> "Floating":
        """From each of these layers, leaving its background."""
        layers = list(backgrounds)
        under = [Plane.of(layer) for layer in layers]
        for plane, background in zip(under, backgrounds.values(), strict=True):
            np.copyto(plane.cells, background, where=selection.mask)
            np.copyto(plane.all_flips, 0, where=selection.mask)
        return cls(cutout, selection.box.corner, layers, under)

    def turned(self, turn: Turn, layout: Layout) -> "Floating":
        """Flipped or turned about its middle. The halves are rounded towards 0, so that four turns bring it back."""
        height, width = self.cutout.mask.shape
        shift = int((width - height) / 2) if turn is Turn.CLOCKWISE else 0
        corner = Point(self.corner.x + shift, self.corner.y - shift)
        return replace(self, cutout=self.cutout.turned(turn, layout), corner=corner)

    def paint(self, history: History) -> Selection | None:
        """Make the map show it. Returns the cells that it covers."""
        layout = history.tilemap.layout
        for layer, under, plane in zip(self.layers, self.under, self.cutout.planes, strict=True):
            filled = self.cutout.mask & (plane.cells != layer.blank)  # the map shows through a clear cell
            cells = self._laid_over(under.cells, plane.cells, filled, layout)
            flips = None if plane.flips is None else self._laid_over(under.all_flips, plane.flips, filled, layout)
            history.set_plane(layer, Plane(cells, flips))
        self._place_objects(history)
        nothing = np.zeros(self.under[0].cells.shape, bool)
        return Selection.of_mask(self._laid_over(nothing, self.cutout.mask, self.cutout.mask, layout))

    def _place_objects(self, history: History) -> None:
        tilemap = history.tilemap
        geometry = tilemap.geometry()
        if new := [each.thing for each in self.cutout.passengers if each.thing not in tilemap.objects]:
            history.add_objects(new)
        for passenger in self.cutout.passengers:
            history.change_object(passenger.thing, rect=passenger.rect_at(self.corner, geometry))

    def _laid_over(self, under: NDArray[Any], values: NDArray[Any], where: Mask, layout: Layout) -> NDArray[Any]:
        result = under.copy()
        for corner, mask in self._parts(where, layout):
            rows, own_rows = _overlap(corner.y, mask.shape[0], under.shape[0])
            columns, own_columns = _overlap(corner.x, mask.shape[1], under.shape[1])
            np.copyto(result[rows, columns], values[own_rows, own_columns], where=mask[own_rows, own_columns])
        return result

    def _parts(self, mask: Mask, layout: Layout) -> Iterator[tuple[Point, Mask]]:
        """Where its cells go. On a staggered map, every other line may have to slip for it to keep its shape."""
        x, y = self.corner
        if not layout.staggered or layout.is_shifted(x, y) == self.cutout.shifted:
            yield self.corner, mask
            return
        slip = -1 if self.cutout.shifted else 1
        rows, columns = np.ogrid[: mask.shape[0], : mask.shape[1]]
        odd = (columns if layout.stagger_x else rows) % 2 == 1
        yield self.corner, mask & ~odd
        yield Point(x, y + slip) if layout.stagger_x else Point(x + slip, y), mask & odd


def _overlap(start: int, length: int, room: int) -> tuple[slice, slice]:
    """The part of a stretch that lies between 0 and `room`: counted from 0, and from the stretch's start."""
    first = max(0, start)
    end = max(first, min(room, start + length))
    return slice(first, end), slice(first - start, end - start)
