"""Finding the project file above a map, and reading what it says of that map."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from ...errors import MapError, PastLimit
from ...i18n import _
from ...paths import in_real_folder, is_built_in, is_inside
from ..files import read_file
from .entries import Entries, EntryKey
from .stacks import is_general, of_level
from .values import MAP_KEYS, Mistake, Place, Value, table_entries

FILE_NAME = "gridarcade.toml"
MOST_BYTES = 256 << 10


class MapsTable(NamedTuple):
    files: list[str]  # patterns
    entries: Entries


@dataclass(frozen=True)
class ProjectFile:
    path: Path
    tables: list[MapsTable]
    data: bytes | None = None  # None until the file is made

    @classmethod
    def above(cls, map_path: Path) -> "ProjectFile | None":
        """The nearest project file in or above the map's folder."""
        path = next((path for path in places_above(map_path) if os.path.lexists(path)), None)
        return cls.read(path) if path else None

    @classmethod
    def read(cls, path: Path) -> "ProjectFile":
        """A file that is not there yet has no tables."""
        path = in_real_folder(path)
        if not os.path.lexists(path):
            return cls(path, [])
        if not is_inside(path, path.parent):
            raise MapError(_("This is a link to a file outside its folder."), path=path)
        return cls.parse(path, read_file(path))

    @classmethod
    def parse(cls, path: Path, data: bytes) -> "ProjectFile":
        if len(data) > MOST_BYTES:
            raise PastLimit(_("The file is past the limit of {limit} KiB.", limit=MOST_BYTES >> 10), path=path)
        text = text_of(data, path)
        try:
            top = Value(_parsed(text, path), path.parent).table("[[maps]]", ["maps"])
            return cls(path, [_table(each) for each in top["maps"].each()] if top else [], data)
        except Mistake as mistake:
            key = ".".join(step for step in mistake.place if isinstance(step, str)).removeprefix("maps.")
            raise MapError(f"{key[:80]}: {mistake.cause}", line_of(mistake.place, text), path) from None

    def name_of(self, path: Path) -> str:
        """A path as the file writes it."""
        real = in_real_folder(path)
        if not real.is_relative_to(self.path.parent) or not is_inside(path, self.path.parent):
            raise MapError(_("{name} is outside the project's folder.", name=path.name), path=self.path)
        return real.relative_to(self.path.parent).as_posix()

    def tables_for(self, map_path: Path) -> list[int]:
        """The indexes of the tables that are about this file."""
        name = Path(os.path.relpath(in_real_folder(map_path), self.path.parent)).as_posix()
        return [index for index, table in enumerate(self.tables) if any(matches(each, name) for each in table.files)]

    def entries_for(self, map_path: Path) -> Entries:
        return {key: value for index in self.tables_for(map_path) for key, value in self.entries_in(index, map_path)}

    def entries_in(self, index: int, map_path: Path) -> Iterator[tuple[EntryKey, Any]]:
        """What one table says of a file. Layers that are named for every level become those of its own."""
        root = self.path.parent
        for key, value in self.tables[index].entries.items():
            if key.name != "layers" or not is_general(value, root):
                yield key, value
            elif stack := of_level(value, in_real_folder(map_path), root):
                yield key, stack


def places_above(map_path: Path) -> list[Path]:
    """Where a map's project file may be, nearest first. The built-in maps belong to no project."""
    try:
        return [] if is_built_in(map_path) else [folder / FILE_NAME for folder in in_real_folder(map_path).parents]
    except (OSError, ValueError):
        return []  # reading the map says what is wrong with its path


def stated_for(map_path: Path) -> Entries:
    project = ProjectFile.above(map_path)
    return project.entries_for(map_path) if project else {}


def matches(pattern: str, name: str) -> bool:
    """`*` stays within a folder, and `**` is any number of folders. Case is ignored, so that every system agrees."""
    parts = normalize("NFC", name).lower().split("/")
    reached = {0}  # how many parts the pattern so far can match
    for step in normalize("NFC", pattern).lower().split("/"):
        if step == "**":
            reached = set(range(min(reached), len(parts) + 1))
        else:
            reached = {at + 1 for at in reached if at < len(parts) and fnmatchcase(parts[at], step)}
        if not reached:
            return False
    return len(parts) in reached


def text_of(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise MapError(_("A TOML file must be saved as UTF-8."), line, path) from None


def line_of(place: Place, text: str) -> int | None:
    """No TOML parser keeps lines. So a mark is put in the value's place, and sought in the text that results."""
    import tomlkit
    from tomlkit.items import AoT, Table

    mark = "gridarcade-marks-this-place"
    try:
        document = tomlkit.parse(text)
    except tomlkit.exceptions.TOMLKitError:
        return None
    holder: Any = document
    *steps, last = place
    for step in steps:
        holder = holder[step]
    while isinstance(value := holder[last], AoT | dict) and value and not _has_header(value):
        holder, last = value, 0 if isinstance(value, AoT) else next(iter(value))
    if isinstance(value, Table):
        value.comment(mark)
    else:
        holder[last] = mark
    before, found, _after = document.as_string().partition(mark)
    return before.count("\n") + 1 if found else None


def _has_header(value: object) -> bool:
    from tomlkit.items import Table

    return isinstance(value, Table) and not value.is_super_table()


def _parsed(text: str, path: Path) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise PastLimit(_("This is not valid TOML: {reason}.", reason="[[[…"), path=path) from None
    except ValueError as error:
        reason, _at, where = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", where)
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        raise MapError(_("This is not valid TOML: {reason}.", reason=reason), number, path) from None


def _table(value: Value) -> MapsTable:
    values = value.table("[[maps]]", (*MAP_KEYS, "layer_art"))
    if "files" not in values:
        raise value.mistake(_('Say which maps this table is about, as in files = ["data/*.csv"].'))
    return MapsTable([each.pattern() for each in values["files"].each()], table_entries(values))
