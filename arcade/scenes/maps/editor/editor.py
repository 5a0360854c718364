"""Painting the open map, with the mouse or the keyboard alone."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from ....app.input.actions import Action, Gesture, Pointer, Press
from ....app.scene import Command
from ....editing.brush import FREEHAND, Brush, Tool
from ....editing.shapes import Box
from ....grid import Point
from ....render.viewport import SWEEP_FRAMES
from ....ui.canvas import Canvas
from ...common.prompt import Prompt
from ..files.loading import two_numbers
from ..files.saving import save
from ..open_map import OpenMap
from ..panel_screen import PanelScreen
from ..parts import overlays
from ..parts.panel_list import PanelList
from .toolbox import Toolbox

LEAP = 5  # cells that the cursor moves with Shift
VERBS = {Tool.FILL: "Fill", Tool.ERASER: "Erase", Tool.PICKER: "Pick", Tool.SELECT: "Select"}
APPLY = (Action.CONFIRM, Action.PAUSE)


class Editor(PanelScreen):
    key_repeat = (220, 45)
    guide = (
        ("Arrows or WASD", "Move the cursor; Shift leaps"),
        ("Hold Space", "Paint as the cursor moves"),
        ("Right click", "Pick a chip"),
        ("Right or middle drag", "Scroll"),
    )

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.brush = Brush(open_map.history, 0)
        self.toolbox = Toolbox(open_map, self.brush)
        self._view = open_map.view
        self._held: str | None = None  # what keeps the stroke going: "mouse" or "key"
        self._moved_to: Point | None = None  # by the mouse, since the last frame
        self._right_click: tuple[int, int] | None = None
        self._sweeps = 0

    def commands(self) -> list[Command]:
        brush, history, settled = self.brush, self.map.history, self._settled
        verb = "Put down" if brush.pasting else "Finish" if brush.anchor else VERBS.get(brush.tool, "Paint")
        back = "Cancel" if brush.busy else "Deselect" if brush.selection else "Done"
        on_map = [Command(Action.CONFIRM, verb, self._apply), Command(Action.BACK, back, self._back)]
        rare: dict[str, tuple[str, Callable[[], object]]] = {
            **{str(key): (tool.value, partial(brush.choose, tool)) for key, tool in enumerate(Tool, 1)},
            "]": ("Next chip", partial(self.toolbox.step, 1)),
            "[": ("Previous chip", partial(self.toolbox.step, -1)),
            "c": ("Type a chip", self.toolbox.ask_chip),
            "l": ("Next layer", self._next_layer),
            "ctrl+a": ("Select all", brush.select_all),
            "ctrl+c": ("Copy", self._copy),
            "ctrl+x": ("Cut", brush.cut),
            "ctrl+v": ("Paste", self._paste),
            "delete,backspace": ("Erase the selection", brush.clear),
            "ctrl+r": ("Resize the map", self._ask_size),
            "e": ("Stop editing", self.close),
        }
        return [
            *(self.list_commands() or on_map),
            Command("ctrl+s", "Save", settled(partial(save, self.map))),
            Command("ctrl+z", "Undo", settled(history.undo), repeats=True),
            Command("ctrl+y,ctrl+shift+z", "Redo", settled(history.redo), in_bar=False, repeats=True),
            *self.play_commands("t"),
            Command("tab", "Next list" if self.focus else "Palette", self.next_list),
            *(Command(keys, label, settled(run), in_bar=False) for keys, (label, run) in rare.items()),
            *super().commands(),
        ]

    def _settled(self, run: Callable[[], object]) -> Callable[[], object]:
        def settle_and_run() -> None:
            self.interrupt()
            run()
            self._catch_up()

        return settle_and_run

    def interrupt(self) -> None:
        super().interrupt()
        self._follow_mouse()
        self.brush.settle()
        self._held = None

    def leave(self) -> None:
        self.interrupt()

    def enter(self, pointed: Point | None) -> None:
        """Start with the cursor on the cell that is pointed at, or at least in view."""
        self.app.push(self)
        self._catch_up()
        if pointed:
            self.brush.move(pointed)
        elif not self.camera.area.collidepoint(self._cursor_position()):
            self.brush.move(self.camera.cell_under(self.camera.area.center))

    def choose(self, panel_list: PanelList) -> None:
        self.brush.settle()
        if panel_list is self.layers:
            self._use_layer(len(self.map.tilemap.layers) - 1 - panel_list.index)
        elif self.toolbox.chips:
            self.brush.dip(self.toolbox.chips[panel_list.index])
        self.focus = None

    def zoom_center(self) -> tuple[float, float] | None:
        position = self._cursor_position()
        return position if self.camera.area.collidepoint(position) else None

    def press(self, press: Press) -> None:
        super().press(press)
        if self.focus:
            return
        if press.direction:
            self._follow_mouse()
            self.brush.move(self.brush.cursor.moved(press.direction, LEAP if press.shift else 1))
            self.camera.reveal(self.map.view.cell_center(self.brush.cursor), 2.5 * self.camera.cell_pixels + 20)
        elif press.action is Action.PAUSE and not press.repeat:
            self._apply()

    def point(self, pointer: Pointer) -> None:
        position, left = pointer.position, pointer.button == pygame.BUTTON_LEFT
        on_map = self.camera.cell_at(position) and not self.over_minimap(pointer)
        if on_map or self._held == "mouse":
            if self.brush.tool in FREEHAND:
                self._follow_mouse()  # a pencil needs every point, but a shape only the last of a frame
            self._moved_to = self.camera.cell_under(position)
        if pointer.gesture is Gesture.DOWN and left and on_map:
            self.focus = None
            self._begin("mouse")
            return
        if pointer.gesture is Gesture.UP and left and self._held == "mouse":
            self.interrupt()
        elif pointer.button == pygame.BUTTON_RIGHT:
            if pointer.gesture is Gesture.UP and on_map and self._right_click == position:
                self._settled(self.brush.pick)()
            self._right_click = position
        super().point(pointer)

    def update(self, ms: float) -> bool:
        changed = super().update(ms)
        self._catch_up()
        self._follow_mouse()
        if self._held == "key" and not any(press.action in APPLY for press in self.app.inputs.held.values()):
            self._held = None
            if self.brush.tool in FREEHAND or self.brush.anchor != self.brush.cursor:
                self.brush.up()  # otherwise a tap has set a shape's first corner, and the next sets the other
        # A view of millions of cells shows a change over several frames.
        self._sweeps = SWEEP_FRAMES if self.brush.busy or self.map.surveying else max(0, self._sweeps - 1)
        return changed or (self._sweeps > 0 and self.camera.cell_pixels < 1)

    def _apply(self) -> None:
        if self.brush.anchor:
            self.interrupt()
        else:
            self._begin("key")

    def _begin(self, held: str) -> None:
        self._follow_mouse()
        self.brush.up()
        if not self.brush.layer.visible:
            self.map.toggle(self.brush.layer)
        self.brush.down()
        self._held = held

    def _follow_mouse(self) -> None:
        if self._moved_to and (self._moved_to != self.brush.cursor or self.brush.anchor):
            self.brush.move(self._moved_to)
        self._moved_to = None

    def _catch_up(self) -> None:
        """With a reload, other art or another size."""
        if self.map.view is self._view:
            return
        self._view = self.map.view
        if not self.map.tilemap.layers:
            self.close()
            return
        self.brush.settle()
        self.brush.use(self.map.history)
        self.toolbox.restock()

    def _back(self) -> None:
        if not self.brush.busy and not self.brush.selection:
            self.close()
        self.brush.cancel()
        self.brush.selection = self._held = None

    def _copy(self) -> None:
        box = self.brush.copy()
        self.app.toast(f"Copied {box.width}x{box.height} cells")

    def _paste(self) -> None:
        self.brush.paste()
        if not self.brush.pasting:
            self.app.toast("Nothing has been copied: select cells with 8, then Ctrl+C")

    def _next_layer(self) -> None:
        self._use_layer((self.brush.layer_number + 1) % len(self.map.tilemap.layers))

    def _use_layer(self, number: int) -> None:
        self.brush.layer_number = number
        self.layers.select(len(self.map.tilemap.layers) - 1 - number)

    def _ask_size(self) -> None:
        text = "The top left corner stays where it is. Undo brings back what a smaller size cuts off."
        size = f"{self.map.tilemap.width}x{self.map.tilemap.height}"

        def resize(answer: str) -> None:
            self.brush.resize(*two_numbers(answer))
            self._catch_up()

        self.app.push(Prompt(self.app, "Resize the map", text, resize, size))

    def _cursor_position(self) -> tuple[float, float]:
        position = self.camera.position(self.map.view.cell_center(self.brush.cursor))
        return position.x, position.y

    def draw_around(self, canvas: Canvas, body: Rect) -> Rect:
        self._catch_up()
        brush = self.brush
        facts = self.facts_of(brush.cursor)
        shape = Box.between(brush.anchor, brush.cursor) if brush.anchor and brush.tool not in FREEHAND else None
        if box := shape or brush.selection:
            facts.insert(3, ("size", f"{box.width}x{box.height}"))
        self.draw_status(canvas, facts)
        return self.draw_body(canvas, body, "Pasting" if brush.pasting else "Editing")

    def draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        layers, palette = self.map.tilemap.layers, self.toolbox.palette
        self.lists = [palette, *[self.layers] * bool(layers[1:])]
        panel = self.toolbox.draw_tools(canvas, panel)
        if layers[1:]:
            panel = self.draw_layers(canvas, panel, [*layers[::-1]], self.brush.cursor, self.brush.layer)
        self.toolbox.draw_palette(canvas, panel, self.focus is palette, partial(self.click, palette))

    def draw_over(self, canvas: Canvas) -> None:
        whole = Box(0, 0, self.map.tilemap.width, self.map.tilemap.height)  # empty cells do not show where it ends
        overlays.draw_box(canvas.surface, self.camera, whole, canvas.theme.raised)
        if self.brush.selection:
            overlays.draw_box(canvas.surface, self.camera, self.brush.selection, canvas.theme.text)
        if not self.brush.pasting:
            overlays.draw_cursor(canvas.surface, self.camera, self.brush.cursor, canvas.theme.accent)
