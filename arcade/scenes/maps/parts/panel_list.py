"""The viewer's side panel: lists and grids that draw only what is in view, however much they hold."""

from collections.abc import Callable, Iterator

import pygame
from pygame import Rect

from ....render.mapview import MapView
from ....tilemap.chips import Role
from ....ui.canvas import Canvas
from .overlays import ROLE_COLORS

HEADING = 26


class PanelList:
    """Unlike a menu's list, it scrolls apart from its selection, and shows that only while it has the keys."""

    def __init__(self, row_height: int, columns: int = 1) -> None:
        self.row_height, self.columns = row_height, columns
        self.index = self.count = 0
        self.top = 0  # in rows
        self.rows = 1  # in view
        self.pixels = Rect()

    def height(self, count: int, most_rows: int) -> int:
        return HEADING + min(count, most_rows) * self.row_height + 4

    def select(self, index: int) -> None:
        self.index = max(0, min(self.count - 1, index))
        row = self.index // self.columns
        self.top = max(min(self.top, row), row - self.rows + 1)

    def slots(
        self, canvas: Canvas, rect: Rect, title: str, note: str, count: int, focused: bool
    ) -> Iterator[tuple[int, Rect]]:
        """Draws the heading and the scroll bar, and gives the number and place of each item to draw."""
        theme, y = canvas.theme, rect.top + HEADING // 2 + 1
        heading = canvas.text(title.upper(), (rect.left + 6, y), 11, theme.accent if focused else theme.dim)
        canvas.text(note, (rect.right - 6, y), 11, theme.dim, "midright", rect.right - heading.right - 16)
        self.count, self.pixels, self.index = count, canvas.pixels(rect), max(0, min(self.index, count - 1))
        self.rows, all_rows = max(1, (rect.height - HEADING) // self.row_height), -(-count // self.columns)
        self.top = max(0, min(self.top, all_rows - self.rows))
        if all_rows > self.rows:
            room = self.rows * self.row_height
            thumb = max(14, room * self.rows // all_rows)
            down = (room - thumb) * self.top // (all_rows - self.rows)
            canvas.box((rect.right + 1, rect.top + HEADING + down, 4, thumb), theme.dim)
        width, first = rect.width // self.columns, self.top * self.columns
        for number in range(first, min(count, first + self.rows * self.columns)):
            row, column = divmod(number - first, self.columns)
            slot = Rect(rect.left + column * width, rect.top + HEADING + row * self.row_height, width, self.row_height)
            yield number, slot
            if focused and number == self.index:
                outline(canvas, slot, theme.accent)


def outline(canvas: Canvas, rect: Rect, color: str) -> None:
    pygame.draw.rect(canvas.surface, color, canvas.pixels(rect), max(1, canvas.px(2)), canvas.px(7))


def draw_slot(canvas: Canvas, slot: Rect, click: Callable[[], object], chosen: bool = False) -> None:
    if canvas.hotspot(slot, click) or chosen:
        canvas.box(slot, canvas.theme.raised if chosen else canvas.theme.background, 7)


def draw_layer(canvas: Canvas, slot: Rect, name: str, visible: bool, detail: str, toggle: Callable[[], object]) -> None:
    theme, tick = canvas.theme, Rect(slot.left + 7, slot.centery - 7, 14, 14)
    canvas.hotspot((slot.topleft, (28, slot.height)), toggle)
    canvas.box(tick, theme.accent if visible else theme.dim, 4)
    if visible:
        points = [(canvas.px(tick.left + x), canvas.px(tick.top + y)) for x, y in ((3, 7), (6, 10), (11, 3))]
        pygame.draw.lines(canvas.surface, theme.background, False, points, canvas.px(2))
    else:
        canvas.box(tick.inflate(-4, -4), theme.panel, 3)
    end = canvas.text(detail, (slot.right - 6, slot.centery), 12, theme.dim, "midright", 70).left
    color = theme.text if visible else theme.dim
    canvas.text(name or "(no name)", (tick.right + 8, slot.centery), 14, color, width=end - tick.right - 12)


def draw_chip(canvas: Canvas, view: MapView, chip: int, rect: Rect) -> None:
    canvas.box(rect.inflate(2, 2), canvas.theme.background, 2)
    canvas.picture(view.chip_picture(chip, min(canvas.pixels(rect).size)), rect)


def draw_role(canvas: Canvas, right: int, y: int, role: Role, click: Callable[[], object]) -> Rect:
    tag, plain = Rect(right - 56, y - 10, 56, 20), role is Role.FLOOR
    hovered = canvas.hotspot(tag.inflate(4, 12), click)
    if hovered or plain:
        canvas.box(tag.inflate(2, 2), canvas.theme.text if hovered else canvas.theme.raised, 11)
    canvas.box(tag, canvas.theme.panel if plain else ROLE_COLORS[role], 10)
    canvas.text(role.name.lower(), tag.center, 12, canvas.theme.dim if plain else canvas.theme.background, "center")
    return tag
