"""Painting the open map, with the mouse or the keyboard alone."""

from collections.abc import Callable
from typing import Literal

import numpy as np
import pygame
from pygame import Vector2

from ....app.input.actions import Action, Gesture, Pointer, Press
from ....app.input.keys import key_name
from ....app.scene import Command, Scene, rare
from ....editing.brush import Brush
from ....editing.shapes import Box
from ....grid import Point
from ....i18n import N_, _, pgettext
from ....render.viewport import SWEEP_FRAMES
from ....ui.canvas import Canvas
from ..document.map_camera import MapCamera, Overlay
from ..document.map_document import Changed
from ..document.open_map import OpenMap
from ..map_commands import (
    SCROLLING_GUIDE,
    options_button,
    say_unused,
)
from ..parts import map_frame, overlays
from ..parts.map_pane import MapPane
from ..parts.side_panel import SidePanel
from .command_groups import CommandGroups
from .command_menu import CommandMenu
from .layer_picker import LayerPicker
from .palette import Palette
from .toolbox import Toolbox

LEAP = 5  # cells that the cursor moves with Shift
APPLY = (Action.CONFIRM, Action.PAUSE)


class Editor(Scene):
    status_height = map_frame.STATUS_HEIGHT
    music = ""
    key_repeat = (220, 45)
    guide = (
        ("{move}", N_("Move the cursor; Shift leaps")),
        (N_("Hold {pause}"), N_("Paint as the cursor moves")),
        (N_("Right click"), N_("Pick a chip, and its layer")),
        (N_("Right or middle drag"), N_("Scroll")),
        *SCROLLING_GUIDE,
    )

    def __init__(self, open_map: OpenMap, from_viewer: Callable[[SidePanel], list[Command]]) -> None:
        super().__init__(open_map.app)
        self.map = open_map
        self.camera = open_map.camera
        self.brush = Brush(open_map.document.history, 0)
        self.brush.chosen_backgrounds = open_map.document.backgrounds
        self.pane = MapPane(open_map, self.camera, self._cursor_position)
        self.toolbox = Toolbox(open_map, self.brush, self._show_menu)
        self.layers = LayerPicker(open_map, self.brush)
        self.palette = Palette(open_map, self.brush)
        self.panel = SidePanel([self.layers, self.palette], keeps_focus=False)
        self._groups = CommandGroups(self, self.toolbox, self.layers, self.palette, self.panel, from_viewer)
        self._selection_wash = overlays.selection_wash()
        self._held: Literal["mouse", "key"] | None = None  # what keeps the stroke going
        self._moved_to: Point | None = None  # by the mouse, since the last frame
        self._right_click: tuple[int, int] | None = None
        self._sweeps = 0
        self._missed = ""  # a toast that came while the editor was closed
        open_map.document.watchers.append(self._document_changed)

    @property
    def _layer_camera(self) -> MapCamera:
        return self.camera.shifted(self.brush.layer.look.offset)

    @property
    def _has_selection(self) -> bool:
        return bool(self.brush.selection or self.toolbox.object_tool.selected)

    def commands(self) -> list[Command]:
        """Where two have the same key, the first wins."""
        on_map = [
            Command(Action.CONFIRM, self._apply_label(), self._apply),
            Command(Action.BACK, self._back_label(), self._back),
        ]
        return [
            *(self.panel.focus_commands() or on_map),
            *(command for group in self._groups.by_name().values() for command in group),
            rare("f2", _("Menu"), self._show_menu),
            self.panel.tab_command(),
            *map(self._groups.settled, self.toolbox.commands()),
            *self.pane.commands(),
        ]

    def _show_menu(self) -> None:
        self.interrupt()
        self.app.push(CommandMenu(self.app, self._groups.by_name()))

    def _apply_label(self) -> str:
        if self.brush.pasting:
            return _("Put down")
        return _("Finish") if self.brush.busy else self.toolbox.tool.apply_label()

    def _back_label(self) -> str:
        if self.brush.busy:
            return _("Cancel")
        return _("Deselect") if self._has_selection else _("Done")

    def interrupt(self) -> None:
        self.pane.interrupt()
        self._follow_mouse()
        self.brush.settle()
        self._held = None

    def leave(self) -> None:
        self.interrupt()

    def enter(self, pointed: Point | None) -> None:
        """Start with the cursor where a walk has just ended, on the cell that is pointed at, or at least in view."""
        self.app.push(self)
        if self.map.tilemap.shows_only_a_painting:
            self.camera.overlays.add(Overlay.ROLES)  # or else no stroke would show
        if self._missed:
            self.app.toast(self._missed)
            self._missed = ""
        if self.map.walked_to:
            self._go_to_walker()
        elif pointed:
            self.brush.move(pointed)
        elif not self.camera.area.collidepoint(self._cursor_position()):
            self.brush.move(self._layer_camera.cell_under(self.camera.area.center))

    def resume(self) -> None:
        self._go_to_walker()

    def _go_to_walker(self) -> None:
        if cell := self.map.walked_to:
            self.map.walked_to = None
            self.brush.move(cell)
            self.camera.reveal(self.toolbox.tool.cursor_spot, min(self.camera.area.size) / 3)

    def press(self, press: Press) -> None:
        if self.panel.focus and self.panel.focus.answers(press):
            self.panel.focus.press(press)
        elif press.direction:
            self._follow_mouse()
            self.brush.move(self.brush.cursor.moved(press.direction, LEAP if press.shift else 1))
            self.camera.reveal(self.toolbox.tool.cursor_spot, 2.5 * self.camera.cell_pixels + 20)
        elif press.action is Action.PAUSE and not press.repeat:
            self._apply()
        else:
            say_unused(self.app, press, _("{key} does nothing here. F2 shows the commands.", key=key_name(press.key)))

    def point(self, pointer: Pointer) -> None:
        self.panel.point(pointer)
        if pointer.gesture is Gesture.WHEEL:
            self.pane.point(pointer)  # first, as it brings another cell under the pointer
            pointer = Pointer(Gesture.MOVE, pointer.position)
        position = pointer.position
        left = pointer.button == pygame.BUTTON_LEFT
        is_beside = self.toolbox.tool.reaches_outside and self.camera.area.collidepoint(position)
        on_map = (self._layer_camera.cell_at(position) or is_beside) and not self.pane.over_minimap(pointer)
        if on_map or self._held == "mouse":
            if self.toolbox.tool.freehand:
                self._follow_mouse()  # a pencil needs every point, but a shape only the last of a frame
            self._moved_to = self._layer_camera.cell_under(position)
            self.toolbox.tool.point(self.camera.spot(position))
        if pointer.gesture is Gesture.DOWN and left and on_map:
            self._begin("mouse", position)
            return
        if pointer.gesture is Gesture.UP and left and self._held == "mouse":
            self.interrupt()
        elif pointer.button == pygame.BUTTON_RIGHT:
            if pointer.gesture is Gesture.UP and on_map and self._right_click == position:
                self._pick(position)
            self._right_click = position
        self.pane.point(pointer)

    def update(self, ms: float) -> bool:
        changed = self.map.update(ms)
        self._follow_mouse()
        if self._held == "key" and not any(press.action in APPLY for press in self.app.inputs.held.values()):
            self._held = None
            if self.toolbox.tool.freehand or self.brush.anchor != self.brush.cursor:
                self.brush.up()  # otherwise a tap has set a shape's first corner, and the next sets the other
        # A view of millions of cells shows a change over several frames.
        self._sweeps = SWEEP_FRAMES if self.brush.busy or self.map.analysis.busy else max(0, self._sweeps - 1)
        return changed or (self._sweeps > 0 and self.camera.cell_pixels < 1)

    def _apply(self) -> None:
        if self.brush.busy and not self.brush.pasting:
            self.interrupt()
        else:
            self._begin("key")

    def _pick(self, position: tuple[int, int]) -> None:
        self.interrupt()
        x, y = self.camera.spot(position)
        self.brush.pick((x, y))

    def _begin(self, held: Literal["mouse", "key"], position: tuple[int, int] | None = None) -> None:
        self._follow_mouse()
        was_pasting = self.brush.pasting
        self.brush.up()
        if not was_pasting:
            self.toolbox.tool.down(self.camera.spot(position) if position else None)
            self._held = held if self.brush.busy else None

    def _follow_mouse(self) -> None:
        if self._moved_to and (self._moved_to != self.brush.cursor or self.brush.anchor):
            self.brush.move(self._moved_to)
        self._moved_to = None

    def _document_changed(self, changed: Changed) -> None:
        if not self.map.tilemap.layers:
            if self in self.app.scenes:
                self.close()
            return
        self.brush.chosen_backgrounds = self.map.document.backgrounds
        if changed & (Changed.MAP | Changed.SIZE):
            self._refit_brush()
        if changed & (Changed.MAP | Changed.SIZE | Changed.MEANING):
            self.palette.refill()

    def _refit_brush(self) -> None:
        kept_layer = self.brush.use(self.map.document.history)
        if kept_layer or len(self.map.tilemap.layers) == 1:
            return
        text = _("The brush is now on the layer {name}.", name=self.map.document.name_of(self.brush.layer))
        if self in self.app.scenes:
            self.app.toast(text)
        else:
            self._missed = text

    def _back(self) -> None:
        self._held = None
        if self.brush.busy:
            self.brush.cancel()
        elif self._has_selection:
            self.brush.select(None)
        else:
            self.close()

    def _cursor_position(self) -> Vector2:
        return self.camera.position(self.toolbox.tool.cursor_spot)

    def lay_out(self, canvas: Canvas) -> None:
        self.pane.lay_out(canvas, self.panel.lay_out(canvas, headroom=Toolbox.height))

    def draw(self, canvas: Canvas) -> None:
        brush = self.brush
        facts = map_frame.facts_of(self.map, brush.cursor)
        if box := self.toolbox.tool.measured():
            facts.insert(3, (pgettext("of a selection", "size"), f"{box.width}x{box.height}"))
        map_frame.draw_status(canvas, self.map, facts)
        self.pane.draw_heading(canvas, _("Pasting") if brush.pasting else _("Editing"), options_button(self.map))
        self.panel.draw(canvas, self.toolbox.draw)
        self.pane.draw(canvas, over=self._draw_brush)
        if self.is_on_top():
            self.draw_bar(canvas)
            self.toolbox.draw_hint(canvas, self.panel.header)

    def _draw_brush(self, canvas: Canvas) -> None:
        camera = self._layer_camera
        whole = Box(0, 0, self.map.tilemap.width, self.map.tilemap.height)  # empty cells do not show where it ends
        overlays.draw_box(canvas.surface, camera, whole, canvas.theme.raised)
        if selection := self.brush.selection:
            if not selection.is_box:
                mask = selection.mask.view(np.uint8)
                self._selection_wash.draw(canvas.surface, camera, selection, lambda rows, columns: mask[rows, columns])
            overlays.draw_box(canvas.surface, camera, selection.box, canvas.theme.text)
        if not self.brush.pasting:
            self.toolbox.tool.draw(canvas, camera)
