"""Playing a course in real time. However forgiving it is about timing, it moves only by the course's own steps."""

import math
from collections.abc import Iterable, Iterator
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from ...grid import Point
from ...tilemap.chips import Role
from ...tilemap.geometry import Spot
from ..board import Board
from .course import GROUND, Course, HeldKeys, Motion, Pose
from .raster import DOTS

LATE_JUMP = 0.1  # seconds: a jump still counts this long after leaving the ground
EARLY_JUMP = 0.12  # and this long before landing
SHAFT_SIZE = 8  # a shaft is deeper than this, and no wider
MOST_STARTS_TRIED = 64


class Feat(Enum):
    JUMPED = auto()
    LANDED = auto()
    LOST = auto()
    WON = auto()


class Jumper:
    def __init__(self, course: Course, start: Point, route: Iterable[HeldKeys] = ()) -> None:
        """It plays the route by itself, until a key is pressed."""
        self.course = course
        self.seconds = 0.0
        self.falls = 0
        self.facing = 1
        self.trail: list[Spot] = []  # the path of the feet in the last jump
        self._spare = 0.0  # seconds, towards the next tick
        self.put(course.pose_in(start))
        self._route: Iterator[HeldKeys] = iter(route)

    def put(self, pose: Pose) -> None:
        self.pose = self.last_pose = self._footing = self._brink = pose
        self.hovering = False  # it has no ground to return to, and waits for a key
        self._since_brink: list[HeldKeys] | None = None  # the keys of each tick since it walked off a ledge
        self._since_press = math.inf
        self._in_jump = False
        self._route = iter(())

    def use(self, course: Course) -> bool:
        """Go on from the same place in a changed course. False if there is no room there."""
        x, y = self.pose.x, self.pose.y + course.sky - self.course.sky
        if course.is_free(x, y):
            self.course = course
            self.put(course.arrive(x, y))
        return self.course is course

    @property
    def won(self) -> bool:
        return self.pose.motion is Motion.WON

    @property
    def on_ground(self) -> bool:
        return self.pose.motion is Motion.STANDING

    @property
    def feet(self) -> Spot:
        """In map pixels, part of the way through the last tick."""
        share = 1 if self.won else self._spare / self.course.arc.tick_seconds
        (from_x, from_y), (x, y) = self.course.feet(self.last_pose), self.course.feet(self.pose)
        return from_x + (x - from_x) * share, from_y + (y - from_y) * share

    def ask_to_jump(self) -> None:
        self._since_press = 0
        self._route = iter(())

    def advance(self, seconds: float, held: HeldKeys) -> list[Feat]:
        if held.direction:
            self._route = iter(())
        if held != HeldKeys():
            self.hovering = False
        ticks, self._spare = divmod(self._spare + seconds, self.course.arc.tick_seconds)
        return [feat for _ in range(int(ticks)) if not (self.won or self.hovering) for feat in self._tick(held)]

    def _tick(self, held: HeldKeys) -> list[Feat]:
        self.last_pose = self.pose
        keys = next(self._route, None) or self._forgiven(held)
        feats = self._step(keys) if self._since_brink is None or not self._asks_to_jump else self._jump_late(keys)
        self.seconds += self.course.arc.tick_seconds
        self._since_press += self.course.arc.tick_seconds
        self.facing = keys.direction or self.facing
        return feats + self._meet()

    @property
    def _asks_to_jump(self) -> bool:
        return self._since_press <= EARLY_JUMP

    def _forgiven(self, held: HeldKeys) -> HeldKeys:
        """A jump begins on a press, even an early one, and not because its key is still down."""
        return held._replace(jump=self._asks_to_jump) if self.on_ground else held

    def _jump_late(self, keys: HeldKeys) -> list[Feat]:
        """Play the last few ticks again, as if the key had been pressed at the brink."""
        missed = [*(self._since_brink or []), keys]
        self.pose = self._brink
        return [feat for one in missed for feat in self._step(one._replace(jump=True))]

    def _step(self, keys: HeldKeys) -> list[Feat]:
        was_on_ground = self.on_ground
        if was_on_ground:
            self._brink = self.pose
            self._since_brink = None if keys.jump or keys.drop else []
        self.pose = self.course.step(self.pose, keys)
        if self._since_brink is not None:
            self._since_brink.append(keys)
            if self.on_ground or len(self._since_brink) * self.course.arc.tick_seconds > LATE_JUMP:
                self._since_brink = None
        if was_on_ground and keys.jump:
            self._since_press = math.inf
            self._in_jump = True
            self.trail = [self.course.feet(self._brink)]
            return [Feat.JUMPED]
        return [Feat.LANDED] if self.on_ground and not was_on_ground else []

    def _meet(self) -> list[Feat]:
        if self._in_jump:
            self.trail.append(self.course.feet(self.pose))
            self._in_jump = not self.on_ground
        if self.pose.motion is Motion.LOST:
            self.falls += 1
            self.put(self._footing)
            self.hovering = not self.on_ground
            return [Feat.LOST]
        if self.on_ground and (self._footing.motion is not Motion.STANDING or self._is_on_firm_ground()):
            self._footing = self.pose
        return [Feat.WON] if self.won else []

    def _is_on_firm_ground(self) -> bool:
        """Whether there is a cell of safe ground on each side."""
        x, y = self.pose.x, self.pose.y
        return x >= DOTS and bool((self.course.places[y, x - DOTS : x + DOTS + 1] == GROUND).all())


def start_on(board: Board) -> Point:
    """Its start, or else the lowest floor cell with ground under it in the first column that has one.

    No jump leads out of a deep and narrow shaft, so the lowest ground nearby is taken in place of one.
    """
    if board.starts:
        return next(iter(board.starts))
    roles = board.role_grid
    standing = (roles[:-1] == Role.FLOOR) & (roles[1:] == Role.SOLID)
    columns, heights = np.nonzero(standing.T[:, ::-1])
    tried = zip(columns[:MOST_STARTS_TRIED].tolist(), heights.tolist(), strict=False)
    cells = [Point(x, len(standing) - 1 - height) for x, height in tried]
    solid = roles == Role.SOLID
    if not cells or not _is_in_shaft(solid, cells[0]):
        return next(iter(cells), Point(0, 0))
    return max(cells, key=lambda cell: (not _is_in_shaft(solid, cell), cell.y))


def _is_in_shaft(solid: NDArray[np.bool_], cell: Point) -> bool:
    if cell.y < SHAFT_SIZE:
        return False
    walls = np.flatnonzero(solid[cell.y - SHAFT_SIZE : cell.y + 1].all(axis=0))
    left, right = walls[walls < cell.x].max(initial=-1), walls[walls > cell.x]
    return bool(right.size and right[0] - left - 1 <= SHAFT_SIZE)
