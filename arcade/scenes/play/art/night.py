"""Darkness over a board, and the lights in it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from ....render.picture_cache import picture_cache
from .camera import Camera

NIGHT = (4, 6, 14)
SIZES_PER_CELL = 8  # radii are rounded to these, so that few pictures are cached
FADED_OUT = 0.97  # of the radius: short of the picture's edge, which would show as a square


class Glow(NamedTuple):
    center: Vector2  # in cells, as is the radius
    radius: float
    undimmed: float = 0.65  # of the radius


def draw_night(surface: Surface, camera: Camera, glows: Iterable[Glow], wraps: bool) -> None:
    """Darkness everywhere but in the glows, which shine across joined edges."""
    area = surface.get_clip()
    night = Surface(area.size, pygame.SRCALPHA)
    night.fill((*NIGHT, 255))
    laps = (-1, 0, 1) if wraps else (0,)
    for glow in glows:
        radius = round(glow.radius * SIZES_PER_CELL) / SIZES_PER_CELL
        hole = _hole(max(1, round(radius * camera.cell)), glow.undimmed)
        lit = hole.get_rect(center=camera.at(glow.center) - area.topleft)
        for across in laps:
            for down in laps:
                copy = lit.move(across * camera.board.width, down * camera.board.height)
                night.blit(hole, copy, special_flags=pygame.BLEND_RGBA_MIN)
    surface.blit(night, area)


@picture_cache(maxsize=12)
def _hole(radius: int, undimmed: float) -> Surface:
    across = np.linspace(-1, 1, 96)
    darkness = np.clip((np.hypot(*np.meshgrid(across, across)) - undimmed) / (FADED_OUT - undimmed), 0, 1)
    hole = Surface(darkness.shape, pygame.SRCALPHA)
    hole.fill("white")
    pygame.surfarray.pixels_alpha(hole)[:] = 255 * darkness
    return pygame.transform.smoothscale(hole, (2 * radius, 2 * radius))
