"""A cell with the eight round it. All that the terrain brush knows comes from counting these."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..plane import Plane
from ..shapes import Places

Piece = int  # a chip with its flip bits
Neighbourhood = tuple[Piece, ...]  # row after row
Joint = frozenset[int]  # the neighbours into which a cell's terrain goes on

FLIP_STATES = 16
OFF_MAP: Piece = -2 * FLIP_STATES
FOREIGN_CHIP = -3  # stands for any chip of another level that this one lacks

UP, LEFT, CENTRE, RIGHT, DOWN = 1, 3, 4, 5, 7
SIDES = UP, LEFT, RIGHT, DOWN
CORNERS = {0: (UP, LEFT), 2: (UP, RIGHT), 6: (DOWN, LEFT), 8: (DOWN, RIGHT)}  # each with the sides that meet there
STEPS = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]

MOST_KEPT = 10_000  # of a layer's different neighbourhoods; only noise has more
HASH_FACTOR = 1_000_003


class Examples(NamedTuple):
    """How often each neighbourhood is seen."""

    own: Counter[Neighbourhood]
    siblings: Counter[Neighbourhood]


def piece_of(chip: int, flip: int = 0) -> Piece:
    return chip * FLIP_STATES + flip


def opposite(side: int) -> int:
    return 2 * CENTRE - side


def with_corners(sides: set[int], filled: Container[int]) -> Joint:
    """A corner matters only between two joined sides."""
    corners = {corner for corner, meeting in CORNERS.items() if corner in filled and sides.issuperset(meeting)}
    return frozenset(sides | corners)


def around(shape: tuple[int, ...], places: Places) -> Places:
    """A row of nine places for each of these, with -1 for any that is off the map."""
    height, width = shape
    ys, xs = np.divmod(places[:, None], width)
    across, down = np.transpose(STEPS)
    xs, ys = xs + across, ys + down
    inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
    return np.where(inside, ys * width + xs, -1).astype(np.int32)


def pieces_at(plane: Plane, places: Places) -> NDArray[np.int64]:
    pieces = plane.cells.take(places).astype(np.int64) * FLIP_STATES
    if plane.flips is not None:
        pieces += plane.flips.take(places)
    return np.where(places < 0, OFF_MAP, pieces)


def neighbourhoods_at(plane: Plane, places: Places) -> list[Neighbourhood]:
    return list(map(tuple, pieces_at(plane, around(plane.cells.shape, places)).tolist()))


def count_neighbourhoods(plane: Plane) -> Counter[Neighbourhood]:
    """How often each neighbourhood is seen. They are hashed, since sorting a million rows of nine takes seconds."""
    height, width = plane.cells.shape
    padded = np.pad(plane.cells.astype(np.int64) * FLIP_STATES + plane.all_flips, 1, constant_values=OFF_MAP)
    hashes = np.zeros((height, width), np.int64)
    for x, y in STEPS:
        hashes *= HASH_FACTOR
        hashes += padded[1 + y : 1 + y + height, 1 + x : 1 + x + width]
    _hashes, places, counts = np.unique(hashes, return_index=True, return_counts=True)
    kept = np.argsort(-counts, kind="stable")[:MOST_KEPT]
    neighbourhoods = neighbourhoods_at(plane, places[kept].astype(np.int32))
    return Counter(dict(zip(neighbourhoods, counts[kept].tolist(), strict=True)))
