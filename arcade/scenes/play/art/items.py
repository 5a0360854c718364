"""What lies on a board besides snakes: food, chips, routes and pointers."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from ....grid import Point
from ....render.chip_art import builtin_picture
from ....render.picture_cache import picture_cache
from ....ui.shapes import arrow, shade
from .camera import Camera
from .foods import DEFAULT_FOOD, food_picture
from .snake import INK, SHADOW

SMALLEST_FOOD = 13  # pixels: on small cells it spills over, to be seen
FOOD_SPAN = 1.3  # cells across its picture
LONGEST_PATH = 4000  # cells drawn of a trail or route


def draw_food(
    surface: Surface, camera: Camera, cell: Point | Vector2, style: str, swell: float = 0, food: str = DEFAULT_FOOD
) -> None:
    size = max(camera.cell, min(SMALLEST_FOOD, 2 * camera.cell))
    picture = food_picture(food, style, round(size * (FOOD_SPAN + swell)))
    shadow = _food_shadow(size)
    surface.blit(shadow, shadow.get_rect(center=camera.at(cell) + Vector2(0.07, 0.45) * size))
    surface.blit(picture, picture.get_rect(center=camera.at(cell)))


def draw_chip(surface: Surface, camera: Camera, cell: Point, chip: int, sheet: str) -> None:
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
    arrow(surface, INK, center, way, size * 1.05)
    arrow(surface, "#ffffff", center, way, size * 0.75)


@picture_cache(maxsize=32)
def _chip_picture(chip: int, sheet: str, size: int) -> Surface:
    return pygame.transform.smoothscale(builtin_picture(chip, sheet), (size, size))


@picture_cache(maxsize=8)
def _food_shadow(size: int) -> Surface:
    large = Surface((96, 36), pygame.SRCALPHA)
    pygame.draw.ellipse(large, SHADOW, large.get_rect())
    return pygame.transform.smoothscale(large, (round(size * 0.75), round(size * 0.3)))
