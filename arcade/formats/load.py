"""From a file to its maps."""

import re
from collections.abc import Iterable, Mapping
from os.path import realpath
from pathlib import Path
from typing import Any

from ..errors import GuessedEncoding, MapError, PastLimit, WidthNeeded
from ..i18n import _
from ..tilemap.art import Art
from ..tilemap.limits import MAX_FILE_BYTES
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from .art_tilesets import states_chip_size
from .choices import Choices
from .files import read_file
from .format import MapFile
from .losses import first_few
from .project.entries import Entries, EntryKey
from .project.misspellings import misspellings
from .project.reader import stated_for
from .read import doubtful_encoding, read_maps
from .stack import in_file_order, stacked

CODE_FENCE = "```"

LayerFile = Path | str | tuple[Path | str, str | int]  # a file, or a file and one of its maps


def load_maps(
    path: Path | str,
    *,
    width: int | None = None,
    encoding: str | None = None,
    layer_art: Mapping[str, Mapping[str, Any]] | None = None,
    project: bool = True,
    **art: Any,
) -> list[TileMap]:
    """Every map in a file. `width` is for a flat array, and `art` takes the keywords of `Art.checked`.

    The keywords win over the project file, which is read unless `project` is false.
    """
    stated = stated_for(Path(path)) if project else {}
    maps = _read(Path(path), *_reading(stated, width, encoding))
    first = pick_map(maps, stated.get(EntryKey("pick")))
    others = [tilemap for tilemap in maps if tilemap is not first]
    return _dressed([with_layers(first, stated.get(EntryKey("layers"), ())), *others], stated, layer_art, **art)


def maps_in_text(text: str, name: str, width: int | None = None) -> list[TileMap]:
    """Every map in a text that has no file, and so no headers to include. `name` is for a map that states none."""
    blocks = text.split(CODE_FENCE)[1::2]
    if len(blocks) == 1 and "\n" in blocks[0]:  # a message, in which only the code block can be the map
        text = re.sub(r"\A(?:[a-z]+(?:\+\+|#)?)?\r?\n", "", blocks[0])  # without the name of its language
    data = text.encode(errors="replace")
    if len(data) > MAX_FILE_BYTES:
        raise PastLimit(_("The file is past the limit of {limit} MiB.", limit=MAX_FILE_BYTES >> 20))
    path = Path(name)
    _format, maps = read_maps(MapFile(Origin(path.absolute(), data, 0, width, "utf-8", included=())))
    return _with_drawn_first(_without_requoted(maps, path))


def _reading(stated: Entries, width: int | None, encoding: str | None) -> tuple[int | None, str | None]:
    return stated.get(EntryKey("width")) if width is None else width, encoding or stated.get(EntryKey("encoding"))


def _read(path: Path, width: int | None, encoding: str | None) -> list[TileMap]:
    try:
        if width is not None and width < 1:
            raise MapError(_("A width must be 1 or more."))
        file = MapFile(Origin(path.absolute(), read_file(path), 0, width, encoding))
        _format, maps = read_maps(file)
    except MapError as error:
        error.path = error.path or path
        raise
    guess = doubtful_encoding(file, maps)
    for index, tilemap in enumerate(maps):
        tilemap.path = path
        tilemap.origin = file.origin._replace(place=index, guess=guess, included=tuple(file.includes.files.items()))
        if guess:
            tilemap.notices.append(
                GuessedEncoding(_("The file was read as {encoding}, which is a guess.", encoding=guess))
            )
    return _with_drawn_first(_without_requoted(maps, path))


def _dressed(
    maps: list[TileMap], stated: Entries, layer_art: Mapping[str, Mapping[str, Any]] | None = None, **art: Any
) -> list[TileMap]:
    choices = Choices(stated=stated)
    layer_art = layer_art or {}
    try:
        choices.give_art(Art.checked(**art), art)
        for name, options in layer_art.items():
            choices.give_art(Art.checked(**options), options, name)
    except MapError as error:
        error.path = maps[0].path
        raise
    if strays := layer_art.keys() - {layer.name for tilemap in maps for layer in tilemap.layers}:
        raise MapError(_("There is no layer named {name!r}.", name=min(strays)), path=maps[0].path)
    for tilemap in maps:
        choices.apply(tilemap)
        if tilemap.path:
            tilemap.notices += misspellings(tilemap.path, stated, tilemap)
        if tilemap.art and not tilemap.art.chip and not states_chip_size(tilemap):
            size = "{}x{}".format(*tilemap.chip_size)
            tilemap.notices.append(_("The chips are taken to be {size} pixels, which is a guess.", size=size))
    return maps


def _with_drawn_first(maps: list[TileMap]) -> list[TileMap]:
    """A file may start with a blank map, such as an empty floor, which is not the one to show."""
    if len(maps) < 2:
        return maps
    first = next((index for index, tilemap in enumerate(maps) if not _is_blank(tilemap)), 0)
    return [maps[first], *maps[:first], *maps[first + 1 :]]


def _is_blank(tilemap: TileMap) -> bool:
    return not tilemap.objects and all(layer.cells.min() == layer.cells.max() for layer in tilemap.layers)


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
    layers: Iterable[LayerFile] = (),
    width: int | None = None,
    encoding: str | None = None,
    project: bool = True,
    **art: Any,
) -> TileMap:
    """One map of a file: the first, unless `pick` gives a name or a number from 1. `layers` are laid over it."""
    stated = stated_for(Path(path)) if project else {}
    maps = _read(Path(path), *_reading(stated, width, encoding))
    main = pick_map(maps, stated.get(EntryKey("pick")) if pick is None else pick)
    if not layers and EntryKey("layers") in stated and main is pick_map(maps, stated.get(EntryKey("pick"))):
        layers = stated[EntryKey("layers")]
    return _dressed([with_layers(main, layers)], stated, **art)[0]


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
    cause = _("There is no map {pick!r}. The file has {names}.", pick=pick, names=first_few(names, 10))
    raise MapError(cause, path=maps[0].path)


def with_layers(main: TileMap, layers: Iterable[LayerFile]) -> TileMap:
    """Stack on `main` each file's maps of its size. If `main` is among `layers`, it lies there and not lowest."""
    files: dict[str, list[TileMap]] = {}
    parts: dict[tuple[str, int], TileMap] = {}
    for layer in [layers] if isinstance(layers, str | Path) else layers:
        path, pick = layer if isinstance(layer, tuple) else (layer, None)
        file = realpath(path)
        if file not in files:
            files[file] = load_layer_file(Path(path), main)
        maps = files[file]
        alike = [each for each in in_file_order(maps) if (each.width, each.height) == (main.width, main.height)]
        for part in [pick_map(maps, pick)] if pick else alike or maps[:1]:
            parts.setdefault(_identity(part), part)
    if parts.keys() <= {_identity(main)}:
        return main
    below = [] if _identity(main) in parts else [main]
    return stacked(main, [*below, *(main if key == _identity(main) else part for key, part in parts.items())])


def load_layer_file(path: Path, main: TileMap) -> list[TileMap]:
    """A file's maps, read in the encoding that was named for `main`, and at its width if they do not give one."""
    origin = main.origin or Origin(path, b"")
    try:
        own_width = origin.width if realpath(path) == realpath(origin.path) else None
        return _read(path, own_width, origin.encoding)
    except WidthNeeded:
        return _read(path, main.width, origin.encoding)


def _identity(tilemap: TileMap) -> tuple[str, int]:
    return (realpath(tilemap.origin.path), tilemap.origin.place) if tilemap.origin else ("", 0)
