"""How the user last walked each map."""

import os
from dataclasses import asdict, dataclass

from ..tilemap.model import TileMap
from .store import Store

LOWEST_JUMP, HIGHEST_JUMP = 0.5, 30


@dataclass
class WalkChoices:
    side_view: bool | None = None  # None leaves it to the look of the map
    jump_height: float = 4  # in cells

    @classmethod
    def recall(cls, store: Store, tilemap: TileMap) -> "WalkChoices":
        try:
            choices = cls(**store.recall(_key(tilemap)))
            return choices if LOWEST_JUMP <= choices.jump_height <= HIGHEST_JUMP else cls()
        except TypeError:  # nothing is stored, or it is damaged
            return cls()

    def remember(self, store: Store, tilemap: TileMap) -> None:
        store.remember(_key(tilemap), asdict(self))


def _key(tilemap: TileMap) -> str:
    return f"walk:{os.path.realpath(tilemap.path) if tilemap.path else ''}:{tilemap.name}"
