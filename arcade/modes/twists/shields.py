"""Shields: some sides of a food kill."""

from collections.abc import Hashable
from itertools import islice

from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import DIRECTIONS, Direction, Point
from ...i18n import N_
from .twist import Twist

FOODS_PER_SHIELD = 4  # eaten before foods may carry one more
MOST = 3


class Shields(Twist):
    """A food's note is its shielded sides."""

    name = "shields"
    title = N_("Shields")
    rule = N_("Bite each food from a side that has no shield.")
    icon = "shield"
    weight = 2
    death = N_("You hit a shield")

    def start(self) -> None:
        self.raised: dict[Point, tuple[Direction, ...]] = {}  # the notes that were fair where their foods last stood
        self.known_walls: set[Point] = set()

    def suits_food(self, cell: Point) -> bool:
        return cell not in self.near_heads() and self.can_wall(cell)

    def served(self, food: Point) -> None:
        if self.suits_food(food):
            count = min(MOST, 1 + self.chance.below(2) + self.game.eaten // FOODS_PER_SHIELD)
            way_in = self.chance.choice(self._open_sides(food))
            sides = self.chance.shuffled([side for side in DIRECTIONS if side is not way_in])
            self.notes[food] = self.raised[food] = tuple(islice(sides, count))

    def bars(self, cell: Point, way: Direction, target: Point) -> bool:
        food = self.game.board.step(cell, way)  # not the target, which another twist may have moved
        return food in self.notes and way.opposite in self.raised.get(food, ())

    def rerouted(self) -> list[Point]:
        return list(self.notes)

    def routing(self) -> Hashable:
        return tuple((food, sides) for food, sides in self.raised.items() if food in self.notes)

    def after_move(self) -> None:
        """Shields fall if their food has jumped, or if walls leave no fair way in."""
        game = self.game
        walls = game.terrain.walls()
        for food, sides in list(self.notes.items()):
            origin = game.food_origins.get(food, food)
            if origin in self.raised and origin == food and walls == self.known_walls:
                continue
            if origin not in self.raised or set(self._open_sides(food)) <= set(sides) or not self.can_wall(food):
                del self.notes[food]
        self.raised = dict(self.notes)
        self.known_walls = walls

    def ate(self, snake: Snake, food: Point) -> None:
        if food in self.notes:
            self.announce(food, "clang")

    def pieces(self) -> list[Piece]:
        origins = self.game.food_origins
        return [
            Piece("shield", food, origins.get(food), side, Depth.OVER)
            for food in self.notes
            for side in self.raised.get(food, ())
        ]

    def _open_sides(self, food: Point) -> list[Direction]:
        return [side for side, cell in self.game.board.ways(food).items() if not self.game.is_wall(cell)]
