"""A horseshoe magnet held before a head, and the streaks behind a food that it pulls."""

from itertools import pairwise

from ..vector import outlined, slab, stroke

RED, STEEL, SPARK = "#f0413c", "#eef3fa", "#9be7ff"

_BENDS = (0.76, -0.26), (0.58, -0.26), (0.46, -0.14), (0.46, 0.14), (0.58, 0.26), (0.76, 0.26)

SPRITES = {
    "magnet": outlined(
        *(stroke(RED, start, end, 0.2) for start, end in pairwise(_BENDS)),
        *(slab(STEEL, 0.85, y, 0.18, 0.21, 0.02) for y in (-0.26, 0.26)),
    ),
    "pull": tuple(stroke(SPARK, (x, y), (-0.45, y), 0.09) for x, y in ((-0.75, -0.22), (-0.92, 0), (-0.75, 0.22))),
}
