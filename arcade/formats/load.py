"""From a file to its maps."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..errors import GuessedEncoding, MapError
from ..tilemap.art import Art
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from .art_tilesets import dress, states_chip_size
from .files import read_file
from .format import MapFile
from .losses import listed
from .read import doubtful_encoding, read_maps


def load_maps(
    path: Path | str,
    *,
    width: int | None = None,
    encoding: str | None = None,
    layer_art: Mapping[str, Mapping[str, Any]] | None = None,
    **art: Any,
) -> list[TileMap]:
    """Every map in a file. `width` is for a flat array, and `art` takes the keywords of `Art.checked`."""
    path = Path(path)
    try:
        chosen = Art.checked(**art)
        of_layers = {name: Art.checked(**options) for name, options in (layer_art or {}).items()}
        if width is not None and width < 1:
            raise MapError("A width must be 1 or more.")
        file = MapFile(Origin(path.absolute(), read_file(path), 0, width, encoding))
        _, maps = read_maps(file)
        if strays := of_layers.keys() - {layer.name for tilemap in maps for layer in tilemap.layers}:
            raise MapError(f"There is no layer named {min(strays)!r}.")
    except MapError as error:
        error.path = error.path or path
        raise
    guess = doubtful_encoding(file, maps)
    for place, tilemap in enumerate(maps):
        tilemap.path, tilemap.origin = path, file.origin._replace(place=place, guess=guess)
        if guess:
            tilemap.notices.append(GuessedEncoding(f"The file was read as {guess}, which is a guess."))
        dress(tilemap, chosen, of_layers)
        if chosen and not chosen.chip and not states_chip_size(tilemap):
            size = "{}x{}".format(*tilemap.chip_size)
            tilemap.notices.append(f"The chips are taken to be {size} pixels, which is a guess.")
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
    width: int | None = None,
    encoding: str | None = None,
    **art: Any,
) -> TileMap:
    """One map of a file: the first, unless `pick` gives a name or a number from 1."""
    maps = load_maps(path, width=width, encoding=encoding, **art)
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
