"""Finds and reads the headers that a source file includes, within its project and within fixed bounds."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath

from ..errors import MapError
from ..paths import in_any_case
from ..tilemap.origin import Origin
from .files import read_file
from .project_folder import up_to_root
from .text.document import Document

MOST_HEADERS = 100  # that are asked for
LARGEST_HEADER = 200_000  # bytes; a larger one is a library's
MOST_BYTES = 1_000_000  # of all together
INCLUDE_FOLDERS = ("", "include", "includes", "inc")


class Includes:
    """A map that has been loaded is read again with the headers that it had then, so that saving sees the same map."""

    def __init__(self, origin: Origin) -> None:
        self.path = origin.path
        self.files = dict(origin.included or ())  # a header that is missing has no bytes
        self._from_disk = origin.included is None
        self._asked: set[tuple[Path, str]] = set()
        self._given: set[Path] = set()

    def open(self, name: str, includer: Path) -> tuple[Path, str] | None:
        """The path and text of the header that `includer` names. Each is given only once."""
        if len(self._asked) == MOST_HEADERS:
            return None
        self._asked.add((includer.parent, name))
        path = self._find(name, includer)
        if path is None or path in self._given:
            return None
        self._given.add(path)
        with suppress(OSError, MapError):
            if self._from_disk:
                self._read(path)
            return (path, Document(self.files[path]).text) if self.files.get(path) else None
        return None

    def _read(self, path: Path) -> None:
        self.files[path] = b""
        if path.stat().st_size <= min(LARGEST_HEADER, MOST_BYTES - sum(map(len, self.files.values()))):
            self.files[path] = read_file(path)

    def _find(self, name: str, includer: Path) -> Path | None:
        """Beside the file that includes it, or else in the nearest folder above the map. A missing one is beside."""
        if "\0" in name:
            return None
        folders = [includer.parent, *(folder / inner for folder in self._folders for inner in INCLUDE_FOLDERS)]
        paths = [Path(os.path.realpath(_as_on_windows(folder, name))) for folder in folders]
        inside = [path for path in paths if path.is_relative_to(self._folders[-1]) and path != self._real_path]
        found = filter(os.path.isfile if self._from_disk else self.files.get, inside)
        return next(found, next(iter(inside), None))

    @cached_property
    def _real_path(self) -> Path:
        return Path(os.path.realpath(self.path))

    @cached_property
    def _folders(self) -> list[Path]:
        return up_to_root(self._real_path.parent)


def _as_on_windows(folder: Path, name: str) -> Path:
    """A game that is made on Windows may spell a file's name in other letter case, and with backslashes."""
    for part in PureWindowsPath(name).parts:
        folder = in_any_case(folder / part)
    return folder
