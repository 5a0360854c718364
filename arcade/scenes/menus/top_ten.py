"""The top ten of one mode, board and set of rules."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial

from pygame import Rect

from ...app.loop import App
from ...app.scene import Command
from ...engine.game import Ending, Happened
from ...engine.pace import speed_name
from ...engine.rules import Rules
from ...engine.run import Playback, Replay
from ...errors import ArcadeError
from ...i18n import N_, _, language, pgettext
from ...jobs import Pending
from ...modes.registry import MODES, board_name
from ...modes.twists.registry import TWISTS
from ...modes.versus import seat_names
from ...storage.store import Score
from ...ui.canvas import Canvas
from ...ui.widgets import Row, page, page_body
from ..common.hud import clock_time
from ..common.menu import Menu
from ..play.art.pieces import twist_icon
from ..play.ending.outcome import HEADLINES, cause
from ..play.launch import export, race, watch, with_stored
from .calendar import date_text

SCORE_RIGHT, MOVES_RIGHT, TIME_RIGHT, DATE_RIGHT = 130, 210, 290, 732  # edges of the columns
CAUSE_LEFT, CAUSE_WIDTH = 322, 310
HEADING_HEIGHT, ICON, MOST_ICONS = 64, 30, 6
MEDALS = ("#ffc94a", "#cfd8e3", "#d9925b")
CRASHES = (Ending.WALL, Ending.HAZARD, Ending.TWIST)


class TopTen(Menu):
    choose_label = N_("Watch")

    def __init__(self, app: App, run: Score) -> None:
        """Of the table that this run is in."""
        super().__init__(app)
        self.run, self.list.row_height = run, 37
        self.causes: dict[int, str] = {}
        self._language = language()
        self.resume()

    def resume(self) -> None:
        if self._language != language():
            self.causes, self._language = {}, language()
        self.top = self.app.store.top(self.run.score_table)
        self._found = Pending[dict[int, str]]()
        readers = {}
        for run in self.top:
            if run.ended in CRASHES and run.id not in self.causes:
                with suppress(ArcadeError):
                    readers[run.id] = self.app.store.replay_reader(run.id)
        self._found.make(partial(_causes, readers))
        self.causes |= self._found.value or {}

    def update(self, ms: float) -> bool:
        arrived = self._found.arrived()
        self.causes |= self._found.value or {}
        return arrived

    def ending(self, run: Score) -> str:
        headlines = {each.value: words for each, words in HEADLINES.items()}
        return self.causes.get(run.id) or _(headlines.get(run.ended, ""))

    def rows(self) -> list[Row]:
        return [Row("", partial(with_stored, self.app, run.id, watch)) for run in self.top]

    def commands(self) -> list[Command]:
        run = self.top[self.list.index]
        racing = Command("g", _("Race its ghost"), partial(with_stored, self.app, run.id, race))
        exporting = Command("x", _("Export"), partial(with_stored, self.app, run.id, export))
        alone = len(Rules.from_json(run.rules).players) == 1
        return super().commands() + ([racing, exporting] if alone else [exporting])

    def list_area(self, canvas: Canvas) -> Rect:
        body = page_body(canvas)
        return Rect(body.left + 8, body.top + HEADING_HEIGHT + 42, body.width - 16, 10 * self.list.row_height)

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, mode_title(self.run.mode), _("The top ten"))
        self._draw_heading(canvas, body.move_to(height=HEADING_HEIGHT))
        self._draw_runs(canvas, self.list.rect)
        self.draw_bar(canvas)

    def _draw_heading(self, canvas: Canvas, card: Rect) -> None:
        (title, terms), twists = describe(self.run), Rules.from_json(self.run.rules).twists[:MOST_ICONS]
        canvas.box(card, radius=12)
        width = card.width - 40 - len(twists) * (ICON + 8)
        canvas.text(title, (card.left + 18, card.top + 22), 19, width=width)
        canvas.text(terms, (card.left + 18, card.top + 46), 13, canvas.theme.dim, width=width)
        for at, name in enumerate(reversed(twists), 1):
            place = Rect(card.right - 10 - at * (ICON + 8), card.centery - ICON // 2, ICON, ICON)
            canvas.picture(twist_icon(name, canvas.px(ICON)), place)

    def _draw_runs(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        canvas.box((area.left - 8, area.top - 32, area.width + 16, area.height + 40), radius=12)
        self.list.draw(canvas, self.rows())
        columns = {
            SCORE_RIGHT: _("Score"),
            MOVES_RIGHT: _("Moves"),
            TIME_RIGHT: _("Time"),
            DATE_RIGHT: pgettext("on a date", "Played"),
        }
        for right, label in columns.items():
            canvas.text(label.upper(), (area.left + right, area.top - 14), 11, theme.dim, "midright")
        canvas.text(_("How it ended").upper(), (area.left + CAUSE_LEFT, area.top - 14), 11, theme.dim)
        for at, run in enumerate(self.top):
            ink, faint = (theme.background, theme.background) if at == self.list.index else (theme.text, theme.dim)
            y = area.top + (at + 0.5) * self.list.row_height - 1
            medal = Rect(area.left + 10, y - 12, 24, 24)
            canvas.box(medal.inflate(4, 4), theme.panel, 14)
            canvas.box(medal, MEDALS[at] if at < len(MEDALS) else theme.raised, 12)
            canvas.text(str(at + 1), medal.center, 14, theme.background if at < len(MEDALS) else theme.text, "center")
            canvas.text(f"{run.score:,}", (area.left + SCORE_RIGHT, y), 19, ink, "midright")
            for right, value in (
                (MOVES_RIGHT, f"{run.moves:,}"),
                (TIME_RIGHT, clock_time(run.seconds)),
                (DATE_RIGHT, played_on(run)),
            ):
                canvas.text(value, (area.left + right, y), 15, faint, "midright")
            canvas.text(self.ending(run), (area.left + CAUSE_LEFT, y), 15, ink, width=CAUSE_WIDTH)


def _causes(readers: dict[int, Callable[[], Replay]]) -> dict[int, str]:
    """What a snake crashed into is not stored, so each run is played again."""
    causes = {}
    for run_id, read in readers.items():
        with suppress(ArcadeError):
            playback = Playback(read())
            events = playback.seek(len(playback.replay.moves))
            crashes = [event.cell for event in events if event.what is Happened.CRASHED]
            causes[run_id] = cause(playback.game, crashes[-1] if crashes else None)
    return causes


def mode_title(name: str) -> str:
    mode = MODES.get(name)
    return name if not mode else _("Campaign") if mode.campaign else _(mode.title)


def played_on(run: Score) -> str:
    day = datetime.fromisoformat(run.played_at).astimezone().date()
    return {0: _("Today"), 1: _("Yesterday")}.get((date.today() - day).days, date_text(day))


def describe(run: Score) -> tuple[str, str]:
    """A score table's name, which is its board and twists, and a label for each of its other rules."""
    rules, match = Rules.from_json(run.rules), len(Rules.from_json(run.rules).players) > 1
    board = board_name(run.mode, run.map)
    twists = " + ".join(_(TWISTS[name].title) if name in TWISTS else name for name in rules.twists)
    labels = [
        rules.daily,
        pgettext("between the players of a match", " v ").join(seat_names(rules.players)) if match else "",
        _("Rounds to win: {rounds}", rounds=rules.rounds) if match else "",
        _("Speed: {speed}", speed=speed_name(run.slowest_ms)) if run.slowest_ms else "",
        _("Foods: {foods}", foods=rules.foods) if rules.foods > 1 else "",
        _("Bonus stars") if rules.bonus else "",
        _("Eat {quota}, par {par}", quota=rules.quota, par=rules.par) if rules.par else "",
    ]
    return "  ·  ".join(filter(None, [board, twists])), "  ·  ".join(filter(None, labels))
