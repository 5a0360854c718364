"""The editor's tools. A mouse and a keyboard drive them alike: `move`, `down`, `move`, `up`."""

from enum import Enum

from ..grid import Point
from ..tilemap.chips import EMPTY
from ..tilemap.model import Layer, TileMap
from . import shapes
from .history import History, Plane
from .shapes import Box


class Tool(Enum):
    PENCIL = "Pencil"
    LINE = "Line"
    FRAME = "Rectangle"
    BLOCK = "Solid box"
    FILL = "Fill"
    ERASER = "Eraser"
    PICKER = "Picker"
    SELECT = "Select"


FREEHAND = (Tool.PENCIL, Tool.ERASER)


class Brush:
    def __init__(self, history: History, chip: int) -> None:
        self.history, self.chip = history, chip
        self.tool = self._painting_tool = Tool.PENCIL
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
    def blank(self) -> int:
        return self._blanks[self.layer_number]

    @property
    def busy(self) -> bool:
        return self.pasting or self.anchor is not None

    def use(self, history: History) -> None:
        """Go on in a map that has been read again, or has another size."""
        self.cancel()
        self.history, self.selection = history, None
        self._blanks = [_blank_of(history.tilemap, layer) for layer in history.tilemap.layers]
        self.layer_number = min(self.layer_number, len(self._blanks) - 1)
        self.move(self.cursor)

    def choose(self, tool: Tool) -> None:
        self.settle()
        self.tool, self.selection = tool, None
        if tool not in (Tool.ERASER, Tool.PICKER, Tool.SELECT):
            self._painting_tool = tool

    def dip(self, chip: int) -> None:
        """Take a chip, and with it the last tool that paints."""
        self.chip = chip
        self.choose(self._painting_tool)

    def pick(self) -> None:
        """Take the active layer's chip at the cursor, or else the topmost that shows there."""
        self.settle()
        layers = [self.layer, *(layer for layer in self.history.tilemap.layers[::-1] if layer.visible)]
        chips = (int(layer.cells[self.cursor.y, self.cursor.x]) for layer in layers)
        self.dip(next((chip for chip in chips if chip != EMPTY), EMPTY))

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
            self._lay(shapes.region(self.layer.cells, self.cursor), self.chip)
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
        self._lay(shapes.block(self.layer.cells, self.selection or Box(*self.cursor, 1, 1)), self.blank)

    def paste(self) -> None:
        self.settle()
        self.pasting = self.copied is not None
        self._float()

    def resize(self, width: int, height: int) -> None:
        self.settle()
        self.history.resize(width, height, self._blanks)
        self.history.commit()
        self.use(self.history)

    def _lay(self, places: shapes.Places, chip: int) -> None:
        self.history.paint(self.layer, places, chip)
        self.history.commit()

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
        self.history.paint(self.layer, places, self.blank if self.tool is Tool.ERASER else self.chip)

    def _float(self) -> None:
        if not self.copied:
            return
        self.history.cancel()
        tilemap, (x, y) = self.history.tilemap, self.cursor
        fits = slice(tilemap.height - y), slice(tilemap.width - x)
        cells, flips = self.copied.cells[fits], self.copied.all_flips[fits]
        self.selection = Box(x, y, cells.shape[1], cells.shape[0])
        self.history.paint(self.layer, shapes.block(self.layer.cells, self.selection), cells, flips)


def _blank_of(tilemap: TileMap, layer: Layer) -> int:
    """What the eraser leaves. An array with no empty cells gets none, as its game may not expect a -1."""
    if tilemap.characters:
        return ord("." if ord(".") in layer.cells and ord(" ") not in layer.cells else " ")
    if layer.blank != EMPTY or layer.number is not None or EMPTY in layer.cells:
        return layer.blank
    return 0
