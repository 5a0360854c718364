"""A jump of a given height and distance, as whole dots for each tick."""

import math
from itertools import count, pairwise
from typing import NamedTuple

from .raster import DOTS

BODY_WIDTH, BODY_HEIGHT = 4, 5  # dots
RISING_GRAVITY, FALLING_GRAVITY = 56 * DOTS, 76 * DOTS  # dots a second, each second
FALL_SPEED = 26 * DOTS
MOST_DROP = BODY_HEIGHT  # in one tick, so that a fall passes nothing untouched
LEAST_RATE, MOST_RATE = 30, 90  # ticks a second. A tick is also a dot sideways, so a longer jump is a faster run.


class Arc(NamedTuple):
    rises: list[int]  # in each tick of a held jump
    drops: list[int]  # in each tick of a fall; the last goes on
    strides: int  # how many dots sideways a whole jump goes,
    ticks: int  # in this many ticks
    tick_seconds: float

    @classmethod
    def of(cls, height: float, distance: float) -> "Arc":
        """It gets onto a wall of `height` cells, and over a gap of `distance` cells, and no further."""
        peak = math.floor(height * DOTS)
        strides = max(1, math.floor(distance * DOTS) - BODY_WIDTH + 2)  # a dot of the body on each bank is enough
        for rate in count(LEAST_RATE):
            arc = cls(_rises(peak, rate), _drops(rate), strides, 0, 1 / min(rate, MOST_RATE))
            ticks = len(arc.rises) + arc.ticks_to_pass(peak)
            if ticks >= strides:
                break
        return arc._replace(ticks=ticks)

    @property
    def peak(self) -> int:
        return sum(self.rises)

    def drop(self, tick: int) -> int:
        return self.drops[tick] if tick < len(self.drops) else self.drops[-1]

    def ticks_to_pass(self, depth: int) -> int:
        """After how many ticks a fall has gone further than this."""
        for tick, drop in enumerate(self.drops, 1):
            depth -= drop
            if depth < 0:
                return tick
        return len(self.drops) + depth // self.drops[-1] + 1

    def steers(self, tick: int) -> bool:
        """Whether this tick of a jump may go sideways. A jump that is high for its distance has to skip some."""
        return (tick + 1) * self.strides // self.ticks > tick * self.strides // self.ticks


def _rises(peak: int, rate: int) -> list[int]:
    ticks = math.ceil(math.sqrt(2 * peak / RISING_GRAVITY) * rate)
    return _differences([peak * (1 - (1 - tick / ticks) ** 2) for tick in range(ticks + 1)])


def _drops(rate: int) -> list[int]:
    fastest = max(1, min(MOST_DROP, round(FALL_SPEED / rate)))
    gravity = FALLING_GRAVITY / rate**2
    ticks = math.ceil(fastest / gravity)
    drops = _differences([gravity * tick**2 / 2 for tick in range(ticks + 1)])
    return [min(fastest, drop) for drop in drops] + [fastest]


def _differences(heights: list[float]) -> list[int]:
    return [round(after) - round(before) for before, after in pairwise(heights)]
