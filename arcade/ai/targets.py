"""The daily game's medals, set from runs that the computer really plays."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import NamedTuple

from ..engine.game import Ending
from ..engine.run import Replay, Run, Setup
from ..engine.snake import SnakeGame
from ..modes.daily import REBALANCED
from .autopilot import Autopilot
from .bots import Bot
from .fallible import FalliblePlayer

TRIES, GOLD_TRY = 8, 3  # gold is the third best of the model player's eight tries, so about one try in three wins it
PERCENTS = (35, 70, 100)  # of that try's score
BOT_PERCENTS = (25, 50, 80)  # of the bots' best score, on the days before `REBALANCED`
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
    def under(cls, score: int, percents: tuple[int, ...]) -> "Targets":
        """In whole foods, each above the last."""
        return cls(*(STEP * max(rank, score * share // (100 * STEP)) for rank, share in enumerate(percents, 1)))

    def medals(self, score: int) -> int:
        """From 0, for none, to 3, for gold."""
        return sum(score >= target for target in self)


def search_targets(setup: Setup) -> Iterator[Targets | None]:
    """None after each move, so that the work can be spread over frames, and at last the day's targets."""
    if setup.rules.daily < REBALANCED.isoformat():
        yield Targets.under((yield from _bots_score(setup)), BOT_PERCENTS)
    else:
        yield Targets.under((yield from _model_score(setup)), PERCENTS)


def targets_of(setup: Setup) -> Targets:
    return next(filter(None, search_targets(setup)))


def _model_score(setup: Setup) -> Generator[None, None, int]:
    scores = []
    for attempt in range(TRIES):
        run = Run(setup)
        player = FalliblePlayer(run, attempt)
        while not run.game.ended:
            player.move()
            yield None
        scores.append(run.score)
    return sorted(scores)[-GOLD_TRY]


def _bots_score(setup: Setup) -> Generator[None, None, int]:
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
    return max(result.score for result in results)
