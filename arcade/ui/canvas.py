"""The window in layout units, so that a screen is laid out once for every size."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.typing import Point as Position
from pygame.typing import RectLike

from . import shapes, text
from .layout import BODY, GAP, inset
from .theme import Theme

LEAST_SIZE = (800, 600)  # in units: every window holds at least this
RADIUS = 10
PANEL_RADIUS = 12


class Hotspot(NamedTuple):
    """A part of the last frame that answers the mouse."""

    pixels: Rect
    click: Callable[[], object]
    hover: Callable[[], object] | None
    selected: bool


class Canvas:
    def __init__(self, surface: Surface, theme: Theme, mouse: tuple[int, int] = (-1, -1)) -> None:
        self.surface = surface
        self.theme = theme
        self.mouse = mouse
        room = min(surface.width / LEAST_SIZE[0], surface.height / LEAST_SIZE[1])
        # A large window gives some of its room to size, and the rest to space.
        self.scale = max(0.1, min(room, 1 + (room - 1) * 0.7))
        self.rect = Rect(0, 0, round(surface.width / self.scale), round(surface.height / self.scale))
        self.hotspots: list[Hotspot] = []

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def point(self, at: Position) -> tuple[int, int]:
        return self.px(at[0]), self.px(at[1])

    def pixels(self, rect: RectLike) -> Rect:
        rect = Rect(rect)
        left, top = self.px(rect.left), self.px(rect.top)
        return Rect(left, top, self.px(rect.right) - left, self.px(rect.bottom) - top)

    def region(self, rect: RectLike) -> Surface:
        """That part of the window, to draw on in pixels."""
        return self.surface.subsurface(self.pixels(rect).clip(self.surface.get_rect()) or Rect(0, 0, 1, 1))

    def box(self, rect: RectLike, color: str | None = None, radius: int = RADIUS) -> None:
        shapes.rounded_box(self.surface, color or self.theme.panel, self.pixels(rect), self.px(radius))

    def panel(self, rect: Rect, color: str | None = None) -> Rect:
        """Returns the space inside its padding."""
        self.box(rect, color, PANEL_RADIUS)
        return inset(rect, GAP)

    def disc(self, center: Position, diameter: float, color: str) -> None:
        shapes.disc(self.surface, color, self.point(center), self.px(diameter))

    def arrow(self, center: Position, way: Position, size: float, color: str) -> None:
        shapes.arrow(self.surface, color, self.point(center), way, self.px(size))

    def card(self, rect: Rect) -> None:
        """A panel that stands out from whatever is under it."""
        self.box(rect.inflate(4, 4).move(0, 5), shapes.shade(self.theme.background, -0.4), 14)
        self.box(rect.inflate(4, 4), self.theme.raised, 14)
        self.box(rect, radius=PANEL_RADIUS)

    def darken(self, keep: float = 0.45) -> None:
        veil = Surface(self.surface.size)
        veil.set_alpha(round(255 * (1 - keep)))
        self.surface.blit(veil)

    def text(
        self,
        words: str,
        at: Position,
        size: int = BODY,
        color: str | None = None,
        anchor: str = "midleft",
        width: float | None = None,
    ) -> Rect:
        """One line, with its `anchor` (a Rect attribute) at a point. Returns the space that it took."""
        limit = None if width is None else self.px(width)
        line = text.render(words, self.px(size), color or self.theme.text, limit)
        place = line.get_rect(**{anchor: self.point(at)})
        self.surface.blit(line, place)
        return Rect([round(side / self.scale) for side in place])

    def label(
        self, words: str, rect: Rect, size: int = BODY, color: str | None = None, anchor: str = "midleft"
    ) -> Rect:
        """One line in a rect, cut short to fit it. Returns the space that it took."""
        return self.text(words, getattr(rect, anchor), size, color, anchor, rect.width)

    def text_width(self, words: str, size: int = BODY) -> int:
        return round(text.width(words, self.px(size)) / self.scale + 0.5)

    def wrap(self, words: str, width: float, size: int = BODY) -> list[str]:
        return text.wrap(words, self.px(size), self.px(width))

    def paragraph(self, words: str, rect: RectLike, size: int = BODY, color: str | None = None) -> int:
        """As many wrapped lines as fit the rect. Returns the y below them."""
        rect = Rect(rect)
        pitch = line_pitch(size)
        lines = self.wrap(words, rect.width, size)
        most = max(1, rect.height // pitch)
        if len(lines) > most:
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])]
        for number, line in enumerate(lines):
            self.text(line, (rect.left, rect.top + number * pitch + pitch / 2), size, color, width=rect.width + 1)
        return rect.top + len(lines) * pitch

    def picture(self, picture: Surface, rect: RectLike) -> None:
        """A picture, centred in the rect and shrunk if it does not fit."""
        room = self.pixels(rect)
        if picture.width > room.width or picture.height > room.height:
            picture = pygame.transform.smoothscale(picture, picture.get_rect().fit(room).size)
        self.surface.blit(picture, picture.get_rect(center=room.center))

    def hotspot(
        self,
        rect: RectLike,
        click: Callable[[], object],
        hover: Callable[[], object] | None = None,
        selected: bool = False,
    ) -> bool:
        """Make a rect clickable. Returns whether the mouse is over it."""
        self.hotspots.append(Hotspot(self.pixels(rect), click, hover, selected))
        return self.hotspots[-1].pixels.collidepoint(self.mouse)

    def click(self, spot: Hotspot) -> None:
        self.hotspots.clear()  # the click may change what is on the screen
        spot.click()


def line_pitch(size: int) -> int:
    return round(size * 1.4)
