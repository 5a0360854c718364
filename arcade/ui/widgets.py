"""The few controls that every screen is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from ..render.picture_cache import picture_cache
from . import shapes
from .canvas import Canvas
from .theme import Theme

BAR_HEIGHT = 36
HEADER_HEIGHT = 56
PAGE_WIDTH = 760
LIP = 3  # the darker edge under whatever can be pressed
CHECKER = 40
METER_BARS = 10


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
    switch: bool | None = None  # shown in place of the detail
    meter: float | None = None  # from 0 to 1, likewise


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
            self.draw_row(canvas, line, row, number, size)
        if scrolls:
            height = max(16, rect.height * self.page // len(rows))
            y = rect.top + (rect.height - height) * self.top // (len(rows) - self.page)
            canvas.box((rect.right - 5, rect.top, 5, rect.height), canvas.theme.raised)
            canvas.box((rect.right - 5, y, 5, height), canvas.theme.dim)

    def _click(self, number: int, act: Callable[[], object]) -> None:
        self.select(number)
        act()

    def clickable(self, canvas: Canvas, place: Rect, number: int, act: Callable[[], object]) -> bool:
        """Let the mouse select and choose a row here. Returns whether the row is selected."""
        canvas.hotspot(place, partial(self._click, number, act), partial(self.select, number))
        return number == self.index

    def draw_row(self, canvas: Canvas, line: Rect, row: Row, number: int, size: int = 17) -> None:
        theme, chosen = canvas.theme, self.clickable(canvas, line, number, row.choose)
        if chosen:
            raised_box(canvas, line.inflate(0, -2), theme.accent, 9)
        ink, faint = (theme.background, theme.background) if chosen else (theme.text, theme.dim)
        lit, y = (theme.background if chosen else theme.accent), line.centery - 1
        right = line.right - (32 if row.adjust and row.switch is None else 12)
        if row.switch is not None:
            left = _draw_switch(canvas, (right, y), row.switch, lit, theme.accent if chosen else theme.panel)
        elif row.meter is not None:
            left = _draw_meter(canvas, (right, y), row.meter, lit)
        else:
            left = canvas.text(row.detail, (right, y), size - 2, faint, "midright", line.width * 0.6).left
        if row.adjust and row.switch is None:
            for way, x in ((-1, left - 14), (1, right + 14)):
                shapes.arrow(canvas.surface, lit, (canvas.px(x), canvas.px(y)), (way, 0), canvas.px(11))
                self.clickable(canvas, Rect(x - 14, line.top, 28, line.height), number, partial(row.adjust, way))
            left -= 12
        canvas.text(row.label, (line.left + 12, y), size, ink, width=left - line.left - 20)

    def draw_push_button(self, canvas: Canvas, place: Rect, row: Row, number: int, size: int = 15) -> None:
        theme, chosen = canvas.theme, self.clickable(canvas, place, number, row.choose)
        raised_box(canvas, place, theme.accent if chosen else theme.raised, 10)
        ink = theme.background if chosen else theme.text
        canvas.text(row.label, (place.centerx, place.centery - LIP / 2), size, ink, "center", place.width - 12)


def _draw_switch(canvas: Canvas, midright: tuple[int, int], on: bool, lit: str, ground: str) -> int:
    track = Rect(0, 0, 38, 20).move_to(midright=midright)
    canvas.box(track, lit if on else shapes.blend(ground, canvas.theme.dim, 0.5))
    knob = Rect(track.right - 17 if on else track.left + 3, track.top + 3, 14, 14)
    canvas.box(knob, ground if on else canvas.theme.background)
    return track.left


def _draw_meter(canvas: Canvas, midright: tuple[int, int], share: float, lit: str) -> int:
    left, unlit = midright[0] - 10 * METER_BARS, shapes.blend(lit, canvas.theme.raised, 0.8)
    for bar in range(METER_BARS):
        filled = bar < round(share * METER_BARS)
        height = 16 if filled else 4
        canvas.box((left + 10 * bar + 2, midright[1] - height // 2, 6, height), lit if filled else unlit, 2)
    return left


def raised_box(canvas: Canvas, rect: Rect, color: str, radius: int = 10) -> None:
    canvas.box(rect, shapes.shade(color, -0.35), radius)
    canvas.box(rect.move_to(height=rect.height - LIP), color, radius)


def group_label(canvas: Canvas, words: str, line: Rect) -> None:
    """The name of a group, with a rule to the end of its line."""
    label = canvas.text(words.upper(), line.midleft, 12, canvas.theme.dim, width=line.width)
    canvas.box((label.right + 10, line.centery, max(0, line.right - label.right - 10), 1), canvas.theme.raised, 0)


def button_width(canvas: Canvas, button: Button) -> int:
    return max(22, canvas.text_width(button.key, 12) + 12) + canvas.text_width(button.label, 14) + 22


def draw_button(canvas: Canvas, button: Button, left: int, y: int) -> None:
    hovered = canvas.hotspot((left - 4, y - 15, button_width(canvas, button) - 6, 30), button.click)
    cap = Rect(left, y - 11, max(22, canvas.text_width(button.key, 12) + 12), 22)
    raised_box(canvas, cap.inflate(0, 2), canvas.theme.raised, 6)
    canvas.text(button.key, (cap.centerx, y - 1), 12, anchor="center")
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


def backdrop(canvas: Canvas) -> None:
    """Clear the screen to a faint board."""
    strip = _checker_strip(canvas.theme, canvas.surface.width, max(1, canvas.px(CHECKER)))
    for top in range(0, canvas.surface.height, strip.height):
        canvas.surface.blit(strip, (0, top))


@picture_cache(maxsize=1)
def _checker_strip(theme: Theme, width: int, cell: int) -> Surface:
    strip = Surface((width, 2 * cell))
    strip.fill(theme.background)
    for column in range(width // cell + 1):
        strip.fill(shapes.blend(theme.background, theme.panel, 0.25), (column * cell, column % 2 * cell, cell, cell))
    return strip


def page_body(canvas: Canvas, width: int = PAGE_WIDTH) -> Rect:
    height = canvas.rect.height - HEADER_HEIGHT - BAR_HEIGHT - 24
    return Rect(0, HEADER_HEIGHT + 12, width, height).move_to(centerx=canvas.rect.centerx)


def page(canvas: Canvas, title: str, note: str = "", width: int = PAGE_WIDTH) -> Rect:
    """A cleared screen with a heading. Returns the centred space under it."""
    backdrop(canvas)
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
