"""Peaceful: you cannot die, and a crash only stops you."""

from collections.abc import Iterator

from ...engine.game import Ending
from ...engine.hooks import Reprieve
from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_, _
from .twist import Twist

MOST_MEALS = 100  # that win a game which has no other end
CELLS_PER_MEAL = 3  # a small board is won with fewer


class Peaceful(Twist):
    name = "peaceful"
    title = N_("Peaceful")
    rule = N_("You cannot die. A crash only stops you until you turn.")
    icon = "daisy"
    weight = 0

    def start(self) -> None:
        game = self.game
        self.resting: list[Snake] = []
        has_own_end = game.exits or game.rules.quota or len(game.snakes) > 1
        self.meals_to_win = 0 if has_own_end else min(MOST_MEALS, len(game.area.cells) // CELLS_PER_MEAL)

    def reprieve(self, snake: Snake, target: Point | None, fate: Ending) -> Reprieve:
        return Reprieve.STOP

    def after_move(self) -> None:
        """A snake that is boxed in sheds its tail until it is free."""
        game = self.game
        stopped = [snake for snake in game.living if snake.stopped]
        for snake in stopped:
            if snake not in self.resting:
                self.announce(snake.head, "bump")
            elif all(cell in game.occupied for cell in game.next_steps(snake).values()):
                snake.growth = 0
                game.trim(snake, 1)
        self.resting = stopped

    def won(self) -> bool:
        return self.meals_to_win > 0 and self.game.eaten >= self.meals_to_win

    def status(self) -> dict[str, str]:
        return {_("To eat"): str(self.meals_to_win - self.game.eaten)} if self.meals_to_win else {}

    def pieces(self) -> Iterator[Piece]:
        for snake in self.game.living:
            yield Piece("daisy", snake.head, snake.came_from, snake.heading, Depth.TOP)
            if snake.stopped:
                yield Piece("snooze", snake.head, layer=Depth.TOP)
