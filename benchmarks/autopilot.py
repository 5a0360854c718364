"""Count the autopilot's moves to fill a board, and time its choices beside the rules' own step in the same run.

python benchmarks/autopilot.py [--mode classic|wrap] [--size WxH ...] [--games N] [--seed N] [--length N] [--foods N]

The mean comes with its standard error. When comparing it with other programs, mind their rules: some forbid moving into
the cell that the tail is leaving. Ours allow it, and the autopilot's guarantee rests on that move.
"""

import time
from argparse import ArgumentParser
from dataclasses import replace
from statistics import mean, stdev
from typing import NamedTuple

from gridarcade.ai.autopilot import Autopilot
from gridarcade.engine.board import Board
from gridarcade.engine.game import Ending
from gridarcade.engine.snake import SnakeGame
from gridarcade.modes.classic import CLASSIC, WRAP

MODES = {mode.name: mode for mode in (CLASSIC, WRAP)}
SIZES = ["8x8", "9x9", "10x9", "17x15", "27x25", "30x30"]
clock = time.thread_time  # processor time, so that other programs add no pauses


class Timed(NamedTuple):
    won: bool
    moves: int
    making: float  # seconds
    choosing: float
    worst: float
    stepping: float


def timed(game: SnakeGame) -> Timed:
    began = clock()
    pilot = Autopilot(game)
    making, choosing, worst, stepping = clock() - began, 0.0, 0.0, 0.0
    while not game.ended:
        began = clock()
        direction = pilot.choose()
        chosen = clock()
        game.step((direction,))
        stepping += clock() - chosen
        choosing += chosen - began
        worst = max(worst, chosen - began)
    return Timed(game.ended is Ending.WON, game.moves, making, choosing, worst, stepping)


def summary(games: list[Timed]) -> str:
    moves = [game.moves for game in games]
    error = stdev(moves) / len(moves) ** 0.5 if len(moves) > 1 else 0
    choosing = sum(game.choosing for game in games)
    return (
        f"{sum(game.won for game in games)}/{len(games)} | {mean(moves):,.0f} ± {error:,.0f} | {max(moves):,} | "
        f"{choosing / sum(moves) * 1000:.3f} | {choosing / sum(game.stepping for game in games):.1f}x | "
        f"{max(game.worst for game in games) * 1000:.1f} | {max(game.making for game in games) * 1000:.1f}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=MODES, nargs="+", default=list(MODES))
    parser.add_argument("--size", nargs="+", default=SIZES)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    parser.add_argument("--length", type=int, help="at the start (default: the mode's own)")
    parser.add_argument("--foods", type=int, default=1)
    args = parser.parse_args()
    print("| board | from length | won | mean moves | most | ms a move | to a step | worst ms | ms to make |")
    print("|---" * 9 + "|")
    for mode in map(MODES.__getitem__, args.mode):
        rules = replace(mode.rules, length=args.length or mode.rules.length, foods=args.foods)
        for size in args.size:
            width, height = map(int, size.split("x"))
            board = Board.blank((width, height), wraps=mode is WRAP)
            games = [timed(SnakeGame(board, rules, args.seed + number)) for number in range(args.games)]
            print(f"| {mode.name} {size} | {rules.length} | {summary(games)} |", flush=True)


if __name__ == "__main__":
    main()
