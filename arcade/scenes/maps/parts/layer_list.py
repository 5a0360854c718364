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
from ..document.open_map import OpenMap
from .panel_list import HEADING, PanelList

LEAST_ROWS, USUAL_ROWS, MOST_OF_THE_ROOM = 3, 5, 0.6


class LayerList(PanelList):
    heading, most_rows = N_("LAYERS"), USUAL_ROWS

    def __init__(self, open_map: OpenMap, cell: Callable[[], Point | None]) -> None:
        super().__init__(open_map)
        self._cell = cell

    def layers(self) -> Sequence[Layer | FreeLayer]:
        """From the top down, with the tile layers first, so that other layers never push them out of sight."""
        return sorted(self.map.tilemap.stack(), key=lambda layer: isinstance(layer, Layer))[::-1]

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
        layer, cell = self.layers()[number], self._cell()
        chip = int(layer.cells[cell.y, cell.x]) if cell and isinstance(layer, Layer) else EMPTY
        detail = "" if chip == EMPTY else self.map.tilemap.label(chip)
        theme, tick = canvas.theme, Rect(slot.left + 7, slot.centery - 7, 14, 14)
        canvas.hotspot((slot.topleft, (28, slot.height)), partial(self.map.document.toggle, layer))
        canvas.box(tick, theme.accent if layer.visible else theme.dim, 4)
        if layer.visible:
            points = [(canvas.px(tick.left + x), canvas.px(tick.top + y)) for x, y in ((3, 7), (6, 10), (11, 3))]
            pygame.draw.lines(canvas.surface, theme.background, False, points, canvas.px(2))
        else:
            canvas.box(tick.inflate(-4, -4), theme.panel, 3)
        end = canvas.text(detail, (slot.right - 6, slot.centery), 12, theme.dim, "midright", 70).left
        color = theme.text if layer.visible else theme.dim
        canvas.text(
            layer.name or _("(no name)"), (tick.right + 8, slot.centery), 14, color, width=end - tick.right - 12
        )
