"""From a file to its maps."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..errors import MapError
from ..tilemap.model import TileMap
from .files import read_file
from .read import doubtful_encoding, read_maps


class Origin(NamedTuple):
    """How to find a map in its file again."""

    path: Path  # absolute
    data: bytes  # the file as it was loaded or last saved
    place: int  # among the maps that read_maps finds there
    width: int | None
    encoding: str | None  # as the user named it
    guess: str | None = None  # the encoding that was guessed, if the map depends on it


def load_maps(
    path: Path | str,
    *,
    sheets: Iterable[Path | str] = (),
    chip: int | None = None,
    color_key: tuple[int, int, int] | None = None,
    width: int | None = None,
    encoding: str | None = None,
) -> list[TileMap]:
    """Every map in a file. `width` is for a flat array, and `chip` is the chips' size in pixels."""
    path, sheet_paths = Path(path), [Path(sheet) for sheet in ([sheets] if isinstance(sheets, str | Path) else sheets)]
    try:
        if any(size is not None and size < 1 for size in (width, chip)):
            raise MapError("a width or a chip size must be 1 or more")
        data = read_file(path)
        found = read_maps(data, path, width, encoding)
    except MapError as error:
        error.path = error.path or path
        raise
    guess = None if encoding else doubtful_encoding(data, path, width, found)
    for place, (tilemap, _) in enumerate(found):
        tilemap.path, tilemap.origin = path, Origin(path.absolute(), data, place, width, encoding, guess)
        if guess:
            tilemap.notices.append(f"read as {guess}, which is a guess; if the map looks wrong, name its --encoding")
        tilemap.sheets, tilemap.color_key = list(sheet_paths), color_key and (color_key[0], color_key[1], color_key[2])
        if chip:
            tilemap.chip_size = (chip, chip)
    return _without_requoted([tilemap for tilemap, _ in found], path)


def _without_requoted(maps: list[TileMap], path: Path) -> list[TileMap]:
    """An article that quotes one array twice has one map, whereas a program that defines it twice has two."""
    if len(maps) < 2:
        return maps
    from .source.languages import LANGUAGES, by_suffix

    if by_suffix(path.suffix) or maps[0].format not in {language.name for language in LANGUAGES}:
        return maps
    distinct: dict[object, TileMap] = {}
    for tilemap in maps:
        cells = [layer.cells.tobytes() for layer in tilemap.layers]
        distinct.setdefault((tilemap.name, tilemap.width, *cells), tilemap)
    return list(distinct.values())


def load_map(
    path: Path | str,
    *,
    pick: str | int | None = None,
    sheets: Iterable[Path | str] = (),
    chip: int | None = None,
    color_key: tuple[int, int, int] | None = None,
    width: int | None = None,
    encoding: str | None = None,
) -> TileMap:
    """One map of a file: the first, unless `pick` gives a name or a number from 1."""
    maps = load_maps(path, sheets=sheets, chip=chip, color_key=color_key, width=width, encoding=encoding)
    return pick_map(maps, pick)


def pick_map(maps: list[TileMap], pick: str | int | None) -> TileMap:
    """The map with this name, or else this number from 1; with neither, the first."""
    if pick is None:
        return maps[0]
    if isinstance(pick, str):
        for spelling in (str, str.casefold):
            for tilemap in maps:
                if spelling(tilemap.name) == spelling(pick):
                    return tilemap
    wanted = str(pick)
    if wanted.isdecimal() and len(wanted) < 10 and 1 <= int(wanted) <= len(maps):
        return maps[int(wanted) - 1]
    names = ", ".join(f"{number} {tilemap.name!r}" for number, tilemap in enumerate(maps[:10], 1))
    more = f" and {len(maps) - 10} more" if len(maps) > 10 else ""
    raise MapError(f"there is no map {pick!r}; it has {names}{more}", path=maps[0].path)
