"""What a map holds besides its cells."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from .chips import Role
from .geometry import Spot
from .origin import Origin
from .tileset import Image, Tileset

Tint = tuple[float, float, float, float]  # multiplies red, green, blue and alpha
Properties = dict[str, Any]

NO_TINT: Tint = (1, 1, 1, 1)


class Look(NamedTuple):
    """How a layer is drawn, with what the groups around it add."""

    offset: Spot = (0, 0)
    tint: Tint = NO_TINT  # its alpha is the layer's opacity
    parallax: Spot = (1, 1)  # how fast it scrolls, as a share of the camera's speed


class Outline(NamedTuple):
    """A collision shape."""

    points: list[Spot]
    closed: bool = True  # or else it is a line, with no inside


class ChipShapes(NamedTuple):
    """A chip's collision shapes, measured from the top left of its picture."""

    size: Spot  # of the picture
    outlines: list[Outline]


class AnyLayer:
    """What layers of every kind have."""

    look: Look

    @property
    def parallax(self) -> Spot:
        return self.look.parallax

    @parallax.setter
    def parallax(self, factors: Spot) -> None:
        self.look = self.look._replace(parallax=factors)


@dataclass(eq=False)
class FreeLayer(AnyLayer):
    """A layer without cells."""

    name: str
    depth: int  # how many layers of cells lie under it
    visible: bool
    look: Look
    properties: Properties = field(default_factory=dict, kw_only=True)


@dataclass(eq=False)
class ObjectLayer(FreeLayer):
    """Its objects are those of the map that have it as their parent. Their rects include its offset."""

    top_down: bool = True  # lower objects are drawn over higher ones, or else later over earlier
    locked: bool = False  # against edits in the window
    role: Role | None = None  # of its objects that have no other


@dataclass(eq=False)
class ImageLayer(FreeLayer):
    image: Image | None
    spot: Spot
    repeats: tuple[bool, bool]


@dataclass(eq=False)
class Scenery:
    tilesets: list[Tileset] = field(default_factory=list)  # in order of their first chip
    free_layers: list[FreeLayer] = field(default_factory=list)
    chip_properties: dict[int, Properties] = field(default_factory=dict)
    chip_kinds: dict[int, str] = field(default_factory=dict)
    chip_shapes: dict[int, ChipShapes] = field(default_factory=dict)
    parallax_origin: Spot = (0, 0)  # with the camera's centre here, parallax shifts no layer
    background: tuple[int, int, int, int] | None = None
    files: list[Path] = field(default_factory=list)  # linked tilesets and templates, and images that are missing
    first_cell: tuple[int, int] = (0, 0)  # what an infinite map's file calls our cell (0, 0)
    infinite: bool = False
    shift: Spot = (0, 0)  # how far resizing has moved the image layers
    next_object_id: int = 1  # no object has had this ID, or a higher one
    source: Origin | None = None  # the Tiled file, from which saving takes all that the model does not hold

    @property
    def object_layers(self) -> list[ObjectLayer]:
        return [layer for layer in self.free_layers if isinstance(layer, ObjectLayer)]

    @property
    def image_layers(self) -> list[ImageLayer]:
        return [layer for layer in self.free_layers if isinstance(layer, ImageLayer)]

    def moved(self, cells: Sequence[int], pixels: Sequence[float]) -> "Scenery":
        """For a map whose cells have moved this far. In an infinite map they keep the file's coordinates."""
        moved = replace(self, shift=(self.shift[0] + pixels[0], self.shift[1] + pixels[1]))
        if self.infinite:
            moved.first_cell = self.first_cell[0] - cells[0], self.first_cell[1] - cells[1]
            moved.parallax_origin = self.parallax_origin[0] + pixels[0], self.parallax_origin[1] + pixels[1]
        return moved

    def spot_of(self, layer: ImageLayer) -> Spot:
        """Where its picture lies, before the layer's offset."""
        return layer.spot[0] + self.shift[0], layer.spot[1] + self.shift[1]

    def tileset_of(self, chip: int) -> Tileset | None:
        after = bisect_right(self.tilesets, chip, key=lambda tileset: tileset.first)
        return self.tilesets[after - 1] if after else None
