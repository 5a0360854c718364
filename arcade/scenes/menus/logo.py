"""The title, in letters bent like a snake's body."""

from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from ...render.picture_cache import picture_cache
from ...ui.shapes import shade
from ...ui.theme import Theme
from ..play.art.snake import draw_face

# Strokes through the points of a grid that is 8 high, each as x then y.
_LETTERS = {
    "G": ("50 20 02 06 28 48 57 54 34",),
    "R": ("08 00 30 51 53 34 04", "24 58"),
    "I": ("00 08",),
    "D": ("00 08 38 56 52 30 00",),
    "A": ("08 02 20 30 52 58", "05 55"),
    "C": ("50 20 02 06 28 58",),
    "E": ("50 00 08 58", "04 44"),
}
_SIZE = (75, 12)
_MARGIN = 2
_OVERSAMPLE = 2


@picture_cache(maxsize=2)
def logo(theme: Theme, unit: int) -> Surface:
    step = unit * _OVERSAMPLE
    large = Surface(Vector2(_SIZE) * step, pygame.SRCALPHA)
    large.fill((*pygame.Color(theme.background)[:3], 0))
    left = _MARGIN - 0.5
    for word, color in (("GRID", theme.snakes[0]), ("ARCADE", theme.text)):
        for letter in word:
            strokes = [[Vector2(int(at[0]), int(at[1])) for at in stroke.split()] for stroke in _LETTERS[letter]]
            for tint, drop in ((shade(color, -0.6), 0.5), (color, 0)):
                for start, end in (pair for stroke in strokes for pair in pairwise(stroke)):
                    corner = Vector2(left, _MARGIN + drop)
                    _stroke(large, tint, (corner + start) * step, (corner + end) * step, 0.9 * step)
            left += max(point.x for stroke in strokes for point in stroke) + 2.7
        left += 2
    head = Vector2(_MARGIN + 3.7, _MARGIN) * step
    facing = Vector2(1, 0)
    pygame.draw.circle(large, theme.snakes[0], head, 1.45 * step)
    draw_face(large, head, 3 * step, facing, facing)
    return pygame.transform.smoothscale(large, Vector2(_SIZE) * unit)


def _stroke(surface: Surface, color: str, start: Vector2, end: Vector2, radius: float) -> None:
    side = (end - start).normalize().rotate(90) * (radius - 0.5)
    pygame.draw.polygon(surface, color, [start + side, end + side, end - side, start - side])
    for point in (start, end):
        pygame.draw.circle(surface, color, point, radius)
