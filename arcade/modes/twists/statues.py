"""Statues: eating leaves a stone copy of you, which crumbles."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

from ...engine.board import moves_between
from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Direction, Point
from ...i18n import N_
from .twist import SAFE_STEPS, Twist

MOST_STANDING_MOVES = 60
CRACKED_MOVES = 8
CROSSINGS = 2  # of the board, in the time for which a stone stands


@dataclass
class Stone:
    facing: Direction
    is_head: bool
    moves_left: int  # once it is a wall


class Statues(Twist):
    name = "statues"
    title = N_("Statues")
    rule = N_("Eating leaves a stone copy of you, which crumbles in time.")
    icon = "stone-head"
    weight = 2
    death = N_("You hit a statue")
    detour_cells = 400  # a statue is long, and so is the way round it

    def start(self) -> None:
        self.stones: dict[Point, Stone] = {}  # each is harmless until the snakes are clear of it
        self.standing_moves = min(MOST_STANDING_MOVES, CRACKED_MOVES + CROSSINGS * isqrt(len(self.game.area.cells)))

    def ate(self, snake: Snake, food: Point) -> None:
        for cell, way in zip(reversed(snake.body), reversed(snake.ways), strict=True):
            self.stones.setdefault(cell, Stone(way, cell == snake.head, self.standing_moves))

    def after_move(self) -> None:
        game = self.game
        near = self.near_heads()
        for cell, stone in list(self.stones.items()):
            if cell in self.walls:
                stone.moves_left -= 1
                if not stone.moves_left:
                    self._crumble(cell)
            elif cell not in game.occupied and cell not in near and not self._is_near_a_tail(cell):
                self._harden(cell)

    def _is_near_a_tail(self, cell: Point) -> bool:
        """Under another twist, a tail may become a head."""
        return any(moves_between(cell, snake.body[-1]) <= SAFE_STEPS for snake in self.game.living)

    def _harden(self, cell: Point) -> None:
        """A stone that would shut anything in is left out."""
        if cell in self.game.goals() or not self.can_wall(cell):
            del self.stones[cell]
            return
        self.walls.add(cell)
        if self.stones[cell].is_head:
            self.announce(cell, "chisel")

    def _crumble(self, cell: Point) -> None:
        self.walls.remove(cell)
        if self.stones.pop(cell).is_head:
            self.announce(cell, "crumble")

    def claimed(self) -> dict[Point, Stone]:
        return self.stones

    def pieces(self) -> Iterator[Piece]:
        for cell, stone in self.stones.items():
            soft = cell not in self.walls
            if not soft and cell.moved(stone.facing.opposite) in self.walls:
                yield Piece("stone-joint", cell, facing=stone.facing, layer=Depth.GROUND)
            yield Piece("stone-head" if stone.is_head else "stone", cell, facing=stone.facing, warning=soft)
            if stone.moves_left <= CRACKED_MOVES:
                yield Piece("cracks", cell, facing=stone.facing)
