"""Stars, as the campaign's screens show them."""

from pygame.typing import Point as Position

from ...ui.canvas import Canvas
from ...ui.layout import LARGE
from ...ui.shapes import star

STAR_PITCH = 2.1  # radii


def draw_star(canvas: Canvas, center: Position, radius: float, earned: bool = True) -> None:
    color = canvas.theme.accent if earned else canvas.theme.raised
    star(canvas.surface, color, canvas.point(center), canvas.px(radius))


def draw_stars(canvas: Canvas, center: Position, radius: float, earned: int, most: int) -> None:
    for place in range(most):
        from_middle = place - (most - 1) / 2
        draw_star(canvas, (center[0] + from_middle * STAR_PITCH * radius, center[1]), radius, place < earned)


def draw_star_total(canvas: Canvas, midright: Position, stars: int, most: int, size: int = LARGE) -> None:
    figure = canvas.text(f"{stars} / {most}", midright, size, anchor="midright")
    draw_star(canvas, (figure.left - size * 0.85, midright[1]), size * 0.55)
