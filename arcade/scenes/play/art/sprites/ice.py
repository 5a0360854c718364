"""Ice, in two tiles that alternate."""

from ..vector import polygon, slab, stroke

WHITE = "#ffffff"

SPRITES = {
    "ice": (slab("#6cc6f0", 0, 0, 1.02, 1.02, 0.05), stroke("#d9f4ff", (-0.2, 0.2), (0.2, -0.2), 0.06)),
    "ice-glint": (
        slab("#84d3f5", 0, 0, 1.02, 1.02, 0.05),
        stroke(WHITE, (-0.3, 0.1), (0.1, -0.3), 0.09),
        polygon(WHITE, (0.2, 0.04), (0.25, 0.2), (0.2, 0.36), (0.15, 0.2)),
        polygon(WHITE, (0.04, 0.2), (0.2, 0.15), (0.36, 0.2), (0.2, 0.25)),
    ),
}
