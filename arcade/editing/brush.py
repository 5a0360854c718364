"""The editor's tools. A mouse and a keyboard drive them alike: `move`, `down`, `move`, `up`."""

from collections.abc import Mapping
from enum import Enum

import numpy as np

from ..grid import Point
from ..i18n import N_
from ..tilemap.chips import EMPTY
from ..tilemap.model import Cells, Layer
from . import shapes
from .background import backgrounds
from .history import History, Plane
from .shapes import Box


class Tool(Enum):
    PENCIL = N_("Pencil")
    LINE = N_("Line")
    FRAME = N_("Rectangle")
    BLOCK = N_("Solid box")
    FILL = N_("Fill")
    ERASER = N_("Eraser")
    PICKER = N_("Picker")
    SELECT = N_("Select")


FREEHAND = (Tool.PENCIL, Tool.ERASER)


class Brush:
    def __init__(self, history: History, chip: int) -> None:
        self.history, self.chip = history, chip
        self.tool = self._painting_tool = Tool.PENCIL
        self.stamp: Cells | None = None  # a block of chips, in place of the one
        self.chosen_backgrounds: Mapping[str, int] = {}  # by the layer's name
        self.layer_number = 0
        self.cursor = Point(0, 0)
        self.anchor: Point | None = None  # where the stroke under way began
        self.selection: Box | None = None
        self.copied: Plane | None = None
        self.pasting = False  # the copy follows the cursor until it is put down
        self._pointed = self.cursor  # unlike the cursor, this may be off the map
        self.use(history)

    @property
    def layer(self) -> Layer:
        return self.history.tilemap.layers[self.layer_number]

    @property
    def backgrounds(self) -> list[int]:
        """What the eraser and a resize leave in each layer."""
        layers = zip(self.history.tilemap.layers, self._usual_backgrounds, strict=True)
        return [self.chosen_backgrounds.get(layer.name, usual) for layer, usual in layers]

    @property
    def background(self) -> int:
        return self.backgrounds[self.layer_number]

    @property
    def busy(self) -> bool:
        return self.pasting or self.anchor is not None

    def use(self, history: History) -> None:
        """Go on in a map that has been read again, or has another size."""
        self.cancel()
        self.history, self.selection = history, None
        self._usual_backgrounds = backgrounds(history.tilemap)
        self.layer_number = min(self.layer_number, len(history.tilemap.layers) - 1)
        self.move(self.cursor)

    def choose(self, tool: Tool) -> None:
        self.settle()
        self.tool, self.selection = tool, None
        if tool not in (Tool.ERASER, Tool.PICKER, Tool.SELECT):
            self._painting_tool = tool

    def dip(self, chip: int) -> None:
        """Take a chip, and with it the last tool that paints."""
        self.chip, self.stamp = chip, None
        self.choose(self._painting_tool)

    def take_stamp(self, chips: Cells) -> None:
        """Take a block of chips. The pencil puts down whole blocks, and the other tools repeat it as a pattern."""
        self.dip(int(chips[0, 0]) if chips[0, 0] > EMPTY else self.chip)
        self.stamp = chips if chips.size > 1 else None

    def pick(self) -> None:
        """Take the topmost chip that shows at the cursor, and make its layer the active one."""
        self.settle()
        x, y = self.cursor
        for number, layer in enumerate(self.history.tilemap.layers):
            if layer.visible and layer.cells[y, x] not in (EMPTY, layer.blank):
                self.layer_number = number
        self.dip(int(self.layer.cells[y, x]))

    def move(self, cell: Point) -> None:
        tilemap, previous = self.history.tilemap, self._pointed
        self._pointed = cell
        self.cursor = Point(max(0, min(tilemap.width - 1, cell.x)), max(0, min(tilemap.height - 1, cell.y)))
        if self.pasting:
            self._float()
        elif self.anchor and cell != previous:
            self._drag(self.anchor, previous)

    def down(self) -> None:
        if self.pasting:
            self.pasting = False
            self.history.commit()
        elif self.tool is Tool.PICKER:
            self.pick()
        elif self.tool is Tool.FILL:
            self._paint(shapes.region(self.layer.cells, self.cursor), self.cursor)
            self.history.commit()
        else:
            self.anchor = self._pointed = self.cursor
            self._drag(self.anchor, self.cursor)

    def up(self) -> None:
        if self.anchor:
            self.anchor = None
            self.history.commit()

    def cancel(self) -> None:
        self.history.cancel()
        self.anchor, self.pasting = None, False

    def settle(self) -> None:
        """Keep a stroke that is under way, and drop a copy that has not been put down."""
        self.up()
        self.cancel()

    def select_all(self) -> None:
        self.choose(Tool.SELECT)
        self.selection = Box(0, 0, self.history.tilemap.width, self.history.tilemap.height)

    def copy(self) -> Box:
        """The selection, or else the cell at the cursor."""
        self.settle()
        box = self.selection or Box(*self.cursor, 1, 1)
        self.copied = Plane.of(self.layer, box.span)
        return box

    def cut(self) -> None:
        self.copy()
        self.clear()

    def clear(self) -> None:
        self.settle()
        places = shapes.block(self.layer.cells, self.selection or Box(*self.cursor, 1, 1))
        self.history.paint(self.layer, places, self.background)
        self.history.commit()

    def paste(self) -> None:
        self.settle()
        self.pasting = self.copied is not None
        self._float()

    def resize(self, width: int, height: int) -> None:
        self.settle()
        self.history.resize(width, height, self.backgrounds)
        self.history.commit()
        self.use(self.history)

    def _paint(self, places: shapes.Places, corner: Point) -> None:
        """A stamp's pattern has its top left at `corner`."""
        if self.tool is Tool.ERASER or self.stamp is None:
            self.history.paint(self.layer, places, self.background if self.tool is Tool.ERASER else self.chip)
            return
        if self.tool in (Tool.PENCIL, Tool.LINE):
            places = shapes.tiles(self.layer.cells, places, corner, self.stamp.shape)
        (height, width), (ys, xs) = self.stamp.shape, np.divmod(places, self.history.tilemap.width)
        chips = self.stamp[(ys - corner.y) % height, (xs - corner.x) % width]
        self.history.paint(self.layer, places[chips > EMPTY], chips[chips > EMPTY])

    def _drag(self, anchor: Point, previous: Point) -> None:
        cells, box = self.layer.cells, Box.between(anchor, self.cursor)
        if self.tool is Tool.SELECT:
            self.selection = box
            return
        if self.tool in FREEHAND:
            places = shapes.line(cells, previous, self._pointed)
        else:
            self.history.cancel()  # the shape as it was a moment ago
            shape = shapes.frame if self.tool is Tool.FRAME else shapes.block
            places = shapes.line(cells, anchor, self._pointed) if self.tool is Tool.LINE else shape(cells, box)
        self._paint(places, Point(box.left, box.top) if self.tool in (Tool.FRAME, Tool.BLOCK) else anchor)

    def _float(self) -> None:
        if not self.copied:
            return
        self.history.cancel()
        tilemap, (x, y) = self.history.tilemap, self.cursor
        fits = slice(tilemap.height - y), slice(tilemap.width - x)
        cells, flips = self.copied.cells[fits], self.copied.all_flips[fits]
        self.selection = Box(x, y, cells.shape[1], cells.shape[0])
        self.history.paint(self.layer, shapes.block(self.layer.cells, self.selection), cells, flips)
