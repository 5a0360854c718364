"""Where to begin a walk on a map that marks neither a start nor an exit."""

import numpy as np

from ....engine.board import Board
from ....grid import Point
from ....tilemap.chips import Role
from ....tilemap.floor_plan import LONGEST_SIDE, areas

ENCLOSED_WEIGHT = 4  # an area that reaches the map's edge may be the sea or the sky around the level


def open_ground(board: Board) -> Point | None:
    """The cell of the main area that is nearest the middle. None leaves the choice to the game."""
    if board.starts or max(board.chips.shape) > LONGEST_SIDE or board.cells(Role.EXIT):
        return None
    floor = np.zeros(board.chips.shape, np.bool_)
    for x, y in board.cells(Role.FLOOR):
        floor[y, x] = True
    if not floor.any():
        return None
    numbers = areas(floor).reshape(floor.shape)
    weights = np.bincount(numbers[floor], minlength=floor.size) * ENCLOSED_WEIGHT
    weights[np.unique(np.concatenate([numbers[[0, -1]], numbers[:, [0, -1]]], axis=None))] //= ENCLOSED_WEIGHT
    cells = np.argwhere(floor & (numbers == weights.argmax()))
    y, x = cells[np.square(cells - np.divide(floor.shape, 2)).sum(axis=1).argmin()].tolist()
    return Point(x, y)
