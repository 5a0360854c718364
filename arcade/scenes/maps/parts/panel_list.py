"""A list or grid in the side panel. It draws only what is in view, however much it holds."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Vector2

from ....app.input.actions import Press
from ....i18n import _
from ....render.mapview import MapView
from ....tilemap.model import Layer
from ....ui.canvas import Canvas
from ..document.open_map import OpenMap

HEADING = 26


class PanelList:
    """Unlike a menu's list, it scrolls apart from its selection, and shows that only while it has the keys."""

    title = heading = ""  # both marked with N_; the title names the list in the key bar
    row_height, columns = 24, 1
    most_rows = 0  # with no limit, it always shows, and takes the rest of the panel

    def __init__(self, open_map: OpenMap) -> None:
        self.map, self.rect = open_map, Rect()
        self.index = 0
        self.top, self.rows = 0, 1  # the rows in view

    def count(self) -> int:
        raise NotImplementedError

    def note(self) -> str:
        return str(self.count())

    def shown(self) -> bool:
        return not self.most_rows or self.count() > 1

    def is_chosen(self, number: int) -> bool:
        return False

    def choose(self) -> None:
        raise NotImplementedError

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        raise NotImplementedError

    def select(self, index: int) -> None:
        self.index = max(0, min(self.count() - 1, index))
        row = self.index // self.columns
        self.top = max(min(self.top, row), row - self.rows + 1)

    def press(self, press: Press) -> None:
        page, way = self.rows * self.columns, press.direction
        jumps = {"page up": -page, "page down": page, "home": -self.count(), "end": self.count()}
        step = way.dy * self.columns + (way.dx if self.columns > 1 else 0) if way else jumps.get(press.key, 0)
        self.select(self.index + step)

    def lay_out(self, room: Rect) -> None:
        height = HEADING + min(self.count(), self.most_rows) * self.row_height + 4 if self.most_rows else room.height
        self.rect, self.rows = room.move_to(height=height), max(1, (height - HEADING) // self.row_height)
        self.index = max(0, min(self.index, self.count() - 1))
        self.top = max(0, min(self.top, self._all_rows() - self.rows))

    def item_at(self, place: Vector2) -> int | None:
        row, column = (place.y - self.rect.top - HEADING) // self.row_height, place.x - self.rect.left
        number = int((self.top + row) * self.columns + column * self.columns // max(1, self.rect.width))
        return number if self.rect.collidepoint(place) and 0 <= row < self.rows and number < self.count() else None

    def _all_rows(self) -> int:
        return -(-self.count() // self.columns)

    def draw(self, canvas: Canvas, focused: bool, click: Callable[[int], object]) -> None:
        theme, rect, all_rows = canvas.theme, self.rect, self._all_rows()
        y = rect.top + HEADING // 2 + 1
        heading = canvas.text(_(self.heading), (rect.left + 6, y), 11, theme.accent if focused else theme.dim)
        canvas.text(self.note(), (rect.right - 6, y), 11, theme.dim, "midright", rect.right - heading.right - 16)
        if all_rows > self.rows:
            room = self.rows * self.row_height
            thumb = max(14, room * self.rows // all_rows)
            down = (room - thumb) * self.top // (all_rows - self.rows)
            canvas.box((rect.right + 1, rect.top + HEADING + down, 4, thumb), theme.dim)
        width, first = rect.width // self.columns, self.top * self.columns
        for number in range(first, min(self.count(), first + self.rows * self.columns)):
            row, column = divmod(number - first, self.columns)
            slot = Rect(rect.left + column * width, rect.top + HEADING + row * self.row_height, width, self.row_height)
            draw_slot(canvas, slot, partial(click, number), self.is_chosen(number))
            self.draw_item(canvas, number, slot)
            if focused and number == self.index:
                pygame.draw.rect(canvas.surface, theme.accent, canvas.pixels(slot), max(1, canvas.px(2)), canvas.px(7))


def draw_slot(canvas: Canvas, slot: Rect, click: Callable[[], object], chosen: bool = False) -> None:
    if canvas.hotspot(slot, click) or chosen:
        canvas.box(slot, canvas.theme.raised if chosen else canvas.theme.background, 7)


def draw_chip(canvas: Canvas, view: MapView, chip: int, rect: Rect, layer: Layer | None = None) -> None:
    canvas.box(rect.inflate(2, 2), canvas.theme.background, 2)
    canvas.picture(view.chip_picture(chip, min(canvas.pixels(rect).size), layer), rect)
