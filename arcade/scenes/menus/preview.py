"""The menus' pictures: games that play themselves, cropped to fill a tile."""

from collections.abc import Callable
from math import ceil

import pygame
from pygame import Rect, Surface

from ...ai.demo import Demo
from ...engine.run import Setup
from ...jobs import Later
from ...render.picture_cache import picture_cache
from ...ui.canvas import Canvas
from ...ui.shapes import rounded_box
from ...ui.theme import Theme

HEAD_START = 9  # moves, so that a still picture shows a game under way
LEAST_CELL = 12  # in layout units: a board is cropped rather than drawn smaller
RADIUS = 7


class Preview(Demo):
    def __init__(self, theme: Theme, setup: Setup) -> None:
        from ..play.art.stage import Stage  # on the worker, after the title's first picture

        super().__init__(setup)
        self._stage = Stage(theme._replace(background=theme.panel), calm=True)
        self._picture: Surface | None = None
        self._crop = Rect()
        self._stage.load_art(self.game)
        for move in range(2 * HEAD_START):
            if move >= HEAD_START and self._lies_level():
                break
            self.step()

    def _lies_level(self) -> bool:
        """Whether the front of the first snake, if there is one, fits a wide tile."""
        snakes = self.game.picture().snakes
        return not snakes or len({cell.y for cell in list(snakes[0].body)[:4]}) == 1

    def step(self) -> None:
        super().step()
        self._picture = None

    def draw(self, canvas: Canvas, area: Rect) -> None:
        pixels = canvas.pixels(area)
        if not self._picture or self._picture.size != pixels.size:
            self._picture = Surface(pixels.size, pygame.SRCALPHA)
            self._picture.blit(self._render(canvas, pixels.size))
            self._picture.blit(_rounded(pixels.size, canvas.px(RADIUS)), special_flags=pygame.BLEND_RGBA_MULT)
        canvas.surface.blit(self._picture, pixels)

    def _render(self, canvas: Canvas, size: tuple[int, int]) -> Surface:
        grid = self.game.board.grid
        cell = max(canvas.px(LEAST_CELL), ceil(size[0] / grid.width), ceil(size[1] / grid.height))
        whole = Surface((grid.width * cell, grid.height * cell))
        self._stage.draw(whole, cell, self.game, whole=True)  # a scale this large sets no limit to a cell
        head = self._stage.camera.at(self.game.picture().focus)
        if self._crop.size != size or not self._crop.inflate(-2 * cell, -2 * cell).collidepoint(head):
            self._crop = Rect((0, 0), size).move_to(center=head).clamp(whole.get_rect())
        return whole.subsurface(self._crop)


def draw_preview(canvas: Canvas, area: Rect, later: Later[Preview], make_setup: Callable[[], Setup]) -> None:
    theme = canvas.theme
    if preview := later.get(theme, lambda: Preview(theme, make_setup())):
        preview.draw(canvas, area)


@picture_cache(maxsize=8)
def _rounded(size: tuple[int, int], radius: int) -> Surface:
    mask = Surface(size, pygame.SRCALPHA)
    mask.fill((255, 255, 255, 0))
    rounded_box(mask, "#ffffff", mask.get_rect(), radius)
    return mask
