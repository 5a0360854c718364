"""What is added to a food, the bonus star, and the magnet that pulls food."""

from itertools import pairwise

from pygame import Vector2

from ..vector import Drawing, dot, mirrored, outlined, polygon, slab, stroke

WHITE, GOLD, VIOLET, DEEP_VIOLET = "#ffffff", "#ffe14d", "#c58bff", "#4b1a7a"
SHIELD, SPIKE = "#b9c6da", "#ff4d4d"
MAGNET, POLE, SPARK = "#f0413c", "#eef3fa", "#9be7ff"


def _wings(lift: float) -> Drawing:
    tips = (0.82, -0.1 - lift), (0.76, 0.08 - lift * 0.7), (0.6, 0.2 - lift * 0.4)
    return outlined(*mirrored(*(stroke(WHITE, (0.3, 0.05), tip, 0.2) for tip in tips)))


_BENDS = (0.76, -0.26), (0.58, -0.26), (0.46, -0.14), (0.46, 0.14), (0.58, 0.26), (0.76, 0.26)
_STAR = [Vector2(0, -0.24 if tip % 2 else -0.52).rotate(36 * tip) for tip in range(10)]

SPRITES = {
    "star": outlined(polygon("#fff3a6", *((tip.x, tip.y) for tip in _STAR), radius=0.03)),
    "wings-up": _wings(0.35),
    "wings-down": _wings(-0.1),
    "bolt": outlined(polygon(GOLD, (0.42, -0.5), (0.08, 0), (0.27, 0), (0.2, 0.36), (0.56, -0.16), (0.36, -0.16))),
    "skull": (
        dot(DEEP_VIOLET, 0, 0.07, 0.76),
        dot(WHITE, 0, 0.01, 0.5),
        slab(WHITE, 0, 0.25, 0.28, 0.2),
        *mirrored(dot(DEEP_VIOLET, 0.11, 0.03, 0.16), stroke(DEEP_VIOLET, (0.05, 0.26), (0.05, 0.35), 0.03)),
    ),
    "dizzy": outlined(
        *mirrored(dot(VIOLET, 0.42, -0.42, 0.24), dot(VIOLET, 0.5, 0.36, 0.16)), dot(VIOLET, 0, -0.6, 0.18)
    ),
    "shield": (
        *outlined(
            *(polygon(SPIKE, (0.5, y - 0.1), (0.78, y), (0.5, y + 0.1)) for y in (-0.26, 0, 0.26)),
            stroke(SHIELD, (0.5, -0.42), (0.5, 0.42), 0.19),
        ),
        stroke(WHITE, (0.48, -0.36), (0.48, 0.05), 0.06),
    ),
    "magnet": outlined(
        *(stroke(MAGNET, start, end, 0.2) for start, end in pairwise(_BENDS)),
        *(slab(POLE, 0.85, y, 0.18, 0.21, 0.02) for y in (-0.26, 0.26)),
    ),
    "pull": tuple(stroke(SPARK, (x, y), (-0.45, y), 0.09) for x, y in ((-0.75, -0.22), (-0.92, 0), (-0.75, 0.22))),
}
