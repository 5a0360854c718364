"""Scores: an overview of every mode, and then a mode's tables."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from ...app.loop import App
from ...engine.game import Mode
from ...i18n import N_, _, pgettext
from ...modes.campaign import Progress
from ...modes.registry import MODES, menu_order
from ...storage.store import Score
from ...ui.canvas import Canvas
from ...ui.widgets import Row, page, page_body
from ..common.menu import Menu
from ..common.tiles import TileMenu, grid_places
from .preview import Previews, draw_tile_frame, mode_preview
from .top_ten import TopTen, describe, mode_title, played_on

WIDEST, TOTALS_HEIGHT, COLUMNS = 980, 76, 3
TABLE_HEIGHT = 56


class Scores(TileMenu):
    choose_label = N_("Open")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._previews = Previews()
        self.resume()
        self.list.select(next((at for at, runs in enumerate(self.runs.values()) if runs), 0))

    def resume(self) -> None:
        self.runs: dict[str, list[Score]] = {name: [] for name in menu_order()}
        every = self.app.store.scores()
        for run in every:
            self.runs.setdefault(run.mode, []).append(run)
        hours, minutes = divmod(round(sum(run.seconds for run in every) / 60), 60)
        self.totals = {
            pgettext("games played", "Runs"): f"{len(every):,}",
            _("Wins"): f"{sum(run.ended == 'won' for run in every):,}",
            _("Moves"): f"{sum(run.moves for run in every):,}",
            _("Time played"): _("{hours} h {minutes} min", hours=hours, minutes=minutes)
            if hours
            else _("{minutes} min", minutes=minutes),
        }
        self._figures = {name: self._figure(MODES.get(name), runs) for name, runs in self.runs.items() if runs}

    def _figure(self, mode: Mode | None, runs: list[Score]) -> tuple[int, str]:
        if mode and mode.campaign:
            return Progress(self.app.store.tallies()).stars, _("Stars")
        if mode and len(mode.rules.players) > 1:
            return sum(run.ended == "won" for run in runs), pgettext("matches won", "Won")
        return max(run.score for run in runs), _("Best")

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

    def update(self, ms: float) -> bool:
        return self._previews.make_next()

    def places(self, canvas: Canvas) -> list[Rect]:
        body, below = page_body(canvas, _width(canvas)), TOTALS_HEIGHT + 16
        return grid_places(body.move(0, below).move_to(height=body.height - below), len(self.runs), COLUMNS, 12)

    def draw(self, canvas: Canvas) -> None:
        theme, body = (
            canvas.theme,
            page(canvas, _("Scores"), _("Every run is kept, to watch or to race."), _width(canvas)),
        )
        canvas.box(strip := body.move_to(height=TOTALS_HEIGHT), radius=12)
        for (label, value), place in zip(self.totals.items(), grid_places(strip, 4, 4), strict=True):
            canvas.text(value, (place.centerx, place.top + 29), 26, anchor="center", width=place.width)
            canvas.text(label.upper(), (place.centerx, place.top + 57), 11, theme.dim, "center")
        for at, (name, row, place) in enumerate(zip(self.runs, self.rows(), self.places(canvas), strict=True)):
            self._draw_tile(canvas, place, name, self.list.clickable(canvas, place, at, row.choose))
        self.draw_bar(canvas)

    def _draw_tile(self, canvas: Canvas, place: Rect, name: str, chosen: bool) -> None:
        theme, picture = canvas.theme, place.inflate(-12, -12).move_to(width=place.width * 0.36)
        draw_tile_frame(canvas, place, chosen)
        if name in MODES:
            self._previews.draw(canvas, picture, name, partial(mode_preview, self.app, MODES[name]))
        left, y, width = picture.right + 12, place.centery, place.right - picture.right - 18
        canvas.text(mode_title(name), (left, y - 32), 17, theme.accent if chosen else theme.text, width=width)
        if self.runs[name]:
            figure, label = self._figures[name]
            score = canvas.text(f"{figure:,}", (left, y + 1), 30, theme.accent, width=width - 44)
            canvas.text(label.upper(), (score.right + 8, y + 6), 11, theme.dim)
            canvas.text(_("Runs: {count:,}", count=len(self.runs[name])), (left, y + 33), 13, theme.dim, width=width)
        else:
            canvas.text(_("Not played yet"), (left, y), 14, theme.dim, width=width)


class ScoreTables(Menu):
    """Each board and set of rules that a mode has been played with, latest first."""

    choose_label = N_("Open")

    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self.mode, self.list.row_height = mode, TABLE_HEIGHT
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
        return page_body(canvas).inflate(-16, -16)

    def draw(self, canvas: Canvas) -> None:
        theme, area = canvas.theme, self.list.rect
        page(canvas, mode_title(self.mode), _("Runs compete with those on the same board and rules."))
        shown = self.tables[self.list.top : self.list.top + self.list.page]
        canvas.box(area.move_to(height=len(shown) * TABLE_HEIGHT).inflate(16, 16), radius=14)
        self.list.draw(canvas, self.rows())
        for at, (latest, best) in enumerate(shown):
            chosen, y = at + self.list.top == self.list.index, area.top + at * TABLE_HEIGHT
            ink, faint = (theme.background, theme.background) if chosen else (theme.text, theme.dim)
            title, terms = describe(latest)
            canvas.text(title, (area.left + 14, y + 17), 18, ink, width=area.width - 170)
            canvas.text(terms, (area.left + 14, y + 39), 13, faint, width=area.width - 170)
            canvas.text(f"{best:,}", (area.right - 26, y + 18), 22, ink if chosen else theme.accent, "midright")
            canvas.text(played_on(latest), (area.right - 26, y + 40), 12, faint, "midright")
        self.draw_bar(canvas)


def _width(canvas: Canvas) -> int:
    return min(WIDEST, canvas.rect.width - 40)
