"""Collider moves rectangles against a map's walls, and says what they touch."""

import math
import warnings
from collections.abc import Iterable
from copy import copy
from difflib import get_close_matches
from typing import Any, TypeVar

from ...i18n import _, sentences
from ..chips import Role
from ..finding import Cell, RoleFinder
from ..model import TileMap, matches
from ..objects import MapObject
from ..rectangle import Rectangle
from . import sliding
from .hulls import Bounds, Hull
from .nearby import NearbyCells, NearbyObjects

AnyRect = TypeVar("AnyRect")

MOST_STEPS = 64  # a longer move takes longer steps, each of which still stops at the first wall


class Collider:
    """Changes to cells and objects count at once. For another size of map, make a new one."""

    def __init__(self, tilemap: TileMap, solid: Iterable[Role | int | str] = (Role.SOLID,)) -> None:
        """`solid` lists what blocks: roles, chips or their spellings, layers' names, and kinds of objects or chips."""
        self.tilemap = tilemap
        listed = [solid] if isinstance(solid, str | int) else list(solid)
        self._solid_roles = {one for one in listed if isinstance(one, Role)}
        self._solid_others = {one for one in listed if not isinstance(one, Role)}
        layers = {layer.name for layer in tilemap.stack()}
        spelled = (tilemap.chip_spelled(one) for one in listed if isinstance(one, str) and one not in layers)
        self._solid_others |= {chip for chip in spelled if chip is not None}
        _warn_of_unknown(tilemap, [one for one in listed if isinstance(one, str)])
        self._roles = RoleFinder(tilemap)
        self._cells = NearbyCells(tilemap)
        self._objects = NearbyObjects(tilemap)
        self._stride = min(tilemap.chip_size) / 2

    def move(self, rect: AnyRect, by: Iterable[float]) -> AnyRect:
        """A copy of a Rect or an FRect, moved as far as the walls allow. It slides along those that it meets."""
        dx, dy = by
        if not (math.isfinite(dx) and math.isfinite(dy)):
            raise ValueError(_("A move must be two finite numbers, not {by}.", by=by))
        moved: Any = Rectangle(*rect) if isinstance(rect, tuple | list) else copy(rect)
        snap = sliding.exact if isinstance(moved, Rectangle) else sliding.single
        if snap is sliding.single and isinstance(moved.x, int):
            snap = sliding.whole
            dx, dy = int(dx), int(dy)  # as Rect.move drops fractions
        slider = sliding.Slider(moved, snap, self._walls, self._stride)
        start = last = tuple(slider.topleft)
        steps = min(MOST_STEPS, math.ceil(max(abs(dx), abs(dy)) / self._stride))
        for step in range(1, steps + 1):
            goal = snap(start[0] + dx * step / steps, 0), snap(start[1] + dy * step / steps, 0)
            slider.step(goal[0] - last[0], goal[1] - last[1])
            last = goal
        moved.x, moved.y = slider.topleft
        result: AnyRect = tuple(moved) if isinstance(rect, tuple | list) else moved  # type: ignore[assignment]
        return result

    def blocked(self, rect: Any, by: Iterable[float] = (0, 0)) -> bool:
        """Whether a rectangle would be in a wall if it were shifted. With (0, 1), whether it stands on one."""
        bounds = _bounds(rect, by)
        return any(wall.overlaps(bounds) for wall in self._walls(bounds))

    def touching(self, rect: Any) -> set[Role]:
        """The roles of all that a rectangle overlaps, apart from floor."""
        return {thing.role for thing in self.find(rect) if thing.role}

    def find(self, rect: Any, /, **wanted: Any) -> list[MapObject | Cell]:
        """The objects and filled cells that a rectangle overlaps. `wanted` is as for the map's `find`."""
        bounds = _bounds(rect)
        tilemap = self.tilemap
        wanted = self.tilemap.resolved(wanted)
        near: list[tuple[MapObject | Cell, list[Hull]]] = [*self._objects.within(bounds)]
        for layer in tilemap.layers:
            for x, y, chip in self._cells.chips(layer, bounds):
                cell = Cell(x, y, chip, self._roles.of(layer, chip), layer, tilemap)
                near.append((cell, self._cells.hulls(layer, x, y, chip)))
        return [one for one, hulls in near if matches(one, wanted) and any(hull.overlaps(bounds) for hull in hulls)]

    def _walls(self, bounds: Bounds) -> list[Hull]:
        walls = []
        tilemap = self.tilemap
        kinds = self.tilemap.scenery.chip_kinds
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


def _warn_of_unknown(tilemap: TileMap, names: list[str]) -> None:
    """It is no error, since one level of a game may lack a kind."""
    known = {layer.name for layer in tilemap.stack()} | {thing.kind for thing in tilemap.objects}
    known |= {*tilemap.scenery.chip_kinds.values(), *tilemap.spellings.values(), *tilemap.unknown.values()}
    by_lower_case = {name.lower(): name for name in sorted(known) if name}
    for name in names:
        if name in known or tilemap.chip_spelled(name) is not None:
            continue
        text = _("The map has no layer, kind or chip named {name!r}, so that name blocks nothing.", name=name)
        if nearest := get_close_matches(name.lower(), by_lower_case, 1, cutoff=0):
            text = sentences(text, _("The nearest name is {name!r}.", name=by_lower_case[nearest[0]]))
        warnings.warn(text, stacklevel=3)


def _bounds(rect: Any, by: Iterable[float] = (0, 0)) -> Bounds:
    x, y, width, height = rect
    dx, dy = by
    left, top = x + dx, y + dy
    hair = 2 * sliding.HAIR
    return left + hair, top + hair, left + max(width - hair, 2 * hair), top + max(height - hair, 2 * hair)
