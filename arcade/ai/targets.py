"""The daily game's medals, set from runs that the computer really plays."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ..engine.game import Ending
from ..engine.run import Replay, Run, Setup
from ..engine.snake import SnakeGame
from .autopilot import Autopilot
from .bots import Bot

PERCENTS = (25, 50, 80)  # of the best run's score; a person has slower hands, and cannot see in the dark
STEP = SnakeGame.POINTS_PER_FOOD
PLAYERS: tuple[Callable[[SnakeGame], Autopilot | Bot], ...] = (
    Autopilot,
    *(partial(Bot, index=0, strength=strength) for strength in ("normal", "hard", "easy")),
)
FEWEST_TRIALS = 2  # more are made only while every one has crashed


class Targets(NamedTuple):
    bronze: int
    silver: int
    gold: int

    @classmethod
    def under(cls, score: int) -> "Targets":
        """In whole foods, each above the last."""
        return cls(*(STEP * max(rank, score * share // (100 * STEP)) for rank, share in enumerate(PERCENTS, 1)))

    def medals(self, score: int) -> int:
        """From 0, for none, to 3, for gold."""
        return sum(score >= target for target in self)


def trial_runs(setup: Setup) -> Iterator[Replay | None]:
    """None after each move, so that the work can be spread over frames, and at last the best run."""
    results: list[Replay] = []
    for make_player in PLAYERS:
        if len(results) >= FEWEST_TRIALS and any(result.ended is Ending.WON for result in results):
            break
        run = Run(setup)
        assert isinstance(run.game, SnakeGame)
        player = make_player(run.game)
        while not run.game.ended and run.game.moves < setup.rules.limit:
            run.step((player.choose(),))
            yield None
        results.append(run.result())
    yield max(results, key=lambda result: result.score)


def best_trial(setup: Setup) -> Replay:
    return next(filter(None, trial_runs(setup)))
