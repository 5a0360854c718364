"""A game's .lvl: LVL1, the width, the height, and a byte a cell."""

from pathlib import Path

import numpy as np

from ..errors import MapError
from ..tilemap.model import TileMap
from .format import Format, MapFile
from .losses import Capacity

HEADER = 6


def read(file: MapFile) -> list[TileMap]:
    width, height = file.data[4:HEADER].ljust(2, b"\0")
    cells = np.frombuffer(file.data[HEADER:][: width * height], np.uint8)
    if not 0 < len(cells) == width * height:
        raise MapError("the file is cut short")
    return [TileMap.of(file.path.stem, cells.reshape(height, width), "lvl")]


def write(tilemap: TileMap, path: Path) -> bytes:
    if max(tilemap.width, tilemap.height) > 255:
        raise MapError("a .lvl map is at most 255 cells a side")
    return b"LVL1" + bytes([tilemap.width, tilemap.height]) + tilemap.layers[0].cells.astype(np.uint8).tobytes()


def rewrite(file: MapFile, tilemap: TileMap) -> bytes:
    (old,) = read(file)
    return write(tilemap, file.path) + file.data[HEADER + old.width * old.height :]


HOLDS = Capacity(features=frozenset(), layers=1, chips=range(256), characters=False)
LVL = Format(lambda file: file.data.startswith(b"LVL1"), read, write, rewrite, HOLDS)
