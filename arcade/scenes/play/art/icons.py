"""A small picture for each twist, mostly of the thing that it puts on the board."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from ....modes.twists.registry import TWISTS
from ....modes.twists.twist import Twist
from .pieces import drawings
from .vector import rendered


@lru_cache(maxsize=64)
def twist_icon(name: str, pixels: int) -> Surface:
    """It fills a square of this size as far as its shape allows."""
    large = rendered(drawings()[TWISTS.get(name, Twist).icon], 3 * pixels, oversample=1)
    drawn = large.get_bounding_rect(128)
    return pygame.transform.smoothscale(large.subsurface(drawn), drawn.fit(Rect(0, 0, pixels, pixels)).size)
