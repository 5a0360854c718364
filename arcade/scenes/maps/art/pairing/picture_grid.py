"""The pictures and pieces that a chip can be paired with, as a grid that scrolls."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from .....i18n import N_
from .....jobs import Later
from .....tilemap.art import Clipping
from .....tilemap.tileset import Size
from .....ui.canvas import Canvas
from .....ui.layout import TINY, cut_bottom, inset
from ...document.open_map import OpenMap
from ...parts.panel_list import PanelList
from .pieces import Source

SLOT_WIDTH = 62
PADDING = 3
CAPTION_HEIGHT = 14
THUMBNAIL = 44


class PictureGrid(PanelList):
    heading = N_("PICTURES")
    row_height = THUMBNAIL + CAPTION_HEIGHT + 2 * PADDING

    def __init__(self, open_map: OpenMap, chosen: Callable[[Clipping], object]) -> None:
        super().__init__(open_map)
        self.wanted = ""  # only pictures with this in their paths show
        self.pieces: list[tuple[Source, Clipping]] = []
        self._chosen = chosen
        self._sources: list[Source] = []
        self._thumbnails = defaultdict[Source, Later[dict[Clipping, Surface]]](Later)

    @property
    def source(self) -> Source:
        return self.pieces[self.index][0]

    def show(self, sources: list[Source]) -> None:
        self._sources = sources
        shown = [source for source in sources if self.wanted.casefold() in source.name.casefold()]
        self.pieces = [(source, piece) for source in shown for piece in source.pieces()]
        self.select(0)

    def find(self, wanted: str) -> None:
        """The selection stays on its picture when the search ends."""
        if wanted == self.wanted:
            return
        selected = self.source.name if self.pieces and not wanted else ""
        self.wanted = wanted
        self.show(self._sources)
        self.go_to(selected)

    def cut(self, source: Source, cell: Size | None) -> None:
        self.show([replace(each, cell=cell) if each is source else each for each in self._sources])
        self.go_to(source.name)

    def go_to(self, word: str) -> None:
        """Select the first picture that has this in its path, if one has."""
        named = (at for at, (source, _piece) in enumerate(self.pieces) if word.casefold() in source.name.casefold())
        top = self.top
        self.select(next(named, self.index))
        if self.top > top:  # its other cells, and the pictures beside it, come after it
            self.top = self.index // self.columns

    def count(self) -> int:
        return len(self.pieces)

    def note(self) -> str:
        """The search, if there is one, and the selected picture."""
        search = f"[{self.wanted}]  " if self.wanted else ""
        return search + self.source.caption if self.pieces else search

    def choose(self) -> None:
        if self.pieces:
            self._chosen(self.pieces[self.index][1])

    def lay_out(self, room: Rect) -> None:
        self.columns = max(1, room.width // SLOT_WIDTH)
        super().lay_out(room)

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        source, piece = self.pieces[number]
        caption, area = cut_bottom(inset(slot, PADDING), CAPTION_HEIGHT)
        how = canvas.px(THUMBNAIL), self.map.tilemap.art.color_key
        thumbnails = self._thumbnails[source].get(how, partial(source.thumbnails, *how)) or {}
        canvas.box(area, canvas.theme.raised, PADDING)
        if piece in thumbnails:
            canvas.picture(thumbnails[piece], area)
        starts_picture = number == 0 or self.pieces[number - 1][0] is not source
        canvas.label(source.short_name if starts_picture else "·", caption, TINY, canvas.theme.dim, "center")
