"""Cells that have been copied or lifted from a map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..tilemap.chips import EMPTY
from ..tilemap.geometry import Layout
from ..tilemap.model import Layer, TileMap
from .history import Plane
from .selection import Selection
from .shapes import Mask
from .turns import ALL_FLIPS, Turn, holds_flips


@dataclass(frozen=True, eq=False)
class Cutout:
    planes: Sequence[Plane]  # one for each layer, with flips only where the layer can hold them
    mask: Mask  # which of the planes' cells belong to it
    shifted: bool  # its first cell lay on a shifted line of a staggered map

    @classmethod
    def of(cls, tilemap: TileMap, layers: Sequence[Layer], selection: Selection) -> "Cutout":
        box = selection.box
        planes = [_fit_for(layer, Plane.of(layer, box.span)) for layer in layers]
        return cls(planes, selection.mask[box.span], tilemap.layout.is_shifted(*box.corner))

    def fit_for(self, layers: Sequence[Layer]) -> "Cutout":
        return replace(self, planes=[_fit_for(*pair) for pair in zip(layers, self.planes, strict=True)])

    def turned(self, turn: Turn, layout: Layout) -> "Cutout":
        table = np.array([turn.flips(flips, layout) for flips in ALL_FLIPS], np.uint8)
        planes = [
            Plane(turn.arranged(cells), None if flips is None else turn.arranged(table[flips] * (cells != EMPTY)))
            for cells, flips in self.planes
        ]
        return Cutout(planes, turn.arranged(self.mask), self._shifted_after(turn, layout))

    def _shifted_after(self, turn: Turn, layout: Layout) -> bool:
        height, width = self.mask.shape
        reverses_lines = layout.stagger_x == (turn is Turn.LEFT_TO_RIGHT)
        lines = width if layout.stagger_x else height
        if reverses_lines and lines % 2:
            return self.shifted
        return not self.shifted


def _fit_for(layer: Layer, plane: Plane) -> Plane:
    return Plane(plane.cells, plane.all_flips if holds_flips(layer) else None)
