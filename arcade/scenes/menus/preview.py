"""The menus' pictures: games that play themselves, cropped to fill a tile."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from math import ceil

import pygame
from pygame import Rect, Surface

from ...ai.demo import Demo
from ...app.loop import App
from ...engine.board import Board
from ...engine.game import Mode
from ...engine.run import Setup
from ...formats.load import load_map
from ...jobs import Worker
from ...modes.arenas import arena
from ...modes.campaign import worlds
from ...modes.daily import daily_setup
from ...modes.levels import LEVELS
from ...modes.maze import MAZE
from ...paths import MAPS
from ...render.picture_cache import picture_cache
from ...storage.daily_record import today
from ...ui.canvas import Canvas
from ...ui.shapes import rounded_box

SEED = 7
HEAD_START = 9  # moves, so that a still picture shows a game under way
LEAST_CELL = 12  # in layout units: a board is cropped rather than drawn smaller
RADIUS = 10
PATIENCE = 0.005  # seconds that a frame waits for a picture's game


class Preview(Demo):
    def __init__(self, app: App, setup: Setup) -> None:
        from ..play.art.stage import Stage  # on the worker, after the title's first picture

        super().__init__(setup)
        self._stage = Stage(app.theme._replace(background=app.theme.panel), calm=True)
        self._picture: Surface | None = None
        self._crop = Rect()
        self._stage.load_art(self.game)
        for move in range(2 * HEAD_START):
            snakes = self.game.picture().snakes
            if move >= HEAD_START and all(len({cell.y for cell in list(snake.body)[:4]}) == 1 for snake in snakes[:1]):
                break  # a snake that lies level fits a wide tile
            self.step()

    def step(self) -> None:
        super().step()
        self._picture = None

    def draw(self, canvas: Canvas, area: Rect) -> None:
        pixels = canvas.pixels(area)
        if not self._picture or self._picture.size != pixels.size:
            self._picture = Surface(pixels.size, pygame.SRCALPHA)
            self._picture.blit(self._render(canvas, pixels.size))
            self._picture.blit(_rounded(pixels.size, canvas.px(RADIUS - 3)), special_flags=pygame.BLEND_RGBA_MULT)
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


class Previews:
    """Made beside the loop, after a screen has first asked for them, so that the screen itself comes at once."""

    def __init__(self) -> None:
        self.ready: dict[Hashable, Preview] = {}
        self._wanted: dict[Hashable, Callable[[], Preview]] = {}
        self._worker = Worker[Preview]()

    def draw(self, canvas: Canvas, area: Rect, key: Hashable, make: Callable[[], Preview]) -> None:
        """`make` runs on another thread, and so must not use the store."""
        if key in self.ready:
            self.ready[key].draw(canvas, area)
        else:
            self._wanted[key] = make

    def make_next(self) -> bool:
        """Returns whether another is ready."""
        if not self._wanted:
            return False
        key, make = next(iter(self._wanted.items()))
        if not self._worker.busy:
            self._worker.start(make)
        if job := self._worker.take(PATIENCE):
            del self._wanted[key]
            self.ready[key] = job.result()
        return job is not None


@picture_cache(maxsize=8)
def _rounded(size: tuple[int, int], radius: int) -> Surface:
    mask = Surface(size, pygame.SRCALPHA)
    mask.fill((255, 255, 255, 0))
    rounded_box(mask, "#ffffff", mask.get_rect(), radius)
    return mask


def draw_tile_frame(canvas: Canvas, place: Rect, chosen: bool) -> None:
    theme = canvas.theme
    edge, color = (4, theme.accent) if chosen else (1, theme.raised)
    canvas.box(place.inflate(2 * edge, 2 * edge), color, RADIUS + edge)
    canvas.box(place, radius=RADIUS)


def mode_preview(app: App, mode: Mode) -> Preview:
    if mode.daily:  # today's game, on another seed so that it gives no food away
        return Preview(app, replace(daily_setup(today()), seed=SEED))
    if mode.campaign:
        return world_preview(app, 1)
    rules = replace(mode.rules, length=mode.rules.length + mode.preview_growth)
    if mode.preview_arena:
        return Preview(app, Setup(mode, arena(mode.preview_arena), replace(rules, twists=mode.preview_twists), SEED))
    return Preview(app, Setup.of(mode, rules, None, mode.preview_size, SEED))


def world_preview(app: App, world: int) -> Preview:
    """A level from the middle of one of the campaign's worlds."""
    levels = list(worlds().values())[world]
    return Preview(app, Setup.of(LEVELS, LEVELS.rules, levels[len(levels) // 2].tilemap, None, None))


def example_preview(app: App, number: int, mode: Mode = MAZE) -> Preview:
    examples = sorted((MAPS / "examples").iterdir())
    return Preview(app, Setup(mode, Board.of(load_map(examples[number % len(examples)])), mode.rules, SEED))
