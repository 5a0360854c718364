"""Changes to a map, with unlimited undo. An edit keeps only the cells and the objects that it changed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ..tilemap.lines import Lines
from ..tilemap.model import Cells, Layer, TileMap
from ..tilemap.objects import MapObject, differences, keyed, keyed_like, unused_id
from ..tilemap.scenery import ObjectLayer
from .changes import Change, Fields, Members, Patch, Relining, Step, Swap
from .layers import counterparts
from .plane import Flips, Plane
from .shapes import Places, places_of

MOST_PATCHED = 1 / 8  # of a layer's cells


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
        return self.in_step or self.last_step is not self._saved

    @property
    def last_step(self) -> Step | None:
        return self.done[-1] if self.done else None

    def mark_saved(self) -> None:
        self._saved = self.last_step

    def mark_never_saved(self) -> None:
        """No file holds these cells, so no amount of undoing leads to a saved map."""
        self._saved = []
        self._changed()

    def paint(self, layer: Layer, places: Places, chips: int | Cells, flips: Flips | None = None) -> None:
        """One chip for all the places, or one for each."""
        if layer.flips is None and flips is not None and flips.any():
            self._swap_one(layer, Plane(layer.cells, layer.all_flips))
        self._patch(layer.cells, places, np.ravel(chips))
        if layer.flips is not None:
            self._patch(layer.flips, places, np.zeros(1, np.uint8) if flips is None else flips.ravel())

    def set_plane(self, layer: Layer, plane: Plane) -> None:
        """Make a layer hold this. Where much of it differs, whole arrays are quicker and smaller than a patch."""
        differs = (plane.cells != layer.cells) | (plane.all_flips != layer.all_flips)
        if np.count_nonzero(differs) < differs.size * MOST_PATCHED:
            places = places_of(differs)
            self.paint(layer, places, plane.cells.take(places), plane.all_flips.take(places))
        else:
            self._swap_one(layer, plane)

    def _swap_one(self, layer: Layer, plane: Plane) -> None:
        self.swap([plane if each is layer else Plane.held_by(each) for each in self.tilemap.layers])

    def swap(self, planes: Sequence[Plane]) -> None:
        self._apply(Swap(planes_of(self.tilemap), planes))

    def set_headers(self, headers: dict[str, str]) -> None:
        if headers != self.tilemap.headers:
            self._apply(Fields(None, {"headers": self.tilemap.headers}, {"headers": dict(headers)}))

    def change_object(self, thing: MapObject, **values: Any) -> None:
        """Give some of its fields other values. Pass a new `rect` or new `properties`, never its own changed."""
        before = {name: getattr(thing, name) for name in values}
        if before != values:
            self._apply(Fields(thing, before, values))

    def add_objects(self, things: Iterable[MapObject]) -> None:
        """One that has no ID, or that of another object, gets a new one."""
        before, scenery = self.tilemap.objects.members, self.tilemap.scenery
        taken = {0, *(thing.id for thing in before)}
        scenery.next_object_id = unused_id(before, scenery.next_object_id)
        for thing in things:
            if thing.id in taken:
                thing.id = scenery.next_object_id
            scenery.next_object_id = unused_id([thing], scenery.next_object_id)
            taken.add(thing.id)
            self.tilemap.objects.append(thing)
        self._note_members(before)

    def remove_objects(self, things: Iterable[MapObject]) -> None:
        before = self.tilemap.objects.members
        for thing in things:
            thing.remove()
        self._note_members(before)

    def set_objects(self, wanted: Iterable[MapObject]) -> None:
        """Make the map's objects like these, whose layers must be the map's own."""
        now, new = keyed(self.tilemap.objects), keyed_like(wanted, self.tilemap.objects)
        for key in now.keys() & new.keys():
            self.change_object(now[key], **differences(now[key], new[key]))
        self.remove_objects(thing for key, thing in now.items() if key not in new)
        self.add_objects(thing.copy() for key, thing in new.items() if key not in now)

    def resize(self, change: Lines, fills: Sequence[int]) -> None:
        """Add and cut columns and rows. Each layer's new cells get its own fill."""
        tilemap = self.tilemap
        if change.is_unchanged(tilemap.width, tilemap.height):
            return
        planes, members, former = planes_of(tilemap), tilemap.objects.members, replace(tilemap)
        rects = [thing.rect for thing in members]
        tilemap.rearrange(change, fills)
        self._open.append(Swap(planes, planes_of(tilemap)))
        x, y = np.subtract(tilemap.scenery.shift, former.scenery.shift).tolist()
        self._open.append(Relining(former.loaded_lines, tilemap.loaded_lines, (x, y)))
        for thing, rect in zip(members, rects, strict=True):
            if thing.rect is not rect:
                self._open.append(Fields(thing, {"rect": rect}, {"rect": thing.rect}))
        self._note_members(members)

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
        if not self._carry_objects(tilemap):
            return False
        Swap(theirs, mine).apply(tilemap, forward=True)
        old, new = self.tilemap.origin, tilemap.origin
        if old and new and old._replace(loaded=None) == new:
            tilemap.origin = old
            tilemap.lines = self.tilemap.lines
        tilemap.may_redefine = self.tilemap.may_redefine
        self.tilemap = tilemap
        return True

    def _carry_objects(self, tilemap: TileMap) -> bool:
        """Give the new reading the very objects that the steps refer to. False if it has others."""
        mine, theirs = keyed(self.tilemap.objects), keyed(tilemap.objects)
        touched = set[MapObject]()
        for change in chain(*self.done, *self.undone):
            if isinstance(change, Members):
                touched.update(change.before, change.after)
            elif isinstance(change, Fields) and change.thing:
                touched.add(change.thing)
        if not touched:
            return True
        layers = counterparts(self.tilemap.scenery.free_layers, tilemap.scenery.free_layers)
        if mine.keys() != theirs.keys() or any(differences(mine[key], theirs[key]) for key in mine):
            return False
        for thing in touched.union(mine.values()):
            thing.parent = cast(ObjectLayer, layers.get(thing.parent, thing.parent)) if thing.parent else None
        tilemap.objects = self.tilemap.objects
        return True

    def _note_members(self, before: dict[MapObject, int]) -> None:
        if (after := self.tilemap.objects.members) != before:
            self._open.append(Members(before, after))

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
    return [Plane.held_by(layer) for layer in tilemap.layers]


def snapshot(tilemap: TileMap) -> TileMap:
    """A copy that later edits leave alone."""
    layers = [replace(layer, **Plane.of(layer)._asdict()) for layer in tilemap.layers]
    return replace(tilemap, layers=layers, objects=tilemap.objects.snapshot(), roles=dict(tilemap.roles))


def _alike(one: Plane, other: Plane) -> bool:
    return np.array_equal(one.cells, other.cells) and np.array_equal(one.all_flips, other.all_flips)


def _packed(values: NDArray[Any]) -> NDArray[Any]:
    """One value where they are all the same, as under a flood fill. `put` repeats it."""
    return values[:1].copy() if (values == values[0]).all() else values
