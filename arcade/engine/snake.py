"""The snake rules, for one snake or several moving at once, with the hooks of any twists."""

from collections import deque
from collections.abc import Sequence
from functools import cache
from itertools import islice, takewhile
from math import prod
from typing import NamedTuple

from ..grid import DIRECTIONS, Direction, Point
from ..i18n import _
from ..tilemap.chips import Role
from .board import Board
from .chance import Chance
from .game import Controls, Ending, Event, Game, Happened, Move
from .hooks import Hooks, Reprieve
from .picture import Picture, SnakeSprite
from .rules import Rules
from .snake_area import SnakeStart, snake_area_of
from .snake_body import Snake
from .terrain import Terrain, WaysFrom

FOOD_STREAM, RESCUE_STREAM = 0, 2
FOOD_TRIES = 40  # cells tried for a food before one that does not suit every twist will do


class Crash(NamedTuple):
    fate: Ending
    cause: str = ""
    reprieve: Reprieve | None = None
    saved_by: Hooks | None = None


class SnakeGame(Game):
    CONTROLS = Controls.STEER
    POINTS_PER_FOOD = 10
    GROWTH_PER_FOOD = 1

    exits: frozenset[Point] = frozenset()  # entering one wins, unless it is a wall

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        super().__init__(board, rules, seed)
        self.area = snake_area_of(board)
        self.eaten = 0
        self._foods_served = 0
        self.lay_out(self.area.starts(len(rules.players)))

    def make_twists(self) -> Sequence[Hooks]:
        """New twists for a game or a round, in the order in which their hooks run."""
        return ()

    def lay_out(self, starts: list[SnakeStart]) -> None:
        """Put new snakes, new twists and the first foods on the board."""
        self.snakes: list[Snake] = []
        self.occupied: dict[Point, Snake] = {}
        heads = {head for head, _ in starts}
        for head, heading in starts:
            behind = self.area.lane(head, heading.opposite, self.rules.length - 1)
            body = deque([head, *takewhile(lambda cell: cell not in self.occupied and cell not in heads, behind)])
            snake = Snake(body, deque([heading] * len(body)), growth=self.rules.length - len(body))
            self.snakes.append(snake)
            self.occupied |= dict.fromkeys(body, snake)
        self.events: list[Event] = []  # of the move that is being played
        self.foods: list[Point] = []
        self.food_origins: dict[Point, Point] = {}  # where the foods that have just moved were
        self.twists: list[Hooks] = []
        self.terrain = Terrain(self.board, ())
        for twist in self.make_twists():  # each is asked nothing until it has started
            self.twists.append(twist)
            self.terrain = Terrain(self.board, self.twists)
            twist.start()
        for cell in self.area.marked_foods:
            if self.is_vacant(cell):
                self.add_food(cell)
        self.serve_food()
        self._set_speed()

    def play(self, move: Move) -> list[Event]:
        steps = self._steps(move)
        crashes = self._crashes(steps)
        self.events = []
        self.food_origins = {}
        movers = {}
        # Every tail leaves before any head arrives, so that the players' order decides nothing.
        for snake, (way, target) in steps.items():
            crash = crashes.get(snake)
            snake.turned_round = False
            snake.stopped = bool(crash and crash.reprieve is Reprieve.STOP)
            if crash and not crash.saved_by:
                self.kill(snake, crash.fate, crash.cause, way)
            elif target and not snake.stopped:
                movers[snake] = target
                snake.ways.appendleft(way)
                self._pull_tail(snake, target)
            if crash and crash.saved_by:
                crash.saved_by.reprieved(snake, target)
        for snake, cell in movers.items():
            snake.body.appendleft(cell)
            self.occupied[cell] = snake
        self._mend_occupied()
        for snake, cell in movers.items():
            self._arrive(snake, cell)
        self.serve_food()
        for twist in self.twists:
            twist.after_move()
        if self.rules.twists:
            self._mend_occupied()
            self._rescue_food()
            self.serve_food()
            self._set_speed()
        return self.events + self.judge()

    def judge(self) -> list[Event]:
        """Decide, after a move, whether the game is over."""
        won = not (self.foods or self.goals()) or any(twist.won() for twist in self.twists)
        self.ended = self.snakes[0].fate or (Ending.WON if won else None)
        return []

    def serve_food(self) -> None:
        wanted = self.rules.foods
        for twist in self.twists:
            wanted = twist.foods_wanted(wanted)
        while len(self.foods) < wanted:
            cell = self.cell_for_food(FOOD_STREAM, self._foods_served)
            if not cell:
                break
            self._foods_served += 1
            self.add_food(cell)

    def picture(self) -> Picture:
        snakes = [SnakeSprite(s.body, s.ways, s.vacated, bool(s.fate), s.stopped) for s in self.snakes]
        pieces = [piece for twist in self.twists for piece in twist.pieces()]
        picture = Picture(self.snakes[0].head, snakes, None, self.foods, self.food_origins, pieces)
        for twist in self.twists:
            picture = twist.decorate(picture)
        return picture

    def status(self) -> dict[str, str]:
        return {_("Length"): str(len(self.snakes[0].body))} | self.twist_status()

    def twist_status(self) -> dict[str, str]:
        return {label: value for twist in self.twists for label, value in twist.status().items()}

    # What a twist may do.

    def add_food(self, cell: Point) -> None:
        self.foods.append(cell)
        for twist in self.twists:
            twist.served(cell)

    def remove_food(self, food: Point) -> None:
        self.foods.remove(food)
        for twist in self.twists:
            twist.notes.pop(food, None)

    def move_food(self, food: Point, cell: Point) -> None:
        self.foods[self.foods.index(food)] = cell
        self.food_origins[cell] = self.food_origins.pop(food, food)
        for twist in self.twists:
            if food in twist.notes:
                twist.notes[cell] = twist.notes.pop(food)

    def kill(self, snake: Snake, fate: Ending, cause: str = "", way: Direction | None = None) -> None:
        """A twist's blow after a move may be reprieved, as a crash may."""
        is_blow = fate is Ending.TWIST and not way
        saver = self._softened(Crash(fate), snake, None).saved_by if is_blow else None
        if saver:
            saver.reprieved(snake, None)
            return
        snake.fate = fate
        snake.vacated = None
        if snake is self.snakes[0]:
            self.cause = _(cause)
        for cell in snake.body:
            self.occupied.pop(cell, None)
        sound = "splash" if fate is Ending.HAZARD else ""
        self.events.append(Event(Happened.CRASHED, snake.head.moved(way or snake.heading), sound=sound))

    def trim(self, snake: Snake, cells: int) -> None:
        """Shorten a snake from its tail. The head always stays."""
        for _unused in range(min(cells, len(snake.body) - 1)):
            snake.vacated = snake.body.pop()
            snake.ways.pop()
            self.occupied.pop(snake.vacated, None)

    # What anyone may ask. None of it changes the game.

    @property
    def living(self) -> list[Snake]:
        return [snake for snake in self.snakes if not snake.fate]

    def pressed(self, snake: Snake, way: Direction) -> Direction:
        """The way that a person's key asks for."""
        for twist in self.twists:
            way = twist.pressed(snake, way)
        return way

    def steered(self, snake: Snake, way: Direction) -> Direction:
        """The way that a snake goes when it is told this."""
        way = snake.steered(way)
        for twist in self.twists:
            way = twist.steer(snake, way)
        return way

    def crashes(self, move: Move) -> dict[Snake, Ending]:
        """The snakes that this move would kill, and how."""
        return {snake: crash.fate for snake, crash in self._crashes(self._steps(move)).items() if not crash.saved_by}

    def is_wall(self, cell: Point) -> bool:
        return self.board.role(cell) is Role.SOLID or any(cell in twist.walls for twist in self.twists)

    def landing(self, cell: Point, direction: Direction) -> Point | None:
        """Where a step lands; None past an edge."""
        return self.terrain.landing(cell, direction)

    def open_ways(self) -> WaysFrom:
        """The steps that hit no wall or hazard. Ask again after each move."""
        return self.terrain.ways() if self.has_plain_terrain else cache(self._ways_from)

    def next_steps(self, snake: Snake) -> dict[Direction, Point]:
        """The steps that a snake can take on the next move, and on which nothing but a snake can kill it."""
        return {
            way: target
            for way, target in self.open_ways()(snake.head).items()
            if self.steered(snake, way) is way and not any(twist.strikes(snake, way, target) for twist in self.twists)
        }

    def goals(self) -> list[Point]:
        """The cells worth heading for: the foods that can be eaten now, and whatever leads to more."""
        own = [cell for twist in self.twists for cell in twist.goals()]
        return [food for food in self.foods if not self.is_wall(food)] + own

    def shunned(self) -> set[Point]:
        """Cells that are best kept off, though they do not kill yet."""
        return {cell for twist in self.twists for cell in twist.shunned()}

    def obstacles(self, body: dict[Point, int], own: bool) -> dict[Point, int]:
        """The cells that a body blocks, for its own snake or a rival, each with the move on which it comes free."""
        for twist in self.twists:
            body = twist.obstacles(body, own)
        return body

    def slippery(self) -> set[Point]:
        """The cells on which a snake cannot turn."""
        return set().union(*(twist.slippery() for twist in self.twists))

    def is_vacant(self, cell: Point) -> bool:
        """Whether nothing is on a cell, and the longest snake has room to turn there."""
        if cell in self.occupied or cell in self.foods or self.is_wall(cell):
            return False
        if any(cell in twist.claimed() for twist in self.twists):
            return False
        return self.area.has_room(cell, 1 + max(len(snake.body) + snake.growth for snake in self.snakes))

    def in_reach(self, cell: Point) -> bool:
        """Whether the twists' walls let a snake get to a cell and out again."""
        return self.terrain.in_reach(cell, (snake.head for snake in self.living))

    def cell_for_food(self, *stream: int) -> Point | None:
        # The candidates follow from the seed and the stream alone, so rivals on one seed see the same foods.
        cells = filter(self.is_vacant, Chance(self.seed, *stream).shuffled(self.area.cells))
        if not self.rules.twists:
            return next(cells, None)
        first = list(islice(cells, FOOD_TRIES))
        suited = (cell for cell in first if self.in_reach(cell) and all(t.suits_food(cell) for t in self.twists))
        reached = (cell for some in (first, cells) for cell in some if self.in_reach(cell))
        return next(suited, None) or next(reached, None) or next(iter(first), None)

    @property
    def has_plain_terrain(self) -> bool:
        """Whether `terrain` knows all that blocks a cell and where each step lands."""
        return type(self).is_wall is SnakeGame.is_wall and type(self).landing is SnakeGame.landing

    @property
    def has_plain_rules(self) -> bool:
        """Whether one snake moves, grows, dies and wins as in classic. Points and looks may differ."""
        methods = {name for name, member in vars(SnakeGame).items() if callable(member) and not name.startswith("__")}
        rules = (methods - {"picture", "status", "make_twists"}) | {"step", "GROWTH_PER_FOOD"}
        inherited = all(getattr(type(self), name) == getattr(SnakeGame, name) for name in rules)
        return inherited and len(self.snakes) == 1 and not self.rules.twists

    def _ways_from(self, cell: Point) -> dict[Direction, Point]:
        steps = {way: target for way in DIRECTIONS if (target := self.landing(cell, way))}
        return {way: to for way, to in steps.items() if not self.is_wall(to) and self.board.role(to) is not Role.HAZARD}

    def _steps(self, move: Move) -> dict[Snake, tuple[Direction, Point | None]]:
        ways = {snake: self.steered(snake, way) for snake, way in zip(self.snakes, move, strict=True) if not snake.fate}
        return {snake: (way, self.landing(snake.head, way)) for snake, way in ways.items()}

    def _crashes(self, steps: dict[Snake, tuple[Direction, Point | None]]) -> dict[Snake, Crash]:
        targets = {snake: target for snake, (_, target) in steps.items()}
        leaving = {snake.body[-1] for snake, target in targets.items() if not self._grows(snake, target)}
        while True:
            crashes = {
                snake: self._softened(crash, snake, target)
                for snake, (way, target) in steps.items()
                if (crash := self._obstacle(snake, way, target) or self._collision(snake, targets, leaving))
            }
            staying = {snake.body[-1] for snake, crash in crashes.items() if crash.reprieve is Reprieve.STOP}
            if leaving.isdisjoint(staying):
                return crashes
            leaving -= staying

    def _obstacle(self, snake: Snake, way: Direction, target: Point | None) -> Crash | None:
        if target is None:
            return Crash(Ending.WALL)
        for twist in self.twists:
            if target in twist.walls or twist.bars(snake.head, way, target) or twist.strikes(snake, way, target):
                return Crash(twist.ending, twist.death)
        if self.is_wall(target):
            return Crash(Ending.WALL)
        return Crash(Ending.HAZARD) if self.board.role(target) is Role.HAZARD else None

    def _collision(self, snake: Snake, targets: dict[Snake, Point | None], leaving: set[Point]) -> Crash | None:
        target = targets[snake]
        if target and target in self.occupied and target not in leaving:
            return Crash(Ending.SELF if self.occupied[target] is snake else Ending.RIVAL)
        for rival, cell in targets.items():
            if rival is not snake and (target == cell or (target == rival.head and cell == snake.head)):
                return Crash(Ending.RIVAL)
        return None

    def _softened(self, crash: Crash, snake: Snake, target: Point | None) -> Crash:
        for twist in self.twists:
            if reprieve := twist.reprieve(snake, target, crash.fate):
                return crash._replace(reprieve=reprieve if target else Reprieve.STOP, saved_by=twist)
        return crash

    def _grows(self, snake: Snake, target: Point | None) -> bool:
        return snake.growth > 0 or (self.GROWTH_PER_FOOD > 0 and target in self.foods)

    def _pull_tail(self, snake: Snake, target: Point) -> None:
        if target in self.foods:
            snake.growth += self.GROWTH_PER_FOOD
        if snake.growth:
            snake.growth -= 1
            snake.vacated = None
        else:
            snake.vacated = snake.body.pop()
            snake.ways.pop()
            self.occupied.pop(snake.vacated, None)

    def _mend_occupied(self) -> None:
        """Work `occupied` out afresh if bodies cross, since a cell that one of them leaves is still not free."""
        if self.rules.twists and len(self.occupied) != sum(len(snake.body) for snake in self.living):
            self.occupied = {cell: snake for snake in self.living for cell in snake.body}

    def _arrive(self, snake: Snake, cell: Point) -> None:
        if cell in self.foods:
            points = self.POINTS_PER_FOOD
            for twist in self.twists:
                points = twist.points(snake, points)
            self.eaten += 1
            self.score += points
            self.events.append(Event(Happened.ATE, cell, points))
            for twist in self.twists:
                twist.ate(snake, cell)
            self.remove_food(cell)
        elif self.board.role(cell) is Role.PORTAL:
            self.events.append(Event(Happened.PORTAL, cell))
        for twist in self.twists:
            twist.entered(snake, cell)

    def _rescue_food(self) -> None:
        """Move each food that walls have covered or cut off. A locked one is left to the twist that locked it."""
        for number, food in enumerate(self.foods if self.living else ()):
            covering = [twist for twist in self.twists if food in twist.walls]
            if any(food in twist.notes for twist in covering) or (not covering and self.in_reach(food)):
                continue
            cell = self.cell_for_food(RESCUE_STREAM, self.moves, number)
            if cell and self.in_reach(cell):
                self.move_food(food, cell)

    def _set_speed(self) -> None:
        self.pause = prod(twist.pause() for twist in self.twists)
        self.move_ms = round(self.rules.move_ms * self.pause * prod(twist.tempo() for twist in self.twists))
