"""Keeps a document up with its files, but never at the cost of unsaved edits."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....app.base_scene import BaseScene
from ....app.loop import App
from ....errors import MapError
from ....formats.files import read_file
from ....formats.project.reader import stated_for
from ....i18n import _, language
from ....jobs import Later
from ....tilemap.model import TileMap
from .map_document import Changed, MapDocument
from .reading import Reading, read
from .watcher import Watcher


class Reloader:
    def __init__(self, app: App, document: MapDocument, files: Watcher, adopt: Callable[[Reading], object]) -> None:
        self.app = app
        self.document = document
        self.files = files
        self.error: MapError | None = None  # why the file, as it is now, cannot be read
        self.outdated = False  # the file has changed under unsaved edits
        self._adopt = adopt
        self._screen: BaseScene | None = None  # the last that showed the map
        # Under a dialog or a save, the map must stay as it is.
        self._reader = Later[Reading](when=lambda: self._screen in app.scenes[-1:])
        self._language = language()
        document.watchers.append(self._document_changed)

    @property
    def busy(self) -> bool:
        return self._reader.busy

    def reload_if_outdated(self) -> None:
        """Read a file that changed under edits which have since been undone. That ends redo."""
        if self.outdated and not self.document.history.unsaved:
            self._files_changed(self.document.path)

    def update(self, ms: float) -> bool:
        """Returns whether there is anything new to show."""
        self._screen = self.app.scenes[-1]
        changed = self.files.changes(ms)
        if changed:
            self._files_changed(next((path for path in self.document.files if path in changed), None))
        if self._language != language():  # the notices and the verdict were worded when the map was read
            self._language = language()
            self._files_changed(None)
        return bool(changed)

    def close(self) -> None:
        self._reader.cancel()

    def _document_changed(self, changed: Changed) -> None:
        if changed & (Changed.MAP | Changed.SAVED):
            self._reader.cancel()  # it may have read an older version
            self.error = None
            self.outdated = False
        if changed & Changed.SAVED:
            self._accept_save()
        elif changed & Changed.CHOICES and self.busy:
            self._reload()  # the reading that is under way would bring back the older choices

    def _accept_save(self) -> None:
        """Our own save is no reason to reload, unless another program has written since."""
        tilemap = self.document.tilemap
        for path in self.document.files:
            self.files.accept(path)
        for origin in tilemap.origins:
            for header, data in origin.included or ():  # a new size may have been written there
                if _holds(header, data):
                    self.files.accept(header)
        if tilemap.path and not all(map(_is_current, tilemap.parts_or_self)):
            self._reload()

    def _files_changed(self, own_file: Path | None) -> None:
        """`own_file` is one that holds cells, if such a file is among them."""
        if self.document.path and not self.document.history.unsaved:
            self.outdated = False
            self._reload()
        elif own_file:
            self._fall_behind(own_file.name)
        else:
            self._follow_project()

    def _follow_project(self) -> None:
        """The art and the project file can change under unsaved edits, as they hold no cells."""
        path = self.document.path
        try:
            self.document.follow(stated_for(path) if path else {})
            self.error = None
        except MapError as error:
            self.error = error

    def _reload(self) -> None:
        document = self.document
        assert document.path
        work = partial(read, document.path, document.copy_choices(), self.app.theme, document.pick)
        self._reader.start(work, self._reloaded, self._failed)

    def _failed(self, error: MapError) -> None:
        self.error = error

    def _reloaded(self, reading: Reading) -> None:
        if self.document.history.unsaved:  # painting began during the load
            self._fall_behind(self.document.title)
        else:
            self._adopt(reading)

    def _fall_behind(self, name: str) -> None:
        self.outdated = True
        self.error = None
        if self.document.tilemap.parts:
            text = _(
                "{name} has changed on disk. Your edits are still here. Saving will ask if they are in it.", name=name
            )
        else:
            text = _(
                "{name} has changed on disk. Your edits are still here, and saving will ask what to do.", name=name
            )
        self.app.toast(text)


def _is_current(tilemap: TileMap) -> bool:
    """Whether the map's file holds the bytes that were last loaded or saved."""
    return tilemap.origin is not None and _holds(tilemap.origin.path, tilemap.origin.data)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return read_file(path) == data
    except MapError:
        return False
