"""Seeded chance that repeats on every machine and Python version.

Only `Random.random()` is promised to repeat, so nothing else of `random` is used.
"""

from collections.abc import Iterator, Sequence
from random import Random, random
from typing import TypeVar

T = TypeVar("T")

SEEDS = range(2**53)  # whole in JSON and in SQLite


def fresh_seed() -> int:
    return int(random() * 10**9)


class Chance:
    def __init__(self, seed: int, *stream: int) -> None:
        """Each `stream`, a few numbers below 2**32, gives its own sequence for a seed."""
        for number in stream:
            seed = seed << 32 | number
        self.fraction = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> Iterator[T]:
        """A Fisher-Yates shuffle that costs only as much as is taken from it."""
        moved: dict[int, int] = {}
        for index in range(len(items)):
            pick = index + self.below(len(items) - index)
            yield items[moved.get(pick, pick)]
            moved[pick] = moved.get(index, index)
