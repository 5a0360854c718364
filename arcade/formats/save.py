"""Saving a map back into the file it came from, changing only what was edited.

Each save starts from the file as it was loaded, so that undoing an edit and saving again brings the same bytes back.
"""

from contextlib import suppress
from hashlib import sha256
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

from ..errors import CannotSaveInPlace, ChangedOnDisk, MapError, PartlySaved
from ..i18n import _, sentences
from ..paths import is_built_in
from ..tilemap.model import TileMap
from ..tilemap.object_changes import object_changes
from ..tilemap.origin import Origin
from ..tilemap.roles import BUILT_IN, HEADER, builtin_roles, has_builtin_numbering
from .convert import Encoded, encode, same_cells
from .files import read_if_present, replace_file
from .format import MapFile
from .losses import first_few
from .patching import changed_headers, patched
from .read import maps_at, read_maps
from .rematch import chip_now, layer_places, map_places
from .stack import is_main, pieces
from .text.headers import COMMENT_MARKS

# A digest of what we last wrote to each file, so that its other maps do not take that for a change from outside.
_last_saved: dict[str, bytes] = {}


def save_map(
    tilemap: TileMap, path: Path | str | None = None, *, force: bool = False, lossy: bool = False
) -> list[str]:
    """Save in place, or as `path`, which becomes the map's file if it holds the same cells. Returns notices.

    `force` writes over a map that has changed on disk since loading, leaving the rest of its file alone, or
    replaces another file that is at `path`. Whatever is replaced is first kept in `previous_versions(path)`.
    """
    notices = _keep_numbering(tilemap)
    origin = tilemap.origin
    if path is None or (origin and realpath(path) == realpath(origin.path)):
        return notices + _save_in_place(tilemap, force)
    return notices + _save_as(tilemap, Path(path), force, lossy)


def check_saves_in_place(tilemap: TileMap) -> None:
    """Raises CannotSaveInPlace if the edits do not fit into the files as they were loaded. Nothing is written."""
    for _loaded, edited in _edited_parts(tilemap):
        _encoded_in_place(edited, _own_origin(edited))


def edited_files(tilemap: TileMap) -> list[Path]:
    """Those that saving in place would write."""
    with suppress(CannotSaveInPlace):
        return list(dict.fromkeys(part.path for part, _ in _edited_parts(tilemap) if part.path))
    return []


def _keep_numbering(tilemap: TileMap) -> list[str]:
    """Give the map our header if its last sign of the built-in chips has been painted over. Returns notices."""
    origin = tilemap.origin
    if not origin or tilemap.parts or tilemap.legend or tilemap.builtin is not None or HEADER in tilemap.headers:
        return []
    if has_builtin_numbering(tilemap) or not tilemap.chip_counts().keys() <= builtin_roles(tilemap).keys():
        return []
    maps = maps_at(origin)
    if len(maps) <= origin.place or not has_builtin_numbering(maps[origin.place]):
        return []
    if len(maps) > 1 or tilemap.format not in COMMENT_MARKS:
        tilemap.builtin = True
        return [
            _("The cells no longer show that the chips are the built-in ones, and this file has no place to say so.")
        ]
    tilemap.headers[HEADER] = BUILT_IN
    return [_("The cells no longer show that the chips are the built-in ones, so a comment on top now says so.")]


class _Write(NamedTuple):
    """What saving is about to do to one file."""

    path: Path
    before: bytes | None
    encoded: Encoded


def _save_in_place(tilemap: TileMap, force: bool) -> list[str]:
    """Every file's bytes are made and checked before any is written."""
    writes: dict[str, _Write] = {}
    saved: list[tuple[TileMap, TileMap, Origin]] = []
    for part, edited in _edited_parts(tilemap):
        saved.append((part, edited, _plan(edited, writes, force)))
    notices = _write_all(list(writes.values()))
    main = next((part for part in tilemap.parts if is_main(tilemap, part)), tilemap)
    for part in tilemap.parts:  # an unedited map of a file that was written is where it was
        write = writes.get(realpath(part.origin.path)) if part.origin else None
        if part.origin and (not write or write.before == part.origin.data):
            part.origin = _after(part.origin, writes)
    for part, edited, origin in saved:
        part.origin = _after(origin, writes)
        part.objects = edited.objects
        part.scenery = edited.scenery
        part.layers = edited.layers
        part.headers = edited.headers
        part.width, part.height = edited.width, edited.height
    tilemap.origin = main.origin
    return notices


def _plan(tilemap: TileMap, writes: dict[str, _Write], force: bool) -> Origin:
    """Add what saves one map to `writes`, which may have other maps of its file. Returns where it will then be."""
    origin = _own_origin(tilemap)
    earlier = writes.get(realpath(origin.path))
    on_disk = earlier.before if earlier else read_if_present(origin.path)
    if on_disk != origin.data:
        origin = _caught_up(tilemap, origin, on_disk, force)
    origin = _after(_with_present_headers(origin, force), writes)
    encoded, saved = _encoded_in_place(tilemap, origin)
    for path, data in changed_headers(origin, saved).items():
        before = writes[str(path)].before if str(path) in writes else read_if_present(path)
        if str(path) not in writes and before != dict(origin.included or ())[path]:
            cause = _("{name} states the size, and has changed since the map was loaded.", name=path.name)
            raise CannotSaveInPlace(cause, path=tilemap.path)
        writes[str(path)] = _Write(path, before, Encoded(data))
    writes[realpath(origin.path)] = _Write(origin.path, on_disk, encoded)
    return saved


def _after(origin: Origin, writes: dict[str, _Write]) -> Origin:
    """Where a map is once these files are written. If they change it, later saves start from there."""

    def written(path: Path, data: bytes) -> bytes:
        write = writes.get(realpath(path))
        return write.encoded.data if write else data

    included = origin.included and tuple((path, written(path, data)) for path, data in origin.included)
    after = origin._replace(data=written(origin.path, origin.data), included=included)
    return origin if after == origin else after._replace(loaded=None)


def _edited_parts(tilemap: TileMap) -> list[tuple[TileMap, TileMap]]:
    """What there is to save, each as it was loaded and as it is now. A stack's unedited files are left alone."""
    if not tilemap.parts:
        return [(tilemap, tilemap)]
    return [(part, now) for part, now in pieces(tilemap) if _is_edited(part, now)]


def _is_edited(part: TileMap, now: TileMap) -> bool:
    moved = part.scenery.shift != now.scenery.shift or bool(object_changes(part, now))
    return moved or not same_cells(part, now) or part.headers != now.headers


def _own_origin(tilemap: TileMap) -> Origin:
    if not tilemap.origin:
        raise CannotSaveInPlace(_("This map has no file yet."))
    if is_built_in(tilemap.origin.path):
        raise CannotSaveInPlace(_("A built-in map is saved as a copy."), path=tilemap.path)
    return tilemap.origin


def _caught_up(tilemap: TileMap, origin: Origin, on_disk: bytes | None, force: bool) -> Origin:
    """Where to save in a file that is no longer as it was loaded."""
    moved, unchanged = _moved(tilemap, origin, on_disk or b"")
    ours = _last_saved.get(realpath(origin.path)) == sha256(on_disk or b"").digest()
    if not force and not (ours and unchanged):
        if on_disk is None:
            raise ChangedOnDisk(_("The file has been moved or deleted since the map was loaded."), path=tilemap.path)
        raise ChangedOnDisk(_("The file has changed since the map was loaded."), path=tilemap.path)
    if on_disk and not moved:  # writing the old text back would undo the user's other changes
        raise CannotSaveInPlace(_("The map cannot be found in the file as it is now."), path=tilemap.path)
    return moved or origin


def _with_present_headers(origin: Origin, force: bool) -> Origin:
    """A header may be edited while the map is open. That matters only if the map now reads differently."""
    changed = [path for path, data in origin.included or () if (read_if_present(path) or b"") != data]
    if not changed:
        return origin
    file = MapFile(origin._replace(included=None))
    with suppress(MapError):
        then, now = maps_at(origin), read_maps(file)[1]
        included = tuple(file.includes.files.items())
        if included == origin.included:  # the header is too large to be read
            return origin
        if len(then) == len(now) and same_cells(then[origin.place], now[origin.place]):
            return origin._replace(included=included, loaded=None)
    if force:
        return origin
    raise ChangedOnDisk(_("The file has changed since the map was loaded."), path=changed[0])


def _encoded_in_place(tilemap: TileMap, origin: Origin) -> tuple[Encoded, Origin]:
    """The file's new bytes, and where the map is in them."""
    try:
        saved = patched(tilemap, origin)
        return Encoded(saved.data), saved
    except CannotSaveInPlace:
        if not (anew := _written_anew(tilemap, origin)):
            raise
        return anew, Origin(origin.path, anew.data, width=tilemap.width)


def _write_all(writes: list[_Write]) -> list[str]:
    """If one file cannot be written, those before it get their old bytes back."""
    notices: list[str] = []
    done: list[_Write] = []
    try:
        for write in writes:
            if write.encoded.data != write.before:
                notices += replace_file(write.path, write.encoded.data, write.before)
                done.append(write)
            _last_saved[realpath(write.path)] = sha256(write.encoded.data).digest()
    except MapError as error:
        if kept := [write.path.name for write in done if not _taken_back(write)]:
            cause = sentences(error.cause, _("These were saved before it: {names}.", names=first_few(kept)))
            raise PartlySaved(cause, path=error.path) from None
        raise
    for write in writes:
        write.encoded.write_companions()
    return notices


def _taken_back(write: _Write) -> bool:
    """Restore the file's old bytes. False if that fails, or if there was no file before."""
    with suppress(MapError):
        if write.before is not None:
            replace_file(write.path, write.before, write.encoded.data)
            return True
    return False


def _written_anew(tilemap: TileMap, origin: Origin) -> Encoded | None:
    """The map converted afresh. This is safe only if the file is exactly what converting wrote, with no extras."""
    with suppress(MapError):
        maps = maps_at(origin)
        if len(maps) == 1 and encode(maps[0], origin.path).data == origin.data:
            encoded = encode(tilemap, origin.path)
            (again,) = maps_at(Origin(origin.path, encoded.data, width=tilemap.width))
            if encoded.exact and again.sheet_columns == maps[0].sheet_columns:  # or its IDs would show other pictures
                return encoded
    return None


def _save_as(tilemap: TileMap, path: Path, force: bool, lossy: bool) -> list[str]:
    """A file of the same kind is a copy with the edits in it. Any other is converted."""
    origin = tilemap.origin
    encoded = None
    if origin and not tilemap.parts and _can_be_copied(origin, path):
        with suppress(CannotSaveInPlace):
            copy = patched(tilemap, origin)
            encoded = None if changed_headers(origin, copy) else Encoded(copy.data)
    if not (origin and encoded):
        origin = Origin(path, b"", width=tilemap.width)
        encoded = encode(tilemap, path, lossy)
    notices = encoded.write(path, force)
    _last_saved[realpath(path)] = sha256(encoded.data).digest()
    if encoded.exact:
        tilemap.path = path
        tilemap.origin = origin._replace(path=path.absolute(), data=encoded.data, loaded=None, overtaken=None)
        tilemap.lines = None
        tilemap.parts = []
        tilemap.joined = False
    return notices


def _can_be_copied(origin: Origin, path: Path) -> bool:
    """A Tiled map names its tilesets from its own folder, so a copy in another needs them spelled anew."""
    if origin.path.suffix.lower() != path.suffix.lower():
        return False
    same_folder = realpath(origin.path.parent) == realpath(path.parent)
    return same_folder or not any(tilemap.scenery.source for tilemap in maps_at(origin))


def _moved(tilemap: TileMap, origin: Origin, data: bytes) -> tuple[Origin | None, bool]:
    """Find the map in its file's new `data`. Also returns whether its cells there are unchanged."""
    then, now = maps_at(origin), maps_at(origin._replace(data=data))
    index = map_places(then, now).get(origin.place)
    if index is None:
        return None, False
    old, new = then[origin.place], now[index]
    if old.scenery.tilesets and not _numbered_alike(tilemap, old, new):
        return None, False
    return origin._replace(data=data, place=index, loaded=None, overtaken=origin.data), same_cells(new, old)


def _numbered_alike(tilemap: TileMap, old: TileMap, new: TileMap) -> bool:
    """Whether the map's cells would keep their tiles, their layers and their position in the new file."""
    if old.scenery.first_cell != new.scenery.first_cell:
        return False
    if any(before != after for before, after in layer_places(old.layers, new.layers).items()):
        return False
    return all(chip_now(chip, old, new) == chip for chip in tilemap.chip_counts())
