"""The autopilot: it fills the board and cannot lose, wherever the board has a closed route.

That holds only under the plain snake rules. Otherwise, and until the body lies along the route, `CautiousPilot` plays.
A game that knows its own solution, as rush does, is played by that.
"""

from copy import deepcopy

from ..engine.game import Ending
from ..engine.snake import SnakeGame
from ..grid import Direction, Point
from .cautious_pilot import CautiousPilot
from .cycle_graph import CycleGraph, cycle_graph_of
from .lookahead import Path
from .planner import Planner

MOST_SHOWN = 4000  # cells: tracing a longer closed route on every move would stall the screen


class Autopilot:
    """Ask it at any time, as often as you like. The moves that are played need not be its own."""

    def __init__(self, game: SnakeGame) -> None:
        self.game = game
        self._solution = _checked_solution(game)
        needs_graph = game.has_plain_rules and not self._solution
        self._graph = cycle_graph_of(game.board) if needs_graph else None
        self._cautious = CautiousPilot(game, self._ways_on_graph if self._graph else None)
        self._planner: Planner | None = None
        self._decided_at = -1
        self._target: Point | None = None
        self._direction = game.snakes[0].heading

    def prepare(self) -> None:
        """Do now the slow work that a first move would have to."""
        self.choose()

    @property
    def guaranteed(self) -> bool:
        """Whether it is sure to win from here."""
        self.choose()
        if not self._planner:
            return bool(self._solution)
        # A spare cell is taken last, after a lap behind the tail, for which all growth must be over.
        graph = self._planner.graph
        return not self.game.snakes[0].growth or len(graph.number) == len(graph.exits)

    def choose(self) -> Direction:
        game = self.game
        if advice := game.advice():
            return advice
        if game.moves != self._decided_at and not game.ended:
            self._catch_up()
            self._decided_at = game.moves
            if self._solution:
                self._direction, self._target = self._solution[game.moves]
            elif self._planner:
                self._target = self._cell(self._planner, self._next(self._planner))
                ways = game.open_ways()(game.snakes[0].head)
                self._direction = next(way for way, cell in ways.items() if cell == self._target)
            else:
                self._direction = self._cautious.choose()
        return self._direction

    def route(self) -> list[Point]:
        """The cells ahead, from the head's own. A closed route comes back through the body and ends at the neck."""
        self.choose()
        game = self.game
        planner = self._planner
        if game.ended or game.advice():
            return []
        if not planner:
            return [game.snakes[0].head, *(cell for _, cell in self._solution[game.moves :] or self._cautious.plan)]
        graph = planner.graph
        ahead = planner.plan if len(graph.exits) > MOST_SHOWN else graph.closed_route(planner.body, planner.plan)[1:]
        return [game.snakes[0].head, *(self._cell(planner, number) for number in ahead)]

    def _catch_up(self) -> None:
        snake = self.game.snakes[0]
        planner = self._planner
        moves = self.game.moves
        obeyed = moves == self._decided_at + 1 and snake.head == self._target
        if moves and not obeyed:
            self._solution = []
        if planner and obeyed:
            planner.advance(planner.graph.number[snake.head], grew=len(snake.body) > len(planner.body))
        elif self._graph:
            backward = cycle_graph_of(self.game.board, backward=True)
            self._planner = self._planner_on(self._graph) or self._planner_on(backward)

    def _planner_on(self, graph: CycleGraph | None) -> Planner | None:
        snake = self.game.snakes[0]
        if not graph or not graph.holds(snake.body):
            return None
        body = [graph.number[cell] for cell in reversed(snake.body)]
        if snake.growth and len(graph.closed_route(body, [])) < len(graph.exits):
            return None
        return Planner(graph, body)

    def _next(self, planner: Planner) -> int:
        # While the tail stands still, only the route through every cell is sure to have room.
        foods = planner.graph.bits(self.game.foods) & planner.free
        if foods and not self.game.snakes[0].growth:
            planner.think(foods)
        return planner.plan[0] if planner.plan else planner.graph.closed_route(planner.body, [])[1]

    def _cell(self, planner: Planner, number: int) -> Point:
        """A corner and its spare share a number. Take the one with food, unless the snake must follow its tail."""
        cells = planner.graph.cells(number)
        if len(cells) == 1:
            return cells[0]
        if planner.free >> number & 1 or (not planner.free and self.game.snakes[0].body[-1] in cells):
            return max(cells, key=self.game.foods.__contains__)
        return max(cells, key=self.game.occupied.__contains__)

    def _ways_on_graph(self, cell: Point) -> dict[Direction, Point]:
        """Keeping to these brings the whole body onto the cycle graph in the end."""
        ways = self.game.open_ways()(cell)
        graph = self._graph
        if not graph or cell not in graph.number:
            return ways
        exits = graph.exits[graph.number[cell]]
        return {way: target for way, target in ways.items() if graph.number.get(target) in exits}


def _checked_solution(game: SnakeGame) -> Path:
    """The game's own solution, if that wins on a copy: a subclass may have changed the rules that it was made for."""
    if game.moves or not (solution := game.solution()):
        return []
    trial = deepcopy(game, {id(shared): shared for shared in (game.board, game.area)})
    path = []
    for way in solution:
        if not trial.ended:
            trial.step((way,))
            path.append((way, trial.snakes[0].head))
    return path if trial.ended is Ending.WON else []
