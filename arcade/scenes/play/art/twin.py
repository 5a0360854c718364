"""A snake's twin: dark, edged in its owner's colour, and faint until it is deadly."""

import pygame
from pygame import Surface

from .beads import draw_beads
from .camera import Camera
from .pieces import WARNING_OPACITY, WARNING_PULSE
from .snake import SnakeShape, draw_face, draw_snake

TWIN_COLOR = "#4a3f6e"


def draw_twin(surface: Surface, camera: Camera, shape: SnakeShape, owner_color: str, pulse: float) -> None:
    twin = shape.snake
    layer = Surface(surface.size, pygame.SRCALPHA) if twin.warning else surface
    layer.set_clip(surface.get_clip())
    if twin.beads is None:
        draw_snake(layer, camera, shape, TWIN_COLOR, outline=owner_color)
    else:
        draw_beads(layer, camera, shape, TWIN_COLOR, twin.beads, owner_color)
    for head in shape.heads:
        draw_face(layer, camera.at(head), camera.cell, shape.facing, None if twin.dead else shape.facing)
    if twin.warning:
        layer.set_alpha(round((WARNING_OPACITY + WARNING_PULSE * pulse) / 2))
        surface.blit(layer, camera.board, camera.board)
