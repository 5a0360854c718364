"""Where a game's cells are on the screen."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2
from pygame.math import clamp
from pygame.typing import Point as Position

from ....grid import Grid

# Cell sizes in layout units.
LARGEST_CELL = 56
SMALLEST_CELL = 7  # a board that fits only with smaller cells is followed instead
FOLLOWING_CELL = 22
CLOSE_CELL = 24

MARGIN = 4  # cells that stay in view beyond a head


class Camera(NamedTuple):
    cell: int  # pixels
    board: Rect  # the whole board, in pixels

    @classmethod
    def on(
        cls, grid: Grid, room: Rect, heads: Sequence[Vector2], scale: float, whole: bool = False, closeness: float = 0
    ) -> "Camera":
        """The whole board if it can be seen that way, or else a part that has all the heads in it.

        `closeness`, from 0 to 1, moves in on a board that would fit.
        """
        cell = max(1, min(room.width // grid.width, room.height // grid.height, round(LARGEST_CELL * scale)))
        spans = [(min(axis), max(axis)) for axis in zip(*heads, strict=True)]  # of the heads, across and down
        focus = [(first + last) / 2 for first, last in spans]
        if cell < SMALLEST_CELL * scale and not whole:
            fits = (side // (last - first + 2 * MARGIN) for side, (first, last) in zip(room.size, spans, strict=True))
            cell = max(cell, round(min(FOLLOWING_CELL * scale, *fits)))
        cell += round(closeness * max(0, CLOSE_CELL * scale - cell))
        board = Rect(0, 0, grid.width * cell, grid.height * cell)
        for axis in (0, 1):
            spare = room.size[axis] - board.size[axis]
            following = round(room.size[axis] / 2 - (focus[axis] + 0.5) * cell)
            shift = spare // 2 if spare >= 0 else clamp(following, spare, 0)
            board[axis] = room[axis] + int(shift)
        return cls(cell, board)

    def at(self, cell: Position) -> Vector2:
        """The middle of a cell."""
        return Vector2(self.board.left + (cell[0] + 0.5) * self.cell, self.board.top + (cell[1] + 0.5) * self.cell)
