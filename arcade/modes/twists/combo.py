"""Combo: quick foods multiply the score."""

from collections.abc import Iterator

from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_, _
from .meal_clock import MealClock
from .twist import Twist

HIGHEST = 5
SPARE_MOVES = 9  # less the multiplier, so that a high one is harder to keep


class Combo(Twist):
    """A match has no points, so there it multiplies growth."""

    name = "combo"
    title = N_("Combo")
    rule = N_("Eat before the ring runs out to multiply the score.")
    icon = "times-2"
    weight = 0

    def start(self) -> None:
        self.times = dict.fromkeys(self.game.snakes, 1)  # what each snake's next food counts for
        self.clocks: dict[Snake, MealClock] = {}

    def points(self, snake: Snake, points: int) -> int:
        return points * self.times[snake]

    def ate(self, snake: Snake, food: Point) -> None:
        times = self.times[snake]
        if times > 1:
            self.announce(food, f"combo-{times}")
        if not self.game.POINTS_PER_FOOD:
            snake.growth += times - 1
        self.times[snake] = min(HIGHEST, times + 1)
        self.clocks.pop(snake, None)

    def after_move(self) -> None:
        for snake in self.game.living:
            if clock := self.clocks.get(snake):
                clock.left -= 1
                if not clock.left:
                    self.times[snake] = 1
                    del self.clocks[snake]
                    self.announce(snake.head, "fizzle")
            elif self.times[snake] > 1:
                self.clocks[snake] = MealClock.wound(self.game, snake, SPARE_MOVES - self.times[snake])

    def pieces(self) -> Iterator[Piece]:
        """On the foods, where the player is looking; in a match, on the head that has earned it."""
        game = self.game
        for snake in game.living:
            if clock := self.clocks.get(snake):
                origins = {food: game.food_origins.get(food) for food in game.foods}
                if len(game.snakes) > 1:
                    origins = {snake.head: snake.came_from}
                for cell, origin in origins.items():
                    yield Piece(f"times-{self.times[snake]}", cell, origin, layer=Depth.TOP, time_left=clock.share)

    def status(self) -> dict[str, str]:
        return {_("Combo"): f"×{self.times[self.game.snakes[0]]}"} if len(self.times) == 1 else {}
