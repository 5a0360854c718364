"""Writes each choice into the project file, if the map has one."""

from collections.abc import Callable
from pathlib import Path

from ....errors import MapError
from ....formats.project.entries import ART_KEYS, READING_KEYS, Entries, EntryKey, paths_in, resolved
from ....formats.project.reader import FILE_NAME, ProjectFile
from ....i18n import _, sentences
from .map_document import Changed, MapDocument


class ProjectOffer(str):
    """A notice that some choices are not in a project file."""


class ProjectKeeper:
    def __init__(self, document: MapDocument, tell: Callable[[str], object], wrote: Callable[[Path], object]) -> None:
        self.document = document
        self._tell = tell
        self._wrote = wrote
        self._corrected = False
        self._subject = document.path, document.tilemap.name
        self._before = document.entries

    @property
    def notices(self) -> list[str]:
        """The offer comes after a correction, or where the window shows more than the project file says."""
        if not (self._corrected or self.document.stated) or not self.unwritten():
            return []
        return [
            ProjectOffer(_("Press Ctrl+Shift+L to keep your choices in {name}, for your game too.", name=FILE_NAME))
        ]

    def unwritten(self) -> Entries:
        """The choices that the project file lacks."""
        return self._unstated(self.document.entries) if self.document.own_folder else {}

    def document_changed(self, changed: Changed) -> None:
        document = self.document
        if not changed & (Changed.CHOICES | Changed.PROJECT):
            return
        before, self._before = self._before, document.entries
        subject, self._subject = self._subject, (document.path, document.tilemap.name)
        if (
            subject != self._subject
            or changed & (Changed.SAVED | Changed.PROJECT)
            or not (document.path and document.own_folder)
        ):
            return
        changes = self._unstated(_difference(before, self._before))
        if changed & Changed.MAP:  # whatever else differs came from the project file
            changes = {key: value for key, value in changes.items() if key.name in READING_KEYS}
        if changes:
            self._corrected = True
            self._keep(document.path, changes)

    def write(self, project: ProjectFile, changes: Entries, pattern: str = "") -> None:
        """Raises MapError if that cannot be done. Art from outside the project is left out, and that is told."""
        from ....formats.project.placing import with_choices  # most users never need tomlkit
        from ....formats.project.writer import save_project

        document, path = self.document, self.document.path
        assert path
        changes = self._writable(project, changes)
        changed = with_choices(project, path, document.tilemap, changes, pattern)
        save_project(changed, project)
        if project.entries_for(path) == document.stated:  # or else it holds an edit that is still to be read
            self._wrote(project.path)
        document.note_written(changes, changed.entries_for(path))

    def _keep(self, path: Path, changes: Entries) -> None:
        try:
            if project := ProjectFile.above(path):
                self.write(project, changes)
        except MapError as error:
            self._tell_unwritten(error)

    def _tell_unwritten(self, error: MapError) -> None:
        self._tell(sentences(_("That choice is not in {name}.", name=FILE_NAME), error.within(error.path)))

    def _unstated(self, entries: Entries) -> Entries:
        stated = resolved(self.document.stated, self.document.tilemap)
        news = {key: value for key, value in entries.items() if value != stated.get(key)}
        return news if self._holds_the_stack() else {key: value for key, value in news.items() if key.name != "layers"}

    def _holds_the_stack(self) -> bool:
        """The project file's layers are for one of a file's maps: the one that it picks, or else the first."""
        document = self.document
        return document.stated.get(EntryKey("pick"), 1) in (document.index + 1, document.main.name)

    def _writable(self, project: ProjectFile, changes: Entries) -> Entries:
        for key, value in list(changes.items()):
            try:
                for path in paths_in(value):
                    project.name_of(path)
            except MapError as error:
                self._tell_unwritten(error)
                left_out = [EntryKey(name, None, key.layer) for name in ART_KEYS] if key.name == "sheets" else [key]
                changes = {other: kept for other, kept in changes.items() if other not in left_out}
        return changes


def _difference(before: Entries, after: Entries) -> Entries:
    """What has changed. Art is given whole, as a chip size means nothing without its sheet."""
    changes = dict.fromkeys(before.keys() - after.keys()) | {k: v for k, v in after.items() if v != before.get(k)}
    dressed = {key.layer for key in changes if key.name in ART_KEYS}
    return {key: value for key, value in after.items() if key.name in ART_KEYS and key.layer in dressed} | changes
