"""A mine with its blast and flames, a sentry with the beat that it walks, and the mark of a coming danger."""

from itertools import product

from pygame import Vector2

from ..snake import INK
from ..vector import Drawing, Form, dot, outlined, polygon, slab, stroke

IRON, STEEL, RED, ORANGE, YELLOW = "#39414f", "#aab6c9", "#ff3b30", "#ff8a2b", "#fff07a"
COAT, SHINE, EYE = "#d83a4a", "#e8eef7", "#ffe14d"


def _burst(color: str, radius: float, x: float = 0, y: float = 0) -> Form:
    tips = [Vector2(0, radius * (0.6 if tip % 2 else 1)).rotate(22.5 * tip) for tip in range(16)]
    return polygon(color, *((x + tip.x, y + tip.y) for tip in tips))


def _mine(shell: str, lamp: str) -> Drawing:
    tips = [Vector2(0.4, 0).rotate(45 * spike) for spike in range(4)]
    spikes = (stroke(STEEL, (tip.x, tip.y), (-tip.x, -tip.y), 0.1) for tip in tips)
    return *outlined(*spikes, dot(shell, 0, 0, 0.64)), dot(lamp, 0, 0, 0.26), dot("#ffffff", -0.04, -0.04, 0.08)


_CORNERS = tuple(product((-0.39, 0.39), repeat=2))
_BRACKETS = [((x, y), end) for x, y in _CORNERS for end in ((x * 0.55, y), (x, y * 0.55))]

SPRITES = {
    "mine": _mine(IRON, RED),
    "mine-lit": (*_mine(RED, YELLOW), _burst(ORANGE, 0.26, 0.32, -0.34), _burst(YELLOW, 0.15, 0.32, -0.34)),
    "blast": (slab(RED, 0, 0, 0.96, 0.96, 0.14), _burst(YELLOW, 0.3)),
    "flame": (*outlined(_burst(RED, 0.7)), _burst(ORANGE, 0.56), _burst(YELLOW, 0.34)),
    "beat": (dot(INK, 0, 0, 0.42), dot(EYE, 0, 0, 0.28)),
    "warning": outlined(*(stroke(YELLOW, corner, end, 0.07) for corner, end in _BRACKETS)),
    "sentry": (
        polygon("#ffe14d60", (0.2, 0), (0.92, -0.34), (0.92, 0.34), radius=0.04),
        *outlined(stroke(COAT, (-0.06, -0.26), (-0.06, 0.26), 0.42)),
        *outlined(dot(STEEL, 0.04, 0, 0.6)),
        dot(SHINE, -0.04, -0.13, 0.14),
        slab(INK, 0.21, 0, 0.18, 0.42, 0.08),
        *(dot(EYE, 0.22, y, 0.11) for y in (-0.1, 0.1)),
        stroke(COAT, (-0.32, 0), (0.02, 0), 0.13),
    ),
}
