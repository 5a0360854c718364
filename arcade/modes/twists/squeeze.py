"""Squeeze: the walls close in, and eating pushes them back."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from ...engine.picture import Depth, Piece
from ...engine.snake_area import SnakeArea
from ...engine.snake_body import Snake
from ...grid import DIRECTIONS, Point
from ...i18n import N_
from .closing import Closing
from .stages import Stages, stages_of

SIDES_PER_SQUEEZE, SIDES_PER_FOOD = 4, 2


class Squeeze(Closing):
    name = "squeeze"
    title = N_("Squeeze")
    rule = N_("The walls close in. Eating pushes them back.")
    icon = "squeeze-icon"
    tuning = {"squeeze_moves": 9, "squeeze_open": 15}  # noqa: RUF012
    death = N_("You hit the closing walls")
    closing_sound, opening_sound = "grind", "release"

    def plan_stages(self) -> Stages:
        return _stages(self.game.area, self.game.rules.squeeze_open)

    def ate(self, snake: Snake, food: Point) -> None:
        self.head_for(self.coming - SIDES_PER_FOOD)

    def after_move(self) -> None:
        super().after_move()
        if self.game.moves % self.game.rules.squeeze_moves == 0 and not self.warned:
            self.head_for(self.stage + SIDES_PER_SQUEEZE)

    def pieces(self) -> Iterator[Piece]:
        yield from (Piece("stripes", cell, layer=Depth.GROUND, warning=True) for cell in sorted(self.warned))
        for cell in sorted(self.walls):
            yield Piece("press", cell, layer=Depth.GROUND)
            for way in DIRECTIONS:
                if (near := cell.moved(way)) not in self.walls and near in self.game.area.room:
                    yield Piece("press-edge", cell, facing=way)


@lru_cache(maxsize=8)
def _stages(area: SnakeArea, open_percent: int) -> Stages:
    """One side at a time, ring by ring."""
    xs, ys = [x for x, _ in area.room], [y for _, y in area.room]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    strips = defaultdict(list)
    for cell in map(Point._make, area.room):
        depths = cell.x - left, right - cell.x, cell.y - top, bottom - cell.y
        strips[min(depths), depths.index(min(depths))].append(cell)
    return stages_of(area, (strips[strip] for strip in sorted(strips)), open_percent / 100)
