"""Platinum's .fmf: a 20-byte header, then each layer's rows, at 8 or 16 bits a cell."""

import struct
from pathlib import Path

import numpy as np

from ..errors import MapError
from ..i18n import _, ngettext
from ..tilemap.limits import check_size
from ..tilemap.model import Layer, TileMap
from .format import Format, MapFile
from .losses import Capacity

MAGIC = b"FMF_"
MAX_CHIP_SIDE = 0xFF
_HEADER = struct.Struct("<4sIIIBBBB")  # magic, bytes of cells, width, height, chip width and height, layers, bits
_SHEET_COLUMNS = {8: 16, 16: 256}


def read(file: MapFile) -> list[TileMap]:
    data = file.data
    if len(data) < _HEADER.size:
        raise MapError(_("The file is cut short: it ends inside its header."))
    _magic, _length, width, height, chip_width, chip_height, count, bits = _HEADER.unpack_from(data)
    if bits not in _SHEET_COLUMNS:
        cause = ngettext(
            "The header says {count} bit a cell, but an .fmf has 8 or 16.",
            "The header says {count} bits a cell, but an .fmf has 8 or 16.",
            bits,
        )
        raise MapError(cause)
    check_size(width, height, count)
    if 0 in (width, height, count):
        cause = ngettext(
            "The map is empty: {count} layer of {width}x{height}.",
            "The map is empty: {count} layers of {width}x{height}.",
            count,
            width=width,
            height=height,
        )
        raise MapError(cause)
    needed = _HEADER.size + count * width * height * bits // 8
    if len(data) < needed:
        cause = _(
            "The file is cut short: it has {count:,} bytes, and its layers need {needed:,}.",
            count=len(data),
            needed=needed,
        )
        raise MapError(cause)
    cells = np.frombuffer(data, f"<u{bits // 8}", count * width * height, _HEADER.size).reshape(count, height, width)
    layers = [Layer(f"Layer {n + 1}", rows.astype(np.int32), blank=0 if n else -1) for n, rows in enumerate(cells)]
    chip_size = (chip_width or 32, chip_height or 32)
    return [TileMap(file.path.stem, "fmf", width, height, layers, chip_size, sheet_columns=_SHEET_COLUMNS[bits])]


def write(tilemap: TileMap, path: Path) -> bytes:
    wide = tilemap.sheet_columns == _SHEET_COLUMNS[16] or any(layer.cells.max() > 0xFF for layer in tilemap.layers)
    chip_width, chip_height = (min(side, MAX_CHIP_SIDE) for side in tilemap.chip_size)
    return _packed(tilemap, chip_width, chip_height, 16 if wide else 8)


def rewrite(file: MapFile, tilemap: TileMap) -> bytes:
    data = file.data
    _magic, _length, width, height, chip_width, chip_height, count, bits = _HEADER.unpack_from(data)
    for layer in tilemap.layers:
        for chip in (layer.cells.min(), layer.cells.max()):
            if not 0 <= chip < 1 << bits:
                cause = _(
                    "This {bits}-bit .fmf holds chips 0 to {highest}, and not {chip}.",
                    bits=bits,
                    highest=(1 << bits) - 1,
                    chip=chip,
                )
                raise MapError(cause)
    packed = _packed(tilemap, chip_width, chip_height, bits)
    if (width, height, count) == (tilemap.width, tilemap.height, len(tilemap.layers)):
        packed = data[: _HEADER.size] + packed[_HEADER.size :]
    return packed + data[_HEADER.size + count * width * height * bits // 8 :]


def _packed(tilemap: TileMap, chip_width: int, chip_height: int, bits: int) -> bytes:
    cells = b"".join(layer.cells.astype(f"<u{bits // 8}").tobytes() for layer in tilemap.layers)
    size = tilemap.width, tilemap.height, chip_width, chip_height
    return _HEADER.pack(MAGIC, len(cells), *size, len(tilemap.layers), bits) + cells


_HOLDS = Capacity(
    frozenset(), layers=0xFF, chips=range(1 << 16), characters=False, upper_blank=0, chip_side=MAX_CHIP_SIDE
)
PLATINUM = Format(lambda file: file.data.startswith(MAGIC), read, write, rewrite, _HOLDS)
