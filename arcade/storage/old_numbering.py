"""Version 0.1.0 gave the built-in chips to more maps. One that was played with them keeps them, and so its scores."""

from collections.abc import Set
from dataclasses import replace

from ..engine.board import Board
from ..errors import MapError
from ..tilemap.model import TileMap
from ..tilemap.roles import builtin_roles, uses_builtin


def was_played_as_builtin(tilemap: TileMap, played: Set[str]) -> bool:
    """Whether the boards with stored runs, by fingerprint, hold this map only with the built-in numbering."""
    if not played or tilemap.legend or tilemap.builtin is not None or uses_builtin(tilemap):
        return False
    as_builtin = replace(tilemap, builtin=True, roles=builtin_roles(tilemap) | tilemap.roles)
    return _is_among(as_builtin, played) and not _is_among(tilemap, played)


def _is_among(tilemap: TileMap, played: Set[str]) -> bool:
    try:
        board = Board.of(tilemap)
    except MapError:
        return False
    return any(replace(board, wraps=wraps).fingerprint in played for wraps in (False, True))
