"""Which table of a project file each of a map's choices goes into."""

import glob
import re
from collections import defaultdict
from pathlib import Path

from ...tilemap.art import EVERY_MAP
from ...tilemap.model import TileMap
from ..level_names import folder_number
from .entries import READING_KEYS, Entries, EntryKey, as_written, chip_as_written, resolved
from .reader import ProjectFile
from .stacks import Stack, generalised
from .writer import with_changes, with_entries, with_file

LAYERS = EntryKey("layers")


def with_choices(
    project: ProjectFile, path: Path, tilemap: TileMap, changes: Entries, pattern: str = ""
) -> ProjectFile:
    """An entry that is there is changed where it stands, for every map that shares it.

    A new one goes to the table for `pattern`, or else to the last that this map shares with others.
    """
    tables = project.tables_for(path)
    as_stated = {index: _keys_as_stated(project, index, path, tilemap) for index in tables}
    standing: dict[int, Entries] = defaultdict(dict)
    new: dict[tuple[str, ...], Entries] = defaultdict(dict)
    alone = (own_pattern(project, path),)
    shared = (pattern,) if pattern else _shared_patterns(project, tables) or alone
    own_tables = [index for index in tables if tuple(project.tables[index].files) == alone]
    if pattern:
        new[shared] = {}  # even if nothing goes there now, later choices will
    general = generalised(changes.get(LAYERS) or (), path)
    for key, value in _with_ground_spelled(changes | {LAYERS: general} if general else changes, tilemap).items():
        is_own = _is_about_one_file(key) and not (general and key == LAYERS)
        may_hold = own_tables if is_own and value and key == LAYERS else tables  # those files are no other level's
        holders = [index for index in may_hold if key in as_stated[index]]
        for index in holders if value is None else holders[-1:]:
            standing[index][as_stated[index][key]] = value
        if value is not None and not holders:
            new[alone if is_own else shared][as_written(key, tilemap)] = value
    return _written(project, standing, new, alone)


def _keys_as_stated(project: ProjectFile, index: int, path: Path, tilemap: TileMap) -> Entries:
    """For each key of a table as the map knows it, the same key as the table spells it."""
    return resolved({key: key for key, _value in project.entries_in(index, path)}, tilemap)


def _written(
    project: ProjectFile, standing: dict[int, Entries], new: dict[tuple[str, ...], Entries], alone: tuple[str, ...]
) -> ProjectFile:
    """The table for this map `alone` comes last, so that it wins over those that it shares."""
    for index, entries in standing.items():
        project = with_changes(project, index, entries)
    for files in sorted(new, key=lambda files: files == alone):
        project = with_entries(project, files, new[files])
    return project


def with_level_like(project: ProjectFile, model: Path, path: Path, stack: Stack) -> ProjectFile:
    """The tables that are about `model` become about `path` too. `stack` is the new level's own layers."""
    for index in sorted({*project.tables_for(model)} - {*project.tables_for(path)}):
        project = with_file(project, index, own_pattern(project, path))
    if LAYERS in project.entries_for(model) and project.entries_for(path).get(LAYERS) != stack:
        project = with_entries(project, [own_pattern(project, path)], {LAYERS: stack})
    return project


def own_pattern(project: ProjectFile, path: Path) -> str:
    return glob.escape(project.name_of(path))


def family_pattern(project: ProjectFile, path: Path) -> str:
    """For the files of this kind beside it, and in folders that differ from its own by a number, as levels/2 does."""
    folder = Path(project.name_of(path)).parent
    name = glob.escape(folder.name)
    numbered = re.sub(r"\d+", "*", name)
    if folder_number(path.parent) or (numbered != name and len(list(path.parent.parent.glob(numbered + "/"))) > 1):
        name = numbered
    return Path(glob.escape(str(folder.parent)), name, "*" + glob.escape(path.suffix)).as_posix()


def _with_ground_spelled(changes: Entries, tilemap: TileMap) -> Entries:
    grounds = {key: chip for key, chip in changes.items() if key.name == "ground" and chip is not None}
    return changes | {key: chip_as_written(chip, tilemap) for key, chip in grounds.items()}


def _shared_patterns(project: ProjectFile, tables: list[int]) -> tuple[str, ...]:
    patterns = [project.tables[index].files for index in tables]
    shared = [files for files in patterns if len(files) > 1 or "*" in files[0] or "?" in files[0]]
    return tuple((shared or patterns)[-1]) if patterns else ()


def _is_about_one_file(key: EntryKey) -> bool:
    if key.name == "paintings":
        return key.item != EVERY_MAP
    return key.name in READING_KEYS or (key.name == "objects" and isinstance(key.item, int))
