"""Choosing a file's encoding by how its map looks in each."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from ....app.input.actions import Action
from ....app.loop import App
from ....app.scene import Command
from ....errors import MapError
from ....formats.files import read_file
from ....formats.load import load_maps
from ....formats.text.document import documents
from ....i18n import N_, _
from ....render.mapview import MapView
from ....storage.map_choices import MapChoices
from ....ui.canvas import Canvas
from ....ui.layout import DETAIL, GAP, HEADING, MARGIN, SMALL_GAP, cut_bottom, inset
from ....ui.theme import Theme
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ...common.prompt import Prompt
from ...common.tiles import draw_fitted
from ...common.waiting import Waiting
from .file_preview import LINE_HEIGHT, PICTURE_PIXELS

LABELS = {
    "utf-8": N_("Unicode (UTF-8)"),
    "cp932": N_("Japanese (Shift-JIS)"),
    "gb18030": N_("Chinese (GBK)"),
    "euc_kr": N_("Korean (EUC-KR)"),
    "cp1252": N_("Western European"),
    "euc_jp": N_("Japanese (EUC-JP)"),
    "cp950": N_("Chinese (Big5)"),
    "cp1251": N_("Cyrillic"),
    "cp437": N_("DOS"),
    "utf-16-le": N_("Unicode (UTF-16 LE)"),
    "utf-16-be": N_("Unicode (UTF-16 BE)"),
}
CARD = (740, 480)
LIST_WIDTH = 320
CHIPS_SHOWN = 12
_HELP = N_("Type a name such as utf-8, shift-jis, gbk, euc-kr or cp1252. Leave it empty to go by the file.")

Chosen = Callable[[str | None], object]


class EncodingPreview(NamedTuple):
    encoding: str
    picture: Surface
    title: str
    chips: str


def choose_encoding(
    app: App,
    path: Path,
    choices: MapChoices,
    current: str | None,
    chosen: Chosen,
    index: int = 0,
    undecided: Callable[[], object] = lambda: None,
) -> None:
    """Previews the file's map at `index`, with the `current` encoding first."""

    def show(previews: list[EncodingPreview]) -> None:
        app.push(EncodingList(app, previews, chosen, undecided))

    encodings = [current, *LABELS] if current else list(LABELS)
    waiting = Waiting(app, _("Trying encodings for {name}", name=path.name), show, lambda error: show([]))
    waiting.start(partial(_previews, path, deepcopy(choices), encodings, index, app.theme))


def _previews(path: Path, choices: MapChoices, encodings: list[str], index: int, theme: Theme) -> list[EncodingPreview]:
    """One for each different text that holds a map."""
    previews = []
    seen = set()
    for document in documents(read_file(path), encodings):
        if document.text not in seen:
            seen.add(document.text)
            with suppress(MapError):
                maps = load_maps(path, width=choices.width, encoding=document.encoding, project=False)
                tilemap = maps[min(index, len(maps) - 1)]
                choices.apply(tilemap)
                picture = MapView(tilemap, theme.name, theme.background).thumbnail(PICTURE_PIXELS)
                title = f"{tilemap.width}x{tilemap.height}  ·  {tilemap.name}"
                chips = "  ".join(map(tilemap.label, list(tilemap.chip_counts())[:CHIPS_SHOWN]))
                previews.append(EncodingPreview(document.encoding, picture, title, chips))
    return previews


class EncodingList(Dialog):
    def __init__(
        self, app: App, previews: list[EncodingPreview], chosen: Chosen, undecided: Callable[[], object]
    ) -> None:
        prompt = Prompt(app, _("Encoding"), _(_HELP), lambda text: chosen(text or None))
        names = [each.encoding for each in previews]
        offers = [
            *(Command("", _(LABELS[name]) if name in LABELS else name, partial(chosen, name)) for name in names),
            Command("", _("Type another encoding…"), partial(app.push, prompt)),
            Command(Action.BACK, _("Decide later"), undecided),
        ]
        text = _("Choose the encoding in which the map looks right. It is remembered for this file.")
        super().__init__(app, _("Which encoding is this file in?"), text, offers)
        self.previews = previews

    def rows(self) -> list[Row]:
        rows = super().rows()
        named = [Row(row.label, row.choose, each.encoding) for row, each in zip(rows, self.previews, strict=False)]
        return named + rows[len(named) :]

    def card(self, canvas: Canvas) -> Rect:
        return Rect((0, 0), CARD).move_to(center=(canvas.rect.centerx, canvas.rect.centery - 16))

    def list_area(self, canvas: Canvas) -> Rect:
        card = self.card(canvas)
        return Rect(card.left + MARGIN - 12, card.top + 94, LIST_WIDTH, card.height - MARGIN - 94)

    def draw(self, canvas: Canvas) -> None:
        canvas.darken()
        card = self.card(canvas)
        canvas.card(card)
        inner = card.inflate(-2 * MARGIN, -2 * MARGIN)
        canvas.text(self.title, (inner.left, card.top + 34), 22, canvas.theme.accent, width=inner.width)
        canvas.text(self.text, (inner.left, card.top + 68), 15, canvas.theme.dim, width=inner.width)
        self.list.draw(canvas, self.rows())
        if self.list.index < len(self.previews):
            area = self.list.rect.move_to(left=inner.left + LIST_WIDTH, width=inner.width - LIST_WIDTH)
            _draw_preview(canvas, area, self.previews[self.list.index])
        self.draw_bar(canvas)


def _draw_preview(canvas: Canvas, area: Rect, preview: EncodingPreview) -> None:
    canvas.box(area, canvas.theme.background)
    title, rest = cut_bottom(inset(area, GAP), LINE_HEIGHT, SMALL_GAP)
    chips, room = cut_bottom(rest, LINE_HEIGHT, GAP)
    draw_fitted(canvas, preview.picture, room)
    canvas.text(preview.chips, chips.midleft, HEADING, width=chips.width)
    canvas.text(preview.title, title.midleft, DETAIL, canvas.theme.dim, width=title.width)
