"""Playing the daily game, with its medals beside the board."""

from pygame import Rect

from ....app.loop import App
from ....app.scene import Command
from ....engine.game import Ending, Event
from ....engine.run import Replay, Setup
from ....i18n import N_, _
from ....modes.daily import is_daily_setup
from ....storage.daily_record import DailyRecord, today
from ....ui.canvas import Canvas
from ....ui.layout import BODY, cut_bottom
from ..ending.outcome import Outcome
from ..margins import draw_panel, margins
from ..medals import NAMES, TargetSearch, copy_result, draw_medal, result_with_streak
from .snake_play import SnakePlay

WAITING_WORK_MS, PLAYING_WORK_MS = 10, 3  # of each frame, until the targets are known
MEDAL, MEDAL_SECTION, TARGET_HEIGHT = 42, 98, 34
HEADLINES = (N_("Time's up"), N_("A bronze medal!"), N_("A silver medal!"), N_("A gold medal!"))


def daily_screen(app: App, setup: Setup, ghost: Replay | None) -> SnakePlay:
    """A run from before there were medals is raced without them."""
    return DailyPlay(app, setup, ghost) if is_daily_setup(setup) else SnakePlay(app, setup, ghost)


class DailyPlay(SnakePlay):
    def __init__(self, app: App, setup: Setup, ghost: Replay | None = None) -> None:
        super().__init__(app, setup, ghost)
        self.search = TargetSearch(app.store, setup)

    @property
    def medals(self) -> int:
        return self.search.targets.medals(self.run.score) if self.search.targets else 0

    def update(self, ms: float) -> bool:
        worked = self.search.work(PLAYING_WORK_MS if self.driver.started else WAITING_WORK_MS)
        return super().update(ms) or worked

    def advance(self, ms: float) -> list[Event]:
        before = self.medals
        events = super().advance(ms)
        if self.medals > before:
            self.app.play_sound("medal")
        return events

    def own_offers(self) -> list[Command]:
        copy = [Command("c", _("Copy the result"), self.copy)] if self.run.result().moves else []
        return copy + super().own_offers()

    def copy(self) -> None:
        copy_result(self.app, self.share_heading())

    def share_heading(self) -> str:
        return result_with_streak(self.app, self.setup, self.run.score, self.search.targets)

    def _outcome(self) -> Outcome:
        """A medal has one, two or three stars on it."""
        return super()._outcome()._replace(stars=self.medals if self.search.targets and self.run.counts else None)

    def headline(self) -> str:
        return _(HEADLINES[self.medals]) if self.run.game.ended is Ending.WON else super().headline()

    def summary(self) -> dict[str, str]:
        figures = self.score_figures()
        medal = {_("Medal"): _(NAMES[self.medals])} if self.search.targets else {}
        return figures | medal | self._next_target() | {_("Streak"): str(DailyRecord(self.app.store).streak(today()))}

    def figures(self) -> dict[str, str]:
        return super().figures() | self._next_target() | self.clock(self.setup.rules.limit - self.run.game.moves)

    def _next_target(self) -> dict[str, str]:
        targets = self.search.targets
        if not targets or self.medals == len(targets):
            return {}
        return {_(NAMES[self.medals + 1]): str(targets[self.medals])}

    def draw_over(self, canvas: Canvas, area: Rect) -> None:
        sides = margins(canvas, self.stage.camera)
        if self.search.targets and sides:
            gold_first = [_(name) for name in reversed(NAMES[1:])]
            spaces = reversed(draw_panel(canvas, sides[0], gold_first, MEDAL_SECTION))
            for medal, (target, space) in enumerate(zip(self.search.targets, spaces, strict=True), 1):
                won = medal <= self.medals
                figure, picture = cut_bottom(space, TARGET_HEIGHT)
                draw_medal(canvas, picture.center, MEDAL, medal, won)
                canvas.text(str(target), figure.midtop, BODY, None if won else canvas.theme.dim, "midtop")
        super().draw_over(canvas, area)
