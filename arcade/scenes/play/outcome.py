"""How a run turned out, in a player's words."""

from typing import NamedTuple

from ...engine.game import Ending, Game
from ...grid import Point

HEADLINES = {
    Ending.WALL: "You hit the wall",
    Ending.SELF: "You bit yourself",
    Ending.HAZARD: "You drowned",
    Ending.RIVAL: "A rival won",
    Ending.TWIST: "A twist caught you",
    Ending.TIME: "Time's up",
    Ending.WON: "You won!",
    Ending.QUIT: "You ended the run",
}


class Outcome(NamedTuple):
    ending: Ending
    headline: str
    figures: dict[str, str]  # the first is shown large
    standing: str = ""  # among the player's other runs
    new_best: bool = False
    stars: int | None = None
    lines: tuple[str, ...] = ()
    players: int = 1


def cause(game: Game, crash: Point | None) -> str:
    """Why the game is over. `crash` is the cell that the snake ran into."""
    source = game.board.source
    if game.cause:
        return game.cause
    if game.ended is Ending.WALL and crash and crash not in game.board.grid and not game.board.wraps:
        return "You went over the edge"
    if game.ended is Ending.HAZARD and source and (source.sheets or source.scenery.tilesets):
        return "You touched something deadly"  # the map's own art may show anything there
    return HEADLINES[game.ended or Ending.QUIT]
