"""What a user has chosen for one file's maps. The window's store and the project file both keep this record."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..tilemap.art import Art
from ..tilemap.chips import Role
from ..tilemap.model import Jump, TileMap
from ..tilemap.objects import MapObject
from ..tilemap.roles import builtin_roles
from .art_tilesets import dress
from .project.entries import ART_KEYS, Entries, EntryKey, art_entries, art_from, resolved

ByChip = dict[str, str]  # {"337": "hazard"}
MEANING_KEYS = {*ART_KEYS, "roles", "names", "role", "objects", "view", "jump", "builtin"}
FILE_KEYS = (*ART_KEYS, "width", "encoding")  # all the maps of a file share these


@dataclass
class Choices:
    """A file's maps share their art. Each has its own roles, names and the rest, under the map's name."""

    own_art: Art | None = None  # None until some is chosen for this file
    layer_art: dict[str, Art] = field(default_factory=dict)  # by the layer's name
    width: int | None = None
    encoding: str | None = None
    roles: dict[str, ByChip] = field(default_factory=dict)
    names: dict[str, ByChip] = field(default_factory=dict)
    layer_roles: dict[str, dict[str, str]] = field(default_factory=dict)  # of whole layers: {"Trees": "solid"}
    roles_in_layers: dict[str, dict[str, ByChip]] = field(default_factory=dict)
    names_in_layers: dict[str, dict[str, ByChip]] = field(default_factory=dict)
    object_roles: dict[str, dict[str, str]] = field(default_factory=dict)  # by name or class, or by ID as "#12"
    views: dict[str, str] = field(default_factory=dict)
    jumps: dict[str, dict[str, float]] = field(default_factory=dict)
    builtin: dict[str, bool] = field(default_factory=dict)
    layers: dict[str, list[list[str]]] = field(default_factory=dict)  # [file, map or ""]; under "", for the map opened

    # The project file's entries are laid over the others, except where an option or a keyword was given.
    stated: Entries = field(default_factory=dict, compare=False)
    given: set[EntryKey] = field(default_factory=set, compare=False)
    # For each map and key: the value that was laid over, and the one that it hides.
    laid: dict[tuple[str, EntryKey], tuple[Any, Any]] = field(default_factory=dict, compare=False)

    @property
    def art(self) -> Art:
        return Art() if self.own_art is None else self.own_art

    def set_art(self, art: Art, layer: str | None = None) -> None:
        if layer is None:
            self.own_art = art
        else:
            self.layer_art = {name: each for name, each in (self.layer_art | {layer: art}).items() if each}

    def give_art(self, art: Art, keywords: Mapping[str, Any], layer: str | None = None) -> None:
        """Art from options or keywords. Those that were given win over the project file."""
        self.set_art(art, layer)
        self.given |= {EntryKey(name, None, layer) for name, value in keywords.items() if value is not None}
        self.given |= {key for key in art_entries(art, layer) if key.name in keywords}

    def entries(self, name: str) -> Entries:
        """All the choices for the map of this name."""
        entries = {} if self.own_art is None else art_entries(self.own_art)
        for layer, art in self.layer_art.items():
            entries |= art_entries(art, layer)
        entries[EntryKey("width")] = self.width
        entries[EntryKey("encoding")] = self.encoding
        entries[EntryKey("view")] = self.views.get(name)
        entries[EntryKey("builtin")] = self.builtin.get(name)
        entries[EntryKey("layers")] = tuple((Path(file), pick) for file, pick in self.layers.get(name, [])) or None
        entries |= dict(self._listed(name))
        return {key: value for key, value in entries.items() if value is not None}

    def _listed(self, name: str) -> Iterator[tuple[EntryKey, Any]]:
        for kind, of_map, of_layers in (
            ("roles", self.roles, self.roles_in_layers),
            ("names", self.names, self.names_in_layers),
        ):
            for layer, by_chip in [(None, of_map.get(name, {})), *of_layers.get(name, {}).items()]:
                yield from ((EntryKey(kind, int(chip), layer), value) for chip, value in by_chip.items())
        yield from ((EntryKey("role", None, layer), role) for layer, role in self.layer_roles.get(name, {}).items())
        yield from ((EntryKey("jump", part), cells) for part, cells in self.jumps.get(name, {}).items())
        for which, role in self.object_roles.get(name, {}).items():
            is_id = which.startswith("#") and which[1:].isdecimal()
            yield EntryKey("objects", int(which[1:]) if is_id else which), role

    def change(self, name: str, changes: Entries) -> None:
        """Set entries for the map of this name. None removes one."""
        for layer in {key.layer for key in changes if key.name in ART_KEYS}:
            art = art_from(self.entries(name) | changes, layer)
            self.set_art(art, layer)
            if layer is None and art == Art():
                self.own_art = None
        for key, value in changes.items():
            if key.name in ("width", "encoding"):
                setattr(self, key.name, value)
            elif key.name not in ART_KEYS:
                holder, slot = self._slot(name, key)
                if value is None:
                    holder.pop(slot, None)
                else:
                    holder[slot] = [[str(file), pick] for file, pick in value] if key.name == "layers" else value

    def _slot(self, name: str, key: EntryKey) -> tuple[dict[str, Any], str]:
        """The dictionary that holds an entry, and its key there."""
        whole: dict[str, dict[str, Any]] = {"view": self.views, "builtin": self.builtin, "layers": self.layers}
        if key.name in whole:
            return whole[key.name], name
        if key.name == "role":
            return self.layer_roles.setdefault(name, {}), str(key.layer)
        if key.name == "objects":
            return self.object_roles.setdefault(name, {}), key.item if isinstance(key.item, str) else f"#{key.item}"
        if key.layer is not None:
            in_layers = self.roles_in_layers if key.name == "roles" else self.names_in_layers
            return in_layers.setdefault(name, {}).setdefault(key.layer, {}), str(key.item)
        of_map: dict[str, dict[str, Any]] = {"roles": self.roles, "names": self.names, "jump": self.jumps}
        return of_map[key.name].setdefault(name, {}), str(key.item)

    # The project file

    def follow(self, stated: Entries) -> None:
        """Take what the project file now says. How to read the file counts at once, and the rest in `apply`."""
        self.stated = stated
        self._lay("", stated, {"width", "encoding"})

    def follow_layers(self, name: str) -> None:
        """Stack the project file's layers on the map of this name."""
        self._lay(name, self.stated, {"layers"})

    def lift(self) -> None:
        """Take the project file's entries off again. One that has been changed since stays as it is."""
        for name in {name for name, _key in self.laid}:
            now = self.entries(name)
            laid = {key: values for (owner, key), values in self.laid.items() if owner == name}
            self.change(name, {key: hidden for key, (value, hidden) in laid.items() if now.get(key) == value})
        self.stated = {}
        self.laid = {}

    def note_written(self, name: str, written: Entries, stated: Entries) -> None:
        """These choices are now among those that the project file states, so they hide nothing."""
        self.stated = stated
        self.given -= written.keys()
        for key, value in written.items():
            self.laid.pop((_owner(name, key), key), None)
            if value is not None:
                self.laid[_owner(name, key), key] = value, None

    def _lay(self, name: str, entries: Entries, kinds: set[str]) -> None:
        """Only what the project file has changed is taken, so that a newer choice in the window stays."""
        stated = {key: value for key, value in entries.items() if key.name in kinds and key not in self.given}
        before = {key for owner, key in self.laid if owner == _owner(name, key) and key.name in kinds}
        now = self.entries(name)
        changes = {}
        for key in before - stated.keys():
            value, hidden = self.laid.pop((_owner(name, key), key))
            if now.get(key) == value:
                changes[key] = hidden
        for key, value in stated.items():
            former, hidden = self.laid.get((_owner(name, key), key), (..., now.get(key)))
            self.laid[_owner(name, key), key] = value, None if hidden == value else hidden
            if value != former:
                changes[key] = value
        self.change(name, changes)

    def _lay_meaning(self, tilemap: TileMap) -> None:
        entries = resolved(self.stated, tilemap)
        # Sheets hide the stored art whole, since how other sheets were cut says nothing about these.
        dressed = {key.layer for key in entries if key.name == "sheets"}
        newly = {layer for layer in dressed if ("", EntryKey("sheets", None, layer)) not in self.laid}
        hidden = [key for key in self.entries(tilemap.name) if key.layer in newly]
        hidden += [
            key for (_name, key), (value, _hidden) in self.laid.items() if value is None and key.layer in dressed
        ]
        self._lay(tilemap.name, {key: None for key in hidden if key.name in ART_KEYS} | entries, MEANING_KEYS)

    # The map

    def apply(self, tilemap: TileMap) -> None:
        if self.stated or self.laid:
            self._lay_meaning(tilemap)
        name = tilemap.name
        keeps_own_tilesets = self.own_art is None and tilemap.scenery.tilesets
        dress(tilemap, Art() if keeps_own_tilesets else self.art, self.layer_art)
        self._complete(tilemap)
        tilemap.roles = _roles(self.roles.get(name, {}))
        tilemap.names = _names(self.names.get(name, {}))
        tilemap.layer_roles = {layer: Role[role.upper()] for layer, role in self.layer_roles.get(name, {}).items()}
        for layer in tilemap.layers:
            layer.roles = _roles(self.roles_in_layers.get(name, {}).get(layer.name, {}))
            layer.names = _names(self.names_in_layers.get(name, {}).get(layer.name, {}))
        tilemap.view = self.views.get(name)
        tilemap.jump = Jump(**self.jumps.get(name, {}))
        tilemap.builtin = self.builtin.get(name, tilemap.builtin)
        if self.builtin.get(name) and tilemap.sheets:  # the user asked for our roles under their own art
            tilemap.roles = builtin_roles(tilemap) | tilemap.roles
        for thing in tilemap.objects:
            self.give_role(tilemap, thing, thing.own_role)

    def give_role(self, tilemap: TileMap, thing: MapObject, own: Role | None) -> None:
        """The role chosen for its ID counts first, then for its name, its class and its layer, and last its own."""
        chosen = self.object_roles.get(tilemap.name, {})
        listed = (chosen[which] for which in (f"#{thing.id}", thing.name, thing.kind) if which and which in chosen)
        role = next((Role[name.upper()] for name in listed), tilemap.layer_roles.get(thing.layer, own))
        if (role, own) != (thing.role, thing.own_role):
            thing.role = role
            thing.role_is_chosen = role != own
            thing.covered_role = own

    def _complete(self, tilemap: TileMap) -> None:
        """For a subclass to add choices, once the map has its art."""


def _owner(name: str, key: EntryKey) -> str:
    return "" if key.name in FILE_KEYS else name


def _roles(by_chip: ByChip) -> dict[int, Role]:
    return {int(chip): Role[role.upper()] for chip, role in by_chip.items()}


def _names(by_chip: ByChip) -> dict[int, str]:
    return {int(chip): str(name) for chip, name in by_chip.items()}
