"""Maps and moves written as text."""

import re

from gridarcade.engine.board import Board
from gridarcade.engine.rules import Rules
from gridarcade.engine.snake import SnakeGame
from gridarcade.grid import DIRECTIONS
from gridarcade.tilemap.chips import CHIP_OF_CHARACTER, PORTALS
from gridarcade.tilemap.model import TileMap
from gridarcade.tilemap.roles import cell_roles

WAYS = {way.name[0]: way for way in DIRECTIONS}


def sketch(rows, **headers):
    """A map from rows of characters with space between them. A digit is a portal."""
    chips = [[PORTALS[int(c)] if c.isdigit() else CHIP_OF_CHARACTER[ord(c)] for c in row] for row in rows.split()]
    tilemap = TileMap.of("sketch", chips)
    tilemap.headers, tilemap.builtin = headers, True
    return tilemap


def character_map(*rows):
    return TileMap.of("drawn", [list(map(ord, row)) for row in rows], characters=True)


def roles_of(tilemap):
    return " ".join("".join(".#~SE*O"[role] for role in row) for row in cell_roles(tilemap))


def sketched_board(rows, wraps=False):
    return Board.of(sketch(rows), wraps)


def route(text):
    """Directions from their initials, each with an optional count: "R3 U"."""
    return [WAYS[way] for way, count in re.findall(r"([URDL])(\d*)", text) for _ in range(int(count or 1))]


def follow(game, directions):
    """Play these moves, none of them after the end, and return what happened."""
    events = []
    for direction in directions:
        assert not game.ended
        events += game.step((direction,))
    return events


def snake_game(rows, wraps=False, seed=1, **rules):
    return SnakeGame(Board.of(sketch(rows, heading="right"), wraps), Rules(**rules), seed)


def steer(game, text):
    return follow(game, route(text))
