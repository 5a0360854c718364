"""A snake that swaps its ends: the head reaches the food, and then runs down the body to the other end."""

from pygame import Vector2

from ....engine.picture import SnakeSprite
from ....grid import Grid
from .snake import SnakeShape

REACH_SHARE = 0.3  # of the move, until the head is at the food


class FlippingShape(SnakeShape):
    """The sprite has its new order already, so the head starts at its back."""

    def __init__(self, snake: SnakeSprite, grid: Grid, progress: float) -> None:
        super().__init__(snake, grid, 1)
        self._reaching = progress < REACH_SHARE
        if self._reaching:
            self.back -= 1 - progress / REACH_SHARE
        self._head_at = self.back * min(1, (1 - progress) / (1 - REACH_SHARE))
        self.taper_from = max(self.taper_from, self._head_at)
        self.stretches = list(self._stretches())
        self.heads = [self.place(self._head_at)[0]]

    @property
    def facing(self) -> Vector2:
        if self._reaching:
            return -Vector2(self.snake.ways[-1].value)
        _center, forwards = self.place(self._head_at)
        return forwards
