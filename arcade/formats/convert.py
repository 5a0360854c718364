"""Writing a map in another format, and refusing to lose any of it unasked."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import MapError
from ..tilemap.chips import EMPTY
from ..tilemap.limits import MAX_CHIP
from ..tilemap.model import TileMap
from . import fmf
from .files import write_file
from .losses import Capacity, Feature, fitted, lost_clear_cells, lost_columns, lost_headers, lost_roles
from .read import read_maps
from .source import writer as source_writer
from .text import writer as text_writer
from .text.cell_values import table_numbers
from .translation import as_numbers


class Writer(NamedTuple):
    """A format, and what it can hold."""

    write: Callable[[TileMap, Path], bytes]
    holds: Capacity
    companions: Callable[[TileMap, Path], dict[Path, bytes]] = lambda tilemap, path: {}


def _write_tmx(tilemap: TileMap, path: Path) -> bytes:
    from .tiled import writer as tmx_writer

    return tmx_writer.write(tilemap, path)


def _tmx_companions(tilemap: TileMap, path: Path) -> dict[Path, bytes]:
    from .tiled import writer as tmx_writer

    return tmx_writer.companions(tilemap, path)


_PLATINUM = Capacity(
    frozenset(), fmf.MAX_LAYERS, range(fmf.MAX_CHIP + 1), characters=False, upper_blank=0, chip_side=fmf.MAX_CHIP_SIDE
)
_TILED = Capacity(frozenset(Feature), chips=range(EMPTY, MAX_CHIP), characters=False, tilesets=True)

WRITERS = {
    ".csv": Writer(text_writer.write_csv, Capacity(layers=1, characters=False)),
    ".txt": Writer(text_writer.write_text, Capacity(layers=1)),
    ".json": Writer(text_writer.write_json, Capacity()),
    ".c": Writer(source_writer.write_c, Capacity()),
    ".h": Writer(source_writer.write_c, Capacity()),
    ".py": Writer(source_writer.write_python, Capacity()),
    ".fmf": Writer(fmf.write, _PLATINUM),
    ".tmx": Writer(_write_tmx, _TILED, _tmx_companions),
}


class WouldLose(MapError):
    """A loss that the user may accept."""

    def __init__(self, loss: str) -> None:
        super().__init__(f"{loss}; use --lossy to write the rest")
        self.loss = loss


class Encoded(NamedTuple):
    data: bytes
    notices: list[str]
    exact: bool  # it reads back as the very cells given, with nothing translated or lost
    companions: dict[Path, bytes]  # other files that it names

    def write_companions(self) -> None:
        """One that is there already stays, since the user may have painted on it."""
        for path, data in self.companions.items():
            try:
                path.parent.mkdir(exist_ok=True)
            except OSError as error:
                raise MapError(f"the folder cannot be made: {error.strerror}", path=path.parent) from None
            if not os.path.lexists(path):
                write_file(path, data, force=False)


def convert(tilemap: TileMap, out: Path, *, force: bool = False, lossy: bool = False) -> list[str]:
    """Write the map in the format of `out`'s extension. Returns notices."""
    encoded = encode(tilemap, out, lossy)
    notices = write_file(out, encoded.data, force=force)
    encoded.write_companions()
    return encoded.notices + notices


def encode(tilemap: TileMap, out: Path, lossy: bool = False) -> Encoded:
    """The bytes of `out`, checked by reading them back."""
    try:
        return _encoded(tilemap, out, lossy)
    except MapError as error:
        error.path, error.line = out, None
        raise


def same_cells(one: TileMap, other: TileMap) -> bool:
    alike = one.characters == other.characters and len(one.layers) == len(other.layers)
    pairs = zip(one.layers, other.layers, strict=False)
    return alike and all(np.array_equal(table_numbers(a), table_numbers(b)) for a, b in pairs)


def _encoded(tilemap: TileMap, out: Path, lossy: bool) -> Encoded:
    suffix = out.suffix.lower()
    if suffix not in WRITERS:
        raise MapError(f"cannot write this kind of file; the extension must be one of {' '.join(WRITERS)}")
    writer, holds = WRITERS[suffix], WRITERS[suffix].holds
    if not tilemap.layers and Feature.OBJECTS not in holds.features:
        raise MapError("the map has no layer of cells to write")
    written, notices, merged = tilemap, list[str](), list[str]()
    if tilemap.characters and not holds.characters:
        written, key, merged = as_numbers(tilemap, states_roles=holds.tilesets)
        notices.append(key)
    written, losses = fitted(written, holds)
    data = writer.write(written, out)
    if not (read := _read_back(data, out, written)):
        raise MapError(f"a {suffix} file would not read back as exactly this map; choose another format")
    losses += [
        *merged,
        *lost_headers(written, read),
        *lost_clear_cells(written, read),
        *lost_roles(tilemap, read, holds),
    ]
    if not holds.tilesets:
        losses += lost_columns(written, read)
    if losses and not lossy:
        raise WouldLose(f"a {suffix} file cannot hold {'; '.join(losses)}")
    notices += [f"a {suffix} file cannot hold {loss}, so it has the rest" for loss in losses]
    if tilemap.scenery.tilesets and not holds.tilesets:
        notices.append(f"a {suffix} file has only the cells: the tilesets and Tiled's settings stay in the original")
    if companions := writer.companions(written, out):
        notices.append(f"chips without a picture are colour swatches in the folder {min(companions).parent.name}")
    return Encoded(data, notices, not losses and same_cells(written, tilemap), companions)


def _read_back(data: bytes, out: Path, tilemap: TileMap) -> TileMap | None:
    """The map in `data`, if it has just these cells."""
    try:
        maps = read_maps(data, out, tilemap.width)
    except MapError:
        return None
    return maps[0].tilemap if len(maps) == 1 and same_cells(maps[0].tilemap, tilemap) else None
