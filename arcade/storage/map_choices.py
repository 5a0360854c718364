"""What is remembered of the user's maps: which were opened lately, and what was chosen for each."""

import os
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ..errors import MapError
from ..formats.choices import Choices
from ..formats.load import load_maps
from ..formats.project.reader import stated_for
from ..formats.project.values import LEAST_JUMP, MOST_JUMP
from ..paths import is_built_in
from ..tilemap.art import Art, ChipPicture, Clipping
from ..tilemap.chips import EMPTY, Role
from ..tilemap.limits import MAX_CHIP
from ..tilemap.model import TileMap
from .old_chips import former_chips, was_played_as_builtin
from .store import Store

MOST_RECENT = 8


@dataclass
class MapChoices(Choices):
    """With what only the store keeps."""

    folder_art: Art = field(default_factory=Art, compare=False)  # the last that was chosen for a file like it
    folder_roles: dict[str, str] = field(default_factory=dict, compare=False)  # they go with that art
    joined: bool = False  # the file's maps show as one
    backgrounds: dict[str, dict[str, int]] = field(default_factory=dict)  # by the layer's name
    up_to_date: bool = field(default=True, compare=False)  # False where version 0.2.0 stored them
    played: dict[str, set[str]] = field(default_factory=dict, compare=False)  # from the runs, and not stored here

    @classmethod
    def recall(cls, store: Store, path: Path) -> "MapChoices":
        """The stored choices, under those of the map's project file."""
        choices = cls._stored(store, path)
        with suppress(MapError):  # opening the map reports a mistake in the project file
            choices.follow(stated_for(path))
        return choices

    @classmethod
    def _stored(cls, store: Store, path: Path) -> "MapChoices":
        try:
            choices = cls(**_old_walks(store, path) | _unpacked(store.recall(_key(path)) or {}))
            choices._check()
            shared = store.recall(_folder_key(path)) or {}
            choices.folder_art = _art(shared)
            for name in {"", *choices.map_names()}:
                choices.entries(name)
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
        if not (self._reading_is_valid() and self._meanings_are_valid()):
            raise TypeError

    def _reading_is_valid(self) -> bool:
        entries = [entry for stack in self.layers.values() for entry in stack]
        return (
            isinstance(self.width, int | None)
            and isinstance(self.encoding, str | None)
            and isinstance(self.joined, bool)
            and all(isinstance(stack, list) for stack in self.layers.values())
            and all(isinstance(entry, list) and list(map(type, entry)) == [str, str] for entry in entries)
        )

    def _meanings_are_valid(self) -> bool:
        chips = [chip for by_layer in self.backgrounds.values() for chip in by_layer.values()]
        in_layers = [by_chip for by_layer in self.roles_in_layers.values() for by_chip in by_layer.values()]
        return (
            all(isinstance(switch, bool) for switch in self.builtin.values())
            and all(LEAST_JUMP <= cells <= MOST_JUMP for jump in self.jumps.values() for cells in jump.values())
            and all(role.upper() in Role.__members__ for by_chip in in_layers for role in by_chip.values())
            and all(type(chip) is int and EMPTY <= chip <= MAX_CHIP for chip in chips)
        )

    def remember(self, store: Store, path: Path) -> None:
        """What the project file holds is not stored again."""
        own = deepcopy(self)
        own.lift()
        own._store(store, path)

    def _store(self, store: Store, path: Path) -> None:
        old = self._stored(store, path)
        if self == old:
            return
        stored = asdict(self) | {"layer_art": {name: _packed(art) for name, art in self.layer_art.items()}}
        for name in ("own_art", "folder_art", "folder_roles", "played", "stated", "given", "laid"):
            del stored[name]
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

    def read_maps(self, path: Path) -> list[TileMap]:
        """With the chosen width and encoding. `apply` gives a map the rest."""
        return load_maps(path, width=self.width, encoding=self.encoding, project=False)

    def meanings(self) -> list[dict[str, Any]]:
        """The roles and names. Each is by the map's name."""
        return [self.roles, self.names, self.roles_in_layers, self.names_in_layers, self.layer_roles, self.object_roles]

    def _by_map(self) -> list[dict[str, Any]]:
        return [*self.meanings(), self.views, self.jumps, self.builtin]

    def map_names(self) -> set[str]:
        """Of the maps that something is chosen for."""
        return {name for by_map in (*self._by_map(), self.backgrounds) for name in by_map}

    def copy_to(self, name: str, new_name: str) -> None:
        """Give a map's choices to another name. A layer that is named after the map follows it."""
        by_map: list[dict[str, Any]] = [*self._by_map(), self.layers, self.backgrounds]
        by_layer: list[dict[str, Any]] = [
            self.layer_art,
            self.layer_roles.get(name, {}),
            self.roles_in_layers.get(name, {}),
            self.names_in_layers.get(name, {}),
            self.backgrounds.get(name, {}),
        ]
        for chosen in by_map + by_layer:
            if name in chosen:
                chosen[new_name] = chosen[name]

    def _complete(self, tilemap: TileMap) -> None:
        if self.folder_roles and not self.stated and tilemap.art and tilemap.art == self.folder_art:
            self.roles.setdefault(tilemap.name, dict(self.folder_roles))
        self._share_old_roles(tilemap)
        if tilemap.name not in self.builtin and was_played_as_builtin(tilemap, self.played.get(tilemap.name, set())):
            self.builtin[tilemap.name] = True

    def _share_old_roles(self, tilemap: TileMap) -> None:
        """Version 0.2.0 stored one role for a colour. Give it, once, to that colour's chips of every alpha."""
        former = {} if self.up_to_date else former_chips(tilemap)
        if former:
            roles = self.roles.get(tilemap.name, {})
            roles |= {str(chip): roles[str(color)] for chip, color in former.items() if str(color) in roles}
            self.up_to_date = True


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
        "columns": art.columns,
        "pictures": {str(chip): _packed_picture(picture) for chip, picture in art.pictures},
        "ground": art.ground,
        "paintings": {name: str(path) for name, path in art.paintings},
    }


def _packed_picture(picture: ChipPicture) -> object:
    if isinstance(picture, Clipping):
        return picture.as_table(str(picture.file))
    return str(picture) if picture else False


def _art(stored: dict[str, Any]) -> Art:
    chip = stored.get("chip_size")
    return Art.checked(
        sheets=stored.get("sheets", ()),
        chip=tuple(chip) if chip else None,
        color_key=stored.get("color_key"),
        columns=stored.get("columns"),
        ground=stored.get("ground"),
        paintings=stored.get("paintings"),
        pictures={int(number): path for number, path in stored.get("pictures", {}).items()},
        **{name: stored.get(name, 0) for name in ("first_id", "margin", "spacing")},
    )


def _unpacked(stored: dict[str, Any]) -> dict[str, Any]:
    """The art's fields are stored beside the others. Version 0.1.0 wrote three of them, even if none was chosen."""
    art = _art(stored)
    return {name: value for name, value in stored.items() if name not in _packed(art)} | {
        "own_art": art if art != Art() or "first_id" in stored else None,
        "up_to_date": stored.get("up_to_date", not stored),
        "layer_art": {name: _art(each) for name, each in stored.get("layer_art", {}).items()},
    }


def _old_walks(store: Store, path: Path) -> dict[str, Any]:
    """Version 0.2.0 stored each map's view and jump in a row of their own."""
    prefix = f"walk:{os.path.realpath(path)}:"
    views, jumps = {}, {}
    for row in store.names_from(prefix):
        name, walk = row.removeprefix(prefix), store.recall(row)
        with suppress(TypeError, LookupError):  # a damaged row costs no other choice
            if walk["side_view"] is not None:
                views[name] = "side" if walk["side_view"] else "top"
            if LEAST_JUMP <= walk["jump_height"] <= MOST_JUMP:
                jumps[name] = {"height": walk["jump_height"]}
    return {"views": views, "jumps": jumps}


def _folder_key(path: Path) -> str:
    return f"folder:{Path(os.path.realpath(path.parent), '*' + path.suffix.lower())}"


def _key(path: Path) -> str:
    return f"map:{os.path.realpath(path)}"
