"""The list of the maps in the open file, and going from one to another."""

from functools import partial

from pygame import Rect

from ....formats.rematch import Known
from ....i18n import N_, _
from ....ui.canvas import Canvas
from ..document.open_map import OpenMap
from ..document.reading import Reading
from ..files.loading import MapList, load
from ..files.saving import when_settled
from .panel_list import PanelList


class MapSwitcher(PanelList):
    heading, most_rows = N_("MAPS"), 4

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map)
        self.index = self.top = open_map.document.index

    def count(self) -> int:
        return len(self.map.document.names)

    def note(self) -> str:
        return _("{number:,} of {total:,}", number=self.map.document.index + 1, total=self.count())

    def is_chosen(self, number: int) -> bool:
        return number == self.map.document.index

    def choose(self) -> None:
        self.switch_to(self.index)

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        canvas.text(self.map.document.names[number], (slot.left + 8, slot.centery), 14, width=slot.width - 14)

    def ask(self) -> None:
        self.map.app.push(MapList(self.map.app, self.map.document.names, self.map.document.index, self.switch_to))

    def switch_to(self, index: int) -> None:
        open_map = self.map
        index %= len(open_map.document.names)

        def show(reading: Reading) -> None:
            open_map.adopt(reading, same_map=False)
            open_map.camera.fit()
            self.select(reading.index)

        if open_map.document.path and index != open_map.document.index:
            pick = Known(open_map.document.names[index], index)
            when_settled(
                open_map,
                partial(load, self.map.app, open_map.document.path, open_map.document.copy_choices(), pick, show),
            )
