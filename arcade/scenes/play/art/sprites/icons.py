"""Icons for the twists that put no sprite of their own on the board."""

from ..vector import dot, mirrored, outlined, polygon, slab, stroke

WHITE, GOLD, NIGHT, STEEL, RED = "#f2f5fa", "#ffd35c", "#232a4d", "#c3ccdb", "#ff5d52"

SPRITES = {
    "borderless-icon": outlined(
        stroke(WHITE, (-0.3, 0), (0.3, 0), 0.16),
        *(polygon(WHITE, (0.22 * side, -0.26), (0.52 * side, 0), (0.22 * side, 0.26)) for side in (-1, 1)),
    ),
    "dark-icon": (slab(NIGHT, 0, 0, 1, 1, 0.2), dot("#6b6248", 0, 0, 0.76), dot(GOLD, 0, 0, 0.42)),
    "gaps-icon": outlined(*(dot(GOLD, at, -at, 0.3) for at in (-0.33, 0, 0.33))),
    "squeeze-icon": outlined(
        *mirrored(slab(STEEL, 0.44, 0, 0.16, 0.9), polygon(GOLD, (0.32, -0.24), (0.06, 0), (0.32, 0.24))),
    ),
    "wings-icon": outlined(
        *mirrored(polygon(WHITE, (0.1, 0), (0.52, -0.4), (0.46, 0.06), radius=0.03)), dot(RED, 0, 0.1, 0.56)
    ),
}
