"""How long a gauntlet lasts at its real speed: `python benchmarks/gauntlet.py [RUNS]`.

The minutes add up each move's own time and the banners. Time spent on choosing a twist is left out.
"""

import sys
from collections import Counter
from statistics import median

from gridarcade.ai.autopilot import Autopilot
from gridarcade.ai.bots import Bot
from gridarcade.engine.game import Ending
from gridarcade.modes.gauntlet import GAUNTLET, PICKS, Gauntlet
from gridarcade.scenes.play.games.gauntlet_play import BANNER_MS


def play(seed: int, player: str) -> tuple[float, Gauntlet]:
    """The autopilot takes the mildest twist, and a bot each card in turn."""
    game, ms = Gauntlet(GAUNTLET.board(None, seed), GAUNTLET.rules, seed), 0
    pilot = Autopilot(game) if player == "autopilot" else Bot(game, 0, player)
    while not game.ended:
        ms += BANNER_MS if game.interlude else game.move_ms
        if game.interlude and player != "autopilot":
            game.step((PICKS[(seed + game.stage) % len(PICKS)],))
            pilot = Bot(game, 0, player)
        else:
            game.step((pilot.choose(),))
    return ms / 60_000, game


if __name__ == "__main__":
    for player in ("autopilot", "normal"):
        runs = [play(seed, player) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 20)]
        minutes = sorted(minutes for minutes, _ in runs)
        endings = Counter(str(game.ended) for _, game in runs if game.ended is not Ending.WON)
        print(
            f"{player}: {minutes[0]:.1f} to {minutes[-1]:.1f} minutes, median {median(minutes):.1f};",
            f"won {len(runs) - endings.total()} of {len(runs)}, lost by {dict(endings)};",
            f"median stage {median(game.stage for _, game in runs)}, score {median(game.score for _, game in runs)}",
        )
