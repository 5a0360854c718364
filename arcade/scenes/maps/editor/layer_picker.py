"""The editor's list of layers, in which the chosen one is painted on."""

from pygame import Rect

from ....editing.brush import Brush
from ....i18n import _
from ....tilemap.model import Layer
from ..document.open_map import OpenMap
from ..parts.layer_list import LayerList


class LayerPicker(LayerList):
    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        super().__init__(open_map, lambda: brush.cursor)
        self.brush = brush
        self._in_view: tuple[int, int] | None = None  # the layer that was last scrolled to, and among how many rows

    def layers(self) -> list[Layer]:
        return self.map.tilemap.layers[::-1]

    def shown(self) -> bool:
        return self.count() > 1

    def is_chosen(self, number: int) -> bool:
        return self.layers()[number] is self.brush.layer

    def choose(self) -> None:
        self.brush.settle()
        self.brush.layer_number = self.count() - 1 - self.index

    def step(self) -> None:
        if self.count() == 1:
            self.map.app.toast(_("This map has only one layer."))
        self.brush.layer_number = (self.brush.layer_number + 1) % self.count()

    def lay_out(self, room: Rect) -> None:
        super().lay_out(room)
        if self._in_view != (self.brush.layer_number, self.rows):
            self._in_view = self.brush.layer_number, self.rows
            self.select(self.count() - 1 - self.brush.layer_number)
