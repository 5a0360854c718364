"""Which cells of a map are selected."""

from dataclasses import dataclass

import numpy as np

from ..grid import Point
from ..tilemap.floor_plan import Mask
from ..tilemap.model import TileMap
from .shapes import Box


@dataclass(frozen=True, eq=False)
class Selection:
    mask: Mask  # as large as the map
    box: Box  # the smallest that holds it

    @classmethod
    def of_box(cls, tilemap: TileMap, box: Box) -> "Selection":
        mask = np.zeros((tilemap.height, tilemap.width), bool)
        mask[box.span] = True
        return cls(mask, box)

    @classmethod
    def of_mask(cls, mask: Mask) -> "Selection | None":
        """None if no cell is marked."""
        xs, ys = np.flatnonzero(mask.any(axis=0)).tolist(), np.flatnonzero(mask.any(axis=1)).tolist()
        return cls(mask, Box.between(Point(xs[0], ys[0]), Point(xs[-1], ys[-1]))) if xs else None

    @property
    def is_box(self) -> bool:
        return bool(self.mask[self.box.span].all())

    def __contains__(self, cell: Point) -> bool:
        height, width = self.mask.shape
        return 0 <= cell.x < width and 0 <= cell.y < height and bool(self.mask[cell.y, cell.x])
