"""What the editor asks about a layer: its name, its background, and what became of it in another reading."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from ..formats.rematch import layer_places
from ..tilemap.chips import EMPTY
from ..tilemap.model import Layer
from ..tilemap.scenery import FreeLayer

Kind = TypeVar("Kind", bound=Layer | FreeLayer)


def distinct_name(layer: Layer, layers: Sequence[Layer]) -> str:
    """Its name, with a number if a lower layer has that name too."""
    place = [each for each in layers if each.name == layer.name].index(layer)
    return f"{layer.name} ({place + 1})" if place else layer.name


def counterparts(before: Sequence[Kind], after: Sequence[Kind]) -> dict[Kind, Kind]:
    """What each layer has become. One that is in doubt, or that has no cells, goes by its name."""
    then = [layer for layer in before if isinstance(layer, Layer)]
    now = [layer for layer in after if isinstance(layer, Layer)]
    pairs: dict[Kind, Kind] = {then[old]: now[new] for old, new in layer_places(then, now).items()}
    free = [layer for layer in after if layer not in pairs.values()]
    for old in (layer for layer in before if layer not in pairs):
        if match := next((new for new in free if type(new) is type(old) and new.name == old.name), None):
            pairs[old] = match
            free.remove(match)
    return pairs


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
