"""Finding a game's levels: those of a folder, of a project file, or around one map."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from ..errors import MapError, PastLimit
from ..formats.level_names import LevelNumber, folder_number, in_number_order
from ..formats.load import load_maps
from ..formats.picture_files import is_folder, is_picture
from ..formats.project.entries import EntryKey
from ..formats.project.reader import FILE_NAME, ProjectFile, stated_for
from ..formats.project_folder import is_root, up_to_root
from ..formats.siblings import bottom_up
from ..formats.source.languages import by_suffix
from ..i18n import _
from ..tilemap.chips import EMPTY
from ..tilemap.model import TileMap
from ..tilemap.roles import has_builtin_numbering
from .project import MOST_ENTRIES, SKIPPED

MAP_SUFFIXES = (".tmx", ".tmj", ".ldtk", ".fmf")  # such a file is a map, so it is a fault if it cannot be read
SHORTEST_SIDE = 5  # a smaller table, met in a search, is seldom a map

Candidates = dict[Path, bool]  # each file to try, and whether it is known to be a map


class ListedLevel(NamedTuple):
    path: Path
    title: str
    place: int = 0  # among its file's maps
    name: str = ""  # of that map
    size: tuple[int, int] = (0, 0)
    files: tuple[Path, ...] = ()  # of its layers, from the bottom up, if it has several
    guessed: bool = False  # nothing states that those files belong together
    problem: str = ""  # why it cannot be read


def holds_levels(path: Path) -> bool:
    return path.name == FILE_NAME or is_folder(path)


def candidates(path: Path) -> Candidates:
    """The files that a project file is about, or all those in and below a folder."""
    if path.name == FILE_NAME:
        if not os.path.lexists(path):
            raise MapError(_("The file cannot be read: {reason}.", reason=_("no such file or folder")), path=path)
        named = ProjectFile.read(path)
        if not named.tables:
            return candidates(path.parent)
        return {file: True for file in _files_in(path.parent) if named.tables_for(file)}
    project = ProjectFile.above(path / FILE_NAME)
    files = {file: _is_known(file, project) for file in _files_in(path)}
    return {file: known for file, known in files.items() if known or not is_picture(file.name)}


def candidates_around(path: Path) -> Candidates:
    """The files of its kind beside a map and in other levels' folders, and those that share its project file."""
    folders = [path.parent]
    project = ProjectFile.above(path)
    files = {}
    with suppress(OSError, PastLimit):
        if folder_number(path.parent):
            folders = [folder for folder in path.parent.parent.iterdir() if folder_number(folder)]
        beside = (file for folder in folders for file in folder.glob("[!.]*") if file.suffix == path.suffix)
        files = {file: _is_known(file, project) for file in beside if file.is_file()}
        if project and project.tables_for(path) and path.is_relative_to(project.path.parent):
            files |= candidates(project.path)
    files[path] = True
    return {file: files[file] for file in sorted(files, key=_order)}


def maps_of(files: Candidates) -> Iterator[tuple[Path, list[TileMap] | MapError]]:
    """What each file holds. A level that every one of its layer files opens is read once."""
    absolute = {file.resolve() for file in files}
    for path, known in files.items():
        try:
            if not _is_upper_layer(path, absolute):
                yield path, load_maps(path)
        except MapError as error:
            if known or _is_numbered_like_a_map(path):
                yield path, error


def levels_of(files: Candidates) -> list[ListedLevel]:
    """A file that is a layer of another map is listed only as part of that."""
    levels = [level for group in _by_level(files) for level in _levels_in(group)]
    layers = {file.resolve() for level in levels for file in level.files}
    return [level for level in levels if level.files or level.path.resolve() not in layers]


def level_beside(own: Sequence[Path], files: Candidates, way: int) -> ListedLevel | None:
    """The level after those in these files, or with -1 before them. The first follows the last."""
    layers = _stated_layers(files) - {own[0].resolve()}
    groups = _by_level({file: known for file, known in files.items() if file.resolve() not in layers})[::way]
    real = {file.resolve() for file in own}
    here = next((at for at, group in enumerate(groups) if own[0] in group), 0)
    for at, group in enumerate([*groups[here:], *groups[: here + 1]]):
        levels = [level for level in _levels_in(group)[::way] if not level.problem]
        if at == 0:
            ours = [place for place, level in enumerate(levels) if own[0] in (level.path, *level.files)]
            levels = levels[ours[-1] + 1 :] if ours else levels
        for level in levels:
            if real.isdisjoint(file.resolve() for file in (level.path, *level.files)):
                return level
    return None


def is_in_a_game(path: Path) -> bool:
    """Whether a game's own code may read a file here: it lies in a project, or beside maps with none of our headers."""
    if is_root(up_to_root(path.parent)[-1]):
        return True
    others = dict.fromkeys(candidates_around(path).keys() - {path}, False)
    maps = (maps[0] for _path, maps in maps_of(others) if isinstance(maps, list))
    return any(not tilemap.headers and not has_builtin_numbering(tilemap) for tilemap in maps)


def _is_known(file: Path, project: ProjectFile | None) -> bool:
    return file.suffix.lower() in MAP_SUFFIXES or bool(project and project.tables_for(file))


def _is_numbered_like_a_map(path: Path) -> bool:
    """Whether stage2.csv lies beside a map stage1.csv or stage3.csv. Source files hold other things too."""
    number = LevelNumber.of([path])
    if not number or by_suffix(path.suffix):
        return False
    for step in (-1, 1):
        with suppress(MapError):
            first = load_maps(number.replaced(path, str(int(number.digits) + step).zfill(len(number.digits))))[0]
            if min(first.width, first.height) >= SHORTEST_SIDE:
                return True
    return False


def _stated_layers(files: Candidates) -> set[Path]:
    """The files that the project file stacks on another, and that would open without it."""
    stacks = {file.resolve(): stated_for(file).get(EntryKey("layers"), ()) for file, known in files.items() if known}
    layers = {layer[0].resolve() for stack in stacks.values() for layer in stack}
    return {layer for layer in layers if not stacks.get(layer)}


def _is_upper_layer(path: Path, others: set[Path]) -> bool:
    stack = stated_for(path).get(EntryKey("layers"))
    if not stack:
        return False
    lowest = stack[0][0].resolve()
    return lowest in others and lowest != path.resolve() and stated_for(lowest).get(EntryKey("layers")) == stack


def _files_in(folder: Path) -> list[Path]:
    files = list(islice(_walk(folder), MOST_ENTRIES + 1))
    if len(files) > MOST_ENTRIES:
        raise PastLimit(_("The folder is past the limit of {limit:,} files.", limit=MOST_ENTRIES), path=folder)
    return sorted(files, key=_order)


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in SKIPPED]
        paths = (Path(parent, name) for name in names if not name.startswith(".") and name != FILE_NAME)
        yield from filter(Path.is_file, paths)


def _order(path: Path) -> tuple[list[str], str]:
    return [in_number_order(part.casefold()) for part in path.parent.parts], in_number_order(path.name.casefold())


def _by_level(files: Candidates) -> list[Candidates]:
    """Files that may be one level's layers go together: level_1_coins.csv with level_1_player.csv."""

    def level(path: Path) -> tuple[Path, str]:
        numbered = re.match(r".*\d(?=[-_ .]\D+$)", path.stem)
        if numbered:
            return path.parent, numbered[0]
        return path.parent, "" if folder_number(path.parent) else path.name

    return [{path: files[path] for path in group} for _key, group in groupby(files, level)]


def _levels_in(group: Candidates) -> list[ListedLevel]:
    levels: list[ListedLevel] = []
    alone: list[TileMap] = []
    for path, maps in maps_of(group):
        if isinstance(maps, MapError):
            levels.append(ListedLevel(path, path.name, problem=maps.within(path)))
            continue
        for index, tilemap in enumerate(maps):
            if group[path] or min(tilemap.width, tilemap.height) >= SHORTEST_SIDE:
                levels.append(_level(path, tilemap, index, [part.path for part in tilemap.parts if part.path]))
                if len(maps) == 1 and len(tilemap.layers) == 1:
                    alone.append(tilemap)
    if len(alone) == len(levels) and _are_exported_layers(alone):
        layers = bottom_up(alone)
        files = [tilemap.path for tilemap in layers if tilemap.path]
        return [_level(files[0], layers[0], 0, files)._replace(guessed=True)]
    return levels


def _are_exported_layers(maps: list[TileMap]) -> bool:
    """Tiled exports a table for each layer, with -1 in the empty cells."""
    plain = all(tilemap.format == maps[0].format and not tilemap.scenery.source for tilemap in maps)
    alike = len({(tilemap.width, tilemap.height) for tilemap in maps}) == 1
    return len(maps) > 1 and plain and alike and sum(EMPTY not in each.layers[0].cells for each in maps) <= 1


def _level(path: Path, tilemap: TileMap, index: int, parts: Sequence[Path]) -> ListedLevel:
    files = tuple(dict.fromkeys(parts))
    title = path.name if tilemap.name == path.stem else f"{path.name} ({tilemap.name})"
    if len(files) > 1 and (number := LevelNumber.of(files)) and number.stem_start not in (None, "*"):
        title = f"{number.stem_start}{number.digits}"
    return ListedLevel(
        path, title, index, tilemap.name, (tilemap.width, tilemap.height), files if len(files) > 1 else ()
    )
