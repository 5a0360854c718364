"""Points, directions and the grid that every game is played on."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Direction(Enum):
    """A unit step. y grows downward."""

    UP = (0, -1)
    RIGHT = (1, 0)
    DOWN = (0, 1)
    LEFT = (-1, 0)

    __hash__ = object.__hash__  # Enum's own is written in Python, and searches use it millions of times

    def __init__(self, dx: int, dy: int) -> None:
        self.dx, self.dy = dx, dy

    @property
    def opposite(self) -> "Direction":
        return _BY_VECTOR[-self.dx, -self.dy]

    @property
    def clockwise(self) -> "Direction":
        return _BY_VECTOR[-self.dy, self.dx]

    @property
    def anticlockwise(self) -> "Direction":
        return _BY_VECTOR[self.dy, -self.dx]


DIRECTIONS = tuple(Direction)
_BY_VECTOR = {direction.value: direction for direction in DIRECTIONS}


class Point(NamedTuple):
    x: int
    y: int

    def moved(self, direction: Direction, cells: int = 1) -> "Point":
        return Point(self.x + direction.dx * cells, self.y + direction.dy * cells)


class Points(Sequence[Point]):
    """A long list of points, kept as plain pairs. The garbage collector skips those, but looks at every `Point`."""

    def __init__(self, pairs: Iterable[tuple[int, int]]) -> None:
        self._pairs = tuple((x, y) for x, y in pairs)

    def __len__(self) -> int:
        return len(self._pairs)

    def __getitem__(self, index: int) -> Point:  # type: ignore[override]
        return Point(*self._pairs[index])

    def __iter__(self) -> Iterator[Point]:
        return map(Point._make, self._pairs)


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells whose edges either end it or join."""

    width: int
    height: int
    wraps: bool = False

    def __contains__(self, point: Point) -> bool:
        return 0 <= point.x < self.width and 0 <= point.y < self.height

    def __iter__(self) -> Iterator[Point]:
        return (Point(x, y) for y in range(self.height) for x in range(self.width))

    def step(self, point: Point, direction: Direction) -> Point | None:
        """The next cell that way, or None past an edge that does not join."""
        x, y = point.x + direction.dx, point.y + direction.dy
        if 0 <= x < self.width and 0 <= y < self.height:
            return Point(x, y)
        return Point(x % self.width, y % self.height) if self.wraps else None

    def neighbours(self, point: Point) -> list[Point]:
        return [cell for direction in DIRECTIONS if (cell := self.step(point, direction))]


def flood(start: Point, neighbours: Callable[[Point], Iterable[Point]]) -> Iterator[tuple[Point, int]]:
    """Every cell that can be reached from `start`, nearest first, with its distance."""
    seen = {start}
    queue = deque([(start, 0)])
    yield start, 0
    while queue:
        cell, distance = queue.popleft()
        for neighbour in neighbours(cell):
            if neighbour not in seen:
                seen.add(neighbour)
                reached = neighbour, distance + 1
                queue.append(reached)
                yield reached
