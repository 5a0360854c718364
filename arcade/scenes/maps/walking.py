"""Walking the open map, in its own art and orientation."""

import math
from copy import copy
from dataclasses import replace
from functools import partial

from pygame import Rect, Vector2

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.scene import Command, Scene
from ...engine.board import Board
from ...engine.drivers import WalkDriver
from ...engine.game import Happened
from ...engine.rules import Rules
from ...engine.run import Run, Setup
from ...engine.walk import STEP_MS
from ...grid import Point
from ...i18n import _, ngettext, pgettext, sentences
from ...modes.maze import MAZE, Maze
from ...storage.walk_choices import WalkChoices
from ...tilemap.roles import is_platformer
from ...ui.canvas import Canvas
from ..common.dialog import Dialog
from ..common.hud import clock_time, draw_banner
from ..common.waiting import Waiting
from ..play.art.camera import Camera
from ..play.art.effects import Effects
from ..play.art.snake import draw_walker
from ..play.games.walk_play import VI_KEYS, WalkPlay
from ..play.sounds import SOUNDS
from .document.open_ground import open_ground
from .document.open_map import OpenMap
from .parts import map_frame
from .parts.map_pane import MapPane
from .side_view import SideView

LEAST_CELL, USUAL_CELL = 16, 32  # layout units; a view with smaller cells zooms in for the walk


def start_walking(open_map: OpenMap, start: Point | None = None) -> None:
    """From the map's own start, unless a cell is given."""
    app = open_map.app
    app.scenes[-1].interrupt()
    open_map.seek_ways()

    def begin(_unused: object = None) -> None:
        open_map.take_ways()
        if open_map.ways and open_map.ways.board:
            chosen = WalkChoices.recall(app.store, open_map.tilemap).side_view
            _walk(open_map, start, is_platformer(open_map.tilemap) if chosen is None else chosen)
        elif open_map.ways:
            text = sentences(open_map.ways.verdict, _("A chip's role is set in the legend."))
            app.push(Dialog(app, _("This map cannot be walked"), text))

    Waiting(app, _("Looking over the map"), begin, begin).start(lambda progress: open_map.await_ways())


def _walk(open_map: OpenMap, start: Point | None, side_view: bool, instead_of: Scene | None = None) -> None:
    app, board = open_map.app, open_map.ways and open_map.ways.board
    if not board:
        return
    if instead_of:
        instead_of.close()
        replace(WalkChoices.recall(app.store, open_map.tilemap), side_view=side_view).remember(
            app.store, open_map.tilemap
        )
    if side_view:
        app.push(SideView(open_map, board, start, partial(_walk, open_map, start, False)))
    else:
        app.push(Walking(open_map, board, start or open_ground(board)))


class Walking(Scene):
    status_height = map_frame.STATUS_HEIGHT
    key_repeat, guide = WalkPlay.key_repeat, WalkPlay.guide

    def __init__(self, open_map: OpenMap, board: Board, start: Point | None = None) -> None:
        super().__init__(open_map.app)
        self._start = start
        self.map, self.camera = open_map, copy(open_map.camera)  # the viewer's stays where it was
        self.pane = MapPane(open_map, self.camera, lambda: None)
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
            way = self.map.ways.way if self.map.ways else None
            self.game.shortest = 0 if way is None else len(way) - 1
        self.drownings = 0
        self._glide = self.game.position, self.game.position

    def commands(self) -> list[Command]:
        key = Action.CONFIRM if self.game.ended else "backspace"
        again = Command(key, _("Start again"), lambda: self._restart(self._board))
        side_view = Command("v", _("Side view"), partial(_walk, self.map, self._start, True, self))
        return [again, side_view, Command(Action.BACK, _("Back"), self.close, also="t"), *self.pane.commands()]

    def press(self, press: Press) -> None:
        direction = press.direction or VI_KEYS.get(press.key)
        if direction and not self.game.ended and not (press.repeat and self.driver.busy):
            self.driver.step(direction, running=press.shift)

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            self.pane.point(pointer)

    def update(self, ms: float) -> bool:
        changed = self.map.update(ms)
        if changed:
            self._follow_the_file()
        game, driver = self.game, self.driver
        before, left, steps = (int(driver.seconds), driver.pace.progress), game.position, game.steps
        events = driver.advance(ms)
        if game.steps != steps:
            drowned = [event.cell for event in events if event.what is Happened.DROWNED]
            self._glide = left, next(iter(drowned), game.position)
            self.drownings += len(drowned)
            self.effects.add(events, STEP_MS)
            if game.ended:
                self.app.play_sound("win")
        lively = bool(self.effects.playing)
        for event in self.effects.update(ms):
            self.app.play_sound(SOUNDS[event.what])
        return changed or lively or game.steps != steps or before != (int(driver.seconds), driver.pace.progress)

    def _follow_the_file(self) -> None:
        """After a reload, walk on from the same cell if it is still safe."""
        ways, old, seconds = self.map.ways, self.game, self.driver.seconds
        if self.camera.view is not self.map.view:
            self.camera.look_at(self.map.view)
        if not ways or ways.board is self._board:
            return
        if not ways.board:
            self.close()
            self.app.toast(ways.verdict)
            return
        self._restart(ways.board)
        if not old.ended and old.position in ways.board.grid and ways.board.is_safe(old.position):
            self.game.trail, self.game.steps, self.driver.seconds = [old.position], old.steps, seconds
            self._glide = old.position, old.position

    def _spot(self) -> Vector2:
        """Where the walker is, in map pixels. It glides to the next cell, and jumps through a portal."""
        (start, end), progress, center = self._glide, self.driver.pace.progress, self.camera.view.cell_center
        if progress == 1 or math.dist(start, end) > 1:
            return Vector2(center(self.game.position))
        return Vector2(center(start)).lerp(center(end), progress)

    def lay_out(self, canvas: Canvas) -> None:
        self.pane.lay_out(canvas, map_frame.body_of(canvas), with_notices=False)
        if not self.camera.fitted:
            self.camera.reveal(self._spot(), max(self.camera.area.size))

    def draw(self, canvas: Canvas) -> None:
        self.pane.draw_heading(canvas, _("Walking"))
        figures = [
            (pgettext("how many were walked", "steps"), str(self.game.steps)),
            (pgettext("spent walking", "time"), clock_time(self.driver.seconds)),
        ]
        if self.drownings:
            figures.append((pgettext("how many times", "drowned"), str(self.drownings)))
        if cell := self.camera.view.cell_at(self._spot()[:]):
            figures += map_frame.facts_of(self.map, cell)
        map_frame.draw_status(canvas, self.map, figures)
        self.pane.draw(canvas, over=self._draw_walker)
        if self.app.scenes[-1] is self:
            self.draw_bar(canvas)

    def _draw_walker(self, canvas: Canvas) -> None:
        camera, game, size = self.camera, self.game, max(8, round(self.camera.cell_pixels))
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
