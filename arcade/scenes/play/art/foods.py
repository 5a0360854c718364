"""The foods that a player can choose from. They differ only in their picture."""

from importlib.resources import files
from typing import NamedTuple

import pygame
from pygame import Surface

from ....i18n import N_
from ....render.picture_cache import picture_cache


class Food(NamedTuple):
    title: str
    juice: str  # the colour of its splash


FOODS = {
    "apple": Food(N_("Apple"), "#ff5545"),
    "cherries": Food(N_("Cherries"), "#ff4466"),
    "strawberry": Food(N_("Strawberry"), "#ff5468"),
    # Translators: the fruit.
    "orange": Food(N_("Orange"), "#ff9d26"),
    "banana": Food(N_("Banana"), "#ffe050"),
    "grapes": Food(N_("Grapes"), "#bb7bff"),
    "melon": Food(N_("Melon"), "#ff6478"),
    "doughnut": Food(N_("Doughnut"), "#ff8fc7"),
}
DEFAULT_FOOD = "apple"


@picture_cache(maxsize=64)
def food_picture(name: str, style: str, size: int) -> Surface:
    strip = _strip(style)
    side = strip.height
    return pygame.transform.smoothscale(strip.subsurface(list(FOODS).index(name) * side, 0, side, side), (size, size))


@picture_cache(maxsize=4)
def _strip(style: str) -> Surface:
    with (files("gridarcade.assets") / f"food-{style}.png").open("rb") as file:
        return pygame.image.load(file)
