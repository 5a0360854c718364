"""A puzzle as rows of characters, and the position that they draw."""

from collections.abc import Sequence

from ...errors import MapError
from ...i18n import N_, _
from ...tilemap.model import TileMap
from ...tilemap.puzzle import give_puzzle_legend
from .rules import CRACK, EXIT, FLIP_FOOD, FLOOR, FOOD, WALL, WATER, State

HEAD = "S"
BODY = "o"
CRATE = "C"
LONGEST_SIDE = 50

PIECES = {
    FLOOR: N_("floor"),
    WALL: N_("wall"),
    HEAD: N_("head"),
    BODY: N_("body"),
    FOOD: N_("food"),
    EXIT: N_("exit"),
    "a": N_("plate"),
    "A": N_("gate"),
    "b": N_("second plate"),
    "B": N_("second gate"),
    FLIP_FOOD: N_("flip food"),
    WATER: N_("water"),
    CRATE: N_("crate"),
    CRACK: N_("cracked floor"),
}

_ON_FLOOR = str.maketrans(dict.fromkeys((HEAD, BODY, CRATE), FLOOR))


def puzzle_map(rows: Sequence[str], headers: dict[str, str]) -> TileMap:
    """A puzzle that has no file."""
    tilemap = TileMap.of(headers.get("name", "New puzzle"), list(rows), "characters")
    tilemap.headers = {"mode": "puzzle"} | headers
    give_puzzle_legend(tilemap)
    return tilemap


def rows_of(tilemap: TileMap) -> tuple[str, ...]:
    if not tilemap.characters:
        raise MapError(_("A puzzle must be drawn in characters, such as # for a wall and S for the head."))
    return tuple(row.replace(" ", FLOOR) for row in tilemap.character_rows(tilemap.layers[0]))


def start_of(rows: Sequence[str]) -> State:
    """The first position. The rows have one length. Raises MapError if they are no puzzle."""
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise MapError(_("A puzzle can be at most {most}x{most} cells.", most=LONGEST_SIDE))
    width = len(rows[0]) + 2
    drawn = WALL * width + "".join(WALL + row + WALL for row in rows) + WALL * width
    if unknown := set(drawn) - set(PIECES):
        raise MapError(
            _("A puzzle has no piece {piece!r}. Its pieces are {pieces}", piece=min(unknown), pieces=" ".join(PIECES))
        )
    if drawn.count(HEAD) != 1:
        raise MapError(_("A puzzle needs exactly one head, S."))
    if EXIT not in drawn:
        raise MapError(_("A puzzle needs an exit, E."))
    crates = frozenset(cell for cell, piece in enumerate(drawn) if piece == CRATE)
    return State(drawn.translate(_ON_FLOOR), width, _body(drawn, width), crates)


def _body(drawn: str, width: int) -> tuple[int, ...]:
    body = [drawn.index(HEAD)]
    loose = {cell for cell, piece in enumerate(drawn) if piece == BODY}
    while loose:
        last = body[-1]
        beside = loose & {last - width, last + 1, last + width, last - 1}
        if len(beside) != 1:
            raise MapError(_("The body, o, must be one line from the head that does not touch itself."))
        body.extend(beside)
        loose -= beside
    return tuple(body)
