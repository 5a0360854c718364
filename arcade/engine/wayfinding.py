"""The shortest way to an exit, and the cells that can be reached, on a board of any size."""

import numpy as np
from numpy.typing import NDArray

from ..grid import DIRECTIONS, Direction, Point
from ..tilemap.chips import Role
from .board import Board

UNSEEN, SHUT = 4, 5  # the marks 0 to 3 are indexes into DIRECTIONS
MARGIN = 2  # shut cells round the board, so that no step needs a bounds check
WIDE = 64  # numpy pays for itself on a front of this many cells

Indexes = NDArray[np.intp]


def shortest_way(board: Board, start: Point) -> list[Direction] | None:
    """The steps from `start` to the nearest exit, or None if none can be reached."""
    signs = _Signposts(board)
    signs.open_doors(board)
    if not signs.reach(start):
        return None
    way = []
    cell: Point | None = start
    while cell and (mark := signs.marks[signs.index(cell)]) != SHUT:
        way.append(DIRECTIONS[mark])
        cell = board.step(cell, way[-1])
    return way


def reached_from(board: Board, start: Point) -> NDArray[np.bool_]:
    """The cells that a walker can step into, indexed [y, x]. It goes no further than an exit."""
    signs = _Signposts(board)
    marks = np.frombuffer(signs.marks, np.uint8).reshape(-1, signs.stride)[MARGIN:-MARGIN, MARGIN:-MARGIN]
    for portal in board.portals:
        marks[portal.y, portal.x] = SHUT
    # Plain floor is flooded. Steps that a portal, a joined edge or an exit may affect are asked of the board.
    special = np.pad(np.isin(board.role_grid, (Role.PORTAL, Role.EXIT)), 1, constant_values=board.wraps)
    beside = special[:-2, 1:-1] | special[2:, 1:-1] | special[1:-1, :-2] | special[1:-1, 2:] | special[1:-1, 1:-1]
    unasked = np.argwhere(beside & (board.role_grid != Role.EXIT))
    landings = [start]
    while landings:
        for x, y in landings:
            marks[y, x] = 0
        signs.flood([signs.index(cell) for cell in landings if board.role(cell) is not Role.EXIT])
        is_due = marks[unasked[:, 0], unasked[:, 1]] < UNSEEN
        steps = (cell for y, x in unasked[is_due].tolist() for cell in board.ways(Point(x, y)).values())
        landings = [cell for cell in steps if marks[cell.y, cell.x] >= UNSEEN]
        unasked = unasked[~is_due]
    return marks < UNSEEN


class _Signposts:
    """A breadth-first search back from the exits, which marks each cell, in one byte, with the way to go."""

    def __init__(self, board: Board) -> None:
        roles = np.pad(board.role_grid, MARGIN, constant_values=Role.SOLID)
        first_marks = [SHUT if role in (Role.SOLID, Role.HAZARD, Role.EXIT) else UNSEEN for role in Role]
        self.stride = board.grid.width + 2 * MARGIN
        self.marks = bytearray(np.array(first_marks, np.uint8)[roles])
        self.exits = np.flatnonzero(roles == Role.EXIT.value)
        self.steps = [(mark, way.dy * self.stride + way.dx) for mark, way in enumerate(DIRECTIONS)]
        self.doors: dict[int, list[int]] = {}
        self.has_doors = np.zeros(len(self.marks), np.bool_)

    def open_doors(self, board: Board) -> None:
        self.doors = self._doors(board)
        self.has_doors[list(self.doors)] = True

    def index(self, cell: Point) -> int:
        return (cell.y + MARGIN) * self.stride + cell.x + MARGIN

    def reach(self, cell: Point) -> bool:
        """Spread until this cell has its mark. False if it never gets one."""
        goal = self.index(cell)
        self._spread(self.exits, goal)
        return self.marks[goal] < UNSEEN or goal in self.exits

    def flood(self, front: list[int]) -> None:
        """Mark all that joins these cells."""
        self.marks[0] = UNSEEN  # a corner of the margin, which no step reaches
        self._spread(np.array(front, np.intp), 0)

    def _spread(self, front: Indexes, goal: int) -> None:
        while len(front) and self.marks[goal] == UNSEEN:
            front = self._spread_wide(front) if len(front) >= WIDE else self._spread_narrow(front.tolist(), goal)

    def _doors(self, board: Board) -> dict[int, list[int]]:
        """For each cell that a portal or a joined edge affects, the cells to step into so as to land on it."""
        links = dict(board.portals)
        if board.wraps:
            width, height = board.grid.width, board.grid.height
            beyond = [Point(x, y) for x in range(width) for y in (-1, height)]
            beyond += [Point(x, y) for y in range(height) for x in (-1, width)]
            for door in beyond:
                opposite = Point(door.x % width, door.y % height)
                links[door] = board.portals.get(opposite, opposite)
        doors = {self.index(cell): [] if cell in links else [self.index(cell)] for cell in (*links, *links.values())}
        for door, landing in links.items():
            doors[self.index(landing)].append(self.index(door))
        return doors

    def _spread_narrow(self, front: list[int], goal: int) -> Indexes:
        """Step by step for as long as the front stays narrow, as it does in a maze."""
        marks = self.marks
        steps = self.steps
        doors = self.doors
        while 0 < len(front) < WIDE and marks[goal] == UNSEEN:
            entered = [door for index in front for door in doors.get(index, (index,))] if doors else front
            front = []
            for index in entered:
                for mark, step in steps:
                    if marks[index - step] == UNSEEN:
                        marks[index - step] = mark
                        front.append(index - step)
        return np.array(front, np.intp)

    def _spread_wide(self, front: Indexes) -> Indexes:
        """One step of the whole front at once."""
        marks = np.frombuffer(self.marks, np.uint8)
        special = self.has_doors[front]
        doors = [door for index in front[special].tolist() for door in self.doors[index]]
        entered = np.concatenate([front[~special], np.array(doors, np.intp)])
        marked = []
        for mark, step in self.steps:
            before = entered - step
            marked.append(before[marks[before] == UNSEEN])
            marks[marked[-1]] = mark
        return np.concatenate(marked)
