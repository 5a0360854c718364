"""What tide and squeeze share: floor that closes in stages, with warning, and always leaves one area to play in."""

from collections.abc import Iterable

from ...engine.snake_area import SnakeArea
from ...engine.terrain import board_ways
from ...grid import Point, flood
from .twist import WARNING_MOVES, Twist

MOST_CLOSED = 1000  # cells, so that a move stays quick on a large map
ROOM_PER_CELL = 3  # open cells kept for each cell of a snake

Stages = list[frozenset[Point]]  # the closed cells of each, starting with none


def stages_of(area: SnakeArea, strips: Iterable[Iterable[Point]], least_share: float) -> Stages:
    """Each strip closes with the dead ends and pockets that it makes. One that would take too much stays open."""
    ways, everywhere = board_ways(area.board), frozenset(area.room)
    least = max(least_share * len(everywhere), len(everywhere) - MOST_CLOSED)
    beside = {cell: everywhere.intersection(ways(cell).values()) for cell in everywhere}
    stages: Stages = [frozenset()]
    for strip in strips:
        before = everywhere - stages[-1]
        left = set(before.difference(strip))
        if len(left) == len(before) or len(left) < least:
            continue
        unsure = [near for cell in before - left for near in beside[cell]]
        while unsure:
            if (cell := unsure.pop()) in left and len(beside[cell] & left) < 2:
                left.remove(cell)
                unsure += beside[cell]
        if len(largest := _largest_part(left, beside)) >= least:
            stages.append(everywhere - largest)
    return stages


def _largest_part(cells: set[Point], beside: dict[Point, frozenset[Point]]) -> set[Point]:
    def neighbours(cell: Point) -> frozenset[Point]:
        return beside[cell] & cells

    largest: set[Point] = set()
    while len(cells) > len(largest):
        part = {cell for cell, _ in flood(min(cells), neighbours)}
        largest = max(largest, part, key=len)
        cells -= part
    return largest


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
        return self.warned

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
