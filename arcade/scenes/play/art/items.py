"""What lies on a board besides snakes: food, routes and the dark."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Surface, Vector2

from ....grid import Point
from ....render.chip_art import builtin_picture
from ....render.picture_cache import picture_cache
from ....ui.shapes import arrow, shade
from .camera import Camera
from .foods import DEFAULT_FOOD, food_picture
from .snake import SHADOW

TORCH_CELLS = 4.5
SMALLEST_FOOD = 13  # pixels: on small cells it spills over, to be seen
FOOD_SPAN = 1.3  # cells across its picture
LONGEST_PATH = 4000  # cells drawn of a trail or route


def draw_food(
    surface: Surface, camera: Camera, cell: Point | Vector2, style: str, swell: float = 0, food: str = DEFAULT_FOOD
) -> None:
    size = max(camera.cell, min(SMALLEST_FOOD, 2 * camera.cell))
    picture, shadow = food_picture(food, style, round(size * (FOOD_SPAN + swell))), _food_shadow(size)
    surface.blit(shadow, shadow.get_rect(center=camera.at(cell) + Vector2(0.07, 0.45) * size))
    surface.blit(picture, picture.get_rect(center=camera.at(cell)))


def draw_piece(surface: Surface, camera: Camera, cell: Point, chip: int, sheet: str) -> None:
    picture = _chip_picture(chip, sheet, camera.cell)
    surface.blit(picture, picture.get_rect(center=camera.at(cell)))


def draw_path(surface: Surface, camera: Camera, cells: Sequence[Point | Vector2], color: str, width: float) -> None:
    """A line through cells, broken where they do not touch."""
    strands: list[list[Vector2]] = []
    before = None
    for cell in cells[-LONGEST_PATH:]:
        if before is None or abs(cell.x - before.x) + abs(cell.y - before.y) > 1:
            strands.append([])
        strands[-1].append(camera.at(cell))
        before = cell
    for strand in strands:
        if len(strand) > 1:
            thickness = max(1, round(camera.cell * width))
            pygame.draw.lines(surface, shade(color, -0.65), False, strand, thickness + 2)  # to show on pale ground
            pygame.draw.lines(surface, color, False, strand, thickness)


def draw_pointer(surface: Surface, center: Vector2, way: Vector2, size: float) -> None:
    arrow(surface, "#10171f", center, way, size * 1.05)
    arrow(surface, "#ffffff", center, way, size * 0.75)


def draw_darkness(surface: Surface, camera: Camera, torch: Vector2) -> None:
    glow = _glow(round(TORCH_CELLS * camera.cell))
    lit, area = glow.get_rect(center=camera.at(torch)), surface.get_clip()
    surface.blit(glow, lit)
    for dark in (
        (area.left, area.top, area.width, lit.top - area.top),
        (area.left, lit.bottom, area.width, area.bottom - lit.bottom),
        (area.left, area.top, lit.left - area.left, area.height),
        (lit.right, area.top, area.right - lit.right, area.height),
    ):
        if min(dark[2:]) > 0:
            surface.fill("black", dark)


@picture_cache(maxsize=4)
def _glow(radius: int) -> Surface:
    across = np.linspace(-1, 1, 2 * radius)
    darkness = np.clip((np.hypot(*np.meshgrid(across, across)) - 0.4) / 0.6, 0, 1)
    glow = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.surfarray.pixels_alpha(glow)[:] = 255 * darkness
    return glow


@picture_cache(maxsize=32)
def _chip_picture(chip: int, sheet: str, size: int) -> Surface:
    return pygame.transform.smoothscale(builtin_picture(chip, sheet), (size, size))


@picture_cache(maxsize=8)
def _food_shadow(size: int) -> Surface:
    large = Surface((96, 36), pygame.SRCALPHA)
    pygame.draw.ellipse(large, SHADOW, large.get_rect())
    return pygame.transform.smoothscale(large, (round(size * 0.75), round(size * 0.3)))
