"""What a game shows on its board, as plain data."""

from collections.abc import Sequence
from typing import NamedTuple

from ..grid import Direction, Point


class SnakeSprite(NamedTuple):
    body: Sequence[Point]  # head first
    ways: Sequence[Direction]  # how each cell of the body was entered
    vacated: Point | None  # the cell that the tail left on the last move
    dead: bool


class WalkerSprite(NamedTuple):
    trail: Sequence[Point]  # the walker stands on the last cell
    heading: Direction


class Picture(NamedTuple):
    """It shares the game's own lists, so it holds only until the next move."""

    focus: Point  # where the first player is
    snakes: Sequence[SnakeSprite] = ()  # in the order of the players
    walker: WalkerSprite | None = None
    foods: Sequence[Point] = ()
    bonus: tuple[Point, float] | None = None  # with the share of its time that is left
    exit_locked: bool = False
