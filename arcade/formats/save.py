"""Saving a map back into the file it came from, changing only the cells that changed."""

import hashlib
import os
from pathlib import Path

from ..errors import MapError
from ..paths import is_built_in
from ..tilemap.model import TileMap
from . import fmf
from .convert import Encoded, encode, same_cells
from .files import ChangedOnDisk, read_file, read_if_present, replace_file
from .load import Origin
from .read import read_maps
from .rematch import Known, find_again
from .text.document import Document
from .text.patch import edits_for
from .text.positions import Found

_last_saved: dict[Path, bytes] = {}  # digests: saving one map of a file is no surprise to its other maps


class CannotSaveInPlace(MapError):
    """The edits cannot be written exactly into the map's own file."""


def save_map(
    tilemap: TileMap, path: Path | str | None = None, *, force: bool = False, lossy: bool = False
) -> list[str]:
    """Save in place, or as `path`, which then becomes the map's file. Returns notices.

    `force` writes over a map that has changed on disk since loading, leaving the rest of its file alone, or
    replaces another file that is at `path`. Whatever is replaced is first kept in `previous_versions(path)`.
    """
    origin = tilemap.origin
    if path is None or (isinstance(origin, Origin) and _real(Path(path)) == _real(origin.path)):
        return _save_in_place(tilemap, force)
    return _save_as(tilemap, Path(path), force, lossy)


def rewrite_map(tilemap: TileMap, original: TileMap) -> list[str] | None:
    """Write the map's whole file anew, if it holds `original` just as converting writes it, and so nothing else.

    Returns notices, or None if the file is not such a one.
    """
    origin = _own_file(tilemap)
    on_disk = read_if_present(origin.path)
    try:
        as_written, encoded = encode(original, origin.path).data, encode(tilemap, origin.path)
    except MapError:
        return None
    if not encoded.exact or as_written != origin.data or on_disk not in (as_written, None):
        return None
    notices = _replace(origin.path, encoded.data, on_disk)
    encoded.write_companions()
    tilemap.origin = Origin(origin.path, encoded.data, 0, tilemap.width, None)
    return notices


def _save_in_place(tilemap: TileMap, force: bool) -> list[str]:
    origin = _own_file(tilemap)
    on_disk = read_if_present(origin.path)
    if on_disk != origin.data:
        moved, unchanged = _moved(origin, on_disk or b"")
        ours = _last_saved.get(_real(origin.path)) == hashlib.sha256(on_disk or b"").digest()
        if not force and not (ours and unchanged):
            what = "changed" if on_disk is not None else "been moved or deleted"
            raise ChangedOnDisk(f"the file has {what} since the map was loaded", path=tilemap.path)
        if on_disk and not moved:  # writing the old text back would undo the user's other changes
            raise CannotSaveInPlace("the map cannot be found in the file as it is now", path=tilemap.path)
        origin = moved or origin
    data = _patched(tilemap, origin)
    notices = [] if data == on_disk else _replace(origin.path, data, on_disk)
    tilemap.origin = origin._replace(data=data)
    return notices


def _save_as(tilemap: TileMap, path: Path, force: bool, lossy: bool) -> list[str]:
    """A file of the same kind is a copy with the edits in it. Any other is converted."""
    origin = tilemap.origin
    alike = origin if isinstance(origin, Origin) and origin.path.suffix.lower() == path.suffix.lower() else None
    if alike and (copy := _patched_if_possible(tilemap, alike)):
        saved = alike._replace(path=path.absolute(), data=copy)
        encoded = Encoded(copy, [], exact=True, companions={})
    else:
        encoded = encode(tilemap, path, lossy)
        saved = Origin(path.absolute(), encoded.data, 0, tilemap.width, None)
    taken = os.path.exists(path)  # noqa: PTH110  (it never raises)
    if taken and not force:
        raise MapError("the file exists already; pass force=True to replace it", path=path)
    notices = encoded.notices + _replace(path, saved.data, read_file(path) if taken else None)
    encoded.write_companions()
    if encoded.exact:
        tilemap.path, tilemap.origin = path, saved
    return notices


def _own_file(tilemap: TileMap) -> Origin:
    origin = tilemap.origin
    if not isinstance(origin, Origin):
        raise CannotSaveInPlace("this map has no file yet")
    if is_built_in(origin.path):
        raise CannotSaveInPlace("a built-in map is saved as a copy", path=tilemap.path)
    return origin


def _maps_of(origin: Origin) -> list[Found]:
    try:
        return read_maps(origin.data, origin.path, origin.width, origin.encoding)
    except MapError:
        return []


def _found(origin: Origin) -> Found | None:
    return next(iter(_maps_of(origin)[origin.place :]), None)


def _moved(origin: Origin, data: bytes) -> tuple[Origin | None, bool]:
    """Where the map is in other bytes of its file, if it is there, and whether its cells are as they were."""
    then, now = ([found.tilemap for found in _maps_of(each)] for each in (origin, origin._replace(data=data)))
    if not now or not then[origin.place :]:
        return None, False
    old = then[origin.place]
    if (place := find_again(Known(old.name, origin.place, old, len(then)), now)) is None:
        return None, False
    unchanged = same_cells(now[place], old)
    if not unchanged and now[place].name != old.name and len(now) + len(then) > 2:
        return None, False  # it may be another of the user's maps
    return origin._replace(data=data, place=place), unchanged


def _patched_if_possible(tilemap: TileMap, origin: Origin) -> bytes | None:
    try:
        return _patched(tilemap, origin)
    except CannotSaveInPlace:
        return None


def _patched(tilemap: TileMap, origin: Origin) -> bytes:
    """The file's bytes with the edits in them, checked by reading them back."""
    try:
        if fmf.recognises(origin.data):
            data = fmf.rewrite(origin.data, tilemap)
        elif (found := _found(origin)) and found.layouts:
            document = Document(origin.data, origin.encoding)
            data = document.changed(edits_for(document.text, found, tilemap))
        else:
            raise MapError("a Tiled map holds more than is edited here, so it is saved as a new file")
        if data != origin.data:
            again = _found(origin._replace(data=data))
            if not again or not same_cells(again.tilemap, tilemap):
                raise MapError("the file would not read back as exactly this map")
    except MapError as error:
        raise CannotSaveInPlace(error.cause, path=tilemap.path) from None
    except UnicodeError:
        raise CannotSaveInPlace("the file's encoding lacks a character of the map", path=tilemap.path) from None
    return data


def _replace(path: Path, data: bytes, previous: bytes | None) -> list[str]:
    notices = replace_file(path, data, previous)
    _last_saved[_real(path)] = hashlib.sha256(data).digest()
    return notices


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
