"""Paper that falls over the whole window, for a new best."""

import math
from random import Random

import pygame
from pygame import Vector2

from ....ui.canvas import Canvas

CONFETTI_MS = 2600
PIECES = 110
CORNERS = ((-6, -3.5), (6, -3.5), (6, 3.5), (-6, 3.5))


def draw_confetti(canvas: Canvas, ms: float) -> None:
    """Every piece has left the window by `CONFETTI_MS`."""
    chance = Random(0)  # so each piece is the same in every frame
    share = ms / CONFETTI_MS
    colors = canvas.theme.snakes
    for number in range(PIECES):
        across, late, speed, turn = (chance.random() for _ in range(4))
        angle = math.tau * (turn + share * (2 + 2 * speed))
        down = share * (1.7 + speed) - 0.6 * late - 0.02
        center = Vector2(across * canvas.rect.width + 14 * math.sin(angle), down * canvas.rect.height)
        corners = [center + Vector2(x, y * math.cos(1.5 * angle)).rotate_rad(angle) for x, y in CORNERS]
        pygame.draw.polygon(canvas.surface, colors[number % len(colors)], [at * canvas.scale for at in corners])
