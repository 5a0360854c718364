"""The autopilot: it fills the board and cannot lose, wherever the board has a closed route.

cycle.py finds such a route, streets.py shows why a snake that keeps to it is safe however it is reshaped, and
planner.py reshapes it toward each food. Elsewhere, and until the body lies along it, forager.py plays.
A game that knows its own solution, as rush does, is played by that.
"""

from ..engine.snake import SnakeGame
from ..grid import Direction, Point
from .cautious_pilot import CautiousPilot
from .cycle_graph import CycleGraph, cycle_graph_of
from .lookahead import open_ways
from .planner import Planner


class Autopilot:
    """Ask it at any time, as often as you like. The moves that are played need not be its own."""

    def __init__(self, game: SnakeGame) -> None:
        self.game = game
        fills_board = type(game) is SnakeGame  # the proof is for these rules, and not for any that change them
        self._streets = cycle_graph_of(game.board, False) if fills_board else None
        self._cautious = CautiousPilot(game, self._street_ways if self._streets else None)
        self._planner: Planner | None = None
        self._decided_at = -1
        self._target: Point | None = None
        self._direction = game.snakes[0].heading
        self._solution = (game.moves == 0 and game.solution()) or []
        self._solved_cells = list(game.board.cells_along(game.snakes[0].head, self._solution))

    @property
    def guaranteed(self) -> bool:
        """Whether it is sure to win from here."""
        self.choose()
        if not self._planner:
            return bool(self._solution)
        # A spare cell is taken last, after a lap behind the tail, for which all growth must be over.
        streets = self._planner.streets
        return not self.game.snakes[0].growth or len(streets.number) == len(streets.exits)

    def choose(self) -> Direction:
        game = self.game
        if game.moves != self._decided_at and not game.ended:
            self._catch_up()
            self._decided_at = game.moves
            if self._solution:
                self._direction = self._solution[game.moves]
            elif self._planner:
                self._target = self._cell(self._planner, self._next(self._planner))
                ways = open_ways(game.board, False)(game.snakes[0].head)
                self._direction = next(way for way, cell in ways.items() if cell == self._target)
            else:
                self._direction = self._cautious.choose()
        return self._direction

    def route(self) -> list[Point]:
        """The cells ahead, from the head's own. A closed route comes back through the body and ends at the neck."""
        self.choose()
        game, planner = self.game, self._planner
        if game.ended:
            return []
        if self._solution:
            return self._solved_cells[game.moves :]
        if not planner:
            return [game.snakes[0].head, *(cell for _, cell in self._cautious.plan)]
        ahead = planner.streets.closed_route(planner.body, planner.plan)[1:]
        return [game.snakes[0].head, *(self._cell(planner, number) for number in ahead)]

    def _catch_up(self) -> None:
        snake, planner, moves = self.game.snakes[0], self._planner, self.game.moves
        if moves != self._decided_at + 1 or self._solved_cells[moves : moves + 1] != [snake.head]:
            self._solution = []
        if planner and moves == self._decided_at + 1 and snake.head == self._target:
            planner.advance(planner.streets.number[snake.head], grew=len(snake.body) > len(planner.body))
        elif self._streets:
            self._planner = self._planner_on(self._streets) or self._planner_on(cycle_graph_of(self.game.board, True))

    def _planner_on(self, streets: CycleGraph | None) -> Planner | None:
        snake = self.game.snakes[0]
        if not streets or not streets.carry(snake.body):
            return None
        body = [streets.number[cell] for cell in reversed(snake.body)]
        if snake.growth and len(streets.closed_route(body, [])) < len(streets.exits):
            return None
        return Planner(streets, body)

    def _next(self, planner: Planner) -> int:
        # While the tail stands still, only the route through every cell is sure to have room.
        if not self.game.snakes[0].growth and (foods := planner.streets.bits(self.game.foods) & planner.free):
            planner.think(foods)
        return planner.plan[0] if planner.plan else planner.streets.closed_route(planner.body, [])[1]

    def _cell(self, planner: Planner, number: int) -> Point:
        """Of a corner and its spare, the one with food, unless the tail is in the other and must not stop there."""
        cells = planner.streets.cells[number]
        if len(cells) == 1:
            return cells[0]
        if planner.free >> number & 1 or (not planner.free and self.game.snakes[0].body[-1] in cells):
            return max(cells, key=self.game.foods.__contains__)
        return max(cells, key=self.game.occupied.__contains__)

    def _street_ways(self, cell: Point) -> dict[Direction, Point]:
        """Keeping to these brings the whole body onto the streets in the end."""
        ways, streets = open_ways(self.game.board, False)(cell), self._streets
        if not streets or cell not in streets.number:
            return ways
        exits = streets.exits[streets.number[cell]]
        return {way: target for way, target in ways.items() if streets.number.get(target) in exits}
