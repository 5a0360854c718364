"""Games played by the autopilot without a window, on all cores."""

import signal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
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


Player = Callable[[SnakeGame], Result]

# Set in each worker process.
_new_game: Callable[[int], SnakeGame]
_play: Player


def play_out(game: SnakeGame, most_moves: int | None = None, keep_steps: bool = False) -> Result:
    pilot = Autopilot(game)
    steps: list[Move] = []
    most_moves = most_moves or (TWISTED_MOVES if game.rules.twists else None)
    while not game.ended and game.moves != most_moves:
        move = (pilot.choose(),)
        game.step(move)
        if keep_steps:
            steps.append(move)
    return Result(game.seed, game.ended is Ending.WON, game.moves, game.score, game.ended or Ending.QUIT, steps)


def autoplay(
    kind: type[SnakeGame], board: Board, rules: Rules, seeds: Sequence[int], play: Player = play_out
) -> Iterator[Result]:
    """The result for each seed, as its game ends. `kind` is a mode's `game`. Raises MapError as that does."""
    workers = min(len(seeds), cpu_count() or 1)
    if workers < 2:
        yield from (play(kind(board, rules, seed)) for seed in seeds)
        return
    kind(board, rules, seeds[0])  # an unplayable board is refused here, and not in every worker
    new_game = partial(kind, replace(board, source=None), rules)
    with get_context("spawn").Pool(workers, _set_up_worker, (new_game, play)) as pool:
        yield from pool.imap_unordered(_play_seed, seeds)


def _set_up_worker(new_game: Callable[[int], SnakeGame], play: Player) -> None:
    """The board is sent to each worker once, so that what is cached for it lasts from game to game."""
    global _new_game, _play
    _new_game = new_game
    _play = play
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl+C the parent ends the pool


def _play_seed(seed: int) -> Result:
    return _play(_new_game(seed))
