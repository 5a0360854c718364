"""A countdown to the next meal that allows for how far off that is."""

from dataclasses import dataclass
from itertools import islice

from ...engine.board import moves_between
from ...engine.snake import SnakeGame
from ...engine.snake_body import Snake
from ...grid import flood

MOST_SEARCHED = 600  # cells; past them, the way is taken to be twice the straight one
BODY_PER_MOVE = 4  # cells of body that earn a move for getting round it


@dataclass
class MealClock:
    allowed: int
    left: int

    @classmethod
    def wound(cls, game: SnakeGame, snake: Snake, spare_moves: int) -> "MealClock":
        allowed = _steps_to_meal(game, snake) + len(snake.body) // BODY_PER_MOVE + spare_moves
        return cls(allowed, allowed)

    @property
    def share(self) -> float:
        return max(0, self.left) / self.allowed


def _steps_to_meal(game: SnakeGame, snake: Snake) -> int:
    """To the nearest goal and, if that only leads to a food, on to the food."""
    ways_from = game.open_ways()
    goals = set(game.goals())
    if not goals:
        return 0
    cells = islice(flood(snake.head, lambda cell: ways_from(cell).values()), MOST_SEARCHED)
    guess = min((2 * moves_between(snake.head, goal), goal) for goal in goals)
    steps, goal = next(((steps, cell) for cell, steps in cells if cell in goals), guess)
    return steps + min((moves_between(goal, food) for food in game.foods), default=steps)
