"""Looking at a map: its legend, its layers and the other maps of its file."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Vector2

from ...app.input.actions import Action, Pointer, Press
from ...app.scene import Command
from ...formats.rematch import Known
from ...grid import Point
from ...tilemap.chips import CHIPS, Role
from ...ui.canvas import Canvas
from ..common.dialog import Dialog
from .editor.editor import Editor
from .files.browser import Browser
from .files.loading import MapList, load
from .files.reading import Reading
from .files.saving import save, when_settled
from .open_map import OpenMap
from .panel_screen import PanelScreen, below
from .parts import overlays
from .parts.panel_list import PanelList, draw_chip, draw_role, draw_slot

SCROLL_SPEED = 0.7  # layout units a millisecond
TAP_MS = 30  # the scrolling that a press is worth, however brief
MOST_MAP_ROWS = 4
ROLE_MEANINGS = {
    Role.FLOOR: "Floor: can be walked on",
    Role.SOLID: "Solid: blocks the way",
    Role.HAZARD: "Hazard: drowns you",
    Role.START: "Start: where you begin",
    Role.EXIT: "Exit: wins a walk",
    Role.FOOD: "Food: for the snake",
    Role.PORTAL: "Portal: leads to the next with its ID",
}


class Viewer(PanelScreen):
    guide = (
        ("Arrows, WASD or drag", "Scroll; Shift is faster"),
        ("Wheel", "Zoom about the pointer"),
        ("Left, Right", "In the legend: change a chip's role"),
        ("Drop a PNG", "Use it as a chip sheet"),
    )

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.legend, self.maps = PanelList(38), PanelList(24)
        self.highlighted: int | None = None
        self._editor: Editor | None = None
        self._aiming = False  # the keys scrolled last, so the middle of the view stands in for the mouse
        self._spotlight = overlays.spotlight(self.app.theme.accent)
        self._beacons: tuple[object, NDArray[np.intp]] = None, np.empty((0, 2), np.intp)

    def commands(self) -> list[Command]:
        open_map, unsaved = self.map, self.map.history.unsaved
        own = [
            *self.play_commands("t" if self.focus else Action.CONFIRM),
            Command("e", "Edit", self.edit),
            Command("ctrl+s", "Save", partial(save, open_map), in_bar=unsaved),
            Command("tab", "Next list" if self.focus else "Legend", self.next_list),
        ]
        if open_map.names[1:]:
            own.append(Command("k", "Maps", self._list_maps))
            if not self.focus:
                for key, label, step in (("page down", "Next map", 1), ("page up", "Previous map", -1)):
                    own.append(Command(key, label, partial(self._switch_to, open_map.index + step), in_bar=False))
        browse = partial(Browser.beside, open_map, partial(self.app.open_file, self.app))
        back = [] if self.focus else [Command(Action.BACK, "Back", self._back)]
        return [*self.list_commands(), *own, *super().commands(), *back, Command("ctrl+o", "Open", browse)]

    def edit(self) -> None:
        if not self.map.tilemap.layers:
            self.app.toast("This map has no layer of cells to paint")
            return
        self._editor = self._editor or Editor(self.map)
        self._editor.enter(self._pointed())

    def choose(self, panel_list: PanelList) -> None:
        if panel_list is self.maps:
            self._switch_to(panel_list.index)
        elif panel_list is self.layers:
            self.map.toggle(self.map.layers[panel_list.index])
        elif chips := self.map.census.chips:
            chip = chips[min(panel_list.index, len(chips) - 1)]
            self.highlighted = None if chip == self.highlighted else chip

    def press(self, press: Press) -> None:
        super().press(press)
        chips, way = self.map.census.chips, press.direction
        if way and not self.focus and not press.repeat:
            self._scroll(Vector2(way.value), TAP_MS)
        elif self.focus is self.legend and self.legend.index < len(chips):
            chip = chips[self.legend.index]
            if way and way.dx:
                self.map.set_role(chip, Role((self.map.census.roles.get(chip, Role.FLOOR) + way.dx) % len(Role)))
            elif self.highlighted is not None:
                self.highlighted = chip

    def point(self, pointer: Pointer) -> None:
        self._aiming = False
        super().point(pointer)

    def zoom_center(self) -> tuple[float, float] | None:
        return None if self._aiming else super().zoom_center()

    def update(self, ms: float) -> bool:
        inputs = self.app.inputs
        held = [] if self.focus else inputs.held_directions
        for way in held:
            self._scroll(Vector2(way.value), ms * (3 if any(press.shift for press in inputs.held.values()) else 1))
        return super().update(ms) or bool(held)

    def resume(self) -> None:
        self.map.catch_up()

    def may_quit(self) -> bool:
        if self.map.history.unsaved:
            when_settled(self.map, self._quit)
        return not self.map.history.unsaved

    def leave(self) -> None:
        self.map.drafts.close()

    def shut(self) -> None:
        """Close, now that the user has saved the edits or given them up."""
        self.map.discard()
        self.close()

    def _quit(self) -> None:
        self.shut()
        self.app.quit()

    def _back(self) -> None:
        if self.highlighted is None:
            when_settled(self.map, self.shut)
        self.highlighted = None

    def _scroll(self, way: Vector2, ms: float) -> None:
        self._aiming = True
        self.camera.pan(way * ms * SCROLL_SPEED * self.camera.scale)

    def _list_maps(self) -> None:
        self.app.push(MapList(self.app, self.map.names, self.map.index, self._switch_to))

    def _switch_to(self, index: int) -> None:
        open_map = self.map
        index %= len(open_map.names)

        def show(reading: Reading) -> None:
            open_map.adopt(reading)
            self.camera.fit()
            self.maps.select(reading.index)

        if open_map.path and index != open_map.index:
            pick = Known(open_map.names[index], index)
            when_settled(open_map, partial(load, self.app, open_map.path, open_map.choices, pick, show))

    def _ask_role(self, chip: int) -> None:
        choices = [Command("", ROLE_MEANINGS[role], partial(self.map.set_role, chip, role)) for role in Role]
        dialog = Dialog(self.app, f"What does {self.map.describe(chip)} do?", choices=choices)
        dialog.list.index = self.map.census.roles.get(chip, Role.FLOOR)
        self.app.push(dialog)

    def _pointed(self) -> Point | None:
        return self.camera.cell_at(self.camera.area.center if self._aiming else self.app.inputs.mouse)

    def draw_around(self, canvas: Canvas, body: Rect) -> Rect:
        cell = self._pointed()
        self.draw_status(canvas, self.facts_of(cell) if cell else [("Point at a cell to see its place and chips", "")])
        return self.draw_body(canvas, body, "")

    def draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        self.lists = [self.legend]
        if self.map.names[1:]:
            panel = self._draw_maps(canvas, panel)
        if (layers := self.map.layers)[1:] or not all(layer.visible for layer in layers):
            self.lists.append(self.layers)
            panel = self.draw_layers(canvas, panel, layers, self._pointed())
        self.lists += [self.maps] * bool(self.map.names[1:])
        self._draw_legend(canvas, panel)

    def _draw_maps(self, canvas: Canvas, panel: Rect) -> Rect:
        names, index, panel_list = self.map.names, self.map.index, self.maps
        rect, first_time = panel.move_to(height=panel_list.height(len(names), MOST_MAP_ROWS)), not panel_list.count
        if first_time:
            panel_list.index = panel_list.top = index
        note = f"{index + 1:,} of {len(names):,}"
        for number, slot in panel_list.slots(canvas, rect, "Maps", note, len(names), self.focus is panel_list):
            draw_slot(canvas, slot, partial(self.click, panel_list, number), number == index)
            canvas.text(names[number], (slot.left + 8, slot.centery), 14, width=slot.width - 14)
        return below(rect, panel)

    def _draw_legend(self, canvas: Canvas, panel: Rect) -> None:
        census, panel_list, theme = self.map.census, self.legend, canvas.theme
        count = len(census.chips)
        note = f"{count:,} chip{'s' * (count != 1)}"
        for number, slot in panel_list.slots(canvas, panel, "Legend", note, count, self.focus is panel_list):
            chip, left = census.chips[number], slot.left + 42
            draw_slot(canvas, slot, partial(self.click, panel_list, number), chip == self.highlighted)
            draw_chip(canvas, self.map.view, chip, Rect(slot.left + 5, slot.top + 4, 30, 30))
            role = census.roles.get(chip, Role.FLOOR)
            room = draw_role(canvas, slot.right - 4, slot.centery, role, partial(self._ask_role, chip)).left - left - 4
            label = self.map.describe(chip)
            canvas.text(label, (left, slot.top + 12), 14 if canvas.text_width(label, 14) <= room else 11, width=room)
            amount = f"× {census.counts[chip]:,}"
            named = f"{CHIPS[census.builtin[chip]].name} {amount}" if chip in census.builtin else amount
            detail = named if canvas.text_width(named, 12) <= room else amount
            canvas.text(detail, (left, slot.top + 28), 12, theme.dim, width=room)

    def draw_under(self, canvas: Canvas) -> None:
        chip, layers = self.highlighted, self.map.tilemap.layers
        if chip is None or chip not in self.map.census.counts or not layers:
            return
        subject = chip, self.map.revision

        def holds(rows: Any, columns: Any) -> NDArray[np.uint8]:
            return np.asarray(np.any([layer.cells[rows, columns] == chip for layer in layers], axis=0), np.uint8)

        self._spotlight.draw(canvas.surface, self.camera, subject, holds)
        if self.map.census.counts[chip] <= overlays.MOST_BEACONS and self.camera.cell_pixels < overlays.BEACON_CELL:
            if self._beacons[0] != subject:
                self._beacons = subject, np.argwhere(holds(slice(None), slice(None)))[:, ::-1]
            overlays.draw_beacons(canvas.surface, self.camera, self._beacons[1], canvas.theme.accent)

    def draw_over(self, canvas: Canvas) -> None:
        if (cell := self._pointed()) and self.app.scenes[-1] is self:
            overlays.draw_cursor(canvas.surface, self.camera, cell, canvas.theme.text)
