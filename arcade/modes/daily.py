"""The daily game: an arena and two or three twists, drawn from the date, against the clock."""

from dataclasses import replace
from datetime import date

from ..engine.chance import Chance
from ..engine.game import Controls, Ending, Event, Mode
from ..engine.rules import Rules
from ..engine.run import Setup
from ..i18n import N_
from .arenas import arena
from .campaign import SLOW_SPEED_MS
from .twists.registry import TwistedGame, conflict

ARENA_STREAM, TWIST_STREAM = 6, 7
THREE_TWISTS_ON = (4, 5, 6)  # Friday to Sunday
REBALANCED = date(2027, 1, 1)  # earlier days keep their twists' first numbers, and the targets that the bots set

# Every past day is drawn from these lists. To add to them, draw from longer ones from some future date on.
ARENAS = (
    *("clearing", "courtyard", "crossroads", "diamond", "four-springs", "gatehouse", "grove", "lagoon", "millpond"),
    *("open-range", "pillars", "racetrack", "two-fords", "wishing-wells"),
)
DRAWN = (
    *("borderless", "bricks", "combo", "crates", "dark", "flip", "gaps", "hunger", "ice", "keys", "magnet", "mines"),
    *("mirror", "pickups", "poison", "quicken", "sentries", "shields", "squeeze", "statues", "tide", "wings"),
    "wormholes",
)


class Daily(TwistedGame):
    """Lasting until the clock runs out wins. Version 0.1.0's daily runs have no limit, and play as classic does."""

    CONTROLS = Controls.TARGETS

    def judge(self) -> list[Event]:
        events = super().judge()
        if self.moves == self.rules.limit:
            self.ended = self.ended or Ending.WON
        return events

    def time_left(self) -> float | None:
        return 1 - self.moves / self.rules.limit if self.rules.limit else None


def daily_setup(day: date) -> Setup:
    seed = int(f"{day.year}{day:%m%d}")
    rules = replace(DAILY.rules, daily=day.isoformat(), twists=_twists(day))
    return Setup(DAILY, arena(_arena_name(day)), Daily.tuned(rules) if day >= REBALANCED else rules, seed)


def is_daily_setup(setup: Setup) -> bool:
    """Whether it is just what its date gives, as a replay from a file or an old release may not be."""
    try:
        drawn = daily_setup(date.fromisoformat(setup.rules.daily))
    except ValueError:
        return False
    tables = drawn.table, drawn.table_at(SLOW_SPEED_MS)
    return setup.table in tables and setup.seed == drawn.seed


def _arena_name(day: date) -> str:
    """Each comes once in a cycle of days."""
    cycle, day_of_cycle = divmod(day.toordinal(), len(ARENAS))
    return list(Chance(cycle, ARENA_STREAM).shuffled(ARENAS))[day_of_cycle]


def _twists(day: date) -> tuple[str, ...]:
    count = 3 if day.weekday() in THREE_TWISTS_ON else 2
    chosen: list[str] = []
    for name in Chance(day.toordinal(), TWIST_STREAM).shuffled(DRAWN):
        if len(chosen) < count and not any(conflict(name, other) for other in chosen):
            chosen.append(name)
    return tuple(chosen)


DAILY = Mode(
    name="daily",
    title=N_("Daily game"),
    rule=N_("One arena and its twists, the same for everyone today."),
    keys=N_("Two minutes to win bronze, silver or gold, and keep your streak"),
    game=Daily,
    rules=Rules(move_ms=150, length=4, limit=800),
    board=lambda size, seed: arena(ARENAS[0]),
    daily=True,
)
