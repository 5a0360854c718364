"""The rows of a map's legend. Where each layer numbers its chips for itself, each has its own rows."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....tilemap.chips import EMPTY, Role
from ....tilemap.finding import RoleFinder
from ....tilemap.model import Layer, TileMap
from ....tilemap.roles import guessed_chips


class LayerChip(NamedTuple):
    chip: int
    layer: str | None = None  # None is the chip in every layer

    def layer_in(self, tilemap: TileMap) -> Layer | None:
        return next((layer for layer in tilemap.layers if layer.name == self.layer), None)

    def cells_in(self, tilemap: TileMap, rows: Any, columns: Any) -> NDArray[np.uint8]:
        """For these rows and columns, 1 where the chip is and 0 elsewhere."""
        own = self.layer_in(tilemap)
        layers = [own] if own else tilemap.layers
        return np.asarray(np.any([layer.cells[rows, columns] == self.chip for layer in layers], axis=0), np.uint8)

    def chosen_role(self, tilemap: TileMap) -> Role | None:
        layer = self.layer_in(tilemap)
        return layer.roles[self.chip] if layer and self.chip in layer.roles else tilemap.roles.get(self.chip)


class LegendRow(NamedTuple):
    subject: LayerChip
    cells: int
    role: Role
    is_guess: bool


def is_by_layer(tilemap: TileMap) -> bool:
    """Whether each layer has its own rows. Tilesets number the chips of all the layers alike."""
    if any(layer.art or layer.roles or layer.names for layer in tilemap.layers):
        return True
    return len(tilemap.layers) > 1 and not tilemap.scenery.tilesets


def own_legend(tilemap: TileMap, layer: Layer) -> str | None:
    """The layer's name, if the roles of its chips are its own."""
    return layer.name if is_by_layer(tilemap) else None


def legend_rows(tilemap: TileMap, counts: Mapping[int, int], roles: Mapping[int, Role]) -> list[LegendRow]:
    """`counts` and `roles` are those of the whole map. Layers go from the top down."""
    guesses = guessed_chips(tilemap, counts)
    if not is_by_layer(tilemap):
        return [
            LegendRow(LayerChip(chip), cells, roles.get(chip, Role.FLOOR), chip in guesses)
            for chip, cells in counts.items()
        ]
    finder = RoleFinder(tilemap)
    rows = []
    for layer in reversed(tilemap.layers):
        chips, amounts = np.unique(layer.cells, return_counts=True)
        for chip, cells in zip(chips.tolist(), amounts.tolist(), strict=True):
            is_guess = chip in guesses and chip not in layer.roles and layer.name not in tilemap.layer_roles
            if chip not in (EMPTY, layer.blank):
                rows.append(LegendRow(LayerChip(chip, layer.name), cells, finder.of(layer, chip), is_guess))
    return rows
