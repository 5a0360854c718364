"""The next level of a game, made as a copy of one that the game reads: a file, a set of layer files or an array."""

import os
import re
from contextlib import suppress
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from ..errors import MapError
from ..i18n import _
from ..paths import in_any_case
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from .convert import same_cells
from .files import make_folder, read_file, replace_file
from .format import MapFile
from .level_names import LevelNumber, numbers_after
from .project.reader import ProjectFile
from .read import maps_at
from .source.languages import LANGUAGES, by_suffix

# Tiled would export the copy over the files of the level that it was copied from.
_EXPORT_TARGET = re.compile(rb'(<export\b[^<>]*?\btarget="|"export"\s*:\s*{[^{}]*?"target"\s*:\s*")[^"]*')


class NextLevel(NamedTuple):
    """What is about to be written."""

    model: Path
    path: Path
    files: dict[Path, bytes]  # from the lowest layer up
    name: str | None = None  # of the map, if it is added to the model's file
    before: bytes | None = None  # that file

    def write(self) -> None:
        """All of it or nothing. It replaces no other file, and the project file's tables then cover it too."""
        written: list[Path] = []
        try:
            for path, data in self.files.items():
                make_folder(path.parent)
                replace_file(path, data, self.before)
                if not self.before:
                    written.append(path)
            self._join_project()
        except MapError:
            for path in written:
                with suppress(OSError):
                    path.unlink()
            raise

    def _join_project(self) -> None:
        from .project.placing import with_level_like  # most users never need tomlkit
        from .project.writer import save_project

        if self.path != self.model and (project := ProjectFile.above(self.model)):
            stack = tuple(zip(self.files, repeat("")))
            save_project(with_level_like(project, self.model, self.path, stack), project)


def next_level(tilemap: TileMap) -> NextLevel:
    """Plan a copy of the map as its files hold it. Nothing is written yet."""
    origin = tilemap.origin
    assert origin
    origins = tilemap.origins
    if any(len(maps_at(each)) > 1 or _is_code(each.path) for each in origins):
        if len(origins) == 1 and (level := _next_array(origin)):
            return level
        cause = _("Another map cannot be added to this file safely. Copy the map there yourself.")
        raise MapError(cause, path=origin.path)
    paths = _next_paths([each.path for each in origins], may_move=not tilemap.scenery.source)
    files = {new: _EXPORT_TARGET.sub(rb"\1", read_file(old)) for old, new in paths.items()}
    return NextLevel(origin.path, paths[origin.path], files)


def _is_code(path: Path) -> bool:
    """Whether it is source code, a copy of which would define all its names twice."""
    language = by_suffix(path.suffix)
    return bool(language and not language.bare) and not re.match(rb"\s*return\b", read_file(path))


def _next_paths(files: list[Path], may_move: bool) -> dict[Path, Path]:
    """The first number that is free for all. A Tiled map stays in its folder, from which it names its tilesets."""
    number = LevelNumber.of(files)
    if number and not may_move:
        number = None if number.stem_start is None else number._replace(in_folder=False)

    def named(file: Path, digits: str) -> Path:
        if number:
            return number.replaced(file, digits)
        return file.with_stem(file.stem + digits if len(files) == 1 else f"level{digits}_{file.stem}")

    tries = (
        {file: named(file, digits) for file in files} for digits in numbers_after(number.digits if number else "1")
    )
    return next(paths for paths in tries if not any(map(_is_taken, paths.values())))


def _is_taken(path: Path) -> bool:
    """In any letter case, since the game may be built on Windows."""
    return os.path.lexists(in_any_case(path))


def _next_array(origin: Origin) -> NextLevel | None:
    """The file must read back as the same maps, and one more."""
    from .source.next_array import with_next_array  # slow to import

    origin = origin._replace(included=None)  # a size in a header may have been raised since
    before = maps_at(origin)
    is_array = bool(before) and before[origin.place].format in (language.name for language in LANGUAGES)
    data = with_next_array(MapFile(origin)) if is_array else None
    after = maps_at(origin._replace(data=data)) if data else []
    names = {each.name for each in before}
    new = [each for each in after if each.name not in names]
    others = [each for each in after if each not in new]
    if not data or len(new) != 1 or len(others) != len(before):
        return None
    if not all(map(same_cells, [*new, *others], [before[origin.place], *before])):
        return None
    return NextLevel(origin.path, origin.path, {origin.path: data}, new[0].name, origin.data)
