"""What a game shows on its board, as plain data."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..grid import Direction, Point

FOOD_SPRITE = "food"  # the theme's own food


class Depth(Enum):
    GROUND = auto()
    ITEMS = auto()  # beside the foods
    OVER = auto()  # on the foods
    TOP = auto()  # on the snakes


class Piece(NamedTuple):
    """A thing that a twist shows."""

    sprite: str  # a name in scenes/play/art/sprites/
    cell: Point
    origin: Point | None = None  # it glides from there during the last move
    facing: Direction = Direction.RIGHT
    layer: Depth = Depth.ITEMS
    warning: bool = False  # it is faint and pulses, since it is not deadly yet
    time_left: float = 0  # the share of a ring of dots to draw round it


class Light(NamedTuple):
    cell: Point
    radius: float  # in cells
    origin: Point | None = None


class SnakeSprite(NamedTuple):
    body: Sequence[Point]  # head first
    ways: Sequence[Direction]  # how each cell of the body was entered
    vacated: Point | None  # the cell that the tail left on the last move
    dead: bool
    stopped: bool = False  # it did not move on the last move
    beads: Collection[Point] | None = None  # the only cells that are solid, in a body with gaps
    warning: bool = False  # it is faint, since it is not deadly yet
    jointed: bool = False  # a line parts each cell from the next, so that they can be counted
    flipped: bool = False  # it grew and swapped its ends on the last move


class WalkerSprite(NamedTuple):
    trail: Sequence[Point]  # the walker stands on the last cell
    heading: Direction


class Picture(NamedTuple):
    """It shares the game's own lists, so it holds only until the next move."""

    focus: Point  # where the first player is
    snakes: Sequence[SnakeSprite] = ()  # in the order of the players
    walker: WalkerSprite | None = None
    foods: Sequence[Point] = ()
    food_origins: Mapping[Point, Point] = {}  # where the foods that have just moved were
    pieces: Sequence[Piece] = ()
    lights: Sequence[Light] = ()  # if there are any, all else is dark
    twins: Sequence[SnakeSprite] = ()  # copies that nobody steers, in the order of the players
