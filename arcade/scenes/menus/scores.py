"""The top ten of each mode, map and rule set."""

from datetime import datetime
from functools import partial

from pygame import Rect

from ...app.input.actions import Press
from ...app.loop import App
from ...app.scene import Command
from ...engine.rules import Rules
from ...modes.registry import MODES
from ...modes.twists.registry import TWISTS
from ...modes.versus import seat_names
from ...storage.store import Score
from ...ui.canvas import Canvas
from ...ui.shapes import arrow
from ...ui.widgets import Row, page, page_body
from ..common.hud import clock_time
from ..common.menu import Menu
from ..play.launch import export, race, watch, with_stored

COLUMNS = {"Score": 140, "Moves": 250, "Time": 360, "Ended": 480, "Played": 748}  # right edges


class Scores(Menu):
    choose_label = "Watch"
    guide = (("Left, Right", "Another table"), ("Up, Down", "Another run"))

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shown = 0
        self.tables = app.store.tables()
        self.resume()

    def resume(self) -> None:
        self.top = self.app.store.top(self.tables[self.shown].score_table) if self.tables else []

    def turn(self, way: int) -> None:
        self.shown, self.list.index = (self.shown + way) % max(1, len(self.tables)), 0
        self.resume()

    def rows(self) -> list[Row]:
        return [Row(f"{at}.", partial(with_stored, self.app, run.id, watch)) for at, run in enumerate(self.top, 1)]

    def commands(self) -> list[Command]:
        if not self.top:
            return super().commands()[1:]
        run = self.top[self.list.index]
        racing = Command("g", "Race its ghost", partial(with_stored, self.app, run.id, race))
        exporting = Command("x", "Export", partial(with_stored, self.app, run.id, export))
        alone = len(Rules.from_json(run.rules).players) == 1
        return super().commands() + ([racing, exporting] if alone else [exporting])

    def press(self, press: Press) -> None:
        if press.direction and press.direction.dx:
            self.turn(press.direction.dx)
            self.app.play_sound("move")
        else:
            super().press(press)

    def list_area(self, canvas: Canvas) -> Rect:
        body = page_body(canvas)
        return Rect(body.left, body.top + 96, body.width, body.height - 96)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        body = page(canvas, "Scores", f"Table {self.shown + 1} of {len(self.tables)}" if self.tables else "")
        if self.top:
            self._draw_heading(canvas, Rect(body.topleft, (body.width, 58)))
            self._draw_runs(canvas, self.list.rect)
        else:
            canvas.text("No runs yet. Every run that you play is kept here.", body.center, 18, theme.dim, "center")
        self.draw_bar(canvas)

    def _draw_heading(self, canvas: Canvas, card: Rect) -> None:
        title, terms = describe(self.tables[self.shown])
        canvas.box(card)
        canvas.text(title, (card.centerx, card.top + 20), 19, anchor="center", width=card.width - 120)
        canvas.text(terms, (card.centerx, card.top + 43), 13, canvas.theme.dim, "center", card.width - 120)
        for way, x in ((-1, card.left + 28), (1, card.right - 28)) if len(self.tables) > 1 else ():
            canvas.hotspot((x - 28, card.top, 56, card.height), partial(self.turn, way))
            arrow(canvas.surface, canvas.theme.accent, (canvas.px(x), canvas.px(card.centery)), (way, 0), canvas.px(20))

    def _draw_runs(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        self.list.draw(canvas, self.rows())
        for label, right in COLUMNS.items():
            canvas.text(label.upper(), (area.left + right, area.top - 14), 11, theme.dim, "midright")
        for at, run in enumerate(self.top):
            when = datetime.fromisoformat(run.played_at).astimezone()
            values = (run.score, run.moves, clock_time(run.seconds), run.ended, f"{when:%Y-%m-%d %H:%M}")
            color = theme.background if at == self.list.index else theme.text
            y = area.top + (at + 0.5) * self.list.row_height
            for value, right in zip(values, COLUMNS.values(), strict=True):
                canvas.text(str(value), (area.left + right, y), 16, color, "midright")


def describe(run: Score) -> tuple[str, str]:
    """A score table's name, and a label for each of its rules."""
    rules, mode = Rules.from_json(run.rules), MODES.get(run.mode)
    title = mode.title if mode else run.mode
    labels = [
        rules.daily,
        " v ".join(seat_names(rules.players)) if len(rules.players) > 1 else "",
        f"Rounds to win: {rules.rounds}" if len(rules.players) > 1 else "",
        f"Slowest move: {run.slowest_ms} ms" if run.slowest_ms else "",
        f"Foods: {rules.foods}" if rules.foods > 1 else "",
        *(TWISTS[name].title if name in TWISTS else name for name in rules.twists),
        "Bonus food" if rules.bonus else "",
        f"Quota {rules.quota}, par {rules.par}" if rules.par else "",
    ]
    return title if run.map == title else f"{title}: {run.map}", "  ·  ".join(filter(None, labels))
