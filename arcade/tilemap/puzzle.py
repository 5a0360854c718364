"""How a map says that it is a puzzle, and what its characters then are."""

from .chips import Role
from .model import Legend, TileMap

_PIECES = {Role.FLOOR: ".oaAbBFCx", Role.SOLID: "#", Role.START: "S", Role.FOOD: "*", Role.EXIT: "E", Role.HAZARD: "~"}


def is_puzzle(tilemap: TileMap) -> bool:
    return tilemap.headers.get("mode", "").lower() == "puzzle"


def give_puzzle_legend(tilemap: TileMap) -> None:
    """So that no piece is guessed at, and a palette offers them all. Any other map stays as it is."""
    if is_puzzle(tilemap) and tilemap.characters:
        tilemap.legend = Legend({ord(piece): role for role, pieces in _PIECES.items() for piece in pieces})
