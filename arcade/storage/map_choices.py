"""What is remembered of the user's maps: which were opened lately, and what was chosen for each."""

import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ..errors import MapError
from ..formats.art_tilesets import dress
from ..paths import is_built_in
from ..tilemap.art import Art
from ..tilemap.chips import EMPTY, Role
from ..tilemap.limits import MAX_CHIP
from ..tilemap.model import TileMap
from ..tilemap.roles import builtin_roles
from .old_chips import former_chips, was_played_as_builtin
from .store import Store

MOST_RECENT = 8


@dataclass
class MapChoices:
    """For one file. Its maps share their art, and each has its own roles and numbering, under its name."""

    own_art: Art | None = None  # None until some is chosen for this file
    folder_art: Art = field(default_factory=Art, compare=False)  # the last that was chosen for a file like it
    folder_roles: dict[str, str] = field(default_factory=dict, compare=False)  # they go with that art
    layer_art: dict[str, Art] = field(default_factory=dict)  # by the layer's name
    width: int | None = None
    encoding: str | None = None
    roles: dict[str, dict[str, str]] = field(default_factory=dict)  # {"337": "hazard"}
    layer_roles: dict[str, dict[str, str]] = field(default_factory=dict)  # {"Trees": "solid"}
    builtin: dict[str, bool] = field(default_factory=dict)
    layers: dict[str, list[list[str]]] = field(default_factory=dict)  # [file, map or ""]; under "", for the map opened
    joined: bool = False  # the file's maps show as one
    backgrounds: dict[str, dict[str, int]] = field(default_factory=dict)  # by the layer's name
    alphas_apart: bool = field(default=True, compare=False)  # False where version 0.2.0 stored the roles
    played: dict[str, set[str]] = field(default_factory=dict, compare=False)  # from the runs, and not stored here

    @classmethod
    def recall(cls, store: Store, path: Path) -> "MapChoices":
        try:
            choices = cls(**_unpacked(store.recall(_key(path)) or {}))
            choices._check()
            shared = store.recall(_folder_key(path)) or {}
            choices.folder_art = _art(shared)
            for name in ("", *choices.roles, *choices.layer_roles):
                choices.apply(TileMap.of(name, [[0]]))  # damaged choices fail here, and not on the user's map
            choices.folder_roles = {
                str(int(chip)): Role[role.upper()].name.lower() for chip, role in shared.get("roles", {}).items()
            }
        except (TypeError, ValueError, LookupError, AttributeError, MapError):
            choices = cls()
        choices.played = store.boards_played()
        return choices

    def _check(self) -> None:
        """Raises TypeError or AttributeError if a stored value has the wrong type."""
        entries = [entry for stack in self.layers.values() for entry in stack]
        chips = [chip for by_layer in self.backgrounds.values() for chip in by_layer.values()]
        if not (
            isinstance(self.width, int | None)
            and isinstance(self.encoding, str | None)
            and all(isinstance(switch, bool) for switch in (self.joined, *self.builtin.values()))
            and all(isinstance(stack, list) for stack in self.layers.values())
            and all(isinstance(entry, list) and list(map(type, entry)) == [str, str] for entry in entries)
            and all(type(chip) is int and EMPTY <= chip <= MAX_CHIP for chip in chips)
        ):
            raise TypeError

    def remember(self, store: Store, path: Path) -> None:
        old = self.recall(store, path)
        if self == old:
            return
        stored = asdict(self) | {"layer_art": {name: _packed(art) for name, art in self.layer_art.items()}}
        del stored["own_art"], stored["folder_art"], stored["folder_roles"], stored["played"]
        store.remember(_key(path), stored if self.own_art is None else stored | _packed(self.own_art))
        new_roles = [roles for name, roles in self.roles.items() if roles != old.roles.get(name)]
        shares_roles = new_roles and self.art and self.art == old.folder_art
        has_new_art = self.own_art not in (None, old.own_art)
        if (has_new_art or shares_roles) and not is_built_in(path):
            roles = next(iter(new_roles or self.roles.values()), {})
            store.remember(_folder_key(path), _packed(self.art) | {"roles": roles})

    @property
    def art(self) -> Art:
        return self.folder_art if self.own_art is None else self.own_art

    def set_art(self, art: Art, layer: str | None = None) -> None:
        if layer is None:
            self.own_art = art
        else:
            self.layer_art = {name: each for name, each in (self.layer_art | {layer: art}).items() if each}

    def copy_to(self, name: str, new_name: str) -> None:
        """Give a map's choices to another name. A layer that is named after the map follows it."""
        by_map: list[dict[str, Any]] = [self.roles, self.layer_roles, self.builtin, self.layers, self.backgrounds]
        by_layer: list[dict[str, Any]] = [
            self.layer_art,
            self.layer_roles.get(name, {}),
            self.backgrounds.get(name, {}),
        ]
        for chosen in by_map + by_layer:
            if name in chosen:
                chosen[new_name] = chosen[name]

    def apply(self, tilemap: TileMap) -> None:
        keeps_own_tilesets = self.own_art is None and tilemap.scenery.tilesets
        dress(tilemap, Art() if keeps_own_tilesets else self.art, self.layer_art)
        if self.folder_roles and tilemap.art and tilemap.art == self.folder_art:
            self.roles.setdefault(tilemap.name, dict(self.folder_roles))
        self._share_old_roles(tilemap)
        tilemap.roles = {int(chip): Role[role.upper()] for chip, role in self.roles.get(tilemap.name, {}).items()}
        by_layer = self.layer_roles.get(tilemap.name, {})
        tilemap.layer_roles = {name: Role[role.upper()] for name, role in by_layer.items()}
        if tilemap.name not in self.builtin and was_played_as_builtin(tilemap, self.played.get(tilemap.name, set())):
            self.builtin[tilemap.name] = True
        tilemap.builtin = self.builtin.get(tilemap.name, tilemap.builtin)
        if self.builtin.get(tilemap.name) and tilemap.sheets:  # the user asked for our roles under their own art
            tilemap.roles = builtin_roles(tilemap) | tilemap.roles

    def _share_old_roles(self, tilemap: TileMap) -> None:
        """Version 0.2.0 stored one role for a colour. Give it, once, to that colour's chips of every alpha."""
        former = {} if self.alphas_apart else former_chips(tilemap)
        if former:
            roles = self.roles.get(tilemap.name, {})
            roles |= {str(chip): roles[str(color)] for chip, color in former.items() if str(color) in roles}
            self.alphas_apart = True


def recent_files(store: Store) -> list[Path]:
    """Latest first."""
    stored = store.recall("recent")
    return [Path(path) for path in stored if isinstance(path, str)] if isinstance(stored, list) else []


def note_recent(store: Store, path: Path) -> None:
    store.remember("recent", [str(each) for each in dict.fromkeys([path, *recent_files(store)])][:MOST_RECENT])


def _packed(art: Art) -> dict[str, Any]:
    return {
        "sheets": [str(sheet) for sheet in art.sheets],
        "chip_size": art.chip,
        "color_key": art.color_key,
        "first_id": art.first_id,
        "margin": art.margin,
        "spacing": art.spacing,
        "pictures": {str(chip): str(path) for chip, path in art.pictures},
    }


def _art(stored: dict[str, Any]) -> Art:
    chip = stored.get("chip_size")
    return Art.checked(
        sheets=stored.get("sheets", ()),
        chip=tuple(chip) if chip else None,
        color_key=stored.get("color_key"),
        pictures={int(number): path for number, path in stored.get("pictures", {}).items()},
        **{name: stored.get(name, 0) for name in ("first_id", "margin", "spacing")},
    )


def _unpacked(stored: dict[str, Any]) -> dict[str, Any]:
    """The art's fields are stored beside the others. Version 0.1.0 wrote three of them, even if none was chosen."""
    art = _art(stored)
    return {name: value for name, value in stored.items() if name not in _packed(art)} | {
        "own_art": art if art != Art() or "first_id" in stored else None,
        "alphas_apart": stored.get("alphas_apart", not stored),
        "layer_art": {name: _art(each) for name, each in stored.get("layer_art", {}).items()},
    }


def _folder_key(path: Path) -> str:
    return f"folder:{Path(os.path.realpath(path.parent), '*' + path.suffix.lower())}"


def _key(path: Path) -> str:
    return f"map:{os.path.realpath(path)}"
