"""The game's balance, as a model of a fallible player finds it: `python benchmarks/balance.py [PART...]`.

The parts are stars, twists, gauntlet and daily. The model is `FalliblePlayer` in arcade/ai/fallible.py, which the
game needs too, for the daily targets. `--player` gives it other hands than those that the balance was set with.

Each par was set from 40 or 80 clears, and the clears here are fresh ones. A twist's 84 tries leave an error of about
four points in its cost, so one near a boundary could have a dot more or less.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from statistics import mean, median, quantiles
from time import process_time

from gridarcade.ai.fallible import FalliblePlayer, Skill
from gridarcade.ai.targets import targets_of
from gridarcade.engine.game import Ending
from gridarcade.engine.rules import TIERS
from gridarcade.engine.run import Run, Setup
from gridarcade.modes.arenas import arena
from gridarcade.modes.campaign import FULL_SPEED_MS, ace_moves, campaign_levels, stars_for_win
from gridarcade.modes.daily import ARENAS, DAILY, REBALANCED, daily_setup
from gridarcade.modes.gauntlet import GAUNTLET, PICKS, Gauntlet, Interlude
from gridarcade.modes.levels import LEVELS
from gridarcade.modes.twists.hunger import Hunger
from gridarcade.modes.twists.registry import TWISTS

PLAYERS = {
    "usual": Skill(),
    "sharp": Skill(reaction_ms=200, mistimed=0.03, detour=0.1, unforeseen=0.05, muddled=0.1),
    "clumsy": Skill(reaction_ms=300, mistimed=0.1, detour=0.3, unforeseen=0.25, muddled=0.4),
}
FIRST_ATTEMPT = 1000  # the pars and the daily targets were set from earlier ones
MOST_MOVES = 10_000
MOST_TRIES_PER_CLEAR = 10
DOT_LOSSES = (0.02, 0.15, 0.3)  # the share of foods that a twist must cost for each dot
DAILY_TRIES = 6


def play(setup: Setup, attempt: int, skill: Skill) -> Run:
    run = Run(setup)
    player = FalliblePlayer(run, attempt, skill)
    while not run.game.ended and run.game.moves < MOST_MOVES:
        player.move()
    return run


def clears(setup: Setup, count: int, skill: Skill, first_attempt: int = FIRST_ATTEMPT) -> list[Run]:
    won = []
    for attempt in range(first_attempt, first_attempt + MOST_TRIES_PER_CLEAR * count):
        if len(won) < count and (run := play(setup, attempt, skill)).game.ended is Ending.WON:
            won.append(run)
    return won


def par_for(moves: list[int]) -> int:
    """The par at which the best of these clears in ten earns three stars. It takes 40 or more to be steady."""
    best_tenth = round(quantiles(moves, n=10)[0])
    return next(par for par in range(best_tenth, 2 * best_tenth) if ace_moves(par) >= best_tenth)


def stars(skill: Skill, count: int = 10) -> None:
    """Each level is played until it has been cleared `count` times."""
    groups: dict[str, list[int]] = {"all levels": [], "twisted or long": [], "world finales": []}
    never_three = []
    for level in campaign_levels():
        setup = Setup.of(LEVELS, LEVELS.rules, level.tilemap, None, None)
        moves = [run.game.moves for run in clears(setup, count, skill)]
        earned = [stars_for_win(setup.rules.par, each, FULL_SPEED_MS) for each in moves]
        groups["all levels"] += earned
        if setup.rules.twists or setup.rules.length > LEVELS.rules.length:
            groups["twisted or long"] += earned
        if level.number % 12 == 0:
            groups["world finales"] += earned
        if 3 not in earned:
            never_three.append(level.number)
        if len(moves) > 1:
            print(
                f"level {level.number:2}: par {setup.rules.par:3}, median {median(moves):3.0f};",
                f"three stars on {earned.count(3)} of {len(moves)} clears, which would set par at {par_for(moves)}",
            )
    for name, earned in groups.items():
        shares = ", ".join(f"{number} stars {earned.count(number) / len(earned):.0%}" for number in (3, 2, 1))
        print(f"{name}: {shares}, of {len(earned)} clears")
    print(f"No three stars in {count} clears: {never_three}")


def twists(skill: Skill, count: int = 84) -> None:
    """A twist's dots follow from the foods that it costs in `count` tries of two minutes, which a crash ends."""

    def tries(*names: str) -> list[Run]:
        rules = DAILY.game.tuned(replace(DAILY.rules, twists=names))
        return [play(Setup(DAILY, arena(ARENAS[seed % len(ARENAS)]), rules, seed), 0, skill) for seed in range(count)]

    plain = mean(run.game.eaten for run in tries())
    print(f"With no twist, a try eats {plain:.1f} foods.")
    for name, twist in TWISTS.items():
        runs = tries(name)
        loss = 1 - mean(run.game.eaten for run in runs) / plain
        dots = sum(loss >= least for least in DOT_LOSSES)
        crashes = sum(run.game.ended is not Ending.WON for run in runs)
        print(f"{name:11}{-loss:+6.1%} foods, {crashes:3} crashes: {dots} dots, and it has {twist.weight}", flush=True)
        if twist is Hunger:
            foods = sum(run.game.eaten for run in runs)
            lost = foods - sum(len(run.game.snakes[0].body) - DAILY.rules.length for run in runs)
            print(f"{'':11}It cost {lost} cells in {foods} foods.")


def mildest(game: Gauntlet) -> int:
    return 0


def hardest(game: Gauntlet) -> int:
    return len(game.offers) - 1


def hardest_with_a_spare_life(game: Gauntlet) -> int:
    return hardest(game) if game.lives > 1 else mildest(game)


def run_gauntlet(seed: int, tier: int, policy: Callable[[Gauntlet], int], skill: Skill) -> Gauntlet:
    run = Run(Setup.of(GAUNTLET, replace(GAUNTLET.rules, tier=tier), None, None, seed))
    player = FalliblePlayer(run, 0, skill)
    game = run.game
    while not game.ended:
        if game.interlude:
            run.step((PICKS[policy(game) if game.interlude is Interlude.CHOICE else 0],))
            player.sit_down()
        else:
            player.move()
    return game


def gauntlet(skill: Skill, count: int = 40) -> None:
    """`count` runs of each policy on the first tier, and half as many safe ones on each other."""
    trials = [(1, policy, count) for policy in (mildest, hardest_with_a_spare_life, hardest)]
    for tier, policy, runs in trials + [(tier, mildest, count // 2) for tier in range(2, TIERS + 1)]:
        games = [run_gauntlet(seed, tier, policy, skill) for seed in range(runs)]
        scores = [game.score for game in games]
        print(
            f"tier {tier}, {policy.__name__}: won {sum(game.ended is Ending.WON for game in games)} of {runs};",
            f"median stage {median(game.stage for game in games):g};",
            f"score median {median(scores):.0f}, mean {mean(scores):.0f}, best {max(scores)}",
            flush=True,
        )
        if (tier, policy) == (1, mildest):
            commonest = Counter(name for game in games for name in game.taken).most_common(3)
            print("  commonest twists:", ", ".join(f"{name} in {times / runs:.0%}" for name, times in commonest))
            print("  different openings:", len({(game.dealer.arenas[0], game.taken[0]) for game in games}))


def daily(skill: Skill, count: int = 21) -> None:
    """Six tries on each of `count` days. None is among the tries that set the targets."""
    first_golds = best_golds = 0
    seconds = []
    for day in (REBALANCED + timedelta(days=ahead) for ahead in range(count)):
        setup = daily_setup(day)
        start = process_time()
        gold = targets_of(setup).gold
        seconds.append(process_time() - start)
        tries = (play(setup, FIRST_ATTEMPT + number, skill).score >= gold for number in range(DAILY_TRIES))
        first_is_gold = next(tries)
        first_golds += first_is_gold
        best_golds += first_is_gold or any(tries)
    print(f"Of {count} days, gold came at the first try on {first_golds}, and within six tries on {best_golds}.")
    print(f"A day's targets take a median of {median(seconds):.1f} s of CPU time, and at most {max(seconds):.1f} s.")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (stars, twists, gauntlet, daily)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=parts)
    parser.add_argument("--player", choices=PLAYERS, default="usual")
    parser.add_argument("--count", type=int, help="of clears, tries, runs or days, in place of the part's own")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"There is no part {min(unknown)}. Choose from {', '.join(parts)}.")
    for name in options.parts:
        parts[name](PLAYERS[options.player], *filter(None, [options.count]))
