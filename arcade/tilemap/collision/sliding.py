"""Moving a rectangle among hulls, one axis at a time, so that it slides along what it meets."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..rectangle import Rectangle
from .hulls import Bounds, Crossing, Hull

HAIR = 1e-9  # pixels of overlap that are only the rounding of our own sums
SKIN = 0.02  # and of a program's sums in an FRect, which are forgiven where a move starts
DIAGONAL = 1.0001  # a slope of 45 degrees, with room for rounding
FOOTING = 1  # pixels; a rectangle that is this near the ground stands on it
MOST_STEPS = 64  # a longer move takes longer steps, each of which still stops at the first wall

# Gives the nearest coordinate that a kind of rectangle can hold: above (side > 0), below (side < 0) or either (0).
Snap = Callable[[float, float], float]


def whole(coordinate: float, side: float) -> float:
    if not side:
        return round(coordinate)
    return math.ceil(coordinate - HAIR) if side > 0 else math.floor(coordinate + HAIR)


def single(coordinate: float, side: float) -> float:
    """An FRect holds floats of 32 bits."""
    held = np.float32(coordinate)
    if (coordinate - float(held)) * side > HAIR * abs(side):
        held = np.nextafter(held, np.float32(math.copysign(math.inf, side)))
    return float(held)


def exact(coordinate: float, side: float) -> float:
    return coordinate


def snap_of(rect: Sequence[float]) -> Snap:
    if isinstance(rect, tuple | list | Rectangle):
        return exact
    return whole if isinstance(rect[0], int) else single


class Foothold(NamedTuple):
    top: float  # of a rectangle that stands on it
    run: float  # across for each pixel down; infinite where it is level


class Slider:
    """A rectangle on its way."""

    def __init__(self, rect: Sequence[float], snap: Snap, walls: Callable[[Bounds], list[Hull]], stride: float) -> None:
        """`stride` is the furthest that it is turned aside at once."""
        self.topleft = [rect[0], rect[1]]
        self._size = max(abs(rect[2]), 4 * HAIR), max(abs(rect[3]), 4 * HAIR)
        self._snap = snap
        self._walls_within = walls
        self._stride = stride
        self._walls: list[Hull] = []
        self._skin = HAIR

    def travel(self, dx: float, dy: float, *, has_weight: bool = False) -> None:
        """With weight, it keeps to the ground where that slopes away."""
        start = last = tuple(self.topleft)
        steps = min(MOST_STEPS, math.ceil(max(abs(dx), abs(dy)) / self._stride))
        for step in range(1, steps + 1):
            goal = self._snap(start[0] + dx * step / steps, 0), self._snap(start[1] + dy * step / steps, 0)
            self._step(goal[0] - last[0], goal[1] - last[1], has_weight)
            last = goal

    def stands(self, depth: float = FOOTING) -> bool:
        """Whether there is ground less than a depth below it."""
        left, top, right, bottom = self._bounds(0)
        self._gather((left, top, right, bottom + depth), 1)
        return self._ground(depth) is not None

    def _step(self, dx: float, dy: float, has_weight: bool) -> None:
        left, top, right, bottom = self._bounds(0)
        reach = left + min(dx, 0), top + min(dy, 0), right + max(dx, 0), bottom + max(dy, 0)
        descent = abs(dx) * DIAGONAL + FOOTING if has_weight else 0
        self._gather(reach, descent + 1)
        ground = self._ground(FOOTING) if has_weight and dx else None
        for axis, distance in enumerate((dx, dy)):
            goal = self.topleft[axis] + distance
            slope = self._sweep(axis, goal)
            # A move slides only along an edge within 45 degrees of it, so gravity does not pull a hero down a ramp.
            if 0 < abs(slope) < (1 / DIAGONAL if axis else DIAGONAL):
                self._gather(reach, 2 * self._stride + 2)
                self._follow(axis, goal, slope)
        if ground and (below := self._ground(top + descent - self.topleft[1])):
            is_ramp = 1 / DIAGONAL <= min(ground.run, below.run) < math.inf
            if is_ramp:
                self.topleft[1] = below.top

    def _ground(self, depth: float) -> Foothold | None:
        """What it would land on, if that is less than a depth below."""
        if depth <= 0:
            return None
        start = self.topleft[1]
        slope = self._sweep(1, start + depth)
        top = self.topleft[1]
        self.topleft[1] = start
        run = abs(slope) or math.inf  # the end of an upright edge is a corner, which is as good as level
        return Foothold(top, run) if top < self._snap(start + depth, 0) else None

    def _gather(self, reach: Bounds, margin: float) -> None:
        """Walls that the rectangle is already in are left out, so that it can leave them."""
        walls = self._walls_within((reach[0] - margin, reach[1] - margin, reach[2] + margin, reach[3] + margin))
        bounds = self._bounds(2 * HAIR)
        self._skin = HAIR
        if any(wall.overlaps(bounds) for wall in walls if not wall.one_way):
            self._skin = min(SKIN, min(self._size) / 4)
            bounds = self._bounds(self._skin)
            walls = [wall for wall in walls if wall.one_way or not wall.overlaps(bounds)]
        self._walls = walls

    def _follow(self, axis: int, goal: float, slope: float) -> None:
        """Step aside as a slanted edge does, go on, and settle back against it."""
        side = 1 - axis
        start = self.topleft.copy()
        left = max(-self._stride, min(self._stride, goal - start[axis]))
        aside = left * slope
        self._sweep(side, self._snap(start[side] + aside + math.copysign(1, aside), aside))
        self._sweep(axis, start[axis] + left)
        self._sweep(side, start[side])

    def _sweep(self, axis: int, goal: float) -> float:
        """Go along an axis as far as is free. Returns the gentlest slope of the edges that stopped it, or infinity."""
        start = self.topleft[axis]
        length = self._size[axis]
        goal = self._snap(goal, 0)
        slope = math.inf
        if goal == start:
            return slope
        way = math.copysign(1, goal - start)
        for low, high, slant in self._crossings(axis, way):
            stop = low - length if way > 0 else high
            gain = (goal - stop) * way  # how far short of the goal this edge stops the move
            if gain < -SKIN:
                continue
            if gain > SKIN or (abs(slant) < abs(slope) and (gain > 0 or slope != math.inf)):
                slope = slant
            if gain > 0:
                goal = stop
        stop = self._snap(goal, -way)
        self.topleft[axis] = stop if (stop - start) * way > 0 else start
        return slope

    def _crossings(self, axis: int, way: float) -> Iterator[Crossing]:
        """The edges that lie ahead of a move along an axis."""
        start = self.topleft[axis]
        near = self.topleft[1 - axis]
        far = near + self._size[1 - axis]
        for wall in self._walls:
            for crossing in wall.crossings(axis, near + self._skin, far - self._skin):
                if wall.one_way:
                    is_ahead = self._meets_from_above(wall, crossing, axis, way)
                elif way > 0:
                    is_ahead = crossing.high - start >= self._size[axis] - self._skin
                else:
                    is_ahead = crossing.low - start <= self._skin
                if is_ahead:
                    yield crossing

    def _meets_from_above(self, edge: Hull, crossing: Crossing, axis: int, way: float) -> bool:
        """Whether its feet come down on an edge, or walk into one that rises ahead of them."""
        left, _, right, feet = self._bounds(SKIN)
        if axis:
            return way > 0 and crossing.low >= feet
        is_ahead = crossing.low >= right if way > 0 else crossing.high <= left
        return is_ahead and crossing.slope * way < 0 and edge.bounds[3] >= feet

    def _bounds(self, inset: float) -> Bounds:
        left, top = self.topleft
        width, height = self._size
        return left + inset, top + inset, left + width - inset, top + height - inset
