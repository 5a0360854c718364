"""Tide: water rises and falls, with warning."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from ...engine.picture import Depth, Piece
from ...engine.snake_area import SnakeArea
from ...grid import Direction, Point
from ...i18n import N_
from .closing import Closing
from .stages import Stages, stages_of

ROWS_PER_WAVE = 2
SLACK_WAVES = 2  # for which the tide stays out, and stays in


class Tide(Closing):
    name = "tide"
    title = N_("Tide")
    rule = N_("Water rises and falls. Leave the shallows before it comes.")
    icon = "water-ripple"
    tuning = {"tide_moves": 5, "tide_dry": 20}  # noqa: RUF012
    death = N_("The tide took you")
    closing_sound, opening_sound = "surge", "ebb"

    rising = True
    rested = 0  # waves since the tide was last on the move

    def plan_stages(self) -> Stages:
        return _stages(self.game.area, self.game.rules.tide_dry)

    def after_move(self) -> None:
        super().after_move()
        if self.game.moves % self.game.rules.tide_moves or self.warned:
            return
        before = self.coming
        self.head_for(before + (ROWS_PER_WAVE if self.rising else -ROWS_PER_WAVE))
        self.rested = self.rested + 1 if self.coming == before else 0
        if self.rested == SLACK_WAVES:
            self.rising = not self.rising
            self.rested = 0

    def pieces(self) -> Iterator[Piece]:
        yield from (Piece("shallows", cell, layer=Depth.GROUND, warning=True) for cell in sorted(self.warned))
        for cell in sorted(self.walls):
            rippled = (cell.x + 2 * cell.y + self.game.moves // 4) % 4 == 0
            yield Piece("water-ripple" if rippled else "water", cell, layer=Depth.GROUND)
            if (above := cell.moved(Direction.UP)) not in self.walls and above in self.game.area.room:
                yield Piece("foam", cell)


@lru_cache(maxsize=8)
def _stages(area: SnakeArea, dry_percent: int) -> Stages:
    rows = groupby(sorted(map(Point._make, area.room), key=lambda cell: -cell.y), key=lambda cell: cell.y)
    return stages_of(area, (row for _, row in rows), dry_percent / 100)
