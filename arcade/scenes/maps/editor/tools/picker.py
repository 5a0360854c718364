"""The tool that takes a chip from the map."""

from pygame import Vector2

from .....i18n import N_
from .tool import Tool


class Picker(Tool):
    name = N_("Picker")
    hint = N_("Takes a chip and its layer. A right click does so with any tool.")
    verb = N_("Pick")
    icon = "M2 14l.5-3 6.5-6.5 2.5 2.5-6.5 6.5zM8 3l5 5M10 4l2-2q2.5-.5 2 2l-2 2"
    uses_chip = False

    def down(self, spot: Vector2 | None) -> None:
        self.brush.pick(None if spot is None else (spot.x, spot.y))
