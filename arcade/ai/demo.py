"""A game that plays itself, over and over."""

from collections.abc import Iterator, Sequence
from itertools import chain

from ..engine.game import Event, Game, Move
from ..engine.run import Setup
from ..engine.snake import SnakeGame
from .autopilot import Autopilot
from .bots import Bot


class Demo:
    def __init__(self, setup: Setup, opening: Sequence[Move] = (), skipped: int = 0) -> None:
        """It begins with the `opening` moves, of which the first `skipped` are already made."""
        self.setup = setup
        self._opening = list(opening)
        self._skipped = skipped
        self.restart()

    def restart(self) -> None:
        self.game = self.setup.play(self._opening[: self._skipped])
        self.events: list[Event] = []  # of the last move
        self._moves = chain(self._opening[self._skipped :], _moves(self.game))

    def step(self) -> None:
        if not self.game.ended and (move := next(self._moves, None)):
            self.events = self.game.step(move)
        else:
            self.restart()


def _moves(game: Game) -> Iterator[Move]:
    """The autopilot and the bots steer only snakes. Any other game plays its own solution."""
    if isinstance(game, SnakeGame):
        seats = range(len(game.snakes))
        players = [Bot(game, seat, "normal") if len(seats) > 1 else Autopilot(game) for seat in seats]
        while True:
            yield tuple(player.choose() for player in players)
    yield from ((way,) for way in game.solution() or [])
