"""A model of a person at the keys, who reacts late, mistimes some turns and takes imperfect routes.

It presses keys on the real driver, so it is forgiven what a person is. It sets the daily game's targets, and
benchmarks/balance.py measures the levels, the twists and the gauntlet with it.
"""

from collections import deque
from itertools import islice
from math import dist, log
from typing import NamedTuple

from ..engine.chance import Chance
from ..engine.drivers import SnakeDriver
from ..engine.run import Run
from ..engine.terrain import WaysFrom, without
from ..grid import DIRECTIONS, Direction, Point
from .lookahead import Path, Position

MODEL_STREAM = 102
FRAME_MS = 20
USUAL_MOVE_MS = 160
JUMP_REACTION = 1.5  # times as long
WATCHED_STEPS = 4  # of its route, which it checks before each move
GOALS_TRIED = 3
SEARCH_EFFORT = 60  # cells tried when it looks for room
FORESIGHT = 30  # moves within which it sees a trap, unless it is dark
PATIENT_MOVES = 40  # with no safe way to a goal, after which it takes any


class Skill(NamedTuple):
    """Every field but `reaction_ms` is a probability."""

    reaction_ms: int = 250
    mistimed: float = 0.06  # that a turn comes a move early or late, at the usual speed; more often at a higher one
    detour: float = 0.2  # that it heads for the second nearest goal, or sets off a step late
    unforeseen: float = 0.15  # that a new danger on its route takes it by surprise
    muddled: float = 0.25  # that it forgets that its steering is reversed


class FalliblePlayer:
    def __init__(self, run: Run, attempt: int, skill: Skill | None = None) -> None:
        """Each `attempt` at a game makes other mistakes."""
        self.skill = skill or Skill()
        self.driver = SnakeDriver(run, lambda game: {})
        self.game = self.driver.game
        self.chance = Chance(run.setup.seed, MODEL_STREAM, attempt)
        self.sit_down()

    def sit_down(self) -> None:
        """Begin on a board that has just been laid out."""
        self.driver.seat()
        self.driver.started = True
        self.driver.pace.progress = 0
        self.route: deque[tuple[Direction, Point]] = deque()
        self.goal: Point | None = None
        self.seen: set[Point] | None = set() if self.game.picture().lights else None  # only in the dark
        self.startled_ms = 0.0  # until it can answer a surprise
        self.coasting = 0  # moves until it has found its next goal
        self.waited = 0
        self.error_ms = self._timing_error()  # of its next turn

    def move(self) -> None:
        """Play until the snake has made one move."""
        game = self.game
        snake = game.snakes[0]
        self._mind_route()
        way, cell = self.route.popleft() if self.route else (snake.heading, None)
        was_startled = self.startled_ms > 0
        eaten = game.eaten
        self._press_during_move(*self._key_for(way))
        if snake.head != cell:
            self.route.clear()
        if game.pause > 1:  # the head has jumped, so it must first be found
            self.startled_ms = JUMP_REACTION * self._reaction_ms()
        elif snake.head != cell and not was_startled:
            self.startled_ms = self._reaction_ms()
        if game.eaten > eaten:
            self.coasting = round(self._reaction_ms() / self.driver.pace.steady_ms)
            while self.chance.fraction() < self.skill.detour:
                self.coasting += 1

    # Pressing keys

    def _key_for(self, way: Direction) -> tuple[Direction | None, float]:
        """The turn to press during this move, and when. It aims at the middle of the move before the turn."""
        move_ms = self.game.move_ms
        at_ms = move_ms / 2 + self.error_ms
        if way is self.game.snakes[0].heading:
            next_turn_is_early = at_ms < 0 and self.route and self.route[0][0] is not way
            if not next_turn_is_early:
                return None, 0
            way = self.route[0][0]
        self.error_ms = self._timing_error()
        return way, max(at_ms, self.startled_ms)

    def _press_during_move(self, way: Direction | None, at_ms: float) -> None:
        moves = self.game.moves
        elapsed = 0
        while self.game.moves == moves:
            if way and elapsed + FRAME_MS > at_ms:
                self._press(way)
                way = None
            self.driver.advance(FRAME_MS)
            elapsed += FRAME_MS
        if way and not self.startled_ms:  # the finger was already on its way
            self._press(way)
        self.startled_ms = max(0, self.startled_ms - elapsed)

    def _press(self, way: Direction) -> None:
        if self.chance.fraction() >= self.skill.muddled:
            way = self.game.pressed(self.game.snakes[0], way)
        self.driver.steer(way, "keys")

    def _timing_error(self) -> float:
        """From a Laplace distribution, in which `mistimed` of all errors are over half of a usual move."""
        size = USUAL_MOVE_MS / 2 * log(1 - self.chance.fraction()) / log(self.skill.mistimed)
        return size * self.chance.choice((-1, 1))

    def _reaction_ms(self) -> float:
        return self.skill.reaction_ms * (0.7 + 0.6 * self.chance.fraction())

    # Watching the route

    def _mind_route(self) -> None:
        game = self.game
        steps = game.next_steps(game.snakes[0])
        goals = game.goals()
        shunned = game.shunned().difference(goals)
        is_blocked = self._is_blocked(steps, shunned)
        if is_blocked and self.chance.fraction() < self.skill.unforeseen:
            self.startled_ms = self._reaction_ms()
        if is_blocked or not self.route or (self.goal not in goals and self.goal not in game.exits):
            self.route = deque(self._new_route(self._known_ways(steps, shunned)))

    def _is_blocked(self, steps: dict[Direction, Point], shunned: set[Point]) -> bool:
        ways_from = self.game.open_ways()
        for way, target in islice(self.route, WATCHED_STEPS):
            if steps.get(way) != target or target in shunned:
                return True
            steps = ways_from(target)
        return False

    def _known_ways(self, steps: dict[Direction, Point], shunned: set[Point]) -> WaysFrom:
        """It takes what it has not seen to be open, and keeps off shunned cells if it has a choice."""
        game = self.game
        head = game.snakes[0].head
        open_ways = game.open_ways()
        if all(cell in game.occupied for cell in without(steps, shunned).values()):
            shunned = set()
        if self.seen is not None:
            self._look_around(self.seen)

        def ways_from(cell: Point) -> dict[Direction, Point]:
            ways = steps if cell == head else open_ways(cell)
            if self.seen is not None and cell not in self.seen:
                guessed = {way: game.board.grid.step(cell, way) for way in DIRECTIONS}
                ways = {way: to for way, to in guessed.items() if to} | ways
            return without(ways, shunned) if shunned else ways

        return ways_from

    def _look_around(self, seen: set[Point]) -> None:
        for light in self.game.picture().lights:
            offsets = range(-int(light.radius), int(light.radius) + 1)
            cells = (Point(light.cell.x + dx, light.cell.y + dy) for dx in offsets for dy in offsets)
            seen.update(cell for cell in cells if dist(cell, light.cell) <= light.radius)

    # Planning

    def _new_route(self, ways_from: WaysFrom) -> Path:
        game = self.game
        now = Position.of(game)
        self.goal = None
        if self.coasting:
            self.coasting -= 1
            return self._roomy_step(now, ways_from)
        exits = {cell for cell in game.exits if not game.is_wall(cell)}
        goals = exits or set(game.goals()).intersection(game.foods) or set(game.goals())
        paths = list(islice(now.paths(ways_from, goals), min(GOALS_TRIED, len(goals))))
        if self.chance.fraction() < self.skill.detour:
            paths[:2] = reversed(paths[:2])
        for path in paths:
            if exits or self.waited > PATIENT_MOVES or self._has_room(now.after(path), ways_from):
                self.goal = path[-1][1]
                self.waited = 0
                return path
        self.waited += 1
        return self._roomy_step(now, ways_from)

    def _has_room(self, position: Position, ways_from: WaysFrom) -> bool:
        foresight = FORESIGHT if self.seen is None else WATCHED_STEPS
        length = len(position.body) + position.growth
        return position.longest_stay(ways_from, SEARCH_EFFORT) >= min(length, foresight)

    def _roomy_step(self, now: Position, ways_from: WaysFrom) -> Path:
        """Straight on, unless that is a trap."""
        steps = now.steps(ways_from)
        steps = sorted(self.chance.shuffled(steps), key=lambda step: step[0][0] is not now.heading)
        for step in steps:
            if self._has_room(now.after(step), ways_from):
                return step
        return max(steps, key=lambda step: now.after(step).longest_stay(ways_from, SEARCH_EFFORT), default=[])
