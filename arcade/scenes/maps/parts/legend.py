"""The viewer's legend: each chip's count and role, and a highlight on the cells of one."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from ....app.input.actions import Press
from ....app.scene import Command
from ....tilemap.chips import CHIPS, Role
from ....ui.canvas import Canvas
from ...common.dialog import Dialog
from ..document.open_map import OpenMap
from . import overlays
from .panel_list import PanelList, draw_chip

ROLE_MEANINGS = {
    Role.FLOOR: "Floor: can be walked on",
    Role.SOLID: "Solid: blocks the way",
    Role.HAZARD: "Hazard: drowns you",
    Role.START: "Start: where you begin",
    Role.EXIT: "Exit: wins a walk",
    Role.FOOD: "Food: for the snake",
    Role.PORTAL: "Portal: leads to the next with its ID",
}


class LegendList(PanelList):
    title, row_height = "Legend", 38

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.highlighted: int | None = None
        self._spotlight = overlays.spotlight(open_map.app.theme.accent)
        self._beacons: tuple[object, NDArray[np.intp]] = None, np.empty((0, 2), np.intp)

    def count(self) -> int:
        return len(self.map.census.chips)

    def note(self) -> str:
        return "1 chip" if self.count() == 1 else f"{self.count():,} chips"

    def is_chosen(self, number: int) -> bool:
        return self.map.census.chips[number] == self.highlighted

    def choose(self) -> None:
        if self.index < self.count():
            self.highlighted = None if self.is_chosen(self.index) else self.map.census.chips[self.index]

    def press(self, press: Press) -> None:
        super().press(press)
        if not self.count():
            return
        chip, way = self.map.census.chips[self.index], press.direction
        if way and way.dx:
            self.map.set_role(chip, Role((self.map.census.roles.get(chip, Role.FLOOR) + way.dx) % len(Role)))
        elif self.highlighted is not None:
            self.highlighted = chip

    def _ask_role(self, chip: int) -> None:
        choices = [Command("", ROLE_MEANINGS[role], partial(self.map.set_role, chip, role)) for role in Role]
        dialog = Dialog(self.map.app, f"What does {self.map.describe(chip)} do?", choices=choices)
        dialog.list.index = self.map.census.roles.get(chip, Role.FLOOR)
        self.map.app.push(dialog)

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        census = self.map.census
        chip, left = census.chips[number], slot.left + 42
        draw_chip(canvas, self.map.view, chip, Rect(slot.left + 5, slot.top + 4, 30, 30))
        role = census.roles.get(chip, Role.FLOOR)
        room = _draw_role(canvas, slot.right - 4, slot.centery, role, partial(self._ask_role, chip)).left - left - 4
        label = self.map.describe(chip)
        canvas.text(label, (left, slot.top + 12), 14 if canvas.text_width(label, 14) <= room else 11, width=room)
        amount = f"× {census.counts[chip]:,}"
        named = f"{CHIPS[census.builtin[chip]].name} {amount}" if chip in census.builtin else amount
        detail = named if canvas.text_width(named, 12) <= room else amount
        canvas.text(detail, (left, slot.top + 28), 12, canvas.theme.dim, width=room)

    def draw_highlight(self, canvas: Canvas) -> None:
        chip, layers, camera = self.highlighted, self.map.tilemap.layers, self.map.camera
        if chip is None or chip not in self.map.census.counts or not layers:
            return
        subject = chip, self.map.revision

        def holds(rows: Any, columns: Any) -> NDArray[np.uint8]:
            return np.asarray(np.any([layer.cells[rows, columns] == chip for layer in layers], axis=0), np.uint8)

        self._spotlight.draw(canvas.surface, camera, subject, holds)
        if self.map.census.counts[chip] <= overlays.MOST_BEACONS and camera.cell_pixels < overlays.BEACON_CELL:
            if self._beacons[0] != subject:
                self._beacons = subject, np.argwhere(holds(slice(None), slice(None)))[:, ::-1]
            overlays.draw_beacons(canvas.surface, camera, self._beacons[1], canvas.theme.accent)


def _draw_role(canvas: Canvas, right: int, y: int, role: Role, click: Callable[[], object]) -> Rect:
    tag, plain = Rect(right - 56, y - 10, 56, 20), role is Role.FLOOR
    hovered = canvas.hotspot(tag.inflate(4, 12), click)
    if hovered or plain:
        canvas.box(tag.inflate(2, 2), canvas.theme.text if hovered else canvas.theme.raised, 11)
    canvas.box(tag, canvas.theme.panel if plain else overlays.ROLE_COLORS[role], 10)
    canvas.text(role.name.lower(), tag.center, 12, canvas.theme.dim if plain else canvas.theme.background, "center")
    return tag
