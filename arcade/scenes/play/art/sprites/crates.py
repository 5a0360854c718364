"""A slatted crate, its mark, and the arrows between them."""

from itertools import product

from ..snake import INK
from ..vector import Drawing, dot, outlined, slab, stroke

COLORS = ("#ffd35c", "#6fd3ff", "#ff9ad5")
WOOD, PALE_WOOD = "#b0743a", "#dba566"
EDGE = 0.39
CORNERS = tuple(product((-EDGE, EDGE), repeat=2))


def _crate(color: str) -> Drawing:
    rails = [slab(WOOD, x, 0, 0.17, 0.92) for x in (-EDGE, EDGE)]
    rails += [slab(WOOD, 0, y, 0.92, 0.17) for y in (-EDGE, EDGE)]
    return (
        *outlined(stroke(PALE_WOOD, (-EDGE, EDGE), (EDGE, -EDGE), 0.13)),
        *outlined(*rails),
        *(slab(color, x, y, 0.24, 0.24) for x, y in CORNERS),
        *(dot(INK, x, y, 0.07) for x, y in CORNERS),
    )


def _mark(color: str) -> Drawing:
    arms = (stroke(color, (x, y), end, 0.1) for x, y in CORNERS for end in ((x / 2, y), (x, y / 2)))
    return slab(f"{color}55", 0, 0, 0.86, 0.86), *outlined(*arms, dot(color, 0, 0, 0.2))


def _arrow(color: str) -> Drawing:
    return tuple(stroke(f"{color}d0", (-0.08, y), (0.1, 0), 0.1) for y in (-0.17, 0.17))


SPRITES = {
    f"{name}-{kind}": draw(color)
    for name, draw in (("crate", _crate), ("mark", _mark), ("push", _arrow))
    for kind, color in enumerate(COLORS)
}
