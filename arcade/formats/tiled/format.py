"""Tiled's maps, as a format."""

from ...tilemap.chips import EMPTY
from ...tilemap.limits import MAX_CHIP
from ..format import Format
from ..losses import Capacity, Feature
from .reader import read, recognises
from .writer import companions, write

TILED = Format(
    recognises,
    read,
    write,
    holds=Capacity(frozenset(Feature), chips=range(EMPTY, MAX_CHIP), characters=False, tilesets=True),
    companions=companions,
)
