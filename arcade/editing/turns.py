"""Flipping and turning: where each cell goes, and what becomes of its flip bits."""

from enum import Enum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..tilemap.chips import DIAGONAL, HORIZONTAL, THIRD_TURN, VERTICAL, hexagon_turn
from ..tilemap.geometry import Layout
from ..tilemap.model import Layer

ALL_FLIPS = range(16)
_HEXAGON_BITS = {0: 0, 60: DIAGONAL, 120: THIRD_TURN}  # by degrees


class Turn(Enum):
    LEFT_TO_RIGHT = auto()
    TOP_TO_BOTTOM = auto()
    CLOCKWISE = auto()  # by a quarter

    def arranged(self, array: NDArray[Any]) -> NDArray[Any]:
        if self is Turn.CLOCKWISE:
            return np.rot90(array, -1).copy()  # a view would be slow to read, at every move
        return np.fliplr(array) if self is Turn.LEFT_TO_RIGHT else np.flipud(array)

    def flips(self, flips: int, layout: Layout) -> int:
        """A chip is drawn with its diagonal flip first, and then the other two."""
        if self is Turn.CLOCKWISE:
            horizontal = 0 if flips & VERTICAL else HORIZONTAL
            vertical = VERTICAL if flips & HORIZONTAL else 0
            return horizontal | vertical | (~flips & DIAGONAL)
        mirrored = flips ^ (HORIZONTAL if self is Turn.LEFT_TO_RIGHT else VERTICAL)
        return _turned_back(mirrored) if layout.orientation == "hexagonal" else mirrored


def holds_flips(layer: Layer) -> bool:
    """Tiled's layers do. Any other game knows flip bits only if its map has some already."""
    return layer.number is not None or layer.flips is not None


def _turned_back(flips: int) -> int:
    """A hexagon is turned after it is flipped, so its mirror image is turned the other way."""
    half_turns, degrees = divmod(-hexagon_turn(flips) % 360, 180)
    both = HORIZONTAL | VERTICAL  # which is half a turn
    mirrors = flips & both
    return (mirrors ^ both if half_turns else mirrors) | _HEXAGON_BITS[degrees]
