"""A mine, the ground that its blast will cover, and the flames."""

from pygame import Vector2

from ..vector import Drawing, Form, dot, outlined, polygon, slab, stroke

IRON, STEEL, RED, ORANGE, YELLOW = "#39414f", "#aab6c9", "#ff3b30", "#ff8a2b", "#fff07a"


def _burst(color: str, radius: float, x: float = 0, y: float = 0) -> Form:
    tips = [Vector2(0, radius * (0.6 if tip % 2 else 1)).rotate(22.5 * tip) for tip in range(16)]
    return polygon(color, *((x + tip.x, y + tip.y) for tip in tips))


def _mine(shell: str, lamp: str) -> Drawing:
    tips = [Vector2(0.4, 0).rotate(45 * spike) for spike in range(4)]
    spikes = (stroke(STEEL, (tip.x, tip.y), (-tip.x, -tip.y), 0.1) for tip in tips)
    return *outlined(*spikes, dot(shell, 0, 0, 0.64)), dot(lamp, 0, 0, 0.26), dot("#ffffff", -0.04, -0.04, 0.08)


SPRITES = {
    "mine": _mine(IRON, RED),
    "mine-lit": (*_mine(RED, YELLOW), _burst(ORANGE, 0.26, 0.32, -0.34), _burst(YELLOW, 0.15, 0.32, -0.34)),
    "blast": (slab(RED, 0, 0, 0.96, 0.96, 0.14), _burst(YELLOW, 0.3)),
    "flame": (_burst(RED, 0.74), _burst(ORANGE, 0.56), _burst(YELLOW, 0.34)),
}
