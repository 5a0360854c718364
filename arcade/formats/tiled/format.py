"""Tiled's maps, as a format."""

from ...tilemap.chips import EMPTY
from ...tilemap.limits import MAX_CHIP
from ..format import Format
from ..losses import Capacity, Feature
from .in_place import rewrite
from .lua import table_start
from .reader import read, recognises
from .writer import companions, write

TILED = Format(
    lambda file: table_start(file.text) is not None or recognises(file),
    read,
    write,
    rewrite,
    holds=Capacity(frozenset(Feature), chips=range(EMPTY, MAX_CHIP), characters=False, tilesets=True),
    companions=companions,
)
