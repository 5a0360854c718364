"""Walking the open map from the side, with gravity, to try a platformer's level."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Rect, Vector2

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.scene import Command
from ...engine.gravity.arc import BODY_HEIGHT, BODY_WIDTH
from ...engine.gravity.course import HeldKeys, Motion
from ...engine.gravity.jumper import Feat, Jumper, start_on
from ...formats.project.entries import EntryKey
from ...formats.project.values import LEAST_JUMP, MOST_JUMP
from ...grid import Point
from ...i18n import N_, _, pgettext
from ...modes.way_out import WayOut, jump_of
from ...tilemap.chips import Role
from ...tilemap.collision.collider import Collider
from ...tilemap.finding import Cell
from ...tilemap.geometry import Spot
from ...ui import shapes
from ...ui.canvas import Canvas
from ..common.hud import clock_time, draw_banner
from ..play.art.snake import draw_face
from .document.legend_rows import own_legend
from .document.map_camera import Overlay
from .document.open_map import OpenMap
from .parts.overlays import INK
from .parts.role_choice import set_roles
from .walk_scene import WalkScene

JUMP_KEYS = (Action.UP, Action.PAUSE, Action.CONFIRM)
SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}
SOUNDS = {Feat.JUMPED: "jump", Feat.LOST: "lose", Feat.WON: "win"}
STRETCHES = {Feat.JUMPED: 0.22, Feat.LANDED: -0.28}  # of the body's height
JUMP_STEP = 0.5  # cells
LEAST_CELL, USUAL_CELL = 20, 36  # layout units
SPRING_MS, CAMERA_MS = 70, 140  # in which a stretch, and the camera's lag, fall to a third
LOOK_AHEAD, FREE_HEIGHT = 1.5, 0.22  # in cells, and the share of the view that a jump has before the camera follows
HURRY = 1.4  # times the speed of everything, while Shift is held


class SideView(WalkScene):
    guide = (
        ("{left_right}", N_("Walk; Shift runs")),
        (N_("{up}, {pause} or Enter"), N_("Jump; hold for the full height")),
        ("{down}", N_("Drop through a platform")),
        (N_("Click"), N_("Put the walker there")),
        (N_("Right-click"), N_("Make that chip solid, or floor again")),
    )

    def __init__(
        self, open_map: OpenMap, way_out: WayOut, start: Point | None, from_above: Callable[[WalkScene], None]
    ) -> None:
        super().__init__(open_map)
        self._way_out = way_out
        self._start = start
        self._from_above = from_above
        self._stretch = 0.0
        self._framed = False  # the first picture chooses the zoom
        self._restart()

    def _restart(self, by_itself: bool = False) -> None:
        way_out = self._way_out
        assert way_out.course and way_out.board
        if by_itself and way_out.route is not None:
            self.camera.overlays.add(Overlay.WAY)
            self.jumper = Jumper(way_out.course, start_on(way_out.board), way_out.route)
        else:
            start = self._start if self._start and self._start in way_out.board.grid else start_on(way_out.board)
            self.jumper = Jumper(way_out.course, start)

    def walk_on(self, way_out: WayOut) -> None:
        """On a map that has changed, go on from the same place if it is still free."""
        if not way_out.course:
            self.close()
            return
        self._way_out = way_out
        if not self.jumper.use(way_out.course):
            self._restart()

    def commands(self) -> list[Command]:
        show = Command("n", _("Play the way out"), partial(self._restart, by_itself=True))
        won = self.jumper.won
        return [
            Command(Action.CONFIRM if won else "backspace", _("Start again"), self._restart, in_bar=won),
            *([] if self._way_out.route is None else [show]),
            Command("v", _("Top view"), partial(self._from_above, self)),
            Command("[,page down", _("Lower jump"), partial(self._change_jump, "height", -JUMP_STEP), repeats=True),
            Command("],page up", _("Higher jump"), partial(self._change_jump, "height", JUMP_STEP), repeats=True),
            Command("1,home", _("Shorter jump"), partial(self._change_jump, "distance", -JUMP_STEP), repeats=True),
            Command("2,end", _("Longer jump"), partial(self._change_jump, "distance", JUMP_STEP), repeats=True),
            *super().commands(),
        ]

    def _change_jump(self, part: str, cells: float) -> None:
        wanted = jump_of(self.map.tilemap)[part] + cells
        self.map.document.choose({EntryKey("jump", part): max(LEAST_JUMP, min(MOST_JUMP, wanted))})

    def press(self, press: Press) -> None:
        if press.action in JUMP_KEYS and not press.repeat:
            self.jumper.ask_to_jump()

    def point(self, pointer: Pointer) -> None:
        super().point(pointer)
        cell = self.camera.cell_at(pointer.position)
        if cell and pointer.gesture is Gesture.DOWN and not self.pane.over_minimap(pointer):
            center = self.camera.view.cell_center(cell)
            if pointer.button == pygame.BUTTON_RIGHT:
                self._switch_solid(center)
            elif self.jumper.course.size == (self.map.tilemap.width, self.map.tilemap.height):
                self._put_in(cell)

    def _put_in(self, cell: Point) -> None:
        pose = self.jumper.course.pose_in(cell)
        if pose.motion is not Motion.LOST:
            self.jumper.put(pose)

    def _switch_solid(self, spot: Spot) -> None:
        found = Collider(self.map.tilemap).find((*spot, 0, 0))
        cells = [one for one in found if isinstance(one, Cell) and one.parent.visible]
        if not cells:
            return
        chip = cells[-1].chip
        was_solid = cells[-1].role is Role.SOLID
        set_roles(
            self.map, {chip: Role.FLOOR if was_solid else Role.SOLID}, own_legend(self.map.tilemap, cells[-1].parent)
        )
        label = self.map.tilemap.label(chip)
        self.app.toast(
            _("Chip {chip} is now floor.", chip=label) if was_solid else _("Chip {chip} is now solid.", chip=label)
        )

    def _controls(self) -> HeldKeys:
        held = [press.action for press in self.app.inputs.held.values()]
        ways = [SIDEWAYS[action] for action in held if action in SIDEWAYS]
        return HeldKeys(ways[-1] if ways else 0, any(action in JUMP_KEYS for action in held), Action.DOWN in held)

    def update(self, ms: float) -> bool:
        changed = self.map.update(ms)
        jumper = self.jumper
        before = self._picture()
        self._stretch *= math.exp(-ms / SPRING_MS)
        speed = HURRY if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1
        for feat in jumper.advance(speed * ms / 1000, self._controls()):
            if feat in SOUNDS:
                self.app.play_sound(SOUNDS[feat])
            if not self.app.settings["reduced_motion"]:
                self._stretch = STRETCHES.get(feat, 0)
        self._follow(1 - math.exp(-ms / CAMERA_MS))
        return changed or before != self._picture() or not (jumper.on_ground or jumper.hovering or jumper.won)

    def _picture(self) -> object:
        jumper = self.jumper
        return jumper.feet, int(jumper.seconds), round(self._stretch, 2), self.camera.bounds

    def _body(self) -> FRect:
        """In map pixels."""
        across, down = self.jumper.course.dot_size
        return FRect(0, 0, BODY_WIDTH * across, BODY_HEIGHT * down).move_to(midbottom=self.jumper.feet)

    @property
    def _cell_size(self) -> int:
        return min(self.map.tilemap.chip_size)

    def _follow(self, share: float) -> None:
        """Move the camera this share of the way to where it should be."""
        camera, jumper = self.camera, self.jumper
        if camera.fitted:
            return
        half = Vector2(camera.area.size) / camera.zoom / 2
        x, y = self._body().center
        free = 2 * half.y * FREE_HEIGHT
        wanted = Vector2(
            x + jumper.facing * LOOK_AHEAD * self._cell_size, max(y - free, min(y + free, camera.center.y))
        )
        for axis, size in enumerate(camera.view.size):
            reach = min(half[axis], size / 2)
            wanted[axis] = max(reach, min(size - reach, wanted[axis]))
        camera.go_to(camera.center.lerp(wanted, share))

    def lay_out(self, canvas: Canvas) -> None:
        camera = self.camera
        super().lay_out(canvas)
        if not self._framed:
            self._framed = True
            if camera.cell_pixels < LEAST_CELL * camera.scale:
                whole_height = camera.area.height // self.map.tilemap.height
                fits = LEAST_CELL <= whole_height / camera.scale <= 2 * USUAL_CELL
                camera.zoom_to((whole_height if fits else round(USUAL_CELL * camera.scale)) / self._cell_size)
            self._follow(1)

    def draw(self, canvas: Canvas) -> None:
        jumper = self.jumper
        figures = [(pgettext("spent walking", "time"), clock_time(jumper.seconds))]
        if jumper.falls:
            figures.append((pgettext("how many times", "falls"), str(jumper.falls)))
        self.draw_walk(canvas, _("Side view"), figures, self._body().center, self._draw_jumper)

    def _draw_jumper(self, canvas: Canvas) -> None:
        camera, jumper, surface = self.camera, self.jumper, canvas.surface
        for spot in jumper.trail:
            shapes.disc(surface, INK, camera.position(spot), canvas.px(6))
            shapes.disc(surface, canvas.theme.text, camera.position(spot), canvas.px(3))
        width, height = (max(6, side * camera.zoom) for side in self._body().size)
        body = Rect(0, 0, round(width * (1 - self._stretch)), round(height * (1 + self._stretch)))
        body.midbottom = camera.position(jumper.feet)
        edge = max(1, round(width / 14))
        radius = round(width / 3)
        shapes.rounded_box(surface, INK, body, radius)
        shapes.rounded_box(surface, canvas.theme.snakes[0], body.inflate(-2 * edge, -2 * edge), radius - edge)
        face = Vector2(body.centerx + jumper.facing * width / 8, body.top + body.height / 2.2)
        gaze = Vector2(jumper.facing, max(-1, min(1, (jumper.pose.y - jumper.last_pose.y) / 2)))
        draw_face(surface, face, width, Vector2(0, -1), gaze)
        if jumper.hovering:
            advice = _("Right-click a chip to make it solid, or click another place.")
            draw_banner(canvas, _("There is no ground here"), advice, 20)
        if jumper.won:
            draw_banner(
                canvas,
                _("You reached the exit!"),
                _("Time: {seconds:.1f} s. Falls: {falls}.", seconds=jumper.seconds, falls=jumper.falls),
            )
