"""Adjusting a map's art, beside a live preview of the map and of how its sheet is cut."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pygame
from pygame import Rect, Surface

from ....errors import MapError
from ....formats.art_tilesets import chip_size, likely_sizes
from ....formats.picture_files import is_folder, is_picture
from ....i18n import N_, _, pgettext
from ....render import pixels
from ....tilemap.art import LARGEST_CHIP, Art, color
from ....tilemap.tileset import Image, Tileset
from ....ui import text
from ....ui.canvas import Canvas
from ....ui.layout import SMALL, cut_bottom, cut_left, cut_top
from ....ui.widgets import Row, page, page_body
from ...common.menu import Menu
from ...common.prompt import Prompt
from ..document.open_map import OpenMap
from ..files.browser import Browser
from ..files.loading import two_numbers
from .choosing import add_sheet
from .preview import map_picture
from .seams import recut

Value = TypeVar("Value")

LIST_WIDTH = 330
WIDEST = 1400
NOTE_HEIGHT = 38
MOST_OUTLINED = 4096  # chips
LEAST_NUMBERED = 22  # the side of a chip that has room for its number
USUAL_KEYS = [None, (0, 0, 0), (255, 0, 255), (0, 255, 0), (255, 255, 255)]
KEY_HELP = N_(
    "Type the see-through colour, as ff00ff or 255,0,255, or nothing for none. DX Library's default is 000000."
)


class ArtSettings(Menu):
    guide = (
        ("{up_down}", N_("Move")),
        ("{left_right}", N_("Change a value")),
        (N_("Drop a PNG or a folder"), N_("Add it as a sheet")),
    )

    def __init__(self, open_map: OpenMap, search: Callable[[], object]) -> None:
        super().__init__(open_map.app)
        self.map = open_map
        self._search = search
        dressed = (layer.name for layer in open_map.tilemap.layers if layer.art)
        self.layer = None if open_map.tilemap.art else next(dressed, None)
        self._size_is_chosen = False  # once it is, a new margin or spacing leaves it alone
        self._drawn: object = None
        self._pictures: tuple[Surface, Surface | None] = Surface((1, 1)), None

    @property
    def art(self) -> Art:
        return self.map.document.art_of(self.layer)

    def rows(self) -> list[Row]:
        rows = self._cut_rows() + self._sheet_rows()
        if len(self.map.tilemap.layers) > 1:
            label = pgettext("followed by a layer's name", "Art for")
            rows.insert(0, Row(label, partial(self._step_layer, 1), self.layer or _("Whole map"), self._step_layer))
        return rows

    def _cut_rows(self) -> list[Row]:
        size = "{}x{}".format(*chip_size(self.art, self.map.tilemap))
        key = bytes(self.art.color_key or ()).hex()
        ask_size = self._asking(_("Chip size"), _("Type it in pixels: 16, or 16x24."), self._set_size, size)
        ask_key = self._asking(_("Colour key"), _(KEY_HELP), self._set_key, key)
        first_id_hint = _("Type the ID of the first picture. Lower IDs are drawn as nothing.")
        margin_hint = _("Type how many pixels come before the first row and column.")
        spacing_hint = _("Type how many pixels lie between the chips.")
        return [
            Row(_("Chip size"), ask_size, size, self._step_size),
            self._number(_("First ID"), first_id_hint, "first_id"),
            self._number(pgettext("of a chip sheet", "Margin"), margin_hint, "margin"),
            self._number(pgettext("of a chip sheet", "Spacing"), spacing_hint, "spacing"),
            Row(_("Colour key"), ask_key, key or pgettext("no colour key", "None"), self._step_key),
        ]

    def _sheet_rows(self) -> list[Row]:
        art = self.art
        rows = [
            Row(_("Add a sheet…"), partial(self._browse, self._add), starts_group=True),
            Row(
                _("Add a folder…"),
                partial(self._browse, lambda path: self._add(path.parent)),
                pgettext("how a folder is chosen", "by any picture in it"),
            ),
        ]
        if self.map.document.own_folder:
            rows.append(Row(_("Look through the project…"), self._look))
        for sheet in art.sheets:
            rest = tuple(each for each in art.sheets if each != sheet)
            remove = partial(self._change, sheets=rest, chip=art.chip if rest else None)
            rows.append(Row(sheet.name, remove, _("Remove"), starts_group=sheet == art.sheets[0]))
        clippings = art.clippings
        for chip, _picture in art.pictures:
            remove = partial(self._change, pictures=tuple(each for each in art.pictures if each[0] != chip))
            name = clippings[chip].file.name if chip in clippings else _("Not drawn")
            rows.append(Row(f"{self.map.tilemap.label(chip)}: {name}", remove, _("Remove")))
        for painting in art.paintings:
            remove = partial(self._change, paintings=tuple(each for each in art.paintings if each != painting))
            rows.append(Row(f"{painting[0]}: {painting[1].name}", remove, _("Remove")))
        return rows

    def dropped(self, path: Path) -> None:
        if is_picture(path.name) or is_folder(path):
            self._add(path)
        else:
            super().dropped(path)

    def update(self, ms: float) -> bool:
        return self.map.update(ms)

    def _change(self, **changes: Any) -> None:
        art = replace(self.art, **changes)
        if changes.keys() == {"chip"}:
            self._size_is_chosen = True
        if changes.keys() & {"margin", "spacing"} and not self._size_is_chosen:
            art = recut(art, self.map.tilemap)
        self.map.document.set_art({self.layer: art})

    def _asking(self, label: str, hint: str, accept: Callable[[str], object], value: str) -> Callable[[], object]:
        return lambda: self.app.push(Prompt(self.app, label, hint, accept, value))

    def _number(self, label: str, hint: str, name: str) -> Row:
        value = getattr(self.art, name)
        signed = name == "first_id"

        def accept(typed: str) -> None:
            if not re.fullmatch(r"-?\d{1,6}" if signed else r"\d{1,4}", typed):
                raise ValueError(_("Type a whole number, such as 0 or 1."))
            self._change(**{name: int(typed)})

        def step(way: int) -> None:
            self._change(**{name: value + way if signed else max(0, value + way)})

        return Row(label, self._asking(label, hint, accept, str(value)), str(value), step)

    def _set_size(self, typed: str) -> None:
        size = two_numbers(typed)
        if max(size) > LARGEST_CHIP:
            raise ValueError(_("A chip can be {most} pixels a side at most.", most=LARGEST_CHIP))
        self._change(chip=size)

    def _step_size(self, way: int) -> None:
        now = chip_size(self.art, self.map.tilemap)
        sizes = sorted({now, *(likely_sizes(self.art, 0) or [(side, side) for side in (8, 16, 24, 32, 48, 64)])})
        self._change(chip=sizes[max(0, min(len(sizes) - 1, sizes.index(now) + way))])

    def _set_key(self, typed: str) -> None:
        self._change(color_key=color(typed) if typed else None)

    def _step_key(self, way: int) -> None:
        self._change(color_key=_next_of(USUAL_KEYS, self.art.color_key, way))

    def _step_layer(self, way: int) -> None:
        names = [None, *dict.fromkeys(layer.name for layer in self.map.tilemap.layers)]
        self.layer = _next_of(names, self.layer, way)

    def _add(self, path: Path) -> None:
        add_sheet(self.map, path, self.layer, adjusting=True)

    def _browse(self, chosen: Callable[[Path], object]) -> None:
        Browser.beside(self.map, chosen, pictures=True)

    def _look(self) -> None:
        self.close()
        self._search()

    def list_area(self, canvas: Canvas) -> Rect:
        return page_body(canvas, WIDEST).move_to(width=LIST_WIDTH)

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, pgettext("a map's pictures", "Art"), self.map.document.title, WIDEST)
        self.list.draw(canvas, self.rows())
        _list, right = cut_left(body, LIST_WIDTH, 16)
        note, pictures = cut_bottom(right, NOTE_HEIGHT, 6)
        sheet = next((path for path in self.art.sheets[:1] if not is_folder(path)), None)
        above, below = cut_top(pictures, pictures.height * 3 // 5 if sheet else pictures.height, 10)
        subject = (self.map.view, self.art, canvas.surface.size)
        if self._drawn != subject:
            self._drawn = subject
            cut = self._cut_picture(canvas, sheet, canvas.pixels(below)) if sheet else None
            self._pictures = map_picture(self.map.view, canvas.pixels(above).size), cut
        canvas.picture(self._pictures[0], above)
        if self._pictures[1]:
            canvas.picture(self._pictures[1], below)
        problems = [each for each in self.map.notices if each not in self.map.tilemap.notices]
        hint = _("Maps of this kind in the same folder get this art too, until given their own.")
        canvas.paragraph(problems[0] if problems else hint, note, SMALL, canvas.theme.dim)
        self.draw_bar(canvas)

    def _cut_picture(self, canvas: Canvas, path: Path, room: Rect) -> Surface | None:
        """The sheet, with each chip outlined and numbered."""
        art = self.art
        tilemap = self.map.tilemap
        try:
            sheet = pixels.load(Image(path, art.color_key))
        except MapError:
            return None  # the map's notices say why
        scale = min(room.width / sheet.width, room.height / sheet.height)
        picture = Surface((max(1, int(sheet.width * scale)), max(1, int(sheet.height * scale))), depth=32)
        picture.fill(canvas.theme.raised)
        picture.blit(pixels.resized(sheet, picture.size), special_flags=pygame.BLEND_PREMULTIPLIED)
        cut = Tileset(art.first_id, chip_size(art, tilemap), None, art.margin, art.spacing, tilemap.sheet_columns)
        for tile in range(min(MOST_OUTLINED, cut.count(sheet.size))):
            if box := cut.box(tile, sheet.size):
                place = Rect([round(side * scale) for side in box])
                pygame.draw.rect(picture, canvas.theme.accent, place.inflate(1, 1), 1)
                if min(place.size) >= canvas.px(LEAST_NUMBERED):
                    label = text.render(str(cut.first + tile), canvas.px(11), canvas.theme.text, None)
                    picture.blit(label, picture.fill(canvas.theme.background, label.get_rect(topleft=place.topleft)))
        return picture


def _next_of(values: Sequence[Value], value: Value, way: int) -> Value:
    """Round in a circle. A value that is not among them counts as the first."""
    index = values.index(value) if value in values else 0
    return values[(index + way) % len(values)]
