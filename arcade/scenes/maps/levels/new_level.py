"""Making the next level in the likeness of the open one."""

import os
from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np

from ....app.input.actions import Action
from ....app.scene import Command
from ....editing.history import snapshot
from ....editing.layers import chips_by_count, plain_background
from ....editing.plane import Plane
from ....errors import MapError
from ....formats.load import load_map
from ....formats.next_level import NextLevel, next_level
from ....formats.project.entries import READING_KEYS
from ....i18n import _, sentences
from ....storage.map_choices import MapChoices
from ....tilemap.chips import EMPTY, Role
from ....tilemap.model import Layer, TileMap
from ....tilemap.roles import chip_roles
from ...common.dialog import Dialog
from ...common.folders import short_path
from ...common.waiting import Waiting
from ..document.open_map import OpenMap
from ..document.reading import Reading
from ..files.loading import load
from ..files.saving import save, when_settled

KEPT_ROLES = (Role.START, Role.EXIT)


def ask_new_level(open_map: OpenMap) -> None:
    app = open_map.app

    def ask(level: NextLevel) -> None:
        choices = [
            Command("", _("Start with a copy of this one"), partial(_make, open_map, level, empty=False)),
            Command("", _("Start with an empty level"), partial(_make, open_map, level, empty=True)),
            Command(Action.BACK, _("Cancel"), lambda: None),
        ]
        app.push(Dialog(app, _("New level like this one"), _described(level), choices))

    def plan() -> None:
        waiting = Waiting(app, _("New level like this one"), ask, partial(_refuse, open_map))
        waiting.start(partial(next_level, snapshot(open_map.tilemap)))

    if open_map.document.own_folder:
        when_settled(open_map, plan)
    else:
        app.toast(_("Save the map first, so that it has a file to name."))


def _described(level: NextLevel) -> str:
    path = os.path.relpath(level.path, level.model.parent)
    if level.name:
        made = _("The array {name} will be added to {path}.", name=level.name, path=path)
    elif len(level.files) > 1:
        made = _("This makes {path}, and a file for each other layer.", path=path)
    else:
        made = _("This makes {path}.", path=path)
    return sentences(made, _("It has the same format, art and roles. Your game's code must still load it."))


def _refuse(open_map: OpenMap, error: MapError) -> None:
    open_map.app.push(Dialog(open_map.app, _("No level was made"), open_map.worded(error)))


def _make(open_map: OpenMap, level: NextLevel, empty: bool) -> None:
    """Emptying is an edit of the copy, so it is saved as safely as any other, and undo brings the copy back."""
    app, document = open_map.app, open_map.document

    def write() -> TileMap:
        level.write()
        layers = list(level.files) if len(level.files) > 1 else []
        return load_map(level.path, pick=level.name, layers=layers, width=document.width, encoding=document.encoding)

    def written(new: TileMap) -> None:
        load(app, level.path, _choices_for(new, level, open_map), level.name, opened)

    def opened(reading: Reading) -> None:
        open_map.go_to(reading)
        app.toast(_("Saved {path}.", path=short_path(level.path)))
        if empty:
            _clear(open_map)

    Waiting(app, _("Making the map"), written, partial(_refuse, open_map), may_cancel=False).start(write)


def _choices_for(new: TileMap, level: NextLevel, open_map: OpenMap) -> MapChoices:
    """What the project file does not say is copied, under the new names of the map and its layers."""
    choices = replace(
        MapChoices.recall(open_map.app.store, level.path),
        width=open_map.document.width,
        encoding=open_map.document.encoding,
    )
    names = {old.name: now.name for old, now in zip(open_map.tilemap.stack(), new.stack(), strict=False)}
    own = {key: value for key, value in open_map.project.unwritten().items() if key.name not in READING_KEYS}
    choices.change(new.name, {key._replace(layer=key.layer and names.get(key.layer)): own[key] for key in own})
    if len(level.files) > 1:
        choices.layers[new.name] = [[str(file), ""] for file in level.files]
    return choices


def _clear(open_map: OpenMap) -> None:
    """A game cannot load a level without its start, or the settings that a layer's only object holds."""
    tilemap, history = open_map.tilemap, open_map.document.history
    counts = Counter(thing.layer for thing in tilemap.objects)
    history.swap([_cleared(tilemap, layer) for layer in tilemap.layers])
    history.remove_objects([each for each in tilemap.objects if each.role not in KEPT_ROLES and counts[each.layer] > 1])
    history.commit()
    if history.unsaved:
        save(open_map)


def _cleared(tilemap: TileMap, layer: Layer) -> Plane:
    """A layer with no empty cell keeps the walls at its edge, which keep the player inside."""
    roles = chip_roles(tilemap) | layer.roles
    chips = chips_by_count(layer)
    kept = np.isin(layer.cells, [chip for chip in chips if roles.get(chip) in KEPT_ROLES])
    if layer.number is not None or layer.blank != EMPTY or EMPTY in chips:
        fill = layer.blank
    else:
        floors = [chip for chip in chips if roles.get(chip, Role.FLOOR) is Role.FLOOR] or chips
        background = plain_background(layer)
        fill = background if background is not None and background in floors else floors[0]
        walls = np.isin(layer.cells, [chip for chip in chips if roles.get(chip) is Role.SOLID])
        walls[1:-1, 1:-1] = False
        kept |= walls
    flips = None if layer.flips is None else layer.flips * kept
    return Plane(np.where(kept, layer.cells, np.int32(fill)), flips)
