"""The card on which a snake game opens: Play, its board, speed and foods, and the twists beside them."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ...app.loop import App
from ...app.scene import Command
from ...app.settings import OPTIONS
from ...engine.run import Setup
from ...errors import ArcadeError
from ...i18n import N_, _
from ...jobs import Pending
from ...render.mapview import MapView
from ...tilemap.model import TileMap
from ...ui.canvas import Canvas
from ...ui.theme import Theme
from ...ui.widgets import Row, page, page_body
from ..common.tiles import TileMenu
from ..play.art.stage import Stage
from ..play.launch import play
from ..play.setups import Choice
from .options import option_row
from .preview import SEED
from .twist_picker import TwistPicker

WIDEST, TALLEST = 1100, 620
CARD_SHARE = 0.37  # of the width
PADDING, PLAY_HEIGHT, ROW_HEIGHT, RECORD_HEIGHT = 10, 50, 34, 28
MOST_DRAWN_CELLS = 2500  # a larger map is shown without laying a game out on it, which would be slow
DRAWN_CELL, LONGEST_DRAWN = 20, 1000  # pixels, before the picture is scaled


class BoardPicture(NamedTuple):
    picture: Surface | None  # None if the game cannot be played
    setup: Setup | None = None
    note: str = ""  # in place of a setup's best score


class SetupCard(TileMenu):
    play_label = N_("Play")
    row_height = ROW_HEIGHT

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app)
        self.choice = choice
        self._stored_as = f"twists:{choice.mode.name}"
        stored = app.store.recall(self._stored_as)
        self.picker = TwistPicker(app, choice.twists or (map(str, stored) if isinstance(stored, list) else ()))
        self._remembered = list(self.picker.chosen)
        self._described: object = None
        self._board = Pending[BoardPicture]()

    def settings_rows(self) -> list[Row]:
        """The lines under Play."""
        board = [] if self.choice.tilemap or self.choice.size else [option_row(self.app, "board")]
        return [*board, *self.rule_rows(), option_row(self.app, "bonus")]

    def rule_rows(self) -> list[Row]:
        return [self._rule_row("move_ms"), self._rule_row("foods")]

    def _rule_row(self, name: str) -> Row:
        """A setting that is left to the mode reads as the mode's value, and goes back to it on passing that."""
        option, own = OPTIONS[name], getattr(self.choice.mode.rules, name)
        values, value = [each for each in option.choices if each], self.app.settings[name] or own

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
        self._described = None  # there may be a new best

    def update(self, ms: float) -> bool:
        if self.picker.chosen != self._remembered:
            self._remembered = list(self.picker.chosen)
            self.app.store.remember(self._stored_as, self._remembered)
        if arrived := self._board.arrived():
            self._note_record()
        return self.picker.update(ms, self.list.index - 1 - len(self.settings_rows())) or arrived

    def _areas(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """The card, and the room for the twists."""
        body = page_body(canvas, _width(canvas))
        body.height = min(body.height, TALLEST)
        card = body.move_to(width=body.width * CARD_SHARE)
        return card, Rect(card.right + 16, body.top, body.right - card.right - 16, body.height)

    def places(self, canvas: Canvas) -> list[Rect]:
        card, twists = self._areas(canvas)
        inner, count = card.inflate(-2 * PADDING, -2 * PADDING), len(self.settings_rows())
        top = inner.bottom - count * self.row_height
        lines = [Rect(inner.left, top + at * self.row_height, inner.width, self.row_height) for at in range(count)]
        return [Rect(inner.left, top - 8 - PLAY_HEIGHT, inner.width, PLAY_HEIGHT), *lines, *self.picker.places(twists)]

    def draw(self, canvas: Canvas) -> None:
        mode, tilemap = self.choice.mode, self.choice.tilemap
        page(canvas, _(mode.title), tilemap.name if tilemap else _(mode.rule), _width(canvas))
        (card, twists), places, lines = self._areas(canvas), self.places(canvas), self.settings_rows()
        canvas.box(card, radius=14)
        above = Rect(places[0].left, card.top + PADDING, places[0].width, places[0].top - card.top - PADDING)
        self.list.draw_push_button(canvas, places[0], Row(_(self.play_label), self.start), 0, 24)
        for at, row in enumerate(lines, 1):
            self.list.draw_row(canvas, places[at], row, at, 16)
        self.picker.draw(canvas, twists, self.list, 1 + len(lines))
        self.draw_bar(canvas)
        self._draw_board(canvas, above)  # last, since it may start a worker that would slow the rest

    def _draw_board(self, canvas: Canvas, area: Rect) -> None:
        picture = area.move_to(height=area.height - RECORD_HEIGHT)
        size = canvas.pixels(picture).size
        lines = [(row.detail, row.switch) for row in self.settings_rows()]
        rules = None if self._large_map() else (lines, list(self.picker.chosen))
        state = size, canvas.theme, id(self.choice.tilemap), rules
        if state != self._described:
            self._described = state
            self._board.make(partial(self._describe, replace(self.chosen(), seed=SEED), canvas.theme, size))
            self._note_record()
        board, record = self._board.value, (area.centerx, area.bottom - RECORD_HEIGHT / 2)
        if board and not board.picture:
            canvas.paragraph(self.record, area.inflate(-12, -12), 15, canvas.theme.danger)
            return
        if board and board.picture:
            canvas.picture(board.picture, picture)
        canvas.text(self.record, record, 14, canvas.theme.dim, "center", area.width)

    def _note_record(self) -> None:
        if self._board.busy or not (board := self._board.value):
            self.record = _("Laying out the board")
        else:
            self.record = self.record_of(board.setup) if board.setup else board.note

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
        best = self.app.store.best(setup.table)
        return (
            _("Your best with these rules: {score}", score=best.score) if best else _("No score with these rules yet")
        )


def start_picture(setup: Setup, theme: Theme, size: tuple[int, int]) -> Surface:
    """A game as it would begin, no larger than this."""
    game = setup.play([])
    grid = game.board.grid
    cell = max(2, min(DRAWN_CELL, LONGEST_DRAWN // max(grid.width, grid.height)))
    large = Surface((grid.width * cell, grid.height * cell))
    fitted = large.get_rect().fit(Rect((0, 0), size))
    if fitted.width > large.width:
        large = Surface(fitted.size)
    Stage(theme._replace(background=theme.panel), calm=True).draw(large, 2, game, whole=True)
    return pygame.transform.smoothscale(large, fitted.size)


def _width(canvas: Canvas) -> int:
    return min(WIDEST, canvas.rect.width - 32)
