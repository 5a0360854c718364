"""The chips that the editor offers to paint with."""

from sys import maxunicode

from pygame import Rect

from ....editing.brush import Brush
from ....editing.layers import chips_by_count
from ....i18n import N_, _
from ....tilemap.chips import CHIPS, EMPTY, EXIT, OCTAL_EXIT, Role
from ....tilemap.model import Cells, TileMap
from ....tilemap.puzzle import is_puzzle
from ....tilemap.roles import uses_builtin
from ....ui.canvas import Canvas
from ..document.open_map import OpenMap
from ..parts.panel_list import PanelList, draw_chip
from .sheet_picker import SheetPicker

MOST_OFFERED = 65_536


class Palette(PanelList):
    title = N_("Palette")
    heading = N_("PALETTE")
    row_height = 50
    columns = 5

    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        super().__init__(open_map)
        self.brush = brush
        self.refill()
        brush.chip = self._first_chip()

    def count(self) -> int:
        return len(self.chips)

    def note(self) -> str:
        # Translators: V lays the palette out as its chip sheet is. The keys [ and ] go to the previous and next chip.
        return _("V: as the sheet") if self._sheets else _("[ and ] step")

    def is_chosen(self, number: int) -> bool:
        return self.chips[number] == self.brush.chip

    def choose(self) -> None:
        self.brush.take(self.chips[self.index])

    def refill(self) -> None:
        """The map's own chips, then those of its art, or else the built-in ones. Painting does not reorder them."""
        layer, tilemap = self.brush.layer, self.map.tilemap
        self._layer = layer
        self._sheets = self.map.view.sheets_of(layer)
        used = [] if layer.art else self.map.analysis.census.chips  # a layer with its own art has its own numbering
        own = [chip for chip in sorted(chips_by_count(layer)) if chip != EMPTY] if len(tilemap.layers) > 1 else []
        offered = _offered(tilemap, self._sheets)
        self.chips = list(dict.fromkeys([*offered, *used] if is_puzzle(tilemap) else [*own, *used, *offered]))
        self._selected: int | None = None

    def lay_out_as_sheet(self) -> None:
        self._follow_layer()
        if self._sheets:
            self.map.app.push(SheetPicker(self.map, self.brush, self._sheets))
        else:
            self.map.app.toast(_("This layer has no chip sheet. Drop one on the map."))

    def _follow_layer(self) -> None:
        """Stacked files seldom share their numbering, so a chip that the new layer lacks is put down."""
        if self._layer is not self.brush.layer:
            self.refill()
            if self.map.tilemap.parts and self.brush.chip not in self.brush.layer.cells:
                self.brush.chip = self._first_chip()
                self.brush.flip = 0
                self.brush.stamp = None

    def _first_chip(self) -> int:
        """A common chip of the map that is unlike the background, as painting with that would seem to do nothing."""
        roles = self.map.analysis.census.roles
        ground = self.brush.background
        common = chips_by_count(self.brush.layer)
        if ground is None:
            ground = next((chip for chip in common if roles.get(chip, Role.FLOOR) is Role.FLOOR), common[0])
        own = [chip for chip in common if chip not in (ground, EMPTY)]
        others = own or [chip for chip in self.chips if chip != ground]
        unlike = {Role.FLOOR, Role.SOLID, Role.HAZARD} - {roles.get(ground, Role.FLOOR)}
        best = [chip for chip in others if roles.get(chip) in unlike] or others
        return best[0] if best else max(ground, 0)

    def step(self, way: int) -> None:
        self._show_chip()
        self.brush.take(self.chips[(self.index + way) % len(self.chips)])

    def _show_chip(self) -> None:
        """Bring a newly taken chip into view."""
        self._follow_layer()
        chip = self.brush.chip
        if chip != self._selected:
            if chip not in self.chips:
                self.chips.append(chip)
            self._selected = chip
            self.select(self.chips.index(chip))

    def lay_out(self, room: Rect) -> None:
        super().lay_out(room)
        self._show_chip()

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        chip = self.chips[number]
        draw_chip(canvas, self.map.view, chip, Rect(slot.left + 4, slot.top + 4, 31, 31), self.brush.layer)
        color = canvas.theme.accent if self.is_chosen(number) else canvas.theme.dim
        canvas.text(self.map.tilemap.label(chip), (slot.centerx, slot.bottom - 8), 11, color, "center", slot.width)


def _offered(tilemap: TileMap, sheets: list[Cells]) -> list[int]:
    if sheets:
        chips = [chip for sheet in sheets for chip in sheet.ravel()[:MOST_OFFERED].tolist() if chip > EMPTY]
        return [chip for chip in chips if not tilemap.characters or (chip <= maxunicode and chr(chip).isprintable())]
    if tilemap.legend:
        return list(tilemap.legend.roles)
    if tilemap.characters:
        return [ord(kind.characters[0]) for kind in CHIPS.values() if kind.characters]
    spare_exit = EXIT if OCTAL_EXIT in tilemap.spellings else OCTAL_EXIT  # one exit is enough, and it reads 063
    return [chip for chip in CHIPS if chip != spare_exit] if uses_builtin(tilemap) else []
