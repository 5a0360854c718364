"""What is remembered of the user's maps: which were opened lately, and what was chosen for each."""

import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..tilemap.chips import Role
from ..tilemap.model import TileMap
from .store import Store

MOST_RECENT = 8


@dataclass
class MapChoices:
    """For one file. Its maps share their art, and each has its own roles and numbering, under its name."""

    sheets: list[str] = field(default_factory=list)
    chip_size: list[int] | None = None
    color_key: list[int] | None = None
    width: int | None = None
    encoding: str | None = None
    roles: dict[str, dict[str, str]] = field(default_factory=dict)  # {"337": "hazard"}
    builtin: dict[str, bool] = field(default_factory=dict)

    @classmethod
    def recall(cls, store: Store, path: Path) -> "MapChoices":
        try:
            choices = cls(**store.recall(_key(path)))
            for name in ("", *choices.roles):
                choices.apply(TileMap.of(name, [[0]]))  # damaged choices fail here, and not on the user's map
        except (TypeError, ValueError, LookupError, AttributeError):
            return cls()
        return choices

    def remember(self, store: Store, path: Path) -> None:
        if self != self.recall(store, path):
            store.remember(_key(path), asdict(self))

    def apply(self, tilemap: TileMap) -> None:
        tilemap.sheets = [Path(sheet) for sheet in self.sheets]
        tilemap.color_key = (self.color_key[0], self.color_key[1], self.color_key[2]) if self.color_key else None
        if self.chip_size:
            tilemap.chip_size = self.chip_size[0], self.chip_size[1]
        tilemap.roles = {int(chip): Role[role.upper()] for chip, role in self.roles.get(tilemap.name, {}).items()}
        tilemap.builtin = self.builtin.get(tilemap.name, tilemap.builtin)


def recent_files(store: Store) -> list[Path]:
    """Latest first."""
    return [Path(path) for path in store.recall("recent") or ()]


def note_recent(store: Store, path: Path) -> None:
    store.remember("recent", [str(each) for each in dict.fromkeys([path, *recent_files(store)])][:MOST_RECENT])


def _key(path: Path) -> str:
    return f"map:{os.path.realpath(path)}"
