"""What each chip and cell of a map does in a game."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from .chips import CHIP_OF_CHARACTER, CHIP_OF_ROLE, CHIPS, EMPTY, Role
from .model import Cells, TileMap
from .zones import fill_zones, zones_of

NEARLY_ALL = 0.95


def uses_builtin(tilemap: TileMap) -> bool:
    """Whether the built-in table applies. If it does not, the numbering is another game's."""
    if tilemap.builtin is not None:
        return tilemap.builtin
    if tilemap.legend:
        return False
    if tilemap.characters:
        return True
    counts = tilemap.chip_counts()
    for layer in tilemap.layers:
        if layer.blank in counts:
            counts[layer.blank] -= int(np.count_nonzero(layer.cells == layer.blank))
    return sum(count for chip, count in counts.items() if chip in CHIPS) >= NEARLY_ALL * sum(counts.values())


def builtin_chips(tilemap: TileMap) -> dict[int, int]:
    """For each chip ID that has built-in art in this map, the built-in chip that it is."""
    if uses_builtin(tilemap):
        return CHIP_OF_CHARACTER if tilemap.characters else {chip: chip for chip in CHIPS}
    if tilemap.legend and tilemap.characters:
        return {chip: CHIP_OF_ROLE[role] for chip, role in tilemap.legend.roles.items()}
    return {}


def chip_roles(tilemap: TileMap) -> dict[int, Role]:
    """The role of every chip that has one. Any other is floor."""
    roles = {chip: CHIPS[builtin].role for chip, builtin in builtin_chips(tilemap).items()}
    if tilemap.legend:
        roles |= tilemap.legend.roles
    elif (ring := _ring_chip(tilemap)) != EMPTY:
        roles.setdefault(ring, Role.SOLID)
    return roles | tilemap.roles


def cell_roles(tilemap: TileMap) -> NDArray[np.uint8]:
    """Each cell's role, indexed [y, x]: that of its topmost chip that is more than floor."""
    roles = chip_roles(tilemap)
    found = np.zeros((tilemap.height, tilemap.width), np.uint8)
    for layer in tilemap.layers:
        here = translate(layer.cells, tilemap.roles, layer.role) if layer.role else translate(layer.cells, roles, 0)
        counts = (here != Role.FLOOR) & (layer.cells != layer.blank) & (layer.cells != EMPTY)
        np.copyto(found, here, casting="unsafe", where=counts)
    if tilemap.objects:
        fill_zones(found, zones_of(tilemap.objects), tilemap.geometry())
    return found


def translate(cells: Cells, table: Mapping[int, int], default: int) -> Cells:
    """Every cell looked up in `table`."""
    keys = np.array([*sorted(table), np.iinfo(np.int32).max], np.int32)
    values = np.array([*(table[key] for key in sorted(table)), default], np.int32)
    places = np.searchsorted(keys, cells)
    return np.where(keys[places] == cells, values[places], np.int32(default))


def _ring_chip(tilemap: TileMap) -> int:
    """The chip that rings the whole map around something else, or EMPTY."""
    if not tilemap.layers:
        return EMPTY
    cells = tilemap.layers[0].cells
    corner = int(cells[0, 0])
    edges = np.concatenate([cells[0], cells[-1], cells[:, 0], cells[:, -1]])
    return corner if (edges == corner).all() and (cells != corner).any() else EMPTY
