"""A day's medals: finding their targets between frames, drawing them, and the result to share."""

from datetime import date
from time import perf_counter

from pygame import Vector2
from pygame.typing import Point as Position

from ...ai.targets import Targets, search_targets
from ...app.clipboard import copy_text
from ...app.loop import App
from ...engine.run import Setup
from ...i18n import N_, _
from ...modes.daily import DAILY, daily_setup
from ...modes.twists.registry import TWISTS
from ...storage.daily_record import DailyRecord, store_targets, stored_targets, today
from ...storage.store import Store
from ...ui.canvas import Canvas
from ...ui.shapes import disc, shade, star

NAMES = (N_("No medal"), N_("Bronze"), N_("Silver"), N_("Gold"))  # by `Targets.medals`
COLORS = ("", "#d98a4e", "#c9d3df", "#ffd23f")
STAR_ANGLES = {2: (90, 270), 3: (0, 120, 240)}  # bronze has one, in the middle
SHARED = (N_("Score: {score}"), N_("🥉 Bronze: {score}"), N_("🥈 Silver: {score}"), N_("🥇 Gold: {score}"))


class TargetSearch:
    """The computer plays the day's game a little on each frame, and only the first time that the day is opened."""

    def __init__(self, store: Store, setup: Setup) -> None:
        self._store, self._day = store, setup.rules.daily
        self._search = search_targets(daily_setup(date.fromisoformat(self._day)))  # at full speed, for everyone
        self.targets = stored_targets(store, self._day)

    def work(self, ms: float) -> bool:
        """Returns whether there was work to do."""
        if self.targets:
            return False
        self.targets, until = stored_targets(self._store, self._day), perf_counter() + ms / 1000
        while not self.targets:
            self.targets = next(self._search)
            if self.targets:
                store_targets(self._store, self._day, self.targets)
            if perf_counter() >= until:
                break
        return True


def draw_medal(canvas: Canvas, at: Position, size: float, medal: int, won: bool = True) -> None:
    """One that is still to be won is hollow. Its stars tell it from the others without colour."""
    surface = canvas.surface
    color = COLORS[medal]
    center, across = Vector2(at) * canvas.scale, size * canvas.scale
    disc(surface, color if won else shade(color, -0.35), center, across)
    disc(surface, shade(color, -0.25) if won else canvas.theme.panel, center, across * 0.84)
    ink = shade(color, 0.75 if won else -0.35)
    for angle in STAR_ANGLES.get(medal, ()):
        star(surface, ink, center + Vector2(0, -0.19 * across).rotate(angle), across * 0.17)
    if medal == 1:
        star(surface, ink, center, across * 0.28)


def result_text(setup: Setup, score: int, targets: Targets | None, streak: int) -> str:
    lines = [
        _("Grid Arcade daily {date}", date=setup.rules.daily),
        " · ".join([_(setup.board.name), *(_(TWISTS[name].title) for name in setup.rules.twists)]),
        _(SHARED[targets.medals(score) if targets else 0], score=score),
    ]
    if setup.rules.move_ms > DAILY.rules.move_ms:
        lines.append(_("Speed: slow"))
    if streak > 1:
        lines.append(_("Days in a row: {streak}", streak=streak))
    return "\n".join(lines)


def result_with_streak(app: App, setup: Setup, score: int, targets: Targets | None) -> str:
    day = today()
    streak = DailyRecord(app.store).streak(day) if setup.rules.daily == day.isoformat() else 0
    return result_text(setup, score, targets, streak)


def copy_result(app: App, result: str) -> None:
    copy_text(app, result, _("Your result is on the clipboard."))
