"""CPU milliseconds a move under each twist, on the classic board: `python benchmarks/twists.py [NAME...]`.

The means are of seeded games. The last two columns are the start and the slowest single move on a large board.
The exit status is 1 if the rules of any twist take longer than `LIMIT_MS`.
"""

import gc
import sys
from dataclasses import replace
from time import process_time

from gridarcade.ai.autopilot import Autopilot
from gridarcade.ai.bots import Bot
from gridarcade.engine.board import moves_between
from gridarcade.modes.classic import CLASSIC
from gridarcade.modes.twists.registry import TWISTS, TwistedGame

SEEDS, MOVES = range(3), 600
LARGE = (100, 100)
LIMIT_MS = 2


def measure(twists: tuple[str, ...], bot: bool) -> tuple[float, float, float]:
    """The mean time of the rules and of the player, and the mean foods eaten."""
    rules_seconds = player_seconds = moves = eaten = 0
    for seed in SEEDS:
        game = TwistedGame(CLASSIC.board(None, seed), replace(CLASSIC.rules, twists=twists), seed)
        player = Bot(game, 0, "normal") if bot else Autopilot(game)
        while not game.ended and game.moves < MOVES:
            start = process_time()
            way = player.choose()
            chosen = process_time()
            game.step((way,))
            player_seconds += chosen - start
            rules_seconds += process_time() - chosen
        moves, eaten = moves + game.moves, eaten + game.eaten
    return 1000 * rules_seconds / moves, 1000 * player_seconds / moves, eaten / len(SEEDS)


def measure_large(twists: tuple[str, ...]) -> tuple[float, float]:
    board, rules = CLASSIC.board(LARGE, 0), replace(CLASSIC.rules, twists=twists)
    start = process_time()
    game = TwistedGame(board, rules, 0)
    starting, slowest = process_time() - start, 0.0
    while not game.ended and game.moves < MOVES:
        snake = game.snakes[0]
        goal = (game.goals() or [snake.head])[0]
        steps = game.next_steps(snake).items()
        distances = {way: moves_between(cell, goal) for way, cell in steps if cell not in game.occupied}
        start = process_time()
        game.step((min(distances, key=distances.__getitem__, default=snake.heading),))
        slowest = max(slowest, process_time() - start)
    return 1000 * starting, 1000 * slowest


if __name__ == "__main__":
    gc.disable()  # as the loop keeps full collections out of play
    plain_ms = measure((), bot=False)[0]
    print(f"{'twist':12}{'rules':>8}{'to plain':>10}{'autopilot':>11}{'bot':>7}{'foods':>7}{'start':>7}{'slowest':>9}")
    slowest = 0.0
    for name in ["", *(sys.argv[1:] or TWISTS)]:
        twists = (name,) if name else ()
        rules_ms, pilot_ms, foods = measure(twists, bot=False)
        start_ms, move_ms = measure_large(twists)
        bot_ms, slowest = measure(twists, bot=True)[1], max(slowest, rules_ms, move_ms)
        rules = f"{name or 'none':12}{rules_ms:8.3f}{rules_ms / plain_ms:9.1f}x"
        print(f"{rules}{pilot_ms:11.2f}{bot_ms:7.2f}{foods:7.0f}{start_ms:7.0f}{move_ms:9.1f}")
    sys.exit(slowest > LIMIT_MS)
