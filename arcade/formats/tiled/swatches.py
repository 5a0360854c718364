"""Tilesets for a map that never had one: the user's sheets, and a colour swatch for each chip that they lack."""

import struct
import zlib
from pathlib import Path

from ...errors import MapError
from ...tilemap.chips import CHIPS, Role, stable_color
from ...tilemap.limits import MAX_CHIP
from ...tilemap.model import TileMap
from ...tilemap.roles import builtin_chips, chip_roles, uses_builtin
from ...tilemap.tileset import Size, Tileset, stated_size
from ..files import read_file
from .elements import Node, new_node
from .tilesets import STAND_IN

BUILTIN_COLORS = {
    "grass": 0x2F7A4F,
    "field": 0x5C9A48,
    "sand": 0xB59A62,
    "wall": 0x7C82A0,
    "tree": 0x17502C,
    "water": 0x2468B8,
    "river": 0x2A7CD0,
    "exit": 0xFFCF4A,
    "start": 0xF2F5F0,
    "food": 0xF0443C,
    "portal": 0xB050E8,
}
FOLDER = "gridarcade-swatches"  # beside the map: pytmx and most engines read no image that is inside a TMX


def tilesets(tilemap: TileMap) -> list[Node]:
    """Every chip keeps its ID, and its role becomes its class. Paths are absolute. `add_swatches` finishes them."""
    roles, found, first = chip_roles(tilemap), [], 0
    for sheet in tilemap.sheets:
        node, count = _sheet(tilemap, sheet, first, roles)
        found.append(node)
        first += count
    builtin = uses_builtin(tilemap) and not tilemap.characters
    chips = {*tilemap.chip_counts(), *(CHIPS if builtin and not tilemap.sheets else ())}
    if rest := sorted(chip for chip in chips if chip >= first):
        node = _tileset(tilemap, "chips", first, len(rest))
        node.add("properties").add("property", name=STAND_IN, value="builtin" if builtin else "colors")
        for chip in rest:
            _add_tile(node, chip - first, roles.get(chip))
        found.append(node)
    return found


def add_swatches(root: Node, tilemap: TileMap, folder: Path) -> dict[Path, bytes]:
    """Give a swatch to each chip of our own tileset that has no image file, as a newly painted one has not.

    Returns the files. Each is named by its colour and size, so chips and maps share them and none is ever replaced.
    """
    node = max(root.all("tileset"), key=lambda tileset: tileset.whole("firstgid", 1, most=MAX_CHIP), default=None)
    if node is None or STAND_IN not in node.properties():
        return {}
    first, (width, height) = node.whole("firstgid", 1, most=MAX_CHIP) - 1, tilemap.chip_size
    tiles = {first + tile.whole("id", most=MAX_CHIP): tile for tile in node.all("tile")}
    roles, builtin, blanks = chip_roles(tilemap), builtin_chips(tilemap), {layer.blank for layer in tilemap.layers}
    new = [chip for chip in tilemap.chip_counts() if chip >= first and chip not in tiles]
    tiles |= {chip: _add_tile(node, chip - first, roles.get(chip)) for chip in new}
    node.set("tilecount", str(len(tiles)))
    colors = {}
    for chip, tile in tiles.items():
        if not tile.first("image").get("source"):
            color = BUILTIN_COLORS[CHIPS[builtin[chip]].name] if chip in builtin else stable_color(chip)
            rgba = 0 if chip in blanks else color << 8 | 0xFF
            colors[source := f"{FOLDER}/{rgba:08x}-{width}x{height}.png"] = rgba
            tile[:] = [child for child in tile if child.tag != "image"]
            tile.add("image", source=source, width=width, height=height)
    return {folder / source: _plain_png(tilemap.chip_size, rgba) for source, rgba in colors.items()}


def _sheet(tilemap: TileMap, path: Path, first: int, roles: dict[int, Role]) -> tuple[Node, int]:
    if not (size := stated_size(read_file(path))):
        raise MapError(f"The sheet {path} must be a PNG, BMP, GIF or JPEG to be named in a TMX file.")
    tileset = Tileset(first, tilemap.chip_size, columns=tilemap.sheet_columns)
    count, columns = tileset.count(size), size[0] // tilemap.chip_size[0]
    image = {"source": path.absolute().as_posix(), "width": size[0], "height": size[1]}
    if tilemap.color_key:
        image["trans"] = bytes(tilemap.color_key).hex()
    if tilemap.sheet_columns in (None, columns):
        node = _tileset(tilemap, path.stem, first, count, columns)
        node.add("image", **image)
        for chip in sorted(chip for chip in roles if first <= chip < first + count):
            _add_tile(node, chip - first, roles[chip])
    else:
        # Tiled numbers a sheet by its real width, so each chip is named as a part of the image.
        boxes = {tile: box for tile in range(count) if (box := tileset.box(tile, size))}
        node = _tileset(tilemap, path.stem, first, len(boxes))
        for tile, (x, y, width, height) in boxes.items():
            part = _add_tile(node, tile, roles.get(first + tile), x=x, y=y, width=width, height=height)
            part.add("image", **image)
    return node, count


def _tileset(tilemap: TileMap, name: str, first: int, count: int, columns: int = 0) -> Node:
    width, height = tilemap.chip_size
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return new_node("tileset", firstgid=first + 1, name=name, **sizes)


def _add_tile(tileset: Node, number: int, role: Role | None, **box: int) -> Node:
    return tileset.add("tile", id=number, **({} if role is None else {"type": role.name.lower()}), **box)


def _plain_png(size: Size, rgba: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = (b"\0" + rgba.to_bytes(4) * size[0]) * size[1]
    header = struct.pack(">IIBBBBB", *size, 8, 6, 0, 0, 0)  # 8 bits a channel, RGBA
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND")
