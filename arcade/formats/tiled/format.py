"""Tiled's maps, as a format. What writes them is imported only when one is saved."""

from pathlib import Path

from ...tilemap.chips import EMPTY
from ...tilemap.limits import MAX_CHIP
from ...tilemap.model import TileMap
from ..format import Format, MapFile
from ..losses import Capacity, Feature
from .reader import read, recognises


def _write(tilemap: TileMap, path: Path) -> bytes:
    from .writer import write

    return write(tilemap, path)


def _companions(tilemap: TileMap, path: Path) -> dict[Path, bytes]:
    from .writer import companions

    return companions(tilemap, path)


def _rewrite(file: MapFile, tilemap: TileMap) -> bytes:
    from .in_place import rewrite

    return rewrite(file, tilemap)


TILED = Format(
    recognises,
    read,
    _write,
    _rewrite,
    holds=Capacity(frozenset(Feature), chips=range(EMPTY, MAX_CHIP), characters=False, tilesets=True),
    companions=_companions,
)
