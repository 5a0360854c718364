"""The pieces of puzzles. Each plate shares a mark with its gate, as well as a colour."""

from itertools import pairwise, product

from ..snake import INK
from ..vector import Drawing, Form, Offset, dot, mirrored, outlined, polygon, slab, stroke

PAIRS = {"a": ("#ff8ad0", "#8f2d68"), "b": ("#5fe6d2", "#17695f")}  # bright and dull
IRON, WHITE = "#39435a", "#ffffff"
WOOD, PALE_WOOD, DARK_WOOD = "#b0743a", "#e2b070", "#6e4420"
CLAY, RIM, DEPTHS = "#dcc7a0", "#5b4a3c", "#07090f"
PLUM, LEAF = "#8a4fe0", "#6fd45a"

_PLANKS = (-0.345, -0.115, 0.115, 0.345)
_BOX = (
    *outlined(slab(WOOD, 0, 0, 0.8, 0.8, 0.05)),
    slab(DARK_WOOD, 0, 0, 0.6, 0.6, 0.01),
    *(slab(PALE_WOOD, x, 0, 0.17, 0.56, 0.01) for x in (-0.195, 0, 0.195)),
    stroke(DARK_WOOD, (-0.27, 0.27), (0.27, -0.27), 0.18),
    stroke(WOOD, (-0.29, 0.29), (0.29, -0.29), 0.13),
    *(dot(INK, x, y, 0.05) for x, y in product((-0.34, 0.34), repeat=2)),
)


def _line(color: str, width: float, *corners: Offset) -> Drawing:
    return tuple(stroke(color, start, end, width) for start, end in pairwise(corners))


def _mark(pair: str, color: str, size: float) -> Form:
    half = size / 2
    if pair == "a":
        return dot(color, 0, 0, size)
    return polygon(color, (0, -1.2 * half), (1.1 * half, 0.8 * half), (-1.1 * half, 0.8 * half))


def _plate_and_gate(pair: str, bright: str, dull: str) -> dict[str, Drawing]:
    """A plate and an open gate reach the corners of their cell, so that they show under the snake."""
    posts = outlined(*(slab(bright, x, y, 0.17, 0.17) for x, y in product((-0.39, 0.39), repeat=2)))
    return {
        f"raised-plate-{pair}": (
            slab(IRON, 0, 0, 0.96, 0.96, 0.14),
            *outlined(dot(dull, 0, 0.09, 0.64), dot(bright, 0, 0, 0.64)),
            _mark(pair, INK, 0.26),
        ),
        f"pressed-plate-{pair}": (*outlined(slab(bright, 0, 0, 0.94, 0.94, 0.1)), dot(dull, 0, 0, 0.66)),
        f"box-on-plate-{pair}": (*_BOX, *outlined(dot(bright, 0, 0, 0.42)), _mark(pair, INK, 0.18)),
        f"shut-gate-{pair}": (
            slab(INK, 0, 0, 1, 1, 0.06),
            *(slab(dull, 0, y, 0.92, 0.1) for y in (-0.3, 0.3)),
            *(slab(bright, x, 0, 0.13, 0.92) for x in (-0.37, -0.125, 0.125, 0.37)),
            dot(INK, 0, 0, 0.5),
            _mark(pair, WHITE, 0.26),
        ),
        f"open-gate-{pair}": (slab(f"{bright}50", 0, 0, 0.92, 0.92), *posts, _mark(pair, dull, 0.22)),
    }


def _arrow(y: float) -> Drawing:
    """Above the middle it points right, and below it left."""
    tip = -0.24 if y > 0 else 0.24
    head = polygon(WHITE, (tip, y), (tip / 4, y - 0.12), (tip / 4, y + 0.12))
    return stroke(WHITE, (-tip * 0.8, y), (tip / 2, y), 0.08), head


SPRITES = {
    **{name: art for pair, colors in PAIRS.items() for name, art in _plate_and_gate(pair, *colors).items()},
    "box": _BOX,
    "water-cell": (slab(f"{WHITE}30", 0, 0, 0.62, 0.62, 0.2),),  # so that a crossing can be counted
    "bridge": (
        slab(INK, 0, 0, 1, 1, 0.05),
        *(slab(PALE_WOOD, 0, y, 0.88, 0.18, 0.03) for y in _PLANKS),
        *(dot(DARK_WOOD, x, y, 0.05) for x in (-0.36, 0.36) for y in _PLANKS),
    ),
    "cracked": (
        slab(RIM, 0, 0, 0.98, 0.98, 0.06),
        slab(CLAY, 0, 0, 0.92, 0.92, 0.05),
        *_line(INK, 0.05, (-0.44, -0.4), (-0.2, -0.26), (-0.16, -0.06), (0.06, 0.02), (0.16, 0.26), (0.42, 0.43)),
        *_line(INK, 0.04, (0.06, 0.02), (0.2, -0.2), (0.43, -0.4)),
        *_line(INK, 0.04, (-0.16, -0.06), (-0.24, 0.2), (-0.42, 0.42)),
        *_line(RIM, 0.03, (0.2, -0.2), (0.08, -0.36)),
    ),
    "pit": (
        slab(RIM, 0, 0, 0.98, 0.98, 0.06),
        slab(DEPTHS, 0, 0.08, 0.88, 0.74, 0.08),
        *mirrored(polygon(CLAY, (-0.46, -0.46), (-0.2, -0.46), (-0.46, -0.26))),
        *mirrored(polygon(CLAY, (-0.46, 0.46), (-0.32, 0.46), (-0.46, 0.28))),
    ),
    "flip-food": (
        *outlined(stroke(LEAF, (0.02, -0.38), (0.2, -0.46), 0.13), dot(PLUM, 0, 0, 0.76)),
        *_arrow(-0.12),
        *_arrow(0.12),
    ),
    "tail-eyes": (*outlined(dot(PLUM, 0, 0, 0.44)), *(dot(WHITE, 0.05, y, 0.12) for y in (-0.09, 0.09))),
}
