"""What makes a run's moves: the clock for snakes, the keys for a walker."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from typing import Protocol

from ..grid import Direction, Point
from .game import Event, Happened, Move
from .pace import Pace
from .rules import SPEEDS
from .run import Run
from .snake import SnakeGame
from .snake_body import Snake
from .walk import STEP_MS, Walk

GRACE_MS = 80  # how late a turn may come and still prevent a crash
LONGEST_GRACE_FRAME_MS = 40  # so that a stall does not use the grace up
RUNNING_STEP_MS = 30
QUEUED_TURNS = 3
SHARED_SEATS = ("you", "keys")  # steered by any keys or pad that has no snake of its own


class Pilot(Protocol):
    @property
    def guaranteed(self) -> bool: ...
    def choose(self) -> Direction: ...
    def route(self) -> list[Point]: ...


class TurnQueue:
    """A player's turns, queued so that quick fingers lose nothing."""

    def __init__(self, snake: Snake) -> None:
        self.snake = snake
        self.turns: deque[Direction] = deque()
        self.held = False  # the first turn came early, and has waited its one move

    def turn(self, direction: Direction, standing: bool = False) -> None:
        """Queue a turn, unless it repeats or reverses the one before. A standing head with no body may reverse."""
        before = self.last()
        reverses = direction is before.opposite and not (standing and len(self.snake.body) == 1)
        if direction is not before and not reverses and len(self.turns) < QUEUED_TURNS:
            self.turns.append(direction)

    def last(self) -> Direction:
        """The heading once every turn is made."""
        return self.turns[-1] if self.turns else self.snake.heading

    def peek(self) -> Direction:
        return self.turns[0] if self.turns else self.snake.heading

    def take(self, way: Direction) -> None:
        """The snake was sent this way. A turn that was not made is held for the next move."""
        self.held = bool(self.turns) and way is not self.turns[0]
        if self.turns and not self.held:
            self.turns.popleft()


class Driver(ABC):
    def __init__(self, run: Run) -> None:
        self.run = run
        self.pace = Pace(run.game.move_ms)
        self.started = False
        self.seconds = 0.0  # of the play that counts
        self.slowest_ms = 0

    @property
    def ranked_ms(self) -> int:
        """The speed at which the run competes, or 0 if the game has no clock."""
        return self.slowest_ms

    def advance(self, ms: float) -> list[Event]:
        if not self.started or self.run.game.ended:
            self.pace.finish(ms)
            return []
        if self.run.counts:
            self.seconds += ms / 1000
        return self._advance(ms)

    @abstractmethod
    def _advance(self, ms: float) -> list[Event]: ...


class SnakeDriver(Driver):
    def __init__(self, run: Run, seat_bots: Callable[[SnakeGame], dict[int, Callable[[], Direction]]]) -> None:
        super().__init__(run)
        self.autopilot: Pilot | None = None
        self.hinted = False  # the player is being shown safe moves
        self._seat_bots = seat_bots
        self.seat()

    @property
    def game(self) -> SnakeGame:
        assert isinstance(self.run.game, SnakeGame)
        return self.run.game

    @property
    def ranked_ms(self) -> int:
        return self.slowest_ms or self.pace.move_ms

    def seat(self) -> None:
        """Give each snake now on the board its player, and wait for the first key."""
        self.bots = self._seat_bots(self.game)
        self.people = {seat: TurnQueue(snake) for seat, snake in enumerate(self.game.snakes) if seat not in self.bots}
        self.started = False
        self.pace.progress = 1
        self._bot_moves: dict[int, Direction] = {}
        self._grace_ms: float | None = None

    def steer(self, direction: Direction, device: str) -> None:
        players = self.game.rules.players
        seat = next((players.index(name) for name in (device, *SHARED_SEATS) if name in players), None)
        if seat is not None and not self.autopilot:
            queue = self.people[seat]
            queue.turn(self.game.pressed(queue.snake, direction), standing=not self.game.moves)

    def change_speed(self, notches: int) -> None:
        if self.autopilot:
            self.pace.change_boost(notches)
        else:
            self.pace.move_ms = max(SPEEDS[0], min(SPEEDS[-1], self.pace.move_ms - notches * SPEEDS.step))

    def toggle_autopilot(self, pilot: Callable[[SnakeGame], Pilot]) -> None:
        self.autopilot = None if self.autopilot else pilot(self.game)
        self.people[0].turns.clear()
        self.pace.boost = 1
        self.started = True

    def _advance(self, ms: float) -> list[Event]:
        if self._grace_ms is not None:
            self._grace_ms -= min(ms, LONGEST_GRACE_FRAME_MS)
            self.pace.progress = 1
            ms = 0
        events: list[Event] = []
        self.pace.follow(self.game)
        for _ in range(self.pace.due(ms)):
            move = self._next_move()
            if self._worth_waiting(move):
                self.pace.progress = 1
                break
            events += self._step(move)
            if self.game.ended or any(event.what is Happened.ROUND_OVER for event in events):
                self.started = False
                break
        return events

    def _next_move(self) -> Move:
        if self.autopilot:
            return (self.autopilot.choose(),)
        # A bot decides once a move, so it cannot answer a turn that a person makes during the grace.
        self._bot_moves = self._bot_moves or {index: choose() for index, choose in self.bots.items()}
        chosen = self._bot_moves | {index: queue.peek() for index, queue in self.people.items()}
        move = tuple(chosen.get(index, snake.heading) for index, snake in enumerate(self.game.snakes))
        for seat, queue in self.people.items():
            straight_on = (*move[:seat], queue.snake.heading, *move[seat + 1 :])
            if self._is_early(queue, move, straight_on):
                move = straight_on
        return move

    def _is_early(self, queue: TurnQueue, move: Move, straight_on: Move) -> bool:
        """Whether a person's turn is fatal now, and safe after one more step."""
        game = self.game
        snake = queue.snake
        if not queue.turns or queue.held:
            return False
        if snake not in game.crashes(move) or snake in game.crashes(straight_on):
            return False
        ahead = game.landing(snake.head, snake.heading)
        target = game.open_ways()(ahead).get(queue.peek()) if ahead else None
        return target is not None and self._is_free_in_two_moves(target)

    def _is_free_in_two_moves(self, cell: Point) -> bool:
        snake = self.game.occupied.get(cell)
        return snake is None or len(snake.body) - snake.body.index(cell) + snake.growth <= 2

    def _worth_waiting(self, move: Move) -> bool:
        """Whether a person is about to crash, and still has time to turn."""
        if self.autopilot or not any(person.snake in self.game.crashes(move) for person in self.people.values()):
            return False
        if self._grace_ms is None:
            self._grace_ms = GRACE_MS
        return self._grace_ms > 0

    def _step(self, move: Move) -> list[Event]:
        for seat, queue in self.people.items():
            queue.take(move[seat])
        self._bot_moves = {}
        self._grace_ms = None
        if self.autopilot or self.hinted:
            self.run.settle()
        if self.run.counts:
            self.slowest_ms = max(self.slowest_ms, self.pace.move_ms)
        events = self.run.step(move)
        for queue in self.people.values():
            if queue.snake.turned_round:  # the turns were meant for the other end
                queue.turns.clear()
        return events


class WalkDriver(Driver):
    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._pressed: deque[tuple[Direction, bool]] = deque()
        self._running: deque[Direction] = deque()

    @property
    def game(self) -> Walk:
        assert isinstance(self.run.game, Walk)
        return self.run.game

    @property
    def busy(self) -> bool:
        return bool(self._pressed or self._running)

    def step(self, direction: Direction, running: bool = False) -> None:
        self.started = True
        self._pressed.append((direction, running))

    def _advance(self, ms: float) -> list[Event]:
        self.pace.finish(ms)
        if self._running:
            return self._take(self._running.popleft(), RUNNING_STEP_MS) if self.pace.progress == 1 else []
        while self._pressed:
            direction, running = self._pressed.popleft()
            if self.game.can_step(direction):
                if running:
                    self._running = deque(self.game.run_to_junction(direction)[1:])
                return self._take(direction, RUNNING_STEP_MS if self._running else STEP_MS)
        return []

    def _take(self, direction: Direction, ms: int) -> list[Event]:
        self.pace.move_ms = ms
        self.pace.progress = 0
        return self.run.step((direction,))
