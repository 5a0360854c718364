"""What the viewer says about a map beyond its picture. It takes a while on a large one, so workers do it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from ....engine.board import Board
from ....engine.rules import Rules
from ....engine.walk import Walk
from ....errors import MapError
from ....i18n import _, ngettext
from ....render.mapview import MapView
from ....tilemap.chips import Role
from ....tilemap.model import TileMap
from ....tilemap.roles import builtin_chips, chip_roles, guessed_chips, used_roles

MINIMAP_PIXELS = 256


class Census(NamedTuple):
    counts: dict[int, int]
    chips: list[int]
    roles: dict[int, Role]
    builtin: dict[int, int]
    minimap: Surface
    guesses: set[int]  # the chips whose roles are guessed
    pictured_by: dict[int, str]  # for a chip of a layer with its own art, the lowest such layer's name

    @classmethod
    def of(cls, tilemap: TileMap, view: MapView) -> "Census":
        counts = tilemap.chip_counts()
        roles, minimap = chip_roles(tilemap) | used_roles(tilemap), view.thumbnail(MINIMAP_PIXELS)
        dressed = [layer for layer in tilemap.layers[::-1] if layer.art]
        pictured_by = {chip: layer.name for layer in dressed for chip in np.unique(layer.cells).tolist()}
        guesses = guessed_chips(tilemap, counts)
        return cls(counts, list(counts), roles, builtin_chips(tilemap), minimap, guesses, pictured_by)


class Ways(NamedTuple):
    """Whether the map can be walked, and the shortest way from its start to an exit."""

    verdict: str  # empty for a map with no exit, as most games' maps have none
    board: Board | None = None  # None if it cannot be walked
    way: NDArray[np.int32] | None = None  # the x and y of each cell on it, from the start
    blocked: bool = False  # there are exits, and none can be reached

    @classmethod
    def of(cls, tilemap: TileMap) -> "Ways":
        try:
            walk = Walk(Board.of(tilemap), Rules(), 0)
        except MapError as error:
            return cls(error.cause)
        if Role.EXIT not in walk.board.roles:
            return cls("", walk.board)
        if (steps := walk.solution()) is None:
            return cls(_("No exit can be reached."), walk.board, blocked=True)
        verdict = ngettext("Shortest way out: {count:,} step", "Shortest way out: {count:,} steps", len(steps))
        axes = (axis for cell in walk.board.cells_along(walk.start, steps) for axis in cell)
        return cls(verdict, walk.board, np.fromiter(axes, np.int32).reshape(-1, 2))

    @property
    def roles(self) -> NDArray[np.uint8] | None:
        return np.frombuffer(self.board.roles, np.uint8).reshape(self.board.chips.shape) if self.board else None
