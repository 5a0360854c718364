"""The list of a map's layers, each with a tick that hides it and its chip at one cell."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from ....grid import Point
from ....i18n import N_, _
from ....tilemap.chips import EMPTY
from ....tilemap.model import Layer
from ....tilemap.scenery import FreeLayer
from ....ui.canvas import Canvas
from ....ui.layout import CAPTION, NOTE, centered, cut_left, inset
from ..document.open_map import OpenMap
from .panel_list import HEADING, PADDING, PanelList

LEAST_ROWS, USUAL_ROWS = 3, 5
MOST_OF_THE_ROOM = 0.6
TICK_BOX, WIDEST_CHIP = 14, 70
TICK = ((3, 7), (6, 10), (11, 3))  # within its box


class LayerList(PanelList):
    heading = N_("LAYERS")
    most_rows = USUAL_ROWS

    def __init__(self, open_map: OpenMap, cell: Callable[[], Point | None]) -> None:
        super().__init__(open_map)
        self._cell = cell

    def layers(self) -> Sequence[Layer | FreeLayer]:
        """From the top down, with the tile layers first, so that other layers never push them out of sight."""
        top_down = self.map.tilemap.stack()[::-1]
        return sorted(top_down, key=lambda layer: isinstance(layer, FreeLayer))

    def lay_out(self, room: Rect) -> None:
        fitting = int(room.height * MOST_OF_THE_ROOM - HEADING) // self.row_height
        self.most_rows = max(LEAST_ROWS, min(fitting, max(USUAL_ROWS, len(self.map.tilemap.layers))))
        super().lay_out(room)

    def count(self) -> int:
        return len(self.layers())

    def shown(self) -> bool:
        return super().shown() or not all(layer.visible for layer in self.layers())

    def choose(self) -> None:
        self.map.document.toggle(self.layers()[self.index])

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        theme = canvas.theme
        layer = self.layers()[number]
        switch, words = cut_left(slot, 2 * TICK_BOX)
        canvas.hotspot(switch, partial(self.map.document.toggle, layer))
        draw_tick(canvas, centered(switch, TICK_BOX, TICK_BOX), layer.visible)
        words.width -= PADDING
        chip = canvas.text(self._chip_label(layer), words.midright, CAPTION, theme.dim, "midright", WIDEST_CHIP)
        color = theme.text if layer.visible else theme.dim
        canvas.text(layer.name or _("(no name)"), words.midleft, NOTE, color, width=words.width - chip.width - PADDING)

    def _chip_label(self, layer: Layer | FreeLayer) -> str:
        cell = self._cell()
        chip = int(layer.cells[cell.y, cell.x]) if cell and isinstance(layer, Layer) else EMPTY
        return "" if chip == EMPTY else self.map.tilemap.label(chip)


def draw_tick(canvas: Canvas, box: Rect, ticked: bool) -> None:
    theme = canvas.theme
    canvas.box(box, theme.accent if ticked else theme.dim, 4)
    if ticked:
        points = [(canvas.px(box.left + x), canvas.px(box.top + y)) for x, y in TICK]
        pygame.draw.lines(canvas.surface, theme.background, False, points, canvas.px(2))
    else:
        canvas.box(inset(box, 2), theme.panel, 3)
