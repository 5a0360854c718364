"""The list of the maps in the open file, and going from one to another."""

from functools import partial

from pygame import Rect

from ....formats.rematch import Known
from ....i18n import N_, _
from ....ui.canvas import Canvas
from ....ui.layout import NOTE, SMALL_GAP, inset
from ..document.map_document import Changed
from ..document.open_map import OpenMap
from ..files.loading import MapList, load
from ..files.saving import when_settled
from .panel_list import PanelList


class MapSwitcher(PanelList):
    heading = N_("MAPS")
    most_rows = 4

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.index = self.top = open_map.document.index
        open_map.document.watchers.append(self._document_changed)

    def _document_changed(self, changed: Changed) -> None:
        if changed & Changed.MAP:
            self.select(self.map.document.index)

    def count(self) -> int:
        return len(self.map.document.names)

    def note(self) -> str:
        return _("{number:,} of {total:,}", number=self.map.document.index + 1, total=self.count())

    def is_chosen(self, number: int) -> bool:
        return number == self.map.document.index

    def choose(self) -> None:
        self.switch_to(self.index)

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        line = inset(slot, SMALL_GAP, 0)
        canvas.label(self.map.document.names[number], line, NOTE)

    def ask(self) -> None:
        self.map.app.push(MapList(self.map.app, self.map.document.names, self.map.document.index, self.switch_to))

    def switch_to(self, index: int) -> None:
        document = self.map.document
        index %= len(document.names)

        if document.path and index != document.index:
            pick = Known(document.names[index], index)
            when_settled(
                self.map, partial(load, self.map.app, document.path, document.copy_choices(), pick, self.map.go_to)
            )
