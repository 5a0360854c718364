"""A map with a panel of lists beside it, and what can be done with it as a whole: play, save, set up."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.scene import Command
from ...editing.history import snapshot
from ...grid import Point
from ...modes.registry import MODES
from ...tilemap.chips import EMPTY
from ...tilemap.model import Layer
from ...tilemap.scenery import Decor
from ...ui.canvas import Canvas
from ...ui.widgets import Button
from ..common.dialog import Dialog
from ..play.launch import play
from ..play.setups import Choice
from .files import exporting, saving
from .map_screen import MapScreen
from .map_settings import MapSettings
from .open_map import OpenMap
from .parts import map_frame
from .parts.panel_list import Shelf, draw_layer, draw_slot
from .walking import start_walking

MOST_LAYER_ROWS = 5


class PanelScreen(MapScreen):
    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.layers = Shelf(24)
        self.shelves: list[Shelf] = []  # those in the last picture, in the order that Tab visits them
        self.focus: Shelf | None = None  # has the arrows and Enter; None is the map
        self.panel_open = True

    def play_commands(self, walk: Action | str) -> list[Command]:
        own_mode = "levels" if "quota" in self.map.tilemap.headers else "classic"
        return [
            Command(walk, "Walk", partial(start_walking, self.map), also="" if walk == "t" else "t"),
            Command("n", "Snake", partial(self._snake, own_mode)),
            Command("j", "Snake, with the edges joined", partial(self._snake, "wrap"), in_bar=False),
        ]

    def commands(self) -> list[Command]:
        open_map = self.map
        rare: dict[str, tuple[str, Callable[[], object]]] = {
            "o": ("Chip sheets and other options", self._show_options),
            "h": ("Hide or show the panel", self._toggle_panel),
            "q": ("Read the notices", self._show_notices),
            "ctrl+shift+s": ("Save as", partial(saving.save_as, open_map)),
            "ctrl+shift+c": ("Copy the map as an array", partial(exporting.copy_array, open_map)),
            "f12,ctrl+p": ("Save a PNG", partial(exporting.save_picture, open_map)),
        }
        return [*super().commands(), *(Command(keys, *does, in_bar=False) for keys, does in rare.items())]

    def shelf_commands(self) -> list[Command]:
        """They come first while a list has the keys."""
        if not self.focus:
            return []
        return [
            Command(Action.CONFIRM, "Choose", partial(self.choose, self.focus), also="space"),
            Command(Action.BACK, "To the map", self._leave_panel),
        ]

    def choose(self, shelf: Shelf) -> None:
        raise NotImplementedError

    def next_shelf(self) -> None:
        if not self.panel_open:
            self._toggle_panel()
        order: list[Shelf | None] = [None, *self.shelves, None]
        self.focus = order[order.index(self.focus) + 1] if self.focus in order else None

    def press(self, press: Press) -> None:
        if shelf := self.focus:
            page, way = shelf.rows * shelf.columns, press.direction
            jumps = {"page up": -page, "page down": page, "home": -shelf.count, "end": shelf.count}
            step = way.dy * shelf.columns + way.dx * (shelf.columns > 1) if way else jumps.get(press.key, 0)
            shelf.select(shelf.index + step)

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.DOWN:
            self.focus = None
        for shelf in self.shelves * self.panel_open:
            if pointer.gesture is Gesture.WHEEL and shelf.pixels.collidepoint(pointer.position):
                shelf.top -= round(pointer.wheel)
        super().point(pointer)

    def click(self, shelf: Shelf, number: int) -> None:
        shelf.index = number
        self.choose(shelf)

    def draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        """Also sets `shelves`."""
        raise NotImplementedError

    def draw_body(self, canvas: Canvas, body: Rect, note: str) -> Rect:
        self.draw_heading(canvas, note, Button("O", "Options", self._show_options))
        if self.panel_open:
            body = body.move_to(width=body.width - map_frame.PANEL_WIDTH)
            panel = Rect(body.topright, (map_frame.PANEL_WIDTH, body.height))
            canvas.box(panel, radius=0)
            self.draw_panel(canvas, panel.inflate(-16, 0))
        if unread := [notice for notice in self.map.notices if notice not in self.map.seen_notices]:
            label = f"read all {len(unread)}" if unread[1:] else "read"
            body = map_frame.draw_strip(canvas, body, unread[0], Button("Q", label, self._show_notices))
        return body

    def draw_layers(
        self, canvas: Canvas, panel: Rect, layers: list[Layer | Decor], cell: Point | None, active: Layer | None = None
    ) -> Rect:
        """Each with its chip at a cell. Returns the rest of the panel."""
        shelf = self.layers
        rect = panel.move_to(height=shelf.height(len(layers), MOST_LAYER_ROWS))
        for number, slot in shelf.slots(canvas, rect, "Layers", str(len(layers)), len(layers), self.focus is shelf):
            layer = layers[number]
            chip = int(layer.cells[cell.y, cell.x]) if cell and isinstance(layer, Layer) else EMPTY
            draw_slot(canvas, slot, partial(self.click, shelf, number), layer is active)
            detail = "" if chip == EMPTY else self.map.tilemap.label(chip)
            draw_layer(canvas, slot, layer.name, layer.visible, detail, partial(self.map.toggle, layer))
        return below(rect, panel)

    def _snake(self, mode: str) -> None:
        self.interrupt()
        play(self.app, Choice(MODES[mode], snapshot(self.map.tilemap)))

    def _leave_panel(self) -> None:
        self.focus = None

    def _toggle_panel(self) -> None:
        self.panel_open, self.focus = not self.panel_open, None

    def _show_options(self) -> None:
        self.app.push(MapSettings(self.map))

    def _show_notices(self) -> None:
        self._show_from(self.map.notices or ["There is nothing to report about this map."], 0)

    def _show_from(self, notices: list[str], place: int) -> None:
        self.map.seen_notices.update(notices)
        choices = [Command("", "OK", lambda: None)]
        if notices[place + 1 :]:
            choices.insert(0, Command("q", "Next", partial(self._show_from, notices, place + 1)))
        title = f"Notice {place + 1} of {len(notices)}" if notices[1:] else "Notice"
        self.app.push(Dialog(self.app, title, notices[place], choices))


def below(part: Rect, whole: Rect) -> Rect:
    return Rect(whole.left, part.bottom, whole.width, whole.bottom - part.bottom)
