"""The daily game's own screen: the day's arena, twists and targets, the streak and the calendar."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import partial

from pygame import Rect

from ...app.input.actions import Action, Press
from ...app.loop import App
from ...app.scene import Command, Scene
from ...engine.game import Game
from ...engine.run import Setup
from ...i18n import N_, _, pgettext
from ...jobs import Pending
from ...modes.daily import DAILY, daily_setup
from ...storage.daily_record import DailyRecord, today
from ...ui.canvas import Canvas
from ...ui.theme import Theme
from ...ui.widgets import page
from ..play.art.stage import Stage
from ..play.launch import play, watch, with_stored
from ..play.medals import NAMES, TargetSearch, copy_result, draw_medal
from ..play.setups import Choice
from ..play.twist_card import TwistCard, card_height
from .calendar import date_text, draw_calendar, month_away

WIDEST, GAP = 1120, 12
CALENDAR_SHARE, STREAK_HEIGHT = 0.33, 92
WORK_MS = 10  # of each frame, until the targets are known
FIRST_DAY = date(2020, 1, 1)  # of the calendar


class DailyMenu(Scene):
    # Translators: keys, each with what it does. "Home" is the key.
    guide = (
        (N_("Arrows or WASD"), N_("Another day")),
        (N_("Page Up, Page Down"), N_("Another month")),
        (N_("Home"), N_("Today")),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.today = today()
        self._stage = Stage(app.theme._replace(background=app.theme.panel), calm=True)
        self._start = Pending[Game]()
        self._laid_out: Setup | None = None
        self._drawn = False  # the first frame has enough to do without previews and targets
        self._show(self.today)
        self.resume()

    def resume(self) -> None:
        self.record = DailyRecord(self.app.store)

    def select(self, day: date) -> None:
        if (day := min(self.today, max(FIRST_DAY, day))) != self.day:
            self._show(day)
            self.app.play_sound("move")

    def _show(self, day: date) -> None:
        self.day, self.setup = day, daily_setup(day)
        self.cards = [TwistCard(self.app, name) for name in self.setup.rules.twists]
        self.search = TargetSearch(self.app.store, self.setup)

    def commands(self) -> list[Command]:
        commands = [Command(Action.CONFIRM, _("Play"), self.play, also="space"), *super().commands()]
        if best := self.record.bests.get(self.day):
            copy = partial(copy_result, self.app, self.setup, best.score, self.search.targets)
            commands += [
                Command("c", _("Copy the result"), copy),
                Command("r", _("Watch your best"), partial(with_stored, self.app, best.id, watch)),
            ]
        return commands

    def play(self) -> None:
        self.app.play_sound("choose")
        play(self.app, Choice(DAILY, day=self.day))

    def press(self, press: Press) -> None:
        jumps = {"page up": month_away(self.day, -1), "page down": month_away(self.day, 1), "home": self.today}
        if way := press.direction:
            self.select(self.day + timedelta(days=way.dx, weeks=way.dy))
        elif press.key in jumps:
            self.select(jumps[press.key])

    def update(self, ms: float) -> bool:
        if new_day := today() != self.today:
            self.today = today()
            self._show(self.today)
        if not self._drawn:
            return True
        if changed := self._laid_out is not self.setup:
            self._laid_out = self.setup
            self._start.make(partial(_bare_arena, self.setup, self.app.theme))
        arrived = self._start.arrived() or changed
        if (worked := not arrived and not self._start.busy and self.search.work(WORK_MS)) and self.search.targets:
            self.resume()
        moved = [card.update(ms) for card in self.cards if self.app.focused]
        return new_day or arrived or worked or any(moved)

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, _(DAILY.title), self._note(), min(WIDEST, canvas.rect.width - 32))
        side = body.move_to(width=round(body.width * CALENDAR_SHARE)).move_to(right=body.right)
        main = body.move_to(width=side.left - GAP - body.left)
        width = (main.width - GAP * (len(self.cards) - 1)) // len(self.cards)
        height = min(card_height(width), main.height * 11 // 20)
        self._draw_arena(canvas, main.move_to(height=main.height - height - GAP))
        for place, card in enumerate(self.cards):
            card.draw(canvas, Rect(main.left + place * (width + GAP), main.bottom - height, width, height))
        self._draw_streak(canvas, side.move_to(height=STREAK_HEIGHT))
        month = side.move_to(height=side.height - STREAK_HEIGHT - GAP).move_to(bottom=side.bottom)
        draw_calendar(canvas, month, self.record, self.day, self.today, self.select)
        self.draw_bar(canvas)
        self._drawn = True

    def _note(self) -> str:
        if self.day != self.today:
            return _("A past day earns medals, but adds nothing to a streak.")
        now = datetime.now(UTC)
        return _("The next one comes in {hours} h {minutes} min.", hours=23 - now.hour, minutes=59 - now.minute)

    def _draw_arena(self, canvas: Canvas, card: Rect) -> None:
        theme, best, targets = canvas.theme, self.record.bests.get(self.day), self.search.targets
        canvas.box(card, radius=12)
        picture = card.inflate(-20, -20)
        picture.width = min(picture.height * 4 // 3, card.width // 2)
        if game := self._start.value:
            self._stage.draw(canvas.region(picture), canvas.scale, game, whole=True)
        canvas.hotspot(picture, self.play)
        words = Rect(picture.right + 14, card.centery - 95, card.right - picture.right - 28, 190)
        canvas.text(_(self.setup.board.name), (words.left, words.top + 12), 22, width=words.width)
        canvas.text(date_text(self.day), (words.left, words.top + 38), 13, theme.dim)
        standing = _("Your best: {score}", score=best.score) if best else _("No best yet")
        canvas.text(standing, (words.right, words.top + 38), 13, theme.accent if best else theme.dim, "midright")
        medals = targets.medals(best.score) if targets and best else 0
        for medal in range(1, len(NAMES)):
            x = words.left + words.width * (medal - 0.5) / (len(NAMES) - 1)
            draw_medal(canvas, (x, words.top + 78), 42, medal, medal <= medals)
            canvas.text(str(targets[medal - 1]) if targets else "…", (x, words.top + 113), 18, anchor="center")
            canvas.text(_(NAMES[medal]).upper(), (x, words.top + 132), 11, theme.dim, "center")
        button = Rect(words.left, words.bottom - 38, words.width, 36)
        canvas.box(button, theme.text if canvas.hotspot(button, self.play) else theme.accent, 10)
        canvas.text(_("Play"), button.center, 18, theme.background, "center")

    def _draw_streak(self, canvas: Canvas, card: Rect) -> None:
        theme, record = canvas.theme, self.record
        canvas.box(card, radius=12)
        golds = sum(medal == len(NAMES) - 1 for medal in record.medals.values())
        figures = {
            _("Streak"): record.streak(self.today),
            pgettext("streak", "Longest"): record.longest_streak,
            pgettext("gold medals", "Golds"): golds,
        }
        for place, (label, value) in enumerate(figures.items()):
            x = card.left + card.width * (place + 0.5) / len(figures)
            canvas.text(str(value), (x, card.top + 38), 32, theme.text if place else theme.accent, "center")
            canvas.text(label.upper(), (x, card.top + 69), 11, theme.dim, "center")


def _bare_arena(setup: Setup, theme: Theme) -> Game:
    """With no twist over it."""
    setup.play([])  # what the twists work out from the arena is then ready for the bots
    game = replace(setup, rules=DAILY.rules).play([])
    Stage(theme).load_art(game)
    return game
