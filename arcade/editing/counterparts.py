"""Telling layers apart: those that share a name, and those of two readings of a map."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from ..tilemap.model import Layer
from ..tilemap.scenery import FreeLayer

Kind = TypeVar("Kind", bound=Layer | FreeLayer)


def distinct_name(layer: Layer, layers: Sequence[Layer]) -> str:
    """Its name, with a number if a lower layer has that name too."""
    place = [each for each in layers if each.name == layer.name].index(layer)
    return f"{layer.name} ({place + 1})" if place else layer.name


def counterparts(before: Sequence[Kind], after: Sequence[Kind]) -> dict[Kind, Kind]:
    """What each layer has become. Unchanged layers are paired first, then edited ones, then renamed ones."""
    pairs: dict[Kind, Kind] = {}
    free = list(after)
    for tests in ((_same_name, _same_cells), (_same_name,), (_same_cells,)):
        for old in (layer for layer in before if layer not in pairs):
            if match := next((new for new in free if all(test(old, new) for test in tests)), None):
                pairs[old] = match
                free.remove(match)
    return pairs


def _same_name(one: Layer | FreeLayer, other: Layer | FreeLayer) -> bool:
    return type(one) is type(other) and one.name == other.name


def _same_cells(one: Layer | FreeLayer, other: Layer | FreeLayer) -> bool:
    return isinstance(one, Layer) and isinstance(other, Layer) and np.array_equal(one.cells, other.cells)
