"""A player's turns, queued so that quick fingers lose nothing."""

from collections import deque

from ..grid import Direction
from .snake_body import Snake

QUEUED_TURNS = 3


class TurnQueue:
    def __init__(self, snake: Snake) -> None:
        self.snake = snake
        self.turns: deque[Direction] = deque()

    def turn(self, direction: Direction, standing: bool = False) -> None:
        """Queue a turn, unless it repeats or reverses the one before. A standing head with no body may reverse."""
        before = self.turns[-1] if self.turns else self.snake.heading
        reverses = direction is before.opposite and not (standing and len(self.snake.body) == 1)
        if direction is not before and not reverses and len(self.turns) < QUEUED_TURNS:
            self.turns.append(direction)

    def peek(self) -> Direction:
        return self.turns[0] if self.turns else self.snake.heading

    def take(self) -> Direction:
        return self.turns.popleft() if self.turns else self.snake.heading
