"""Walking the open map from the side, with gravity, to try a platformer's level."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Vector2

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.scene import Command, Scene
from ...engine.board import Board
from ...engine.jumper import Feat, HeldKeys, Jumper, start_on
from ...formats.project.entries import EntryKey
from ...formats.project.values import LEAST_JUMP, MOST_JUMP
from ...grid import Point
from ...i18n import N_, _, pgettext
from ...tilemap.chips import Role
from ...tilemap.finding import Cell
from ...tilemap.geometry import Spot
from ...ui import shapes
from ...ui.canvas import Canvas
from ..common.hud import clock_time, draw_banner
from ..play.art.snake import draw_face
from .document.legend_rows import own_legend
from .document.map_document import Changed
from .document.open_map import OpenMap
from .parts.overlays import INK
from .parts.role_choice import set_roles
from .walk_scene import WalkScene

JUMP_KEYS = (Action.UP, Action.PAUSE, Action.CONFIRM)
SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}
SOUNDS = {Feat.JUMPED: "jump", Feat.LOST: "lose", Feat.WON: "win"}
STRETCHES = {Feat.JUMPED: 0.22, Feat.LANDED: -0.28}  # of the body's height
USUAL_JUMP = 4  # cells
JUMP_STEP = 0.5  # cells
LEAST_CELL, USUAL_CELL = 20, 36  # layout units
SPRING_MS, CAMERA_MS = 70, 140  # in which a stretch, and the camera's lag, fall to a third
LOOK_AHEAD, FREE_HEIGHT = 1.5, 0.22  # in cells, and the share of the view that a jump has before the camera follows
ARC_DOT_TICKS = 4


class SideView(WalkScene):
    shows_verdict = False  # it is about walking from above
    guide = (
        ("{left_right}", N_("Walk; Shift runs")),
        (N_("{up}, {pause} or Enter"), N_("Jump; hold for the full height")),
        (N_("Click"), N_("Put the walker there")),
        (N_("Right-click"), N_("Make that chip solid, or floor again")),
    )

    def __init__(
        self, open_map: OpenMap, board: Board, start: Point | None, from_above: Callable[[Scene], None]
    ) -> None:
        super().__init__(open_map)
        self._start = start or start_on(board)
        self._from_above = from_above
        self._stretch = 0.0
        self._framed = False  # the first picture chooses the zoom
        self._restart()

    def _restart(self) -> None:
        self.jumper = Jumper(self.map.tilemap, self._start, self.map.tilemap.jump.height or USUAL_JUMP)

    def commands(self) -> list[Command]:
        return [
            Command(Action.CONFIRM if self.jumper.won else "backspace", _("Start again"), self._restart),
            Command("v", _("Top view"), partial(self._from_above, self)),
            Command("[,page down", _("Lower jump"), partial(self._change_jump, -JUMP_STEP), repeats=True),
            Command("],page up", _("Higher jump"), partial(self._change_jump, JUMP_STEP), repeats=True),
            *super().commands(),
        ]

    def _change_jump(self, cells: float) -> None:
        self.jumper.jump_height = max(LEAST_JUMP, min(MOST_JUMP, self.jumper.jump_height + cells))
        self.map.document.choose({EntryKey("jump", "height"): self.jumper.jump_height})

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
            elif not self.jumper.walls.blocked((*center, 0, 0)):
                self.jumper.put(center)

    def _switch_solid(self, spot: Spot) -> None:
        cells = [one for one in self.jumper.walls.find((*spot, 0, 0)) if isinstance(one, Cell) and one.parent.visible]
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
        held = self.app.inputs.held.values()
        ways = [SIDEWAYS[press.action] for press in held if press.action in SIDEWAYS]
        running = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        return HeldKeys(ways[-1] if ways else 0, any(press.action in JUMP_KEYS for press in held), running)

    def update(self, ms: float) -> bool:
        changed = self.map.update(ms)
        jumper = self.jumper
        before = self._picture()
        self._stretch *= math.exp(-ms / SPRING_MS)
        for feat in jumper.advance(ms / 1000, self._controls()):
            if feat in SOUNDS:
                self.app.play_sound(SOUNDS[feat])
            if not self.app.settings["reduced_motion"]:
                self._stretch = STRETCHES.get(feat, 0)
        self._follow(1 - math.exp(-ms / CAMERA_MS))
        return changed or before != self._picture() or not (jumper.on_ground or jumper.hovering or jumper.won)

    def _picture(self) -> object:
        jumper = self.jumper
        return tuple(jumper.rect), int(jumper.seconds), round(self._stretch, 2), self.camera.bounds

    def document_changed(self, changed: Changed) -> None:
        """Go on from the same place, unless the cells now have another size."""
        super().document_changed(changed)
        jumper = self.jumper
        cell = jumper.cell
        jumper.use(self.map.tilemap)
        jumper.hovering = False
        if jumper.cell != cell:
            self._restart()

    def _follow(self, share: float) -> None:
        """Move the camera this share of the way to where it should be."""
        camera, jumper = self.camera, self.jumper
        if camera.fitted:
            return
        half = Vector2(camera.area.size) / camera.zoom / 2
        x, y = jumper.rect.center
        free = 2 * half.y * FREE_HEIGHT
        wanted = Vector2(x + jumper.facing * LOOK_AHEAD * jumper.cell, max(y - free, min(y + free, camera.center.y)))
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
                camera.zoom_to((whole_height if fits else round(USUAL_CELL * camera.scale)) / self.jumper.cell)
            self._follow(1)

    def draw(self, canvas: Canvas) -> None:
        jumper = self.jumper
        figures = [
            (_("jump height"), f"{jumper.jump_height:g}"),
            (pgettext("spent walking", "time"), clock_time(jumper.seconds)),
        ]
        if jumper.falls:
            figures.append((pgettext("how many times", "falls"), str(jumper.falls)))
        self.draw_walk(canvas, _("Side view"), figures, jumper.rect.center, self._draw_jumper)

    def _draw_jumper(self, canvas: Canvas) -> None:
        camera, jumper, surface = self.camera, self.jumper, canvas.surface
        for spot in jumper.arc[::ARC_DOT_TICKS]:
            shapes.disc(surface, INK, camera.position(spot), canvas.px(6))
            shapes.disc(surface, canvas.theme.text, camera.position(spot), canvas.px(3))
        width, height = (max(6, side * camera.zoom) for side in jumper.rect.size)
        body = Rect(0, 0, round(width * (1 - self._stretch)), round(height * (1 + self._stretch)))
        body.midbottom = camera.position(jumper.rect.midbottom)
        edge = max(1, round(width / 14))
        radius = round(width / 3)
        shapes.rounded_box(surface, INK, body, radius)
        shapes.rounded_box(surface, canvas.theme.snakes[0], body.inflate(-2 * edge, -2 * edge), radius - edge)
        face = Vector2(body.centerx + jumper.facing * width / 8, body.top + body.height / 2.2)
        gaze = Vector2(jumper.facing, max(-1, min(1, jumper.speed_y / 10)))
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
