"""A guard, seen from above, and the beat that it walks."""

from ..snake import INK
from ..vector import dot, outlined, polygon, slab, stroke

COAT, HELMET, SHINE, EYE = "#d83a4a", "#aab6c9", "#e8eef7", "#ffe14d"

SPRITES = {
    "beat": (dot("#10171f70", 0, 0, 0.24),),
    "sentry": (
        polygon("#ffe14d60", (0.2, 0), (0.92, -0.34), (0.92, 0.34), radius=0.04),
        *outlined(stroke(COAT, (-0.06, -0.26), (-0.06, 0.26), 0.42)),
        *outlined(dot(HELMET, 0.04, 0, 0.6)),
        dot(SHINE, -0.04, -0.13, 0.14),
        slab(INK, 0.21, 0, 0.18, 0.42, 0.08),
        *(dot(EYE, 0.22, y, 0.11) for y in (-0.1, 0.1)),
        stroke(COAT, (-0.32, 0), (0.02, 0), 0.13),
    ),
}
