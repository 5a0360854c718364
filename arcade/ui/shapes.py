"""Smooth-edged shapes, which pygame's own drawing does not give."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Color, Rect, Surface
from pygame.typing import Point as Position

from ..render.picture_cache import picture_cache

_OVERSAMPLE = 4


@lru_cache(maxsize=256)
def shade(color: str, amount: float) -> str:
    """Lighter for an amount above 0, darker below."""
    return blend(color, "white" if amount > 0 else "black", abs(amount))


def blend(color: str, other: str, amount: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*Color(color).lerp(other, amount)[:3])


@picture_cache(maxsize=1024)
def disc_picture(diameter: int, color: str) -> Surface:
    picture = _black_disc(diameter).copy()
    picture.fill(color, special_flags=pygame.BLEND_RGB_ADD)
    return picture


@picture_cache(maxsize=256)
def _black_disc(diameter: int) -> Surface:
    size = diameter * _OVERSAMPLE
    large = Surface((size, size), pygame.SRCALPHA)
    pygame.draw.ellipse(large, "black", large.get_rect())
    return pygame.transform.smoothscale(large, (diameter, diameter))


def disc(surface: Surface, color: str, center: Position, diameter: float) -> None:
    radius = max(1, round(diameter / 2))
    surface.blit(disc_picture(2 * radius, color), (round(center[0]) - radius, round(center[1]) - radius))


def capsule(surface: Surface, color: str, start: Position, end: Position, diameter: float) -> None:
    """A level or upright stroke with round ends."""
    radius = max(1, round(diameter / 2))
    x, y = round(start[0]), round(start[1])
    span = Rect(x, y, round(end[0]) - x, round(end[1]) - y)
    span.normalize()
    pygame.draw.rect(surface, color, span.inflate((0, 2 * radius) if span.width > span.height else (2 * radius, 0)))
    disc(surface, color, start, diameter)
    disc(surface, color, end, diameter)


def rounded_box(surface: Surface, color: str, rect: Rect, radius: int) -> None:
    radius = min(radius, rect.width // 2, rect.height // 2)
    pygame.draw.rect(surface, color, rect.inflate(-2 * radius, 0))
    pygame.draw.rect(surface, color, rect.inflate(0, -2 * radius))
    if radius > 0:
        inner = rect.inflate(-2 * radius, -2 * radius)
        for corner in (inner.topleft, inner.topright, inner.bottomleft, inner.bottomright):
            disc(surface, color, corner, 2 * radius)


@picture_cache(maxsize=128)
def icon(path: str, size: int, color: str) -> Surface:
    """The lines of an SVG path that is drawn in a square of 16."""
    pen = f'fill="none" stroke="{color}" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"'
    svg = f'<svg width="16" height="16"><path d="{path}" {pen}/></svg>'
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), (size, size))


def star(surface: Surface, color: str, center: Position, radius: float) -> None:
    points = [center + pygame.Vector2(0, -radius * (0.45 if tip % 2 else 1)).rotate(36 * tip) for tip in range(10)]
    pygame.draw.polygon(surface, color, points)
    pygame.draw.aalines(surface, color, True, points)


def arrow(surface: Surface, color: str, center: Position, way: Position, size: float) -> None:
    """A triangle that points along `way`."""
    ahead = pygame.Vector2(way) * size / 2
    corners = [center + ahead, center + ahead.rotate(130), center + ahead.rotate(-130)]
    pygame.draw.polygon(surface, color, corners)
    pygame.draw.aalines(surface, color, True, corners)
