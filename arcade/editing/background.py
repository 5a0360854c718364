"""What a layer holds where nothing has been painted."""

import numpy as np

from ..tilemap.chips import EMPTY
from ..tilemap.model import Layer


def plain_background(layer: Layer) -> int | None:
    """The format's clear cell, or else -1 or 0 where the layer has it. None if only the user can say."""
    is_tiled = layer.number is not None
    if is_tiled or layer.blank != EMPTY:
        return layer.blank
    return next((chip for chip in (EMPTY, 0) if chip in layer.cells), None)


def chips_by_count(layer: Layer) -> list[int]:
    """The commonest first."""
    chips, counts = np.unique(layer.cells, return_counts=True)
    return [int(chip) for chip in chips[np.argsort(-counts, kind="stable")]]
