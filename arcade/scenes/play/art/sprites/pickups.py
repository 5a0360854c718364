"""The three pickups, and what shows on a snake that has taken one."""

from itertools import pairwise

from pygame import Vector2

from ..snake import INK
from ..vector import Drawing, dot, mirrored, outlined, slab, stroke

WHITE, BLUE, ORANGE, VIOLET = "#ffffff", "#3f9bff", "#ff8a3d", "#9a6bff"


def _badge(color: str) -> Drawing:
    return outlined(dot(color, 0, 0, 1.04))


_RING = [Vector2(0.66, 0).rotate(20 * step) for step in range(19)]

SPRITES = {
    "slow": (
        *_badge(BLUE),
        dot(WHITE, 0, 0, 0.74),
        stroke(INK, (0, 0), (0, -0.26), 0.08),
        stroke(INK, (0, 0), (0.17, 0.1), 0.08),
    ),
    "snip": (
        *_badge(ORANGE),
        *mirrored(stroke(WHITE, (0.12, 0.14), (-0.18, -0.33), 0.11), dot(INK, 0.17, 0.23, 0.28)),
        *mirrored(dot(ORANGE, 0.17, 0.23, 0.13)),
        dot(INK, 0, -0.05, 0.07),
    ),
    "phase": (
        *_badge(VIOLET),
        dot(WHITE, 0, -0.09, 0.56),
        slab(WHITE, 0, 0.08, 0.56, 0.34),
        *(dot(WHITE, x, 0.26, 0.19) for x in (-0.187, 0, 0.187)),
        *mirrored(dot(INK, 0.11, -0.08, 0.13)),
    ),
    "aura": (
        dot(f"{VIOLET}58", 0, 0, 1.36),
        *(stroke("#d9c7ff", (a.x, a.y), (b.x, b.y), 0.1) for a, b in pairwise(_RING)),
    ),
    "slowed": (dot(f"{BLUE}48", 0, 0, 1.6),),
}
