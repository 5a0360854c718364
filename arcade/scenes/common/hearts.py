"""Lives, as a row of hearts."""

import pygame
from pygame import Rect, Vector2

from ...ui.canvas import Canvas
from ...ui.layout import centered, columns
from ...ui.shapes import disc

HEART_PITCH = 19


def draw_lives(canvas: Canvas, area: Rect, lives: int, slots: int) -> None:
    """They overlap if the area is narrow. A slot with no life is grey."""
    unit = 4.2 * canvas.scale
    slots = max(slots, lives)
    for life, slot in enumerate(columns(centered(area, min(area.width, HEART_PITCH * slots), area.height), slots)):
        color = canvas.theme.danger if life < lives else canvas.theme.raised
        heart = Vector2(slot.center) * canvas.scale
        point = [heart + Vector2(corner) * unit for corner in ((-1.75, -0.1), (0, -0.7), (1.65, -0.1), (0, 1.8))]
        pygame.draw.polygon(canvas.surface, color, point)
        pygame.draw.aalines(canvas.surface, color, True, point)
        for side in (-1, 1):
            disc(canvas.surface, color, heart + Vector2(0.9 * side, -0.8) * unit, 2.2 * unit)
