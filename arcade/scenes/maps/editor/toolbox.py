"""The editor's tools, their buttons, and the hint for the one under the pointer."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from ....app.input.keys import key_name
from ....app.scene import Command, rare
from ....editing.brush import Brush
from ....i18n import _
from ....tilemap.objects import MapObject
from ....ui import shapes
from ....ui.canvas import Canvas, line_pitch
from ....ui.layout import GAP, NOTE, SMALL, SMALL_GAP, centered, cut_left, cut_right, cut_top, grid, inset, stack
from ..document.open_map import OpenMap
from ..parts.layer_list import TICK_BOX, draw_tick
from ..parts.panel_list import SLOT_RADIUS, draw_slot
from .hand import Hand, draw_key
from .tools.drawing import Eraser, Frame, Pencil, SolidBox, StraightLine
from .tools.filling import Fill, Replace
from .tools.objects import ObjectTool
from .tools.picker import Picker
from .tools.selecting import Select, SelectArea, SelectChip
from .tools.terrain import TerrainBrush, TerrainEraser
from .tools.tool import Tool

TOOLS: dict[str, type[Tool]] = {  # by key; Ctrl gives a tool's relative
    "1": Pencil,
    "2": StraightLine,
    "3": Frame,
    "4": SolidBox,
    "5": Fill,
    "ctrl+5": Replace,
    "6": Eraser,
    "7": Picker,
    "8": Select,
    "ctrl+8": ObjectTool,
    "9": SelectArea,
    "ctrl+9": SelectChip,
    "ctrl+1": TerrainBrush,
    "ctrl+6": TerrainEraser,
}
ACROSS, BUTTON_HEIGHT, ICON, SWITCHES_HEIGHT = 7, 32, 20, 26
BUTTONS_HEIGHT = (len(TOOLS) + ACROSS - 1) // ACROSS * BUTTON_HEIGHT
MENU_WIDTH, HINT_WIDTH = 82, 250


class Toolbox:
    height = BUTTONS_HEIGHT + SWITCHES_HEIGHT + Hand.height + 14

    def __init__(self, open_map: OpenMap, brush: Brush, show_menu: Callable[[], object]) -> None:
        self.map = open_map
        self.brush = brush
        self.hand = Hand(open_map, brush)
        self.tools = {key: kind(open_map, brush) for key, kind in TOOLS.items()}
        self.tool = self._painting_tool = self.tools["1"]
        self.object_tool = next(tool for tool in self.tools.values() if isinstance(tool, ObjectTool))
        self._show_menu = show_menu
        brush.on_take = lambda: self.choose(self._painting_tool)

    @property
    def is_selecting(self) -> bool:
        return isinstance(self.tool, Select)

    def commands(self) -> list[Command]:
        return [rare(key, _(tool.name), partial(self.choose, tool)) for key, tool in self.tools.items()]

    def choose(self, tool: Tool) -> None:
        self.brush.settle()
        self.tool = tool
        if tool is not self.object_tool:
            self.brush.objects = []
        if tool.uses_chip:
            self._painting_tool = tool

    def choose_selecting(self) -> None:
        if not self.is_selecting:
            self.choose(self.tools["8"])

    def put_objects(self, models: Sequence[MapObject]) -> None:
        if models:
            self.choose(self.object_tool)
            self.object_tool.put(models)

    def toggle_all_layers(self) -> None:
        brush = self.brush
        brush.settle()
        brush.all_layers = not brush.all_layers
        brush.select(brush.selection)  # so that it is lifted afresh
        if brush.all_layers:
            self.map.app.toast(_("A selection now takes all visible layers, with their objects."))
        else:
            self.map.app.toast(_("A selection now takes the active layer only."))

    def draw(self, canvas: Canvas, area: Rect) -> None:
        _buttons, switches, hand, _rest = stack(inset(area, 0, 2), BUTTONS_HEIGHT, SWITCHES_HEIGHT, Hand.height, gap=4)
        for tool, slot in zip(self.tools.values(), _slots(area), strict=True):
            draw_slot(canvas, slot, partial(self.choose, tool))
            if tool is self.tool:
                canvas.box(slot, canvas.theme.accent, SLOT_RADIUS)
            ink = canvas.theme.background if tool is self.tool else canvas.theme.text
            canvas.picture(shapes.icon(tool.icon, max(1, canvas.px(ICON)), ink), slot)
        menu, layers = cut_right(switches, MENU_WIDTH, gap=2)
        draw_slot(canvas, layers, self.toggle_all_layers)
        tick, words = cut_left(layers, SWITCHES_HEIGHT)
        draw_tick(canvas, centered(tick, TICK_BOX, TICK_BOX), self.brush.all_layers)
        canvas.label(_("All layers"), words, SMALL)
        draw_slot(canvas, menu, self._show_menu)
        canvas.label(_("Menu"), draw_key(canvas, menu, "F2", canvas.theme.dim).move(4, 0), SMALL)
        self.hand.draw(canvas, hand, erasing=isinstance(self.tool, Eraser))

    def draw_hint(self, canvas: Canvas, area: Rect) -> None:
        """Beside the panel, where it covers no other tool."""
        for (key, tool), slot in zip(self.tools.items(), _slots(area), strict=True):
            if area.width > 0 and canvas.pixels(slot).collidepoint(canvas.mouse):
                lines = len(canvas.wrap(_(tool.hint), HINT_WIDTH, SMALL))
                inside = Rect(0, 0, HINT_WIDTH, line_pitch(NOTE) + lines * line_pitch(SMALL))
                inside.topright = area.left - 3 * GAP, slot.top + GAP
                canvas.card(inset(inside, -GAP, -SMALL_GAP))
                heading, body = cut_top(inside, line_pitch(NOTE))
                canvas.label(_(tool.name), heading, NOTE, canvas.theme.accent)
                canvas.label(key_name(key), heading, SMALL, canvas.theme.dim, "midright")
                canvas.paragraph(_(tool.hint), body, SMALL)


def _slots(area: Rect) -> list[Rect]:
    buttons, _rest = cut_top(inset(area, 0, 2), BUTTONS_HEIGHT)
    return grid(buttons, len(TOOLS), ACROSS, gap=0)
