"""Starting a map from nothing."""

from functools import partial

import numpy as np
from pygame import Rect

from ...app.input.actions import Press
from ...app.loop import App
from ...engine.board import Size
from ...engine.chance import fresh_seed
from ...i18n import N_, _
from ...modes.maze import SMALLEST, maze_map
from ...modes.puzzles.drawing import puzzle_map
from ...render.mapview import MapView
from ...tilemap.chips import FIELD, WALL
from ...tilemap.limits import check_size
from ...tilemap.model import TileMap
from ...ui.canvas import Canvas
from ...ui.widgets import Row
from ..common.menu import Menu
from ..common.prompt import Prompt
from .files.loading import two_numbers
from .untitled import open_untitled

SIZES = [(20, 15), (31, 21), (40, 30), (64, 48), (128, 128), (256, 256), (1024, 1024)]
FIRST_PUZZLE = ["#########", "#.......#", "#.......#", "#oS.*..E#", "#.......#", "#.......#", "#########"]
MOST_PREVIEWED = 128  # cells a side


def _field(size: Size, seed: int) -> TileMap:
    tilemap = TileMap.of("New map", np.full(size[::-1], FIELD, np.int32))
    tilemap.builtin = True
    return tilemap


def _walled(size: Size, seed: int) -> TileMap:
    tilemap = _field(size, seed)
    tilemap.layers[0].cells[[0, -1]] = tilemap.layers[0].cells[:, [0, -1]] = WALL
    return tilemap


def _puzzle(size: Size, seed: int) -> TileMap:
    """A puzzle starts small whatever the size, or it would be too large to solve."""
    return puzzle_map(FIRST_PUZZLE, {})


KINDS = {
    N_("A blank board"): _field,
    N_("A blank board inside a wall"): _walled,
    N_("A maze"): maze_map,
    N_("A puzzle, 9x7 to begin with"): _puzzle,
}


class NewMap(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = _("New map")
        self.note = _("Left and right change the size.")
        self.size = SIZES[0]
        self._seed = fresh_seed()
        self._kind = next(iter(KINDS))  # that is previewed

    def rows(self) -> list[Row]:
        kinds = [Row(_(kind), partial(self._start, kind)) for kind in KINDS]
        return [*kinds, Row(_("Size"), self._ask_size, "{}x{}".format(*self.size), self._step_size, starts_group=True)]

    def press(self, press: Press) -> None:
        if press.direction and press.direction.dx:
            self._step_size(press.direction.dx)
        else:
            super().press(press)

    def resume(self) -> None:
        self._seed = fresh_seed()

    def _step_size(self, way: int) -> None:
        sizes = sorted({*SIZES, self.size})
        self.size = sizes[(sizes.index(self.size) + way) % len(sizes)]

    def _ask_size(self) -> None:
        def accept(text: str) -> None:
            size = two_numbers(text)
            check_size(*size)
            self.size = size

        self.app.push(
            Prompt(self.app, _("Size"), _("Type it in cells, up to 4096x4096."), accept, "{}x{}".format(*self.size))
        )

    def _start(self, kind: str) -> None:
        open_untitled(self.app, partial(KINDS[kind], self.size, self._seed), editing=True)

    def draw_below(self, canvas: Canvas, area: Rect) -> None:
        if self.list.index < len(KINDS):
            self._kind = list(KINDS)[self.list.index]
        width, height = (max(SMALLEST, min(side, MOST_PREVIEWED)) for side in self.size)
        view = MapView(KINDS[self._kind]((width, height), self._seed), canvas.theme.name)
        canvas.picture(view.thumbnail(canvas.pixels(area).size), area)
