"""Classic and wraparound: the snake rules as they are, on two kinds of board."""

from functools import cache, partial

from ..engine.board import Board, Size
from ..engine.game import Mode
from ..engine.rules import Rules
from ..engine.snake import SnakeGame
from ..formats.load import load_map
from ..paths import MAPS
from ..tilemap.model import TileMap

KEYS = "Arrows or WASD steer, Space pauses, F3 and F4 set the speed"


@cache
def builtin_board(name: str, size: Size | None = None, wraps: bool = False) -> Board:
    """The board in maps/ with this name, or one like it in another size."""
    return Board.blank(size, wraps) if size else Board.of(load_map(MAPS / f"{name}.csv", encoding="utf-8"), wraps)


def on_map(tilemap: TileMap, rules: Rules, wraps: bool = False) -> tuple[Board, Rules]:
    return Board.of(tilemap, wraps), rules


CLASSIC = Mode(
    name="classic",
    title="Classic",
    rule="Eat to grow. The wall and your own body kill.",
    keys=KEYS,
    game=SnakeGame,
    rules=Rules(move_ms=180, length=5),
    board=lambda size, seed: builtin_board("classic", size),
    on_map=on_map,
    adjustable=True,
)

WRAP = Mode(
    name="wrap",
    title="Wraparound",
    rule="No walls: leave one edge, enter at the other.",
    keys=KEYS,
    game=SnakeGame,
    rules=Rules(move_ms=120, length=3),
    board=lambda size, seed: builtin_board("wrap", size, wraps=True),
    on_map=partial(on_map, wraps=True),
    adjustable=True,
)
