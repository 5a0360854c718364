"""What tide and squeeze share: floor that closes in stages, with warning, and never on a head."""

from ...grid import Point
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
        elif self.warned and self._heads_are_clear():
            self._change_to(self.coming, self.closing_sound)
            self.warned = frozenset()

    def claimed(self) -> frozenset[Point]:
        return self.warned

    def shunned(self) -> frozenset[Point]:
        """The closing waits for a head that is on these cells, so that one may take any way out."""
        return frozenset() if any(snake.head in self.warned for snake in self.game.living) else self.warned

    def _last_stage(self) -> int:
        """Long snakes are left room, and all opens when a level's exit does."""
        game = self.game
        if game.exits and game.eaten >= game.rules.quota:
            return 0
        spare = len(game.area.room) - ROOM_PER_CELL * len(game.occupied)
        return sum(len(closed) <= spare for closed in self.stages[1:])

    def _heads_are_clear(self) -> bool:
        """No head is on the closing cells or about to be, and each has a way on."""
        game = self.game
        return all(
            self.warned.isdisjoint((snake.head, game.landing(snake.head, snake.heading)))
            and any(to not in self.warned and to not in game.occupied for to in game.next_steps(snake).values())
            for snake in game.living
        )

    def _change_to(self, stage: int, sound: str) -> None:
        changed = sorted(self.stages[stage] ^ self.walls)
        self.stage, self.walls = stage, set(self.stages[stage])
        self.announce(changed[len(changed) // 2], sound)
