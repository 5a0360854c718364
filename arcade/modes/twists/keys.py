"""Keys: a key opens its locked food."""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_
from .twist import Twist

KINDS = 4  # of lock, each with its own colour and mark


class FoodKey(NamedTuple):
    cell: Point
    kind: int


class Keys(Twist):
    """A locked food is a wall, and its note is its key."""

    name = "keys"
    title = N_("Keys")
    rule = N_("Food is locked until you fetch its key.")
    icon = "key-0"
    weight = 3
    death = N_("You hit a lock")

    def suits_food(self, cell: Point) -> bool:
        return cell not in self.near_heads() and self.can_wall(cell)

    def served(self, food: Point) -> None:
        """A food stays open where a lock would be unfair."""
        spare = set(range(KINDS)) - {key.kind for key in self.notes.values()}
        if spare and self.suits_food(food) and (cell := self.fair_cell()):
            self.notes[food] = FoodKey(cell, min(spare))
            self.walls.add(food)

    def entered(self, snake: Snake, cell: Point) -> None:
        for food, key in list(self.notes.items()):
            if key.cell == cell:
                del self.notes[food]
                self.announce(food, "unlock")

    def after_move(self) -> None:
        """A lock springs open if walls take its key out of reach."""
        game = self.game
        self.notes = {
            food: key for food, key in self.notes.items() if not game.is_wall(key.cell) and game.in_reach(key.cell)
        }
        self.walls = set(self.notes)

    def claimed(self) -> list[Point]:
        return [key.cell for key in self.notes.values()]

    def goals(self) -> list[Point]:
        return self.claimed()

    def pieces(self) -> Iterator[Piece]:
        for food, key in self.notes.items():
            yield from (Piece(f"key-{key.kind}", key.cell), Piece(f"lock-{key.kind}", food, layer=Depth.OVER))
