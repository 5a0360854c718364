"""How a map says that it is a puzzle, and what its characters then are."""

from .chips import Role
from .model import Legend, TileMap

FLOOR_CHIP = ord(".")

_PIECES = ".#So*EaAbBF~Cx"  # in the palette's order
_ROLES = {"#": Role.SOLID, "S": Role.START, "*": Role.FOOD, "E": Role.EXIT, "~": Role.HAZARD}


def is_puzzle(tilemap: TileMap) -> bool:
    return tilemap.headers.get("mode", "").lower() == "puzzle"


def give_puzzle_legend(tilemap: TileMap) -> None:
    """So that no piece is guessed at, and a palette offers them all. Any other map stays as it is."""
    if is_puzzle(tilemap) and tilemap.characters:
        tilemap.legend = Legend({ord(piece): _ROLES.get(piece, Role.FLOOR) for piece in _PIECES})
