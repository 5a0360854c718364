"""One layer's cells as shapes: which chips touch, and which areas they form."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from .geometry import Layout
from .model import Cells

Mask = NDArray[np.bool_]
Span = tuple[slice, slice]  # rows and columns

LONGEST_SIDE = 256  # of the part of a map that is looked at


def sample(cells: Cells) -> Cells:
    """A large map without its middle rows and columns, so that it keeps its edges."""
    half = LONGEST_SIDE // 2
    rows, columns = (np.r_[:half, side - half : side] if side > LONGEST_SIDE else np.r_[:side] for side in cells.shape)
    part: Cells = cells[np.ix_(rows, columns)]
    return part


def border(mask: Mask) -> Mask:
    """The cells along the four edges."""
    return np.concatenate([mask[0], mask[-1], mask[1:-1, 0], mask[1:-1, -1]])


def share(mask: Mask) -> float:
    return int(np.count_nonzero(mask)) / max(mask.size, 1)


def neighbours(mask: Mask, diagonal: bool = False) -> NDArray[np.uint8]:
    """For each cell, how many of the four beside it, or of the four at its corners, are in the mask."""
    padded = np.pad(mask, 1).astype(np.uint8)
    if diagonal:
        return padded[:-2, :-2] + padded[:-2, 2:] + padded[2:, :-2] + padded[2:, 2:]
    return padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]


def roominess(mask: Mask) -> float:
    """The share of its cells that lie in a block of 2x2: near 1 for rooms, and near 0 for corridors and thin walls."""
    blocks = np.pad(mask[1:, 1:] & mask[:-1, 1:] & mask[1:, :-1] & mask[:-1, :-1], 1)
    return share((blocks[1:, 1:] | blocks[:-1, 1:] | blocks[1:, :-1] | blocks[:-1, :-1])[mask])


def in_rows(mask: Mask) -> Mask:
    """Its cells that lie in a row of three or more."""
    starts = np.pad(mask[:, :-2] & mask[:, 1:-1] & mask[:, 2:], ((0, 0), (2, 2)))
    return starts[:, :-2] | starts[:, 1:-1] | starts[:, 2:]


def outline(mask: Mask) -> tuple[int, int]:
    """How many cell sides of its outline are level, and how many are upright."""
    return int(np.count_nonzero(mask[1:] != mask[:-1])), int(np.count_nonzero(mask[:, 1:] != mask[:, :-1]))


def seam(one: Mask, other: Mask) -> tuple[int, int]:
    """How many cell sides the two share, and how many of those go straight on from another."""
    sides = straight = 0
    for a, b in ((one, other), (other, one), (one.T, other.T), (other.T, one.T)):
        meet = a[1:] & b[:-1]
        sides += int(meet.sum())
        straight += int((meet[:, 1:] & meet[:, :-1]).sum())
    return sides, straight


def areas(mask: Mask, layout: Layout | None = None) -> NDArray[np.int32]:
    """A number for each cell, which the cells of one connected area of the mask share. Outside the mask it is 0.

    Each stretch of such cells in a row is numbered, and stretches that touch are merged, all at once.
    `extract` and `take` are used since they are about twice as quick as indexing.
    """
    layout = layout or Layout()
    if layout.staggered and not layout.stagger_x:  # only a line across the shifted ones is sure to hang together
        return areas(mask.T.copy(), replace(layout, stagger_x=True)).T
    begins = mask.copy()
    begins[:, 1:] &= ~mask[:, :-1]
    stretch = np.cumsum(begins, dtype=np.int32).reshape(mask.shape)
    uppers, lowers = [], []
    for above, below in _touching(layout):
        touching = mask[above] & mask[below]
        if layout.side or not layout.staggered:  # not diamonds, whose neighbours in a column only meet at a corner
            touching &= begins[above] | begins[below]  # once is enough for each pair of stretches
        uppers.append(np.extract(touching, stretch[above]))
        lowers.append(np.extract(touching, stretch[below]))
    upper, lower = np.concatenate(uppers), np.concatenate(lowers)
    leader = np.arange(stretch[-1, -1] + 1, dtype=np.int32)
    while (apart := upper != lower).any():
        upper, lower = np.extract(apart, upper), np.extract(apart, lower)
        np.minimum.at(leader, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(further := leader.take(leader), leader):
            leader = further
        upper, lower = leader.take(upper), leader.take(lower)
    stretch *= mask
    return leader.take(stretch)


def _touching(layout: Layout) -> list[tuple[Span, Span]]:
    """Pairs of spans, in which each cell of the first shares a side with that of the second, in the next row."""
    straight = np.s_[:-1, :], np.s_[1:, :]
    if not layout.staggered:
        return [straight]
    low = 0 if layout.stagger_even else 1  # the first column that lies half a cell lower
    right = np.s_[:-1, low:-1:2], np.s_[1:, low + 1 :: 2]
    left = np.s_[:-1, 2 - low :: 2], np.s_[1:, 1 - low : -1 : 2]
    return [straight, right, left] if layout.side else [right, left]


def largest_area(mask: Mask) -> Mask:
    if not mask.any():
        return mask
    numbers = areas(mask)
    largest: Mask = numbers == np.bincount(numbers[mask]).argmax()
    return largest
