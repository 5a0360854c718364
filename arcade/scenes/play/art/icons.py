"""A small picture for each twist, mostly of the thing that it puts on the board."""

from pygame import Surface

from ....modes.twists.registry import TWISTS
from ....modes.twists.twist import Twist
from ....render.picture_cache import picture_cache
from .pieces import drawings
from .vector import fitted


@picture_cache(maxsize=64)
def twist_icon(name: str, pixels: int) -> Surface:
    """It fills a square of this size as far as its shape allows."""
    return fitted(drawings()[TWISTS.get(name, Twist).icon], pixels)
