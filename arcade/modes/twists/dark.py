"""Dark: you see only nearby, and eating widens the glow."""

from ...engine.picture import Light, Picture
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_
from .twist import Twist

# In cells. Even the narrowest glow shows all that is within three steps.
NARROWEST, WIDEST = 4.5, 7.5
PER_FOOD, PER_MOVE = 2.0, 0.1
GOAL_GLOW = 1.2


class Dark(Twist):
    name = "dark"
    title = N_("Dark")
    rule = N_("You see only what is near. Eating widens the glow.")
    icon = "dark-icon"
    hides_board = True

    def start(self) -> None:
        self.glow = dict.fromkeys(self.game.snakes, NARROWEST)

    def ate(self, snake: Snake, food: Point) -> None:
        self.glow[snake] = min(WIDEST, self.glow[snake] + PER_FOOD)
        self.announce(food, "glow")

    def after_move(self) -> None:
        self.glow = {snake: max(NARROWEST, radius - PER_MOVE) for snake, radius in self.glow.items()}

    def decorate(self, picture: Picture) -> Picture:
        game = self.game
        heads = [Light(snake.head, self.glow[snake], snake.came_from) for snake in game.living]
        goals = [
            Light(cell, GOAL_GLOW, game.food_origins.get(cell)) for cell in {*game.foods, *game.goals(), *game.exits}
        ]
        return picture._replace(lights=heads + goals)
