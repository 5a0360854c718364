"""Bricks: every other food leaves a wall."""

from ...engine.picture import Piece
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_
from .twist import WARNING_MOVES, Twist


class Bricks(Twist):
    name = "bricks"
    title = N_("Bricks")
    rule = N_("Every other food leaves a wall behind.")
    icon = "brick"
    death = N_("You hit a brick")

    def start(self) -> None:
        self.meals = 0
        self.setting: dict[Point, int] = {}  # bricks that do not kill yet, with the first move on which they may

    def ate(self, snake: Snake, food: Point) -> None:
        self.meals += 1
        if self.meals % 2 == 0:
            return
        cell = food if self.can_wall(food) else self.fair_cell(self.can_wall)
        if cell:
            self.setting[cell] = self.game.moves + WARNING_MOVES

    def after_move(self) -> None:
        for cell in self.build_due_walls(self.setting):
            self.announce(cell, "thud")

    def claimed(self) -> dict[Point, int]:
        return self.setting

    def pieces(self) -> list[Piece]:
        return [Piece("brick", cell, warning=cell in self.setting) for cell in (*self.walls, *self.setting)]
