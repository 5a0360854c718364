"""Version 0.2.0 read a PNG's colours that differ only in alpha as one chip. What it stored for them still applies."""

from dataclasses import replace

import numpy as np

from ..tilemap.model import Cells, TileMap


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
