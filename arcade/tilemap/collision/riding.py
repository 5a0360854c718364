"""Objects that have moved carry the rectangles that stand on them, and push those in their way."""

import math
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..geometry import Spot
from ..objects import MapObject
from .hulls import Bounds, Hull
from .sliding import HAIR, Slider, Snap, exact, whole
from .walls import Walls

LONGEST_RIDE = 4  # cells; an object that goes further at once has been put elsewhere, and takes nothing along
REMEMBERED_RECTS = 4096


class LastMove(NamedTuple):
    revision: int  # of the map's objects
    had_weight: bool


class Shift(NamedTuple):
    """How an object has moved."""

    thing: MapObject
    hulls: list[Hull]  # where it is now
    start: Spot
    is_since_last_move: bool  # of the rectangle; otherwise it may be old, and carries nothing

    def by(self, snap: Snap = exact) -> Spot:
        """Both ends are rounded for a Rect, so that it keeps pace with an object that moves by fractions."""
        x, y = self.thing.rect.topleft
        if snap is whole:
            return whole(x, -1) - whole(self.start[0], -1), whole(y, -1) - whole(self.start[1], -1)
        return x - self.start[0], y - self.start[1]


class Riders:
    """A game passes copies of its rectangles, so each is known by the place where its last move ended."""

    def __init__(self, walls: Walls) -> None:
        self._walls = walls
        self._reach = LONGEST_RIDE * max(walls.tilemap.chip_size)
        self._last_moves: OrderedDict[tuple[float, ...], LastMove] = OrderedDict()

    def remember(self, rect: Sequence[float], had_weight: bool) -> None:
        self._last_moves[tuple(rect)] = LastMove(self._walls.tilemap.objects.revision, had_weight)
        self._last_moves.move_to_end(tuple(rect))
        if len(self._last_moves) > REMEMBERED_RECTS:
            self._last_moves.popitem(last=False)

    def had_weight(self, rect: Sequence[float]) -> bool:
        last = self._last_moves.get(tuple(rect))
        return last is not None and last.had_weight

    def caught_up(self, rect: Sequence[float], snap: Snap, has_weight: bool, drop: bool) -> Spot:
        """The top left of a rectangle, once the objects that have moved have carried and pushed it."""
        spot = rect[0], rect[1]
        shifts = [shift for shift in self._shifts(rect, drop) if 0 < math.hypot(*shift.by()) <= self._reach]
        for shift in shifts:
            if has_weight and shift.is_since_last_move and self._beside(rect, shift).stands():
                dx, dy = shift.by(snap)
                spot = self._shoved(rect, spot, (snap(spot[0] + dx, 0), snap(spot[1] + dy, -1)), snap, shift, drop)
                break
        for shift in shifts:
            # As the object sees it, the rectangle is what moves. Where that is stopped, it has been pushed.
            seen = self._beside(rect, shift)
            seen.travel(spot[0] - seen.topleft[0], spot[1] - seen.topleft[1])
            x, y = (_pushed(old, new, snap) for old, new in zip(spot, seen.topleft, strict=True))
            spot = self._shoved(rect, spot, (x, y), snap, shift, drop)
        return spot

    def _shifts(self, rect: Sequence[float], drop: bool) -> Iterator[Shift]:
        """Those since the rectangle's last move. If that is unknown, the latest of each object that it is in."""
        last = self._last_moves.get(tuple(rect))
        if last and last.revision == self._walls.tilemap.objects.revision:
            return
        x, y, width, height = rect
        reach = self._reach
        for thing, hulls in self._walls.of_objects((x - reach, y - reach, x + width + reach, y + height + reach), drop):
            trail = self._walls.objects.trail(thing)
            if len(trail) < 2 or thing.rect == rect:
                continue
            earlier = [place for place in trail if last and place.revision <= last.revision]
            if earlier:
                yield Shift(thing, hulls, earlier[-1].corner, is_since_last_move=True)
            elif any(hull.overlaps((x, y, x + width, y + height)) for hull in hulls):
                yield Shift(thing, hulls, trail[-2].corner, is_since_last_move=False)

    def _beside(self, rect: Sequence[float], shift: Shift) -> Slider:
        """The rectangle alone with an object, and placed as it was to that object before the shift."""
        x, y, width, height = rect
        dx, dy = shift.by()
        return self._slider((x + dx, y + dy, width, height), exact, lambda _: shift.hulls)

    def _shoved(self, rect: Sequence[float], spot: Spot, goal: Spot, snap: Snap, shift: Shift, drop: bool) -> Spot:
        """How far the other walls let an object move the rectangle."""
        slider = self._slider((*spot, rect[2], rect[3]), snap, lambda near: self._walls.within(near, drop, shift.thing))
        slider.travel(goal[0] - spot[0], goal[1] - spot[1])
        return slider.topleft[0], slider.topleft[1]

    def _slider(self, rect: Sequence[float], snap: Snap, walls: Callable[[Bounds], list[Hull]]) -> Slider:
        return Slider(rect, snap, walls, self._walls.stride)


def _pushed(old: float, new: float, snap: Snap) -> float:
    """A coordinate after a push, rounded away from what pushed."""
    return snap(new, new - old) if abs(new - old) > HAIR else old
