"""The chip in hand and the background: showing them, and asking for others."""

from collections.abc import Callable
from contextlib import suppress

from pygame import Rect

from ....editing.brush import Brush
from ....i18n import _
from ....tilemap.chips import EMPTY
from ....tilemap.limits import MAX_CHIP
from ....tilemap.model import Layer, TileMap
from ....ui.canvas import Canvas
from ....ui.layout import CAPTION, NOTE, SMALL, TINY, cut_left, cut_right, cut_top, inset
from ...common.prompt import Prompt
from ..document.open_map import OpenMap
from ..parts.legend import chip_name
from ..parts.panel_list import draw_chip, draw_slot

HAND_HEIGHT, BACKGROUND_HEIGHT = 46, 24
KEY_WIDTH = 20


class Hand:
    height = HAND_HEIGHT + 2 + BACKGROUND_HEIGHT

    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        self.map = open_map
        self.brush = brush

    def ask_chip(self) -> None:
        ask_chip(self.map, _("Paint with which chip?"), self.brush.take)

    def set_background(self) -> None:
        set_background(self.map, self.brush.layer, self.brush.chip)

    def draw(self, canvas: Canvas, area: Rect, erasing: bool) -> None:
        hand, background = cut_top(area, HAND_HEIGHT, gap=2)
        self._draw_hand(canvas, hand, erasing)
        self._draw_background(canvas, background)

    def _draw_hand(self, canvas: Canvas, hand: Rect, erasing: bool) -> None:
        chip = self.brush.background if erasing else self.brush.chip
        picture, words = cut_left(inset(hand, 6, 5), 36, gap=8)
        draw_slot(canvas, hand, self.ask_chip, chosen=True)
        if chip is not None:
            draw_chip(canvas, self.map.view, chip, picture, self.brush.layer, 0 if erasing else self.brush.flip)
        label = self._name(chip) if erasing else self._paint_name()
        canvas.text(label, (words.left, words.top + 10), NOTE, width=words.width + 2)
        # Translators: under the chip that is being painted with. C is a key.
        hint = _("Erasing leaves this") if erasing else _("C types another")
        canvas.text(hint, (words.left, words.bottom - 8), CAPTION, canvas.theme.dim, width=words.width + 2)

    def _paint_name(self) -> str:
        brush = self.brush
        if brush.stamp is not None:
            height, width = brush.stamp.shape
            return _("A block of {width}x{height}", width=width, height=height)
        name = self._name(brush.chip)
        return _("{chip}, flipped", chip=name) if brush.flip else name

    def _name(self, chip: int | None) -> str:
        if chip is None:
            return _("not chosen")
        label = self.map.document.describe(chip)
        builtin = self.map.analysis.census.builtin
        return f"{label} {chip_name(builtin[chip])}" if chip in builtin else label

    def _draw_background(self, canvas: Canvas, row: Rect) -> None:
        draw_slot(canvas, row, self.set_background)
        words = draw_key(canvas, row, "B", canvas.theme.dim)
        chip = self.brush.background
        if chip is not None:
            picture, words = cut_right(words, BACKGROUND_HEIGHT)
            draw_chip(canvas, self.map.view, chip, inset(picture, 4).move(-2, 0), self.brush.layer)
        name = _("not chosen") if chip is None else self.map.document.describe(chip)
        canvas.text(_("Background: {chip}", chip=name), words.midleft, SMALL, width=words.width - 2)


def draw_key(canvas: Canvas, slot: Rect, key: str, color: str) -> Rect:
    """At the left of a slot. Returns the rest of it."""
    place, rest = cut_left(slot, KEY_WIDTH)
    canvas.text(key, (place.left + 7, place.centery + 1), TINY, color)
    return rest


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
        chip = tilemap.chip_spelled(text or " ")
        if chip is None:
            raise ValueError(_("This map is made of characters: type just one."))
        return chip
    if spelled := [chip for chip, spelling in tilemap.spellings.items() if spelling == text]:
        return spelled[0]
    with suppress(ValueError):
        chip = int(text, 16 if text.lower().startswith("0x") else 10)
        if EMPTY <= chip <= MAX_CHIP:
            return chip
    raise ValueError(_("Type a number from 0 to {most:,}, or -1 for an empty cell.", most=MAX_CHIP))
