"""Where a run stands among the player's others."""

from ....engine.drivers import Driver
from ....engine.game import Ending
from ....i18n import _, ngettext
from ....storage.store import Score, Store
from ...mode_table import row_of


class RunStanding:
    def __init__(self, store: Store, driver: Driver, token: str) -> None:
        """The token is that of the run's own row among the scores."""
        self.token = token
        self._store = store
        self._driver = driver
        self._run = driver.run
        self._must_win = row_of(self._run.setup.mode).must_win
        self._by_speed: dict[int, list[Score]] = {}

    @property
    def _others(self) -> list[Score]:
        """Best first. Each table is read once."""
        speed = self._driver.ranked_ms
        if speed not in self._by_speed:
            others = self._store.others(self._run.setup.table_at(speed), self.token)
            self._by_speed[speed] = [run for run in others if run.ended == Ending.WON or not self._must_win]
        return self._by_speed[speed]

    @property
    def _won(self) -> bool:
        return self._run.counts and self._run.game.ended is Ending.WON

    @property
    def _has_place(self) -> bool:
        return self._run.score > 0 and len(self._run.setup.rules.players) == 1 and (self._won or not self._must_win)

    @property
    def best_before(self) -> int:
        return self._others[0].score if self._others else 0

    @property
    def best(self) -> int:
        return max(self.best_before, self._run.score if self._has_place else 0)

    @property
    def new_best(self) -> bool:
        """Whether it beat an earlier score. Of equal wins the quicker is better, but losing sooner is no feat."""
        if not (self.best_before and self._has_place):
            return False
        run, best = self._run, self._others[0]
        if run.score == best.score and self._won:
            return (len(run.moves), round(self._driver.seconds, 1)) < (best.moves, round(best.seconds, 1))
        return run.score > best.score

    def in_words(self) -> str:
        if not self._has_place:
            return ""
        if self.new_best:
            return _("A new best!")
        if not self.best_before:
            return _("Your first score here")
        if self._run.score == self.best_before:
            return _("Equal to your best")
        rank = 1 + sum(other.score > self._run.score for other in self._others)
        return ngettext(
            "Rank {rank} of your {count} run", "Rank {rank} of your {count} runs", len(self._others) + 1, rank=rank
        )
