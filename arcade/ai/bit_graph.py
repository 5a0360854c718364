"""Cells and the steps between them, with a set of cells held as the bits of one integer.

A step right is then a shift by one and a step down a shift by a row, so a search moves its whole front at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, repeat

from ..grid import Point

Bits = int


def bits_of(numbers: Iterable[int]) -> Bits:
    return sum(1 << number for number in set(numbers))


class BitGraph:
    def __init__(self, steps: Mapping[Point, Iterable[Point]]) -> None:
        """`steps` gives the cells that each cell leads to."""
        self._xs, self._ys = sorted({x for x, _ in steps}), sorted({y for _, y in steps})
        columns = {x: column for column, x in enumerate(self._xs)}
        rows = {y: row * len(columns) for row, y in enumerate(self._ys)}
        self.span = len(columns) + len(rows)
        # The garbage collector skips plain tuples of numbers, but would look at every list and `Point`.
        self.number = {(x, y): rows[y] + columns[x] for x, y in steps}
        self.exits = {self.number[cell]: tuple(self.number[to] for to in ahead) for cell, ahead in steps.items()}
        self.everywhere = bits_of(self.exits)
        movers: defaultdict[int, Bits] = defaultdict(int)
        for cell, targets in self.exits.items():
            for target in targets:
                movers[target - cell] |= 1 << cell
        self._forward = [(cells, shift) for shift, cells in movers.items() if shift > 0]
        self._backward = [(cells, -shift) for shift, cells in movers.items() if shift < 0]

    def cell(self, number: int) -> Point:
        row, column = divmod(number, len(self._xs))
        return Point(self._xs[column], self._ys[row])

    def bits(self, cells: Iterable[Point]) -> Bits:
        return bits_of(self.number[cell] for cell in cells if cell in self.number)

    def spread(self, cells: Bits) -> Bits:
        """The cells one step on from these."""
        reached = 0
        for movers, shift in self._forward:
            reached |= (cells & movers) << shift
        for movers, shift in self._backward:
            reached |= (cells & movers) >> shift
        return reached

    def steps_within(self, cells: Bits) -> int:
        """How many steps join these cells: more for a compact shape than for a ragged one."""
        forward = sum(((cells & movers) << shift & cells).bit_count() for movers, shift in self._forward)
        return forward + sum(((cells & movers) >> shift & cells).bit_count() for movers, shift in self._backward)

    def waves(self, head: int, free: Bits, leaving: Sequence[int] = ()) -> Iterator[Bits]:
        """The cells first reached on each move, while one cell of `leaving` comes free with each."""
        wave = 1 << head
        for tail in chain(leaving, repeat(None)):
            if tail is not None:
                free |= 1 << tail
            wave = self.spread(wave) & free
            if not wave:
                return
            free ^= wave
            yield wave
