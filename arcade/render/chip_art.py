"""The built-in art, cut from the sheets that assets/make_art.py paints.

A sheet holds numbered tiles. Sand, walls and water each have a set of 16 that lie on the corners of cells, one for
each choice of the four cells that meet there: 1 is the top left, 2 the top right, 4 and 8 those below.
"""

from enum import IntEnum
from functools import cache
from importlib.resources import files

import pygame

from ..tilemap import chips
from ..tilemap.looks import LOOKS
from . import pixels
from .picture_cache import picture_cache

ART_SIZE = 96  # larger than a chip, so that it scales smoothly to any cell
COLUMNS = 16
CORNER_TILES = 16
DECOR_KINDS = 4
SHORE_FRAMES, RIPPLE_FRAMES = 4, 8
PROP_SPAN = 1.5  # cells across a prop's picture, so that it and its shadow may overhang
PROP_SIZE = 144
PROP_COLUMNS = 10


class SheetTile(IntEnum):
    """The first tile of each set."""

    GRASS = 0
    FIELD = 1
    SAND = 2
    GROUND_DECOR = 4
    SAND_DECOR = 8
    WALL_DECOR = 12
    SAND_EDGES = 16
    WALLS = 32
    SOLID_WALL = 47
    SHORES = 48
    OPEN_WATER = 63
    RIPPLES = 112
    CURRENTS = 120
    TREES = 128  # from here on they are props
    THICKETS = 130  # trees that stand next to another
    EXIT = 132
    START = 133
    FOOD = 134
    PORTALS = 135


PROPS: dict[int, int] = {
    chips.TREE: SheetTile.TREES,
    chips.EXIT: SheetTile.EXIT,
    chips.OCTAL_EXIT: SheetTile.EXIT,
    chips.START: SheetTile.START,
    chips.FOOD: SheetTile.FOOD,
    **{chip: SheetTile.PORTALS + number for number, chip in enumerate(chips.PORTALS)},
}
STYLES = (LOOKS[0], "dusk", "contrast")
_FLAT: dict[int, tuple[int, ...]] = {
    chips.FIELD: (SheetTile.FIELD,),
    chips.SAND: (SheetTile.SAND, SheetTile.SAND_DECOR),
    chips.WATER: (SheetTile.OPEN_WATER, SheetTile.RIPPLES + RIPPLE_FRAMES // 2),
    chips.RIVER: (SheetTile.OPEN_WATER, SheetTile.CURRENTS),
}


def sheet_name(style: str, look: str) -> str:
    """The default theme has a sheet for each look. The themes for low vision keep their own colours in every world."""
    if style not in STYLES:
        raise ValueError(f"The style must be one of {STYLES}, not {style!r}.")
    return look if style == LOOKS[0] else style


def tile_rect(tile: int) -> pygame.Rect:
    if tile < SheetTile.TREES:
        row, column = divmod(tile, COLUMNS)
        return pygame.Rect(column * ART_SIZE, row * ART_SIZE, ART_SIZE, ART_SIZE)
    row, column = divmod(tile - SheetTile.TREES, PROP_COLUMNS)
    return pygame.Rect(
        column * PROP_SIZE, SheetTile.TREES // COLUMNS * ART_SIZE + row * PROP_SIZE, PROP_SIZE, PROP_SIZE
    )


def tile_picture(tile: int, sheet: str) -> pygame.Surface:
    """A copy of a tile, with premultiplied alpha."""
    rect = tile_rect(tile)
    return pixels.picture_of(_sheet(sheet)[rect.top : rect.bottom, rect.left : rect.right].copy())


@picture_cache(maxsize=128)
def builtin_picture(chip: int, sheet: str = LOOKS[0]) -> pygame.Surface:
    """An opaque square picture of a built-in chip by itself."""
    picture = pygame.Surface((ART_SIZE, ART_SIZE), depth=32)
    middle = picture.get_rect().center
    parts = [(tile, middle) for tile in _FLAT.get(chip, (SheetTile.GRASS,))]
    if chip in PROPS:
        parts.append((PROPS[chip], middle))
    if chip == chips.WALL:
        corners = {8: (0, 0), 4: (ART_SIZE, 0), 2: (0, ART_SIZE), 1: (ART_SIZE, ART_SIZE)}
        parts += [(SheetTile.WALLS + cell, corner) for cell, corner in corners.items()]
    for tile, center in parts:
        part = tile_picture(tile, sheet)
        picture.blit(part, part.get_rect(center=center), special_flags=pygame.BLEND_PREMULTIPLIED)
    return picture


@cache
def _sheet(name: str) -> pixels.Pixels:
    with (files("gridarcade.assets") / "looks" / f"{name}.png").open("rb") as file:
        loaded = pygame.image.load(file)
    return pixels.view_of(loaded.convert(pixels.blank((1, 1))).premul_alpha())
