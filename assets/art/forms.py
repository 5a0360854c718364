"""Shapes that the props and the foods share, measured in cells from the middle."""

import math
from itertools import pairwise

from pygame import Vector2

from gridarcade.scenes.play.art.vector import Drawing, Form, Offset, polygon, stroke

SHADOW = "#0a102850"


def oval(color: str, x: float, y: float, width: float, height: float, turn: float = 0) -> Form:
    rim = (
        Vector2(width * math.cos(step * math.tau / 40), height * math.sin(step * math.tau / 40)) for step in range(40)
    )
    return polygon(color, *(tuple((point / 2).rotate(turn) + Vector2(x, y)) for point in rim))


def line(color: str, width: float, *points: Offset) -> Drawing:
    return tuple(stroke(color, start, end, width) for start, end in pairwise(points))


def arc(x: float, y: float, radius: float, start: float, end: float, shrink: float = 0) -> list[Offset]:
    """Points between two angles, in degrees. It spirals inwards by `shrink`."""
    spokes = (Vector2(radius - shrink * step / 16, 0).rotate(start + (end - start) * step / 16) for step in range(17))
    return [(x + spoke.x, y + spoke.y) for spoke in spokes]


def edged(color: str, *forms: Form, width: float = 0.04) -> Drawing:
    """These forms with one line round them all."""
    return (*(form._replace(color=color, radius=form.radius + width) for form in forms), *forms)
