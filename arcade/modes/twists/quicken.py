"""Quicken: each food speeds you up."""

from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_
from .twist import Twist

QUICKEST = 0.4  # of the starting time for a move
MEALS_TO_HALFWAY = 10


class Quicken(Twist):
    name = "quicken"
    title = N_("Quicken")
    rule = N_("Each food speeds you up.")
    icon = "bolt"
    weight = 3

    meals = 0

    def ate(self, snake: Snake, food: Point) -> None:
        self.meals += 1
        self.announce(food, "zip")

    def tempo(self) -> float:
        return QUICKEST + (1 - QUICKEST) * MEALS_TO_HALFWAY / (MEALS_TO_HALFWAY + self.meals)

    def pieces(self) -> list[Piece]:
        return [Piece("bolt", food, self.game.food_origins.get(food), layer=Depth.OVER) for food in self.game.foods]
