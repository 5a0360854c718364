"""From a file's bytes to its maps. The format is told by content."""

from contextlib import suppress
from pathlib import Path

from ..errors import MapError, WidthNeeded
from ..tilemap.model import TileMap
from . import fmf
from .text.document import LEGACY_ENCODINGS, Document, EncodingNeeded, documents
from .text.lines import split_lines
from .text.other_games import read_framed, read_slc, with_legends
from .text.plain import read_plain
from .text.positions import Found


def read_maps(data: bytes, path: Path, width: int | None = None, encoding: str | None = None) -> list[Found]:
    """Every map in `data`, repeats included. The source and Tiled readers are imported only if they may apply."""
    if fmf.recognises(data):
        return [Found(fmf.read(data, path), [])]
    document = Document(data, encoding)
    if "\0" in document.text.rstrip("\0\x1a"):
        raise EncodingNeeded("no map found: this is not text; if it is, name its --encoding, such as utf-16-le")
    try:
        return _read_text(document.text, path, width)
    except WidthNeeded:
        raise
    except MapError as error:
        if document.guessed:
            cause = f"{error.cause} (read as {document.encoding}; if that is wrong, name the file's --encoding)"
            raise EncodingNeeded(cause, line=error.line) from None
        raise


def doubtful_encoding(data: bytes, path: Path, width: int | None, maps: list[Found]) -> str | None:
    """The encoding that was guessed for `data`, if the cells or names of its `maps` depend on the guess."""
    if data.isascii() or fmf.recognises(data) or not (document := Document(data)).guessed:
        return None
    is_tiled = not maps[0].layouts  # it names layers, objects and files throughout
    if is_tiled or not all(_words(found.tilemap, path).isascii() for found in maps):
        return document.encoding
    for other in documents(data, LEGACY_ENCODINGS):
        with suppress(MapError):
            if other.text != document.text and _contents(_read_text(other.text, path, width)) != _contents(maps):
                return document.encoding
    return None


def _words(tilemap: TileMap, path: Path) -> str:
    """What the map has of its file's text."""
    cells = map(tilemap.label, tilemap.chip_counts())
    return "".join([tilemap.name.removeprefix(path.stem), *tilemap.headers.values(), *cells])


def _contents(maps: list[Found]) -> list[object]:
    return [
        (found.tilemap.name, found.tilemap.headers, layer.cells.shape, layer.cells.tobytes())
        for found in maps
        for layer in found.tilemap.layers
    ]


def _read_text(text: str, path: Path, width: int | None) -> list[Found]:
    if "<" in text or "{" in text:
        from .tiled import reader as tiled

        if tiled.recognises(text):
            return [Found(tiled.read(text, path), [])]
    if not text or text.isspace():
        raise MapError("the file is empty")
    maps = None
    if "<SokobanLevels" in text[:1000]:
        maps = read_slc(split_lines(text))
    elif any(mark in text for mark in "[{=("):
        maps = _read_code(text, path, width)
    if maps is None:
        lines = split_lines(text)
        maps = [framed] if (framed := read_framed(text, lines)) else read_plain(lines, width)
    if not maps:
        raise MapError("no map found: it has no table of numbers, rows of characters or array of cells")
    maps = with_legends(maps)
    _name(maps, path)
    return maps


def _read_code(text: str, path: Path, width: int | None) -> list[Found] | None:
    """The maps in the arrays of `text`, or None if it should be read as plain text."""
    from .source.languages import by_suffix, language_of

    if language := language_of(text, path.suffix):
        from .source.reader import read_source

        if maps := read_source(text, language, width):
            return maps
        if by_suffix(path.suffix):
            raise MapError("no map found: no array has its cells written out, and loops and calls are never run")
    return None


def _name(maps: list[Found], path: Path) -> None:
    for number, (tilemap, _) in enumerate(maps, 1):
        own = tilemap.headers.get("name") or tilemap.name
        unnamed = not own or own.startswith("[")
        tilemap.name = own if not unnamed else path.stem if len(maps) == 1 else f"{path.stem} {number}"
        if len(tilemap.layers) == 1:
            tilemap.layers[0].name = tilemap.name
