"""What a Tiled map holds besides its cells."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .geometry import Spot
from .origin import Origin
from .tileset import Image, Tileset

Tint = tuple[float, float, float, float]  # multiplies red, green, blue and alpha

NO_TINT: Tint = (1, 1, 1, 1)


class Look(NamedTuple):
    """How a layer is drawn, with what the groups around it add."""

    offset: Spot = (0, 0)
    tint: Tint = NO_TINT  # its alpha is the layer's opacity


class TileObject(NamedTuple):
    """A chip placed freely, which Tiled calls a tile object."""

    chip: int
    flips: int
    spot: Spot
    size: Spot = (0, 0)  # 0 is the chip's own
    rotation: float = 0  # in degrees, clockwise about the spot
    opacity: float = 1


@dataclass(eq=False)
class FreeLayer:
    """A layer without cells."""

    name: str
    depth: int  # how many layers of cells lie under it
    visible: bool
    look: Look


@dataclass(eq=False)
class ObjectLayer(FreeLayer):
    tile_objects: list[TileObject]  # in drawing order


@dataclass(eq=False)
class ImageLayer(FreeLayer):
    image: Image | None
    spot: Spot
    repeats: tuple[bool, bool]


@dataclass(eq=False)
class Scenery:
    tilesets: list[Tileset] = field(default_factory=list)  # in order of their first chip
    free_layers: list[FreeLayer] = field(default_factory=list)
    background: tuple[int, int, int, int] | None = None
    files: list[Path] = field(default_factory=list)  # linked tilesets and templates, and images that are missing
    first_cell: tuple[int, int] = (0, 0)  # what an infinite map's file calls our cell (0, 0)
    source: Origin | None = None  # the Tiled file, from which saving takes all that the model does not hold
