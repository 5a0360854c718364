"""Games played by the autopilot without a window, on all cores."""

import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace
from multiprocessing import get_context
from os import cpu_count
from typing import NamedTuple

from ..engine.board import Board
from ..engine.game import Ending
from ..engine.rules import Rules
from ..engine.snake import SnakeGame
from .autopilot import Autopilot


class Result(NamedTuple):
    seed: int
    won: bool
    moves: int


def play_out(game: SnakeGame) -> Result:
    pilot = Autopilot(game)
    while not game.ended:
        game.step((pilot.choose(),))
    return Result(game.seed, game.ended is Ending.WON, game.moves)


def autoplay(kind: type[SnakeGame], board: Board, rules: Rules, seeds: Sequence[int]) -> Iterator[Result]:
    """The result for each seed, as its game ends. `kind` is a mode's `game`. Raises MapError as that does."""
    workers = min(len(seeds), cpu_count() or 1)
    if workers < 2:
        yield from (play_out(kind(board, rules, seed)) for seed in seeds)
        return
    kind(board, rules, seeds[0])  # an unplayable board is refused here, and not in every worker
    with get_context("spawn").Pool(workers, _set_up, (kind, replace(board, source=None), rules)) as pool:
        yield from pool.imap_unordered(_play_seed, seeds)


_setup: tuple[type[SnakeGame], Board, Rules]  # of this worker: sent once, so that what is cached for a board lasts


def _set_up(kind: type[SnakeGame], board: Board, rules: Rules) -> None:
    global _setup
    _setup = kind, board, rules
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl+C the parent ends the pool


def _play_seed(seed: int) -> Result:
    kind, board, rules = _setup
    return play_out(kind(board, rules, seed))
