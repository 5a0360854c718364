"""Achievements, and the skins and foods that they and stars unlock. All follow from the stored runs."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.rules import BOTS
from ..engine.run import Tally
from ..i18n import N_
from .campaign import MOST_STARS, Progress

RAPID_MS = 100
LONG_START = 30  # cells


class Career:
    """Everything that the player has done, as achievements ask about it."""

    def __init__(self, tallies: list[Tally]) -> None:
        self.tallies = tallies
        self.progress = Progress(tallies)

    def best(self, *modes: str, where: Callable[[Tally], object] = lambda tally: True) -> int:
        return max((tally.best_score for tally in self.tallies if tally.mode in modes and where(tally)), default=0)

    def won(self, mode: str, where: Callable[[Tally], object] = lambda tally: True) -> bool:
        return any(tally.won and tally.mode == mode and where(tally) for tally in self.tallies)

    def beat(self, *bots: str) -> bool:
        seats = [tally.rules.players for tally in self.tallies if tally.won and tally.mode == "versus"]
        return any(first not in BOTS and set(bots) & set(rivals) for first, *rivals in seats)

    def days_played(self) -> int:
        return len({tally.rules.daily for tally in self.tallies if tally.rules.daily and tally.best_score})

    def twists_tried(self) -> int:
        return len({name for tally in self.tallies if tally.best_score for name in tally.rules.twists})

    def long_levels(self) -> int:
        return sum(level.rules.length >= LONG_START for level in self.progress.fewest_moves)

    def perfect_levels(self) -> int:
        return list(self.progress.stars_of.values()).count(MOST_STARS)


class Achievement(NamedTuple):
    title: str
    terms: str
    measure: Callable[[Career], int]
    goal: int = 1

    def earned(self, career: Career) -> bool:
        return self.measure(career) >= self.goal


def _plain(tally: Tally) -> bool:
    return not tally.rules.twists


def _rapid(tally: Tally) -> bool:
    return _plain(tally) and tally.rules.move_ms <= RAPID_MS


def _tangled(tally: Tally) -> bool:
    return len(tally.rules.twists) >= 3 and "peaceful" not in tally.rules.twists


# The names are stored, to remember which have been announced.
ACHIEVEMENTS = {
    "hatchling": Achievement(N_("Hatchling"), N_("Clear a campaign level."), lambda c: c.progress.cleared),
    "ace": Achievement(N_("Ace"), N_("Earn three stars on 5 levels."), Career.perfect_levels, 5),
    "long-tail": Achievement(N_("Long Tail"), N_("Clear 3 levels of length 30 or more."), Career.long_levels, 3),
    "traveller": Achievement(N_("Traveller"), N_("Clear every level of a world."), lambda c: c.progress.worlds_with(1)),
    "flawless": Achievement(
        N_("Flawless"), N_("Earn every star of a world."), lambda c: c.progress.worlds_with(MOST_STARS)
    ),
    "crowned": Achievement(N_("Crowned"), N_("Clear all six worlds."), lambda c: c.progress.worlds_with(1), 6),
    "peckish": Achievement(
        N_("Peckish"), N_("Score 200 in plain classic."), lambda c: c.best("classic", where=_plain), 200
    ),
    "glutton": Achievement(
        N_("Glutton"), N_("Score 1000 in plain classic."), lambda c: c.best("classic", where=_plain), 1000
    ),
    "orbit": Achievement(
        N_("Orbit"), N_("Score 400 in plain wraparound."), lambda c: c.best("wrap", where=_plain), 400
    ),
    "quicksilver": Achievement(
        N_("Quicksilver"),
        N_("Score 200 in plain classic at Rapid or faster."),
        lambda c: c.best("classic", where=_rapid),
        200,
    ),
    "curious": Achievement(N_("Curious"), N_("Score with 10 different twists."), Career.twists_tried, 10),
    "tangled": Achievement(
        N_("Tangled"),
        N_("Score 200 in classic with 3 twists, not peaceful."),
        lambda c: c.best("classic", where=_tangled),
        200,
    ),
    "sprinter": Achievement(N_("Sprinter"), N_("Win a rush."), lambda c: c.won("rush")),
    "pathfinder": Achievement(N_("Pathfinder"), N_("Find the way out of a maze."), lambda c: c.won("maze")),
    "night-owl": Achievement(N_("Night Owl"), N_("Get out of a maze by torchlight."), lambda c: c.won("torch")),
    "duellist": Achievement(N_("Duellist"), N_("Win a versus match against a bot."), lambda c: c.beat(*BOTS)),
    "champion": Achievement(N_("Champion"), N_("Win a versus match against a hard bot."), lambda c: c.beat("hard")),
    "early-bird": Achievement(N_("Early Bird"), N_("Score in a daily game."), Career.days_played),
    "regular": Achievement(N_("Regular"), N_("Score in the daily game on 7 days."), Career.days_played, 7),
    "contender": Achievement(N_("Contender"), N_("Score 1000 in the gauntlet."), lambda c: c.best("gauntlet"), 1000),
    "survivor": Achievement(N_("Survivor"), N_("Win the gauntlet."), lambda c: c.won("gauntlet")),
}

# What unlocks each skin and food: a number of stars, or an achievement's name.
UNLOCKS: dict[str, dict[str, int | str]] = {
    "skin": {
        "classic": 0,
        "garter": 5,
        "coral": 30,
        "ocean": 60,
        "frost": 110,
        "ember": 160,
        "bumblebee": "sprinter",
        "midnight": "night-owl",
        "candy": "tangled",
        "tiger": "champion",
        "rainbow": "survivor",
        "royal": "crowned",
    },
    "food": {
        "apple": 0,
        "strawberry": 15,
        "orange": 45,
        "grapes": 85,
        "cherries": "peckish",
        "banana": "traveller",
        "melon": "regular",
        "doughnut": "orbit",
    },
}


def is_unlocked(career: Career, kind: str, name: str) -> bool:
    need = UNLOCKS[kind][name]
    return career.progress.stars >= need if isinstance(need, int) else ACHIEVEMENTS[need].earned(career)
