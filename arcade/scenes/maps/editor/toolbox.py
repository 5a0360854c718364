"""The editor's tool buttons, and the chip in hand."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import Rect

from ....editing.brush import Brush, Tool
from ....i18n import _
from ....tilemap.chips import EMPTY
from ....tilemap.limits import MAX_CHIP
from ....tilemap.model import Layer, TileMap
from ....ui.canvas import Canvas
from ...common.prompt import Prompt
from ..document.open_map import OpenMap
from ..parts.legend import chip_name
from ..parts.panel_list import draw_chip, draw_slot

TOOL_HEIGHT, HAND_HEIGHT, BACKGROUND_HEIGHT = 25, 46, 24


class Toolbox:
    height = (len(Tool) + 1) // 2 * TOOL_HEIGHT + HAND_HEIGHT + BACKGROUND_HEIGHT + 10

    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        self.map, self.brush = open_map, brush

    def ask_chip(self) -> None:
        ask_chip(self.map, _("Paint with which chip?"), self.brush.dip)

    def set_background(self) -> None:
        set_background(self.map, self.brush.layer, self.brush.chip)

    def draw(self, canvas: Canvas, panel: Rect) -> None:
        theme, brush, width = canvas.theme, self.brush, panel.width // 2
        for number, tool in enumerate(Tool):
            row, column = divmod(number, 2)
            slot = Rect(panel.left + column * width, panel.top + 2 + row * TOOL_HEIGHT, width, TOOL_HEIGHT)
            draw_slot(canvas, slot, partial(brush.choose, tool))
            if chosen := tool is brush.tool:
                canvas.box(slot, theme.accent, 7)
            dim, ink = (theme.background, theme.background) if chosen else (theme.dim, theme.text)
            canvas.text(str(number + 1), (slot.left + 7, slot.centery + 1), 11, dim)
            canvas.text(_(tool.value), (slot.left + 20, slot.centery), 14, ink, width=width - 22)
        hand = Rect(panel.left, slot.bottom + 6, panel.width, HAND_HEIGHT)
        draw_slot(canvas, hand, self.ask_chip, chosen=True)
        erasing = brush.tool is Tool.ERASER
        chip, left, census = brush.background if erasing else brush.chip, hand.left + 50, self.map.analysis.census
        label = _("not chosen")
        if chip is not None:
            draw_chip(canvas, self.map.view, chip, Rect(hand.left + 6, hand.top + 5, 36, 36), brush.layer)
            name = f" {chip_name(census.builtin[chip])}" if chip in census.builtin else ""
            label = self.map.document.describe(chip) + name
        if brush.flip and not erasing:
            label = _("{chip}, flipped", chip=label)
        if brush.stamp is not None and not erasing:
            label = _("A block of {width}x{height}", width=brush.stamp.shape[1], height=brush.stamp.shape[0])
        canvas.text(label, (left, hand.top + 15), 14, width=hand.right - left - 4)
        # Translators: under the chip that is being painted with. C is a key.
        hint = _("Erasing leaves this") if erasing else _("C types another")
        canvas.text(hint, (left, hand.top + 33), 12, theme.dim, width=hand.right - left - 4)
        self._draw_background(canvas, Rect(panel.left, hand.bottom + 2, panel.width, BACKGROUND_HEIGHT))

    def _draw_background(self, canvas: Canvas, row: Rect) -> None:
        theme, brush = canvas.theme, self.brush
        draw_slot(canvas, row, self.set_background)
        canvas.text("B", (row.left + 7, row.centery + 1), 11, theme.dim)
        chip = brush.background
        label = _("Background: {chip}", chip=_("not chosen") if chip is None else self.map.document.describe(chip))
        canvas.text(label, (row.left + 20, row.centery), 13, width=row.width - (22 if chip is None else 46))
        if chip is not None:
            draw_chip(canvas, self.map.view, chip, Rect(row.right - 22, row.top + 4, 16, 16), brush.layer)


def ask_chip(open_map: OpenMap, title: str, take: Callable[[int], object]) -> None:
    tilemap, app = open_map.tilemap, open_map.app
    by_number = _("Type a number, or a name that the file uses.")
    kind = _("Type one character, or nothing for a space.") if tilemap.characters else by_number
    app.push(Prompt(app, title, kind, lambda text: take(_chip_named(tilemap, text))))


def set_background(open_map: OpenMap, layer: Layer, chip: int) -> None:
    open_map.document.set_background(layer, chip)
    open_map.app.toast(
        _("The eraser and a resize now leave {chip} in this layer.", chip=open_map.document.describe(chip))
    )


def _chip_named(tilemap: TileMap, text: str) -> int:
    """A chip from what the viewer would call it: so 063 is 51 where the file spells it that way."""
    if tilemap.characters:
        if (chip := tilemap.chip_spelled(text or " ")) is None:
            raise ValueError(_("This map is made of characters: type just one."))
        return chip
    if spelled := [chip for chip, spelling in tilemap.spellings.items() if spelling == text]:
        return spelled[0]
    with suppress(ValueError):
        if EMPTY <= (chip := int(text, 16 if text.lower().startswith("0x") else 10)) <= MAX_CHIP:
            return chip
    raise ValueError(_("Type a number from 0 to {most:,}, or -1 for an empty cell.", most=MAX_CHIP))
