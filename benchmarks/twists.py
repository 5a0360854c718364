"""CPU milliseconds a move under each twist, on the classic board: `python benchmarks/twists.py [NAME...]`."""

import sys
from dataclasses import replace
from time import process_time

from gridarcade.ai.autopilot import Autopilot
from gridarcade.ai.bots import Bot
from gridarcade.modes.classic import CLASSIC
from gridarcade.modes.twists.registry import TWISTS, TwistedGame

SEEDS, MOVES = range(3), 600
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


if __name__ == "__main__":
    plain_ms = measure((), bot=False)[0]
    print(f"{'twist':12}{'rules':>8}{'to plain':>10}{'autopilot':>11}{'bot':>7}{'foods':>7}")
    slowest = 0.0
    for name in ["", *(sys.argv[1:] or TWISTS)]:
        twists = (name,) if name else ()
        rules_ms, pilot_ms, foods = measure(twists, bot=False)
        bot_ms, slowest = measure(twists, bot=True)[1], max(slowest, rules_ms)
        print(f"{name or 'none':12}{rules_ms:8.3f}{rules_ms / plain_ms:9.1f}x{pilot_ms:11.2f}{bot_ms:7.2f}{foods:7.0f}")
    sys.exit(slowest > LIMIT_MS)
