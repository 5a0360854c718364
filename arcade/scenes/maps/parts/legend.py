"""The viewer's legend: each chip's count and role, and a highlight on the cells of one."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from ....app.input.actions import Press
from ....app.scene import Command
from ....i18n import N_, _, ngettext, pgettext
from ....tilemap.chips import Role, role_name
from ....ui.canvas import Canvas
from ..document.open_map import OpenMap
from . import overlays
from .names import chip_name
from .panel_list import PanelList, draw_chip
from .role_choice import ask_role, set_roles


class LegendList(PanelList):
    # Translators: the list of a map's chips, with what each does.
    title, heading = N_("Legend"), N_("LEGEND")
    row_height = 38

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.highlighted: int | None = None
        self.marked: set[int] = set()  # chips that are about to get one role
        self._spotlight = overlays.spotlight(open_map.app.theme.accent)
        self._beacons: tuple[object, NDArray[np.intp]] = None, np.empty((0, 2), np.intp)

    def count(self) -> int:
        return len(self.map.analysis.census.chips)

    def note(self) -> str:
        if self.marked:
            return ngettext("{count:,} marked", "{count:,} marked", len(self.marked))
        if self.map.analysis.census.guesses:
            return _("? marks a guessed role")
        return ngettext("{count:,} chip", "{count:,} chips", self.count())

    def is_chosen(self, number: int) -> bool:
        chip = self.map.analysis.census.chips[number]
        return chip in self.marked if self.marked else chip == self.highlighted

    def choose(self) -> None:
        if self.index < self.count() and self.marked:
            self.marked ^= {self.map.analysis.census.chips[self.index]}
        elif self.index < self.count():
            self.highlighted = None if self.is_chosen(self.index) else self.map.analysis.census.chips[self.index]

    def press(self, press: Press) -> None:
        before = self.index
        super().press(press)
        if not self.count():
            return
        chip, way = self.map.analysis.census.chips[self.index], press.direction
        if way and way.dx:
            chips = self._with_marked(chip)
            role = Role((self.map.analysis.census.roles.get(chips[0], Role.FLOOR) + way.dx) % len(Role))
            set_roles(self.map, dict.fromkeys(chips, role))
        elif press.shift and before != self.index:
            self.marked.update(self.map.analysis.census.chips[min(before, self.index) : max(before, self.index) + 1])
        elif self.highlighted is not None:
            self.highlighted = chip

    def commands(self) -> list[Command]:
        if not self.count():
            return []
        chip = self.map.analysis.census.chips[min(self.index, self.count() - 1)]
        return [Command("ctrl+r", _("Set roles"), partial(self._ask_role, chip), in_bar=bool(self.marked))]

    def _with_marked(self, chip: int) -> list[int]:
        return sorted(self.marked) if self.marked else [chip]

    def _ask_role(self, chip: int) -> None:
        chips = self._with_marked(chip)
        ask_role(self.map, chips, partial(self._start_marking, chips), self.marked.clear)

    def _start_marking(self, chips: list[int]) -> None:
        self.marked = set(chips)
        self.map.app.toast(_("Choose more chips in the legend. Then click a role, or press Ctrl+R."))

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        census = self.map.analysis.census
        chip, left = census.chips[number], slot.left + 42
        layer = next((one for one in self.map.tilemap.layers if one.name == census.pictured_by.get(chip)), None)
        draw_chip(canvas, self.map.view, chip, Rect(slot.left + 5, slot.top + 4, 30, 30), layer)
        role = census.roles.get(chip, Role.FLOOR)
        is_guess = chip in census.guesses and chip not in self.map.tilemap.roles
        room = _draw_role(canvas, slot, role, is_guess, partial(self._ask_role, chip)).left - left - 4
        label = self.map.document.describe(chip)
        canvas.text(label, (left, slot.top + 12), 14 if canvas.text_width(label, 14) <= room else 11, width=room)
        amount = f"× {census.counts[chip]:,}"
        named = f"{chip_name(census.builtin[chip])} {amount}" if chip in census.builtin else amount
        detail = named if canvas.text_width(named, 12) <= room else amount
        canvas.text(detail, (left, slot.top + 28), 12, canvas.theme.dim, width=room)

    def draw_highlight(self, canvas: Canvas) -> None:
        chip, layers, camera = self.highlighted, self.map.tilemap.layers, self.map.camera
        if chip is None or chip not in self.map.analysis.census.counts or not layers:
            return
        subject = chip, self.map.revision

        def holds(rows: Any, columns: Any) -> NDArray[np.uint8]:
            return np.asarray(np.any([layer.cells[rows, columns] == chip for layer in layers], axis=0), np.uint8)

        self._spotlight.draw(canvas.surface, camera, subject, holds)
        if self.map.analysis.census.counts[chip] <= overlays.MOST_BEACONS and camera.cell_pixels < overlays.BEACON_CELL:
            if self._beacons[0] != subject:
                self._beacons = subject, np.argwhere(holds(slice(None), slice(None)))[:, ::-1]
            overlays.draw_beacons(canvas.surface, camera, self._beacons[1], canvas.theme.accent)


def _draw_role(canvas: Canvas, slot: Rect, role: Role, is_guess: bool, click: Callable[[], object]) -> Rect:
    tag, plain = Rect(slot.right - 60, slot.centery - 10, 56, 20), role is Role.FLOOR
    hovered = canvas.hotspot(tag.inflate(4, 12), click)
    if hovered or plain:
        canvas.box(tag.inflate(2, 2), canvas.theme.text if hovered else canvas.theme.raised, 11)
    canvas.box(tag, canvas.theme.panel if plain else overlays.ROLE_COLORS[role], 10)
    name = pgettext("a guessed role", "{role}?", role=role_name(role)) if is_guess else role_name(role)
    canvas.text(name, tag.center, 12, canvas.theme.dim if plain else canvas.theme.background, "center", tag.width)
    return tag
