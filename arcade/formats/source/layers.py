"""Joins the maps in a list called `layers` into one map."""

import re
from collections.abc import Iterator
from itertools import groupby

from ...tilemap.limits import check_size
from ..text.positions import LocatedMap

_LAYER = re.compile(r"(?i)(?P<list>(?P<map>.*?)[._]?layers)\[\d+\][^\[]*")


def with_layers(maps: list[tuple[str, LocatedMap]]) -> Iterator[LocatedMap]:
    """The maps of one size in a list called `layers` are the layers of one map."""

    def stack(pair: tuple[str, LocatedMap]) -> object:
        listed, tilemap = _LAYER.fullmatch(pair[0]), pair[1].tilemap
        if not listed or len(tilemap.layers) > 1 or tilemap.unknown:  # its stand-ins may be real chips of another layer
            return id(pair)
        return listed["list"], tilemap.width, tilemap.height, tilemap.characters

    for _, pairs in groupby(maps, stack):
        (path, first), *others = pairs
        if others:
            stacked([first, *(located for _, located in others)]).tilemap.name = _LAYER.sub(r"\g<map>", path)
        yield first


def stacked(maps: list[LocatedMap]) -> LocatedMap:
    """The first map, with the others as further layers. Each layer has its map's name."""
    first, *others = maps
    tilemap = first.tilemap
    for located in maps:
        located.tilemap.layers[0].name = located.tilemap.name
    for other, layouts in others:
        tilemap.layers += other.layers
        tilemap.spellings = other.spellings | tilemap.spellings
        first.layouts.extend(layouts)
    check_size(tilemap.width, tilemap.height, len(tilemap.layers))
    return first
