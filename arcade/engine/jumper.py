"""A runner and jumper under gravity, for trying a platformer's level. Its figures are in cells and seconds."""

import math
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..grid import Point
from ..tilemap.chips import Role
from ..tilemap.collision.collider import Collider
from ..tilemap.geometry import Spot
from ..tilemap.model import TileMap
from ..tilemap.rectangle import Rectangle
from .board import Board

TICK = 1 / 120
SIZE = 0.7, 0.85
WALK_SPEED, RUN_SPEED, FALL_SPEED = 8, 12.5, 26
GROUND_GRIP, AIR_GRIP = 75, 55  # how fast the speed follows the keys
GRAVITY = 56
FALLING_WEIGHT = 1.35  # times gravity, on the way down
RELEASED_WEIGHT = 3  # times gravity, on the way up once the jump key is let go
CLEARANCE = 0.2  # over the set height, so that a jump of 3 gets onto a wall of 3
LATE_JUMP = 0.09  # a jump still counts this long after leaving the ground
EARLY_JUMP = 0.12  # and this long before landing
CORNER_SLIPS = (0.1, -0.1, 0.2, -0.2, 0.3, -0.3)  # a head that clips a corner by this much slips past it
FOOTHOLD = 0.2  # the feet follow ground that drops by this much in a tick
HAZARD_MERCY = 0.15
PIT_DEPTH = 2  # below the map
SHAFT_SIZE = 8  # a shaft is deeper than this, and no wider
MOST_STARTS_TRIED = 64


class HeldKeys(NamedTuple):
    direction: int = 0  # -1 is left
    jump: bool = False  # held
    run: bool = False


class Feat(Enum):
    JUMPED = auto()
    LANDED = auto()
    LOST = auto()
    WON = auto()


class Jumper:
    def __init__(self, tilemap: TileMap, start: Point, jump_height: float) -> None:
        self.jump_height = jump_height
        self.use(tilemap)
        self.seconds = 0.0
        self.falls = 0
        self.won = False
        self.facing = 1
        self.arc: list[Spot] = []  # the path of the feet in the last jump
        self._spare = 0.0
        self.put(tilemap.geometry().center(*start))

    def use(self, tilemap: TileMap) -> None:
        self.walls = Collider(tilemap)
        self.cell = min(tilemap.chip_size)
        self._map_size = tilemap.geometry().size

    def put(self, center: Spot) -> None:
        self.rect = Rectangle(0, 0, SIZE[0] * self.cell, SIZE[1] * self.cell)
        self.rect.center = center
        self.speed_x = self.speed_y = 0.0
        self.on_ground = self._in_jump = False
        self.hovering = False  # it has no ground to return to, and waits for a key
        self._footing = center
        self._has_landed = False
        self._since_ground = self._since_press = math.inf

    def ask_to_jump(self) -> None:
        self._since_press = 0

    def advance(self, seconds: float, controls: HeldKeys) -> list[Feat]:
        ticks, self._spare = divmod(self._spare + seconds, TICK)
        return [feat for _ in range(int(ticks)) if not self.won for feat in self._tick(controls)]

    def _tick(self, controls: HeldKeys) -> list[Feat]:
        if self.hovering and not controls.direction and not controls.jump:
            return []
        feats = []
        self.hovering = False
        self.seconds += TICK
        if self._since_press <= EARLY_JUMP and self._since_ground <= LATE_JUMP:
            self.speed_y = -math.sqrt(2 * GRAVITY * (self.jump_height + CLEARANCE))
            self._since_press = self._since_ground = math.inf
            self.on_ground = False
            self._in_jump = True
            self.arc = [self.rect.midbottom]
            feats.append(Feat.JUMPED)
        self._since_press += TICK
        self._since_ground += TICK
        was_on_ground = self.on_ground
        self._run(controls)
        self._fall(controls)
        if self.on_ground and not was_on_ground:
            feats.append(Feat.LANDED)
        if self._in_jump:
            self.arc.append(self.rect.midbottom)
            self._in_jump = not self.on_ground
        return feats + self._meet()

    def _run(self, controls: HeldKeys) -> None:
        wanted = controls.direction * (RUN_SPEED if controls.run else WALK_SPEED)
        grip = (GROUND_GRIP if self.on_ground else AIR_GRIP) * TICK
        self.speed_x += max(-grip, min(grip, wanted - self.speed_x))
        self.facing = controls.direction or self.facing
        left = self.rect.x
        step = max(-left, min(self._map_size[0] - self.rect.right, self.speed_x * TICK * self.cell))
        self.rect = self.walls.move(self.rect, (step, 0))
        if self.rect.x == left:
            self.speed_x = 0

    def _fall(self, controls: HeldKeys) -> None:
        before = self.speed_y
        rising = self.speed_y < 0
        weight = (1 if controls.jump else RELEASED_WEIGHT) if rising else FALLING_WEIGHT
        self.speed_y = min(FALL_SPEED, before + GRAVITY * weight * TICK)
        step = (before + self.speed_y) / 2 * TICK * self.cell
        if self.on_ground and self.walls.blocked(self.rect, (0, FOOTHOLD * self.cell)):
            step = FOOTHOLD * self.cell
        if step < 0 and self.walls.blocked(self.rect, (0, step)):
            slips = (slip * self.cell for slip in CORNER_SLIPS)
            slip = next((slip for slip in slips if not self.walls.blocked(self.rect, (slip, step))), 0)
            self.rect = self.walls.move(self.rect, (slip, 0))
        unblocked_y = self.rect.y + step
        self.rect = self.walls.move(self.rect, (0, step))
        stopped = not math.isclose(self.rect.y, unblocked_y, rel_tol=0, abs_tol=1e-6)
        self.on_ground = stopped and step > 0
        if stopped:
            self.speed_y = 0
        if self.on_ground:
            self._since_ground = 0
            self._has_landed = True

    def _meet(self) -> list[Feat]:
        x, y, width, height = self.rect
        mercy = HAZARD_MERCY * self.cell
        cell = self.cell
        near = self.walls.touching((x - cell / 2, y - 1, width + cell, height + 2))
        if Role.EXIT in near and Role.EXIT in self.walls.touching(self.rect):
            self.won = True
            return [Feat.WON]
        core = x + mercy, y + mercy, width - 2 * mercy, height - mercy
        hurt = Role.HAZARD in near and Role.HAZARD in self.walls.touching(core)
        if hurt or y > self._map_size[1] + PIT_DEPTH * cell:
            self.falls += 1
            has_landed = self._has_landed
            self.put(self._footing)
            self.hovering = not has_landed
            return [Feat.LOST]
        if self.on_ground and Role.HAZARD not in near and self._is_clear_of_ledges():
            self._footing = self.rect.center
        return []

    def _is_clear_of_ledges(self) -> bool:
        return all(self.walls.blocked(self.rect, (side * self.rect.width, 1)) for side in (-1, 1))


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
