"""The errors and notices that a user is told about.

Their texts state facts alone. The command line and the window each add their own advice, chosen by type.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .i18n import _, sentences


class ArcadeError(Exception):
    """Anything that the user can put right. Its text names the file, the line and the cause."""

    def __init__(self, cause: str, line: int | None = None, path: Path | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.path = path

    def within(self, named: Path | None) -> str:
        """The text, without the name of a file that the user has been told already."""
        path = None if self.path == named else self.path
        if path and self.line:
            return _("{path}: line {line}: {cause}", path=path, line=self.line, cause=self.cause)
        if self.line:
            return _("line {line}: {cause}", line=self.line, cause=self.cause)
        return f"{path}: {self.cause}" if path else self.cause

    def __str__(self) -> str:
        return self.within(None)


class NoDisplay(ArcadeError):
    """There is no screen to open a window on."""


class ReplayError(ArcadeError):
    """A replay that cannot be found, read or believed."""


class UnknownRun(ReplayError):
    """No stored run has this ID."""


class MapError(ArcadeError):
    """A map that cannot be read, written or played."""


class PastLimit(MapError):
    """The input is past a stated limit of size or nesting."""


class WidthNeeded(MapError):
    """A flat array whose file does not say how wide it is."""

    def __init__(self, cause: str, cell_count: int, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cell_count = cell_count


class LooksLikeArtwork(MapError):
    """A PNG that seems to be a sprite or a texture. Reading it with this `width` takes it as a map all the same."""

    def __init__(self, width: int) -> None:
        super().__init__(_("This is a sprite or a texture, not a map."))
        self.width = width


class EncodingNeeded(MapError):
    """Naming the file's encoding, or another one, may help."""


class FileExists(MapError):
    """Writing would replace a file, and that was not asked for."""

    def __init__(self, path: Path) -> None:
        super().__init__(_("The file exists already."), path=path)


class ChangedOnDisk(MapError):
    """The file is no longer as it was when it was read."""


class CannotSaveInPlace(MapError):
    """The edits cannot be written exactly into the map's own file."""


class Redefinition(NamedTuple):
    """A definition in source code that a map's new size would change."""

    name: str
    path: Path
    line: int
    statement: str  # up to its number
    number: str  # the new one

    def __str__(self) -> str:
        return _(
            "{file}, line {line}: {statement} must become {number}.",
            file=self.path.name,
            line=self.line,
            statement=self.statement,
            number=self.number,
        )


class SizeIsConstant(CannotSaveInPlace):
    """The new size needs a change to constants, on which other code may rely."""

    def __init__(self, redefinitions: Sequence[Redefinition]) -> None:
        super().__init__(sentences(_("Other code may rely on the map's size."), *map(str, redefinitions)))
        self.redefinitions = redefinitions


class PartlySaved(MapError):
    """One file of a stack could not be written, and others could not be put back as they were."""


class WouldLose(MapError):
    """The format cannot hold all of the map. The user may accept the loss, which is the cause."""


class GuessedEncoding(str):
    """A notice that the map's cells or names depend on a guess at the file's encoding."""


class SkippedMap(str):
    """A notice that something which may have been a map was left out."""
