"""Telling layers apart: those that share a name, and those of two readings of a map."""

from collections.abc import Sequence
from typing import TypeVar

from ..formats.rematch import layer_places
from ..tilemap.model import Layer
from ..tilemap.scenery import FreeLayer

Kind = TypeVar("Kind", bound=Layer | FreeLayer)


def distinct_name(layer: Layer, layers: Sequence[Layer]) -> str:
    """Its name, with a number if a lower layer has that name too."""
    place = [each for each in layers if each.name == layer.name].index(layer)
    return f"{layer.name} ({place + 1})" if place else layer.name


def counterparts(before: Sequence[Kind], after: Sequence[Kind]) -> dict[Kind, Kind]:
    """What each layer has become. One that is in doubt, or that has no cells, goes by its name."""
    then, now = ([layer for layer in layers if isinstance(layer, Layer)] for layers in (before, after))
    pairs: dict[Kind, Kind] = {then[old]: now[new] for old, new in layer_places(then, now).items()}
    free = [layer for layer in after if layer not in pairs.values()]
    for old in (layer for layer in before if layer not in pairs):
        if match := next((new for new in free if type(new) is type(old) and new.name == old.name), None):
            pairs[old] = match
            free.remove(match)
    return pairs
