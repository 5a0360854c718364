"""Keys and their locks. Each pair has a mark as well as a colour."""

from itertools import pairwise

from ..snake import INK
from ..vector import Drawing, Form, dot, outlined, polygon, slab, stroke

COLORS = ("#ffd35c", "#6fd3ff", "#ff9ad5", "#f2f5fa")
STEEL = "#c3ccdb"


def _mark(kind: int, x: float, y: float) -> Form:
    return (
        dot(INK, x, y, 0.2),
        polygon(INK, (x, y - 0.13), (x + 0.13, y + 0.1), (x - 0.13, y + 0.1)),
        slab(INK, x, y, 0.2, 0.2, 0.01),
        stroke(INK, (x - 0.1, y), (x + 0.1, y), 0.08),
    )[kind]


def _key(kind: int, color: str) -> Drawing:
    teeth = (stroke(color, (x, 0), (x, 0.2), 0.11) for x in (0.22, 0.42))
    return *outlined(dot(color, -0.24, 0, 0.48), stroke(color, (0, 0), (0.42, 0), 0.14), *teeth), _mark(kind, -0.24, 0)


def _lock(kind: int, color: str) -> Drawing:
    bends = (-0.2, 0), (-0.2, -0.26), (-0.1, -0.38), (0.1, -0.38), (0.2, -0.26), (0.2, 0)
    shackle = outlined(*(stroke(STEEL, start, end, 0.11) for start, end in pairwise(bends)))
    return *shackle, *outlined(slab(color, 0, 0.2, 0.74, 0.52, 0.1)), _mark(kind, 0, 0.2)


SPRITES = {
    f"{name}-{kind}": draw(kind, color)
    for name, draw in (("key", _key), ("lock", _lock))
    for kind, color in enumerate(COLORS)
}
