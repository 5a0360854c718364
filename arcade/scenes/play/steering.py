"""Steering by mouse, by touch, or with two keys and Enter. Each ends as a press of a direction."""

from functools import partial

from pygame import Rect, Vector2

from ...app.input.actions import Action, Press
from ...app.scene import Scene
from ...engine.picture import Picture
from ...grid import DIRECTIONS, Direction
from ...i18n import N_, _
from ...ui.canvas import Canvas
from ..common.hud import draw_banner
from .art.camera import Camera
from .art.items import draw_pointer

AIMS = 5  # ahead, right, back, the list of commands, and left
POINTING = N_("Click or touch"), N_("Go that way")
AIMING = "{turn}", N_("Aim; Enter then goes that way")


def way_towards(offset: Vector2) -> Direction:
    return max(DIRECTIONS, key=lambda way: offset.dot(way.value))


class Steered(Scene):
    """Unless a subclass overrides `turn`, it suits a game of one move a key: the two keys aim, and Enter goes.

    A subclass gives its `picture`, calls `draw_steering`, and answers directions in `press`.
    """

    _aim: int | None = None

    @property
    def steers(self) -> bool:
        return True

    def picture(self) -> Picture:
        raise NotImplementedError

    def heading(self) -> Direction:
        picture = self.picture()
        return picture.walker.heading if picture.walker else picture.snakes[0].ways[0]

    def go(self, way: Direction) -> None:
        self.press(Press(Action[way.name]))

    def turn(self, side: int) -> None:
        """One of the two keys: -1 is the left one, and 1 the right."""
        self._aim = ((self._aim or 0) + side) % AIMS

    def point_at(self, offset: Vector2) -> None:
        """A click, this many cells from the head."""
        self._aim = None
        self.go(way_towards(offset))

    def dispatch(self, press: Press) -> None:
        if press.turn:
            if not press.repeat:
                self.turn(press.turn)
        elif press.action is Action.CONFIRM and self._aim is not None:
            self._follow_aim()
        else:
            self._aim = None
            super().dispatch(press)

    def _aimed_way(self) -> Direction | None:
        ahead = self.heading()
        return (ahead, ahead.clockwise, ahead.opposite, None, ahead.anticlockwise)[self._aim or 0]

    def _follow_aim(self) -> None:
        way = self._aimed_way()
        self._aim = 0
        if way:
            self.go(way)
        else:
            self.app.help()

    def draw_steering(self, canvas: Canvas, area: Rect, camera: Camera) -> None:
        """Let the mouse steer in the board's area, and show where the two keys aim."""
        head = camera.at(self.picture().focus) + canvas.pixels(area).topleft
        canvas.hotspot(area, partial(self._click, head, camera.cell))
        if self._aim is None:
            return
        if way := self._aimed_way():
            ahead = Vector2(way.value)
            draw_pointer(canvas.surface, head + ahead * camera.cell, ahead, camera.cell)
        else:
            draw_banner(canvas, _("Enter lists the commands"))

    def _click(self, head: Vector2, cell: int) -> None:
        self.point_at((self.app.inputs.mouse - head) / cell)
