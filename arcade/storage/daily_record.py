"""The player's record in the daily game, worked out from the stored runs."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from ..ai.targets import Targets
from ..engine.rules import Rules
from .store import Score, Store

DAY = timedelta(days=1)


def today() -> date:
    return date.today()


def stored_targets(store: Store, day: str) -> Targets | None:
    value = store.recall(f"daily targets {day}")
    if not isinstance(value, list) or len(value) != len(Targets._fields):
        return None
    return Targets(*value) if all(type(score) is int for score in value) else None


def store_targets(store: Store, day: str, targets: Targets) -> None:
    """Kept, so that a medal stays won when a later release has better bots."""
    store.remember(f"daily targets {day}", targets)


class DailyRecord:
    def __init__(self, store: Store) -> None:
        self.played: set[date] = set()  # on the day itself
        self.bests: dict[date, Score] = {}  # without the runs of version 0.1.0, which had other rules
        for run in store.scores_in("daily"):
            rules = Rules.from_json(run.rules)
            with suppress(ValueError):  # a ghost from a file may have any text for its date
                day = date.fromisoformat(rules.daily)
                if day == datetime.fromisoformat(run.played_at).date():  # in the time zone that it was stored with
                    self.played.add(day)
                if rules.limit and (day not in self.bests or run.score > self.bests[day].score):
                    self.bests[day] = run
        self.medals = {
            day: targets.medals(best.score)
            for day, best in self.bests.items()
            if (targets := stored_targets(store, day.isoformat()))
        }

    def streak(self, day: date) -> int:
        """The days in a row that reach this one. A streak lives until the day is over."""
        while day + DAY in self.played:  # the player has since travelled west
            day += DAY
        return self._days_back(day) or self._days_back(day - DAY)

    @property
    def longest_streak(self) -> int:
        return max((self._days_back(day) for day in self.played if day + DAY not in self.played), default=0)

    def _days_back(self, day: date) -> int:
        count = 0
        while day - count * DAY in self.played:
            count += 1
        return count
