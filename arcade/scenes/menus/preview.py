"""The title menu's games, which play themselves."""

from dataclasses import replace

from pygame import Rect

from ...ai.demo import Demo
from ...app.loop import App
from ...engine.board import Board
from ...engine.game import Mode
from ...engine.run import Setup
from ...formats.load import load_map
from ...modes.classic import WRAP
from ...modes.maze import MAZE
from ...paths import MAPS
from ...ui.canvas import Canvas
from ...ui.shapes import blend, disc
from ..play.art.camera import Camera
from ..play.art.snake import SnakeShape, draw_snake
from ..play.art.stage import Stage
from ..play.setups import Choice

SEED = 7
BACKDROP = (20, 12)


class Preview(Demo):
    def __init__(self, app: App, setup: Setup, record: str = "") -> None:
        super().__init__(setup)
        self.record = record
        self.stage = Stage(app.theme._replace(background=app.theme.panel), calm=True)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self.stage.draw(canvas.region(area), canvas.scale, self.game, whole=True)


class Backdrop(Demo):
    """The autopilot at work behind the menu, barely lighter than the background."""

    def __init__(self) -> None:
        super().__init__(Setup.of(WRAP, replace(WRAP.rules, length=16), None, BACKDROP, None))

    def draw(self, canvas: Canvas) -> None:
        surface, grid, picture = canvas.surface, self.game.board.grid, self.game.picture()
        cell = max(surface.width // grid.width, surface.height // grid.height) + 1
        board = Rect(0, 0, grid.width * cell, grid.height * cell)
        camera = Camera(cell, board.move_to(center=surface.get_rect().center))
        color = blend(canvas.theme.background, canvas.theme.panel, 0.55)
        surface.fill(canvas.theme.background)
        draw_snake(surface, camera, SnakeShape(picture.snakes[0], grid, 1), color, outline=color)
        for food in picture.foods:
            disc(surface, color, camera.at(food), cell / 2)


def draw_start(canvas: Canvas, area: Rect, setup: Setup) -> None:
    """A game as it would begin."""
    Stage(canvas.theme, calm=True).draw(canvas.region(area), canvas.scale, setup.play([]), whole=True)


def mode_preview(app: App, mode: Mode, scored: bool = True) -> Preview:
    if mode.campaign:
        levels = [Choice(mode, level).setup(app) for level in mode.campaign()]
        left = [level for level in levels if not app.store.best_win(level.table)]
        return Preview(app, (left or levels)[0], f"{len(levels) - len(left)} of {len(levels)} cleared")
    best = app.store.best(Choice(mode).setup(app).table)
    record = f"Best {best.score}" if best else "No best yet"
    rules = replace(mode.rules, length=mode.rules.length + mode.preview_growth)
    return Preview(app, Setup.of(mode, rules, None, mode.preview_size, SEED), record if scored else "")


def example_preview(app: App, number: int, mode: Mode = MAZE) -> Preview:
    examples = sorted((MAPS / "examples").iterdir())
    return Preview(app, Setup(mode, Board.of(load_map(examples[number % len(examples)])), mode.rules, SEED))
