"""Where a walker can and cannot get to, seen from above or from the side. Masks are indexed [y, x]."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..grid import Point
from ..tilemap.chips import Role
from ..tilemap.floor_plan import Mask, areas
from .board import Board
from .gravity.search import LedgeSearch
from .wayfinding import reached_from


@dataclass(frozen=True, eq=False)
class Reach:
    standing: Mask
    pits: Mask  # it can stand there, but not get out again
    barred: Mask  # it could stand there, but cannot get there
    missed: Mask  # the foods and exits that it cannot touch

    @classmethod
    def from_above(cls, board: Board, start: Point) -> "Reach":
        reached = reached_from(board, start)
        roles = board.role_grid
        barred = ~reached & np.isin(roles, (Role.FLOOR, Role.START, Role.FOOD))
        return cls(reached, np.zeros_like(reached), barred, _missed(roles, reached))

    @classmethod
    def from_the_side(cls, board: Board, search: LedgeSearch) -> "Reach":
        standing = search.standing()
        return cls(standing, search.pits(), search.ground() & ~standing, _missed(board.role_grid, search.touched()))


def _missed(roles: NDArray[np.uint8], touched: Mask) -> Mask:
    """Exit cells that adjoin are one door, which is reached if any of them is."""
    missed: Mask = (roles == Role.FOOD) & ~touched
    exits = roles == Role.EXIT
    if (exits & ~touched).any():
        doors = areas(exits)
        missed |= exits & ~np.isin(doors, doors[exits & touched])
    return missed
