"""What covers whole cells: the tide's water, the walls that squeeze, and ice."""

from itertools import pairwise

from ..snake import INK
from ..vector import Drawing, dot, polygon, slab, stroke

SEA, SHALLOWS, RIPPLE, FOAM = "#123f85", "#6cc8ff", "#7fc0ff", "#f2fbff"
SEAM, PLATE, RIVET, YELLOW = "#2b3240", "#566177", "#dfe5f0", "#ffcf33"
WHITE = "#ffffff"
TILE = 1.04  # a little over a cell, so that no line shows between two


def _ripple(color: str) -> Drawing:
    line = (-0.3, 0.05), (-0.15, -0.05), (0, 0.05), (0.15, -0.05), (0.3, 0.05)
    return tuple(stroke(color, start, end, 0.09) for start, end in pairwise(line))


_WATER = slab(SEA, 0, 0, TILE, TILE, 0)

SPRITES = {
    "water": (_WATER, stroke(FOAM, (-0.3, -0.2), (-0.04, -0.2), 0.09), stroke(FOAM, (0.04, 0.2), (0.3, 0.2), 0.09)),
    "water-ripple": (_WATER, *_ripple(FOAM)),
    "shallows": (slab(SHALLOWS, 0, 0, 1, 1, 0), *_ripple(FOAM)),
    "foam": (
        *(dot(RIPPLE, x, -0.34, 0.44) for x in (-0.33, 0, 0.33)),
        *(dot(FOAM, x, -0.44, 0.3) for x in (-0.375, -0.125, 0.125, 0.375)),
    ),
    "press": (
        slab(SEAM, 0, 0, TILE, TILE, 0),
        slab(PLATE, 0, 0, 0.92, 0.92, 0.08),
        *(dot(RIVET, x, y, 0.15) for x in (-0.3, 0.3) for y in (-0.3, 0.3)),
    ),
    "press-edge": (
        slab(YELLOW, 0.36, 0, 0.28, 1, 0),
        *(polygon(INK, (0.22, y), (0.5, y + 0.25), (0.5, y + 0.5), (0.22, y + 0.25)) for y in (-0.5, 0)),
    ),
    "stripes": (
        polygon(YELLOW, (-0.5, -0.5), (0, -0.5), (-0.5, 0)),
        polygon(YELLOW, (0.5, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0.5)),
    ),
    "ice": (slab("#6cc6f0", 0, 0, 1.02, 1.02, 0.05), stroke("#d9f4ff", (-0.2, 0.2), (0.2, -0.2), 0.06)),
    "ice-glint": (
        slab("#84d3f5", 0, 0, 1.02, 1.02, 0.05),
        stroke(WHITE, (-0.3, 0.1), (0.1, -0.3), 0.09),
        polygon(WHITE, (0.2, 0.04), (0.25, 0.2), (0.2, 0.36), (0.15, 0.2)),
        polygon(WHITE, (0.04, 0.2), (0.2, 0.15), (0.36, 0.2), (0.2, 0.25)),
    ),
}
