"""The foods that a player can choose from. They differ only in their picture."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import pygame
from pygame import Surface


class Food(NamedTuple):
    title: str
    juice: str  # the colour of its splash


FOODS = {
    "apple": Food("Apple", "#ff5545"),
    "cherries": Food("Cherries", "#ff4466"),
    "strawberry": Food("Strawberry", "#ff5468"),
    "orange": Food("Orange", "#ff9d26"),
    "banana": Food("Banana", "#ffe050"),
    "grapes": Food("Grapes", "#bb7bff"),
    "melon": Food("Melon", "#ff6478"),
    "doughnut": Food("Doughnut", "#ff8fc7"),
}
DEFAULT_FOOD = "apple"


@lru_cache(maxsize=64)
def food_picture(name: str, style: str, size: int) -> Surface:
    strip = _strip(style)
    side = strip.height
    return pygame.transform.smoothscale(strip.subsurface(list(FOODS).index(name) * side, 0, side, side), (size, size))


@cache
def _strip(style: str) -> Surface:
    with (files("gridarcade.assets") / f"food-{style}.png").open("rb") as file:
        return pygame.image.load(file)
