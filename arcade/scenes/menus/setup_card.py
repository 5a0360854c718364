"""The card on which a snake game opens: Play, its board, speed and foods, and the twists beside them."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from ...app.loop import App
from ...app.scene import Command
from ...app.settings import OPTIONS
from ...engine.run import Setup
from ...errors import ArcadeError
from ...i18n import N_, _
from ...jobs import Later
from ...modes.twists.registry import TWISTS, twists_for
from ...render.mapview import MapView
from ...tilemap.model import TileMap
from ...ui.canvas import Canvas
from ...ui.layout import BODY, DETAIL, GAP, NOTE, SMALL_GAP, cut_bottom, cut_left, grid, inset
from ...ui.theme import Theme
from ...ui.widgets import Row, page, page_body
from ..common.tiles import TileMenu
from ..mode_table import PREVIEW_SEED
from ..play.board_pictures import start_picture
from ..play.launch import play
from ..play.setups import Choice
from .options import option_row
from .twist_picker import TwistPicker

WIDEST = 1100
TALLEST = 620
CARD_SHARE = 0.37  # of the width
PLAY_HEIGHT = 50
RECORD_HEIGHT = 28
MOST_DRAWN_CELLS = 2500  # a larger map is shown without laying a game out on it, which would be slow


class BoardPicture(NamedTuple):
    picture: Surface | None  # None if the game cannot be played
    setup: Setup | None = None
    note: str = ""  # in place of a setup's best score


class SetupCard(TileMenu):
    play_label = N_("Play")
    row_height = 34

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app)
        self.choice = choice
        self._stored_as = f"twists:{choice.mode.name}"
        stored = app.store.recall(self._stored_as)
        chosen = choice.twists or (map(str, stored) if isinstance(stored, list) else ())
        offered = TWISTS if choice.tilemap else twists_for(choice.mode)
        self.picker = TwistPicker(app, offered, chosen)
        self._remembered = list(self.picker.chosen)
        self._board = Later[BoardPicture]()
        self._records: dict[str, str] = {}  # by score table, so that no frame reads the store again

    def settings_rows(self) -> list[Row]:
        """The lines under Play."""
        board = [] if self.choice.tilemap or self.choice.size else [option_row(self.app, "board")]
        return [*board, *self.rule_rows(), option_row(self.app, "bonus")]

    def rule_rows(self) -> list[Row]:
        return [self._rule_row("move_ms"), self._rule_row("foods")]

    def _rule_row(self, name: str) -> Row:
        """An unset setting shows the mode's own value. Choosing that value unsets it again."""
        option = OPTIONS[name]
        own = getattr(self.choice.mode.rules, name)
        values = [each for each in option.choices if each]
        value = self.app.settings[name] or own

        def change(way: int) -> None:
            chosen = values[(values.index(value) + way) % len(values)] if value in values else values[0]
            self.app.settings[name] = None if chosen == own else chosen

        return Row(_(option.title), partial(change, 1), _(option.choices.get(value, str(value))), change)

    def rows(self) -> list[Row]:
        return [Row(_(self.play_label), self.start), *self.settings_rows(), *self.picker.rows()]

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("p", _(self.play_label), self.start),
            Command("r", _("Surprise me"), self.picker.surprise),
        ]

    def chosen(self) -> Choice:
        return replace(self.choice, twists=tuple(self.picker.chosen))

    def start(self) -> None:
        self.list.select(0)
        play(self.app, self.chosen())

    def resume(self) -> None:
        self._records.clear()  # there may be a new best

    def update(self, ms: float) -> bool:
        if self.picker.chosen != self._remembered:
            self._remembered = list(self.picker.chosen)
            self.app.store.remember(self._stored_as, self._remembered)
        return self.picker.update(ms, self.list.index - 1 - len(self.settings_rows()))

    def _areas(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """The card, and the room for the twists."""
        body = page_body(canvas, WIDEST)
        body.height = min(body.height, TALLEST)
        return cut_left(body, round(body.width * CARD_SHARE), GAP)

    def places(self, canvas: Canvas) -> list[Rect]:
        card, twists = self._areas(canvas)
        count = len(self.settings_rows())
        lines, above = cut_bottom(inset(card, GAP), count * self.row_height, SMALL_GAP)
        button, _board = cut_bottom(above, PLAY_HEIGHT)
        return [button, *grid(lines, count, across=1, gap=0), *self.picker.places(twists)]

    def draw(self, canvas: Canvas) -> None:
        mode = self.choice.mode
        page(canvas, _(mode.title), self.choice.tilemap.name if self.choice.tilemap else _(mode.rule), WIDEST)
        card, twists = self._areas(canvas)
        places = self.places(canvas)
        lines = self.settings_rows()
        inside = canvas.panel(card)
        self.list.draw_push_button(canvas, places[0], Row(_(self.play_label), self.start), 0, 24)
        for at, row in enumerate(lines, 1):
            self.list.draw_row(canvas, places[at], row, at, BODY)
        self.picker.draw(canvas, twists, self.list, 1 + len(lines))
        self.draw_bar(canvas)
        # Last, since it may start a job that would slow the rest.
        self._draw_board(canvas, inside.move_to(height=places[0].top - inside.top))

    def _draw_board(self, canvas: Canvas, area: Rect) -> None:
        record, picture = cut_bottom(area, RECORD_HEIGHT)
        size = canvas.pixels(picture).size
        lines = [(row.detail, row.switch) for row in self.settings_rows()]
        rules = None if self._large_map() else (lines, list(self.picker.chosen))
        describe = partial(self._describe, replace(self.chosen(), seed=PREVIEW_SEED), canvas.theme, size)
        board = self._board.get((size, canvas.theme, id(self.choice.tilemap), rules), describe)
        if board and not board.picture:
            canvas.paragraph(board.note, inset(area, SMALL_GAP), DETAIL, canvas.theme.danger)
            return
        latest = self._board.value  # it stays until the next is ready
        if latest and latest.picture:
            canvas.picture(latest.picture, picture)
        canvas.label(self._caption(board), record, NOTE, canvas.theme.dim, "center")

    def _caption(self, board: BoardPicture | None) -> str:
        if not board:
            return _("Laying out the board")
        if not board.setup:
            return board.note
        if board.setup.table not in self._records:
            self._records[board.setup.table] = self.record_of(board.setup)
        return self._records[board.setup.table]

    def _large_map(self) -> TileMap | None:
        tilemap = self.choice.tilemap
        return tilemap if tilemap and tilemap.width * tilemap.height > MOST_DRAWN_CELLS else None

    def _describe(self, choice: Choice, theme: Theme, size: tuple[int, int]) -> BoardPicture:
        if tilemap := self._large_map():
            note = _("{width} by {height} cells", width=tilemap.width, height=tilemap.height)
            return BoardPicture(MapView(tilemap, theme.name).thumbnail(size), note=note)
        try:
            setup = choice.setup(self.app)
            return BoardPicture(start_picture(setup, theme, size), setup)
        except ArcadeError as error:
            return BoardPicture(None, note=str(error))

    def record_of(self, setup: Setup) -> str:
        if best := self.app.store.best(setup.table):
            return _("Your best with these rules: {score}", score=best.score)
        return _("No score with these rules yet")
