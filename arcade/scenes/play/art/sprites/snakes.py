"""What flip and peaceful add to a snake, and the middle of a mirror."""

from pygame import Vector2

from ..snake import INK
from ..vector import Drawing, dot, outlined, polygon, stroke

WHITE, SILVER = "#ffffff", "#c9d6ea"
_PETALS = [Vector2(0.17, 0).rotate(72 * petal) + Vector2(-0.42, 0) for petal in range(5)]


def _letter_z(x: float, y: float, half: float) -> Drawing:
    turns = (x - half, y - half), (x + half, y - half), (x - half, y + half), (x + half, y + half)
    return outlined(*(stroke(WHITE, turns[at], turns[at + 1], 0.07) for at in range(3)))


SPRITES = {
    "tail-face": (
        *outlined(dot(WHITE, 0, 0, 0.7), polygon(WHITE, (0.52, -0.24), (0.84, 0), (0.52, 0.24), radius=0.02)),
        *(stroke(INK, (0.08, y - 0.06), (0.08, y + 0.06), 0.07) for y in (-0.14, 0.14)),
    ),
    "daisy": (*outlined(*(dot("#ffe3f1", petal.x, petal.y, 0.2) for petal in _PETALS)), dot("#ffb92e", -0.42, 0, 0.19)),
    "snooze": (*_letter_z(0.45, -0.45, 0.08), *_letter_z(0.76, -0.74, 0.12)),
    "mirror": (
        *outlined(polygon(SILVER, (0, -0.44), (0.36, 0), (0, 0.44), (-0.36, 0), radius=0.02)),
        polygon("#7f92b3", (0, -0.44), (0.36, 0), (0, 0.44)),
        stroke(WHITE, (-0.2, 0), (-0.06, -0.18), 0.06),
    ),
}
