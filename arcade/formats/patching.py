"""A file's bytes with a map's edits in them, checked by reading them back. Nothing here writes to disk."""

from itertools import zip_longest
from pathlib import Path

from ..errors import CannotSaveInPlace, MapError, SizeIsConstant
from ..i18n import _
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from .convert import same_cells
from .format import MapFile
from .losses import Feature
from .read import maps_at, read_maps
from .text.headers import level_terms, with_terms


def patched(tilemap: TileMap, origin: Origin) -> Origin:
    """The file and its headers with the edits in them, checked by reading them back."""
    loaded = origin.loaded or origin
    try:
        file = MapFile(loaded)
        format, maps = read_maps(file)
        if not format.rewrite:
            raise MapError(_("This file holds more than is edited here, so the map is saved as a new file."))
        data = format.rewrite(file, tilemap)
        if tilemap.objects and Feature.OBJECTS not in format.holds.features:
            raise MapError(_("This file has no place for objects."))
        saved = loaded._replace(data=data, included=tuple(file.includes.files.items()), loaded=loaded)
        if level_terms(maps[origin.place].headers) != level_terms(tilemap.headers):
            saved = saved._replace(data=_with_level_terms(tilemap, saved, len(maps)))
        is_changed = saved.data != loaded.data or changed_headers(loaded, saved)
        if is_changed and not _read_back(saved, format.as_read(tilemap)):
            raise MapError(_("The file would not read back as exactly this map."))
        if len(maps) > 1 and (maps[origin.place].width, maps[origin.place].height) != (tilemap.width, tilemap.height):
            _check_others(maps, maps_at(saved), origin.place)
    except SizeIsConstant as error:
        error.path = tilemap.path
        raise
    except MapError as error:
        raise CannotSaveInPlace(error.cause, path=tilemap.path) from None
    except UnicodeError:
        raise CannotSaveInPlace(_("The file's encoding lacks a character of the map."), path=tilemap.path) from None
    return saved


def changed_headers(before: Origin, after: Origin) -> dict[Path, bytes]:
    return dict(set(after.included or ()) - set(before.included or ()))


def _check_others(before: list[TileMap], after: list[TileMap], place: int) -> None:
    """A size may be that of the file's other maps too. They must stay whole, and only C fills them out with zeros."""
    for old, new in zip_longest(before[:place] + before[place + 1 :], after[:place] + after[place + 1 :]):
        if old and new and old.format == "c":
            new.resize(right=old.width - new.width, bottom=old.height - new.height, fill=0)
        if not (old and new and same_cells(old, new)):
            raise MapError(_("The size is also that of {name}, whose cells would not fit it.", name=(old or new).name))


def _read_back(origin: Origin, tilemap: TileMap) -> TileMap | None:
    """The map at `origin`, if it has exactly the cells of `tilemap`."""
    maps = maps_at(origin)
    return maps[origin.place] if origin.place < len(maps) and same_cells(maps[origin.place], tilemap) else None


def _with_level_terms(tilemap: TileMap, origin: Origin, map_count: int) -> bytes:
    if map_count > 1:
        raise MapError(_("A level's settings are written only into a file of one map."))
    data = with_terms(MapFile(origin), tilemap)
    again = _read_back(origin._replace(data=data), tilemap)
    if not again or level_terms(again.headers) != level_terms(tilemap.headers):
        raise MapError(_("The file would not read back with these level settings."))
    return data
