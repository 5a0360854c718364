"""The text formats, and how any reader that finds its cells' positions becomes a format that saves in place."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from ...errors import MapError
from ...i18n import _
from ...tilemap.model import TileMap
from ..format import Format, MapFile
from ..losses import Capacity
from .lines import split_lines
from .other_games import read_framed, read_slc, with_legends
from .plain import read_plain
from .positions import LocatedMap
from .writer import write_csv, write_json, write_text


def text_format(recognises: Callable[[MapFile], bool], find: Callable[[MapFile], list[LocatedMap]]) -> Format:
    located_in = WeakKeyDictionary[MapFile, list[LocatedMap]]()  # so that saving parses a file once

    def read(file: MapFile) -> list[TileMap]:
        located_in[file] = with_legends(find(file))
        maps = [located.tilemap for located in located_in[file]]
        for number, tilemap in enumerate(maps, 1):
            own = tilemap.headers.get("name") or tilemap.name
            default = file.path.stem if len(maps) == 1 else f"{file.path.stem} {number}"
            tilemap.name = own if own and not own.startswith("[") else default
            if len(tilemap.layers) == 1:
                tilemap.layers[0].name = tilemap.name
        return maps

    def rewrite(file: MapFile, tilemap: TileMap) -> bytes:
        from .patch import edits_for  # loading has no need of it

        return file.document.changed(edits_for(file, located_in[file][file.origin.place], tilemap))

    return Format(recognises, read, rewrite=rewrite)


def _find_plain(file: MapFile) -> list[LocatedMap]:
    if not file.text or file.text.isspace():
        raise MapError(_("The file is empty."))
    lines = split_lines(file.text)
    framed = read_framed(file.text, lines)
    return [framed] if framed else read_plain(lines, file.width)


SOKOBAN = text_format(lambda file: "<SokobanLevels" in file.text[:1000], lambda file: read_slc(file.text))
PLAIN = text_format(lambda file: True, _find_plain)
CSV = Format(write=write_csv, holds=Capacity(layers=1, characters=False))
TXT = Format(write=write_text, holds=Capacity(layers=1))
JSON = Format(write=write_json)
