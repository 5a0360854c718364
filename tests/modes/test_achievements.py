from dataclasses import replace

import pytest

from gridarcade.engine.rules import Rules
from gridarcade.engine.run import Tally
from gridarcade.modes.achievements import ACHIEVEMENTS, UNLOCKS, Career, is_unlocked
from gridarcade.modes.campaign import campaign_levels
from gridarcade.modes.twists.registry import TWISTS


def run(mode, score=10, won=False, **rules):
    return Tally(mode, "board", Rules(**rules), won, score, 50)


def clears(count, move_ms=160):
    return [
        Tally("levels", level.fingerprint, replace(level.rules, move_ms=move_ms), True, 100, 1)
        for level in campaign_levels()[:count]
    ]


def earned(tallies):
    return {name for name, achievement in ACHIEVEMENTS.items() if achievement.earned(Career(tallies))}


CASES = [
    ([], ""),
    (clears(11), "hatchling ace"),
    (clears(12), "hatchling ace traveller flawless"),
    (clears(72, move_ms=240), "hatchling traveller long-tail crowned curious"),
    ([run("classic", 190), run("wrap", 390), run("rush"), run("maze")], ""),
    ([run("classic", 1000), run("wrap", 400)], "peckish glutton orbit"),
    ([run("classic", 200, move_ms=100)], "peckish quicksilver"),
    ([run("classic", 1000, twists=("peaceful", "ice", "dark"))], ""),
    ([run("classic", 200, twists=("keys", "ice", "dark"))], "tangled"),
    ([run("wrap", twists=(name,)) for name in list(TWISTS)[:10]], "curious"),
    ([run(mode, won=True) for mode in ("rush", "maze", "torch")], "sprinter pathfinder night-owl"),
    ([run("versus", won=True, players=seats) for seats in (("hard", "hard"), ("wasd", "arrows"))], ""),
    ([run("versus", won=True, players=("keys", "easy"))], "duellist"),
    ([run("versus", won=True, players=("keys", "hard"))], "duellist champion"),
    ([run("daily", daily=f"2027-01-0{day}") for day in range(1, 8)], "early-bird regular"),
    ([run("gauntlet", 1000, won=True)], "contender survivor"),
]


@pytest.mark.parametrize(("tallies", "names"), CASES)
def test_runs_earn_just_their_achievements(tallies, names):
    assert earned(tallies) == set(names.split())


def test_everything_can_be_earned_and_unlocked():
    everything = [tally for tallies, _ in CASES for tally in tallies]
    assert earned(everything) == set(ACHIEVEMENTS)
    career = Career(everything + clears(72))
    assert all(is_unlocked(career, kind, name) for kind, names in UNLOCKS.items() for name in names)


def test_a_new_player_has_one_skin_and_one_food():
    owned = [name for kind, names in UNLOCKS.items() for name in names if is_unlocked(Career([]), kind, name)]
    assert owned == ["classic", "apple"]
