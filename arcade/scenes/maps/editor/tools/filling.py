"""The tools that paint over the chip under the cursor, wherever it lies. They stay inside the selection."""

from pygame import Vector2

from .....editing import shapes
from .....editing.shapes import Mask
from .....i18n import N_, _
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
            cells = brush.layer.cells
            same = cells == cells[brush.cursor.y, brush.cursor.x]
            self.paint(same & brush.selection.mask if brush.selection else same)
            brush.history.commit()

    def paint(self, same: Mask) -> None:
        cursor = self.brush.cursor
        self.brush.paint(shapes.places_of(shapes.region(same, cursor, self.map.tilemap.layout)), cursor)


class Replace(Fill):
    name = verb = N_("Replace")
    hint = N_("Paints over every cell of a chip in the layer, or in the selection.")
    icon = "M2 5h11M10 2l3 3-3 3M14 11H3M6 8l-3 3 3 3"

    def paint(self, same: Mask) -> None:
        places = shapes.places_of(same)
        self.brush.paint(places, self.brush.cursor)
        self.map.app.toast(_("Cells replaced: {count:,}.", count=len(places)))
