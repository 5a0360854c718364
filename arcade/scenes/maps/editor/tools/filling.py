"""The tools that paint over the chip under the cursor, wherever it lies. They stay inside the selection."""

from pygame import Vector2

from .....editing import shapes
from .....i18n import N_, _
from .....tilemap.floor_plan import Mask
from .....tilemap.model import Layer
from ..questions import may_change
from .tool import Tool


class Fill(Tool):
    name = verb = N_("Fill")
    hint = N_("Paints a connected area, inside any selection.")
    icon = "M7 2l5.5 5.5-5.5 5.5-5-5 5-5M2 8h10M14 11q-2.4 3.4 0 3.4t0-3.4"

    def down(self, spot: Vector2 | None) -> None:
        brush = self.brush
        if brush.selection and brush.cursor not in brush.selection:
            self.map.app.toast(_("That cell is outside the selection. Esc deselects."))
        elif may_change(self.map, brush.layer):
            self.paint_over(int(brush.layer.cells[brush.cursor.y, brush.cursor.x]))
            brush.history.commit()

    def cells_of(self, chip: int, layer: Layer) -> Mask:
        same: Mask = layer.cells == chip
        return same & self.brush.selection.mask if self.brush.selection else same

    def paint_over(self, chip: int) -> None:
        brush = self.brush
        area = shapes.region(self.cells_of(chip, brush.layer), brush.cursor, self.map.tilemap.layout)
        brush.paint(shapes.places_of(area), brush.cursor)


class Replace(Fill):
    name = verb = N_("Replace")
    hint = N_("Paints over every cell of a chip in the layer, or in the selection.")
    icon = "M2 5h11M10 2l3 3-3 3M14 11H3M6 8l-3 3 3 3"

    def paint_over(self, chip: int) -> None:
        brush = self.brush
        count = 0
        for layer in self._layers(chip):
            places = shapes.places_of(self.cells_of(chip, layer))
            brush.paint(places, brush.cursor, layer)
            count += len(places)
        self.map.app.toast(_("Cells replaced: {count:,}.", count=count))

    def _layers(self, chip: int) -> list[Layer]:
        """Stacked files seldom share their numbering, and nobody means to fill the gaps of every layer."""
        active = self.brush.layer
        if self.map.tilemap.parts or chip == active.blank:
            return [active]
        return [layer for layer in self.brush.selected_layers if layer.art == active.art]
