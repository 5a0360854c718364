"""Where a snake can go, given that its body moves out of the way."""

from collections import deque
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import count

from ..engine.snake import SnakeGame
from ..engine.terrain import WaysFrom
from ..grid import Direction, Point

Path = list[tuple[Direction, Point]]


@dataclass(frozen=True)
class Position:
    """A snake as it is, or as it would be after some moves."""

    game: SnakeGame
    body: list[Point]  # head first
    heading: Direction
    growth: int

    @classmethod
    def of(cls, game: SnakeGame) -> "Position":
        snake = game.snakes[0]
        return cls(game, list(snake.body), snake.heading, snake.growth)

    def after(self, path: Path) -> "Position":
        length = len(self.body)
        growth = self.growth
        for _, cell in path:
            if cell in self.game.foods:
                growth += self.game.GROWTH_PER_FOOD
            if growth > 0:
                growth -= 1
                length += 1
        body = [cell for _, cell in reversed(path)] + self.body
        return Position(self.game, body[:length], path[-1][0], growth)

    def paths(self, ways_from: WaysFrom, goals: Container[Point], avoid: Container[Point] = ()) -> Iterator[Path]:
        """A shortest way to each goal, nearest first. It may cross the body where that will have left."""
        opens = self._opening_times()
        slippery = self._slippery()
        has_twin = bool(opens.keys() - self.body)  # the body blocks cells that it is not on
        came: dict[Point, tuple[Direction, Point]] = {}
        queue = deque([(self.body[0], self.heading.opposite if len(self.body) > 1 else None, 1, 0)])
        while queue:
            cell, back, time, delay = queue.popleft()
            for way, target in ways_from(cell).items():
                if cell in slippery and way.opposite is not back:
                    continue
                if target in came or way is back or (target in opens and opens[target] + delay > time):
                    continue
                if has_twin and self._blocks_itself(came, cell, time - 1, target):
                    continue
                came[target] = way, cell
                if target in goals:
                    yield _traced(came, target, time)
                elif target not in avoid:
                    meal = self.game.GROWTH_PER_FOOD if target in self.game.foods else 0
                    queue.append((target, way.opposite, time + 1, delay + meal))

    def steps(self, ways_from: WaysFrom) -> list[Path]:
        """The single moves that do not kill."""
        return list(self.paths(ways_from, ways_from(self.body[0]).values()))

    def way_to_tail(self, ways_from: WaysFrom) -> Path | None:
        """Free cells that close the body into a loop. On that the snake is safe, whatever food turns up."""
        # Where twists reroute steps, a food may be a door that has shut by then.
        doors = self.game.foods if self.game.terrain.routers else []
        return next(self.paths(ways_from, {self.body[-1]}, avoid={*self._opening_times(), *doors}), None)

    def way_to_trail(self, ways_from: WaysFrom) -> Path | None:
        """A way to any cell that the body will have left. It is safe unless a new food makes the snake grow."""
        return next(self.paths(ways_from, self._opening_times().keys() & self.body), None)

    def longest_stay(self, ways_from: WaysFrom, effort: int) -> int:
        """How many moves it can last by packing itself along the walls; `effort` if that outlasts the trap."""
        opens = self._opening_times()
        taken: dict[Point, None] = {}

        def onward(cell: Point, back: Direction) -> list[tuple[Direction, Point]]:
            time = len(taken) + 1
            steps = ways_from(cell).items()
            return [(way, to) for way, to in steps if way is not back and to not in taken and opens.get(to, 0) <= time]

        untried = [onward(self.body[0], self.heading.opposite)]
        longest = 0
        for _ in range(effort):
            while not untried[-1]:
                if not taken:
                    return longest
                untried.pop()
                taken.popitem()
            way, cell = untried[-1].pop()
            if cell in opens:
                return effort
            taken[cell] = None
            longest = max(longest, len(taken))
            steps = onward(cell, way.opposite)
            untried.append(sorted(steps, key=lambda step: -len(onward(step[1], step[0].opposite))))
        return longest

    def _blocks_itself(self, came: dict[Point, tuple[Direction, Point]], end: Point, length: int, to: Point) -> bool:
        """Whether the body, laid along the path to `end`, would block a cell that it is not on."""
        causes = self.game.obstacles({to: 0}, own=True).keys() & came.keys()
        return bool(causes) and any(cell in causes for _, cell in _traced(came, end, min(length, len(self.body))))

    def _opening_times(self) -> dict[Point, int]:
        """The first move on which each cell of the body can be entered."""
        return self.game.obstacles(dict(zip(reversed(self.body), count(1 + self.growth), strict=False)), own=True)

    def _slippery(self) -> set[Point]:
        """A snake that has stopped may set off in any direction."""
        snake = self.game.snakes[0]
        cells = self.game.slippery()
        return cells - {snake.head} if snake.stopped or len(self.body) == 1 else cells


def _traced(came: dict[Point, tuple[Direction, Point]], cell: Point, length: int) -> Path:
    path = []
    for _ in range(length):
        way, before = came[cell]
        path.append((way, cell))
        cell = before
    return path[::-1]
