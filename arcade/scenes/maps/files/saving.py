"""Saving edits, and asking whenever something could be lost."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ....app.input.actions import Action
from ....app.scene import Command
from ....editing.history import planes_of, snapshot
from ....errors import CannotSaveInPlace, ChangedOnDisk, MapError, PartlySaved, SizeIsConstant, WouldLose
from ....formats.merge import merged
from ....formats.registry import writers
from ....formats.save import edited_files, save_map
from ....formats.versions import previous_versions
from ....i18n import _, listed, sentences
from ....jobs import Result
from ....stated.levels import is_in_a_game
from ....tilemap.model import TileMap
from ...common.dialog import Dialog
from ...common.folders import free_name, short_path, typed_path
from ...common.prompt import Prompt
from ...common.waiting import Waiting
from ..document.open_map import OpenMap
from ..document.reading import Reading
from .exporting import copy_array
from .loading import load
from .redefining import ask_to_redefine

Then = Callable[[], object]
Failed = Callable[[MapError], None]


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


def save(open_map: OpenMap, then: Then = lambda: None) -> None:
    _Saving(open_map, then).save()


def save_as(open_map: OpenMap) -> None:
    _Saving(open_map, lambda: None).ask_name()


class _Saving:
    """One attempt to save, with the questions that it leads to. `then` runs only if the edits end up settled."""

    def __init__(self, open_map: OpenMap, then: Then) -> None:
        self.map = open_map
        self.app = open_map.app
        self.document = open_map.document
        self.then = then

    def save(self, force: bool = False) -> None:
        tilemap = self.map.tilemap
        names = [path.name for path in edited_files(tilemap)] or [self.document.title]

        def saved(notices: list[str]) -> None:
            self.document.mark_saved()
            self.app.play_sound("save")
            self.app.toast(sentences(*notices) or _("Saved {path}.", path=listed(names)))
            self.then()

        if not self.document.own_folder:
            self.ask_name()
        elif self.document.history.unsaved:
            self._wait(
                self.document.title, partial(save_map, tilemap, force=force), saved, partial(self._not_saved, force)
            )
        else:
            self.app.toast(_("There are no edits to save."))

    def _wait(
        self,
        name: str,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Failed,
    ) -> None:
        """The work reads the live map, so its card cannot be cancelled."""
        Waiting(self.app, _("Saving {name}", name=name), done, failed, may_cancel=False).start(work)

    def _not_saved(self, force: bool, error: MapError) -> None:
        if isinstance(error, ChangedOnDisk):
            self._ask_which_version(error)
            return
        if isinstance(error, SizeIsConstant):
            ask_to_redefine(self.map, error, partial(self.save, force), _("Keep editing"))
            return
        anew = isinstance(error, CannotSaveInPlace)
        title = _("This cannot be saved in place") if anew else _("The map was not saved")
        if isinstance(error, PartlySaved):
            text = sentences(str(error), _("Your edits are still open."))
        elif len(self.document.files) > 1 and error.path:
            cause = f"{error.path.name}: {error.cause}"
            text = sentences(cause, _("Every file is as it was, and your edits are still open."))
        else:
            text = sentences(error.cause, _("The file is as it was, and your edits are still open."))
        copy = Command("c", _("Copy the map as an array"), partial(copy_array, self.map))
        self.app.push(Dialog(self.app, title, text, [self._another_name(anew), copy, _keep_editing()]))

    def _another_name(self, anew: bool = False) -> Command:
        return Command("", _("Save under another name…"), partial(self.ask_name, anew))

    def ask_name(self, anew: bool = False) -> None:
        """`anew` says that the edits do not fit into a copy of the map's file."""
        path = self.document.path
        stem = path.stem if path else self.document.title.lower()
        proposed = free_name(self.document.folder, stem, _likely_suffix(self.map.tilemap, anew))
        text = _("The name's ending picks the format: {endings}.", endings=" ".join(writers()))
        if path and not self.document.own_folder:
            text = sentences(_("A built-in map is saved as a copy."), text)
        self.app.push(Prompt(self.app, _("Save as"), text, partial(self._accept_name, anew), short_path(proposed)))

    def _accept_name(self, anew: bool, typed: str) -> None:
        path = self.document.path
        target = typed_path(typed, self.document.folder)
        if not typed or os.path.isdir(target):  # noqa: PTH112  (it never raises)
            raise ValueError(_("That is a folder. Add a name, such as stage.csv."))
        if not os.path.isdir(target.parent):  # noqa: PTH112
            raise ValueError(_("There is no folder {folder}.", folder=target.parent))
        if not os.path.lexists(target):
            self._write_as(target)
        elif path and os.path.realpath(target) == os.path.realpath(path) and self.document.own_folder:
            self.save()
        else:
            title = _("{name} exists already", name=target.name)
            folder = short_path(previous_versions(target))
            text = _("If you replace it, its present version is kept in {folder}.", folder=folder)
            overwrite = Command("", _("Replace it"), partial(self._write_as, target, force=True))
            self.app.push(Dialog(self.app, title, text, [self._another_name(anew), overwrite]))

    def _write_as(self, target: Path, force: bool = False, lossy: bool = False) -> None:
        """The new file becomes the open one, unless it holds less than the map."""

        def written(notices: list[str]) -> None:
            self.app.play_sound("save")
            self.app.toast(sentences(_("Saved {path}.", path=short_path(target)), *notices))
            if not lossy:
                self._switch_to(target)

        def failed(error: MapError) -> None:
            choices = [self._another_name(), _keep_editing()]
            if isinstance(error, WouldLose):
                write_the_rest = partial(self._write_as, target, force, lossy=True)
                choices.insert(1, Command("", _("Save a copy without that"), write_the_rest))
            self.app.push(Dialog(self.app, _("{name} was not saved", name=target.name), error.cause, choices))

        tilemap = replace(self.map.tilemap) if lossy else self.map.tilemap
        if not self.document.path and is_in_a_game(target):  # which could not parse our header
            tilemap = replace(tilemap, builtin=None)
        self._wait(target.name, partial(save_map, tilemap, target, force=force, lossy=lossy), written, failed)

    def _switch_to(self, target: Path) -> None:
        tilemap = self.map.tilemap

        def reopened(reading: Reading) -> None:
            self.map.adopt(reading)
            if tilemap.path or not self.document.stated:  # a new map takes the roles of the game that it joins
                self.document.inherit_roles(tilemap)
            self.then()

        self.document.mark_saved()
        choices = replace(self.document.copy_choices(), layers={}, joined=False)  # the new file holds every layer
        choices.laid = {}  # the copy keeps what the project file said of the old name
        origin = tilemap.origin
        if not origin or (origin.width, origin.encoding) != (choices.width, choices.encoding):
            choices.width = choices.encoding = None  # they were about the text of the old file
        load(self.app, target, choices, self.document.pick._replace(among=0), reopened)

    def _ask_which_version(self, error: ChangedOnDisk) -> None:
        path = self.document.path
        assert path
        changed = error.path or path
        reread = partial(load, self.app, path, self.document.copy_choices(), self.document.pick)
        overwrite = partial(self.save, force=True)
        if os.path.lexists(changed):
            choices = [
                Command("", _("Merge: put the cells that I painted into the new file"), partial(reread, self._merge)),
                self._another_name(),
                Command("", _("Write my whole map over the file's"), overwrite),
                Command("", _("Take the file's map, and throw my edits away"), partial(reread, self._take_theirs)),
            ]
        else:
            choices = [Command("", _("Write it again"), overwrite), self._another_name()]
        title = _("{name} has changed on disk", name=changed.name)
        kept = _("Whatever saving replaces is kept in {folder}.", folder=short_path(previous_versions(changed)))
        self.app.push(Dialog(self.app, title, sentences(error.cause, kept), [*choices, _keep_editing()]))

    def _take_theirs(self, theirs: Reading) -> None:
        self.map.adopt(theirs)
        self.then()

    def _merge(self, theirs: Reading) -> None:
        def done(both: TileMap) -> None:
            self.map.adopt(theirs)
            history = self.document.history
            history.swap(planes_of(snapshot(both)))
            history.set_objects(both.objects)
            history.set_headers(both.headers)
            history.commit()
            self.save()

        def failed(error: MapError) -> None:
            choices = [self._another_name(), _keep_editing()]
            self.app.push(Dialog(self.app, _("The two cannot be merged"), error.cause, choices))

        work = partial(merged, self.document.original, snapshot(self.map.tilemap), theirs.original)
        self._wait(self.document.title, work, done, failed)


def _likely_suffix(tilemap: TileMap, anew: bool) -> str:
    if tilemap.scenery.source or (anew and tilemap.scenery.tilesets):
        return ".tmx"
    if tilemap.path and not tilemap.parts and (not anew or tilemap.path.suffix.lower() in writers()):
        return tilemap.path.suffix
    if len(tilemap.layers) > 1:
        return ".json"
    return ".txt" if tilemap.characters else ".csv"


def _keep_editing() -> Command:
    return Command(Action.BACK, _("Keep editing"), lambda: None)
