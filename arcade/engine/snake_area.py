"""Where on a board a snake can feed, and where it can start."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

import numpy as np

from ..errors import MapError
from ..grid import Direction, Point, Points, flood
from ..i18n import _
from ..tilemap.chips import Role
from .board import Board

MOST_CELLS = 200 * 200  # on a larger map, food stays among this many cells nearest the start
MOST_SEARCHED = 4 * MOST_CELLS  # for the roomiest place, on a map with no start
RUNWAY = 6
SMALLEST_LOOP = 4

SnakeStart = tuple[Point, Direction]  # a snake's head and heading

# Where each snake would rather start, as shares of the board: in rotation, so that none aims at another.
_CORNERS = (
    (0.25, 0.2, Direction.RIGHT),
    (0.75, 0.8, Direction.LEFT),
    (0.8, 0.3, Direction.DOWN),
    (0.2, 0.7, Direction.UP),
)


class SnakeArea:
    """The cells that a snake can reach and get out of again."""

    def __init__(self, board: Board) -> None:
        self.board = board
        home = next(iter(board.starts), None) or self._roomiest_cell()
        onward = cache(self._onward)
        links = {cell: onward(cell) for cell, _ in islice(flood(home, onward), MOST_CELLS)}
        # The size of the largest area with a loop that each cell is in. The keys are plain pairs, as in `Points`.
        self.room: dict[tuple[int, int], int] = {}
        for area in looped_areas(_returning(links)):
            for x, y in area:
                self.room[x, y] = max(self.room.get((x, y), 0), len(area))
        cells = [cell for cell in links if cell in self.room and board.role(cell) is not Role.PORTAL]
        cells.sort(key=lambda cell: cell.x * board.grid.height + cell.y)  # comparing points would hold up a frame
        self.cells = Points(cells)
        if not cells:
            raise MapError(_("A snake needs an open area with a loop in which to turn round."), path=board.path)
        self._largest = max(self.room.values())
        self.marked_foods = [cell for cell in cells if board.role(cell) is Role.FOOD]
        self._starts: dict[int, list[SnakeStart]] = {}

    def has_room(self, cell: Point, length: int) -> bool:
        """Whether a snake this long can turn round there."""
        return self.room.get(cell, 0) >= min(length + 1, self._largest)

    def starts(self, count: int) -> list[SnakeStart]:
        """A place and heading for each snake: the board's own if it has enough, else ones with a clear runway."""
        if count not in self._starts:
            self._starts[count] = self._find_starts(count)
        return list(self._starts[count])

    def _find_starts(self, count: int) -> list[SnakeStart]:
        own = self.board.starts
        if len(own) >= count:
            return [(cell, way or self._clearest_way(cell)) for cell, way in islice(own.items(), count)]
        starts: list[SnakeStart] = []
        taken: set[Point] = set()
        alone = 0.4, 0.5, self.board.heading or Direction.RIGHT
        for share_x, share_y, heading in _CORNERS[:count] if count > 1 else [alone]:
            x, y = share_x * (self.board.grid.width - 1), share_y * (self.board.grid.height - 1)
            nearest = sorted(self.cells, key=lambda cell: (cell.x - x) ** 2 + (cell.y - y) ** 2)
            cell, way = self._best_start([cell for cell in nearest if cell not in taken], heading, taken)
            starts.append((cell, way))
            taken |= {cell, *self.lane(cell, way, RUNWAY // 2), *self.lane(cell, way.opposite, RUNWAY // 2)}
        return starts

    def lane(self, cell: Point, way: Direction, length: int) -> Iterator[Point]:
        """The clear cells in a straight line from a cell."""
        ahead: Point | None = cell
        for _unused in range(length):
            ahead = ahead and self.board.grid.step(ahead, way)
            if not ahead or ahead == cell or self.board.role(ahead) not in (Role.FLOOR, Role.FOOD, Role.START):
                return
            yield ahead

    def _best_start(self, cells: list[Point], heading: Direction, taken: set[Point]) -> SnakeStart:
        best: tuple[int, SnakeStart] | None = None
        for cell in cells:
            for way in (heading, heading.clockwise, heading.anticlockwise, heading.opposite):
                lane = list(self.lane(cell, way, RUNWAY))
                if self.room[cell] == self._largest and taken.isdisjoint(lane):
                    if len(lane) == RUNWAY:
                        return cell, way
                    if not best or len(lane) > best[0]:
                        best = len(lane), (cell, way)
        if not best:
            raise MapError(_("The map has no room for every snake to start."), path=self.board.path)
        return best[1]

    def _clearest_way(self, cell: Point) -> Direction:
        ways = (Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP)
        return max(ways, key=lambda way: len(list(self.lane(cell, way, RUNWAY))))

    def _onward(self, cell: Point) -> list[Point]:
        """The cells a step away, less exits, and less portals that would leave the snake facing a wall."""
        board = self.board
        return [
            target
            for way, target in board.ways(cell).items()
            if (role := board.role(target)) is not Role.EXIT
            and (role is not Role.PORTAL or set(board.ways(target)) - {way.opposite})
        ]

    def _roomiest_cell(self) -> Point:
        width = self.board.grid.width
        floor = np.flatnonzero(np.isin(self.board.role_grid, (Role.FLOOR, Role.FOOD)))
        seen: set[Point] = set()
        largest: list[Point] = []
        for index in floor[:: 1 + len(floor) // MOST_CELLS].tolist():
            sample = Point(index % width, index // width)
            if sample not in seen:
                region = [cell for cell, _ in islice(flood(sample, self._onward), MOST_CELLS)]
                seen.update(region)
                largest = max(largest, region, key=len)
                if len(largest) == MOST_CELLS or len(seen) >= MOST_SEARCHED:
                    break
        if not largest:
            raise MapError(_("The map has no floor for a snake."), path=self.board.path)
        return largest[0]


@lru_cache(maxsize=8)
def snake_area_of(board: Board) -> SnakeArea:
    return SnakeArea(board)


def _returning(links: dict[Point, list[Point]]) -> dict[Point, set[Point]]:
    """The cells that lead back to the first, with their links made two-way."""
    sources: dict[Point, list[Point]] = {cell: [] for cell in links}
    for cell, targets in links.items():
        for target in targets:
            if target in sources:
                sources[target].append(cell)
    kept = dict(flood(next(iter(links)), sources.__getitem__))
    return {cell: {other for other in links[cell] + sources[cell] if other in kept} for cell in kept}


def looped_areas(links: dict[Point, set[Point]]) -> Iterator[list[Point]]:
    """The biconnected components (Hopcroft and Tarjan): areas that no single cell cuts in two."""
    root = next(iter(links))
    order, low = {root: 0}, {root: 0}
    pending = [root]
    path = [(root, iter(links[root]), 0)]
    while path:
        cell, others, first = path[-1]
        other = next(others, None)
        if other is None:
            path.pop()
            if path:
                parent = path[-1][0]
                low[parent] = min(low[parent], low[cell])
                if low[cell] >= order[parent]:
                    area = [parent, *pending[first:]]
                    if len(area) >= SMALLEST_LOOP:
                        yield area
                    del pending[first:]
        elif other in order:
            low[cell] = min(low[cell], order[other])
        else:
            order[other] = low[other] = len(order)
            path.append((other, iter(links[other]), len(pending)))
            pending.append(other)
