"""Walking the open map, in its own art and orientation."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
from pygame import Rect, Vector2

from ...app.input.actions import Action, Press
from ...app.scene import Command
from ...engine.board import Board
from ...engine.drivers import WalkDriver
from ...engine.game import Happened
from ...engine.rules import Rules
from ...engine.run import Run, Setup
from ...engine.walk import STEP_MS
from ...formats.project.entries import EntryKey
from ...grid import Point
from ...i18n import _, ngettext, pgettext, sentences
from ...modes.maze import MAZE, Maze
from ...modes.way_out import WayOut, is_side_on
from ...tilemap.chips import Role
from ...tilemap.floor_plan import LONGEST_SIDE, areas
from ...ui.canvas import Canvas
from ..common.dialog import Dialog
from ..common.hud import clock_time, draw_banner
from ..common.waiting import Waiting
from ..play.art.camera import Camera
from ..play.art.effects import Effects
from ..play.art.snake import draw_walker
from ..play.games.walk_play import VI_KEYS, WalkPlay
from ..play.sounds import SOUNDS
from .document.open_map import OpenMap
from .side_view import SideView
from .walk_scene import WalkScene

LEAST_CELL, USUAL_CELL = 16, 32  # layout units; a view with smaller cells zooms in for the walk
ENCLOSED_WEIGHT = 4  # an area that reaches the map's edge may be the sea or the sky around the level


def start_walking(open_map: OpenMap, start: Point | None = None) -> None:
    """From the map's own start, unless a cell is given."""
    app, analysis = open_map.app, open_map.analysis
    app.scenes[-1].interrupt()
    search = analysis.current_search()

    def begin(way_out: WayOut) -> None:
        analysis.wait()
        if way_out.course:
            app.push(SideView(open_map, way_out, start, partial(_change_view, open_map, start, "top")))
        elif way_out.board:
            app.push(Walking(open_map, way_out.board, start or _open_ground(way_out.board)))
            if is_side_on(open_map.tilemap):  # it is too large for that
                app.toast(way_out.verdict)
        else:
            text = sentences(way_out.verdict, _("A chip's role is set in the legend."))
            app.push(Dialog(app, _("This map cannot be walked"), text))

    Waiting(app, _("Looking over the map"), begin, lambda error: app.toast(error.cause)).start(search)


def _change_view(open_map: OpenMap, start: Point | None, view: str, walk: WalkScene) -> None:
    walk.close()
    open_map.document.choose({EntryKey("view"): view})
    start_walking(open_map, start)


class Walking(WalkScene):
    key_repeat = WalkPlay.key_repeat
    guide = WalkPlay.guide

    def __init__(self, open_map: OpenMap, board: Board, start: Point | None = None) -> None:
        super().__init__(open_map)
        self._start = start
        if self.camera.cell_pixels < LEAST_CELL * self.camera.scale:
            self.camera.zoom_to(round(USUAL_CELL * self.camera.scale) / min(self.camera.geometry.chip_size))
        self.effects = Effects()
        self._restart(board)

    @property
    def game(self) -> Maze:
        assert isinstance(self.driver.game, Maze)
        return self.driver.game

    def _restart(self, board: Board) -> None:
        self._board = board
        if self._start and self._start in board.grid and board.is_safe(self._start):
            board = replace(board, starts={self._start: None})
        self.driver = WalkDriver(Run(Setup(MAZE, board, Rules(), 0)))
        if board is self._board:  # known already, and slow to find on a large map
            way_out = self.map.analysis.way_out
            way = way_out.way if way_out else None
            self.game.shortest = 0 if way is None else len(way) - 1
        self.drownings = 0
        self._glide = self.game.position, self.game.position

    def commands(self) -> list[Command]:
        key = Action.CONFIRM if self.game.ended else "backspace"
        again = Command(key, _("Start again"), lambda: self._restart(self._board))
        side_view = Command("v", _("Side view"), partial(_change_view, self.map, self._start, "side", self))
        is_level = self.map.tilemap.layout.orientation == "orthogonal"
        return [again, *([side_view] if is_level else []), *super().commands()]

    def press(self, press: Press) -> None:
        direction = press.direction or VI_KEYS.get(press.key)
        if direction and not self.game.ended and not (press.repeat and self.driver.busy):
            self.driver.step(direction, running=press.shift)

    def update(self, ms: float) -> bool:
        changed = self.map.update(ms)
        game, driver = self.game, self.driver
        shown = int(driver.seconds), driver.pace.progress
        left, steps = game.position, game.steps
        events = driver.advance(ms)
        if game.steps != steps:
            drowned = [event.cell for event in events if event.what is Happened.DROWNED]
            self._glide = left, drowned[0] if drowned else game.position
            self.drownings += len(drowned)
            self.effects.add(events, STEP_MS)
            if game.ended:
                self.app.play_sound("win")
        lively = bool(self.effects.playing)
        for event in self.effects.update(ms):
            self.app.play_sound(SOUNDS[event.what])
        return changed or lively or game.steps != steps or shown != (int(driver.seconds), driver.pace.progress)

    def walk_on(self, way_out: WayOut) -> None:
        """On a map that has changed, go on from the same cell if it is still safe."""
        board, old = way_out.board, self.game
        if not board:
            self.close()
            self.app.toast(way_out.verdict)
            return
        seconds = self.driver.seconds
        self._restart(board)
        if not old.ended and old.position in board.grid and board.is_safe(old.position):
            self.game.trail = [old.position]
            self.game.steps = old.steps
            self.driver.seconds = seconds
            self._glide = old.position, old.position

    def _spot(self) -> Vector2:
        """Where the walker is, in map pixels. It glides to the next cell, and jumps through a portal."""
        start, end = self._glide
        progress = self.driver.pace.progress
        center = self.camera.view.cell_center
        if progress == 1 or math.dist(start, end) > 1:
            return Vector2(center(self.game.position))
        return Vector2(center(start)).lerp(center(end), progress)

    def lay_out(self, canvas: Canvas) -> None:
        super().lay_out(canvas)
        if not self.camera.fitted:
            self.camera.reveal(self._spot(), max(self.camera.area.size))

    def draw(self, canvas: Canvas) -> None:
        figures = [
            (pgettext("how many were walked", "steps"), str(self.game.steps)),
            (pgettext("spent walking", "time"), clock_time(self.driver.seconds)),
        ]
        if self.drownings:
            figures.append((pgettext("how many times", "drowned"), str(self.drownings)))
        self.draw_walk(canvas, _("Walking"), figures, self._spot(), self._draw_walker)

    def _draw_walker(self, canvas: Canvas) -> None:
        camera, game = self.camera, self.game
        size = max(8, round(camera.cell_pixels))
        here = Vector2(camera.view.cell_center(game.position))
        facing = (camera.view.cell_center(game.position.moved(game.heading)) - here).normalize()
        draw_walker(canvas.surface, camera.position(self._spot()), size, facing, canvas.theme.snakes[0])
        if self.effects.playing:
            near = self._camera_on(self.effects.playing[-1].event.cell, size)
            self.effects.draw(canvas.surface, near, canvas.theme, self.app.settings["reduced_motion"])
        if game.ended and self.driver.pace.progress == 1:
            figures = ngettext(
                "{count:,} step in {seconds:.1f} s. The shortest way is {shortest:,}.",
                "{count:,} steps in {seconds:.1f} s. The shortest way is {shortest:,}.",
                game.steps,
                seconds=self.driver.seconds,
                shortest=game.shortest,
            )
            draw_banner(canvas, _("You reached the exit!"), figures)

    def _camera_on(self, cell: Point, size: int) -> Camera:
        """A game's camera that is right at one cell, whatever the map's orientation."""
        corner = self.camera.position(self.camera.view.cell_center(cell)) - (Vector2(cell) + Vector2(0.5)) * size
        return Camera(size, Rect(corner, (0, 0)))


def _open_ground(board: Board) -> Point | None:
    """Where to begin on a map with no start and no exit: the cell of the main area that is nearest the middle."""
    if board.starts or max(board.chips.shape) > LONGEST_SIDE or board.cells(Role.EXIT):
        return None
    floor = np.zeros(board.chips.shape, np.bool_)
    for x, y in board.cells(Role.FLOOR):
        floor[y, x] = True
    if not floor.any():
        return None
    numbers = areas(floor)
    weights = np.bincount(numbers[floor], minlength=floor.size) * ENCLOSED_WEIGHT
    at_the_edge = np.unique(np.concatenate([numbers[[0, -1]], numbers[:, [0, -1]]], axis=None))
    weights[at_the_edge] //= ENCLOSED_WEIGHT
    cells = np.argwhere(floor & (numbers == weights.argmax()))
    y, x = cells[np.square(cells - np.divide(floor.shape, 2)).sum(axis=1).argmin()].tolist()
    return Point(x, y)
