"""Collider moves rectangles against a map's walls, and says what they touch."""

import math
from collections.abc import Iterable
from copy import copy
from functools import partial
from typing import Any, TypeVar

from ...i18n import _
from ..chips import Role
from ..finding import Cell
from ..model import TileMap, matches
from ..objects import MapObject
from ..rectangle import Rectangle
from . import sliding
from .hulls import Bounds, Hull
from .riding import Riders
from .walls import Choices, Chosen, Walls

AnyRect = TypeVar("AnyRect")


class Collider:
    """Changes to cells and objects count at once. For another size of map, make a new one."""

    def __init__(self, tilemap: TileMap, solid: Choices = (Role.SOLID,), platforms: Choices = (Role.PLATFORM,)) -> None:
        """`solid` lists what blocks, and `platforms` what blocks only from above.

        Each takes roles, chips or their spellings, names of layers or objects, and kinds of objects or chips.
        """
        self.tilemap = tilemap
        self._walls = Walls(tilemap, Chosen(tilemap, solid), Chosen(tilemap, platforms))
        self._riders = Riders(self._walls)

    def move(self, rect: AnyRect, by: Iterable[float], *, drop: bool = False) -> AnyRect:
        """A copy of a Rect or an FRect, moved as far as the walls allow. It slides along those that it meets.

        Objects that have moved since its last move carry or push it first. With `drop`, it falls through platforms.
        """
        dx, dy = by
        if not (math.isfinite(dx) and math.isfinite(dy)):
            raise ValueError(_("A move must be two finite numbers, not {by}.", by=by))
        moved: Any = Rectangle(*rect) if isinstance(rect, tuple | list) else copy(rect)
        snap = sliding.snap_of(moved)
        is_gravity = self._is_gravity(dy)
        has_weight = is_gravity or self._riders.had_weight(moved)  # a game may move along one axis at a time
        moved.x, moved.y = self._riders.caught_up(moved, snap, has_weight, drop)
        if snap is sliding.whole:
            dx, dy = int(dx), int(dy)  # as Rect.move drops fractions
        slider = sliding.Slider(moved, snap, partial(self._walls.within, drop=drop), self._walls.stride)
        slider.travel(dx, dy, has_weight=has_weight and dy >= 0)
        moved.x, moved.y = slider.topleft
        self._riders.remember(moved, is_gravity)
        result: AnyRect = tuple(moved) if isinstance(rect, tuple | list) else moved  # type: ignore[assignment]
        return result

    def blocked(self, rect: Any, by: Iterable[float] = (0, 0)) -> bool:
        """Whether a rectangle would be in a wall if it were shifted. With (0, 1), whether it stands on anything."""
        dx, dy = by
        if dy > 0 and self._riders.had_weight(rect):  # it still stands on a lift that has just moved
            rect = (*self._riders.caught_up(rect, sliding.snap_of(rect), True, False), rect[2], rect[3])
        bounds = _bounds(rect, (dx, dy))
        if any(wall.overlaps(bounds) for wall in self._walls.within(bounds, drop=True)):
            return True
        return dy > 0 and self._lands_on_platform(Rectangle(*rect).move(dx, 0), dy)

    def touching(self, rect: Any) -> set[Role]:
        """The roles of all that a rectangle overlaps, apart from floor."""
        return {thing.role for thing in self.find(rect) if thing.role}

    def find(self, rect: Any, /, **wanted: Any) -> list[MapObject | Cell]:
        """The objects and filled cells that a rectangle overlaps. `wanted` is as for the map's `find`."""
        bounds = _bounds(rect)
        tilemap = self.tilemap
        wanted = self.tilemap.resolved(wanted)
        near: list[tuple[MapObject | Cell, list[Hull]]] = [*self._walls.objects.within(bounds)]
        for layer in tilemap.layers:
            for x, y, chip in self._walls.cells.chips(layer, bounds):
                cell = Cell(x, y, chip, self._walls.roles.of(layer, chip), layer, tilemap)
                near.append((cell, self._walls.cells.hulls(layer, x, y, chip)))
        return [one for one, hulls in near if matches(one, wanted) and any(hull.overlaps(bounds) for hull in hulls)]

    def _is_gravity(self, dy: float) -> bool:
        """Unless the map states its view, any move down is taken for gravity."""
        if self.tilemap.view == "top" or self.tilemap.layout.orientation != "orthogonal":
            return False
        return dy >= 0 if self.tilemap.view == "side" else dy > 0

    def _lands_on_platform(self, rect: Rectangle, depth: float) -> bool:
        def platforms(bounds: Bounds) -> list[Hull]:
            return [wall for wall in self._walls.within(bounds) if wall.one_way]

        return sliding.Slider(tuple(rect), sliding.exact, platforms, self._walls.stride).stands(depth)


def _bounds(rect: Any, by: Iterable[float] = (0, 0)) -> Bounds:
    x, y, width, height = rect
    dx, dy = by
    left, top = x + dx, y + dy
    hair = 2 * sliding.HAIR
    return left + hair, top + hair, left + max(width - hair, 2 * hair), top + max(height - hair, 2 * hair)
