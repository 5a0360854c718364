"""The daily game's own screen: the day's arena, twists and targets, the streak and the calendar."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

from pygame import Rect

from ...app.input.actions import Action, Press
from ...app.loop import App
from ...app.scene import Command, Scene
from ...engine.game import Game
from ...engine.run import Setup
from ...i18n import N_, _, pgettext
from ...jobs import Later
from ...modes.daily import DAILY, daily_setup
from ...storage.daily_record import DailyRecord, today
from ...ui.canvas import Canvas
from ...ui.layout import (
    GAP,
    HEADING,
    LABEL,
    SMALL,
    SMALL_GAP,
    TINY,
    centered,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    stack,
)
from ...ui.theme import Theme
from ...ui.widgets import draw_figures, page
from ..play.art.stage import Stage
from ..play.launch import play, watch, with_stored
from ..play.medals import NAMES, TargetSearch, copy_result, draw_medal, result_with_streak
from ..play.setups import Choice
from ..play.sharing import share_command, share_run
from ..play.slow_speed import slow_terms, speed_command
from ..play.twist_card import TwistCard, card_height
from .calendar import date_text, draw_calendar, month_away

WIDEST = 1120
CALENDAR_SHARE = 0.33  # of the width
TWISTS_SHARE = 0.55  # of the height, at most
STREAK_HEIGHT = 92
NAME_HEIGHT = 26
LINE_HEIGHT = 22
MEDAL = 42
PLAY_HEIGHT = 36
WORDS_HEIGHT = 190  # beside the arena
WORK_MS = 10  # of each frame, until the targets are known
FIRST_DAY = date(2020, 1, 1)  # of the calendar


class DailyMenu(Scene):
    # Translators: keys, each with what it does. "Home" is the key.
    guide = (
        ("{move}", N_("Another day")),
        (N_("Page Up, Page Down"), N_("Another month")),
        (N_("Home"), N_("Today")),
    )

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app)
        self.choice = choice
        self.today = today()
        self._stage = Stage(app.theme._replace(background=app.theme.panel), calm=True)
        self._arena = Later[Game]()
        self._show(self.today)
        self.resume()

    def resume(self) -> None:
        self.record = DailyRecord(self.app.store)

    def select(self, day: date) -> None:
        day = min(self.today, max(FIRST_DAY, day))
        if day != self.day:
            self._show(day)
            self.app.play_sound("move")

    def _show(self, day: date) -> None:
        self.day = day
        self.setup = daily_setup(day)
        self._arena_shown = False  # the previews and the search for targets wait for it
        self.cards = [TwistCard(self.app, name) for name in self.setup.rules.twists]
        self.search = TargetSearch(self.app.store, self.setup)

    def commands(self) -> list[Command]:
        commands = [
            Command(Action.CONFIRM, _("Play"), self.play, also="space"),
            speed_command(self.app, slow_terms(DAILY)),
            *super().commands(),
        ]
        if best := self.record.bests.get(self.day):
            played = replace(self.setup, rules=self.setup.rules.at_speed(best.slowest_ms))
            result = partial(result_with_streak, self.app, played, best.score, self.search.targets)
            commands += [
                Command("c", _("Copy the result"), lambda: copy_result(self.app, result())),
                share_command(lambda: share_run(self.app, self.app.store.replay_reader(best.id), result())),
                Command("r", _("Watch your best"), partial(with_stored, self.app, best.id, watch)),
            ]
        return commands

    def play(self) -> None:
        self.app.play_sound("choose")
        play(self.app, replace(self.choice, day=self.day))

    def press(self, press: Press) -> None:
        jumps = {"page up": month_away(self.day, -1), "page down": month_away(self.day, 1), "home": self.today}
        if way := press.direction:
            self.select(self.day + timedelta(days=way.dx, weeks=way.dy))
        elif press.key in jumps:
            self.select(jumps[press.key])

    def update(self, ms: float) -> bool:
        if today() != self.today:
            self.today = today()
            self._show(self.today)
            return True
        if not self._arena_shown:
            return False
        worked = self.search.work(WORK_MS)
        if worked and self.search.targets:
            self.resume()
        moved = [card.update(ms) for card in self.cards if self.app.focused]
        return worked or any(moved)

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, _(DAILY.title), self._note(), WIDEST)
        side, main = cut_right(body, round(body.width * CALENDAR_SHARE), GAP)
        streak, month = cut_top(side, STREAK_HEIGHT, GAP)
        card_width = columns(main, len(self.cards), GAP)[0].width
        twists, arena = cut_bottom(main, min(card_height(card_width), round(main.height * TWISTS_SHARE)), GAP)
        draw_figures(canvas, streak, self._streak_figures(), 32, canvas.theme.accent)
        draw_calendar(canvas, month, self.record, self.day, self.today, self.select)
        self.draw_bar(canvas)
        self._draw_arena(canvas, canvas.panel(arena))  # late, since it may start a job that would slow the rest
        for card, place in zip(self.cards, columns(twists, len(self.cards), GAP), strict=True):
            card.draw(canvas, place)

    def _note(self) -> str:
        if self.day != self.today:
            return _("A past day earns medals, but adds nothing to a streak.")
        now = datetime.now()
        return _("The next one comes in {hours} h {minutes} min.", hours=23 - now.hour, minutes=59 - now.minute)

    def _draw_arena(self, canvas: Canvas, area: Rect) -> None:
        picture, words = cut_left(area, min(area.height * 4 // 3, area.width // 2), GAP)
        self._draw_challenge(canvas, centered(words, words.width, WORDS_HEIGHT))
        canvas.hotspot(picture, self.play)
        self._arena_shown = self._arena.get(self.day, partial(_bare_arena, self.setup, canvas.theme)) is not None
        if game := self._arena.value:  # the last day's stays until this one's is ready
            self._stage.draw(canvas.region(picture), canvas.scale, game, whole=True)

    def _draw_challenge(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        best = self.record.bests.get(self.day)
        targets = self.search.targets
        button, area = cut_bottom(area, PLAY_HEIGHT, SMALL_GAP)
        name, line, medals = stack(area, NAME_HEIGHT, LINE_HEIGHT)
        canvas.label(_(self.setup.board.name), name, HEADING)
        canvas.label(date_text(self.day), line, SMALL, theme.dim)
        standing = _("Your best: {score}", score=best.score) if best else _("No best yet")
        canvas.label(standing, line, SMALL, theme.accent if best else theme.dim, "midright")
        earned = targets.medals(best.score) if targets and best else 0
        for medal, place in enumerate(columns(medals, len(NAMES) - 1), 1):
            picture, target, caption = stack(place, MEDAL + GAP, LINE_HEIGHT)
            draw_medal(canvas, picture.center, MEDAL, medal, medal <= earned)
            canvas.label(str(targets[medal - 1]) if targets else "…", target, LABEL, anchor="center")
            canvas.label(_(NAMES[medal]).upper(), caption, TINY, theme.dim, "center")
        hovered = canvas.hotspot(button, self.play)
        canvas.box(button, theme.text if hovered else theme.accent)
        canvas.label(_("Play"), button, LABEL, theme.background, "center")

    def _streak_figures(self) -> dict[str, str]:
        golds = list(self.record.medals.values()).count(len(NAMES) - 1)
        return {
            _("Streak"): str(self.record.streak(self.today)),
            pgettext("streak", "Longest"): str(self.record.longest_streak),
            pgettext("gold medals", "Golds"): str(golds),
        }


def _bare_arena(setup: Setup, theme: Theme) -> Game:
    """The day's board, without its twists."""
    setup.play([])  # fills the twists' caches here, so that the search for targets need not stall a frame
    game = replace(setup, rules=DAILY.rules).play([])
    Stage(theme).load_art(game)
    return game
