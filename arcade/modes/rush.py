"""Rush: nine foods, and a snake that grows by the clock."""

from functools import lru_cache
from math import ceil

from ..engine.board import Board, Size
from ..engine.game import Caption, Ending, Event, Mode
from ..engine.rules import Rules
from ..engine.snake import SnakeGame
from ..engine.snake_area import SnakeArea
from ..errors import MapError
from ..grid import Direction
from ..i18n import N_, _
from .classic import builtin_board, on_map
from .rush_layout import plan_layout

FOODS = 9
MOVE_MS = 300
GROWTH_MS = 500
FULL_LENGTH = 50
LAST_MOVE = ceil((FULL_LENGTH - 1) * GROWTH_MS / MOVE_MS)  # the one on which the snake reaches its full length
SPARE_MOVES = 10  # enough to overshoot five turns
SMALLEST = 24  # on less, there is too little room to mislead anyone


class Rush(SnakeGame):
    POINTS_PER_FOOD = 1
    GROWTH_PER_FOOD = 0

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        super().__init__(board, rules, seed)
        start = self.snakes[0].head
        layout = plan_layout(start, _free_cells(self.area), FOODS, LAST_MOVE - SPARE_MOVES, LAST_MOVE, seed)
        if not layout:
            raise MapError(_("Rush cannot be played here, because there is too little open ground."), path=board.path)
        self.foods = sorted(layout.foods)
        self._route = layout.route

    def serve_food(self) -> None:
        """Foods do not come back."""

    def judge(self) -> list[Event]:
        super().judge()
        snake = self.snakes[0]
        if not self.ended and len(snake.body) >= FULL_LENGTH:
            self.ended = Ending.TIME
        snake.growth = (self.moves + 1) * MOVE_MS // GROWTH_MS - self.moves * MOVE_MS // GROWTH_MS
        return []

    def time_left(self) -> float:
        return 1 - self.moves / LAST_MOVE

    def status(self) -> dict[str, str]:
        seconds = (LAST_MOVE - self.moves) * MOVE_MS / 1000
        return {_("Length"): f"{len(self.snakes[0].body)}/{FULL_LENGTH}", _("Time left"): f"{seconds:.1f}"}

    def caption(self) -> Caption:
        return Caption(note=_("A route puzzle"))

    def solution(self) -> list[Direction]:
        return list(self._route)


@lru_cache(maxsize=1)
def _free_cells(area: SnakeArea) -> frozenset[tuple[int, int]]:
    return frozenset(area.cells)


def _board(size: Size | None, seed: int) -> Board:
    if size and min(size) < SMALLEST:
        raise MapError(
            _(
                "Rush cannot be played on {width}x{height}: the smallest is {smallest}x{smallest}.",
                width=size[0],
                height=size[1],
                smallest=SMALLEST,
            )
        )
    return builtin_board("rush", size)


RUSH = Mode(
    name="rush",
    title=N_("Rush"),
    rule=N_("A slow route puzzle: plan a way to all 9 before you grow to 50."),
    keys=N_("{move} steer, {pause} pauses"),
    game=Rush,
    rules=Rules(move_ms=MOVE_MS, length=1, foods=FOODS),
    board=_board,
    on_map=on_map,
    map_hint=N_("nine foods against the clock"),
    close_up=True,
)
