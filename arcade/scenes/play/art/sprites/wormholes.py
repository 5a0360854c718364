"""A whirl under each food of a pair. Each pair has its own number of arms as well as a colour."""

from itertools import pairwise

from pygame import Vector2

from ..vector import Drawing, dot, outlined, polygon, stroke

COLORS = ("#c58bff", "#4fe0ff", "#ffb347", "#ff8fd0")
ARMS = (3, 5, 2, 7)
DEPTHS = "#1a0f33"


def _whirl(color: str, arms: int) -> Drawing:
    curls = [[Vector2(0.4 + 0.06 * at, 0).rotate(360 * arm / arms - 15 * at) for at in range(8)] for arm in range(arms)]
    links = [(at, start, end) for curl in curls for at, (start, end) in enumerate(pairwise(curl))]
    strokes = (stroke(color, (start.x, start.y), (end.x, end.y), 0.17 - 0.016 * at) for at, start, end in links)
    return dot(f"{color}50", 0, 0, 1.75), dot(DEPTHS, 0, 0, 1.36), *strokes


SPRITES = {f"wormhole-{kind}": _whirl(*look) for kind, look in enumerate(zip(COLORS, ARMS, strict=True))} | {
    "burrow": (dot(f"{DEPTHS}70", 0, 0, 1.16), dot(DEPTHS, 0, 0, 0.98)),
    "way-out": outlined(polygon("#ffffff", (0.54, -0.3), (0.92, 0), (0.54, 0.3), radius=0.02)),
}
