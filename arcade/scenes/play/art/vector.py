"""Vector art: a sprite is a few shapes, measured in cells from its middle, and drawn sharp at any size."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from ....grid import Direction
from ....render.picture_cache import picture_cache
from .snake import INK

SPAN = 2  # cells across a sprite's picture, so that it may overhang its own
OVERSAMPLE = 4
OUTLINE = 0.05

Offset = tuple[float, float]  # from a sprite's middle


class Form(NamedTuple):
    """A polygon whose corners are rounded by `radius`. With one corner it is a disc, and with two a stroke."""

    color: str
    corners: tuple[Offset, ...]
    radius: float = 0


Drawing = tuple[Form, ...]  # back to front, and facing right


def dot(color: str, x: float, y: float, diameter: float) -> Form:
    return Form(color, ((x, y),), diameter / 2)


def stroke(color: str, start: Offset, end: Offset, width: float) -> Form:
    return Form(color, (start, end), width / 2)


def polygon(color: str, *corners: Offset, radius: float = 0) -> Form:
    return Form(color, corners, radius)


def slab(color: str, x: float, y: float, width: float, height: float, radius: float = 0.04) -> Form:
    """A rounded box, by its middle."""
    dx, dy = width / 2 - radius, height / 2 - radius
    return Form(color, ((x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)), radius)


def outlined(*forms: Form) -> Drawing:
    """These forms with one dark line round them all."""
    return (*(form._replace(color=INK, radius=form.radius + OUTLINE) for form in forms), *forms)


def mirrored(*forms: Form) -> Drawing:
    """These forms, and the same from right to left."""
    return (*forms, *(form._replace(corners=tuple((-x, y) for x, y in form.corners)) for form in forms))


@picture_cache(maxsize=256)
def rendered(drawing: Drawing, cell: int, facing: Direction = Direction.RIGHT) -> Surface:
    angle = Vector2(1, 0).angle_to(facing.value)
    return _picture(drawing, (SPAN * cell, SPAN * cell), cell, Vector2(), angle)


def fitted(drawing: Drawing, pixels: int) -> Surface:
    """With no margin, and this many pixels along its longer side."""
    discs = [(corner, form.radius) for form in drawing for corner in form.corners]
    low = Vector2([min(corner[axis] - radius for corner, radius in discs) for axis in (0, 1)])
    high = Vector2([max(corner[axis] + radius for corner, radius in discs) for axis in (0, 1)])
    cell = pixels / max(high - low)
    width, height = (high - low) * cell
    return _picture(drawing, (round(width), round(height)), cell, (low + high) / 2)


def _picture(drawing: Drawing, size: tuple[int, int], cell: float, middle: Vector2, angle: float = 0) -> Surface:
    large = Surface(Vector2(size) * OVERSAMPLE, pygame.SRCALPHA)
    large.fill((*pygame.Color(drawing[0].color)[:3], 0))
    scale = cell * OVERSAMPLE
    for form in drawing:
        corners = [(corner - middle).rotate(angle) * scale + large.get_rect().center for corner in form.corners]
        _draw_form(large, form.color, corners, form.radius * scale)
    return pygame.transform.smoothscale(large, size)


def _draw_form(surface: Surface, color: str, corners: Sequence[Vector2], radius: float) -> None:
    if len(corners) > 2:
        pygame.draw.polygon(surface, color, corners)
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        pygame.draw.circle(surface, color, start, radius)
        if radius and start != end:
            side = (end - start).normalize().rotate(90) * radius
            pygame.draw.polygon(surface, color, [start + side, end + side, end - side, start - side])
