"""The snake rules, for one snake or several moving at once."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from ..grid import DIRECTIONS, Direction, Point
from ..tilemap.chips import Role
from .board import Board, moves_between
from .chance import Chance
from .game import Controls, Ending, Event, Game, Happened, Move
from .picture import Picture, SnakeSprite
from .rules import Rules
from .snake_area import Start, snake_area_of

FOOD_STREAM, BONUS_STREAM = 0, 1
BONUS_POINTS = 50
FOODS_PER_BONUS = 5
BONUS_SPARE_MOVES = 12  # beyond the straight way to it

Ways = Callable[[Point], dict[Direction, Point]]  # the steps that may be taken from a cell, and where each lands


@dataclass(eq=False)
class Snake:
    body: deque[Point]  # head first
    ways: deque[Direction]  # how each cell of the body was entered
    growth: int = 0  # moves for which the tail will stay put
    vacated: Point | None = None  # the cell that the tail left on the last move
    fate: Ending | None = None

    @property
    def head(self) -> Point:
        return self.body[0]

    @property
    def heading(self) -> Direction:
        return self.ways[0]

    def steered(self, direction: Direction) -> Direction:
        """The way it goes when told this: reversing is ignored."""
        return self.heading if direction is self.heading.opposite and len(self.body) > 1 else direction


def _meet(snake: Snake, target: Point, rival: Snake, rivals_target: Point | None) -> bool:
    """Whether two heads land on one cell, or would pass through each other."""
    return target == rivals_target or (target == rival.head and rivals_target == snake.head)


class Bonus(NamedTuple):
    cell: Point
    born: int  # in moves
    expires: int


class SnakeGame(Game):
    CONTROLS = Controls.STEER
    POINTS_PER_FOOD = 10
    GROWTH_PER_FOOD = 1

    exit_locked = False
    exits: frozenset[Point] = frozenset()  # entering one wins, once the quota is eaten

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        super().__init__(board, rules, seed)
        self.area = snake_area_of(board)
        self.eaten = 0
        self._foods_served = 0
        self.lay_out(self.area.starts(len(rules.players)))

    def lay_out(self, starts: list[Start]) -> None:
        """Put new snakes and the first foods on the board."""
        self.snakes: list[Snake] = []
        self.occupied: dict[Point, Snake] = {}
        heads = {head for head, _ in starts}
        for head, heading in starts:
            behind = self.area.lane(head, heading.opposite, self.rules.length - 1)
            body = deque([head, *takewhile(lambda cell: cell not in self.occupied and cell not in heads, behind)])
            snake = Snake(body, deque([heading] * len(body)), growth=self.rules.length - len(body))
            self.snakes.append(snake)
            self.occupied |= dict.fromkeys(body, snake)
        self.bonus: Bonus | None = None
        self.foods = [cell for cell in self.area.cells if self.board.role(cell) is Role.FOOD and self._fits(cell)]
        self.serve_food()

    def serve_food(self) -> None:
        while len(self.foods) < self.rules.foods and (cell := self._free_cell(FOOD_STREAM, self._foods_served)):
            self.foods.append(cell)
            self._foods_served += 1
            if self.bonus and self.bonus.cell == cell:
                self.bonus = None

    def crashes(self, move: Move) -> dict[Snake, Ending]:
        """The snakes that this move would kill, and how. It changes nothing."""
        targets = self._targets(move)
        leaving = {snake.body[-1] for snake, target in targets.items() if not self._grows(snake, target)}
        crashes = {}
        for snake, target in targets.items():
            if target is None or self.is_wall(target):
                crashes[snake] = Ending.WALL
            elif self.board.role(target) is Role.HAZARD:
                crashes[snake] = Ending.HAZARD
            elif target in self.occupied and target not in leaving:
                crashes[snake] = Ending.SELF if self.occupied[target] is snake else Ending.RIVAL
            elif any(_meet(snake, target, other, cell) for other, cell in targets.items() if other is not snake):
                crashes[snake] = Ending.RIVAL
        return crashes

    def is_wall(self, cell: Point) -> bool:
        role = self.board.role(cell)
        return role is Role.SOLID or (role is Role.EXIT and self.exit_locked)

    def landing(self, cell: Point, direction: Direction) -> Point | None:
        """Where a step lands; None past an edge."""
        return self.board.step(cell, direction)

    def open_ways(self) -> Ways:
        """The steps that hit no wall or hazard. Ask again after each move."""
        return _board_ways(self.board, self.exit_locked) if self.has_plain_terrain else cache(self._ways_from)

    @property
    def has_plain_terrain(self) -> bool:
        """Whether the board alone decides what blocks a cell and where a step lands."""
        return type(self).is_wall is SnakeGame.is_wall and type(self).landing is SnakeGame.landing

    @property
    def has_plain_rules(self) -> bool:
        """Whether one snake moves, grows, dies and wins as in classic. Points and looks may differ."""
        methods = {name for name, member in vars(SnakeGame).items() if callable(member) and not name.startswith("__")}
        rules = (methods - {"picture", "status"}) | {"step", "GROWTH_PER_FOOD"}
        inherited = all(getattr(type(self), name) == getattr(SnakeGame, name) for name in rules)
        return inherited and len(self.snakes) == 1

    def play(self, move: Move) -> list[Event]:
        crashes = self.crashes(move)
        movers = {snake: cell for snake, cell in self._targets(move).items() if cell and snake not in crashes}
        events = []
        # Every tail leaves before any head arrives, so that the players' order decides nothing.
        for snake, direction in zip(self.snakes, move, strict=True):
            if snake in crashes:
                events.append(self._kill(snake, snake.steered(direction), crashes[snake]))
            elif snake in movers:
                snake.ways.appendleft(snake.steered(direction))
                self._pull_tail(snake, movers[snake])
        for snake, cell in movers.items():
            snake.body.appendleft(cell)
            self.occupied[cell] = snake
            events += self._arrive(cell)
        self.serve_food()
        self._tend_bonus(sum(event.what is Happened.ATE for event in events))
        return events + self.judge()

    def judge(self) -> list[Event]:
        """Decide, after a move, whether the game is over."""
        self.ended = self.snakes[0].fate or (None if self.foods else Ending.WON)
        return []

    def picture(self) -> Picture:
        sprites = [SnakeSprite(snake.body, snake.ways, snake.vacated, bool(snake.fate)) for snake in self.snakes]
        bonus = self.bonus
        shown = (bonus.cell, (bonus.expires - self.moves) / (bonus.expires - bonus.born)) if bonus else None
        return Picture(self.snakes[0].head, sprites, foods=self.foods, bonus=shown, exit_locked=self.exit_locked)

    def status(self) -> dict[str, str]:
        return {"Length": str(len(self.snakes[0].body))}

    def _ways_from(self, cell: Point) -> dict[Direction, Point]:
        steps = {way: target for way in DIRECTIONS if (target := self.landing(cell, way))}
        return {way: to for way, to in steps.items() if not self.is_wall(to) and self.board.role(to) is not Role.HAZARD}

    def _targets(self, move: Move) -> dict[Snake, Point | None]:
        return {
            snake: self.landing(snake.head, snake.steered(direction))
            for snake, direction in zip(self.snakes, move, strict=True)
            if not snake.fate
        }

    def _grows(self, snake: Snake, target: Point | None) -> bool:
        return snake.growth > 0 or (self.GROWTH_PER_FOOD > 0 and target in self.foods)

    def _kill(self, snake: Snake, direction: Direction, fate: Ending) -> Event:
        snake.fate, snake.vacated = fate, None
        for cell in snake.body:
            del self.occupied[cell]
        return Event(Happened.CRASHED, snake.head.moved(direction))

    def _pull_tail(self, snake: Snake, target: Point) -> None:
        if target in self.foods:
            snake.growth += self.GROWTH_PER_FOOD
        if snake.growth:
            snake.growth -= 1
            snake.vacated = None
        else:
            snake.vacated = snake.body.pop()
            snake.ways.pop()
            del self.occupied[snake.vacated]

    def _arrive(self, cell: Point) -> list[Event]:
        if cell in self.foods:
            self.foods.remove(cell)
            self.eaten += 1
            self.score += self.POINTS_PER_FOOD
            return [Event(Happened.ATE, cell, self.POINTS_PER_FOOD)]
        if self.bonus and cell == self.bonus.cell:
            self.bonus = None
            self.score += BONUS_POINTS
            return [Event(Happened.BONUS, cell, BONUS_POINTS)]
        return [Event(Happened.PORTAL, cell)] if self.board.role(cell) is Role.PORTAL else []

    def _tend_bonus(self, just_eaten: int) -> None:
        if self.bonus and self.moves >= self.bonus.expires:
            self.bonus = None
        due = self.rules.bonus and self.eaten % FOODS_PER_BONUS < just_eaten
        if due and (cell := self._free_cell(BONUS_STREAM, self.eaten // FOODS_PER_BONUS)):
            head = self.snakes[0].head
            self.bonus = Bonus(cell, self.moves, self.moves + moves_between(head, cell) + BONUS_SPARE_MOVES)

    def _free_cell(self, stream: int, number: int) -> Point | None:
        # The candidates follow from the seed and the number alone, so rivals on one seed see the same foods.
        candidates = Chance(self.seed, stream, number).shuffled(self.area.cells)
        return next((cell for cell in candidates if cell not in self.foods and self._fits(cell)), None)

    def _fits(self, cell: Point) -> bool:
        if cell in self.occupied or self.is_wall(cell):
            return False
        return self.area.has_room(cell, 1 + max(len(snake.body) + snake.growth for snake in self.snakes))


@lru_cache(maxsize=8)
def _board_ways(board: Board, exit_locked: bool) -> Ways:
    """Shared by all games on a board, so that what is worked out from it lasts."""
    locked = set(board.cells(Role.EXIT) if exit_locked else ())
    return cache(lambda cell: {way: target for way, target in board.ways(cell).items() if target not in locked})
