"""Careful play for any board and any position, without a guarantee.

The snake takes the shortest way to a food if it could reach its tail from there, and otherwise follows its
tail until that changes. Waiting can last for ever, so after some laps it accepts a risk, then any risk, and if
even so no food can be reached, it gives up.
"""

from collections import deque
from itertools import islice

from ..engine.chance import Chance
from ..engine.snake import SnakeGame
from ..engine.terrain import WaysFrom, without
from ..grid import DIRECTIONS, Direction, Point
from .lookahead import Path, Position

WANDER_STREAM = 100
FOODS_TRIED = 3
PATIENT_LAPS = 4  # of its own length, before each rise in risk
PATIENT_MOVES = 50  # on top of those laps
SOME_RISK, ANY_RISK, GIVE_UP = 1, 2, 3  # how many times its patience has run out
SEARCH_EFFORT = 400  # cells tried in a trap


class CautiousPilot:
    def __init__(self, game: SnakeGame, preferred: WaysFrom | None = None) -> None:
        """It keeps to the `preferred` ways where they are as safe as any."""
        self.game = game
        self.preferred = preferred
        self.plan: deque[tuple[Direction, Point]] = deque()
        self._planned_at = -1
        self._planned_length = 0
        self._waited = 0
        self._goal: Point | None = None  # of the plan
        self._goal_is_food = False
        self._uncoils_until = 0

    def choose(self) -> Direction:
        game = self.game
        snake = game.snakes[0]
        if game.moves != self._planned_at:
            self.ways_from = self._usable_ways()
            obeyed = game.moves == self._planned_at + 1 and self.plan and self.plan[0][1] == snake.head
            if obeyed:
                self.plan.popleft()
            else:
                self._waited = 0
            length = len(snake.body) + snake.growth
            if not (obeyed and self.plan and length == self._planned_length and self._plan_is_open()):
                self.plan = deque(self._new_plan(Position.of(game)))
            self._planned_at = game.moves
            self._planned_length = length
        return self.plan[0][0] if self.plan else snake.heading

    def _usable_ways(self) -> WaysFrom:
        """The open ways, less what twists rule out on the next move, and less shunned cells if it has a choice."""
        game = self.game
        snake = game.snakes[0]
        ways_from = game.open_ways()
        if not game.rules.twists:
            return ways_from
        head = snake.head
        steps = game.next_steps(snake)
        shunned = game.shunned().difference(game.goals())
        if all(cell in game.occupied for cell in without(steps, shunned).values()):
            shunned = set()
        return lambda cell: without(steps if cell == head else ways_from(cell), shunned)

    def _plan_is_open(self) -> bool:
        if self.game.has_plain_terrain and not self.game.rules.twists:
            return True
        if self._goal and self._goal not in self.game.goals():
            return False
        cells = [self.game.snakes[0].head, *(cell for _, cell in self.plan)]
        return all(step in self.ways_from(cell).items() for cell, step in zip(cells, self.plan, strict=False))

    def _new_plan(self, now: Position) -> Path:
        game = self.game
        on_the_way_to_food = self._goal == now.body[0] and not self._goal_is_food
        self._goal = None
        goals = set(game.goals() if game.moves >= self._uncoils_until else ())
        exits = {cell for cell in game.exits if not game.is_wall(cell)}
        if exits and (path := next(now.paths(self.ways_from, exits), None)):
            return path
        risk = self._waited // (PATIENT_LAPS * len(now.body) + PATIENT_MOVES)
        for ways_from in filter(None, (self.preferred, self.ways_from)):
            for path in islice(now.paths(ways_from, goals), min(FOODS_TRIED, len(goals))):
                if self._is_worth(now.after(path), risk):
                    self._waited = 0
                    self._goal = path[-1][1]
                    self._goal_is_food = self._goal in game.foods
                    return path
        self._waited += 1
        if on_the_way_to_food:  # its own coil may be what stops it, and going straight back would lay the same one
            self._uncoils_until = game.moves + Chance(game.seed, WANDER_STREAM, game.moves).below(len(now.body))
        return self._step_to_wait(now, risk)

    def _step_to_wait(self, now: Position, risk: int) -> Path:
        """The safest step while no food is worth going for, or a crash once it has given up."""
        game = self.game
        if risk >= GIVE_UP:
            for way in DIRECTIONS:
                if game.crashes((way,)):
                    return [(way, now.body[0])]
        steps = list(Chance(game.seed, WANDER_STREAM, game.moves).shuffled(now.steps(self.ways_from)))
        if steps and (risk >= GIVE_UP or len(steps) == 1):
            return steps[0]
        return max(steps, key=lambda step: self._safety(now, step), default=[])

    def _is_worth(self, fed: Position, risk: int) -> bool:
        if risk >= ANY_RISK or fed.way_to_tail(self.ways_from) or self._can_leave(fed):
            return True
        return bool((risk >= SOME_RISK or fed.growth) and fed.way_to_trail(self.ways_from))

    def _can_leave(self, fed: Position) -> bool:
        """Whether this food is the last that a level needs, and the exit can be reached from it."""
        game = self.game

        def unlocked(cell: Point) -> dict[Direction, Point]:
            exits = {way: to for way in DIRECTIONS if (to := game.landing(cell, way)) and to in game.exits}
            return self.ways_from(cell) | exits

        return bool(game.exits and game.eaten + 1 >= game.rules.quota and next(fed.paths(unlocked, game.exits), None))

    def _safety(self, now: Position, step: Path) -> tuple[int, bool, int]:
        """Higher is safer. The longer way round to the tail leaves more room behind it."""
        position = now.after(step)
        if path := position.way_to_tail(self.ways_from):
            return 2, bool(self.preferred and step[0][0] in self.preferred(now.body[0])), len(path)
        if path := position.way_to_trail(self.ways_from):
            return 1, False, len(path)
        return 0, False, position.longest_stay(self.ways_from, SEARCH_EFFORT)
