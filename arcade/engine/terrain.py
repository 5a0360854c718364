"""Where a snake can go among the twists' walls. What is worked out lasts until they change."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import islice

from ..grid import Direction, Point, flood
from .board import Board
from .hooks import Hooks
from .open_floor import surely_reaches

WaysFrom = Callable[[Point], dict[Direction, Point]]  # the steps that may be taken from a cell, and where each lands

MOST_REACHED = 2000  # cells: a snake with this much room is taken to reach everywhere
LONGEST_DEAD_END = 30


class Terrain:
    def __init__(self, board: Board, twists: Sequence[Hooks]) -> None:
        self.board = board
        self.twists = twists
        self.routers = [t for t in twists if type(t).landing is not Hooks.landing or type(t).bars is not Hooks.bars]
        self._routing: list[Hashable] = []
        self._links = self._ways = board_ways(board)
        self._walls: set[Point] = set()
        self._reached: set[Point] | None = None
        self._roomy = False

    def landing(self, cell: Point, way: Direction) -> Point | None:
        target = self.board.step(cell, way)
        for twist in self.routers:
            target = target and twist.landing(cell, way, target)
        return target

    def walls(self) -> set[Point]:
        return set().union(*(twist.walls for twist in self.twists))

    def links(self) -> WaysFrom:
        """The safe steps, ignoring the twists' walls."""
        self._refresh()
        return self._links

    def ways(self) -> WaysFrom:
        """The safe steps. It is the same function for as long as they stay the same."""
        self._refresh()
        return self._ways

    def in_reach(self, cell: Point, heads: Iterable[Point]) -> bool:
        """Whether a snake could get to a cell and out again, once bodies have moved on."""
        ways_from = self.ways()
        if self._reached is None:
            heads = list(heads)
            self._roomy = self._is_surely_roomy(heads)
            self._reached = set() if self._roomy else _reached_from(heads, ways_from)
            self._roomy = self._roomy or len(self._reached) >= MOST_REACHED
        beside = [near for near in board_ways(self.board)(cell).values() if near not in self._walls]
        if not self._roomy and self._reached.isdisjoint(beside):
            return False
        return sum(not self._is_dead_end(near, cell) for near in beside) > 1

    def _is_surely_roomy(self, heads: list[Point]) -> bool:
        rerouted = self._rerouted()
        if rerouted is None:
            return False
        return any(surely_reaches(self.board, head, self._walls | rerouted, MOST_REACHED) for head in heads)

    def _rerouted(self) -> set[Point] | None:
        """The only cells into which a twist changes a step, or None if that may be any cell."""
        rerouted: set[Point] = set()
        for twist in self.routers:
            cells = twist.rerouted()
            if cells is None:
                return None
            rerouted.update(cells)
        return rerouted

    def _is_dead_end(self, cell: Point, before: Point) -> bool:
        for _ in range(LONGEST_DEAD_END):
            onward = [near for near in self._ways(cell).values() if near != before]
            if len(onward) != 1:
                return not onward
            before, cell = cell, onward[0]
        return False

    def _refresh(self) -> None:
        routing = [twist.routing() for twist in self.routers]
        walls = self.walls()
        if routing != self._routing:
            self._links = cache(partial(self._routed_ways, self._rerouted()))
        elif walls == self._walls:
            return
        links = self._links
        # Walls and bars can put a cell out of reach. We assume that a moved landing only changes the route to it.
        if walls != self._walls or any(type(twist).bars is not Hooks.bars for twist in self.routers):
            self._reached = None
        self._routing = routing
        self._walls = walls
        self._ways = cache(lambda cell: without(links(cell), walls)) if walls else links

    def _routed_ways(self, rerouted: set[Point] | None, cell: Point) -> dict[Direction, Point]:
        steps = board_ways(self.board)(cell)
        if rerouted is not None and rerouted.isdisjoint(steps.values()):
            return steps
        for twist in self.routers:
            steps = {way: twist.landing(cell, way, target) for way, target in steps.items()}
        for twist in self.routers:
            steps = {way: target for way, target in steps.items() if not twist.bars(cell, way, target)}
        return steps


def _reached_from(heads: list[Point], ways_from: WaysFrom) -> set[Point]:
    reached: set[Point] = set()
    for head in heads:
        if head not in reached:
            cells = flood(head, lambda cell: ways_from(cell).values())
            reached.update(cell for cell, _ in islice(cells, MOST_REACHED))
    return reached


def without(steps: dict[Direction, Point], cells: set[Point]) -> dict[Direction, Point]:
    """The steps that land on none of these cells."""
    return steps if cells.isdisjoint(steps.values()) else {way: to for way, to in steps.items() if to not in cells}


@lru_cache(maxsize=8)
def board_ways(board: Board) -> WaysFrom:
    """Shared by all games on a board, so that what is worked out from it lasts."""
    return cache(board.ways)
