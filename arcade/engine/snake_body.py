"""One snake: its body, its heading and its fate."""

from collections import deque
from dataclasses import dataclass

from ..grid import Direction, Point
from .game import Ending


@dataclass(eq=False)
class Snake:
    body: deque[Point]  # head first
    ways: deque[Direction]  # how each cell of the body was entered
    growth: int = 0  # moves for which the tail will stay put
    vacated: Point | None = None  # the cell that the tail left on the last move
    fate: Ending | None = None
    stopped: bool = False  # it stayed where it was on the last move
    turned_round: bool = False  # its head and tail swapped on the last move

    @property
    def head(self) -> Point:
        return self.body[0]

    @property
    def heading(self) -> Direction:
        return self.ways[0]

    @property
    def came_from(self) -> Point | None:
        """The cell from which the head is shown gliding, if it moved."""
        return None if self.stopped else self.head.moved(self.heading.opposite)

    def turn_round(self) -> None:
        """Swap head and tail."""
        ways = [way.opposite for way in self.ways]
        self.body.reverse()
        self.ways = deque([*reversed(ways[:-1]), ways[0]])
        self.vacated = None
        self.turned_round = True

    def steered(self, direction: Direction) -> Direction:
        """The way it goes when told this: reversing is ignored."""
        return self.heading if direction is self.heading.opposite and len(self.body) > 1 else direction
