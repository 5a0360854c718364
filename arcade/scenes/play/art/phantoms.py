"""What is seen through: the ghost of a recorded run, and a snake's twin."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import pygame
from pygame import Surface, Vector2

from ....engine.game import Game
from .camera import Camera
from .pieces import draw_warning, warning_opacity
from .skins import Pattern
from .snake import INK, SnakeShape, draw_beads, draw_face, draw_snake, draw_walker, walker_center

GHOST_COLOR = "#e8f1ff"
GHOST_OPACITY = 95
GHOST_WALKER = 1.5  # larger, so that it shows under a walker who takes the same way
TWIN_COLOR = "#dfe6f2"
TWIN_PATTERN = Pattern(bands=(TWIN_COLOR, "#4a5262"))


def draw_ghost(surface: Surface, camera: Camera, ghost: Game, progress: float) -> None:
    picture = ghost.picture()
    with _translucent(surface, camera, GHOST_OPACITY) as layer:
        if picture.snakes:
            shape = SnakeShape(picture.snakes[0], ghost.board.grid, progress)
            draw_snake(layer, camera, shape, GHOST_COLOR)
            _draw_faces(layer, camera, shape)
        if walker := picture.walker:
            center = camera.at(walker_center(walker, progress))
            draw_walker(layer, center, camera.cell * GHOST_WALKER, Vector2(walker.heading.value), GHOST_COLOR)


def draw_twin(surface: Surface, camera: Camera, shape: SnakeShape, pulse: float) -> None:
    """It is banded in silver and slate, like no skin, and faint until it is deadly."""
    twin = shape.snake
    faint = _translucent(surface, camera, warning_opacity(pulse) // 2)
    with faint if twin.warning else nullcontext(surface) as layer:
        if twin.beads is None:
            draw_snake(layer, camera, shape, TWIN_COLOR, TWIN_PATTERN, outline=INK)
        else:
            draw_beads(layer, camera, shape, TWIN_COLOR, twin.beads, INK)
        _draw_faces(layer, camera, shape)
    if twin.warning:
        for cell in twin.body:
            draw_warning(surface, camera, cell)


def _draw_faces(surface: Surface, camera: Camera, shape: SnakeShape) -> None:
    for head in shape.heads:
        draw_face(surface, camera.at(head), camera.cell, shape.facing, None if shape.snake.dead else shape.facing)


@contextmanager
def _translucent(surface: Surface, camera: Camera, opacity: int) -> Iterator[Surface]:
    """A layer that is faded as a whole, so that its parts do not show through each other."""
    layer = Surface(surface.size, pygame.SRCALPHA)
    layer.set_clip(camera.board)
    yield layer
    layer.set_alpha(opacity)
    surface.blit(layer, camera.board, camera.board)
