"""Bricks, the gate on an exit, and the arrows on an open edge."""

from ..vector import dot, outlined, slab, stroke

CLAY, LIGHT_CLAY, MORTAR = "#c4583a", "#e07b52", "#f0d9bd"
SHADOW, STEEL, RED, WHITE = "#1a1f2b", "#c3ccdb", "#e0242f", "#ffffff"

SPRITES = {
    "brick": (
        *outlined(slab(MORTAR, 0, 0, 0.9, 0.9, 0.08)),
        *(slab(CLAY, x, y, 0.41, 0.25) for x in (-0.23, 0.23) for y in (-0.31, 0.31)),
        slab(LIGHT_CLAY, 0, 0, 0.44, 0.26),
        *(slab(CLAY, x, 0, 0.17, 0.26) for x in (-0.36, 0.36)),
    ),
    "gate": (
        *outlined(slab(STEEL, 0, -0.03, 1.02, 1.08, 0.06)),
        slab(SHADOW, 0, -0.03, 0.86, 0.92),
        *(slab(STEEL, x, -0.03, 0.08, 1) for x in (-0.26, 0, 0.26)),
        *outlined(dot(WHITE, 0, -0.03, 0.76)),
        dot(RED, 0, -0.03, 0.64),
        slab(WHITE, 0, -0.03, 0.46, 0.15),
    ),
    "chevrons": tuple(
        stroke(color, (x, y), (x + 0.22, 0), width)
        for color, width in (("#10171f60", 0.17), ("#ffffffd0", 0.1))
        for x in (-0.27, 0.05)
        for y in (-0.24, 0.24)
    ),
}
