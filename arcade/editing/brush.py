"""What all the editor's tools share: the chip in hand, the cursor, the selection and the stroke under way."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..grid import Point
from ..tilemap.chips import EMPTY
from ..tilemap.geometry import Spot
from ..tilemap.lines import Lines
from ..tilemap.model import Cells, Layer
from ..tilemap.objects import MapObject
from ..tilemap.puzzle import FLOOR_CHIP, is_puzzle
from . import shapes
from .changes import Step
from .cutout import Cutout
from .floating import Floating
from .history import History
from .layers import counterparts, distinct_name, plain_background
from .passengers import Passenger, passengers
from .selection import Selection
from .shapes import Box
from .terrain.guesses import Guesses
from .turns import Turn, holds_flips

Follow = Callable[[Point], object]  # goes on with a stroke; it is given the cell that was pointed at before


class Brush:
    """A mouse and a keyboard drive it alike: `move`, `begin`, `move`, `up`."""

    def __init__(self, history: History, chip: int) -> None:
        self.history = history
        self.chip = chip
        self.flip = 0  # the flip bits of the chip, or of each chip of the stamp
        self.stamp: Cells | None = None  # a block of chips, in place of the one
        self.on_take: Callable[[], object] = lambda: None
        self.chosen_backgrounds: Mapping[str, int] = {}  # by the layer's distinct name
        self.layer_number = 0
        self.all_layers = False  # the selection is on every visible layer
        self.cursor = Point(0, 0)
        self.pointed = self.cursor  # unlike the cursor, this may be off the map
        self.anchor: Point | None = None  # where the stroke under way began
        self.pasting = False  # a copy follows the cursor until it is put down
        self.selection: Selection | None = None
        self.objects: list[MapObject] = []  # selected in place of cells
        self.floating: Floating | None = None  # the selection, once it has been moved, turned or pasted
        self.guesses: dict[int, Guesses] = defaultdict(Guesses)  # the terrain tools', by the layer's number
        self._follow: Follow | None = None
        self._before_stroke: tuple[Selection | None, Floating | None] = None, None
        self._floated_at: Step | None = None  # any other step changes what lies under the floating cutout
        self._layers = history.tilemap.layers  # as `use` last saw them
        self.use(history)

    @property
    def layer(self) -> Layer:
        return self.history.tilemap.layers[self.layer_number]

    @property
    def selected_layers(self) -> list[Layer]:
        """The active layer, and with `all_layers` every other that is visible and not locked."""
        return [
            layer
            for layer in self.history.tilemap.layers
            if layer is self.layer or (self.all_layers and layer.visible and not layer.locked)
        ]

    @property
    def selected(self) -> Selection:
        """The selection, or else the cell at the cursor."""
        return self.selection or Selection.of_box(self.history.tilemap, Box(*self.cursor, 1, 1))

    @property
    def background(self) -> int | None:
        return self.background_of(self.layer)

    @property
    def busy(self) -> bool:
        return self._follow is not None

    @property
    def carrying(self) -> bool:
        """Whether the stroke under way moves a cutout."""
        _selection, former = self._before_stroke
        return self.busy and self.floating is not None and self.floating is not former

    def background_of(self, layer: Layer) -> int | None:
        """What the eraser and a resize leave. Until it is known, nothing is erased."""
        name = distinct_name(layer, self.history.tilemap.layers)
        return self.chosen_backgrounds.get(name, self._plain_backgrounds.get(layer))

    def use(self, history: History) -> bool:
        """Go on in a map that has been read again, or has another size. False if the active layer has gone."""
        self.cancel()
        self.history = history
        self.select(None)
        layers = history.tilemap.layers
        same = counterparts(self._layers, layers).get(self._layers[self.layer_number])
        self.layer_number = layers.index(same) if same else min(self.layer_number, len(layers) - 1)
        self._layers = layers
        self._plain_backgrounds = {layer: plain_background(layer) for layer in layers}
        if is_puzzle(history.tilemap) and history.tilemap.characters:
            self._plain_backgrounds = dict.fromkeys(layers, FLOOR_CHIP)
        self.move(self.cursor)
        return same is not None

    # The chip in hand

    def take(self, chip: int, flip: int = 0) -> None:
        self.settle()
        self.chip = chip
        self.flip = flip
        self.stamp = None
        self.on_take()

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

    def turn_hand(self, turn: Turn) -> None:
        self.flip = turn.flips(self.flip, self.history.tilemap.layout) if holds_flips(self.layer) else 0
        if self.stamp is not None:
            self.stamp = turn.arranged(self.stamp)

    def paint(self, places: shapes.Places, corner: Point, layer: Layer | None = None) -> None:
        """With what is in hand. A stamp's pattern has its top left at `corner`."""
        layer = layer or self.layer
        flips = np.array([self.flip], np.uint8) if holds_flips(layer) and self.chip != EMPTY else None
        if self.stamp is None:
            self.history.paint(layer, places, self.chip, flips)
            return
        height, width = self.stamp.shape
        ys, xs = np.divmod(places, self.history.tilemap.width)
        chips = self.stamp[(ys - corner.y) % height, (xs - corner.x) % width]
        self.history.paint(layer, places[chips > EMPTY], chips[chips > EMPTY], flips)

    # Strokes

    def move(self, cell: Point) -> None:
        tilemap = self.history.tilemap
        previous = self.pointed
        self.pointed = cell
        self.cursor = Point(max(0, min(tilemap.width - 1, cell.x)), max(0, min(tilemap.height - 1, cell.y)))
        if self._follow and cell != previous:
            self._follow(previous)

    def begin(self, follow: Follow) -> None:
        """Start a stroke at the cursor. All that `follow` changes, now and at each move, is one step."""
        self.settle()
        self._before_stroke = self.selection, self.floating
        self._follow = follow
        self.anchor = self.pointed = self.cursor
        follow(self.cursor)

    def follow(self) -> None:
        """Go on with the stroke, within the same cell."""
        if self._follow:
            self._follow(self.pointed)

    def up(self) -> None:
        """Keep the stroke, or put down the copy."""
        if not self.busy:
            return
        floated = self.carrying
        self._end_stroke()
        self.history.commit()
        if floated:
            self._floated_at = self.history.last_step

    def cancel(self) -> None:
        self.history.cancel()
        if self.busy:
            self.selection, self.floating = self._before_stroke
        self._end_stroke()

    def settle(self) -> None:
        """Keep a stroke that is under way, and drop a copy that has not been put down."""
        if self.pasting:
            self.cancel()
        else:
            self.up()

    def _end_stroke(self) -> None:
        self._follow = None
        self.anchor = None
        self.pasting = False

    # The selection

    def select(self, selection: Selection | None) -> None:
        self.selection = selection
        self.floating = None
        self.objects = []

    def cutout(self) -> Cutout:
        return Cutout.of(self.history.tilemap, self.selected_layers, self.selected, self._passengers())

    def lifted(self) -> Floating:
        """The selection, ready to move. The backgrounds of its layers must be known."""
        layers = self.selected_layers
        if self.floating and self.floating.layers == layers and self._floated_at is self.history.last_step:
            return self.floating
        return Floating.lifted(self.cutout(), self._backgrounds(), self.selected)

    def carry(self, floating: Floating) -> None:
        """Start a stroke in which a cutout follows the cursor."""
        grip = Point(floating.corner.x - self.cursor.x, floating.corner.y - self.cursor.y)

        def follow(previous: Point) -> None:
            held = self.floating if self.floating and self.floating.under is floating.under else floating
            self._float(replace(held, corner=Point(self.cursor.x + grip.x, self.cursor.y + grip.y)))

        self.begin(follow)

    def paste(self, floating: Floating) -> None:
        self.carry(floating)
        self.pasting = True

    def turn_selection(self, turn: Turn) -> None:
        layout = self.history.tilemap.layout
        if self.floating and self.carrying:
            self._float(replace(self.floating, cutout=self.floating.cutout.turned(turn, layout)))
        else:
            self.begin(lambda previous: self._float(self.lifted().turned(turn, layout)))
            self.up()

    def erase_selection(self) -> None:
        self.settle()
        places = shapes.places_of(self.selected.mask)
        for layer, background in self._backgrounds().items():
            self.history.paint(layer, places, background)
        self.history.remove_objects(each.thing for each in self._passengers())
        self.history.commit()

    def _passengers(self) -> list[Passenger]:
        return passengers(self.history.tilemap, self.selected) if self.all_layers else []

    def _float(self, floating: Floating) -> None:
        self.history.cancel()
        self.floating = floating
        self.selection = floating.paint(self.history)

    def _backgrounds(self) -> dict[Layer, int]:
        return {layer: chip for layer in self.selected_layers if (chip := self.background_of(layer)) is not None}

    def resize(self, change: Lines, fills: Sequence[int]) -> None:
        self.settle()
        self.history.resize(change, fills)
        self.history.commit()
        self.use(self.history)
