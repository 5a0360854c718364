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
from .parts.panel_list import PanelList, draw_layer, draw_slot
from .walking import start_walking

MOST_LAYER_ROWS = 5


class PanelScreen(MapScreen):
    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.layers = PanelList(24)
        self.lists: list[PanelList] = []  # those in the last picture, in the order that Tab visits them
        self.focus: PanelList | None = None  # has the arrows and Enter; None is the map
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

    def list_commands(self) -> list[Command]:
        """They come first while a list has the keys."""
        if not self.focus:
            return []
        return [
            Command(Action.CONFIRM, "Choose", partial(self.choose, self.focus), also="space"),
            Command(Action.BACK, "To the map", self._leave_panel),
        ]

    def choose(self, panel_list: PanelList) -> None:
        raise NotImplementedError

    def next_list(self) -> None:
        if not self.panel_open:
            self._toggle_panel()
        order: list[PanelList | None] = [None, *self.lists, None]
        self.focus = order[order.index(self.focus) + 1] if self.focus in order else None

    def press(self, press: Press) -> None:
        if panel_list := self.focus:
            page, way = panel_list.rows * panel_list.columns, press.direction
            jumps = {"page up": -page, "page down": page, "home": -panel_list.count, "end": panel_list.count}
            step = way.dy * panel_list.columns + way.dx * (panel_list.columns > 1) if way else jumps.get(press.key, 0)
            panel_list.select(panel_list.index + step)

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.DOWN:
            self.focus = None
        for panel_list in self.lists * self.panel_open:
            if pointer.gesture is Gesture.WHEEL and panel_list.pixels.collidepoint(pointer.position):
                panel_list.top -= round(pointer.wheel)
        super().point(pointer)

    def click(self, panel_list: PanelList, number: int) -> None:
        panel_list.index = number
        self.choose(panel_list)

    def draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        """Also sets `lists`."""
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
        panel_list = self.layers
        rect = panel.move_to(height=panel_list.height(len(layers), MOST_LAYER_ROWS))
        for number, slot in panel_list.slots(
            canvas, rect, "Layers", str(len(layers)), len(layers), self.focus is panel_list
        ):
            layer = layers[number]
            chip = int(layer.cells[cell.y, cell.x]) if cell and isinstance(layer, Layer) else EMPTY
            draw_slot(canvas, slot, partial(self.click, panel_list, number), layer is active)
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
