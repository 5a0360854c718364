"""The title menu's games, which play themselves."""

from dataclasses import replace

from pygame import Rect

from ...ai.autopilot import Autopilot
from ...ai.bots import Bot
from ...app.loop import App
from ...engine.board import Board
from ...engine.game import Mode, Move
from ...engine.run import Setup
from ...engine.snake import SnakeGame
from ...formats.load import load_map
from ...modes.classic import CLASSIC, WRAP
from ...modes.levels import LEVELS, campaign
from ...modes.maze import MAZE, Maze
from ...modes.registry import DAILY
from ...paths import MAPS
from ...ui.canvas import Canvas
from ...ui.shapes import blend, disc
from ..play.art.camera import Camera
from ..play.art.snake import SnakeShape, draw_snake
from ..play.art.stage import Stage
from ..play.setups import Choice

SEED = 7
SNAKE_CLOSE_UP, MAZE_CLOSE_UP = (15, 11), (21, 15)
GROWN = 6  # cells more than at the start, so that there is a snake to look at
BACKDROP = (20, 12)


class Demo:
    """A game that follows its own solution, or else is steered by the autopilot or by bots."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._restart()

    def _restart(self) -> None:
        self.game = self.setup.play([])
        self._script: list[Move] | None = None
        self._players: list[Autopilot | Bot] = []

    def step(self) -> None:
        game = self.game
        if self._script is None:
            self._script = [(direction,) for direction in game.solution() or ()]
            if isinstance(game, SnakeGame) and not self._script:
                bots: list[Autopilot | Bot] = [Bot(game, at, "normal") for at in range(len(game.snakes))]
                self._players = bots if len(bots) > 1 else [Autopilot(game)]
        if game.ended or not (self._players or self._script[game.moves :]):
            self._restart()
        else:
            game.step(self._script[game.moves] if self._script else tuple(one.choose() for one in self._players))


class Preview(Demo):
    def __init__(self, app: App, setup: Setup, record: str = "") -> None:
        super().__init__(setup)
        self.record = record
        self.stage = Stage(setup.board, app.theme._replace(background=app.theme.panel), calm=True)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self.stage.draw(canvas.region(area), canvas.scale, self.game, whole=True)


class Backdrop(Demo):
    """The autopilot at work behind the menu, barely lighter than the background."""

    def __init__(self) -> None:
        super().__init__(Setup.of(WRAP, replace(WRAP.rules, length=16), None, BACKDROP, None))

    def draw(self, canvas: Canvas) -> None:
        assert isinstance(self.game, SnakeGame)
        surface, grid = canvas.surface, self.setup.board.grid
        cell = max(surface.width // grid.width, surface.height // grid.height) + 1
        camera = Camera(
            cell, Rect(0, 0, grid.width * cell, grid.height * cell).move_to(center=surface.get_rect().center)
        )
        color = blend(canvas.theme.background, canvas.theme.panel, 0.55)
        surface.fill(canvas.theme.background)
        draw_snake(surface, camera, SnakeShape(self.game.snakes[0], grid, 1), color, outline=color, marking=3)
        for food in self.game.foods:
            disc(surface, color, camera.at(food), cell / 2)


def draw_start(canvas: Canvas, area: Rect, setup: Setup) -> None:
    """A game as it would begin."""
    Stage(setup.board, canvas.theme, calm=True).draw(canvas.region(area), canvas.scale, setup.play([]), whole=True)


def mode_preview(app: App, mode: Mode, scored: bool = True) -> Preview:
    if mode is LEVELS:
        levels = [Choice(mode, level).setup(app) for level in campaign()]
        left = [level for level in levels if not app.store.best_win(level.table)]
        return Preview(app, (left or levels)[0], f"{len(levels) - len(left)} of {len(levels)} cleared")
    best = app.store.best(Choice(mode).setup(app).table)
    record = f"Best {best.score}" if best else "No best yet"
    rules = replace(mode.rules, length=mode.rules.length + GROWN * (mode.game is SnakeGame))
    size = (
        SNAKE_CLOSE_UP if mode.adjustable or mode is DAILY else MAZE_CLOSE_UP if issubclass(mode.game, Maze) else None
    )
    return Preview(app, Setup.of(mode, rules, None, size, SEED), record if scored else "")


def example_preview(app: App, number: int, snake: bool = False) -> Preview:
    examples = sorted((MAPS / "examples").iterdir())
    mode = CLASSIC if snake else MAZE
    return Preview(app, Setup(mode, Board.of(load_map(examples[number % len(examples)])), mode.rules, SEED))
