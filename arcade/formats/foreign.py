"""Files that hold no grid which we read. Each is refused by what it is."""

import codecs
import re
from itertools import islice

from ..errors import MapError
from ..i18n import N_, _
from ..tilemap.model import TileMap
from .format import Format, MapFile

_HEAD = 4096  # bytes
_SIGNATURES = {
    rb"\[gd_(?:scene|resource)\b": N_("This is a Godot scene or resource, whose tile maps are not read."),
    rb"%YAML[^\n]*\n%TAG !u! tag:unity3d": N_("This is a Unity scene or asset, whose tile maps are not read."),
    rb"PK\x03\x04": N_("This is a ZIP archive, not a map. If it has a map inside, unpack it first."),
    rb"\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": N_("This is a picture, not a map. Only a PNG can have one pixel a cell."),
}
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19]")  # UTF-16 has zeros too, but seldom these
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_PLACED_TILE = re.compile(
    rb"""(?mx) [\[(]\s*-?\d+\s*,\s*-?\d+\s*,\s*["']\w                # [3, 4, "wall"]
    | "-?\d+[;,]\ ?-?\d+"\s*:                                        # "3;4": ...
    | \bx"?\s*[:=]\s*"?-?\d+"?[\s,]+"?y"?\s*[:=]\s*"?-?\d            # x: 3, y: 4
    | ^[A-Za-z][A-Za-z_<>:=\ ]{1,60}[\ ,]-?\d+[\ ,]+-?\d+[-\d\ ,]{0,20}\r?$  # wall 3 4
    | ^-?\d+[\ ,;]+-?\d+[\ ,;]+"?[A-Za-z]\w+"?\r?$                   # 3,4,wall
    """
)
_PLACED_HEADING = re.compile(rb'(?i)\W*x"?[,;\t] ?"?y"?[,;\t] ?"?(?:tile|id|type|kind|chip|block)\w*"?\r?\n')
_OWN_FORMAT = re.compile(rb"tile(?:width|set)|layerInstances")  # these list objects, and have errors of their own
_FEWEST_PLACED = 6
_FEWEST_UNHEADED = 8  # rows of bare numbers
_FEWEST_USES = 2  # rows to an ID, on average
_PLACED_SAMPLE = 1 << 16  # bytes
_WIDEST_RECORD = 3  # x, y and a tile
PLACED_TILES = N_(
    "There is no map in the file: it is a list of things and their places, and only grids of cells are read."
)


def lists_placed_tiles(file: MapFile, maps: list[TileMap]) -> bool:
    """Whether the file lists tiles one by one, so that any `maps` read from it are only pieces of that list."""
    if any(tilemap.width > _WIDEST_RECORD or tilemap.scenery.tilesets or tilemap.scenery.source for tilemap in maps):
        return False
    if len(maps) == 1 and _is_table_of_places(maps[0]):
        return True
    placed = islice(_PLACED_TILE.finditer(file.data, 0, _PLACED_SAMPLE), _FEWEST_PLACED)
    return len(list(placed)) == _FEWEST_PLACED or bool(_PLACED_HEADING.match(file.data, 0, _HEAD))


def _is_table_of_places(tilemap: TileMap) -> bool:
    """Rows of `x,y,id` or `id,x,y`: no place comes twice, though a few IDs come again and again."""
    if tilemap.format != "table" or tilemap.characters or tilemap.headers:
        return False
    if tilemap.width != _WIDEST_RECORD or tilemap.height < _FEWEST_UNHEADED:
        return False
    first, middle, last = tilemap.layers[0].cells[:_PLACED_SAMPLE].T.tolist()
    return any(
        len(set(zip(xs, ys, strict=True))) == len(xs) and len(xs) >= len(set(ids)) * _FEWEST_USES
        for xs, ys, ids in ((first, middle, last), (middle, last, first))
    )


def fails_on_placed_tiles(file: MapFile, line: int | None) -> bool:
    """Whether such a list is why no map was read. An error at any other line is a mistake in a map beside the list."""
    if not lists_placed_tiles(file, []) or _OWN_FORMAT.search(file.data, 0, _PLACED_SAMPLE):
        return False
    return line is None or bool(_PLACED_TILE.search(b"".join(file.data.split(b"\n", line)[line - 1 : line])))


def _refuse(file: MapFile) -> bool:
    head = file.data[:_HEAD].removeprefix(codecs.BOM_UTF8)
    for signature, refusal in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            raise MapError(_(refusal))
    if _is_binary(head) and not file.origin.encoding:
        raise MapError(_("There is no map in the file: it is binary, and in no format that is read."))
    return False


def _is_binary(head: bytes) -> bool:
    return b"\0" in head and not head.startswith(_WIDE_MARKS) and bool(_CONTROL.search(head) or not head.strip(b"\0"))


FOREIGN = Format(recognises=_refuse)
