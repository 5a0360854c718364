"""Scores: an overview of every mode, and then a mode's tables."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from ...app.loop import App
from ...i18n import N_, _, pgettext
from ...jobs import Later
from ...modes.registry import MODES, menu_order
from ...storage.store import Score
from ...ui.canvas import Canvas, line_pitch
from ...ui.layout import (
    CAPTION,
    DETAIL,
    GAP,
    HEADING,
    LABEL,
    NOTE,
    SMALL,
    SMALL_GAP,
    TINY,
    TITLE,
    centered,
    cut_bottom,
    cut_right,
    cut_top,
    grid,
    inset,
    stack,
)
from ...ui.widgets import Row, draw_figures, page, page_body
from ..common.menu import Menu
from ..common.tiles import TileMenu, wide_tile
from ..mode_table import best_figure, row_of
from .preview import Preview, draw_preview
from .top_ten import TopTen, describe, mode_title, played_on

WIDEST = 980
TOTALS_HEIGHT = 76
COLUMNS = 3
LINE_HEIGHT = 33  # on a tile
SCORE_WIDTH = 140  # in the list of tables
TABLE_HEIGHT = 56


class Scores(TileMenu):
    choose_label = N_("Open")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._previews = {name: Later[Preview]() for name in MODES}
        self.resume()
        self.list.select(next((at for at, runs in enumerate(self.runs.values()) if runs), 0))

    def resume(self) -> None:
        self.runs: dict[str, list[Score]] = {name: [] for name in menu_order()}
        every = self.app.store.scores()
        for run in every:
            self.runs.setdefault(run.mode, []).append(run)
        self.totals = {
            pgettext("games played", "Runs"): f"{len(every):,}",
            _("Wins"): f"{sum(run.ended == 'won' for run in every):,}",
            _("Moves"): f"{sum(run.moves for run in every):,}",
            _("Time played"): _duration(sum(run.seconds for run in every)),
        }
        self._figures = {name: self._figure(name) for name, runs in self.runs.items() if runs}

    def _figure(self, name: str) -> tuple[int, str]:
        """A mode that has been removed still has its scores."""
        figure = row_of(MODES[name]).figure if name in MODES else best_figure
        return figure(self.app.store, self.runs[name])

    def rows(self) -> list[Row]:
        return [Row(mode_title(name), partial(self._open, name)) for name in self.runs]

    def _open(self, name: str) -> None:
        runs = self.runs[name]
        if not runs:
            self.app.toast(_("There is no score yet. Every run that you play is kept here."))
        elif len({run.score_table for run in runs}) == 1:
            self.app.push(TopTen(self.app, runs[0]))
        else:
            self.app.push(ScoreTables(self.app, name))

    def places(self, canvas: Canvas) -> list[Rect]:
        _totals, area = cut_top(page_body(canvas, WIDEST), TOTALS_HEIGHT, GAP)
        return grid(area, len(self.runs), COLUMNS, GAP)

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, _("Scores"), _("Every run is kept, to watch or to race."), WIDEST)
        draw_figures(canvas, body.move_to(height=TOTALS_HEIGHT), self.totals, 26)
        for at, (name, row, place) in enumerate(zip(self.runs, self.rows(), self.places(canvas), strict=True)):
            self._draw_tile(canvas, place, name, self.list.clickable(canvas, place, at, row.choose))
        self.draw_bar(canvas)

    def _draw_tile(self, canvas: Canvas, tile: Rect, name: str, chosen: bool) -> None:
        theme = canvas.theme
        picture, words = wide_tile(canvas, tile, chosen)
        if mode := MODES.get(name):
            draw_preview(canvas, picture, self._previews[name], partial(row_of(mode).previews[0], mode))
        title, middle, count = stack(centered(words, words.width, 3 * LINE_HEIGHT), LINE_HEIGHT, LINE_HEIGHT)
        canvas.label(mode_title(name), title, LABEL, theme.accent if chosen else theme.text)
        if not self.runs[name]:
            canvas.label(_("Not played yet"), middle, NOTE, theme.dim)
            return
        figure, unit = self._figures[name]
        _unit, room = cut_right(middle, canvas.text_width(unit.upper(), TINY), SMALL_GAP)
        score = canvas.label(f"{figure:,}", room, TITLE, theme.accent)
        canvas.text(unit.upper(), score.move(SMALL_GAP, 5).midright, TINY, theme.dim)
        canvas.label(_("Runs: {count:,}", count=len(self.runs[name])), count, SMALL, theme.dim)


class ScoreTables(Menu):
    """Each board and set of rules that a mode has been played with, latest first."""

    choose_label = N_("Open")

    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self.mode = mode
        self.list.row_height = TABLE_HEIGHT
        self.resume()

    def resume(self) -> None:
        tables = defaultdict(list)
        for run in reversed(self.app.store.scores()):
            if run.mode == self.mode:
                tables[run.score_table].append(run)
        self.tables = [(runs[0], max(run.score for run in runs)) for runs in tables.values()]

    def rows(self) -> list[Row]:
        return [Row("", partial(self._open, latest)) for latest, _best in self.tables]

    def _open(self, run: Score) -> None:
        self.app.push(TopTen(self.app, run))

    def list_area(self, canvas: Canvas) -> Rect:
        return inset(page_body(canvas), SMALL_GAP)

    def draw(self, canvas: Canvas) -> None:
        page(canvas, mode_title(self.mode), _("Runs compete with those on the same board and rules."))
        self.draw_list(canvas)
        for number, line in self.list.lines(len(self.tables)).items():
            latest, best = self.tables[number]
            ink, faint = self.list.inks(canvas.theme, number)
            title, terms = describe(latest)
            lower, upper = cut_bottom(inset(line, GAP, 5), line_pitch(DETAIL))
            score, upper = cut_right(upper, SCORE_WIDTH)
            day, lower = cut_right(lower, SCORE_WIDTH)
            canvas.label(title, upper, LABEL, ink)
            canvas.label(terms, lower, SMALL, faint)
            canvas.label(
                f"{best:,}", score, HEADING, ink if number == self.list.index else canvas.theme.accent, "midright"
            )
            canvas.label(played_on(latest), day, CAPTION, faint, "midright")
        self.draw_bar(canvas)


def _duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return _("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return _("{minutes} min", minutes=minutes)
