"""A tile map in memory, whatever file it came from."""

from collections import Counter
from collections.abc import Sequence, Sized
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import MapError
from ..grid import Direction
from ..i18n import _
from .art import Art
from .chips import EMPTY, Role
from .geometry import Geometry, Layout
from .limits import check_size
from .lines import Lines
from .objects import MapObject, ObjectList
from .origin import Origin
from .scenery import AnyLayer, FreeLayer, Look, Properties, Scenery

Cells = NDArray[np.int32]

FLIP_SHIFT = 28  # Tiled keeps four flip bits at the top of a 32-bit number
SEARCHED_FIELDS = ("name", "kind", "layer", "id", "chip", "shape", "role", "visible")
_MISSING = object()


@dataclass(eq=False)
class Layer(AnyLayer):
    name: str
    cells: Cells  # chip IDs, indexed [y, x]
    flips: NDArray[np.uint8] | None = None  # each cell's flip bits, shifted down by FLIP_SHIFT
    visible: bool = True
    blank: int = EMPTY  # a chip that stands for nothing here, in formats that have no empty cell
    role: Role | None = None  # what every filled cell is, as in a layer named "collision"
    look: Look = field(default_factory=Look)
    number: int | None = None  # which of a Tiled file's tile layers it is, from 0
    art: Art | None = None  # in place of the map's
    properties: Properties = field(default_factory=dict)
    locked: bool = False  # against edits in the window
    id: int = 0  # Tiled's, which stays when the layer is moved or renamed; 0 if it has none
    roles: dict[int, Role] = field(default_factory=dict)  # the user's, for chips of this layer alone
    names: dict[int, str] = field(default_factory=dict)

    @property
    def all_flips(self) -> NDArray[np.uint8]:
        """Zeros, if it has none."""
        return np.zeros(self.cells.shape, np.uint8) if self.flips is None else self.flips


@dataclass
class Legend:
    """What a format says about its own chips."""

    roles: dict[int, Role] = field(default_factory=dict)
    headings: dict[int, Direction] = field(default_factory=dict)  # start chips that face a way
    portal_targets: dict[int, int] = field(default_factory=dict)  # one-way portals: chip to the chip it leads to


class Guess(NamedTuple):
    """What another game's chips seem to do."""

    roles: dict[int, Role]
    ground: int | None = None  # the chip that most of the floor, or the sky, is made of
    side_view: bool = False


class Jump(NamedTuple):
    """How far the game's hero jumps, in cells. None is not stated."""

    height: float | None = None
    distance: float | None = None


@dataclass(eq=False)
class TileMap:
    name: str
    format: str
    width: int
    height: int
    layers: list[Layer]
    chip_size: tuple[int, int] = (32, 32)
    characters: bool = False  # the IDs are code points
    path: Path | None = None
    notices: list[str] = field(default_factory=list)
    spellings: dict[int, str] = field(default_factory=dict)  # where the file writes a chip as 063 or WALL
    unknown: dict[int, str] = field(default_factory=dict)  # made-up IDs for cells whose number the file leaves open
    headers: dict[str, str] = field(default_factory=dict)  # "# key: value" lines on top, keys in lower case
    legend: Legend | None = None
    sheet_columns: int | None = None  # how many columns the IDs assume a sheet has, whatever its real width
    origin: Origin | None = None
    parts: list["TileMap"] = field(default_factory=list)  # the maps that it is stacked from, as their files hold them
    joined: bool = False  # its parts lie one below another instead
    layout: Layout = field(default_factory=Layout)
    scenery: Scenery = field(default_factory=Scenery)
    objects: ObjectList = field(default_factory=ObjectList)
    properties: Properties = field(default_factory=dict)
    lines: Lines | None = None  # where its columns and rows were when it was loaded, once it has been resized

    # The user's choices.
    art: Art = field(default_factory=Art)
    roles: dict[int, Role] = field(default_factory=dict)
    builtin: bool | None = None  # whether the built-in IDs apply; None leaves it to the header and the cells
    layer_roles: dict[str, Role] = field(default_factory=dict)  # by the layer's name
    names: dict[int, str] = field(default_factory=dict)  # of chips
    view: str | None = None  # "side" or "top"; None leaves it to the look of the map
    jump: Jump = field(default_factory=Jump)
    may_redefine: frozenset[str] = frozenset()  # the constants that saving may change, to state a new size
    guess: Guess | None = None  # kept while the map is edited; None guesses afresh

    @classmethod
    def of(cls, name: str, rows: ArrayLike, format: str = "table", characters: bool = False) -> "TileMap":
        """A map of one layer. Each row is a list of chips, or a string of characters."""
        if isinstance(rows, list | tuple):
            if len({len(row) for row in rows if isinstance(row, Sized)}) > 1:
                raise ValueError(_("Every row of a map must have the same length."))
            if all(isinstance(row, str) for row in rows):
                rows = [list(map(ord, str(row))) for row in rows]
                characters = True
        cells = np.asarray(rows, np.int32)
        if cells.ndim != 2:
            raise ValueError(_("A map needs a list of rows, such as [[1, 1], [1, 0]]."))
        height, width = cells.shape
        return cls(name, format, width, height, [Layer(name, cells)], characters=characters)

    @property
    def parts_or_self(self) -> list["TileMap"]:
        return self.parts or [self]

    @property
    def origins(self) -> list[Origin]:
        """Where it was read from, or each of its parts."""
        return [part.origin for part in self.parts_or_self if part.origin]

    @property
    def arts(self) -> list[Art]:
        """The map's, and those of the layers that have their own."""
        return [self.art, *(layer.art for layer in self.layers if layer.art is not None)]

    @property
    def sheets(self) -> list[Path]:
        """Every picture and folder that the user chose, for the map or a layer."""
        return list(dict.fromkeys(path for art in self.arts for path in art.paths))

    @property
    def shows_only_a_painting(self) -> bool:
        """As a collision array does: it has a painting, and no chip has a picture."""
        draws_chips = self.scenery.tilesets or any(art.sheets or art.clippings for art in self.arts)
        return bool(self.art.painting_of(self.name)) and not draws_chips

    def geometry(self) -> Geometry:
        """Where its cells lie, in map pixels."""
        return self.layout.geometry(self.width, self.height, self.chip_size)

    def resize(
        self, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0, fill: int | str | None = None
    ) -> None:
        """Add cells on each side, or cut them with a negative number. Objects stay with their cells, and go with them.

        New cells hold `fill`, a chip or its spelling. Without it they are empty, or 0 or a space where none can be.
        """
        chip = self.chip_spelled(fill) if isinstance(fill, str) else fill
        if chip is None and fill is not None:
            raise ValueError(_("The map spells no chip as {chip!r}. Give the chip's number.", chip=fill))
        self.check_new_size(self.width + left + right, self.height + top + bottom)
        fills = [self._nothing(layer) if chip is None else chip for layer in self.layers]
        self.rearrange(Lines.of(self.width, self.height, left, top, right, bottom), fills)

    def check_new_size(self, width: int, height: int) -> None:
        if min(width, height) < 1:
            raise MapError(_("A map needs at least one row and one column."))
        check_size(width, height, len(self.layers))

    def rearrange(self, change: Lines, fills: Sequence[int]) -> None:
        """Add and cut columns and rows anywhere. Each layer gets new arrays, with its own fill in the new cells."""
        self.check_change(change)
        before, former = self.geometry(), self.loaded_lines
        for layer, fill in zip(self.layers, fills, strict=True):
            layer.cells = change.applied(layer.cells, fill)
            layer.flips = None if layer.flips is None else change.applied(layer.flips, 0)
        self.width, self.height = change.size
        self.lines = former.then(change)
        after = self.geometry()
        for thing, move in zip(self.objects, change.moves(self.objects, before, after), strict=True):
            if move is None:
                thing.remove()
            elif any(move):
                thing.rect = thing.rect.move(*move)
        cells = np.subtract(self.lines.offset, former.offset)
        pixels = np.subtract(after.corner(*self.lines.offset), before.corner(*former.offset))
        self.scenery = self.scenery.moved(cells.tolist(), pixels.tolist())

    def check_change(self, change: Lines) -> None:
        self.check_new_size(*change.size)
        sources = change.columns if self.layout.stagger_x else change.rows
        if self.layout.staggered and ((sources - np.arange(len(sources))) % 2)[sources >= 0].any():
            raise MapError(_("Every other line of this map is shifted, so add or cut those lines in pairs."))

    @property
    def loaded_lines(self) -> Lines:
        """Where each column and row was when the map was loaded."""
        if self.lines and self.lines.size == (self.width, self.height):
            return self.lines
        return Lines.of(self.width, self.height)

    def lines_in(self, loaded: "TileMap") -> Lines:
        """Where each column and row is in the file's map. If that is not known, the top left has stayed."""
        lines = self.loaded_lines
        if lines.columns.max() < loaded.width and lines.rows.max() < loaded.height:
            return lines
        return Lines.of(
            loaded.width, loaded.height, right=self.width - loaded.width, bottom=self.height - loaded.height
        )

    def _nothing(self, layer: Layer) -> int:
        if self.scenery.tilesets or layer.number is not None or layer.blank != EMPTY or EMPTY in layer.cells:
            return layer.blank
        return ord(" ") if self.characters else 0

    def stack(self) -> list[Layer | FreeLayer]:
        """The layers of every kind, from the bottom up."""
        layers: list[Layer | FreeLayer] = [*self.layers]
        for free in reversed(self.scenery.free_layers):
            layers.insert(free.depth, free)
        return layers

    def layer(self, name: str) -> Layer | Any:
        """The lowest layer of this name, of any kind. The hint lets a caller use `cells` without a type check."""
        layers = self.stack()
        for layer in layers:
            if layer.name == name:
                return layer
        names = ", ".join(repr(layer.name) for layer in layers)
        raise KeyError(_("The map has no layer named {name!r}. Its layers are {names}.", name=name, names=names))

    def find(self, **wanted: Any) -> list[MapObject]:
        """The objects that have all of these: a name, kind, layer, id, chip, shape or role, or a property's value."""
        wanted = self.resolved(wanted)
        return [thing for thing in self.objects if matches(thing, wanted)]

    def resolved(self, wanted: dict[str, Any]) -> dict[str, Any]:
        """A search with its chip as a number. A layer that the map lacks raises KeyError."""
        if "layer" in wanted:
            self.layer(wanted["layer"])
        spelling = wanted.get("chip")
        chip = self.chip_spelled(spelling) if isinstance(spelling, str) else None
        return wanted if chip is None else wanted | {"chip": chip}

    def chip_properties(self, chip: int) -> Properties:
        return self.scenery.chip_properties.get(chip, {})

    def chip_counts(self) -> dict[int, int]:
        """How many cells hold each chip, over all layers, in order of ID."""
        counts = Counter[int]()
        for layer in self.layers:
            chips, amounts = np.unique(layer.cells, return_counts=True)
            counts.update(dict(zip(chips.tolist(), amounts.tolist(), strict=True)))
        counts.pop(EMPTY, None)
        return dict(sorted(counts.items()))

    def label(self, chip: int) -> str:
        """A chip as its file spells it."""
        plain = chr(chip) if self.characters and chip > EMPTY else str(chip)
        return self.unknown.get(chip, self.spellings.get(chip, plain))

    def character_rows(self, layer: Layer) -> list[str]:
        """A layer of a map of characters, as text."""
        rows = [row.astype("<u4").tobytes().decode("utf-32-le", "replace") for row in layer.cells]
        return [row.translate(self.spellings) for row in rows] if self.spellings else rows

    def chip_name(self, chip: int, layer: Layer | None = None) -> str:
        """What the user calls a chip, or "" if they have not said."""
        return (layer.names.get(chip) if layer else None) or self.names.get(chip, "")

    def chip_spelled(self, spelling: str) -> int | None:
        """The chip that has this label, whether or not a cell holds it now."""
        for chip, label in (*self.unknown.items(), *self.spellings.items()):
            if label == spelling:
                return chip
        if self.characters:
            return ord(spelling) if len(spelling) == 1 else None
        return int(spelling) if spelling.isdecimal() else None


def matches(thing: Any, wanted: dict[str, Any]) -> bool:
    """Whether an object or a cell has every wanted value, as a field or as a property."""
    return all(
        (name in SEARCHED_FIELDS and getattr(thing, name, _MISSING) == value)
        or thing.properties.get(name, _MISSING) == value
        for name, value in wanted.items()
    )


def topmost(tilemap: TileMap, span: tuple[slice, slice] = np.s_[:, :]) -> Layer:
    """For each cell of these rows and columns, the chip of the highest visible layer that has one."""
    cells = np.broadcast_to(np.int32(EMPTY), (tilemap.height, tilemap.width))[span].copy()
    flips = np.zeros(cells.shape, np.uint8)
    for layer in tilemap.layers:
        if layer.visible:
            own = layer.cells[span]
            filled = (own != EMPTY) & (own != layer.blank)
            np.copyto(cells, own, where=filled)
            np.copyto(flips, np.uint8(0) if layer.flips is None else layer.flips[span], where=filled)
    return Layer(tilemap.name, cells, flips if flips.any() else None)
