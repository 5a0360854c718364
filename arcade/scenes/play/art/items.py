"""What lies on a board besides snakes: food, routes and the dark."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files

import numpy as np
import pygame
from pygame import Surface, Vector2

from ....grid import Point
from ....render.chip_art import builtin_picture
from ....ui.shapes import arrow
from .camera import Camera

TORCH_CELLS = 4.5
SMALLEST_FOOD = 13  # pixels: on small cells it spills over, to be seen
LONGEST_PATH = 4000  # cells drawn of a trail or route


def draw_food(surface: Surface, camera: Camera, cell: Point | Vector2, style: str, swell: float = 0) -> None:
    picture = _food_picture(style, round(max(camera.cell, min(SMALLEST_FOOD, 2 * camera.cell)) * (1.05 + swell)))
    surface.blit(picture, picture.get_rect(center=camera.at(cell)))


def draw_piece(surface: Surface, camera: Camera, cell: Point, chip: int, style: str) -> None:
    picture = _chip_picture(chip, style, camera.cell)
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
            pygame.draw.lines(surface, color, False, strand, max(1, round(camera.cell * width)))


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


@lru_cache(maxsize=4)
def _glow(radius: int) -> Surface:
    across = np.linspace(-1, 1, 2 * radius)
    darkness = np.clip((np.hypot(*np.meshgrid(across, across)) - 0.4) / 0.6, 0, 1)
    glow = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.surfarray.pixels_alpha(glow)[:] = 255 * darkness
    return glow


@lru_cache(maxsize=32)
def _chip_picture(chip: int, style: str, size: int) -> Surface:
    return pygame.transform.smoothscale(builtin_picture(chip, style), (size, size))


@lru_cache(maxsize=32)
def _food_picture(style: str, size: int) -> Surface:
    with (files("gridarcade.assets") / f"food-{style}.png").open("rb") as file:
        return pygame.transform.smoothscale(pygame.image.load(file), (size, size))
