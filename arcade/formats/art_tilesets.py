"""From a user's art to tilesets and a chip size. Only the pictures' headers are read."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate
from pathlib import Path

from ..errors import MapError
from ..tilemap.art import LARGEST_CHIP, Art, Clipping
from ..tilemap.model import TileMap
from ..tilemap.tileset import Image, Size, Tile, Tileset
from .picture_files import is_folder, named_chips, picture_size, pictures_in

USUAL_SIDES = (32, 16, 64, 48, 24, 8, 40, 20, 128, 96, 12, 10, 80, 72, 70, 60, 50, 30, 18, 256)  # commonest first
USUAL_SIZE = (32, 32)
NEARLY_ALL = 0.95
MOST_CELLS_A_PROP = 4  # across or down

Measure = Callable[[Image], Size | None]


def dress(tilemap: TileMap, art: Art, layer_art: Mapping[str, Art]) -> None:
    """Give a map and its layers their art, and the cell size that goes with it."""
    tilemap.art = art
    for layer in tilemap.layers:
        layer.art = layer_art.get(layer.name)
    if art.chip:
        tilemap.chip_size = art.chip
    elif not states_chip_size(tilemap):
        arts = [each for each in (art, *(layer.art for layer in tilemap.layers)) if each]
        arts.sort(key=lambda each: not each.sheets)  # a sheet says more than a few pictures do
        tilemap.chip_size = chip_size(arts[0], tilemap) if arts else tilemap.chip_size


def states_chip_size(tilemap: TileMap) -> bool:
    return bool(tilemap.scenery.tilesets or tilemap.sheet_columns)


def chip_size(art: Art, tilemap: TileMap) -> Size:
    """As chosen, or as the map's file says, or else as the pictures suggest."""
    if art.chip or states_chip_size(tilemap):
        return art.chip or tilemap.chip_size
    if art.sheets and not is_folder(art.sheets[0]):
        return next(iter(likely_sizes(art, highest_usual_chip(tilemap))), USUAL_SIZE)
    fitted = [clipping for clipping in art.clippings.values() if clipping.fit]
    if not art.sheets and not fitted:
        return _painted_cell(art, tilemap)
    try:
        sizes = _sizes(pictures_in(art.sheets[0])) if art.sheets else Counter(filter(None, map(clipping_size, fitted)))
    except MapError:
        return USUAL_SIZE  # drawing reports it
    if side := _prop_side(sizes):
        return side, side
    size = max(sizes, key=sizes.__getitem__, default=USUAL_SIZE)
    shapes_the_cells = bool(art.sheets) or size[0] == size[1]  # one odd picture should not stretch the map
    return size if shapes_the_cells and max(size) <= max(USUAL_SIDES) else USUAL_SIZE


def clipping_size(clipping: Clipping) -> Size | None:
    return clipping.part[2:] if clipping.part else picture_size(clipping.file)


def _painted_cell(art: Art, tilemap: TileMap) -> Size:
    """The size at which the grid is exactly as large as its painting, if there is such a size."""
    painting = art.painting_of(tilemap.name)
    width, height = (painting and picture_size(painting)) or (0, 0)
    side = width // tilemap.width
    return (side, side) if side and (side * tilemap.width, side * tilemap.height) == (width, height) else USUAL_SIZE


def highest_usual_chip(tilemap: TileMap) -> int:
    """The highest chip, ignoring the few cells that may be markers with no picture."""
    counts = tilemap.chip_counts()
    enough = NEARLY_ALL * sum(counts.values())
    return next((chip for chip, cells in zip(counts, accumulate(counts.values()), strict=True) if cells >= enough), 0)


def likely_sizes(art: Art, highest: int) -> list[Size]:
    """The sizes that cut the sheets with nothing left over. Those that reach the `highest` chip come first."""
    images = [size for sheet in art.sheets if (size := picture_size(sheet))]
    if not images:
        return []
    named = [(int(w), int(h)) for w, h in re.findall(r"([1-9]\d{0,2})x([1-9]\d{0,2})", art.sheets[0].stem)]
    strip = min(images[0]) - 2 * art.margin  # one row or column of chips
    sizes = [*(size for size in named if size != images[0]), *((side, side) for side in (*USUAL_SIDES, strip))]
    cuts = [Tileset(0, size, None, art.margin, art.spacing) for size in dict.fromkeys(sizes) if min(size) > 0]
    exact = [cut for cut in cuts if max(cut.tile_size) <= LARGEST_CHIP and all(map(cut.divides, images))]

    def falls_short(cut: Tileset) -> bool:
        return art.first_id + sum(map(cut.count, images)) <= highest and cut.tile_size not in named

    return [cut.tile_size for cut in sorted(exact, key=falls_short)]


def sheet_tilesets(art: Art, tilemap: TileMap, measure: Measure) -> Iterator[Tileset]:
    """One for each sheet or folder. It stops at a sheet with no size, as the later numbers cannot be known."""
    first = art.first_id
    size = tilemap.chip_size if art is tilemap.art and not art.chip else chip_size(art, tilemap)
    for path in art.sheets:
        image = Image(path, art.color_key)
        if is_folder(path):
            tileset = _folder(path, first, art, tilemap)
            first += max(tileset.tiles) + 1
        elif whole := measure(image):
            tileset = Tileset(first, size, image, art.margin, art.spacing, art.columns or tilemap.sheet_columns)
            tileset.fits_grid = size != tilemap.chip_size
            first += tileset.count(whole)
        else:
            return
        yield tileset


def picture_tilesets(art: Art, tilemap: TileMap) -> list[Tileset]:
    """The pictures that were chosen for single chips: those that are fitted to their cells, and the others."""
    tilesets = {fit: Tileset(0, tilemap.chip_size, fits_grid=fit) for fit in (True, False)}
    for chip, clipping in art.clippings.items():
        tilesets[clipping.fit].tiles[chip] = Tile(Image(clipping.file, art.color_key), *clipping.part or ())
    return [tileset for tileset in tilesets.values() if tileset.tiles]


def _folder(folder: Path, first: int, art: Art, tilemap: TileMap) -> Tileset:
    pictures = pictures_in(folder)
    numbered = named_chips(pictures, tilemap.characters) or dict(enumerate(pictures))
    tiles = {number: Tile(Image(path, art.color_key)) for number, path in numbered.items()}
    side = _prop_side(_sizes(pictures))
    return Tileset(first, tilemap.chip_size, tiles=tiles, fits_grid=(side, side) != tilemap.chip_size)


def _sizes(pictures: Iterable[Path]) -> Counter[Size]:
    return Counter(filter(None, map(picture_size, pictures)))


def _prop_side(sizes: Counter[Size]) -> int:
    """The cell size, if the pictures are things such as trees that each cover a few whole cells. Otherwise 0."""
    sides = [side for size in sizes for side in size]
    shapes = {width / height for width, height in sizes}
    side = math.gcd(*sides)
    return side if len(shapes) > 1 and max(sides) <= MOST_CELLS_A_PROP * side else 0
