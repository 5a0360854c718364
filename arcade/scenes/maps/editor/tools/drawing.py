"""The tools that draw: the pencil, the eraser and the shapes."""

from pygame import Vector2

from .....editing import shapes
from .....editing.brush import Brush
from .....editing.shapes import Box
from .....grid import Point
from .....i18n import N_
from .....ui.canvas import Canvas
from ...document.map_camera import MapCamera
from ...parts import overlays
from ..questions import may_erase
from .tool import Tool


class Pencil(Tool):
    name = N_("Pencil")
    hint = N_("Paints each cell that you pass.")
    icon = "M2 14l1-4 8-8 3 3-8 8zM9 4l3 3"
    freehand = True

    def drag(self, previous: Point) -> None:
        _paint_line(self.brush, previous, self.anchor)

    def draw(self, canvas: Canvas, camera: MapCamera) -> None:
        brush = self.brush
        if brush.stamp is not None and not brush.busy:
            height, width = brush.stamp.shape
            overlays.draw_stamp(canvas.surface, camera, brush.stamp, brush.cursor, brush.layer, brush.flip)
            overlays.draw_box(canvas.surface, camera, Box(*brush.cursor, width, height), canvas.theme.accent)
        super().draw(canvas, camera)


class Eraser(Tool):
    name = N_("Eraser")
    hint = N_("Leaves the layer's background.")
    verb = N_("Erase")
    icon = "M5 14l-3.5-3.5 8-8 5 5-6.5 6.5zM5 7l5 5M8 14h6"
    freehand = True
    uses_chip = False

    def down(self, spot: Vector2 | None) -> None:
        if may_erase(self.map, self.brush, [self.brush.layer]):
            self.brush.begin(self.drag)

    def drag(self, previous: Point) -> None:
        brush = self.brush
        if brush.background is not None:
            brush.history.paint(brush.layer, shapes.line(brush.layer.cells, previous, brush.pointed), brush.background)


class ShapeTool(Tool):
    """It lies between the two ends of the stroke."""

    hint = N_("Drag, or press Enter at each end.")

    @property
    def box(self) -> Box:
        return Box.between(self.anchor, self.brush.cursor)

    def paint(self) -> None:
        raise NotImplementedError

    def drag(self, previous: Point) -> None:
        self.brush.history.cancel()  # the shape as it was a moment ago
        self.paint()

    def measured(self) -> Box | None:
        return self.box if self.brush.busy and not self.brush.pasting else super().measured()


class StraightLine(ShapeTool):
    name = N_("Line")
    icon = "M2.5 13.5l11-11"

    def paint(self) -> None:
        _paint_line(self.brush, self.anchor, self.anchor)


class Frame(ShapeTool):
    name = N_("Rectangle")
    icon = "M2 3h12v10H2z"

    def paint(self) -> None:
        self.brush.paint(shapes.frame(self.brush.layer.cells, self.box), self.box.corner)


class SolidBox(ShapeTool):
    name = N_("Solid box")
    icon = "M2 3h12v10H2zM2 4h12v1H2v1h12v1H2v1h12v1H2v1h12v1H2v1h12"

    def paint(self) -> None:
        self.brush.paint(shapes.block(self.brush.layer.cells, self.box), self.box.corner)


def _paint_line(brush: Brush, start: Point, corner: Point) -> None:
    """To the cell that is pointed at. A stamp is put down whole, as it repeats from `corner`."""
    places = shapes.line(brush.layer.cells, start, brush.pointed)
    if brush.stamp is not None:
        places = shapes.tiles(brush.layer.cells, places, corner, brush.stamp.shape)
    brush.paint(places, corner)
