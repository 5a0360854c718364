"""The built-in chips' pictures, cut from the sheets that assets/make_art.py paints."""

from functools import cache
from importlib.resources import files

import pygame

from ..tilemap.chips import CHIPS

ART_SIZE = 96  # larger than a chip, so that it scales smoothly to any cell


@cache
def builtin_picture(chip: int, style: str = "meadow") -> pygame.Surface:
    """An opaque square picture of a built-in chip."""
    return _sheet(style).subsurface((list(CHIPS).index(chip) * ART_SIZE, 0, ART_SIZE, ART_SIZE))


@cache
def _sheet(style: str) -> pygame.Surface:
    with (files("gridarcade.assets") / f"chips-{style}.png").open("rb") as file:
        return pygame.image.load(file)
