"""The editor's panel: its tools, the chip in hand and the palette."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from ....editing.brush import Brush, Tool
from ....render.chipset import Chipset
from ....tilemap.chips import CHIPS, EMPTY, EXIT, OCTAL_EXIT, Role
from ....tilemap.limits import MAX_CHIP
from ....tilemap.model import TileMap
from ....ui.canvas import Canvas
from ...common.prompt import Prompt
from ..open_map import OpenMap
from ..panel_screen import below
from ..parts.panel_list import PanelList, draw_chip, draw_slot

TOOL_HEIGHT, HAND_HEIGHT = 25, 46
MOST_OFFERED = 65_536


class Toolbox:
    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        self.map, self.brush = open_map, brush
        self.palette = PanelList(50, columns=5)
        self.restock()
        brush.chip = self._first_chip()

    def restock(self) -> None:
        """The map's own chips, then those of its sheets, or else the built-in ones. Painting does not reorder them."""
        self.chips = list(dict.fromkeys([*self.map.census.chips, *_offered(self.map.tilemap)]))
        self._shown: int | None = None

    def _first_chip(self) -> int:
        """A common chip that is unlike the commonest, as painting with that would seem to do nothing."""
        counts, roles = self.map.census.counts, self.map.census.roles
        ground, *others = [*sorted(counts, key=counts.__getitem__, reverse=True), *self.chips] or [0]
        unlike = {Role.FLOOR, Role.SOLID, Role.HAZARD} - {roles.get(ground, Role.FLOOR)}
        return next((chip for chip in others if roles.get(chip) in unlike), next(iter(others), ground))

    def step(self, way: int) -> None:
        self._show_chip()
        self.brush.dip(self.chips[(self.palette.index + way) % len(self.chips)])

    def ask_chip(self) -> None:
        tilemap, app = self.map.tilemap, self.map.app
        kind = (
            "One character, or nothing for a space."
            if tilemap.characters
            else "A number, or a name that the file uses."
        )
        app.push(Prompt(app, "Paint with which chip?", kind, lambda text: self.brush.dip(_chip_named(tilemap, text))))

    def _show_chip(self) -> None:
        """Bring a newly taken chip into view."""
        if (chip := self.brush.chip) != self._shown:
            if chip not in self.chips:
                self.chips.append(chip)
            self._shown, self.palette.count = chip, len(self.chips)
            self.palette.select(self.chips.index(chip))

    def draw_tools(self, canvas: Canvas, panel: Rect) -> Rect:
        """Returns the rest of the panel."""
        theme, brush, width = canvas.theme, self.brush, panel.width // 2
        for number, tool in enumerate(Tool):
            row, column = divmod(number, 2)
            slot = Rect(panel.left + column * width, panel.top + 2 + row * TOOL_HEIGHT, width, TOOL_HEIGHT)
            draw_slot(canvas, slot, partial(brush.choose, tool))
            if chosen := tool is brush.tool:
                canvas.box(slot, theme.accent, 7)
            canvas.text(
                str(number + 1), (slot.left + 7, slot.centery + 1), 11, theme.background if chosen else theme.dim
            )
            canvas.text(tool.value, (slot.left + 20, slot.centery), 14, theme.background if chosen else theme.text)
        hand = Rect(panel.left, slot.bottom + 6, panel.width, HAND_HEIGHT)
        draw_slot(canvas, hand, self.ask_chip, chosen=True)
        erasing = brush.tool is Tool.ERASER
        chip, left, census = brush.blank if erasing else brush.chip, hand.left + 50, self.map.census
        draw_chip(canvas, self.map.view, chip, Rect(hand.left + 6, hand.top + 5, 36, 36))
        name = f" {CHIPS[census.builtin[chip]].name}" if chip in census.builtin else ""
        canvas.text(self.map.describe(chip) + name, (left, hand.top + 15), 14, width=hand.right - left - 4)
        canvas.text("is what erasing leaves" if erasing else "C types another", (left, hand.top + 33), 12, theme.dim)
        return below(hand.inflate(0, 4), panel)

    def draw_palette(self, canvas: Canvas, panel: Rect, focused: bool, click: Callable[[int], object]) -> None:
        self.palette.rows = max(self.palette.rows, 3)
        self._show_chip()
        for number, slot in self.palette.slots(canvas, panel, "Palette", "[ and ] step", len(self.chips), focused):
            chip = self.chips[number]
            in_hand = chip == self.brush.chip
            draw_slot(canvas, slot, partial(click, number), in_hand)
            draw_chip(canvas, self.map.view, chip, Rect(slot.left + 4, slot.top + 4, 31, 31))
            color = canvas.theme.accent if in_hand else canvas.theme.dim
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


def _chip_named(tilemap: TileMap, text: str) -> int:
    """A chip from what the viewer would call it: so 063 is 51 where the file spells it that way."""
    if tilemap.characters:
        if len(text) > 1:
            raise ValueError("This map is made of characters: type just one.")
        return ord(text or " ")
    if spelled := [chip for chip, spelling in tilemap.spellings.items() if spelling == text]:
        return spelled[0]
    try:
        chip = int(text, 16 if text.lower().startswith("0x") else 10)
    except ValueError:
        chip = MAX_CHIP + 1
    if not EMPTY <= chip <= MAX_CHIP:
        raise ValueError(f"Type a number from 0 to {MAX_CHIP:,}, or -1 for an empty cell.")
    return chip
