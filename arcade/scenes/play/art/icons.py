"""A small picture for each twist, mostly of the thing that it puts on the board."""

from functools import lru_cache

from pygame import Surface

from ....modes.twists.registry import TWISTS
from ....modes.twists.twist import Twist
from .pieces import drawings
from .vector import fitted


@lru_cache(maxsize=64)
def twist_icon(name: str, pixels: int) -> Surface:
    """It fills a square of this size as far as its shape allows."""
    return fitted(drawings()[TWISTS.get(name, Twist).icon], pixels)
