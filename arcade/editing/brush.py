"""The editor's tools. A mouse and a keyboard drive them alike: `move`, `down`, `move`, `up`."""

from collections.abc import Mapping, Sequence
from enum import Enum

import numpy as np

from ..grid import Point
from ..i18n import N_
from ..tilemap.chips import EMPTY
from ..tilemap.geometry import Spot
from ..tilemap.lines import Lines
from ..tilemap.model import Cells, Layer
from . import shapes
from .history import History, Plane
from .layers import counterparts, distinct_name, plain_background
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
        self.history = history
        self.chip = chip
        self.tool = self._painting_tool = Tool.PENCIL
        self.flip = 0  # the chip's flip bits
        self.stamp: Cells | None = None  # a block of chips, in place of the one
        self.chosen_backgrounds: Mapping[str, int] = {}  # by the layer's distinct name
        self.layer_number = 0
        self.cursor = Point(0, 0)
        self.anchor: Point | None = None  # where the stroke under way began
        self.selection: Box | None = None
        self.copied: Plane | None = None
        self._copied_shifted = False  # its first cell lay on a shifted line of a staggered map
        self.pasting = False  # the copy follows the cursor until it is put down
        self._pointed = self.cursor  # unlike the cursor, this may be off the map
        self._layers = history.tilemap.layers  # as `use` last saw them
        self.use(history)

    @property
    def layer(self) -> Layer:
        return self.history.tilemap.layers[self.layer_number]

    @property
    def background(self) -> int | None:
        return self.background_of(self.layer)

    @property
    def busy(self) -> bool:
        return self.pasting or self.anchor is not None

    def background_of(self, layer: Layer) -> int | None:
        """What the eraser and a resize leave. Until it is known, nothing is erased."""
        name = distinct_name(layer, self.history.tilemap.layers)
        return self.chosen_backgrounds.get(name, self._plain_backgrounds.get(layer))

    def use(self, history: History) -> bool:
        """Go on in a map that has been read again, or has another size. False if the active layer has gone."""
        self.cancel()
        self.history = history
        self.selection = None
        layers = history.tilemap.layers
        same = counterparts(self._layers, layers).get(self._layers[self.layer_number])
        self.layer_number = layers.index(same) if same else min(self.layer_number, len(layers) - 1)
        self._layers = layers
        self._plain_backgrounds = {layer: plain_background(layer) for layer in layers}
        self.move(self.cursor)
        return same is not None

    def choose(self, tool: Tool) -> None:
        self.settle()
        self.tool = tool
        self.selection = None
        if tool not in (Tool.ERASER, Tool.PICKER, Tool.SELECT):
            self._painting_tool = tool

    def take(self, chip: int, flip: int = 0) -> None:
        """Take a chip, and with it the last tool that paints."""
        self.chip = chip
        self.flip = flip
        self.stamp = None
        self.choose(self._painting_tool)

    def take_stamp(self, chips: Cells) -> None:
        """Take a block of chips. The pencil puts down whole blocks, and the other tools repeat it as a pattern."""
        self.take(int(chips[0, 0]) if chips[0, 0] > EMPTY else self.chip)
        self.stamp = chips if chips.size > 1 else None

    def pick(self, spot: Spot | None = None) -> None:
        """Take the topmost chip that shows at a map pixel, or at the cursor, and make its layer the active one."""
        self.settle()
        tilemap = self.history.tilemap
        geometry = tilemap.geometry()
        place = spot or np.add(geometry.center(*self.cursor), self.layer.look.offset)
        for number, layer in enumerate(tilemap.layers):
            x, y = map(int, geometry.cell_at(*np.subtract(place, layer.look.offset)))
            inside = 0 <= x < tilemap.width and 0 <= y < tilemap.height
            if inside and layer.visible and layer.cells[y, x] not in (EMPTY, layer.blank):
                self.layer_number = number
                self.move(Point(x, y))
        x, y = self.cursor
        self.take(int(self.layer.cells[y, x]), 0 if self.layer.flips is None else int(self.layer.flips[y, x]))

    def move(self, cell: Point) -> None:
        tilemap = self.history.tilemap
        previous = self._pointed
        self._pointed = cell
        self.cursor = Point(max(0, min(tilemap.width - 1, cell.x)), max(0, min(tilemap.height - 1, cell.y)))
        if self.pasting:
            self._float()
        elif self.anchor and cell != previous:
            self._drag(self.anchor, previous)

    def down(self) -> None:
        if self.pasting:
            self.pasting = False
            if self._slip():
                self.selection = None  # what was put down is not a box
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
        self.anchor = None
        self.pasting = False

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
        self._copied_shifted = self.history.tilemap.layout.is_shifted(box.left, box.top)
        return box

    def cut(self) -> None:
        self.copy()
        self.clear()

    def clear(self) -> None:
        self.settle()
        self._erase(shapes.block(self.layer.cells, self.selection or Box(*self.cursor, 1, 1)))
        self.history.commit()

    def paste(self) -> None:
        self.settle()
        self.pasting = self.copied is not None
        self._float()

    def resize(self, change: Lines, fills: Sequence[int]) -> None:
        self.settle()
        self.history.resize(change, fills)
        self.history.commit()
        self.use(self.history)

    def _erase(self, places: shapes.Places) -> None:
        if self.background is not None:
            self.history.paint(self.layer, places, self.background)

    def _paint(self, places: shapes.Places, corner: Point) -> None:
        """A stamp's pattern has its top left at `corner`."""
        if self.tool is Tool.ERASER:
            self._erase(places)
            return
        if self.stamp is None:
            self.history.paint(self.layer, places, self.chip, np.array([self.flip], np.uint8))
            return
        if self.tool in (Tool.PENCIL, Tool.LINE):
            places = shapes.tiles(self.layer.cells, places, corner, self.stamp.shape)
        height, width = self.stamp.shape
        ys, xs = np.divmod(places, self.history.tilemap.width)
        chips = self.stamp[(ys - corner.y) % height, (xs - corner.x) % width]
        self.history.paint(self.layer, places[chips > EMPTY], chips[chips > EMPTY])

    def _drag(self, anchor: Point, previous: Point) -> None:
        cells = self.layer.cells
        box = Box.between(anchor, self.cursor)
        if self.tool is Tool.SELECT:
            self.selection = box
            return
        if self.tool in FREEHAND:
            self._paint(shapes.line(cells, previous, self._pointed), anchor)
            return
        self.history.cancel()  # the shape as it was a moment ago
        if self.tool is Tool.LINE:
            self._paint(shapes.line(cells, anchor, self._pointed), anchor)
        else:
            shape = shapes.frame if self.tool is Tool.FRAME else shapes.block
            self._paint(shape(cells, box), Point(box.left, box.top))

    def _float(self) -> None:
        """Show the copy at the cursor, as a change that is not committed yet."""
        if not self.copied:
            return
        self.history.cancel()
        tilemap = self.history.tilemap
        x, y = self.cursor
        height, width = self.copied.cells.shape
        self.selection = Box(x, y, min(width, tilemap.width - x), min(height, tilemap.height - y))
        rows, columns = np.ogrid[:height, :width]
        if tilemap.layout.stagger_x:
            rows = rows + columns % 2 * self._slip()
        else:
            columns = columns + rows % 2 * self._slip()
        places, fits = shapes.on_map(self.layer.cells, x + columns, y + rows)
        self.history.paint(self.layer, places, self.copied.cells[fits], self.copied.all_flips[fits])

    def _slip(self) -> int:
        """How far every other line of the copy must move for it to keep its shape on a staggered map."""
        layout = self.history.tilemap.layout
        if not layout.staggered or layout.is_shifted(*self.cursor) == self._copied_shifted:
            return 0
        return -1 if self._copied_shifted else 1
