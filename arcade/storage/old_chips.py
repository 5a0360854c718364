"""Keeps stored roles, drafts and scores valid for maps whose chips an earlier version read differently.

Version 0.1.0 gave the built-in chips to more maps. Version 0.2.0 read a PNG's colours that differ only in alpha as one.
"""

from collections.abc import Set
from dataclasses import replace

import numpy as np

from ..engine.board import Board
from ..errors import MapError
from ..tilemap.model import Cells, TileMap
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


def former_chips(tilemap: TileMap) -> dict[int, int]:
    """For each chip that is spelled as RRGGBBAA, the chip RRGGBB that it was."""
    spellings = tilemap.spellings if tilemap.format == "png" else {}
    return {chip: int(text, 16) >> 8 for chip, text in spellings.items() if len(text) == len("RRGGBBAA")}


def as_formerly_read(tilemap: TileMap) -> TileMap:
    if not (former := former_chips(tilemap)):
        return tilemap
    cells = tilemap.layers[0].cells.copy()
    for chip, color in former.items():
        cells[cells == chip] = color
    return replace(tilemap, layers=[replace(tilemap.layers[0], cells=cells)])


def with_alphas(edited: Cells, tilemap: TileMap) -> Cells:
    """The cells of an old draft, with today's chip wherever they were not painted."""
    now, then = tilemap.layers[0].cells, as_formerly_read(tilemap).layers[0].cells
    both = np.s_[: min(len(edited), tilemap.height), : min(edited.shape[1], tilemap.width)]
    cells = edited.copy()
    cells[both] = np.where(edited[both] == then[both], now[both], edited[both])
    return cells
