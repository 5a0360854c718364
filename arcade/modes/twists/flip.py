"""Flip: eating swaps head and tail."""

from collections.abc import Iterator
from itertools import islice

from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Point, flood
from ...i18n import N_
from .twist import SAFE_STEPS, Twist

ROOM = 2 * SAFE_STEPS  # free cells that a tail needs in order to become the head


class Flip(Twist):
    name = "flip"
    title = N_("Flip")
    rule = N_("Eating swaps your head and your tail.")
    icon = "tail-face"
    tuning = {"flip_pause": 230}  # noqa: RUF012

    fed: Snake | None = None

    def ate(self, snake: Snake, food: Point) -> None:
        self.fed = snake

    def entered(self, snake: Snake, cell: Point) -> None:
        """It flips before new food is served, so that all which comes with that keeps clear of the new head."""
        if snake is self.fed and self._has_room(snake):
            snake.turn_round()
            self.announce(snake.head, "flip")
        self.fed = None

    def _has_room(self, snake: Snake) -> bool:
        """A tail that is boxed in, or could not steer, stays a tail."""
        game = self.game
        ways_from = game.open_ways()
        tail = snake.body[-1]
        free = flood(tail, lambda cell: [near for near in ways_from(cell).values() if near not in game.occupied])
        return len(snake.body) > 1 and tail not in game.slippery() and len(list(islice(free, 1, 1 + ROOM))) == ROOM

    def pause(self) -> float:
        """In a match, one snake's meal must not break the others' rhythm."""
        game = self.game
        return game.rules.flip_pause / 100 if len(game.snakes) == 1 and game.snakes[0].turned_round else 1

    def pieces(self) -> Iterator[Piece]:
        for snake in filter(self._has_room, self.game.living):
            origin = None if snake.stopped else snake.vacated
            yield Piece("tail-face", snake.body[-1], origin, snake.ways[-2].opposite, Depth.TOP)
