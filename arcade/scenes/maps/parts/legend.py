"""The viewer's legend: each chip's count and role, and a highlight on the cells of one."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from ....app.input.actions import Press
from ....app.scene import Command
from ....formats.project.entries import short_name
from ....i18n import N_, _, ngettext, pgettext
from ....tilemap.chips import CHIPS, FIELD, GRASS, RIVER, SAND, TREE, WALL, WATER, Role, role_name
from ....ui.canvas import Canvas
from ....ui.layout import CAPTION, NOTE, SMALL_GAP, TINY, centered, cut_left, cut_right, inset, rows
from ..document.analysis import Census
from ..document.legend_rows import LayerChip, LegendRow
from ..document.open_map import OpenMap
from . import overlays
from .panel_list import PanelList, draw_chip
from .role_choice import ask_role, give_roles, role_of

PADDING = 4
TAG_SIZE = (56, 20)  # of a role


class LegendList(PanelList):
    # Translators: the list of a map's chips, with what each does.
    title, heading = N_("Legend"), N_("LEGEND")
    row_height = 38

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.highlighted: LayerChip | None = None
        self.marked: set[LayerChip] = set()  # chips that are about to get one role
        self._spotlight = overlays.spotlight(open_map.app.theme.accent)
        self._beacons: tuple[object, NDArray[np.intp]] = None, np.empty((0, 2), np.intp)

    @property
    def _census(self) -> Census:
        return self.map.analysis.census

    def count(self) -> int:
        return len(self._census.legend)

    def chip_at(self, number: int) -> LayerChip:
        return self._census.legend[number].subject

    def note(self) -> str:
        if self.marked:
            return ngettext("{count:,} marked", "{count:,} marked", len(self.marked))
        if any(row.is_guess for row in self._census.legend):
            return _("? marks a guessed role")
        return ngettext("{count:,} chip", "{count:,} chips", self.count())

    def is_chosen(self, number: int) -> bool:
        chip = self.chip_at(number)
        return chip in self.marked if self.marked else chip == self.highlighted

    def choose(self) -> None:
        if self.index >= self.count():
            return
        chip = self.chip_at(self.index)
        if self.marked:
            self.marked ^= {chip}
        else:
            self.highlighted = None if chip == self.highlighted else chip

    def press(self, press: Press) -> None:
        before = self.index
        super().press(press)
        if not self.count():
            return
        chip = self.chip_at(self.index)
        if press.direction and press.direction.dx:
            chips = self._with_marked(chip)
            role = Role((role_of(self.map, chips[0]) + press.direction.dx) % len(Role))
            give_roles(self.map, dict.fromkeys(chips, role))
        elif press.shift and before != self.index:
            self.marked.update(map(self.chip_at, range(min(before, self.index), max(before, self.index) + 1)))
        elif self.highlighted is not None:
            self.highlighted = chip

    def commands(self) -> list[Command]:
        if not self.count():
            return []
        chip = self.chip_at(min(self.index, self.count() - 1))
        return [Command("ctrl+shift+r", _("Set roles"), partial(self._ask_role, chip), in_bar=bool(self.marked))]

    def _with_marked(self, chip: LayerChip) -> list[LayerChip]:
        return [row.subject for row in self._census.legend if row.subject in self.marked] or [chip]

    def _ask_role(self, chip: LayerChip) -> None:
        chips = self._with_marked(chip)
        ask_role(self.map, chips, partial(self._start_marking, chips), self.marked.clear)

    def _start_marking(self, chips: list[LayerChip]) -> None:
        self.marked = set(chips)
        self.map.app.toast(_("Choose more chips in the legend. Then click a role, or press Ctrl+Shift+R."))

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        row = self._census.legend[number]
        draw_legend_row(canvas, self.map, row, slot, partial(self._ask_role, row.subject))

    def draw_highlight(self, canvas: Canvas) -> None:
        camera = self.map.camera
        row = next((row for row in self._census.legend if row.subject == self.highlighted), None)
        if row is None or not self.map.tilemap.layers:
            return
        subject = row.subject, self.map.revision
        holds = partial(row.subject.cells_in, self.map.tilemap)
        self._spotlight.draw(canvas.surface, camera, subject, holds)
        if row.cells <= overlays.MOST_BEACONS and camera.cell_pixels < overlays.BEACON_CELL:
            if self._beacons[0] != subject:
                self._beacons = subject, np.argwhere(holds(slice(None), slice(None)))[:, ::-1]
            overlays.draw_beacons(canvas.surface, camera, self._beacons[1], canvas.theme.accent)


def draw_legend_row(
    canvas: Canvas, open_map: OpenMap, row: LegendRow, slot: Rect, click_role: Callable[[], object], remark: str = ""
) -> None:
    census = open_map.analysis.census
    chip = row.subject.chip
    inside = inset(slot, PADDING)
    picture, rest = cut_left(inside, inside.height, SMALL_GAP)
    tag, words = cut_right(rest, TAG_SIZE[0], PADDING)
    first_line, second_line = rows(words, 2)
    layer = row.subject.layer_in(open_map.tilemap)
    draw_chip(canvas, open_map.view, chip, picture, layer)
    chosen = row.subject.chosen_role(open_map.tilemap)  # it may be newer than the census
    role = row.role if chosen is None else chosen
    _draw_role(canvas, centered(tag, *TAG_SIZE), role, row.is_guess and chosen is None, click_role)
    name = open_map.tilemap.chip_name(chip, layer)
    label = f"{open_map.tilemap.label(chip)} {name}" if name else open_map.document.describe(chip)
    size = NOTE if canvas.text_width(label, NOTE) <= words.width else TINY
    canvas.text(label, first_line.midleft, size, width=words.width)
    amount = f"× {row.cells:,}"
    if layer:
        detail = f"{amount}  {short_name(layer.name)}"
    elif chip in census.builtin and not name:
        named = f"{chip_name(census.builtin[chip])} {amount}"
        detail = named if canvas.text_width(named, CAPTION) <= words.width else amount
    else:
        detail = amount
    canvas.text(f"{detail}  {remark}".strip(), second_line.midleft, CAPTION, canvas.theme.dim, width=words.width)


def chip_name(builtin_chip: int) -> str:
    """A chip that is not terrain is named for its role."""
    terrain = {
        GRASS: pgettext("a built-in chip", "grass"),
        FIELD: pgettext("a built-in chip", "field"),
        SAND: pgettext("a built-in chip", "sand"),
        WALL: pgettext("a built-in chip", "wall"),
        TREE: pgettext("a built-in chip", "tree"),
        WATER: pgettext("a built-in chip", "water"),
        RIVER: pgettext("a built-in chip", "river"),
    }
    return terrain.get(builtin_chip) or role_name(CHIPS[builtin_chip].role)


def _draw_role(canvas: Canvas, tag: Rect, role: Role, is_guess: bool, click: Callable[[], object]) -> None:
    theme = canvas.theme
    plain = role is Role.FLOOR
    hovered = canvas.hotspot(inset(tag, 2, 6), click)
    if hovered or plain:
        canvas.box(inset(tag, -1), theme.text if hovered else theme.raised, tag.height)
    canvas.box(tag, theme.panel if plain else overlays.ROLE_COLORS[role], tag.height)
    name = pgettext("a guessed role", "{role}?", role=role_name(role)) if is_guess else role_name(role)
    canvas.label(name, tag, CAPTION, theme.dim if plain else theme.background, "center")
