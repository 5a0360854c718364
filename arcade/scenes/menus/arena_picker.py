"""Where a match is played: an open field, one of the arenas, or a map of the player's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from ...app.loop import App
from ...engine.game import Mode
from ...i18n import _
from ...jobs import Pending
from ...modes.arenas import FIELDS, arena, arena_titles
from ...tilemap.model import TileMap
from ...ui.canvas import Canvas
from ...ui.widgets import Row, page, page_body
from ..common.tiles import TileMenu, grid_places
from ..maps.opening import choose_map
from ..play.setups import Choice
from .preview import SEED, draw_tile_frame
from .setup_card import start_picture

COLUMNS, WIDEST, NAME_HEIGHT = 5, 1000, 24


def in_arena(choice: Choice, name: str) -> Choice:
    own = choice.mode.board
    if name in FIELDS:
        width, _by, height = name.partition("x")
        size = (int(width), int(height)) if name else None
        return replace(choice, mode=replace(choice.mode, board=lambda _size, seed: own(size, seed)))
    return replace(choice, mode=replace(choice.mode, board=lambda size, seed: arena(name)))


class ArenaPicker(TileMenu):
    def __init__(
        self, app: App, mode: Mode, current: str, use: Callable[[str], object], use_map: Callable[[TileMap], object]
    ) -> None:
        super().__init__(app)
        self._mode, self._use, self._use_map = mode, use, use_map
        self._pictures: list[Surface] = []
        self._size, self._next = (0, 0), Pending[Surface]()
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

    def update(self, ms: float) -> bool:
        """The pictures are made in turn, beside the loop."""
        names = list(arena_titles())[len(self._pictures) :]
        if not names or not all(self._size):
            return False
        if not self._next.busy:
            choice = in_arena(Choice(self._mode, seed=SEED), names[0])
            self._next.make(lambda: start_picture(choice.setup(self.app), self.app.theme, self._size))
        self._next.arrived()
        picture, self._next.value = self._next.value, None
        if picture:
            self._pictures.append(picture)
        return bool(picture)

    def places(self, canvas: Canvas) -> list[Rect]:
        return grid_places(page_body(canvas, _width(canvas)), len(self.rows()), COLUMNS, 12)

    def draw(self, canvas: Canvas) -> None:
        page(canvas, _("Arenas"), width=_width(canvas))
        places, theme = self.places(canvas), canvas.theme
        room = places[0].inflate(-12, -12).move_to(height=places[0].height - 6 - NAME_HEIGHT)
        if canvas.pixels(room).size != self._size:
            self._size, self._pictures, self._next = canvas.pixels(room).size, [], Pending()
        for at, (row, place) in enumerate(zip(self.rows(), places, strict=True)):
            chosen = self.list.clickable(canvas, place, at, row.choose)
            draw_tile_frame(canvas, place, chosen)
            picture = room.move_to(midtop=(place.centerx, place.top + 6))
            if at < len(self._pictures):
                canvas.picture(self._pictures[at], picture)
            elif at == len(places) - 1:
                canvas.text("+", picture.center, 48, theme.dim, "center")
            name = place.centerx, place.bottom - NAME_HEIGHT / 2
            canvas.text(row.label, name, 14, theme.accent if chosen else theme.text, "center", place.width - 8)
        self.draw_bar(canvas)


def _width(canvas: Canvas) -> int:
    return min(WIDEST, canvas.rect.width - 40)
