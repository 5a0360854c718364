"""A quick proof that a snake has plenty of room, so that no slow search need count it."""

from collections.abc import Iterable

import numpy as np

from ..grid import Point
from ..tilemap.chips import Role
from .board import Board

RADIUS = 64  # cells looked at on each side
_IS_PLAIN = np.array([role not in (Role.SOLID, Role.HAZARD, Role.PORTAL) for role in Role])


def surely_reaches(board: Board, start: Point, shut: Iterable[Point], count: int) -> bool:
    """Whether plain steps that avoid the shut cells lead to this many cells nearby. False proves nothing."""
    left, top = max(0, start.x - RADIUS), max(0, start.y - RADIUS)
    near = board.role_grid[top : start.y + RADIUS, left : start.x + RADIUS]
    if near.size < count:
        return False
    height, width = near.shape
    plain = np.zeros((height, width + 1), bool)  # the spare column keeps a step from running into the next row
    plain[:, :width] = _IS_PLAIN[near]
    for x, y in shut:
        if 0 <= x - left < width and 0 <= y - top < height:
            plain[y - top, x - left] = False
    # A cell is one bit, so that a step is a shift and the whole front moves at once.
    free = int.from_bytes(np.packbits(plain, bitorder="little").tobytes(), "little")
    row = width + 1
    reached: int = 1 << ((start.y - top) * row + start.x - left)
    before = 0
    while reached != before and reached.bit_count() < count:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << row | reached >> row) & free
    return reached.bit_count() >= count
