"""Borderless: the edges join, and an outer wall opens."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from ...engine.board import Board
from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import DIRECTIONS, Point
from ...i18n import N_
from ...tilemap.chips import FIELD, GRASS, Role
from .twist import Twist


class Borderless(Twist):
    name = "borderless"
    title = N_("Borderless")
    rule = N_("The outer wall is gone: leave one edge, enter at the other.")
    icon = "borderless-icon"
    weight = 0

    @classmethod
    def reshape(cls, board: Board) -> Board:
        return _opened(board)

    def entered(self, snake: Snake, cell: Point) -> None:
        if cell.moved(snake.heading.opposite) not in self.game.board.grid:
            self.announce(cell, "whoosh")

    def pieces(self) -> list[Piece]:
        """An arrow on each edge in line with a head, to show where it would come in."""
        board = self.game.board
        pieces = []
        right, bottom = board.grid.width - 1, board.grid.height - 1
        for snake in self.game.living:
            x, y = snake.head
            edges = Point(x, 0), Point(right, y), Point(x, bottom), Point(0, y)
            for way, cell in zip(DIRECTIONS, edges, strict=True):
                if snake.heading in (way, way.opposite) and board.is_safe(cell):
                    pieces.append(Piece("chevrons", cell, facing=snake.heading, layer=Depth.GROUND))
        return pieces


@lru_cache(maxsize=8)
def _opened(board: Board) -> Board:
    """The walls on the edge become floor, and so do those of each further ring that is all wall."""
    solid = board.role_grid == Role.SOLID
    y, x = np.indices(solid.shape)
    ring = np.minimum(np.minimum(x, x[:, ::-1]), np.minimum(y, y[::-1]))
    opened = solid & (ring < max(1, ring[~solid].min(initial=ring.max())))
    chips = np.where(opened, np.where((x + y) % 2, FIELD, GRASS), board.chips).astype(np.int32)
    # The map's own art would still show the wall.
    return replace(board, chips=chips, wraps=True, source=None if opened.any() else board.source)
