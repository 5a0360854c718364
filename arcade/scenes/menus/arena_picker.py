"""Where a match is played: an open field, one of the arenas, or a map of the player's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from ...app.loop import App
from ...engine.game import Mode
from ...i18n import _
from ...jobs import Later
from ...modes.arenas import FIELDS, arena, arena_titles
from ...tilemap.model import TileMap
from ...ui.canvas import Canvas
from ...ui.layout import GAP, NOTE, grid
from ...ui.widgets import Row, page, page_body
from ..common.tiles import TileMenu, picture_tile
from ..maps.opening import choose_map
from ..mode_table import PREVIEW_SEED
from ..play.board_pictures import start_picture
from ..play.setups import Choice

COLUMNS = 5
WIDEST = 1000
NAME_HEIGHT = 24


def in_arena(choice: Choice, name: str) -> Choice:
    if name not in FIELDS:
        return replace(choice, mode=replace(choice.mode, board=lambda size, seed: arena(name)))
    width, _by, height = name.partition("x")
    field_size = (int(width), int(height)) if name else None
    return replace(choice, mode=replace(choice.mode, board=lambda size, seed: choice.mode.board(field_size, seed)))


class ArenaPicker(TileMenu):
    def __init__(
        self, app: App, mode: Mode, current: str, use: Callable[[str], object], use_map: Callable[[TileMap], object]
    ) -> None:
        super().__init__(app)
        self._mode = mode
        self._use = use
        self._use_map = use_map
        self._pictures = {name: Later[Surface]() for name in arena_titles()}
        self.list.select(list(arena_titles()).index(current))

    def rows(self) -> list[Row]:
        arenas = [Row(_(title), partial(self._pick, name)) for name, title in arena_titles().items()]
        return [*arenas, Row(_("A map of yours…"), self._browse)]

    def _pick(self, name: str) -> None:
        self.close()
        self._use(name)

    def _browse(self) -> None:
        self.close()
        choose_map(self.app, self._use_map)

    def places(self, canvas: Canvas) -> list[Rect]:
        return grid(page_body(canvas, WIDEST), len(self.rows()), COLUMNS, GAP)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        page(canvas, _("Arenas"), widest=WIDEST)
        names = list(self._pictures)
        for at, (row, tile) in enumerate(zip(self.rows(), self.places(canvas), strict=True)):
            chosen = self.list.clickable(canvas, tile, at, row.choose)
            picture, caption = picture_tile(canvas, tile, chosen, NAME_HEIGHT)
            canvas.label(row.label, caption, NOTE, theme.accent if chosen else theme.text, "center")
            if at < len(names):
                self._draw_arena(canvas, picture, names[at])
            else:
                canvas.label("+", picture, 48, theme.dim, "center")
        self.draw_bar(canvas)

    def _draw_arena(self, canvas: Canvas, area: Rect, name: str) -> None:
        size = canvas.pixels(area).size
        choice = in_arena(Choice(self._mode, seed=PREVIEW_SEED), name)
        if picture := self._pictures[name].get(size, lambda: start_picture(choice.setup(self.app), canvas.theme, size)):
            canvas.picture(picture, area)
