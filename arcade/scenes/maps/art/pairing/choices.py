"""What a click or a key on the pairing screen does to a map's art."""

from dataclasses import replace
from pathlib import Path

from .....formats.art_tilesets import MOST_CELLS_A_PROP, states_chip_size
from .....render import pixels
from .....tilemap.art import EVERY_MAP, Art, Clipping
from .....tilemap.model import TileMap
from .....tilemap.roles import guessed
from .....tilemap.tileset import Image, Size
from ...document.legend_rows import LayerChip
from ...document.open_map import OpenMap
from ..choosing import art_to_change


def art_of(open_map: OpenMap, chip: LayerChip) -> Art:
    return art_to_change(open_map, chip.layer)


def is_paired(open_map: OpenMap, chip: LayerChip) -> bool:
    """Whether the chip has a picture. Built-in art does not count, as it goes when the map gets its own."""
    if chip.chip in dict(art_of(open_map, chip).pictures):
        return True
    tilemap = open_map.tilemap
    has_art = bool(tilemap.sheets or tilemap.scenery.tilesets)
    return has_art and open_map.view.has_picture(chip.chip, chip.layer_in(tilemap))


def known_cell(tilemap: TileMap) -> Size | None:
    """The size of the cells, if a sheet or the map's file gives it."""
    is_known = states_chip_size(tilemap) or any(art.sheets or art.chip for art in tilemap.arts)
    return tilemap.chip_size if is_known else None


def paired(open_map: OpenMap, chip: LayerChip, clipping: Clipping) -> Art:
    """Raises MapError if the picture cannot be read.

    A see-through thing of a few cells keeps its size. The map's usual floor becomes the ground, if it is opaque.
    """
    tilemap = open_map.tilemap
    art = art_of(open_map, chip)
    whole = pixels.load(Image(clipping.file, art.color_key))
    picture = whole.subsurface(whole.get_rect().clip(clipping.part or whole.get_rect()))
    is_opaque = not pixels.has_alpha(pixels.flattened(picture))
    cell = known_cell(tilemap)
    if cell and not is_opaque and picture.size != cell and max(picture.size) <= MOST_CELLS_A_PROP * max(cell):
        clipping = clipping._replace(fit=False)
    is_lowest = chip.layer in (None, tilemap.layers[0].name)
    if art.ground is None and is_opaque and is_lowest and chip.chip == guessed(tilemap).ground:
        art = replace(art, ground=chip.chip)
    return art.with_picture(chip.chip, clipping.simplest)


def with_painting(art: Art, path: Path, map_name: str, for_every_map: bool) -> Art:
    """Raises MapError if the picture cannot be read. The same picture again is taken away."""
    pixels.load(Image(path))
    name = EVERY_MAP if for_every_map else map_name
    paintings = {other: each for other, each in art.paintings if other not in (name, map_name)}
    if (name, path) not in art.paintings:
        paintings[name] = path
    return replace(art, paintings=tuple(sorted(paintings.items())))
