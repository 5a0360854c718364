"""Classic and wraparound: the snake rules as they are, on two kinds of board."""

from dataclasses import replace
from functools import cache, partial

from ..engine.board import Board, Size
from ..engine.game import Mode
from ..engine.rules import Rules
from ..errors import MapError
from ..formats.load import load_map
from ..i18n import N_, _
from ..paths import MAPS
from ..tilemap.model import TileMap
from .twists.registry import TwistedGame

SIDES = range(4, 201)


@cache
def builtin_board(name: str, size: Size | None = None, wraps: bool = False) -> Board:
    """The board in maps/ with this name, or one like it in another size."""
    if size and not all(side in SIDES for side in size):
        raise MapError(_("A snake's board has {least} to {most} cells a side.", least=SIDES[0], most=SIDES[-1]))
    return Board.blank(size, wraps) if size else Board.of(load_map(MAPS / f"{name}.csv", encoding="utf-8"), wraps)


def on_map(tilemap: TileMap, rules: Rules, wraps: bool = False) -> tuple[Board, Rules]:
    return Board.of(tilemap, wraps), rules


CLASSIC = Mode(
    name="classic",
    title=N_("Classic"),
    rule=N_("Eat to grow. The wall and your own body kill."),
    keys=N_("{move} steer, {pause} pauses, {faster} and {slower} set the speed"),
    game=TwistedGame,
    rules=Rules(move_ms=180, length=5),
    board=lambda size, seed: builtin_board("classic", size),
    on_map=on_map,
    map_hint=N_("the edges kill"),
    adjustable=True,
    preview_size=(16, 5),
    preview_growth=4,
)

WRAP = replace(
    CLASSIC,
    name="wrap",
    title=N_("Wraparound"),
    rule=N_("No walls: leave one edge, enter at the other."),
    rules=Rules(move_ms=120, length=3),
    board=lambda size, seed: builtin_board("wrap", size, wraps=True),
    on_map=partial(on_map, wraps=True),
    map_hint=N_("the edges join"),
)
