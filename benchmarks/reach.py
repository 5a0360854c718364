"""The reach of a side view: its CPU time on a long level, and on levels ten times as large.

It finds the reach, the pits and a proved route through hills, gaps and platforms, with a jump of 4 by 5 cells.
Run it as `python benchmarks/reach.py`. The peer is a plain search that steps the walker's physics pose by pose.
"""

import random
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from gridarcade import Role, TileMap
from gridarcade.engine.gravity.arc import Arc
from gridarcade.engine.gravity.course import Course, HeldKeys
from gridarcade.engine.gravity.search import LedgeSearch
from gridarcade.grid import Point

JUMP = 4, 5
STOREY = 19
KEYS = [
    HeldKeys(way, jump, drop) for way in (-1, 0, 1) for jump, drop in ((False, False), (True, False), (False, True))
]


def level(width: int, height: int) -> tuple[TileMap, Point]:
    """Hills with gaps, spikes, floating platforms and food. A taller level has more storeys of them."""
    chance = random.Random(1)
    cells = np.zeros((height, width), np.int32)
    for bottom in range(STOREY, height + 1, STOREY):
        storey = cells[bottom - STOREY : bottom]
        x, ground = 0, 15
        while x < width:
            length = chance.randint(4, 12)
            storey[ground:, x : x + length] = Role.SOLID
            storey[ground - 4, x + 1 : x + 4] = chance.choice([Role.SOLID, Role.PLATFORM, Role.FLOOR])
            storey[ground - 8, x + 3 : x + 6] = chance.choice([Role.PLATFORM, Role.FOOD])
            storey[ground - 1, x + 2 : x + 3] = chance.choice([Role.HAZARD, Role.FLOOR, Role.FLOOR])
            x += length + chance.choice([0, 0, 2, 3])
            ground = max(11, min(17, ground + chance.randint(-2, 2)))
    cells[-STOREY:, -1] = Role.EXIT
    tilemap = TileMap.of("level", cells)
    tilemap.roles = {int(role): role for role in Role}
    return tilemap, Point(0, 14)


def reach(tilemap: TileMap, start: Point) -> None:
    search = LedgeSearch(Course(tilemap, Arc.of(*JUMP)), start)
    search.standing()
    search.pits()
    search.touched()
    assert search.route()


def pose_by_pose(tilemap: TileMap, start: Point) -> None:
    course = Course(tilemap, Arc.of(*JUMP))
    front = seen = {course.pose_in(start)}
    while front:
        front = {course.step(pose, keys) for pose in front for keys in KEYS} - seen
        seen |= front


def seconds(work: Callable[[], object], tries: int) -> float:
    times = []
    for _ in range(tries):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def main() -> None:
    usual = seconds(partial(reach, *level(600, STOREY)), 5)
    print(f"600x19: {usual:.3f} s")
    for width, height in ((6000, STOREY), (600, 10 * STOREY)):
        taken = seconds(partial(reach, *level(width, height)), 2)
        print(f"{width}x{height}: {taken:.3f} s, {taken / usual:.1f} times as long")
    short = level(60, STOREY)
    ratio = seconds(partial(pose_by_pose, *short), 1) / seconds(partial(reach, *short), 5)
    print(f"60x19: {ratio:.0f} times as fast as pose by pose")


if __name__ == "__main__":
    main()
