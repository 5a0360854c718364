"""Joins the maps in a list called `layers` into one map."""

import re
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from ...tilemap.limits import check_size
from ..text.cell_values import stand_ins
from ..text.positions import Found

_LAYER = re.compile(r"(?i)(?P<list>(?P<map>.*?)[._]?layers)\[\d+\][^\[]*")


def with_layers(maps: list[tuple[str, Found]]) -> Iterator[Found]:
    """The maps of one size in a list called `layers` are the layers of one map."""

    def stack(pair: tuple[str, Found]) -> object:
        listed, tilemap = _LAYER.fullmatch(pair[0]), pair[1].tilemap
        return (
            (listed["list"], tilemap.width, tilemap.height, tilemap.characters)
            if listed and not tilemap.layers[1:]
            else id(pair)
        )

    for _, pairs in groupby(maps, stack):
        (path, first), *others = pairs
        if others:
            stacked([first, *(found for _, found in others)]).tilemap.name = _LAYER.sub(r"\g<map>", path)
        yield first


def stacked(maps: list[Found]) -> Found:
    """The first map, with the others as further layers. Each layer has its map's name."""
    first, *others = maps
    tilemap, unknown = first.tilemap, [found.tilemap.unknown for found in maps]
    for found in maps:
        found.tilemap.layers[0].name = found.tilemap.name
    for other, layouts in others:
        tilemap.layers += other.layers
        tilemap.spellings = other.spellings | tilemap.spellings
        first.layouts.extend(layouts)
    _merge_unknown(first, unknown)
    check_size(tilemap.width, tilemap.height, len(tilemap.layers))
    return first


def _merge_unknown(found: Found, unknown: list[dict[int, str]]) -> None:
    """Give the unknown chips of each layer IDs that no layer has as a real chip."""
    if not any(unknown):
        return
    tilemap, layers = found.tilemap, list(zip(found.tilemap.layers, found.layouts, unknown, strict=True))
    real = {chip for layer, _, own in layers for chip in np.unique(layer.cells).tolist() if chip not in own}
    chips = stand_ins((name for own in unknown for name in own.values()), real, tilemap.characters)
    for layer, layout, own in layers:
        moved, before = {old: chips[name] for old, name in own.items() if old != chips[name]}, layer.cells.copy()
        for old, new in moved.items():
            layer.cells[before == old] = new
        layout.words = {moved.get(chip, chip): word for chip, word in layout.words.items()}
        tilemap.spellings = {chip: word for chip, word in tilemap.spellings.items() if chip not in moved}
    tilemap.unknown = {chip: name for name, chip in chips.items()}
