"""Tilesets for a map that never had one: the user's sheets, and a colour swatch for each chip that they lack."""

from collections.abc import Mapping
from pathlib import Path

from ...errors import MapError
from ...i18n import _
from ...tilemap.chips import CHIPS, Role, stable_color
from ...tilemap.limits import MAX_CHIP
from ...tilemap.model import TileMap
from ...tilemap.roles import builtin_chips, chip_roles, uses_builtin
from ...tilemap.tileset import Image, Size, Tile, Tileset, stated_size
from ..art_tilesets import picture_tilesets, sheet_tilesets
from ..files import read_file
from ..png.codec import plain_png
from ..png.format import shown_color
from .elements import Node, new_node
from .tilesets import STAND_IN, first_chip_of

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
    roles = chip_roles(tilemap)
    nodes = []
    first = 0
    sheets = list(sheet_tilesets(tilemap.art, tilemap, _size))
    if tilemap.art.clippings:
        sheets = [_gathered([*sheets, *picture_tilesets(tilemap.art, tilemap)], tilemap.chip_size)]
    for sheet in sheets:
        node, count = _sheet(tilemap, sheet, roles)
        nodes.append(node)
        first = sheet.first + count
    if lower := [chip for chip in tilemap.chip_counts() if sheets and chip < sheets[0].first]:
        node = _tileset(tilemap, "blank", 0, len(lower))
        nodes.insert(0, node)
        for chip in lower:
            add_tile(node, chip, roles.get(chip))
    builtin = uses_builtin(tilemap) and not tilemap.characters
    chips = {*tilemap.chip_counts(), *(CHIPS if builtin and not tilemap.sheets else ())}
    if rest := sorted(chip for chip in chips if chip >= first):
        node = _tileset(tilemap, "chips", first, len(rest))
        node.add("properties").add("property", name=STAND_IN, value="builtin" if builtin else "colors")
        for chip in rest:
            add_tile(node, chip - first, roles.get(chip))
        nodes.append(node)
    return nodes


def chips_are_colors(tilemap: TileMap) -> bool:
    return tilemap.format == "png"


def add_swatches(root: Node, tilemap: TileMap, folder: Path) -> dict[Path, bytes]:
    """Give a swatch to each chip of our own tileset that has no image file yet, such as a newly painted one.

    Returns the files. Each is named by its colour and size, so chips and maps share them and none is ever replaced.
    """
    node = max(root.all("tileset"), key=first_chip_of, default=None)
    if node is None or STAND_IN not in node.properties():
        return {}
    first = first_chip_of(node)
    width, height = tilemap.chip_size
    tiles = {first + tile.whole("id", most=MAX_CHIP): tile for tile in node.all("tile")}
    roles = chip_roles(tilemap)
    builtin = builtin_chips(tilemap)
    blanks = {layer.blank for layer in tilemap.layers}
    new = [chip for chip in tilemap.chip_counts() if chip >= first and chip not in tiles]
    tiles |= {chip: add_tile(node, chip - first, roles.get(chip)) for chip in new}
    node.set("tilecount", str(len(tiles)))
    colors = {}
    for chip, tile in tiles.items():
        if not tile.first("image").get("source"):
            rgba = 0 if chip in blanks else _swatch_color(tilemap, chip, builtin)
            link = f"{FOLDER}/{rgba:08x}-{width}x{height}.png"
            colors[link] = rgba
            tile[:] = [child for child in tile if child.tag != "image"]
            tile.add("image", source=link, width=width, height=height)
    if chips_are_colors(tilemap):  # these swatches are the map's real look, and stand in for nothing
        node.remove(node.first("properties"))
    return {folder / link: plain_png(tilemap.chip_size, rgba) for link, rgba in colors.items()}


def _swatch_color(tilemap: TileMap, chip: int, builtin: Mapping[int, int]) -> int:
    if chips_are_colors(tilemap):
        return shown_color(tilemap, chip)
    color = BUILTIN_COLORS[CHIPS[builtin[chip]].name] if chip in builtin else stable_color(chip)
    return color << 8 | 0xFF


def _sheet(tilemap: TileMap, tileset: Tileset, roles: dict[int, Role]) -> tuple[Node, int]:
    """A tileset's element, and how many chip IDs it takes."""
    first = tileset.first
    image = tileset.image
    name = Path(str(image.source)).stem if image else "pictures"
    count = tileset.count(_size(image)) if image else max(tileset.tiles) + 1
    columns = tileset.shape(_size(image))[0] if image else 0
    if image and tileset.columns in (None, columns):
        node = _tileset(tilemap, name, first, count, columns)
        for gap, amount in {"margin": tileset.margin, "spacing": tileset.spacing}.items():
            if amount:
                node.set(gap, str(amount))
        _add_image(node, image)
        for chip in sorted(chip for chip in roles if first <= chip < first + count):
            add_tile(node, chip - first, roles[chip])
        return node, count
    # Tiled numbers a sheet by its real width, so here each chip is named as an image or a part of one.
    tiles = _tiles(tileset)
    node = _tileset(tilemap, name, first, len(tiles))
    if tileset.fits_grid:
        node.set("tilerendersize", "grid")
    for number, tile in sorted(tiles.items()):
        box = {"x": tile.x, "y": tile.y, "width": tile.width, "height": tile.height} if tile.width else {}
        _add_image(add_tile(node, number, roles.get(first + number), **box), tile.image)
    return node, count


def _tiles(tileset: Tileset) -> dict[int, Tile]:
    return cut_up(tileset, tileset.image, _size(tileset.image)) if tileset.image else tileset.tiles


def cut_up(tileset: Tileset, sheet: Image, size: Size) -> dict[int, Tile]:
    """Each tile as a part of the sheet."""
    return {number: Tile(sheet, *box) for number in range(tileset.count(size)) if (box := tileset.box(number, size))}


def _gathered(tilesets: list[Tileset], size: Size) -> Tileset:
    """Merge the tilesets, since Tiled's cannot overlap. The later ones win."""
    tiles = {each.first + number: tile for each in tilesets for number, tile in _tiles(each).items()}
    return Tileset(0, size, tiles=tiles, fits_grid=True)


def _size(image: Image) -> Size:
    path = Path(str(image.source))
    if not (size := stated_size(read_file(path))):
        raise MapError(_("The sheet {path} must be a PNG, BMP, GIF or JPEG to be named in a TMX file.", path=path))
    return size


def _add_image(node: Node, image: Image) -> None:
    width, height = _size(image)
    key = {"trans": bytes(image.color_key).hex()} if image.color_key else {}
    node.add("image", source=Path(str(image.source)).absolute().as_posix(), width=width, height=height, **key)


def _tileset(tilemap: TileMap, name: str, first: int, count: int, columns: int = 0) -> Node:
    width, height = tilemap.chip_size
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return new_node("tileset", firstgid=first + 1, name=name, **sizes)


def add_tile(tileset: Node, number: int, role: Role | None, **box: int) -> Node:
    return tileset.add("tile", id=number, **({} if role is None else {"type": role.name.lower()}), **box)
