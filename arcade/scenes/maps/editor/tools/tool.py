"""What the editor asks of a tool."""

from pygame import Vector2

from .....editing.brush import Brush
from .....editing.shapes import Box
from .....grid import Point
from .....i18n import N_, _
from .....ui.canvas import Canvas
from ...document.map_camera import MapCamera
from ...document.open_map import OpenMap
from ...parts import overlays
from ..questions import may_change


class Tool:
    name = hint = ""  # both marked with N_
    # Translators: a verb, for what Enter does with the editor's tool.
    verb = N_("Paint")
    icon = ""  # an SVG path, in a square of 16
    freehand = False  # it needs every cell that the mouse passes, and a tap of a key is a whole stroke
    reaches_outside = False  # a stroke may begin beside the map
    uses_chip = True  # taking a chip goes back to the last such tool

    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        self.map = open_map
        self.brush = brush

    def apply_label(self) -> str:
        return _(self.verb)

    def down(self, spot: Vector2 | None) -> None:
        """A click at a map pixel, or else a key at the cursor."""
        if may_change(self.map, self.brush.layer):
            self.brush.begin(self.drag)

    def point(self, spot: Vector2) -> None:
        """The mouse is at a map pixel, for a tool that needs more than its cell."""

    def drag(self, previous: Point) -> None:
        """The stroke has begun, or come here from `previous`. Changes made through the history become one step."""

    @property
    def anchor(self) -> Point:
        return self.brush.anchor or self.brush.cursor

    @property
    def cursor_spot(self) -> Vector2:
        """The middle of the cursor's cell, in map pixels."""
        return Vector2(self.map.view.cell_center(self.brush.cursor)) + self.brush.layer.look.offset

    def measured(self) -> Box | None:
        """The box whose size the status line gives."""
        return self.brush.selection.box if self.brush.selection else None

    def draw(self, canvas: Canvas, camera: MapCamera) -> None:
        """Over the map. The camera is that of the active layer."""
        overlays.draw_cursor(canvas.surface, camera, self.brush.cursor, canvas.theme.accent)
