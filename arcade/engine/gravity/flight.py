"""Every jump and fall from one ledge, flown at once.

The poses of one tick are the bits of one integer, row after row, so a shift moves them all sideways.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...tilemap.floor_plan import Mask
from .course import AIR, DEADLY, GOAL, WALL, Course, HeldKeys, Motion, Pose
from .raster import Dots

Packed = NDArray[np.uint8]  # eight places of a row to a byte

KEYS = [[HeldKeys(way), HeldKeys(way, jump=True), HeldKeys(way, drop=True)] for way in (0, 1, -1)]  # by direction


class Ledge(NamedTuple):
    """A level stretch of ground, or a start in the air."""

    y: int
    left: int
    right: int
    motion: Motion = Motion.STANDING


class Wave(NamedTuple):
    """The poses that share a motion and a tick."""

    motion: Motion
    ticks: int
    top: int  # the row of the lowest bits
    bits: int
    drop: int  # how far down its next tick goes


class Airspace:
    """A course as bits, and the places that flights have passed."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.free = _packed(course.places != WALL)
        self.final = _packed((course.places == DEADLY) | (course.places == GOAL))
        self.clear = {drop: _packed(course.room > drop) for drop in set(course.arc.drops)}
        self.passed = np.zeros_like(self.free)


class Flight:
    def __init__(self, airspace: Airspace, ledge: Ledge) -> None:
        self._airspace = airspace
        self._course = course = airspace.course
        self._ledge = ledge
        self._top: int = max(0, ledge.y - course.arc.peak)
        ticks = len(course.arc.rises) + course.arc.ticks_to_pass(len(course.places) - self._top) + 1
        first_byte = max(0, ledge.left - ticks) // 8
        self._window = np.s_[self._top :, first_byte : (ledge.right + ticks) // 8 + 1]
        self._left = first_byte * 8
        self._row_bytes: int = airspace.free[self._window].shape[1]
        self._width: int = self._row_bytes * 8
        self._free = airspace.free[self._window].tobytes()
        self._waves: list[Wave] = []
        self._stopped = bytearray(len(self._free))  # where a tick begins that ends the flight
        self._passed = bytearray(len(self._free))
        row = ((1 << ledge.right - ledge.left + 1) - 1) << ledge.left - self._left
        if ledge.motion is Motion.STANDING:
            self._note(Wave(Motion.STANDING, 0, ledge.y, row, 0))
            self._fall(self._leave(row) | self._jump(row))
        else:
            self._fall(row << (ledge.y - self._top) * self._width)

    @property
    def effort(self) -> int:
        return len(self._free)

    def ends(self) -> Dots:
        """The places at which it lands, wins or is lost. Some come more than once."""
        self._airspace.passed[self._window] |= np.frombuffer(self._passed, np.uint8).reshape(-1, self._row_bytes)
        stopped = np.unpackbits(np.frombuffer(self._stopped, np.uint8), bitorder="little").view(np.bool_)
        rows, columns = np.divmod(np.flatnonzero(stopped), self._width)
        ys, xs = rows + self._top, columns + self._left
        return ys + self._course.room[ys, xs], xs

    def keys_to(self, end: Pose, from_x: int) -> list[HeldKeys]:
        """What to hold in each tick to get from a place on the ledge to one of the ends. It is traced backwards."""
        keys: list[HeldKeys] = []
        pose, index = end, len(self._waves)
        while index:
            earlier = [index - 1] if pose.ticks else range(index)
            index, pose, held = next(self._steps_to(pose, earlier, from_x))
            keys.append(held)
        keys += [HeldKeys(1 if pose.x > from_x else -1)] * abs(pose.x - from_x)
        return keys[::-1]

    def _steps_to(self, pose: Pose, waves: range | list[int], from_x: int) -> Iterator[tuple[int, Pose, HeldKeys]]:
        """The poses and keys that lead to a pose in one tick, with those that come from `from_x` first."""
        forward = 1 if pose.x > from_x else -1
        ways = (0, 1, -1) if pose.x == from_x else (forward, 0, -forward)
        for index in waves:
            wave = self._waves[index]
            for y in _rows_before(pose.y, wave):
                for way in ways:
                    bit = (y - wave.top) * self._width + pose.x - way - self._left
                    if bit >= 0 and wave.bits >> bit & 1:
                        before = Pose(pose.x - way, y, wave.motion, wave.ticks)
                        steps = (keys for keys in KEYS[way] if self._course.step(before, keys) == pose)
                        yield from ((index, before, keys) for keys in steps)

    def _leave(self, row: int) -> int:
        """Walk off each end, and drop through. Returns the poses that begin to fall."""
        y, left, right, motion = self._ledge
        falling = 0
        for x, way in ((left, -1), (right, 1)):
            pose = self._course.step(Pose(x, y, motion), HeldKeys(way))
            falling |= self._arrive(pose.y, 1 << pose.x - self._left)
        return falling | self._arrive(y + 1, row & self._read(self._free, y + 1))

    def _arrive(self, y: int, row: int) -> int:
        places = self._course.places[y, self._left : self._left + self._width]
        in_air = row & int.from_bytes(_packed(places == AIR).tobytes(), "little") if row else 0
        self._write(self._stopped, y, row ^ in_air)
        return in_air << (y - self._top) * self._width

    def _jump(self, row: int) -> int:
        """Returns the poses that begin to fall, because the key is let go or the head meets a wall."""
        arc, y = self._course.arc, self._ledge.y
        final = self._airspace.final[self._window].tobytes()
        falling = 0
        for tick, rise in enumerate(arc.rises):
            if tick:
                self._note(Wave(Motion.RISING, tick, y, row, -rise))
            if arc.steers(tick):
                row = (row | row << 1 | row >> 1) & self._read(self._free, y)
                row = self._survivors(row, final, y)
            for _dot in range(rise):
                above = row & self._read(self._free, y - 1)
                falling |= (row ^ above) << (y - self._top) * self._width
                y -= 1
                row = self._survivors(above, final, y)
            if tick:
                falling |= row << (y - self._top) * self._width
        return falling

    def _survivors(self, row: int, final: bytes, y: int) -> int:
        ended = row & self._read(final, y)
        self._write(self._stopped, y, ended)
        return row ^ ended

    def _fall(self, bits: int) -> None:
        arc, y = self._course.arc, self._top
        clear = {drop: mask[self._window].tobytes() for drop, mask in self._airspace.clear.items()}
        for tick in count():
            if not bits:
                return
            drop = arc.drop(tick)
            rows = bits.bit_length() // self._width + 1
            self._note(Wave(Motion.FALLING, tick, y, bits, drop))
            if arc.steers(len(arc.rises) + tick):
                bits = (bits | bits << 1 | bits >> 1) & self._read(self._free, y, rows)
            going = bits & self._read(clear[drop], y, rows)
            self._write(self._stopped, y, bits ^ going)
            bits = going
            y += drop

    def _note(self, wave: Wave) -> None:
        self._waves.append(wave)
        self._write(self._passed, wave.top, wave.bits)

    def _read(self, mask: bytes, y: int, rows: int = 1) -> int:
        start = (y - self._top) * self._row_bytes
        return int.from_bytes(mask[start : start + rows * self._row_bytes], "little")

    def _write(self, mask: bytearray, y: int, bits: int) -> None:
        if bits:
            start, length = (y - self._top) * self._row_bytes, (bits.bit_length() + 7) // 8
            bits |= int.from_bytes(mask[start : start + length], "little")
            mask[start : start + length] = bits.to_bytes(length, "little")


def _rows_before(y: int, wave: Wave) -> range:
    """The rows from which a tick of this wave can end in a row. A whole drop is the likeliest, and comes first."""
    if wave.motion is Motion.FALLING:
        return range(y - wave.drop, y + 1)
    return range(wave.top, wave.top + 1)


def _packed(mask: Mask) -> Packed:
    return np.packbits(mask, axis=-1, bitorder="little")
