"""Saving edits, and asking whenever something could be lost."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ....app.input.actions import Action
from ....app.scene import Command
from ....editing.history import planes_of, snapshot
from ....errors import CannotSaveInPlace, ChangedOnDisk, MapError, PartlySaved, WouldLose
from ....formats.merge import merged
from ....formats.registry import writers
from ....formats.save import edited_files, save_map
from ....formats.versions import previous_versions
from ....i18n import _, listed, sentences
from ....tilemap.model import TileMap
from ...common.dialog import Dialog
from ...common.folders import free_name, short_path, typed_path
from ...common.prompt import Prompt
from ...common.waiting import Waiting
from ..document.open_map import OpenMap
from ..document.reading import Reading
from .exporting import copy_array
from .loading import load

Then = Callable[[], object]


class Unsaved(Dialog):
    """Asks what to do with edits."""


def when_settled(open_map: OpenMap, then: Then) -> None:
    """Go on once any edits are saved, or given up. Dropping them is left to `then`, which may yet fail."""
    app = open_map.app
    if not open_map.document.history.unsaved:
        then()
    elif not isinstance(app.scenes[-1], Unsaved):
        choices = [
            Command("ctrl+s", _("Save"), partial(save, open_map, then)),
            Command("", _("Throw the edits away"), then),
            _keep_editing(),
        ]
        app.push(Unsaved(app, _("Save your edits to {name}?", name=open_map.document.title), choices=choices))


def save(open_map: OpenMap, then: Then = lambda: None, force: bool = False) -> None:
    app, names = open_map.app, [path.name for path in edited_files(open_map.tilemap)]

    def saved(notices: list[str]) -> None:
        open_map.document.mark_saved()
        app.play_sound("save")
        app.toast(sentences(*notices) or _("Saved {path}.", path=listed(names or [open_map.document.title])))
        then()

    def failed(error: MapError) -> None:
        if isinstance(error, ChangedOnDisk):
            _ask_which_version(open_map, error, then)
            return
        anew = isinstance(error, CannotSaveInPlace)
        title = _("This cannot be saved in place") if anew else _("The map was not saved")
        copy = Command("c", _("Copy the map as an array"), partial(copy_array, open_map))
        text = sentences(error.cause, _("The file is as it was, and your edits are still open."))
        if isinstance(error, PartlySaved):
            text = sentences(str(error), _("Your edits are still open."))
        elif open_map.document.files[1:] and error.path:
            cause = f"{error.path.name}: {error.cause}"
            text = sentences(cause, _("Every file is as it was, and your edits are still open."))
        app.push(Dialog(app, title, text, [_save_as_offer(open_map, then, anew), copy, _keep_editing()]))

    if not open_map.document.own_folder:
        save_as(open_map, then)
    elif open_map.document.history.unsaved:
        waiting = Waiting(app, _("Saving {name}", name=open_map.document.title), saved, failed, may_cancel=False)
        waiting.start(lambda progress: save_map(open_map.tilemap, force=force))
    else:
        app.toast(_("There are no edits to save."))


def save_as(open_map: OpenMap, then: Then = lambda: None, anew: bool = False) -> None:
    """`anew` says that the edits do not fit into a copy of the map's file."""
    app, path = open_map.app, open_map.document.path

    def accept(text: str) -> None:
        target = typed_path(text, open_map.document.folder)
        if not text or os.path.isdir(target):  # noqa: PTH112  (it never raises)
            raise ValueError(_("That is a folder. Add a name, such as stage.csv."))
        if not os.path.isdir(target.parent):  # noqa: PTH112
            raise ValueError(_("There is no folder {folder}.", folder=target.parent))
        if not os.path.lexists(target):
            _write_as(open_map, target, then)
        elif path and os.path.realpath(target) == os.path.realpath(path) and open_map.document.own_folder:
            save(open_map, then)
        else:
            over = Command("", _("Replace it"), partial(_write_as, open_map, target, then, force=True))
            text = _(
                "If you replace it, its present version is kept in {folder}.",
                folder=short_path(previous_versions(target)),
            )
            app.push(
                Dialog(
                    app,
                    _("{name} exists already", name=target.name),
                    text,
                    [_save_as_offer(open_map, then, anew), over],
                )
            )

    suffix = _likely_suffix(open_map.tilemap, anew)
    proposed = free_name(open_map.document.folder, path.stem if path else open_map.document.title.lower(), suffix)
    text = _("The name's ending picks the format: {endings}.", endings=" ".join(writers()))
    if path and not open_map.document.own_folder:
        text = sentences(_("A built-in map is saved as a copy."), text)
    app.push(Prompt(app, _("Save as"), text, accept, short_path(proposed)))


def _likely_suffix(tilemap: TileMap, anew: bool) -> str:
    if tilemap.scenery.source or (anew and tilemap.scenery.tilesets):
        return ".tmx"
    if tilemap.path and not tilemap.parts and (not anew or tilemap.path.suffix.lower() in writers()):
        return tilemap.path.suffix
    return ".json" if tilemap.layers[1:] else ".txt" if tilemap.characters else ".csv"


def _write_as(open_map: OpenMap, target: Path, then: Then, force: bool = False, lossy: bool = False) -> None:
    """The new file becomes the open one, unless it holds less than the map."""
    app, tilemap = open_map.app, open_map.tilemap

    def written(notices: list[str]) -> None:
        app.play_sound("save")
        app.toast(sentences(_("Saved {path}.", path=short_path(target)), *notices))
        if lossy:
            return
        open_map.document.mark_saved()
        choices, origin = open_map.document.copy_choices(), tilemap.origin
        choices.layers, choices.joined = {}, False  # the new file holds them all
        if not (origin and (origin.width, origin.encoding) == (choices.width, choices.encoding)):
            choices.width = choices.encoding = None  # they were about the text of the old file
        load(app, target, choices, open_map.document.pick._replace(among=0), reopened)

    def reopened(reading: Reading) -> None:
        open_map.adopt(reading)
        open_map.document.inherit_roles(tilemap)
        then()

    def failed(error: MapError) -> None:
        choices = [_save_as_offer(open_map, then), _keep_editing()]
        if isinstance(error, WouldLose):
            rest = partial(_write_as, open_map, target, then, force, lossy=True)
            choices.insert(1, Command("", _("Save a copy without that"), rest))
        app.push(Dialog(app, _("{name} was not saved", name=target.name), error.cause, choices))

    waiting = Waiting(app, _("Saving {name}", name=target.name), written, failed, may_cancel=False)
    waiting.start(lambda progress: save_map(replace(tilemap) if lossy else tilemap, target, force=force, lossy=lossy))


def _ask_which_version(open_map: OpenMap, error: ChangedOnDisk, then: Then) -> None:
    app, path = open_map.app, open_map.document.path
    assert path

    def take_theirs(theirs: Reading) -> None:
        open_map.adopt(theirs)
        then()

    merge = partial(_merge, open_map, then)
    reread = partial(load, app, path, open_map.document.copy_choices(), open_map.document.pick)
    choices = [
        Command("", _("Merge: put the cells that I painted into the new file"), partial(reread, merge)),
        _save_as_offer(open_map, then),
        Command("", _("Write my whole map over the file's"), partial(save, open_map, then, force=True)),
        Command("", _("Take the file's map, and throw my edits away"), partial(reread, take_theirs)),
        _keep_editing(),
    ]
    changed = error.path or path
    if not os.path.lexists(changed):
        choices = [Command("", _("Write it again"), choices[2].run), choices[1], _keep_editing()]
    kept = _("Whatever saving replaces is kept in {folder}.", folder=short_path(previous_versions(changed)))
    app.push(Dialog(app, _("{name} has changed on disk", name=changed.name), sentences(error.cause, kept), choices))


def _merge(open_map: OpenMap, then: Then, theirs: Reading) -> None:
    app, base, mine = open_map.app, open_map.document.original, snapshot(open_map.tilemap)

    def done(both: TileMap) -> None:
        open_map.adopt(theirs)
        open_map.document.history.swap(planes_of(snapshot(both)))
        open_map.document.history.set_headers(both.headers)
        open_map.document.history.commit()
        save(open_map, then)

    def failed(error: MapError) -> None:
        choices = [_save_as_offer(open_map, then), _keep_editing()]
        app.push(Dialog(app, _("The two cannot be merged"), error.cause, choices))

    waiting = Waiting(app, _("Saving {name}", name=open_map.document.title), done, failed, may_cancel=False)
    waiting.start(lambda progress: merged(base, mine, theirs.original))


def _keep_editing() -> Command:
    return Command(Action.BACK, _("Keep editing"), lambda: None)


def _save_as_offer(open_map: OpenMap, then: Then, anew: bool = False) -> Command:
    return Command("", _("Save under another name…"), partial(save_as, open_map, then, anew))
