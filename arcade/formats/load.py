"""From a file to its maps."""

from collections.abc import Iterable
from pathlib import Path

from ..errors import GuessedEncoding, MapError
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from .files import read_file
from .format import MapFile
from .losses import listed
from .read import doubtful_encoding, read_maps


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
            raise MapError("A width or a chip size must be 1 or more.")
        file = MapFile(Origin(path.absolute(), read_file(path), 0, width, encoding))
        _, maps = read_maps(file)
    except MapError as error:
        error.path = error.path or path
        raise
    guess = doubtful_encoding(file, maps)
    for place, tilemap in enumerate(maps):
        tilemap.path, tilemap.origin = path, file.origin._replace(place=place, guess=guess)
        if guess:
            tilemap.notices.append(GuessedEncoding(f"The file was read as {guess}, which is a guess."))
        tilemap.sheets, tilemap.color_key = list(sheet_paths), color_key and (color_key[0], color_key[1], color_key[2])
        if chip:
            tilemap.chip_size = (chip, chip)
    return _without_requoted(maps, path)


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
    names = [f"{number} {tilemap.name!r}" for number, tilemap in enumerate(maps, 1)]
    raise MapError(f"There is no map {pick!r}. The file has {listed(names, 10)}.", path=maps[0].path)
