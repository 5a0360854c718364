"""Painting the open map, with the mouse or the keyboard alone."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame
from pygame import Vector2

from ....app.input.actions import Action, Gesture, Pointer, Press
from ....app.scene import Command, Scene
from ....editing.brush import FREEHAND, Brush, Tool
from ....editing.shapes import Box
from ....grid import Point
from ....i18n import N_, _, pgettext
from ....render.viewport import SWEEP_FRAMES
from ....ui.canvas import Canvas
from ..document.map_camera import MapCamera
from ..document.map_document import Changed
from ..document.open_map import OpenMap
from ..files.saving import save
from ..map_commands import cursor_commands, options_button, play_commands, rare_commands
from ..parts import map_frame, overlays
from ..parts.map_pane import MapPane
from ..parts.side_panel import SidePanel
from .layer_picker import LayerPicker
from .level_settings import edit_level
from .palette import Palette
from .questions import ask_background, may_change
from .resizing import ask_size
from .toolbox import Toolbox

LEAP = 5  # cells that the cursor moves with Shift
# Translators: verbs, for what Enter does with the editor's tool.
VERBS = {Tool.FILL: N_("Fill"), Tool.ERASER: N_("Erase"), Tool.PICKER: N_("Pick"), Tool.SELECT: N_("Select")}
APPLY = (Action.CONFIRM, Action.PAUSE)


class Editor(Scene):
    status_height = map_frame.STATUS_HEIGHT
    music = ""
    key_repeat = (220, 45)
    guide = (
        (N_("Arrows or WASD"), N_("Move the cursor; Shift leaps")),
        (N_("Hold Space"), N_("Paint as the cursor moves")),
        (N_("Right click"), N_("Pick a chip, and its layer")),
        (N_("Right or middle drag"), N_("Scroll")),
    )

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map.app)
        self.map = open_map
        self.camera = open_map.camera
        self.brush = Brush(open_map.document.history, 0)
        self.brush.chosen_backgrounds = open_map.document.backgrounds
        self.pane = MapPane(open_map, self.camera, self._cursor_position)
        self.toolbox = Toolbox(open_map, self.brush)
        self.layers = LayerPicker(open_map, self.brush)
        self.palette = Palette(open_map, self.brush)
        self.panel = SidePanel([self.layers, self.palette], keeps_focus=False)
        self._held: Literal["mouse", "key"] | None = None  # what keeps the stroke going
        self._moved_to: Point | None = None  # by the mouse, since the last frame
        self._right_click: tuple[int, int] | None = None
        self._sweeps = 0
        self._missed = ""  # a toast that came while the editor was closed
        open_map.document.watchers.append(self._document_changed)

    @property
    def _layer_camera(self) -> MapCamera:
        return self.camera.shifted(self.brush.layer.look.offset)

    def commands(self) -> list[Command]:
        brush, history, settled = self.brush, self.map.document.history, self._settled
        on_map = [
            Command(Action.CONFIRM, self._apply_label(), self._apply),
            Command(Action.BACK, self._back_label(), self._back),
        ]
        rare: dict[str, tuple[str, Callable[[], object]]] = {
            **{str(key): (_(tool.value), partial(brush.choose, tool)) for key, tool in enumerate(Tool, 1)},
            "]": (_("Next chip"), partial(self.palette.step, 1)),
            "[": (_("Previous chip"), partial(self.palette.step, -1)),
            "c": (_("Type a chip"), self.toolbox.ask_chip),
            "v": (_("Take a block of the sheet"), self.palette.lay_out_as_sheet),
            "b": (_("Make the chip in hand the background"), self.toolbox.set_background),
            "l": (_("Next layer"), self.layers.step),
            "ctrl+a": (_("Select all"), brush.select_all),
            "ctrl+c": (_("Copy"), self._copy),
            "ctrl+x": (_("Cut"), partial(self._erase, brush.cut)),
            "ctrl+v": (_("Paste"), self._paste),
            "delete,backspace": (_("Erase the selection"), partial(self._erase, brush.clear)),
            "ctrl+r": (_("Resize the map"), partial(ask_size, self.map, brush)),
            "ctrl+l": (_("Level settings: name, look, twists…"), partial(edit_level, self.map)),
            "e": (_("Stop editing"), self.close),
        }
        return [
            *(self.panel.focus_commands() or on_map),
            Command("ctrl+s", _("Save"), settled(partial(save, self.map))),
            Command("ctrl+z", _("Undo"), settled(history.undo), repeats=True),
            Command("ctrl+y,ctrl+shift+z", _("Redo"), settled(history.redo), in_bar=False, repeats=True),
            *play_commands(self.map, "t"),
            *cursor_commands(self.map, lambda: brush.cursor),
            self.panel.tab_command(),
            *(Command(keys, label, settled(run), in_bar=False) for keys, (label, run) in rare.items()),
            *self.pane.commands(),
            *rare_commands(self.map, self.panel),
        ]

    def _apply_label(self) -> str:
        if self.brush.pasting:
            return _("Put down")
        if self.brush.anchor:
            return _("Finish")
        return _(VERBS[self.brush.tool]) if self.brush.tool in VERBS else _("Paint")

    def _back_label(self) -> str:
        if self.brush.busy:
            return _("Cancel")
        return _("Deselect") if self.brush.selection else _("Done")

    def _settled(self, run: Callable[[], object]) -> Callable[[], object]:
        """`run`, after ending any stroke that is under way."""

        def settle_and_run() -> None:
            self.interrupt()
            run()

        return settle_and_run

    def interrupt(self) -> None:
        self.pane.interrupt()
        self._follow_mouse()
        self.brush.settle()
        self._held = None

    def leave(self) -> None:
        self.interrupt()

    def enter(self, pointed: Point | None) -> None:
        """Start with the cursor on the cell that is pointed at, or at least in view."""
        self.app.push(self)
        if self._missed:
            self.app.toast(self._missed)
            self._missed = ""
        if pointed:
            self.brush.move(pointed)
        elif not self.camera.area.collidepoint(self._cursor_position()):
            self.brush.move(self._layer_camera.cell_under(self.camera.area.center))

    def press(self, press: Press) -> None:
        if self.panel.focus:
            self.panel.focus.press(press)
        elif press.direction:
            self._follow_mouse()
            self.brush.move(self.brush.cursor.moved(press.direction, LEAP if press.shift else 1))
            self.camera.reveal(self._cursor_spot(), 2.5 * self.camera.cell_pixels + 20)
        elif press.action is Action.PAUSE and not press.repeat:
            self._apply()

    def point(self, pointer: Pointer) -> None:
        self.panel.point(pointer)
        position = pointer.position
        left = pointer.button == pygame.BUTTON_LEFT
        on_map = self._layer_camera.cell_at(position) and not self.pane.over_minimap(pointer)
        if on_map or self._held == "mouse":
            if self.brush.tool in FREEHAND:
                self._follow_mouse()  # a pencil needs every point, but a shape only the last of a frame
            self._moved_to = self._layer_camera.cell_under(position)
        if pointer.gesture is Gesture.DOWN and left and on_map:
            self._click(position)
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
            if self.brush.tool in FREEHAND or self.brush.anchor != self.brush.cursor:
                self.brush.up()  # otherwise a tap has set a shape's first corner, and the next sets the other
        # A view of millions of cells shows a change over several frames.
        self._sweeps = SWEEP_FRAMES if self.brush.busy or self.map.analysis.busy else max(0, self._sweeps - 1)
        return changed or (self._sweeps > 0 and self.camera.cell_pixels < 1)

    def _apply(self) -> None:
        if self.brush.anchor:
            self.interrupt()
        else:
            self._begin("key")

    def _click(self, position: tuple[int, int]) -> None:
        if self.brush.tool is Tool.PICKER and not self.brush.pasting:
            self._pick(position)
        else:
            self._begin("mouse")

    def _pick(self, position: tuple[int, int]) -> None:
        self.interrupt()
        x, y = self.camera.spot(position)
        self.brush.pick((x, y))

    def _begin(self, held: Literal["mouse", "key"]) -> None:
        self._follow_mouse()
        self.brush.up()
        if self.brush.pasting or self._tool_is_ready():
            self.brush.down()
            self._held = held

    def _tool_is_ready(self) -> bool:
        """If not, the user has been told or asked, and the next stroke will work."""
        brush = self.brush
        if brush.tool in (Tool.PICKER, Tool.SELECT):
            return True
        if not may_change(self.map, brush.layer):
            return False
        if brush.tool is Tool.ERASER and brush.background is None:
            ask_background(self.map, brush.layer, lambda: None)
            return False
        return True

    def _erase(self, erase: Callable[[], object]) -> None:
        if not may_change(self.map, self.brush.layer):
            return
        if self.brush.background is None:
            ask_background(self.map, self.brush.layer, erase)
        else:
            erase()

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
        if not self.brush.busy and not self.brush.selection:
            self.close()
        self.brush.cancel()
        self.brush.selection = self._held = None

    def _copy(self) -> None:
        box = self.brush.copy()
        self.app.toast(_("Copied {width}x{height} cells.", width=box.width, height=box.height))

    def _paste(self) -> None:
        if not self.brush.copied:
            self.app.toast(_("Nothing has been copied. Select cells with 8, then press Ctrl+C."))
        elif may_change(self.map, self.brush.layer):
            self.brush.paste()

    def _cursor_spot(self) -> Vector2:
        return Vector2(self.map.view.cell_center(self.brush.cursor)) + self.brush.layer.look.offset

    def _cursor_position(self) -> Vector2:
        return self.camera.position(self._cursor_spot())

    def lay_out(self, canvas: Canvas) -> None:
        self.pane.lay_out(canvas, self.panel.lay_out(canvas, headroom=Toolbox.height))

    def draw(self, canvas: Canvas) -> None:
        brush = self.brush
        facts = map_frame.facts_of(self.map, brush.cursor)
        shape = Box.between(brush.anchor, brush.cursor) if brush.anchor and brush.tool not in FREEHAND else None
        if box := shape or brush.selection:
            facts.insert(3, (pgettext("of a selection", "size"), f"{box.width}x{box.height}"))
        map_frame.draw_status(canvas, self.map, facts)
        self.pane.draw_heading(canvas, _("Pasting") if brush.pasting else _("Editing"), options_button(self.map))
        self.panel.draw(canvas, self.toolbox.draw)
        self.pane.draw(canvas, over=self._draw_brush)
        if self.is_on_top():
            self.draw_bar(canvas)

    def _draw_brush(self, canvas: Canvas) -> None:
        camera = self._layer_camera
        whole = Box(0, 0, self.map.tilemap.width, self.map.tilemap.height)  # empty cells do not show where it ends
        overlays.draw_box(canvas.surface, camera, whole, canvas.theme.raised)
        if self.brush.selection:
            overlays.draw_box(canvas.surface, camera, self.brush.selection, canvas.theme.text)
        if self.brush.stamp is not None and self.brush.tool is Tool.PENCIL and not self.brush.busy:
            height, width = self.brush.stamp.shape
            overlays.draw_stamp(canvas.surface, camera, self.brush.stamp, self.brush.cursor, self.brush.layer)
            overlays.draw_box(canvas.surface, camera, Box(*self.brush.cursor, width, height), canvas.theme.accent)
        if not self.brush.pasting:
            overlays.draw_cursor(canvas.surface, camera, self.brush.cursor, canvas.theme.accent)
