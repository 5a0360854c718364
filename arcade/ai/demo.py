"""A game that plays itself, over and over."""

from collections.abc import Iterator

from ..engine.game import Game, Move
from ..engine.run import Setup
from ..engine.snake import SnakeGame
from .autopilot import Autopilot
from .bots import Bot


class Demo:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._restart()

    def _restart(self) -> None:
        self.game = self.setup.play([])
        self._moves = _moves(self.game)

    def step(self) -> None:
        if not self.game.ended and (move := next(self._moves, None)):
            self.game.step(move)
        else:
            self._restart()


def _moves(game: Game) -> Iterator[Move]:
    """The autopilot and the bots steer only snakes. Any other game plays its own solution."""
    if isinstance(game, SnakeGame):
        seats = range(len(game.snakes))
        players = [Bot(game, seat, "normal") if len(seats) > 1 else Autopilot(game) for seat in seats]
        while True:
            yield tuple(player.choose() for player in players)
    yield from zip(game.solution() or [])
