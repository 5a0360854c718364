"""The whole board in a corner, while the camera shows only a part of it."""

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from ...engine.board import Board
from ...engine.game import Game
from ...render.picture_cache import picture_cache
from ...tilemap.chips import Role
from ...ui.canvas import Canvas
from ...ui.layout import inset
from ...ui.shapes import disc
from ...ui.theme import Theme
from .art.camera import Camera

SIDE, MARGIN, RIM = 150, 10, 4
FOOD_DOT, HEAD_DOT, HEAD_RING = 7, 6, 9
LARGEST_BOARD = 200  # cells a side; beyond it a cell is too small to find
CLEARANCE = 120  # round the map: a head that comes nearer sends it to the other corner
FOOD_COLOR, WATER_COLOR = "#ff5d52", "#2d6fb3"


def draw_minimap(canvas: Canvas, game: Game, camera: Camera, area: Rect) -> None:
    """It keeps away from the head, and never shows what the dark hides."""
    grid = game.board.grid
    view = Rect((0, 0), canvas.pixels(area).size)
    longest = max(grid.width, grid.height)
    if view.inflate(camera.cell, camera.cell).contains(camera.board) or longest > LARGEST_BOARD:
        return
    picture = game.picture()
    if picture.lights:
        return
    frame = Rect(0, 0, SIDE * grid.width // longest + 1, SIDE * grid.height // longest + 1)
    frame.topright = area.right - MARGIN, area.top + MARGIN
    if inset(frame, -CLEARANCE).collidepoint(camera.at(picture.focus) / canvas.scale + area.topleft):
        frame.left = area.left + MARGIN
    canvas.card(inset(frame, -RIM))
    surface = canvas.region(frame)
    theme = canvas.theme
    cell = surface.width / grid.width
    surface.blit(_ground(game.board, surface.size, theme))
    seen = view.move(-Vector2(camera.board.topleft)).clip((0, 0), camera.board.size)
    pygame.draw.rect(surface, theme.dim, [round(side * cell / camera.cell) for side in seen], 1)
    for snake, color in zip(picture.snakes, theme.snakes, strict=False):
        for x, y in snake.body:
            surface.fill(color, (x * cell, y * cell, cell + 1, cell + 1))
    for x, y in picture.foods:
        disc(surface, FOOD_COLOR, ((x + 0.5) * cell, (y + 0.5) * cell), canvas.px(FOOD_DOT))
    head = (Vector2(picture.focus) + Vector2(0.5)) * cell
    disc(surface, theme.text, head, canvas.px(HEAD_RING))
    disc(surface, theme.snakes[0], head, canvas.px(HEAD_DOT))


@picture_cache(maxsize=2)
def _ground(board: Board, size: tuple[int, int], theme: Theme) -> Surface:
    colors = {Role.SOLID: theme.raised, Role.HAZARD: WATER_COLOR, Role.EXIT: theme.accent}
    palette = np.array([pygame.Color(colors.get(role, theme.background))[:3] for role in Role], np.uint8)
    roles = board.role_grid
    return pygame.transform.scale(pygame.surfarray.make_surface(palette[roles.T]), size)
