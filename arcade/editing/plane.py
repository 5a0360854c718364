"""A layer's cells together with their flip bits."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..tilemap.model import Cells, Layer

Flips = NDArray[np.uint8]


class Plane(NamedTuple):
    """What a layer, or a piece of one, holds."""

    cells: Cells
    flips: Flips | None

    @classmethod
    def of(cls, layer: Layer, span: tuple[slice, slice] = np.s_[:, :]) -> "Plane":
        """A copy."""
        return cls(layer.cells[span].copy(), None if layer.flips is None else layer.flips[span].copy())

    @classmethod
    def held_by(cls, layer: Layer) -> "Plane":
        """The layer's own arrays."""
        return cls(layer.cells, layer.flips)

    @property
    def all_flips(self) -> Flips:
        return np.zeros(self.cells.shape, np.uint8) if self.flips is None else self.flips
