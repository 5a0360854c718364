"""Saving a map back into the file it came from, changing only the cells that changed."""

from contextlib import suppress
from hashlib import sha256
from os.path import realpath
from pathlib import Path

from ..errors import CannotSaveInPlace, ChangedOnDisk, MapError
from ..paths import is_built_in
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from .convert import Encoded, encode, read_back, same_cells
from .files import read_if_present, replace_file
from .format import MapFile
from .read import maps_at, read_maps
from .rematch import Known, find_again

_last_saved: dict[str, bytes] = {}  # digests: saving one map of a file is no surprise to its other maps


def save_map(
    tilemap: TileMap, path: Path | str | None = None, *, force: bool = False, lossy: bool = False
) -> list[str]:
    """Save in place, or as `path`, which becomes the map's file if it holds the same cells. Returns notices.

    `force` writes over a map that has changed on disk since loading, leaving the rest of its file alone, or
    replaces another file that is at `path`. Whatever is replaced is first kept in `previous_versions(path)`.
    """
    origin = tilemap.origin
    if path is None or (origin and realpath(path) == realpath(origin.path)):
        return _save_in_place(tilemap, force)
    return _save_as(tilemap, Path(path), force, lossy)


def _save_in_place(tilemap: TileMap, force: bool) -> list[str]:
    if not (origin := tilemap.origin):
        raise CannotSaveInPlace("This map has no file yet.")
    if is_built_in(origin.path):
        raise CannotSaveInPlace("A built-in map is saved as a copy.", path=tilemap.path)
    on_disk = read_if_present(origin.path)
    if on_disk != origin.data:
        moved, unchanged = _moved(origin, on_disk or b"")
        ours = _last_saved.get(realpath(origin.path)) == sha256(on_disk or b"").digest()
        if not force and not (ours and unchanged):
            if on_disk is None:
                raise ChangedOnDisk("The file has been moved or deleted since the map was loaded.", path=tilemap.path)
            raise ChangedOnDisk("The file has changed since the map was loaded.", path=tilemap.path)
        if on_disk and not moved:  # writing the old text back would undo the user's other changes
            raise CannotSaveInPlace("The map cannot be found in the file as it is now.", path=tilemap.path)
        origin = moved or origin
    try:
        encoded = Encoded(_patched(tilemap, origin))
    except CannotSaveInPlace:
        if not (anew := _written_anew(tilemap, origin)):
            raise
        encoded, origin = anew, Origin(origin.path, anew.data, width=tilemap.width)
    notices = [] if encoded.data == on_disk else replace_file(origin.path, encoded.data, on_disk)
    _last_saved[realpath(origin.path)] = sha256(encoded.data).digest()
    encoded.write_companions()
    tilemap.origin = origin._replace(data=encoded.data)
    return notices


def _written_anew(tilemap: TileMap, origin: Origin) -> Encoded | None:
    """The whole file again, if it is just as converting writes it, and so holds nothing but its map."""
    with suppress(MapError):
        if len(maps := maps_at(origin)) == 1 and encode(maps[0], origin.path).data == origin.data:
            encoded = encode(tilemap, origin.path)
            (again,) = maps_at(Origin(origin.path, encoded.data, width=tilemap.width))
            if encoded.exact and again.sheet_columns == maps[0].sheet_columns:  # or its IDs would show other pictures
                return encoded
    return None


def _save_as(tilemap: TileMap, path: Path, force: bool, lossy: bool) -> list[str]:
    """A file of the same kind is a copy with the edits in it. Any other is converted."""
    origin, encoded = tilemap.origin, None
    if origin and origin.path.suffix.lower() == path.suffix.lower():
        with suppress(CannotSaveInPlace):
            encoded = Encoded(_patched(tilemap, origin))
    if not (origin and encoded):
        origin, encoded = Origin(path, b"", width=tilemap.width), encode(tilemap, path, lossy)
    notices = encoded.write(path, force)
    _last_saved[realpath(path)] = sha256(encoded.data).digest()
    if encoded.exact:
        tilemap.path, tilemap.origin = path, origin._replace(path=path.absolute(), data=encoded.data)
    return notices


def _moved(origin: Origin, data: bytes) -> tuple[Origin | None, bool]:
    """Where the map is in other bytes of its file, if it is there, and whether its cells are as they were."""
    then, now = maps_at(origin), maps_at(origin._replace(data=data))
    if not now or not then[origin.place :]:
        return None, False
    old = then[origin.place]
    if (place := find_again(Known(old.name, origin.place, old, len(then)), now)) is None:
        return None, False
    unchanged = same_cells(now[place], old)
    if not unchanged and now[place].name != old.name and len(now) + len(then) > 2:
        return None, False  # it may be another of the user's maps
    return origin._replace(data=data, place=place), unchanged


def _patched(tilemap: TileMap, origin: Origin) -> bytes:
    """The file's bytes with the edits in them, checked by reading them back."""
    try:
        format, _ = read_maps(file := MapFile(origin))
        if not format.rewrite:
            raise MapError("This file holds more than is edited here, so the map is saved as a new file.")
        data = format.rewrite(file, tilemap)
        if data != origin.data and not read_back(origin._replace(data=data), tilemap):
            raise MapError("The file would not read back as exactly this map.")
    except MapError as error:
        raise CannotSaveInPlace(error.cause, path=tilemap.path) from None
    except UnicodeError:
        raise CannotSaveInPlace("The file's encoding lacks a character of the map.", path=tilemap.path) from None
    return data
