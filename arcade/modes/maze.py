"""The maze: the walking rules on a map that is dug afresh for each run."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from ..engine.board import Board, Size
from ..engine.chance import Chance
from ..engine.game import Event, Mode
from ..engine.rules import Rules
from ..engine.walk import Walk
from ..errors import MapError
from ..i18n import N_, _
from ..tilemap.chips import EXIT, GRASS, START, WALL
from ..tilemap.limits import check_size
from ..tilemap.model import Cells, TileMap

DEFAULT_SIZE = (31, 21)
SMALLEST = 5
PERFECT_SCORE = 1000


class Maze(Walk):
    @cached_property
    def shortest(self) -> int:
        """The steps of the shortest way out."""
        return len(self.solution() or ())

    def judge(self) -> list[Event]:
        events = super().judge()
        if self.ended:
            self.score += PERFECT_SCORE * self.shortest // self.steps
        return events


def maze_map(size: Size | None, seed: int) -> TileMap:
    """A perfect maze of exactly this size, from a start at the top left to an exit at the bottom right."""
    width, height = size or DEFAULT_SIZE
    if min(width, height) < SMALLEST:
        raise MapError(
            _(
                "A maze cannot be {width}x{height}: the smallest is {smallest}x{smallest}.",
                width=width,
                height=height,
                smallest=SMALLEST,
            )
        )
    check_size(width, height)
    cells = _dig((width - 1) // 2, (height - 1) // 2, Chance(seed))
    # Rooms and walls take turns, which makes an odd size. For an even one, the middle line of walls is twice as thick.
    for axis, side in enumerate((height, width)):
        if side % 2 == 0:
            middle = side // 4 * 2
            cells = np.insert(cells, middle, cells.take(middle, axis), axis)
    cells[1, 1], cells[-2, -2] = START, EXIT
    return TileMap.of(f"Maze {width}x{height}", cells)


def _dig(columns: int, rows: int, chance: Chance) -> Cells:
    """Depth-first backtracking through a grid of rooms, with a list for its stack."""
    width, height = 2 * columns + 1, 2 * rows + 1
    # A step past the left or right edge lands on a wall's line, and one past the top or bottom in the spare row.
    rooms = np.zeros((height + 1, width), np.bool_)
    rooms[1:-1:2, 1::2] = True
    unvisited = bytearray(rooms)
    chips = bytearray([WALL]) * (width * height)
    steps = (-2 * width, 2, 2 * width, -2)
    # Digging from the middle puts more forks on the way out than digging from the start does.
    first = (rows // 2 * 2 + 1) * width + (columns // 2 * 2 + 1)
    unvisited[first] = False
    chips[first] = GRASS
    stack = [first]
    while stack:
        room = stack[-1]
        if choices := [room + step for step in steps if unvisited[room + step]]:
            onward = chance.choice(choices)
            unvisited[onward] = False
            chips[onward] = chips[(room + onward) // 2] = GRASS
            stack.append(onward)
        else:
            stack.pop()
    return np.frombuffer(chips, np.uint8).reshape(height, width).astype(np.int32)


def _board(size: Size | None, seed: int) -> Board:
    tilemap = maze_map(size, seed)
    return replace(Board.of(tilemap), family=tilemap.name.lower())


def _on_map(tilemap: TileMap, rules: Rules) -> tuple[Board, Rules]:
    board = Board.of(tilemap)
    if not Walk(board, rules, 0).solution():
        raise MapError(_("The map cannot be played as a maze, because no exit can be reached."), path=tilemap.path)
    return board, rules


MAZE = Mode(
    name="maze",
    title=N_("Maze"),
    rule=N_("Find the way out in as few steps as you can."),
    keys=N_("{move} step, Shift runs, Esc pauses"),
    game=Maze,
    rules=Rules(),
    board=_board,
    on_map=_on_map,
    fills_window=True,
    preview_size=(21, 15),
)
