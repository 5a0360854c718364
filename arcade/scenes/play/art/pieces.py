"""What twists put on a board: sprites that glide, warn and count down, and light in the dark."""

import math
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import numpy as np
import pygame
from pygame import Surface, Vector2

from ....engine.board import moves_between
from ....engine.picture import FOOD_SPRITE, Light, Piece
from ....grid import Point
from ....render.picture_cache import picture_cache
from ....ui.shapes import disc
from . import sprites
from .camera import Camera
from .items import draw_food
from .snake import INK
from .vector import Drawing, rendered

LONGEST_GLIDE = 2  # steps: whatever went further has jumped
WARNING_OPACITY, WARNING_PULSE = 130, 50
CLOCK_DOTS = 12
NIGHT = (4, 6, 14)
FULL_LIGHT = 0.65  # of a light's radius
LIGHT_STEPS = 8  # sizes of light to a cell


@cache
def drawings() -> dict[str, Drawing]:
    """The `SPRITES` of every file in sprites/."""
    modules = [import_module(f"{sprites.__name__}.{module.name}") for module in iter_modules(sprites.__path__)]
    return {name: drawing for module in modules for name, drawing in module.SPRITES.items()}


def gliding(cell: Point, origin: Point | None, progress: float) -> Vector2:
    if origin and moves_between(cell, origin) <= LONGEST_GLIDE:
        return Vector2(origin).lerp(cell, progress)
    return Vector2(cell)


def draw_sprite(
    surface: Surface, camera: Camera, piece: Piece, progress: float, style: str, pulse: float, food: str
) -> None:
    """`pulse` swings between -1 and 1."""
    place = gliding(piece.cell, piece.origin, progress)
    center = camera.at(place)
    if piece.sprite == FOOD_SPRITE:
        draw_food(surface, camera, place, style, food=food)
    else:
        picture = rendered(drawings()[piece.sprite], camera.cell, piece.facing)
        picture.set_alpha(round(WARNING_OPACITY + WARNING_PULSE * pulse) if piece.warning else 255)
        surface.blit(picture, picture.get_rect(center=center))
    for dot in range(math.ceil(CLOCK_DOTS * piece.time_left)):
        away = Vector2(0, -0.8).rotate(-360 / CLOCK_DOTS * dot)
        disc(surface, INK, center + away * camera.cell, camera.cell * 0.14 + 2)
        disc(surface, "#ffffff", center + away * camera.cell, camera.cell * 0.14)


def draw_night(surface: Surface, camera: Camera, lights: Sequence[Light], progress: float, wraps: bool) -> None:
    """Darkness everywhere but round the lights, which shine across joined edges."""
    area = surface.get_clip()
    night = Surface(area.size, pygame.SRCALPHA)
    night.fill((*NIGHT, 255))
    laps = (-1, 0, 1) if wraps else (0,)
    for light in lights:
        glow = _glow(max(1, round(round(light.radius * LIGHT_STEPS) / LIGHT_STEPS * camera.cell)))
        lit = glow.get_rect(center=camera.at(gliding(light.cell, light.origin, progress)) - area.topleft)
        for across in laps:
            for down in laps:
                place = lit.move(across * camera.board.width, down * camera.board.height)
                night.blit(glow, place, special_flags=pygame.BLEND_RGBA_MIN)
    surface.blit(night, area)


@picture_cache(maxsize=12)
def _glow(radius: int) -> Surface:
    across = np.linspace(-1, 1, 96)
    darkness = np.clip((np.hypot(*np.meshgrid(across, across)) - FULL_LIGHT) / (0.97 - FULL_LIGHT), 0, 1)
    glow = Surface(darkness.shape, pygame.SRCALPHA)
    glow.fill("white")
    pygame.surfarray.pixels_alpha(glow)[:] = 255 * darkness
    return pygame.transform.smoothscale(glow, (2 * radius, 2 * radius))
