"""Cells that have been copied or lifted from a map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..tilemap.chips import EMPTY
from ..tilemap.floor_plan import Mask
from ..tilemap.geometry import Layout
from ..tilemap.model import Layer, TileMap
from .passengers import Passenger
from .plane import Plane
from .selection import Selection
from .turns import ALL_FLIPS, Turn, holds_flips


@dataclass(frozen=True, eq=False)
class Cutout:
    planes: Sequence[Plane]  # one for each layer, with flips only where the layer can hold them
    mask: Mask  # which of the planes' cells belong to it
    shifted: bool  # its first cell lay on a shifted line of a staggered map
    passengers: Sequence[Passenger] = ()

    @classmethod
    def of(
        cls, tilemap: TileMap, layers: Sequence[Layer], selection: Selection, passengers: Sequence[Passenger]
    ) -> "Cutout":
        box = selection.box
        planes = [_fit_for(layer, Plane.of(layer, box.span)) for layer in layers]
        return cls(planes, selection.mask[box.span], tilemap.layout.is_shifted(*box.corner), passengers)

    def with_copied_objects(self) -> "Cutout":
        return replace(self, passengers=[each._replace(thing=each.thing.copy()) for each in self.passengers])

    def fit_for(self, layers: Sequence[Layer]) -> "Cutout":
        return replace(self, planes=[_fit_for(*pair) for pair in zip(layers, self.planes, strict=True)])

    def turned(self, turn: Turn, layout: Layout) -> "Cutout":
        table = np.array([turn.flips(flips, layout) for flips in ALL_FLIPS], np.uint8)
        planes = [
            Plane(turn.arranged(cells), None if flips is None else turn.arranged(table.take(flips) * (cells != EMPTY)))
            for cells, flips in self.planes
        ]
        passengers = [self._reseated(each, turn) for each in self.passengers]
        return Cutout(planes, turn.arranged(self.mask), self._shifted_after(turn, layout), passengers)

    def _reseated(self, passenger: Passenger, turn: Turn) -> Passenger:
        """An object changes places, but stays upright."""
        bottom, right = np.subtract(self.mask.shape, 1).tolist()
        thing, x, y = passenger
        if turn is Turn.CLOCKWISE:
            return Passenger(thing, bottom - y, x)
        return Passenger(thing, right - x, y) if turn is Turn.LEFT_TO_RIGHT else Passenger(thing, x, bottom - y)

    def _shifted_after(self, turn: Turn, layout: Layout) -> bool:
        height, width = self.mask.shape
        reverses_lines = layout.stagger_x == (turn is Turn.LEFT_TO_RIGHT)
        lines = width if layout.stagger_x else height
        if reverses_lines and lines % 2:
            return self.shifted
        return not self.shifted


def _fit_for(layer: Layer, plane: Plane) -> Plane:
    return Plane(plane.cells, plane.all_flips if holds_flips(layer) else None)
