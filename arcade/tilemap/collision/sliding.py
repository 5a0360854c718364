"""Moving a rectangle among hulls, one axis at a time, so that it slides along what it meets."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from .hulls import Bounds, Hull

HAIR = 1e-9  # pixels of overlap that are only the rounding of our own sums
SKIN = 0.02  # and of a program's sums in an FRect, which are forgiven where a move starts
DIAGONAL = 1.0001  # a slope of 45 degrees, with room for rounding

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

    def step(self, dx: float, dy: float) -> None:
        left, top, right, bottom = self._bounds(0)
        reach = left + min(dx, 0), top + min(dy, 0), right + max(dx, 0), bottom + max(dy, 0)
        self._gather(reach, 1)
        for axis, distance in enumerate((dx, dy)):
            goal = self.topleft[axis] + distance
            slope = self._sweep(axis, goal)
            # A move slides only along an edge within 45 degrees of it, so gravity does not pull a hero down a ramp.
            if 0 < abs(slope) < (1 / DIAGONAL if axis else DIAGONAL):
                self._gather(reach, 2 * self._stride + 2)
                self._follow(axis, goal, slope)

    def _gather(self, reach: Bounds, margin: float) -> None:
        """Walls that the rectangle is already in are left out, so that it can leave them."""
        walls = self._walls_within((reach[0] - margin, reach[1] - margin, reach[2] + margin, reach[3] + margin))
        bounds = self._bounds(2 * HAIR)
        self._skin = HAIR
        if any(wall.overlaps(bounds) for wall in walls):
            self._skin = min(SKIN, min(self._size) / 4)
            bounds = self._bounds(self._skin)
            walls = [wall for wall in walls if not wall.overlaps(bounds)]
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
        skin = self._skin
        goal = self._snap(goal, 0)
        slope = math.inf
        if goal == start:
            return slope
        way = math.copysign(1, goal - start)
        near = self.topleft[1 - axis]
        for wall in self._walls:
            for low, high, slant in wall.crossings(axis, near + skin, near + self._size[1 - axis] - skin):
                stop = low - length if way > 0 else high
                is_ahead = high - start >= length - skin if way > 0 else low - start <= skin
                gain = (goal - stop) * way  # how far short of the goal this edge stops the move
                if not is_ahead or gain < -SKIN:
                    continue
                if gain > SKIN or (abs(slant) < abs(slope) and (gain > 0 or slope != math.inf)):
                    slope = slant
                if gain > 0:
                    goal = stop
        stop = self._snap(goal, -way)
        self.topleft[axis] = stop if (stop - start) * way > 0 else start
        return slope

    def _bounds(self, inset: float) -> Bounds:
        left, top = self.topleft
        width, height = self._size
        return left + inset, top + inset, left + width - inset, top + height - inset
