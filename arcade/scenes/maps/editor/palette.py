"""The chips that the editor offers to paint with."""

from dataclasses import replace

from pygame import Rect

from ....editing.brush import Brush
from ....render.chipset import Chipset
from ....tilemap.chips import CHIPS, EXIT, OCTAL_EXIT, Role
from ....tilemap.model import TileMap
from ....ui.canvas import Canvas
from ..document.open_map import OpenMap
from ..parts.panel_list import PanelList, draw_chip

MOST_OFFERED = 65_536


class Palette(PanelList):
    title, row_height, columns = "Palette", 50, 5

    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        super().__init__(open_map)
        self.brush = brush
        self.refill()
        brush.chip = self._first_chip()

    def count(self) -> int:
        return len(self.chips)

    def note(self) -> str:
        return "[ and ] step"

    def is_chosen(self, number: int) -> bool:
        return self.chips[number] == self.brush.chip

    def choose(self) -> None:
        self.brush.settle()
        self.brush.dip(self.chips[self.index])

    def refill(self) -> None:
        """The map's own chips, then those of its sheets, or else the built-in ones. Painting does not reorder them."""
        self.chips = list(dict.fromkeys([*self.map.census.chips, *_offered(self.map.tilemap)]))
        self._selected: int | None = None

    def _first_chip(self) -> int:
        """A common chip that is unlike the commonest, as painting with that would seem to do nothing."""
        counts, roles = self.map.census.counts, self.map.census.roles
        ground, *others = [*sorted(counts, key=counts.__getitem__, reverse=True), *self.chips] or [0]
        unlike = {Role.FLOOR, Role.SOLID, Role.HAZARD} - {roles.get(ground, Role.FLOOR)}
        return next((chip for chip in others if roles.get(chip) in unlike), next(iter(others), ground))

    def step(self, way: int) -> None:
        self._show_chip()
        self.brush.dip(self.chips[(self.index + way) % len(self.chips)])

    def _show_chip(self) -> None:
        """Bring a newly taken chip into view."""
        if (chip := self.brush.chip) != self._selected:
            if chip not in self.chips:
                self.chips.append(chip)
            self._selected = chip
            self.select(self.chips.index(chip))

    def lay_out(self, room: Rect) -> None:
        super().lay_out(room)
        self._show_chip()

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        chip = self.chips[number]
        draw_chip(canvas, self.map.view, chip, Rect(slot.left + 4, slot.top + 4, 31, 31))
        color = canvas.theme.accent if self.is_chosen(number) else canvas.theme.dim
        canvas.text(self.map.tilemap.label(chip), (slot.centerx, slot.bottom - 8), 11, color, "center", slot.width)


def _offered(tilemap: TileMap) -> list[int]:
    if tilemap.sheets or tilemap.scenery.tilesets:
        chipset = Chipset(replace(tilemap, builtin=False, legend=None), "")  # with no built-in art
        chips = [chip for chip in range(min(chipset.last_chip + 1, MOST_OFFERED)) if chipset.in_cell(chip)]
        return [chip for chip in chips if not tilemap.characters or chr(chip).isprintable()]
    if tilemap.legend:
        return list(tilemap.legend.roles)
    if tilemap.characters:
        return [ord(kind.characters[0]) for kind in CHIPS.values() if kind.characters]
    spare_exit = EXIT if OCTAL_EXIT in tilemap.spellings else OCTAL_EXIT  # one exit is enough, and it reads 063
    return [chip for chip in CHIPS if chip != spare_exit] if tilemap.builtin else []
