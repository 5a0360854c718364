"""The walker's physics: a pure step from one whole-numbered state to the next, so that a search can try them all."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import PastLimit
from ...grid import Point
from ...i18n import _
from ...tilemap.chips import Role
from ...tilemap.floor_plan import Mask
from ...tilemap.geometry import Spot
from ...tilemap.model import TileMap
from .arc import BODY_HEIGHT, BODY_WIDTH, MOST_DROP, Arc
from .raster import DOTS, rasterize

AIR, GROUND, WALL, DEADLY, GOAL = range(5)  # what a place is to a body whose top left corner is there
STAIR = 2  # dots that the feet follow the ground up or down in one stride
MOST_CELLS = 1_000_000


class Motion(Enum):
    STANDING = auto()
    RISING = auto()
    FALLING = auto()
    LOST = auto()
    WON = auto()


ARRIVALS = (Motion.FALLING, Motion.STANDING, Motion.LOST, Motion.LOST, Motion.WON)  # by the kind of place


class Pose(NamedTuple):
    x: int
    y: int
    motion: Motion
    ticks: int = 0  # since it began to rise, or to fall


class HeldKeys(NamedTuple):
    direction: int = 0  # -1 is left
    jump: bool = False
    drop: bool = False  # through a platform


class Course:
    """A map and a jump. Places are in dots, with a wall on each side, sky above and a deadly pit below."""

    def __init__(self, tilemap: TileMap, arc: Arc) -> None:
        if tilemap.width * tilemap.height > MOST_CELLS:
            cause = _("A side view is limited to {most:,} cells.", most=MOST_CELLS)
            raise PastLimit(cause, path=tilemap.path)
        self.arc = arc
        self.size = tilemap.width, tilemap.height
        self.sky = arc.peak + BODY_HEIGHT + STAIR
        self.dot_size = tilemap.chip_size[0] / DOTS, tilemap.chip_size[1] / DOTS
        margins = (self.sky, DOTS + BODY_HEIGHT), (1, 1)
        masks = {role: np.pad(mask, margins) for role, mask in rasterize(tilemap).items()}
        self.places = _places(masks)
        self.room = np.zeros(self.places.shape, np.uint8)  # how far a body can fall, counted to just past MOST_DROP
        for _dot in range(MOST_DROP + 1):
            self.room[:-1] = (self.room[1:] + 1) * (self.places[:-1] == AIR)
        self._places = self.places.data  # quicker for one place at a time
        self._room = self.room.data

    def pose_in(self, cell: Point) -> Pose:
        """On the bottom of a cell, or a little higher if a slope is there."""
        x = 1 + cell.x * DOTS + (DOTS - BODY_WIDTH) // 2
        bottom = self.sky + (cell.y + 1) * DOTS - BODY_HEIGHT
        free = (y for y in range(bottom, bottom - DOTS - 1, -1) if self._places[y, x] != WALL)
        return self.arrive(x, next(free, bottom))

    def feet(self, pose: Pose) -> Spot:
        """In map pixels."""
        across, down = self.dot_size
        return (pose.x - 1 + BODY_WIDTH / 2) * across, (pose.y - self.sky + BODY_HEIGHT) * down

    def foot_cells(self, x: int, y: int) -> tuple[Point, Point]:
        """The cells that hold the left foot and the right foot. They may be above the map."""
        row = (y - self.sky + BODY_HEIGHT - 1) // DOTS
        return Point((x - 1) // DOTS, row), Point((x - 1 + BODY_WIDTH - 1) // DOTS, row)

    def is_free(self, x: int, y: int) -> bool:
        height, width = self.places.shape
        return 0 <= x < width and self.arc.peak < y < height and self._places[y, x] != WALL

    def arrive(self, x: int, y: int) -> Pose:
        return Pose(x, y, ARRIVALS[self._places[y, x]])

    def step(self, pose: Pose, keys: HeldKeys) -> Pose:
        """One tick: a dot sideways, and then up or down. `Flight` does the same to many poses at once."""
        x, y, motion, ticks = pose
        if motion is Motion.FALLING:
            return self._fall(self._steer(x, y, len(self.arc.rises) + ticks, keys), y, ticks)
        if motion is Motion.RISING or (motion is Motion.STANDING and keys.jump):
            return self._rise(self._steer(x, y, ticks, keys), y, ticks, keys.jump)
        if motion is not Motion.STANDING:
            return pose
        if keys.drop and self._places[y + 1, x] != WALL:
            return self.arrive(x, y + 1)
        return self._walk(x + keys.direction, y) or pose

    def _steer(self, x: int, y: int, tick: int, keys: HeldKeys) -> int:
        moves = self.arc.steers(tick) and self._places[y, x + keys.direction] != WALL
        return x + keys.direction if moves else x

    def _walk(self, x: int, y: int) -> Pose | None:
        if self._room[y, x] <= STAIR:
            y += self._room[y, x]
        for row in range(y, y - STAIR - 1, -1):
            if self._places[row, x] != WALL:
                return self.arrive(x, row)
        return None

    def _rise(self, x: int, y: int, ticks: int, held: bool) -> Pose:
        top = y - self.arc.rises[ticks]
        for row in range(y, top - 1, -1):
            if self._places[row, x] == WALL:
                return Pose(x, row + 1, Motion.FALLING)
            if self._places[row, x] in (DEADLY, GOAL):
                return self.arrive(x, row)
        if held and ticks + 1 < len(self.arc.rises):
            return Pose(x, top, Motion.RISING, ticks + 1)
        return Pose(x, top, Motion.FALLING)

    def _fall(self, x: int, y: int, ticks: int) -> Pose:
        drop = self.arc.drop(ticks)
        if self._room[y, x] <= drop:
            return self.arrive(x, y + self._room[y, x])
        return Pose(x, y + drop, Motion.FALLING, ticks + 1)


def _places(masks: dict[Role, Mask]) -> NDArray[np.uint8]:
    solid = masks[Role.SOLID]
    solid[:, [0, -1]] = True
    columns, rows = range(BODY_WIDTH), range(BODY_HEIGHT)
    ground = _touches(solid | masks[Role.PLATFORM], columns, range(BODY_HEIGHT, BODY_HEIGHT + 1))
    places = np.full(ground.shape, AIR, np.uint8)
    places[ground] = GROUND
    places[_touches(masks[Role.HAZARD], columns[1:-1], rows[1:])] = DEADLY  # a graze does no harm
    places[-1] = DEADLY
    places[_touches(masks[Role.EXIT], columns, rows)] = GOAL
    places[_touches(solid, columns, rows)] = WALL
    return places


def _touches(mask: Mask, columns: range, rows: range) -> Mask:
    """For each place, whether these columns and rows of a body meet the mask."""
    height, width = mask.shape[0] - BODY_HEIGHT, mask.shape[1] - BODY_WIDTH + 1
    across = np.zeros((mask.shape[0], width), np.bool_)
    for column in columns:
        across |= mask[:, column : column + width]
    touched = np.zeros((height, width), np.bool_)
    for row in rows:
        touched |= across[row : row + height]
    return touched
