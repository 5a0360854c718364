"""A map with its history and the user's choices for it. It knows no window, and tells its watchers of each change."""

import os
from collections.abc import Callable, Collection, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from enum import Flag, auto
from pathlib import Path

from ....editing.history import History, snapshot
from ....editing.layers import counterparts, distinct_name
from ....formats.project.entries import Entries, EntryKey, art_entries
from ....formats.rematch import Known
from ....formats.stack import is_main
from ....formats.tiled.roles import edited_role
from ....i18n import _, pgettext
from ....modes.puzzles.drawing import PIECES
from ....paths import is_built_in
from ....storage.map_choices import MapChoices
from ....tilemap.art import Art
from ....tilemap.chips import EMPTY, Role
from ....tilemap.model import Layer, TileMap
from ....tilemap.objects import MapObject
from ....tilemap.puzzle import is_puzzle
from ....tilemap.roles import guessed, has_builtin_numbering, is_collision_mask
from ....tilemap.scenery import FreeLayer


class Changed(Flag):
    MAP = auto()  # another reading has taken the map's place
    CELLS = auto()  # or objects, or headers: by an edit, an undo or a redo
    SIZE = auto()
    CHOICES = auto()
    MEANING = auto()  # the chips' art or roles
    VISIBILITY = auto()  # of a layer
    SAVED = auto()
    WALKING = auto()  # the view or the jump
    PROJECT = auto()  # what the project file states


@dataclass
class Contents:
    """One map of a file, with the choices applied to it."""

    tilemap: TileMap
    original: TileMap  # a copy that is never edited
    choices: MapChoices
    names: list[str]  # of all the file's maps
    index: int


class MapDocument:
    """Edits go through `history`, and choices through the methods here."""

    def __init__(self, contents: Contents) -> None:
        self.watchers: list[Callable[[Changed], object]] = []  # they are told in this order
        self.history = History(contents.tilemap, self._edited)
        self._toggled: dict[Layer | FreeLayer, bool] = {}
        self._unlocked: set[Layer] = set()
        self._masks: set[Layer] = set()
        self._hold(contents)

    def _hold(self, contents: Contents) -> None:
        self.tilemap = contents.tilemap
        self.original = contents.original
        self.names = contents.names
        self.index = contents.index
        self._choices = contents.choices
        self._size = self.tilemap.width, self.tilemap.height, self.tilemap.scenery.shift
        self._hide_layers()
        self._objects_revision = self.tilemap.objects.revision
        self.history.mark_saved()

    @property
    def path(self) -> Path | None:
        return self.tilemap.path

    @property
    def title(self) -> str:
        return self.path.name if self.path else self.tilemap.name

    @property
    def main(self) -> TileMap:
        """The map that was opened, without those that are stacked or joined with it."""
        return next((part for part in self.tilemap.parts if is_main(self.tilemap, part)), self.original)

    @property
    def files(self) -> list[Path]:
        """The files that hold its cells."""
        return list(dict.fromkeys(part.path for part in self.tilemap.parts_or_self if part.path))

    @property
    def own_folder(self) -> Path | None:
        """None for a new map or a built-in one."""
        return self.path.parent if self.path and not is_built_in(self.path) else None

    @property
    def folder(self) -> Path:
        """Where new files go: beside the map if that can be, or else at home."""
        beside = self.own_folder
        return beside if beside and os.access(beside, os.W_OK) else Path.home()

    @property
    def pick(self) -> Known:
        """How to find this map in another reading of its file."""
        return Known(self.tilemap.name, self.index, self.original, len(self.names))

    def describe(self, chip: int) -> str:
        """As the file spells it, with its number where that reads differently: 063 = 51."""
        label = self.tilemap.label(chip)
        if chip == EMPTY:
            return pgettext("a cell with no chip", "empty")
        if is_puzzle(self.tilemap) and label in PIECES:
            return f"{label} {_(PIECES[label])}"
        if self.tilemap.characters:
            return f"'{label}' = {chip}"
        return label if label.isdecimal() and int(label) == chip else f"{label} = {chip}"

    def name_of(self, layer: Layer) -> str:
        return distinct_name(layer, self.tilemap.layers) or _("(no name)")

    # The file

    def adopt(self, contents: Contents, same_map: bool = True) -> None:
        """Hold a fresh reading, and drop any edits that it lacks. Undo goes on if the same map has the same cells."""
        self._carry_switches(contents.tilemap)
        if same_map and contents.tilemap.characters == self.tilemap.characters:
            self._carry_backgrounds(contents)
        keeps_history = same_map and self.history.carry_to(contents.tilemap)
        if not keeps_history:
            self.history = History(contents.tilemap, self._edited)
        self._hold(contents)
        if keeps_history:  # and with it the objects of the earlier reading
            self._give_roles(self.tilemap.objects)
        self._tell(Changed.MAP | Changed.CHOICES)

    def mark_saved(self) -> None:
        """The file now holds the edits."""
        tilemap, changed = self.tilemap, Changed.SAVED
        if has_builtin_numbering(replace(tilemap, builtin=None)) != bool(tilemap.builtin):
            self._choices.builtin[tilemap.name] = bool(tilemap.builtin)  # the cells no longer show it
            changed |= Changed.CHOICES
        if self.path and self.original.headers.get("name") != tilemap.headers.get("name"):
            self._choices.copy_to(tilemap.name, tilemap.headers.get("name") or self.path.stem)
            changed |= Changed.CHOICES
        self.history.mark_saved()
        self.original = snapshot(tilemap)
        self._tell(changed)

    # Layers

    def toggle(self, layer: Layer | FreeLayer) -> None:
        layer.visible = not layer.visible
        self._toggled[layer] = layer.visible
        self._tell(Changed.VISIBILITY)

    def unlock(self, layer: Layer) -> None:
        layer.locked = False
        self._unlocked.add(layer)

    # Choices

    @property
    def width(self) -> int | None:
        """The width that was chosen for a flat array."""
        return self._choices.width

    @property
    def encoding(self) -> str | None:
        return self._choices.encoding

    @property
    def stacked(self) -> list[list[str]]:
        """The file and the map that were chosen for each layer, from the bottom up."""
        return list(self._choices.layers.get(self.main.name, []))

    @property
    def backgrounds(self) -> dict[str, int]:
        """The backgrounds that the user has set, by the layer's distinct name."""
        return dict(self._choices.backgrounds.get(self.tilemap.name, {}))

    @property
    def has_own_art(self) -> bool:
        """False while its art is only that of the files beside it."""
        return self._choices.own_art is not None

    @property
    def entries(self) -> Entries:
        """The choices for this map, with the art that it shares with the files beside it."""
        shared = {} if self.has_own_art else art_entries(self.tilemap.art)
        layers = {None, *(layer.name for layer in self.tilemap.stack())}
        return shared | {
            key: value for key, value in self._choices.entries(self.tilemap.name).items() if key.layer in layers
        }

    @property
    def stated(self) -> Entries:
        """What the project file says of this map's file."""
        return self._choices.stated

    def art_of(self, layer: str | None) -> Art:
        return self.tilemap.art if layer is None else self._choices.layer_art.get(layer, Art())

    def copy_choices(self) -> MapChoices:
        """To store, or to read the file with. Changes to the copy count only once that reading is adopted."""
        return deepcopy(self._choices)

    def set_background(self, layer: Layer, chip: int) -> None:
        backgrounds = self._choices.backgrounds.setdefault(self.tilemap.name, {})
        backgrounds[distinct_name(layer, self.tilemap.layers)] = chip
        self._tell(Changed.CHOICES)

    def choose(self, changes: Entries) -> None:
        """Set any of the map's choices, such as a chip's name or the view. None forgets one."""
        self._choices.change(self.tilemap.name, changes)
        if all(key.name in ("view", "jump", "names") for key in changes):  # the picture stays as it is
            self._choices.apply(self.tilemap)
            is_naming = all(key.name == "names" for key in changes)
            self._tell(Changed.CHOICES if is_naming else Changed.CHOICES | Changed.WALKING)
        else:
            self._apply_choices()

    def set_roles(self, roles: Mapping[int, Role], layer: str | None = None) -> None:
        self.choose({EntryKey("roles", chip, layer): role.name.lower() for chip, role in roles.items()})

    def set_layer_role(self, layer: Layer, role: Role | None) -> None:
        self.choose({EntryKey("role", None, layer.name): None if role is None else role.name.lower()})

    @property
    def chosen_roles(self) -> list[EntryKey]:
        return [key for key in self.entries if key.name in ("roles", "role", "objects")]

    def forget_roles(self) -> None:
        self.choose(dict.fromkeys(self.chosen_roles))

    def follow(self, stated: Entries) -> None:
        """Take what the project file now says, without reading the map again."""
        self._choices.follow(stated)
        self._choices.apply(self.tilemap)
        self._hide_layers()
        self._tell(Changed.PROJECT | Changed.MEANING)

    def note_written(self, written: Entries, stated: Entries) -> None:
        self._choices.note_written(self.tilemap.name, written, stated)
        self._tell(Changed.PROJECT)

    def set_builtin(self, builtin: bool) -> None:
        self._choices.builtin[self.tilemap.name] = builtin
        self._apply_choices()

    def set_art(self, by_layer: Mapping[str | None, Art]) -> None:
        """The art under None is that of the whole map."""
        for layer, art in by_layer.items():
            self._choices.set_art(art, layer)
        art = self._choices.art
        if art.pictures != self.tilemap.art.pictures:  # a picture's name, such as wall.png, hints at its chip's role
            self.tilemap.guess = guessed(replace(self.tilemap, art=art, guess=None))
        self._apply_choices()

    def wear(self, art: Art, layer_art: Mapping[str, Art], roles: Mapping[int, Role], names: Mapping[int, str]) -> None:
        """Take what was found in the map's project in place of all its art. What the user said of chips stays."""
        choices, name = self._choices, self.tilemap.name
        choices.layer_art = dict(layer_art)
        if roles:
            choices.roles[name] = _stored(roles) | choices.roles.get(name, {})
            choices.names[name] = {str(chip): text for chip, text in names.items()} | choices.names.get(name, {})
        self.set_art({None: art})

    def inherit_roles(self, former: TileMap) -> None:
        """Keep the roles and the numbering of the map that was saved as this one, which may have had another name."""
        choices, name = self._choices, self.tilemap.name
        if self.tilemap.characters == former.characters:
            for by_map in choices.meanings():
                by_map[name] = by_map.pop(former.name, {})
            if bool(former.builtin) != self.tilemap.builtin:
                choices.builtin[name] = bool(former.builtin)
        self._apply_choices()

    def _apply_choices(self) -> None:
        self._choices.apply(self.tilemap)
        self._hide_layers()
        self._tell(Changed.CHOICES | Changed.MEANING)

    def _edited(self) -> None:
        size = self.tilemap.width, self.tilemap.height, self.tilemap.scenery.shift
        resized = size != self._size
        self._size = size
        objects = self.tilemap.objects
        edited = objects.changed_since(self._objects_revision)
        self._give_roles(objects if edited is None else edited)
        self._tell(Changed.CELLS | Changed.SIZE if resized else Changed.CELLS)

    def _give_roles(self, things: Collection[MapObject]) -> None:
        """An object's role follows its name, class, properties and layer, as it will when the file is read again."""
        saved = {_words(thing): thing.own_role for thing in self.original.objects} if things else {}
        for thing in things:
            words = _words(thing)
            own = saved[words] if words in saved else edited_role(thing, self.tilemap)
            self._choices.give_role(self.tilemap, thing, own)
        self._objects_revision = self.tilemap.objects.revision

    def _tell(self, changed: Changed) -> None:
        for watcher in list(self.watchers):  # one may close its screen, and stop watching
            watcher(changed)

    def _carry_switches(self, tilemap: TileMap) -> None:
        """What the user has hidden, shown or unlocked stays so in another reading."""
        pairs = counterparts(self.tilemap.stack(), tilemap.stack())
        self._toggled = {pairs[old]: shown for old, shown in self._toggled.items() if old in pairs}
        unlocked = {pairs.get(old) for old in self._unlocked}
        self._unlocked = set()
        for layer in tilemap.layers:
            if layer in unlocked:
                self.unlock(layer)

    def _carry_backgrounds(self, contents: Contents) -> None:
        """A background follows its layer to another name, or to another place among its namesakes."""
        before, after = self.tilemap, contents.tilemap
        chosen = contents.choices.backgrounds.get(before.name, {})
        names = {
            distinct_name(old, before.layers): distinct_name(new, after.layers)
            for old, new in counterparts(before.layers, after.layers).items()
        }
        if chosen:
            contents.choices.backgrounds[after.name] = {names.get(name, name): chip for name, chip in chosen.items()}

    def _hide_layers(self) -> None:
        """Hide the layers that the user hid, and collision masks, which would cover the art."""
        masks = {layer for layer in self.tilemap.layers if is_collision_mask(self.tilemap, layer)}
        for layer in self.tilemap.stack():
            by_default = layer not in masks and (layer.visible or layer in self._masks)
            layer.visible = self._toggled.get(layer, by_default)
        self._masks = masks


def _words(thing: MapObject) -> tuple[object, ...]:
    """All that its own role depends on."""
    return thing.id, thing.name, thing.kind, thing.layer, thing.chip, thing.shape, repr(thing.properties)


def _stored(roles: Mapping[int, Role]) -> dict[str, str]:
    return {str(chip): role.name.lower() for chip, role in roles.items()}
