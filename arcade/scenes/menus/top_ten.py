"""The top ten of one mode, board and set of rules."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ...app.loop import App
from ...app.scene import Command
from ...engine.game import Ending, Happened
from ...engine.pace import speed_name
from ...engine.rules import Rules
from ...engine.run import Playback, Replay
from ...errors import ArcadeError
from ...i18n import N_, _, language, listed, pgettext
from ...jobs import Later
from ...modes.gauntlet import GAUNTLET, STAGES, Gauntlet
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
    columns,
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
GAUNTLET_ROW_HEIGHT = 33  # leaves two lines under the table
ICON = 30
MOST_ICONS = 6
RANK = 24  # the diameter of a run's number
FIGURE_WIDTH = 80
DATE_WIDTH = 90
DETAIL_COLUMN = 3
MEDALS = ("#ffc94a", "#cfd8e3", "#d9925b")
CRASHES = (Ending.WALL, Ending.HAZARD, Ending.TWIST)


class Story(NamedTuple):
    """What is not stored with a run, and is found by playing it again."""

    cause: str = ""  # of a crash
    stage: str = "…"  # of a gauntlet
    twists: Sequence[str] = ()  # likewise


class TopTen(Menu):
    choose_label = N_("Watch")

    def __init__(self, app: App, run: Score) -> None:
        """Of the table that this run is in."""
        super().__init__(app)
        self.run = run
        self._replayed = Later[Story]()
        self.stories: dict[int, Story] = {}
        self.has_stages = run.mode == GAUNTLET.name
        self.list.row_height = GAUNTLET_ROW_HEIGHT if self.has_stages else ROW_HEIGHT
        self._language = language()
        self.resume()

    def resume(self) -> None:
        if self._language != language():
            self.stories = {}
            self._language = language()
        self.top = self.app.store.top(self.run.score_table)
        self._replay_next()
        self._replayed.hurry()

    def _replay_next(self) -> None:
        """One run at a time, since a gauntlet is long."""
        untold = (run for run in self.top if run.id not in self.stories)
        if run := next((run for run in untold if self.has_stages or run.ended in CRASHES), None):
            try:
                read = self.app.store.replay_reader(run.id)
            except ArcadeError:
                self._told(run.id, Story())
            else:
                self._replayed.start(partial(_story, read), partial(self._told, run.id))

    def _told(self, run_id: int, story: Story) -> None:
        self.stories[run_id] = story
        self._replay_next()

    def ending(self, run: Score) -> str:
        headlines = {each.value: words for each, words in HEADLINES.items()}
        return self.stories.get(run.id, Story()).cause or _(headlines.get(run.ended, ""))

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
        return inset(runs, SMALL_GAP, 0).move_to(height=10 * self.list.row_height)

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, mode_title(self.run.mode), _("The top ten"))
        heading, table = cut_top(body, HEADING_HEIGHT, GAP)
        self._draw_heading(canvas, canvas.panel(heading))
        canvas.panel(table.move_to(height=NAMES_HEIGHT + self.list.rect.height + SMALL_GAP))
        progress, detail = (_("Stage"), _("Twists")) if self.has_stages else (_("Moves"), _("How it ended"))
        names = [_("Score"), progress, _("Time"), detail, pgettext("on a date", "Played")]
        _rank, cells = _cells(inset(table, SMALL_GAP, 0).move_to(height=NAMES_HEIGHT))
        for name, (cell, anchor) in zip(names, cells, strict=True):
            canvas.label(name.upper(), cell, TINY, canvas.theme.dim, anchor)
        self.list.draw(canvas, self.rows())
        for number, line in self.list.lines(len(self.top)).items():
            self._draw_run(canvas, line.move(0, -1), number)
        if self.has_stages:
            self._draw_chosen(canvas, cut_top(table, NAMES_HEIGHT + self.list.rect.height + SMALL_GAP)[1])
        self.draw_bar(canvas)

    def _draw_chosen(self, canvas: Canvas, area: Rect) -> None:
        """How the chosen run ended, and the names of its icons."""
        run = self.top[self.list.index]
        twists = listed(_(TWISTS[name].title) for name in self.stories.get(run.id, Story()).twists)
        words = "  ·  ".join(filter(None, [self.ending(run), twists]))
        canvas.paragraph(words, inset(area, GAP, 2), SMALL, canvas.theme.dim)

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
        story = self.stories.get(run.id, Story())
        texts = [
            (f"{run.score:,}", LARGE, ink),
            (story.stage if self.has_stages else f"{run.moves:,}", DETAIL, faint),
            (clock_time(run.seconds), DETAIL, faint),
            ("" if self.has_stages else self.ending(run), DETAIL, ink),
            (played_on(run), DETAIL, faint),
        ]
        for (words, size, color), (cell, anchor) in zip(texts, cells, strict=True):
            canvas.label(words, cell, size, color, anchor)
        if story.twists:
            _draw_twists(canvas, cells[DETAIL_COLUMN][0], story.twists)


def _draw_twists(canvas: Canvas, area: Rect, twists: Sequence[str]) -> None:
    area = area.move_to(width=min(area.width, ICON * len(twists)))
    for name, place in zip(twists, columns(area, len(twists)), strict=True):
        canvas.picture(twist_icon(name, canvas.px(place.width - 4)), place)


def _cells(line: Rect) -> tuple[Rect, list[tuple[Rect, str]]]:
    """The place of a line's rank, and then each column's place and alignment."""
    rank, line = cut_left(inset(line, GAP, 0), RANK)
    score, line = cut_left(line, FIGURE_WIDTH + MARGIN)
    moves, line = cut_left(line, FIGURE_WIDTH)
    time, line = cut_left(line, FIGURE_WIDTH, MARGIN)
    day, ending = cut_right(line, DATE_WIDTH, SMALL_GAP)
    return rank, [(score, "midright"), (moves, "midright"), (time, "midright"), (ending, "midleft"), (day, "midright")]


def _story(read: Callable[[], Replay]) -> Story:
    try:
        playback = Playback(read())
    except ArcadeError:
        return Story()
    events = playback.seek(len(playback.replay.moves))
    game = playback.game
    crashes = [event.cell for event in events if event.what is Happened.CRASHED]
    story = Story(cause(game, crashes[-1] if crashes else None) if game.ended in CRASHES else "")
    return story._replace(stage=f"{game.stage}/{STAGES}", twists=game.taken) if isinstance(game, Gauntlet) else story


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
        _("Tier {tier}", tier=rules.tier) if rules.tier else "",
        pgettext("between the players of a match", " v ").join(seat_names(rules.players)) if match else "",
        _("Rounds to win: {rounds}", rounds=rules.rounds) if match else "",
        _("Speed: {speed}", speed=speed_name(run.slowest_ms)) if run.slowest_ms and run.mode != RUSH.name else "",
        _("Foods: {foods}", foods=rules.foods) if rules.foods > 1 else "",
        _("Bonus stars") if rules.bonus else "",
        _("Eat {quota}, par {par}", quota=rules.quota, par=rules.par) if rules.par else "",
    ]
    return "  ·  ".join(filter(None, [board, twists])), "  ·  ".join(filter(None, labels))
