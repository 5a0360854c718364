"""The bots' win table on the versus board, each seat's share of wins, and the time that three hard bots take.

python benchmarks/bots.py [ROUNDS]

The rounds are seeded, and unequal bots swap starting places every round.
"""

import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement
from statistics import mean

from gridarcade.ai.bots import Bot
from gridarcade.engine.rules import BOTS
from gridarcade.modes.versus import VERSUS, Versus

FIRST_SEED = 1000


def first_round(players: tuple[str, ...], seed: int, times: list[float] | None = None) -> int | None:
    """The winner's seat. The seconds that all the bots take for each move go in `times`."""
    game = Versus(VERSUS.board(None, seed), replace(VERSUS.rules, players=players), seed)
    bots = [Bot(game, seat, strength) for seat, strength in enumerate(players)]
    while not game.between_rounds:
        began = time.thread_time()
        move = tuple(bot.choose() for bot in bots)
        if times is not None and not any(snake.fate for snake in game.snakes):
            times.append(time.thread_time() - began)
        game.step(move)
    return game.round_winner


def main(rounds: int) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + rounds)
    print("| first | second | first wins | second wins | drawn |\n|---|---|---|---|---|")
    for weak, strong in combinations_with_replacement(BOTS, 2):
        wins: Counter[int | None] = Counter()
        for seed in seeds:
            swapped = seed % 2 if weak != strong else 0  # equals keep their seats, to show that neither is better
            seat = first_round((weak, strong) if swapped else (strong, weak), seed)
            wins[None if seat is None else seat ^ swapped] += 1
        print(f"| {strong} | {weak} | {wins[0]} | {wins[1]} | {wins[None]} |", flush=True)
    seats = Counter(first_round(("easy",) * 4, seed) for seed in range(FIRST_SEED, FIRST_SEED + 4 * rounds))
    print(f"\nFour easy bots, wins by seat: {[seats[seat] for seat in range(4)]}, drawn {seats[None]}")
    times: list[float] = []
    for seed in seeds[:10]:
        first_round(("hard",) * 3, seed, times)
    print(f"Three hard bots: {mean(times) * 1000:.2f} ms a move, at worst {max(times) * 1000:.1f} (a frame is 16.7)")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
