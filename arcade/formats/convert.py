"""Writing a map in another format, and refusing to lose any of it unasked."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import EncodingNeeded, MapError, WouldLose
from ..i18n import _, sentences
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from ..tilemap.roles import BUILT_IN, HEADER, OWN, has_builtin_numbering
from .files import make_folder, write_file
from .format import Writer
from .losses import Feature, fitted, lost_empty_walls, lost_in_writing
from .read import cells_rest_on_guess, maps_at
from .registry import writers
from .text.cell_values import table_numbers
from .translation import as_numbers


class Encoded(NamedTuple):
    data: bytes
    notices: Sequence[str] = ()
    exact: bool = True  # it reads back as the very cells given, with nothing translated or lost
    companions: Mapping[Path, bytes] = {}  # other files that it names

    def write(self, path: Path, force: bool) -> list[str]:
        notices = write_file(path, self.data, force=force)
        self.write_companions()
        return [*self.notices, *notices]

    def write_companions(self) -> None:
        """An existing file is not replaced, since the user may have painted on it."""
        for path, data in self.companions.items():
            make_folder(path.parent)
            if not os.path.lexists(path):
                write_file(path, data, force=False)


def convert(tilemap: TileMap, out: Path, *, force: bool = False, lossy: bool = False) -> list[str]:
    """Write the map in the format of `out`'s extension. Returns notices."""
    for part in tilemap.parts_or_self:
        if part.origin and cells_rest_on_guess(part):
            cause = _(
                "The cells depend on the file's encoding, and {encoding} is only a guess.", encoding=part.origin.guess
            )
            raise EncodingNeeded(cause, path=part.path)
    return encode(tilemap, out, lossy).write(out, force)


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
    format = writers()[suffix].load() if suffix in writers() else None
    if not format or not format.write:
        raise MapError(_("The extension of a file to write must be one of {names}.", names=" ".join(writers())))
    holds = format.holds
    if not tilemap.layers and Feature.OBJECTS not in holds.features:
        raise MapError(_("The map has no layer of cells to write."))
    written = tilemap
    notices: list[str] = []
    merged: list[str] = []
    if tilemap.characters and not holds.characters:
        written, key, merged = as_numbers(tilemap, states_roles=holds.tilesets)
        notices.append(key)
    written, losses = fitted(written, holds)
    written = replace(written, builtin=has_builtin_numbering(written))
    data, read = _written_with_numbering(format.write, written, out)
    if has_builtin_numbering(read) != written.builtin:
        notices.append(_("A {suffix} file cannot say whether its chips are the built-in ones.", suffix=suffix))
    losses += [*merged, *lost_in_writing(tilemap, written, read, holds)]
    if losses and not lossy:
        raise WouldLose(sentences(_("A {suffix} file cannot hold all of this map.", suffix=suffix), *losses))
    notices += [*losses, *lost_empty_walls(tilemap, read, holds)]
    if tilemap.scenery.tilesets and not holds.tilesets:
        notices.append(
            _("A {suffix} file has only the cells. The tilesets and settings stay in the original.", suffix=suffix)
        )
    if companions := format.companions(written, out):
        notices.append(
            _("Chips without a picture are colour swatches in the folder {folder}.", folder=min(companions).parent.name)
        )
    return Encoded(data, notices, not losses and same_cells(written, tilemap), companions)


def _written_with_numbering(write: Writer, tilemap: TileMap, out: Path) -> tuple[bytes, TileMap]:
    """A header is added only if the cells alone do not show whether the chips are the built-in ones."""
    data, read = _written_and_read(write, tilemap, out)
    if has_builtin_numbering(read) == tilemap.builtin:
        return data, read
    headers = tilemap.headers | {HEADER: BUILT_IN if tilemap.builtin else OWN}
    return _written_and_read(write, replace(tilemap, headers=headers), out)


def _written_and_read(write: Writer, tilemap: TileMap, out: Path) -> tuple[bytes, TileMap]:
    data = write(tilemap, out)
    maps = maps_at(Origin(out.absolute(), data, width=tilemap.width))
    if len(maps) != 1 or not same_cells(maps[0], tilemap):
        suffix = out.suffix.lower()
        cause = _("A {suffix} file would not read back as exactly this map. Choose another format.", suffix=suffix)
        raise MapError(cause)
    return data, maps[0]
