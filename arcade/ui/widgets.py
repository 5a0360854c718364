"""The few controls that every screen is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Rect

from . import shapes
from .canvas import Canvas

BAR_HEIGHT = 36
HEADER_HEIGHT = 56
PAGE_WIDTH = 760


class Button(NamedTuple):
    key: str
    label: str
    click: Callable[[], object]


@dataclass(frozen=True)
class Row:
    label: str
    choose: Callable[[], object]
    detail: str = ""
    adjust: Callable[[int], object] | None = None  # for a value that left and right change
    starts_group: bool = False


class ListBox:
    """The one list, for menus, settings, scores and browsing. It keeps its place, selection and scroll."""

    def __init__(self) -> None:
        self.row_height = 34
        self.index = 0
        self.top = 0
        self.rect = Rect()

    @property
    def page(self) -> int:
        return max(1, self.rect.height // self.row_height)

    def move(self, by: int, count: int, wrap: bool = True) -> None:
        if count:
            self.index = (self.index + by) % count if wrap else max(0, min(count - 1, self.index + by))

    def select(self, index: int) -> None:
        self.index = index

    def lay_out(self, rect: Rect, count: int) -> None:
        """Take a place, and scroll the selection into view."""
        self.rect = rect
        self.move(0, count, wrap=False)
        self.top = max(0, min(self.top, self.index, count - self.page), self.index - self.page + 1)

    def draw(self, canvas: Canvas, rows: Sequence[Row], size: int = 17) -> None:
        rect, scrolls = self.rect, len(rows) > self.page
        for number, row in enumerate(rows[self.top : self.top + self.page], self.top):
            y = rect.top + (number - self.top) * self.row_height
            line = Rect(rect.left, y, rect.width - 12 * scrolls, self.row_height)
            if row.starts_group and number > self.top:
                canvas.box((line.left + 12, y, line.width - 24, 1), canvas.theme.raised, 0)
            canvas.hotspot(line, partial(self._click, number, row.choose), partial(self.select, number))
            self._draw_row(canvas, line, row, number, size)
        if scrolls:
            height = max(16, rect.height * self.page // len(rows))
            y = rect.top + (rect.height - height) * self.top // (len(rows) - self.page)
            canvas.box((rect.right - 5, y, 5, height), canvas.theme.raised)

    def _click(self, number: int, act: Callable[[], object]) -> None:
        self.select(number)
        act()

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, number: int, size: int) -> None:
        theme, chosen = canvas.theme, number == self.index
        if chosen:
            canvas.box(line.inflate(0, -4), theme.accent, 8)
        ink, faint = (theme.background, theme.background) if chosen else (theme.text, theme.dim)
        right = line.right - (32 if row.adjust else 12)
        detail = canvas.text(row.detail, (right, line.centery), size - 2, faint, "midright", line.width * 0.6)
        if row.adjust:
            for way, x in ((-1, detail.left - 14), (1, right + 14)):
                shapes.arrow(canvas.surface, faint, (canvas.px(x), canvas.px(line.centery)), (way, 0), canvas.px(11))
                change = partial(self._click, number, partial(row.adjust, way))
                canvas.hotspot((x - 14, line.top, 28, line.height), change, partial(self.select, number))
        canvas.text(row.label, (line.left + 12, line.centery), size, ink, width=detail.left - line.left - 24)


def button_width(canvas: Canvas, button: Button) -> int:
    return max(22, canvas.text_width(button.key, 12) + 12) + canvas.text_width(button.label, 14) + 22


def draw_button(canvas: Canvas, button: Button, left: int, y: int) -> None:
    hovered = canvas.hotspot((left - 4, y - 15, button_width(canvas, button) - 6, 30), button.click)
    cap = Rect(left, y - 11, max(22, canvas.text_width(button.key, 12) + 12), 22)
    canvas.box(cap, canvas.theme.raised, 6)
    canvas.text(button.key, cap.center, 12, anchor="center")
    canvas.text(button.label, (cap.right + 6, y), 14, canvas.theme.accent if hovered else canvas.theme.dim)


def button_bar(canvas: Canvas, buttons: Sequence[Button], last: Button) -> None:
    """A strip along the bottom, with as many buttons as fit and `last` at its right end."""
    bar = Rect(0, canvas.rect.bottom - BAR_HEIGHT, canvas.rect.width + 1, BAR_HEIGHT + 1)
    canvas.box(bar, radius=0)
    left, end = 14, bar.right - button_width(canvas, last)
    draw_button(canvas, last, end, bar.centery)
    for button in buttons:
        if left + button_width(canvas, button) <= end:
            draw_button(canvas, button, left, bar.centery)
            left += button_width(canvas, button)


def page_body(canvas: Canvas, width: int = PAGE_WIDTH) -> Rect:
    height = canvas.rect.height - HEADER_HEIGHT - BAR_HEIGHT - 24
    return Rect(0, HEADER_HEIGHT + 12, width, height).move_to(centerx=canvas.rect.centerx)


def page(canvas: Canvas, title: str, note: str = "", width: int = PAGE_WIDTH) -> Rect:
    """A cleared screen with a heading. Returns the centred space under it."""
    canvas.surface.fill(canvas.theme.background)
    body = page_body(canvas, width)
    heading = canvas.text(title, (body.left + 12, 36), 28, canvas.theme.accent, width=width * 0.6)
    canvas.text(note, (body.right - 12, 39), 14, canvas.theme.dim, "midright", body.right - heading.right - 32)
    return body


def notice(canvas: Canvas, words: str, bottom: int, color: str | None = None) -> Rect:
    """A short message on a card, centred above `bottom`."""
    width = min(canvas.text_width(words, 15) + 2, canvas.rect.width - 100)
    height = min(5, len(canvas.wrap(words, width, 15))) * 21
    card = Rect(0, 0, width + 32, height + 18).move_to(midbottom=(canvas.rect.centerx, bottom))
    canvas.card(card)
    canvas.paragraph(words, card.inflate(-32, -18), 15, color)
    return card
