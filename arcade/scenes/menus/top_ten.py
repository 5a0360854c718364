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
from ...jobs import Later
from ...modes.registry import MODES, board_name
from ...modes.rush import RUSH
from ...modes.twists.registry import TWISTS
from ...modes.versus import seat_names
from ...storage.store import Score
from ...ui.canvas import Canvas, line_pitch
from ...ui.layout import (
    CAPTION,
    DETAIL,
    GAP,
    LARGE,
    MARGIN,
    NOTE,
    SMALL,
    SMALL_GAP,
    TINY,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    stack,
)
from ...ui.widgets import Row, page, page_body
from ..common.hud import clock_time
from ..common.menu import Menu
from ..mode_table import menu_title
from ..play.art.pieces import twist_icon
from ..play.ending.outcome import HEADLINES, cause
from ..play.launch import export, race, watch, with_stored
from .calendar import date_text

HEADING_HEIGHT = 64
NAMES_HEIGHT = 28  # of the columns
ROW_HEIGHT = 37
ICON = 30
MOST_ICONS = 6
RANK = 24  # the diameter of a run's number
FIGURE_WIDTH = 80
DATE_WIDTH = 90
MEDALS = ("#ffc94a", "#cfd8e3", "#d9925b")
CRASHES = (Ending.WALL, Ending.HAZARD, Ending.TWIST)


class TopTen(Menu):
    choose_label = N_("Watch")

    def __init__(self, app: App, run: Score) -> None:
        """Of the table that this run is in."""
        super().__init__(app)
        self.run = run
        self.list.row_height = ROW_HEIGHT
        self._replayed = Later[dict[int, str]]()
        self.causes: dict[int, str] = {}
        self._language = language()
        self.resume()

    def resume(self) -> None:
        if self._language != language():
            self.causes = {}
            self._language = language()
        self.top = self.app.store.top(self.run.score_table)
        readers = {}
        for run in self.top:
            if run.ended in CRASHES and run.id not in self.causes:
                with suppress(ArcadeError):
                    readers[run.id] = self.app.store.replay_reader(run.id)
        self._replayed.start(partial(_causes, readers), self.causes.update)
        self._replayed.hurry()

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
        _heading, _names, runs = stack(page_body(canvas), HEADING_HEIGHT + GAP, NAMES_HEIGHT)
        return inset(runs, SMALL_GAP, 0).move_to(height=10 * ROW_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, mode_title(self.run.mode), _("The top ten"))
        heading, table = cut_top(body, HEADING_HEIGHT, GAP)
        self._draw_heading(canvas, canvas.panel(heading))
        canvas.panel(table.move_to(height=NAMES_HEIGHT + self.list.rect.height + SMALL_GAP))
        names = [_("Score"), _("Moves"), _("Time"), _("How it ended"), pgettext("on a date", "Played")]
        _rank, cells = _cells(inset(table, SMALL_GAP, 0).move_to(height=NAMES_HEIGHT))
        for name, (cell, anchor) in zip(names, cells, strict=True):
            canvas.label(name.upper(), cell, TINY, canvas.theme.dim, anchor)
        self.list.draw(canvas, self.rows())
        for number, line in self.list.lines(len(self.top)).items():
            self._draw_run(canvas, line.move(0, -1), number)
        self.draw_bar(canvas)

    def _draw_heading(self, canvas: Canvas, area: Rect) -> None:
        for name in reversed(Rules.from_json(self.run.rules).twists[:MOST_ICONS]):
            icon, area = cut_right(area, ICON, SMALL_GAP)
            canvas.picture(twist_icon(name, canvas.px(ICON)), icon)
        title, terms = describe(self.run)
        lower, upper = cut_bottom(area, line_pitch(CAPTION))
        canvas.label(title, upper, LARGE)
        canvas.label(terms, lower, SMALL, canvas.theme.dim)

    def _draw_run(self, canvas: Canvas, line: Rect, number: int) -> None:
        theme = canvas.theme
        run = self.top[number]
        rank, cells = _cells(line)
        fill, rank_ink = (MEDALS[number], theme.background) if number < len(MEDALS) else (theme.raised, theme.text)
        canvas.disc(rank.center, RANK + 4, theme.panel)
        canvas.disc(rank.center, RANK, fill)
        canvas.label(str(number + 1), rank, NOTE, rank_ink, "center")
        ink, faint = self.list.inks(theme, number)
        texts = [
            (f"{run.score:,}", LARGE, ink),
            (f"{run.moves:,}", DETAIL, faint),
            (clock_time(run.seconds), DETAIL, faint),
            (self.ending(run), DETAIL, ink),
            (played_on(run), DETAIL, faint),
        ]
        for (words, size, color), (cell, anchor) in zip(texts, cells, strict=True):
            canvas.label(words, cell, size, color, anchor)


def _cells(line: Rect) -> tuple[Rect, list[tuple[Rect, str]]]:
    """The place of a line's rank, and then each column's place and alignment."""
    rank, line = cut_left(inset(line, GAP, 0), RANK)
    score, line = cut_left(line, FIGURE_WIDTH + MARGIN)
    moves, line = cut_left(line, FIGURE_WIDTH)
    time, line = cut_left(line, FIGURE_WIDTH, MARGIN)
    day, ending = cut_right(line, DATE_WIDTH, SMALL_GAP)
    return rank, [(score, "midright"), (moves, "midright"), (time, "midright"), (ending, "midleft"), (day, "midright")]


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
    return _(menu_title(MODES[name])) if name in MODES else name


def played_on(run: Score) -> str:
    day = datetime.fromisoformat(run.played_at).astimezone().date()
    return {0: _("Today"), 1: _("Yesterday")}.get((date.today() - day).days, date_text(day))


def describe(run: Score) -> tuple[str, str]:
    """A score table's name, which is its board and twists, and a label for each of its other rules."""
    rules = Rules.from_json(run.rules)
    match = len(rules.players) > 1
    board = board_name(run.mode, run.map)
    twists = " + ".join(_(TWISTS[name].title) if name in TWISTS else name for name in rules.twists)
    labels = [
        rules.daily,
        pgettext("between the players of a match", " v ").join(seat_names(rules.players)) if match else "",
        _("Rounds to win: {rounds}", rounds=rules.rounds) if match else "",
        _("Speed: {speed}", speed=speed_name(run.slowest_ms)) if run.slowest_ms and run.mode != RUSH.name else "",
        _("Foods: {foods}", foods=rules.foods) if rules.foods > 1 else "",
        _("Bonus stars") if rules.bonus else "",
        _("Eat {quota}, par {par}", quota=rules.quota, par=rules.par) if rules.par else "",
    ]
    return "  ·  ".join(filter(None, [board, twists])), "  ·  ".join(filter(None, labels))
