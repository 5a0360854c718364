"""What tide and squeeze share: floor that closes in stages, with warning, and never on a head."""

from itertools import islice

from ...engine.snake_body import Snake
from ...grid import Point, flood
from .stages import Stages
from .twist import WARNING_MOVES, Twist

ROOM_PER_CELL = 3  # open cells kept for each cell of a snake


class Closing(Twist):
    """A subclass gives the stages, and calls `head_for`."""

    closing_sound: str
    opening_sound: str

    def plan_stages(self) -> Stages:
        raise NotImplementedError

    def start(self) -> None:
        self.stages = self.plan_stages()
        self.stage = self.coming = 0
        self.warned: frozenset[Point] = frozenset()
        self.warning_left = 0

    def head_for(self, stage: int) -> None:
        """An earlier stage opens at once, and a later one is warned of."""
        stage = max(0, min(stage, self._last_stage()))
        if stage > self.coming:
            self.warning_left = WARNING_MOVES
        self.coming = stage
        if stage < self.stage:
            self._change_to(stage, self.opening_sound)
        self.warned = self.stages[stage] - self.walls

    def after_move(self) -> None:
        if self.coming > self._last_stage():
            self.head_for(self.coming)
        if self.warning_left:
            self.warning_left -= 1
        elif self.warned and all(map(self._is_clear, self.game.living)):
            self._change_to(self.coming, self.closing_sound)
            self.warned = frozenset()

    def claimed(self) -> frozenset[Point]:
        return self.warned

    def _last_stage(self) -> int:
        """Long snakes are left room, and all opens when a level's exit does."""
        game = self.game
        if game.exits and game.eaten >= game.rules.quota:
            return 0
        spare = len(game.area.room) - ROOM_PER_CELL * len(game.occupied)
        return sum(len(closed) <= spare for closed in self.stages[1:])

    def _is_clear(self, snake: Snake) -> bool:
        """Its head is not on the closing cells or about to be, and would not be sealed in behind its own body."""
        game = self.game
        ways_from = game.open_ways()
        if snake.head in self.warned or game.landing(snake.head, snake.heading) in self.warned:
            return False
        free = flood(
            snake.head,
            lambda cell: [to for to in ways_from(cell).values() if to not in self.warned and to not in game.occupied],
        )
        return any(islice(free, len(snake.body), None))

    def _change_to(self, stage: int, sound: str) -> None:
        changed = sorted(self.stages[stage] ^ self.walls)
        self.stage = stage
        self.walls = set(self.stages[stage])
        self.announce(changed[len(changed) // 2], sound)
