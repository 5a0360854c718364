"""How a run turned out, in a player's words."""

from typing import NamedTuple

from ....engine.game import Ending, Game
from ....grid import Point
from ....i18n import N_, _
from ....tilemap.chips import TREE

HEADLINES = {
    Ending.WALL: N_("You hit the wall"),
    Ending.SELF: N_("You bit yourself"),
    Ending.HAZARD: N_("You drowned"),
    Ending.RIVAL: N_("A rival won"),
    Ending.TWIST: N_("A twist caught you"),
    Ending.TIME: N_("Time's up"),
    Ending.WON: N_("You won!"),
    Ending.QUIT: N_("You ended the run"),
}
# Where a world draws the tree or the water as something else.
TREES = {"desert": N_("You hit a cactus"), "cave": N_("You hit a crystal"), "castle": N_("You hit a pillar")}
WATERS = {"desert": N_("You sank in quicksand"), "cave": N_("You fell into lava")}


class Outcome(NamedTuple):
    ending: Ending
    headline: str
    figures: dict[str, str]  # the first is shown large
    standing: str = ""  # among the player's other runs
    new_best: bool = False
    stars: int | None = None
    lines: tuple[str, ...] = ()
    players: int = 1
    most_stars: int = 3


def cause(game: Game, crash: Point | None, lost_to: Ending | None = None) -> str:
    """Why the game is over, or with `lost_to` why a life was lost. `crash` is the cell that the snake ran into."""
    ending = lost_to or game.ended or Ending.QUIT
    board = game.board
    source = board.source
    own_art = source and (source.sheets or source.scenery.tilesets)  # which may show anything
    if game.cause:
        return game.cause
    if ending is Ending.HAZARD:
        return _("You touched something deadly") if own_art else _(WATERS.get(board.look, HEADLINES[ending]))
    if ending is Ending.WALL and crash:
        if crash not in board.grid:
            return _(HEADLINES[ending]) if board.wraps else _("You went over the edge")
        if board.chips[crash.y, crash.x] == TREE and not own_art:
            return _(TREES[board.look]) if board.look in TREES else _("You hit a tree")
    return _(HEADLINES[ending])
