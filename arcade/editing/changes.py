"""The kinds of change that a step of the history is made of. Each can be applied forwards and backwards."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..tilemap.geometry import Spot
from ..tilemap.lines import Lines
from ..tilemap.model import TileMap
from ..tilemap.objects import MapObject
from .plane import Plane
from .shapes import Places


class Patch(NamedTuple):
    """Some values of one array."""

    array: NDArray[Any]
    places: Places
    before: NDArray[Any]
    after: NDArray[Any]

    def apply(self, tilemap: TileMap, forward: bool) -> None:
        self.array.put(self.places, self.after if forward else self.before)


class Swap(NamedTuple):
    """Other arrays for every layer. Undoing brings back the very arrays that earlier patches refer to."""

    before: Sequence[Plane]
    after: Sequence[Plane]

    def apply(self, tilemap: TileMap, forward: bool) -> None:
        for layer, plane in zip(tilemap.layers, self.after if forward else self.before, strict=True):
            layer.cells, layer.flips = plane
            tilemap.height, tilemap.width = plane.cells.shape


class Fields(NamedTuple):
    """Other values in some fields of an object or, if there is none, of the map."""

    thing: MapObject | None
    before: Mapping[str, Any]
    after: Mapping[str, Any]

    def apply(self, tilemap: TileMap, forward: bool) -> None:
        for name, value in (self.after if forward else self.before).items():
            setattr(self.thing or tilemap, name, value)


class Members(NamedTuple):
    """Objects that were added or removed."""

    before: dict[MapObject, int]
    after: dict[MapObject, int]

    def apply(self, tilemap: TileMap, forward: bool) -> None:
        tilemap.objects.members = self.after if forward else self.before


class Relining(NamedTuple):
    """What a resize changes besides cells and objects. It is relative, so it holds in another reading too."""

    before: Lines
    after: Lines
    pixels: Spot  # how far the image layers moved

    def apply(self, tilemap: TileMap, forward: bool) -> None:
        sign = 1 if forward else -1
        cells = sign * np.subtract(self.after.offset, self.before.offset)
        tilemap.scenery = tilemap.scenery.moved(cells.tolist(), [sign * each for each in self.pixels])
        tilemap.lines = self.after if forward else self.before


Change = Patch | Swap | Fields | Members | Relining
Step = list[Change]
