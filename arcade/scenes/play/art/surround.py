"""What lies around a board: more of its world, in shade, so that it is never taken for the board itself."""

from random import Random

import numpy as np
import pygame
from pygame import Rect, Surface

from ....render.chip_art import DECOR_KINDS, PROP_SPAN, SheetTile, tile_picture
from ....render.picture_cache import picture_cache

CELL = 50  # layout units
TREE_SHARE = {"meadow": 0.8, "snow": 0.6, "desert": 0.14, "cave": 0.2}
SHADE = (0.6, 0.64, 0.72)  # of red, green and blue, in the middle
VIGNETTE = 0.5  # how much darker the corners are
BOARD_SHADOW = 8  # layout units
SHADOW_STEPS = 4


def draw_board_shadow(surface: Surface, board: Rect, scale: float) -> None:
    for step in range(1, SHADOW_STEPS + 1):
        reach = round(BOARD_SHADOW * scale * (step / SHADOW_STEPS) ** 2) + 1
        for side in _around(board, board.inflate(2 * reach, 2 * reach).clip(surface.get_rect())):
            surface.blit(_veil(side.size), side)


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    inner = inner.clip(outer)
    sides = (
        Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )
    return [side for side in sides if min(side.size) > 0]


@picture_cache(maxsize=4 * SHADOW_STEPS)
def _veil(size: tuple[int, int]) -> Surface:
    veil = Surface(size, pygame.SRCALPHA)
    veil.fill((4, 8, 16, 48))
    return veil


@picture_cache(maxsize=1)
def surround(sheet: str, size: tuple[int, int], scale: float) -> Surface:
    cell = max(4, round(CELL * scale))
    ground, decor = _ground(sheet)
    base, *details = (_scaled(tile, sheet, cell) for tile in (ground, *decor))
    trees = [_scaled(SheetTile.TREES + kind, sheet, round(cell * PROP_SPAN * 1.15)) for kind in (0, 1)]
    spots = [(x, y) for y in range(-cell, size[1] + cell, cell) for x in range(-cell, size[0] + cell, cell)]
    picture = Surface(size, depth=32)
    chance = Random(0)
    parts = [(base, spot) for spot in spots]
    parts += [(chance.choice(details), spot) for spot in spots if chance.random() < 0.4]
    standing = [(x + chance.randrange(cell // 2), y + chance.randrange(cell // 2)) for x, y in spots]
    standing = sorted((spot for spot in standing if chance.random() < TREE_SHARE.get(sheet, 0)), key=lambda at: at[1])
    picture.fblits(parts + [(chance.choice(trees), spot) for spot in standing], pygame.BLEND_PREMULTIPLIED)
    across = np.linspace(-1, 1, 32) ** 2
    light = 255 * (1 - VIGNETTE * np.add.outer(across, across) / 2)[..., None] * SHADE
    shade = pygame.surfarray.make_surface(light.astype(np.uint8)).convert(picture)
    picture.blit(pygame.transform.smoothscale(shade, size), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _ground(sheet: str) -> tuple[int, range]:
    """A beach lies in the sea, and a castle's rooms within its walls."""
    if sheet == "beach":
        return SheetTile.OPEN_WATER, range(SheetTile.RIPPLES, SheetTile.CURRENTS)
    if sheet == "castle":
        return SheetTile.SOLID_WALL, range(SheetTile.WALL_DECOR, SheetTile.WALL_DECOR + DECOR_KINDS)
    return SheetTile.GRASS, range(SheetTile.GROUND_DECOR, SheetTile.GROUND_DECOR + DECOR_KINDS)


def _scaled(tile: int, sheet: str, size: int) -> Surface:
    return pygame.transform.smoothscale(tile_picture(tile, sheet), (size, size))
