"""A spiked shield on one side of a food."""

from ..vector import outlined, polygon, stroke

STEEL, SHINE, RED = "#b9c6da", "#ffffff", "#ff4d4d"

SPRITES = {
    "shield": (
        *outlined(
            *(polygon(RED, (0.5, y - 0.1), (0.78, y), (0.5, y + 0.1)) for y in (-0.26, 0, 0.26)),
            stroke(STEEL, (0.5, -0.42), (0.5, 0.42), 0.19),
        ),
        stroke(SHINE, (0.48, -0.36), (0.48, 0.05), 0.06),
    ),
}
