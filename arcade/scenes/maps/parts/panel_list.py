"""A list or grid in the side panel. It draws only what is in view, however much it holds."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

import pygame
from pygame import Rect, Vector2

from ....app.input.actions import Press
from ....i18n import _
from ....render.mapview import MapView
from ....tilemap.model import Layer
from ....ui.canvas import Canvas
from ....ui.layout import SMALL_GAP, TINY, grid, inset, stack
from ..document.open_map import OpenMap
from .puzzle_pieces import draw_piece

HEADING = 26
PADDING = 6  # at each end of a row
SCROLL_BAR, LEAST_THUMB = 4, 14
SLOT_RADIUS = 7


class PanelList:
    """Unlike a menu's list, it scrolls apart from its selection, and shows that only while it has the keys."""

    title = heading = ""  # both marked with N_; the title names the list in the key bar
    row_height = 24
    columns = 1
    most_rows = 0  # 0 is no limit: the list always shows, and takes the rest of the panel

    def __init__(self, open_map: OpenMap) -> None:
        self.map = open_map
        self.rect = Rect()
        self.index = 0
        self.top = 0  # the first row in view
        self.rows = 1  # how many are in view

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

    def answers(self, press: Press) -> bool:
        return bool(press.direction) or press.key in ("page up", "page down", "home", "end")

    def press(self, press: Press) -> None:
        page = self.rows * self.columns
        jumps = {"page up": -page, "page down": page, "home": -self.count(), "end": self.count()}
        if way := press.direction:
            step = way.dy * self.columns + way.dx if self.columns > 1 else way.dy
        else:
            step = jumps.get(press.key, 0)
        self.select(self.index + step)

    def lay_out(self, room: Rect) -> None:
        height = HEADING + min(self.count(), self.most_rows) * self.row_height + 4 if self.most_rows else room.height
        self.rect = room.move_to(height=height)
        self.rows = max(1, (height - HEADING) // self.row_height)
        self.index = max(0, min(self.index, self.count() - 1))
        self.top = max(0, min(self.top, self._all_rows() - self.rows))

    def item_at(self, position: Vector2) -> int | None:
        return next((number for number, slot in self._slots() if slot.collidepoint(position)), None)

    def _all_rows(self) -> int:
        return ceil(self.count() / self.columns)

    def _body(self) -> Rect:
        """The rows that are in view."""
        return stack(self.rect, HEADING, self.rows * self.row_height)[1]

    def _slots(self) -> Iterator[tuple[int, Rect]]:
        """The items in view, each with its rect."""
        slots = grid(self._body(), self.rows * self.columns, self.columns, gap=0)
        return zip(range(self.top * self.columns, self.count()), slots, strict=False)

    def draw(self, canvas: Canvas, focused: bool, click: Callable[[int], object]) -> None:
        theme = canvas.theme
        line = inset(self.rect, PADDING, 0).move_to(height=HEADING + 2)
        heading = canvas.text(_(self.heading), line.midleft, TINY, theme.accent if focused else theme.dim)
        canvas.text(self.note(), line.midright, TINY, theme.dim, "midright", line.right - heading.right - SMALL_GAP)
        if self._all_rows() > self.rows:
            self._draw_scroll_bar(canvas)
        for number, slot in self._slots():
            draw_slot(canvas, slot, partial(click, number), self.is_chosen(number))
            self.draw_item(canvas, number, slot)
            if focused and number == self.index:
                width = max(1, canvas.px(2))
                pygame.draw.rect(canvas.surface, theme.accent, canvas.pixels(slot), width, canvas.px(SLOT_RADIUS))

    def _draw_scroll_bar(self, canvas: Canvas) -> None:
        body = self._body()
        thumb = max(LEAST_THUMB, body.height * self.rows // self._all_rows())
        down = (body.height - thumb) * self.top // (self._all_rows() - self.rows)
        canvas.box((body.right + 1, body.top + down, SCROLL_BAR, thumb), canvas.theme.dim)


def draw_slot(canvas: Canvas, slot: Rect, click: Callable[[], object], chosen: bool = False) -> None:
    if canvas.hotspot(slot, click) or chosen:
        canvas.box(slot, canvas.theme.raised if chosen else canvas.theme.background, SLOT_RADIUS)


def draw_chip(canvas: Canvas, view: MapView, chip: int, rect: Rect, layer: Layer | None = None, flips: int = 0) -> None:
    canvas.box(rect.inflate(2, 2), canvas.theme.background, 2)
    canvas.picture(view.chip_picture(chip, min(canvas.pixels(rect).size), layer, flips), rect)
    draw_piece(canvas.surface, view.tilemap, chip, canvas.pixels(rect))
