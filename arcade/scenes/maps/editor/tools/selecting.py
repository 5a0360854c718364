"""The tools that select cells. With each of them, a stroke that begins inside the selection moves it."""

from pygame import Vector2

from .....editing import shapes
from .....editing.selection import Selection
from .....editing.shapes import Box
from .....grid import Point
from .....i18n import N_, _, pgettext
from .....tilemap.floor_plan import Mask
from ..questions import may_erase
from .tool import Tool


class Select(Tool):
    name = verb = N_("Select")
    hint = N_("Drag a box. Then drag inside it to move it.")
    icon = "M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M7.5 2h1M7.5 14h1M2 7.5v1M14 7.5v1"
    uses_chip = False

    @property
    def on_selection(self) -> bool:
        return self.brush.selection is not None and self.brush.cursor in self.brush.selection

    def apply_label(self) -> str:
        return pgettext("the selection", "Move") if self.on_selection else _(self.verb)

    def down(self, spot: Vector2 | None) -> None:
        brush = self.brush
        if not self.on_selection:
            self.select()
        elif may_erase(self.map, brush, brush.selected_layers):
            brush.carry(brush.lifted())

    def select(self) -> None:
        self.brush.begin(self.drag)

    def drag(self, previous: Point) -> None:
        self.brush.select(Selection.of_box(self.map.tilemap, Box.between(self.anchor, self.brush.cursor)))


class SelectChip(Select):
    name = N_("Select a chip")
    hint = N_("Selects every cell of the layer that holds the chip.")
    icon = "M2 2h4v4H2zM10 4h4v4h-4zM4 10h4v4H4z"

    def same(self) -> Mask:
        cells = self.brush.layer.cells
        same: Mask = cells == cells[self.brush.cursor.y, self.brush.cursor.x]
        return same

    def select(self) -> None:
        self.brush.select(Selection.of_mask(self.same()))


class SelectArea(SelectChip):
    name = N_("Select an area")
    hint = N_("Selects the connected cells of one chip.")
    icon = "M2 14l7.5-7.5M11 1.5v1.5M14.5 5H13M13.5 2.5l-.7.7M7.5 2.5l.7.7M13.5 8.5l-.7-.7"

    def same(self) -> Mask:
        return shapes.region(super().same(), self.brush.cursor, self.map.tilemap.layout)
