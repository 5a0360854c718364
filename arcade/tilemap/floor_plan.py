"""One layer's cells as shapes: which chips touch, and which areas they form."""

import numpy as np
from numpy.typing import NDArray

from .model import Cells

Mask = NDArray[np.bool_]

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


def areas(mask: Mask) -> NDArray[np.intp]:
    """A number for each cell, which the cells of one connected area of the mask share."""
    indices = np.arange(mask.size).reshape(mask.shape)
    across, down = mask[:, 1:] & mask[:, :-1], mask[1:] & mask[:-1]
    ones = np.concatenate([indices[:, 1:][across], indices[1:][down]])
    others = np.concatenate([indices[:, :-1][across], indices[:-1][down]])
    roots = np.arange(mask.size)
    while (apart := roots[ones] != roots[others]).any():  # union-find, on all pairs at once
        ones, others = roots[ones[apart]], roots[others[apart]]
        np.minimum.at(roots, np.maximum(ones, others), np.minimum(ones, others))
        while (roots != (higher := roots[roots])).any():
            roots = higher
    return roots.reshape(mask.shape)


def largest_area(mask: Mask) -> Mask:
    if not mask.any():
        return mask
    numbers = areas(mask)
    largest: Mask = numbers == np.bincount(numbers[mask]).argmax()
    return largest
