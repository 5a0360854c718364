"""What a layer holds where nothing has been painted."""

import numpy as np

from ..tilemap.chips import EMPTY, Role
from ..tilemap.model import Layer, TileMap
from ..tilemap.roles import chip_roles


def backgrounds(tilemap: TileMap) -> list[int]:
    """Each layer's empty cell, or else its commonest floor chip. A game with no empty cells may not expect a -1."""
    roles = chip_roles(tilemap)
    return [_background(layer, roles) for layer in tilemap.layers]


def chips_by_count(layer: Layer) -> list[int]:
    """The commonest first."""
    chips, counts = np.unique(layer.cells, return_counts=True)
    return [int(chip) for chip in chips[np.argsort(-counts, kind="stable")]]


def _background(layer: Layer, roles: dict[int, Role]) -> int:
    if layer.blank != EMPTY or layer.number is not None or EMPTY in layer.cells:
        return layer.blank
    chips = chips_by_count(layer)
    return next((chip for chip in chips if roles.get(chip, Role.FLOOR) is Role.FLOOR), chips[0])
