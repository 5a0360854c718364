"""Collider moves rectangles against a map's walls, and says what they touch."""

import math
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, TypeVar

from . import sliding
from .chips import Role
from .finding import Cell, RoleFinder
from .hulls import Bounds, Hull
from .model import TileMap, matches
from .nearby import NearbyCells, NearbyObjects
from .objects import MapObject
from .rectangle import Rectangle

AnyRect = TypeVar("AnyRect")

MOST_STEPS = 64  # a longer move takes longer steps, each of which still stops at the first wall


class Collider:
    """Changes to cells and objects count at once. For another size of map, make a new one."""

    def __init__(self, tilemap: TileMap, solid: Iterable[Role | int | str] = (Role.SOLID,)) -> None:
        """`solid` lists what blocks: roles, chips, and the names of layers or the kinds of objects and chips."""
        self.tilemap = tilemap
        listed = [solid] if isinstance(solid, str | int) else list(solid)
        self._solid_roles = {one for one in listed if isinstance(one, Role)}
        self._solid_others = {one for one in listed if not isinstance(one, Role)}
        self._roles = RoleFinder(tilemap)
        self._cells, self._objects = NearbyCells(tilemap), NearbyObjects(tilemap)
        self._stride = min(tilemap.chip_size) / 2

    def move(self, rect: AnyRect, by: Sequence[float]) -> AnyRect:
        """A copy of a Rect or an FRect, moved as far as the walls allow. It slides along those that it meets."""
        if not all(map(math.isfinite, by)):
            raise ValueError(f"A move must be two finite numbers, not {by}.")
        moved: Any = Rectangle(*rect) if isinstance(rect, tuple | list) else copy(rect)
        snap = sliding.exact if isinstance(moved, Rectangle) else sliding.single
        if snap is sliding.single and isinstance(moved.x, int):
            snap, by = sliding.whole, (int(by[0]), int(by[1]))  # as Rect.move drops fractions
        slider = sliding.Slider(moved, snap, self._walls, self._stride)
        start = last = tuple(slider.place)
        steps = min(MOST_STEPS, math.ceil(max(abs(by[0]), abs(by[1])) / self._stride))
        for step in range(1, steps + 1):
            goal = snap(start[0] + by[0] * step / steps, 0), snap(start[1] + by[1] * step / steps, 0)
            slider.step(goal[0] - last[0], goal[1] - last[1])
            last = goal
        moved.x, moved.y = slider.place
        result: AnyRect = tuple(moved) if isinstance(rect, tuple | list) else moved  # type: ignore[assignment]
        return result

    def blocked(self, rect: Any, by: Sequence[float] = (0, 0)) -> bool:
        """Whether a rectangle would be in a wall if it were shifted. With (0, 1), whether it stands on one."""
        bounds = _bounds(rect, by)
        return any(wall.overlaps(bounds) for wall in self._walls(bounds))

    def touching(self, rect: Any) -> set[Role]:
        """The roles of all that a rectangle overlaps, apart from floor."""
        return {thing.role for thing in self.find(rect) if thing.role}

    def find(self, rect: Any, /, **wanted: Any) -> list[MapObject | Cell]:
        """The objects and filled cells that a rectangle overlaps. `wanted` is as for the map's `find`."""
        bounds, tilemap = _bounds(rect), self.tilemap
        near: list[tuple[MapObject | Cell, list[Hull]]] = [*self._objects.within(bounds)]
        for layer in tilemap.layers:
            for x, y, chip in self._cells.chips(layer, bounds):
                cell = Cell(x, y, chip, self._roles.of(layer, chip), layer, tilemap)
                near.append((cell, self._cells.hulls(layer, x, y, chip)))
        return [one for one, hulls in near if matches(one, wanted) and any(hull.overlaps(bounds) for hull in hulls)]

    def _walls(self, bounds: Bounds) -> list[Hull]:
        walls, tilemap, kinds = [], self.tilemap, self.tilemap.scenery.chip_kinds
        for thing, hulls in self._objects.within(bounds):
            if thing.shape not in ("point", "text") and self._blocks(thing.role, thing.chip, thing.layer, thing.kind):
                walls += hulls
        for layer in tilemap.layers:
            for x, y, chip in self._cells.chips(layer, bounds):
                if self._blocks(self._roles.of(layer, chip), chip, layer.name, kinds.get(chip)):
                    walls += self._cells.hulls(layer, x, y, chip)
        return walls

    def _blocks(self, role: Role | None, *names: int | str | None) -> bool:
        return role in self._solid_roles or not self._solid_others.isdisjoint(names)


def _bounds(rect: Any, by: Sequence[float] = (0, 0)) -> Bounds:
    x, y, width, height = rect
    left, top, hair = x + by[0], y + by[1], 2 * sliding.HAIR
    return left + hair, top + hair, left + max(width - hair, 2 * hair), top + max(height - hair, 2 * hair)
