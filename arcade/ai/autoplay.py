"""Games played by the autopilot without a window, on all cores."""

import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace
from multiprocessing import get_context
from os import cpu_count
from typing import NamedTuple

from ..engine.board import Board
from ..engine.game import Ending, Move
from ..engine.rules import Rules
from ..engine.snake import SnakeGame
from .autopilot import Autopilot

TWISTED_MOVES = 20_000  # the usual limit under twists, with some of which a game never ends


class Result(NamedTuple):
    seed: int
    won: bool
    moves: int
    score: int
    ended: Ending
    steps: list[Move]  # empty unless they were asked for


class Playout(NamedTuple):
    moves: int | None = None
    keep_steps: bool = False


TO_THE_END = Playout()


def play_out(game: SnakeGame, playout: Playout = TO_THE_END) -> Result:
    pilot, steps = Autopilot(game), list[Move]()
    most = playout.moves or (TWISTED_MOVES if game.rules.twists else None)
    while not game.ended and game.moves != most:
        game.step(move := (pilot.choose(),))
        if playout.keep_steps:
            steps.append(move)
    return Result(game.seed, game.ended is Ending.WON, game.moves, game.score, game.ended or Ending.QUIT, steps)


def autoplay(
    kind: type[SnakeGame], board: Board, rules: Rules, seeds: Sequence[int], playout: Playout = TO_THE_END
) -> Iterator[Result]:
    """The result for each seed, as its game ends. `kind` is a mode's `game`. Raises MapError as that does."""
    workers = min(len(seeds), cpu_count() or 1)
    if workers < 2:
        yield from (play_out(kind(board, rules, seed), playout) for seed in seeds)
        return
    kind(board, rules, seeds[0])  # an unplayable board is refused here, and not in every worker
    with get_context("spawn").Pool(workers, _set_up, (kind, replace(board, source=None), rules, playout)) as pool:
        yield from pool.imap_unordered(_play_seed, seeds)


_setup: tuple[
    type[SnakeGame], Board, Rules, Playout
]  # of this worker: sent once, so that what is cached for a board lasts


def _set_up(kind: type[SnakeGame], board: Board, rules: Rules, playout: Playout) -> None:
    global _setup
    _setup = kind, board, rules, playout
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl+C the parent ends the pool


def _play_seed(seed: int) -> Result:
    kind, board, rules, playout = _setup
    return play_out(kind(board, rules, seed), playout)
