"""A small picture for each twist, mostly of the thing that it puts on the board."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from .pieces import drawings
from .vector import Drawing, dot, mirrored, outlined, polygon, rendered, slab, stroke

WHITE, GOLD, NIGHT, STEEL, RED = "#f2f5fa", "#ffd35c", "#232a4d", "#c3ccdb", "#ff5d52"

# A sprite's name, or a drawing of the icon's own.
ICONS: dict[str, str | Drawing] = {
    "borderless": outlined(
        stroke(WHITE, (-0.3, 0), (0.3, 0), 0.16),
        *(polygon(WHITE, (0.22 * side, -0.26), (0.52 * side, 0), (0.22 * side, 0.26)) for side in (-1, 1)),
    ),
    "bricks": "brick",
    "combo": "times-2",
    "crates": "crate-0",
    "dark": (slab(NIGHT, 0, 0, 1, 1, 0.2), dot("#6b6248", 0, 0, 0.76), dot(GOLD, 0, 0, 0.42)),
    "flip": "tail-face",
    "gaps": outlined(*(dot(GOLD, at, -at, 0.3) for at in (-0.33, 0, 0.33))),
    "hunger": "starving",
    "ice": "ice-glint",
    "keys": "key-0",
    "magnet": "magnet",
    "mines": "mine-lit",
    "mirror": "mirror",
    "peaceful": "daisy",
    "pickups": "slow",
    "poison": "skull",
    "quicken": "bolt",
    "sentries": "sentry",
    "shields": "shield",
    "squeeze": outlined(
        *mirrored(slab(STEEL, 0.44, 0, 0.16, 0.9), polygon(GOLD, (0.32, -0.24), (0.06, 0), (0.32, 0.24))),
    ),
    "statues": "stone-head",
    "tide": "water-ripple",
    "wings": outlined(
        *mirrored(polygon(WHITE, (0.1, 0), (0.52, -0.4), (0.46, 0.06), radius=0.03)), dot(RED, 0, 0.1, 0.56)
    ),
    "wormholes": "wormhole-0",
}
PLAIN_ICON = "star"  # for a twist that has none yet


@lru_cache(maxsize=64)
def twist_icon(name: str, pixels: int) -> Surface:
    """It fills a square of this size as far as its shape allows."""
    icon = ICONS.get(name, PLAIN_ICON)
    large = rendered(drawings()[icon] if isinstance(icon, str) else icon, 3 * pixels, oversample=1)
    drawn = large.get_bounding_rect(128)
    return pygame.transform.smoothscale(large.subsurface(drawn), drawn.fit(Rect(0, 0, pixels, pixels)).size)
