"""From a file's bytes to its maps. The format is told by content."""

import re
from contextlib import suppress

from ..errors import EncodingNeeded, MapError, WidthNeeded
from ..i18n import _, sentences
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from ..tilemap.puzzle import give_puzzle_legend
from ..tilemap.roles import HEADER
from .foreign import PLACED_TILES, fails_on_placed_tiles, lists_placed_tiles
from .format import Format, MapFile
from .registry import FORMATS
from .text.document import LEGACY_ENCODINGS, documents

_NUMBERING_IN_JSON = re.compile(rb'\W*{\s*"chips"\s*:\s*"(built-in|own)"')  # JSON has no comments


def read_maps(file: MapFile) -> tuple[Format, list[TileMap]]:
    """The file's format, and every map in it, repeats included."""
    try:
        format, maps = _first_to_read(file)
    except MapError as error:
        if type(error) is MapError and fails_on_placed_tiles(file, error.line):
            raise MapError(_(PLACED_TILES)) from None
        if file.guess and not isinstance(error, WidthNeeded):
            cause = sentences(error.cause, _("The file was read as {encoding}.", encoding=file.guess))
            raise EncodingNeeded(cause, line=error.line) from None
        raise
    if stated := _NUMBERING_IN_JSON.match(file.data):
        for tilemap in maps:
            tilemap.headers[HEADER] = stated[1].decode()
    for tilemap in maps:
        give_puzzle_legend(tilemap)
    if lists_placed_tiles(file, maps):
        raise MapError(_(PLACED_TILES))
    return format, maps


def _first_to_read(file: MapFile) -> tuple[Format, list[TileMap]]:
    for plugin in FORMATS:
        if plugin.marks and not any(mark in file.data for mark in plugin.marks):
            continue
        format = plugin.load()
        recognised = False
        with suppress(EncodingNeeded):  # a text format may stand before the binary one that the file is in
            recognised = format.recognises(file)
        if recognised and (maps := format.read(file)):
            return format, maps
    raise MapError(_("There is no map in the file: it has no table of numbers, rows of characters or array of cells."))


def maps_at(origin: Origin) -> list[TileMap]:
    """The maps in these bytes, which are none if they cannot be read."""
    try:
        return read_maps(MapFile(origin))[1]
    except MapError:
        return []


def doubtful_encoding(file: MapFile, maps: list[TileMap]) -> str | None:
    """The encoding that was guessed for `file`, if the cells or names of its `maps` depend on the guess."""
    if not file.guess or file.data.isascii():
        return None
    # Scenery names layers, objects and files throughout.
    if any(tilemap.scenery.source or not _text_of(tilemap, file).isascii() for tilemap in maps):
        return file.guess
    for other in documents(file.data, LEGACY_ENCODINGS):
        if other.text == file.text:
            continue
        others = maps_at(file.origin._replace(encoding=other.encoding))
        if others and _contents(others) != _contents(maps):
            return file.guess
    return None


def cells_rest_on_guess(tilemap: TileMap) -> bool:
    """Whether a wrong guess at the file's encoding would change the map's cells."""
    origin = tilemap.origin
    if not origin or not origin.guess:
        return False
    if not "".join(map(tilemap.label, tilemap.chip_counts())).isascii():
        return True
    readings = (maps_at(origin._replace(encoding=encoding)) for encoding in LEGACY_ENCODINGS)
    return len({_cells_of(maps[origin.place]) for maps in readings if len(maps) > origin.place}) > 1


def _cells_of(tilemap: TileMap) -> tuple[object, ...]:
    return tuple((layer.cells.shape, layer.cells.tobytes()) for layer in tilemap.layers)


def _text_of(tilemap: TileMap, file: MapFile) -> str:
    """The map's name, headers and chip labels, which all come from the file's text."""
    cells = map(tilemap.label, tilemap.chip_counts())
    return "".join([tilemap.name.removeprefix(file.path.stem), *tilemap.headers.values(), *cells])


def _contents(maps: list[TileMap]) -> list[object]:
    return [(tilemap.name, tilemap.headers, _cells_of(tilemap)) for tilemap in maps]
