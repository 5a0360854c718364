"""Changes to a map's cells and headers, with unlimited undo. An edit keeps only the cells that it changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..tilemap.limits import check_size
from ..tilemap.model import Cells, Layer, TileMap
from .layers import counterparts
from .shapes import Places

Flips = NDArray[np.uint8]


class Plane(NamedTuple):
    """What a layer, or a piece of one, holds."""

    cells: Cells
    flips: Flips | None

    @classmethod
    def of(cls, layer: Layer, span: tuple[slice, slice] = np.s_[:, :]) -> "Plane":
        """A copy."""
        return cls(layer.cells[span].copy(), None if layer.flips is None else layer.flips[span].copy())

    @property
    def all_flips(self) -> Flips:
        return np.zeros(self.cells.shape, np.uint8) if self.flips is None else self.flips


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


class Headers(NamedTuple):
    """Other headers, such as a level's quota."""

    before: dict[str, str]
    after: dict[str, str]

    def apply(self, tilemap: TileMap, forward: bool) -> None:
        tilemap.headers = dict(self.after if forward else self.before)


Change = Patch | Swap | Headers
Step = list[Change]


class History:
    """Changes show in the map at once, and become one step at `commit`."""

    def __init__(self, tilemap: TileMap, changed: Callable[[], object] = lambda: None) -> None:
        self.tilemap = tilemap
        self._changed = changed
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._open: Step = []
        self._saved: Step | None = None

    @property
    def in_step(self) -> bool:
        """Whether there are changes still to be committed."""
        return bool(self._open)

    @property
    def unsaved(self) -> bool:
        return self.in_step or self._last is not self._saved

    @property
    def _last(self) -> Step | None:
        return self.done[-1] if self.done else None

    def mark_saved(self) -> None:
        self._saved = self._last

    def mark_never_saved(self) -> None:
        """No file holds these cells, so no amount of undoing leads to a saved map."""
        self._saved = []
        self._changed()

    def paint(self, layer: Layer, places: Places, chips: int | Cells, flips: Flips | None = None) -> None:
        """One chip for all the places, or one for each."""
        if layer.flips is None and flips is not None and flips.any():
            flippable = Plane(layer.cells, np.zeros(layer.cells.shape, np.uint8))
            self.swap([flippable if each is layer else Plane(each.cells, each.flips) for each in self.tilemap.layers])
        self._patch(layer.cells, places, np.ravel(chips))
        if layer.flips is not None:
            self._patch(layer.flips, places, np.zeros(1, np.uint8) if flips is None else flips.ravel())

    def swap(self, planes: Sequence[Plane]) -> None:
        self._apply(Swap(planes_of(self.tilemap), planes))

    def set_headers(self, headers: dict[str, str]) -> None:
        if headers != self.tilemap.headers:
            self._apply(Headers(self.tilemap.headers, headers))

    def resize(self, width: int, height: int, blanks: Sequence[int]) -> None:
        """The top left stays where it is, and each layer's new cells get its blank."""
        tilemap = self.tilemap
        check_size(width, height, len(tilemap.layers))
        more = (0, max(0, height - tilemap.height)), (0, max(0, width - tilemap.width))

        def fitted(plane: Plane, blank: int) -> Plane:
            cells = np.pad(plane.cells[:height, :width], more, constant_values=blank)
            return Plane(cells, None if plane.flips is None else np.pad(plane.flips[:height, :width], more))

        if (width, height) != (tilemap.width, tilemap.height):
            self.swap([fitted(*pair) for pair in zip(planes_of(tilemap), blanks, strict=True)])

    def commit(self) -> None:
        if self._open:
            self.done.append(self._open)
            self._open = []
            self.undone = []
            self._changed()

    def cancel(self) -> None:
        """Take back what has not been committed."""
        while self._open:
            self._open.pop().apply(self.tilemap, forward=False)

    def undo(self) -> None:
        self._travel(self.done, self.undone, forward=False)

    def redo(self) -> None:
        self._travel(self.undone, self.done, forward=True)

    def carry_to(self, tilemap: TileMap) -> bool:
        """Go on in another reading of the same cells. False if its cells or the order of its layers differ."""
        mine, theirs = planes_of(self.tilemap), planes_of(tilemap)
        if len(mine) != len(theirs) or not all(map(_alike, mine, theirs)):
            return False
        pairs = counterparts(self.tilemap.layers, tilemap.layers)
        if [pairs.get(layer) for layer in self.tilemap.layers] != tilemap.layers:
            return False
        Swap(theirs, mine).apply(tilemap, forward=True)
        self.tilemap = tilemap
        return True

    def _travel(self, source: list[Step], target: list[Step], forward: bool) -> None:
        self.cancel()
        if source:
            target.append(source.pop())
            for change in target[-1] if forward else reversed(target[-1]):
                change.apply(self.tilemap, forward)
            self._changed()

    def _patch(self, array: NDArray[Any], places: Places, values: NDArray[Any]) -> None:
        before = array.take(places)
        differs = before != values
        if differs.any():
            after = values if len(values) == 1 else values[differs]
            self._apply(Patch(array, places[differs], _packed(before[differs]), after))

    def _apply(self, change: Change) -> None:
        change.apply(self.tilemap, forward=True)
        self._open.append(change)


def planes_of(tilemap: TileMap) -> list[Plane]:
    return [Plane(layer.cells, layer.flips) for layer in tilemap.layers]


def snapshot(tilemap: TileMap) -> TileMap:
    """A copy that later edits leave alone."""
    layers = [replace(layer, **Plane.of(layer)._asdict()) for layer in tilemap.layers]
    return replace(tilemap, layers=layers, roles=dict(tilemap.roles))


def _alike(one: Plane, other: Plane) -> bool:
    return np.array_equal(one.cells, other.cells) and np.array_equal(one.all_flips, other.all_flips)


def _packed(values: NDArray[Any]) -> NDArray[Any]:
    """One value where they are all the same, as under a flood fill. `put` repeats it."""
    return values[:1].copy() if (values == values[0]).all() else values
