"""The few controls that every screen is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from ..render.picture_cache import picture_cache
from . import shapes
from .canvas import RADIUS, Canvas, line_pitch
from .layout import (
    CAPTION,
    DETAIL,
    GAP,
    LABEL,
    MARGIN,
    NOTE,
    SMALL_GAP,
    TINY,
    TITLE,
    centered,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    stack,
)
from .theme import Theme

BAR_HEIGHT = 36
HEADER_HEIGHT = 56
PAGE_WIDTH = 760
PAGE_MARGIN = 16  # at each side of a page that is as wide as the window
SCROLL_BAR = 5
SHORTEST_THUMB = 16
ARROW_WIDTH = 28
KEY_CAP = 22
NOTICE_LINES = 5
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
            index = self.index + by
            self.index = index % count if wrap else max(0, min(count - 1, index))

    def select(self, index: int) -> None:
        self.index = index

    def lay_out(self, rect: Rect, count: int) -> None:
        """Take a place, and scroll the selection into view."""
        self.rect = rect
        self.move(0, count, wrap=False)
        self.top = max(0, min(self.top, self.index, count - self.page), self.index - self.page + 1)

    def lines(self, count: int) -> dict[int, Rect]:
        """The place of each row that is in view, by its number."""
        area = self.rect
        if count > self.page:
            _scroll_bar, area = cut_right(area, GAP)
        numbers = range(self.top, min(count, self.top + self.page))
        return dict(zip(numbers, stack(area, *[self.row_height] * len(numbers)), strict=False))

    def draw(self, canvas: Canvas, rows: Sequence[Row], size: int = LABEL) -> None:
        for number, line in self.lines(len(rows)).items():
            if rows[number].starts_group and number > self.top:
                canvas.box(inset(line, GAP, 0).move_to(height=1), canvas.theme.raised, 0)
            self.draw_row(canvas, line, rows[number], number, size)
        if len(rows) > self.page:
            track, _rows = cut_right(self.rect, SCROLL_BAR)
            thumb = track.move_to(height=max(SHORTEST_THUMB, track.height * self.page // len(rows)))
            thumb.top += (track.height - thumb.height) * self.top // (len(rows) - self.page)
            canvas.box(track, canvas.theme.raised)
            canvas.box(thumb, canvas.theme.dim)
            canvas.hotspot(cut_right(self.rect, GAP)[0], partial(self._turn_page, len(rows)))

    def _turn_page(self, count: int) -> None:
        """For those who have no wheel. After the last page comes the first."""
        below = self.top + self.page
        self.index = min(below + self.page, count) - 1 if below < count else 0

    def inks(self, theme: Theme, number: int) -> tuple[str, str]:
        """The colours of a row's label and of its detail."""
        return (theme.background, theme.background) if number == self.index else (theme.text, theme.dim)

    def _click(self, number: int, act: Callable[[], object]) -> None:
        self.select(number)
        act()

    def clickable(self, canvas: Canvas, place: Rect, number: int, act: Callable[[], object]) -> bool:
        """Let the mouse select and choose a row here. Returns whether the row is selected."""
        canvas.hotspot(place, partial(self._click, number, act), partial(self.select, number), number == self.index)
        return number == self.index

    def draw_row(self, canvas: Canvas, line: Rect, row: Row, number: int, size: int = LABEL) -> None:
        theme = canvas.theme
        chosen = self.clickable(canvas, line, number, row.choose)
        if chosen:
            raised_box(canvas, inset(line, 0, 1), theme.accent, RADIUS - 1)
        ink, faint = self.inks(theme, number)
        lit = theme.background if chosen else theme.accent
        face = inset(line, GAP, 0).move(0, -1)  # above the lip
        end = (line.right - ARROW_WIDTH - 4, face.centery) if row.adjust else face.midright
        if row.switch is not None:
            left = _draw_switch(canvas, face.midright, row.switch, lit, theme.accent if chosen else theme.panel)
        elif row.meter is not None:
            left = _draw_meter(canvas, end, row.meter, lit)
        else:
            left = canvas.text(row.detail, end, size - 2, faint, "midright", line.width * 0.6).left
        if row.adjust and row.switch is None:
            for way, arrow_left in ((-1, left - ARROW_WIDTH), (1, end[0])):
                arrow = line.move_to(left=arrow_left, width=ARROW_WIDTH)
                canvas.arrow((arrow.centerx, face.centery), (way, 0), 11, lit)
                self.clickable(canvas, arrow, number, partial(row.adjust, way))
            left -= GAP
        canvas.label(row.label, face.move_to(width=left - SMALL_GAP - face.left), size, ink)

    def draw_push_button(self, canvas: Canvas, place: Rect, row: Row, number: int, size: int = DETAIL) -> None:
        theme = canvas.theme
        chosen = self.clickable(canvas, place, number, row.choose)
        raised_box(canvas, place, theme.accent if chosen else theme.raised)
        ink = theme.background if chosen else theme.text
        canvas.text(row.label, (place.centerx, place.centery - LIP / 2), size, ink, "center", place.width - GAP)


def _draw_switch(canvas: Canvas, midright: tuple[int, int], on: bool, lit: str, ground: str) -> int:
    track = Rect(0, 0, 38, 20).move_to(midright=midright)
    canvas.box(track, lit if on else shapes.blend(ground, canvas.theme.dim, 0.5))
    knob = Rect(track.right - 17 if on else track.left + 3, track.top + 3, 14, 14)
    canvas.box(knob, ground if on else canvas.theme.background)
    return track.left


def _draw_meter(canvas: Canvas, midright: tuple[int, int], share: float, lit: str) -> int:
    meter = Rect(0, 0, 10 * METER_BARS, 0).move_to(midright=midright)
    for number, place in enumerate(columns(meter, METER_BARS)):
        if number < round(share * METER_BARS):
            canvas.box(centered(place, 6, 16), lit, 2)
        else:
            canvas.box(centered(place, 6, 4), shapes.blend(lit, canvas.theme.raised, 0.8), 2)
    return meter.left


def raised_box(canvas: Canvas, rect: Rect, color: str, radius: int = RADIUS) -> None:
    canvas.box(rect, shapes.shade(color, -0.35), radius)
    canvas.box(rect.move_to(height=rect.height - LIP), color, radius)


def group_label(canvas: Canvas, words: str, line: Rect) -> None:
    """The name of a group, with a rule to the end of its line."""
    label = canvas.label(words.upper(), line, CAPTION, canvas.theme.dim)
    _label, rule = cut_left(line, label.width, 10)
    canvas.box((*rule.midleft, max(0, rule.width), 1), canvas.theme.raised, 0)


def draw_figures(
    canvas: Canvas, panel: Rect, figures: dict[str, str], size: int, first_color: str | None = None
) -> None:
    """A panel of figures side by side, each over its name."""
    places = columns(canvas.panel(panel), len(figures))
    for place, (name, figure) in zip(places, figures.items(), strict=True):
        below, above = cut_bottom(place, line_pitch(TINY))
        canvas.label(figure, above, size, first_color if place is places[0] else None, "center")
        canvas.label(name.upper(), below, TINY, canvas.theme.dim, "center")


def _cap_width(canvas: Canvas, button: Button) -> int:
    return max(KEY_CAP, canvas.text_width(button.key, CAPTION) + GAP)


def button_width(canvas: Canvas, button: Button) -> int:
    return _cap_width(canvas, button) + canvas.text_width(button.label, NOTE) + KEY_CAP


def draw_button(canvas: Canvas, button: Button, left: int, y: int) -> None:
    place = Rect(0, 0, button_width(canvas, button), KEY_CAP).move_to(midleft=(left, y))
    hovered = canvas.hotspot(place.inflate(-6, 8).move_to(left=left - 4), button.click)
    cap, words = cut_left(place, _cap_width(canvas, button), 6)
    raised_box(canvas, inset(cap, 0, -1), canvas.theme.raised, 6)
    canvas.label(button.key, cap.move(0, -1), CAPTION, anchor="center")
    canvas.label(button.label, words, NOTE, canvas.theme.accent if hovered else canvas.theme.dim)


def button_bar(canvas: Canvas, buttons: Sequence[Button], last: Button) -> None:
    """A strip along the bottom, with as many buttons as fit and `last` at its right end."""
    bar = Rect(0, canvas.rect.bottom - BAR_HEIGHT, canvas.rect.width + 1, BAR_HEIGHT + 1)
    canvas.box(bar, radius=0)
    left = bar.left + 14
    end = bar.right - button_width(canvas, last)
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


def page_body(canvas: Canvas, widest: int = PAGE_WIDTH) -> Rect:
    _header, below = cut_top(canvas.rect, HEADER_HEIGHT, GAP)
    _bar, body = cut_bottom(below, BAR_HEIGHT, GAP)
    return centered(body, min(widest, body.width - 2 * PAGE_MARGIN), body.height)


def page_heading(body: Rect) -> Rect:
    """The line above a page's body."""
    return inset(body, GAP, 0).move_to(top=SMALL_GAP, height=HEADER_HEIGHT)


def page(canvas: Canvas, title: str, note: str = "", widest: int = PAGE_WIDTH) -> Rect:
    """A cleared screen with a heading. Returns the centred space under it."""
    backdrop(canvas)
    body = page_body(canvas, widest)
    line = page_heading(body)
    heading = canvas.label(title, line.move_to(width=body.width * 0.6), TITLE, canvas.theme.accent)
    _title, rest = cut_left(line, heading.width, MARGIN)
    canvas.label(note, rest.move(0, 3), NOTE, canvas.theme.dim, "midright")  # on the title's baseline
    return body


def notice(canvas: Canvas, words: str, bottom: int, color: str | None = None) -> Rect:
    """A short message on a card, centred above `bottom`."""
    width = min(canvas.text_width(words, DETAIL) + 2, canvas.rect.width - 100)
    height = min(NOTICE_LINES, len(canvas.wrap(words, width, DETAIL))) * line_pitch(DETAIL)
    card = inset(Rect(0, 0, width, height), -16, -9).move_to(midbottom=(canvas.rect.centerx, bottom))
    canvas.card(card)
    canvas.paragraph(words, centered(card, width, height), DETAIL, color)
    return card
