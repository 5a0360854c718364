"""Finding a map's cells by their chip, role or properties."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..i18n import _
from .chips import EMPTY, Role
from .model import Layer, TileMap, matches
from .rectangle import Rectangle
from .roles import chip_roles, has_empty_walls, layer_role


@dataclass(frozen=True)
class Cell:
    """One cell of one layer. It has the names that an object has, so that a game can treat the two alike."""

    x: int
    y: int
    chip: int
    role: Role
    parent: Layer = field(repr=False)
    tilemap: TileMap = field(repr=False)

    @property
    def name(self) -> str:
        """Its chip, as the file spells it."""
        return self.tilemap.label(self.chip)

    @property
    def layer(self) -> str:
        return self.parent.name

    @property
    def rect(self) -> Rectangle:
        """In map pixels."""
        return Rectangle.around(self.tilemap.geometry().outline(self.x, self.y)).move(*self.parent.look.offset)

    @property
    def kind(self) -> str:
        return self.tilemap.scenery.chip_kinds.get(self.chip, "")

    @property
    def properties(self) -> dict[str, Any]:
        return self.tilemap.chip_properties(self.chip)

    def remove(self) -> None:
        """Leave the cell empty."""
        self.replace(self.parent.blank)

    def replace(self, chip: int | str) -> None:
        """Put another chip here, given by its number or its spelling."""
        number = self.tilemap.chip_spelled(chip) if isinstance(chip, str) else chip
        if number is None:
            raise ValueError(_("The map spells no chip as {chip!r}. Give the chip's number.", chip=chip))
        self.parent.cells[self.y, self.x] = number


class RoleFinder:
    """What a chip does in a layer. Whatever takes a look over the whole map is worked out once."""

    def __init__(self, tilemap: TileMap) -> None:
        self._tilemap = tilemap
        self._of_chips = chip_roles(tilemap)
        self._of_layers = {layer: layer_role(tilemap, layer) for layer in tilemap.layers}

    def of(self, layer: Layer, chip: int) -> Role:
        tilemap = self._tilemap
        if chip in (EMPTY, layer.blank):
            return Role.SOLID if has_empty_walls(tilemap, self._of_chips) else Role.FLOOR
        if chip in layer.roles:
            return layer.roles[chip]
        if chip in tilemap.roles:
            return tilemap.roles[chip]
        if layer.name in tilemap.layer_roles:
            return tilemap.layer_roles[layer.name]
        return self._of_layers.get(layer, layer.role) or self._of_chips.get(chip, Role.FLOOR)


def find_cells(tilemap: TileMap, what: int | str | Role | None = None, /, **wanted: Any) -> list[Cell]:
    """The cells of a role, a chip or a chip's spelling, layer by layer and row by row. `wanted` is as for `find`."""
    if isinstance(what, Role):
        wanted = {"role": what, **wanted}
    elif what is not None:
        wanted = {"chip": what, **wanted}
    wanted = tilemap.resolved(wanted)
    roles = RoleFinder(tilemap)
    cells = []
    for layer in tilemap.layers:
        chips = [chip for chip in np.unique(layer.cells).tolist() if chip != EMPTY]
        role_of = {chip: roles.of(layer, chip) for chip in chips}
        chosen = [chip for chip in chips if matches(Cell(0, 0, chip, role_of[chip], layer, tilemap), wanted)]
        if "chip" not in wanted and layer.blank in chosen:
            chosen.remove(layer.blank)
        for y, x in np.argwhere(np.isin(layer.cells, chosen)).tolist():
            chip = int(layer.cells[y, x])
            cells.append(Cell(x, y, chip, role_of[chip], layer, tilemap))
    return cells
