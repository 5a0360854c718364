"""Puts what a project states into its gridarcade.toml."""

import glob
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ..errors import MapError
from ..formats.load import load_maps
from ..formats.project.entries import Entries, EntryKey, art_entries, as_written, paths_in, resolved
from ..formats.project.reader import FILE_NAME, ProjectFile
from ..formats.project.writer import with_entries
from ..formats.project_folder import home_of, is_root
from ..formats.source.languages import by_suffix
from ..paths import in_real_folder
from ..tilemap.model import TileMap
from .facts import facts_about
from .levels import SHORTEST_SIDE
from .project import Project

DATA_SUFFIXES = (".csv", ".txt", ".map", ".dat", ".lvl", "")
MOST_FILES = 300  # that are tried as maps


class Addition(NamedTuple):
    """New entries, and the files that they are for."""

    files: list[Path]
    entries: Entries
    places: dict[str, str]  # where each kind of entry was read, by its key's name


def maps_in(folder: Path, project: Project) -> Iterator[TileMap]:
    """The first map of each file in the folder. An inner folder with a root of its own is another game's."""
    folders = {path.parent for path in project.files if path.is_relative_to(folder)}
    own = {each for each in folders if not _has_own_root(each, folder)}
    inside = sorted(path for path in project.files if path.parent in own)
    data_files = [path for path in inside if path.suffix.lower() in DATA_SUFFIXES]
    sources = [path for path in inside if by_suffix(path.suffix)]
    for path in [*data_files, *sources][:MOST_FILES]:
        with suppress(MapError):
            tilemap = load_maps(path)[0]
            if min(tilemap.width, tilemap.height) >= SHORTEST_SIDE:
                yield tilemap


def _has_own_root(inner: Path, folder: Path) -> bool:
    return any(map(is_root, takewhile(lambda each: each != folder, [inner, *inner.parents])))


def additions(maps: Sequence[TileMap], file: ProjectFile | None) -> list[Addition]:
    """Maps of which the same is stated share one. Each has the statements that are nearest to it."""
    around = lru_cache(maxsize=1)(Project)
    found: list[Addition] = []
    for tilemap in maps:
        assert tilemap.path
        path = in_real_folder(tilemap.path)
        present = resolved(file.entries_for(path), tilemap) if file else {}
        entries, places = _new_entries(tilemap, around(path.parent), present)
        if alike := next((addition for addition in found if addition.entries == entries), None):
            alike.files.append(path)
        elif entries:
            found.append(Addition([path], entries, places))
    return found


def new_file(found: Sequence[Addition], project: Project) -> ProjectFile:
    """An empty file at the project's root. If nothing marks one, it is no higher than the maps and their art."""
    values = [value for addition in found for value in addition.entries.values()]
    maps = [path for addition in found for path in addition.files]
    return ProjectFile.read(home_of([*maps, *paths_in(tuple(values))], project.root) / FILE_NAME)


def with_additions(file: ProjectFile, found: Sequence[Addition]) -> ProjectFile:
    for files, entries, places in found:
        notes = {EntryKey(name): place for name, place in places.items()}
        file = with_entries(file, [glob.escape(file.name_of(path)) for path in files], entries, notes)
    return file


def _new_entries(tilemap: TileMap, project: Project, present: Entries) -> tuple[Entries, dict[str, str]]:
    """Art is added only where none is chosen, as its size and first ID would be wrong for another sheet."""
    art, walls = facts_about(tilemap, project)
    stated: dict[EntryKey, tuple[object, str]] = {}
    if art and not any(key.name in ("sheets", "pictures") for key in present):
        stated |= {key: (value, art.place) for key, value in art_entries(art.art).items()}
    if walls:
        stated |= {EntryKey("roles", chip): (role.name.lower(), walls.place) for chip, role in walls.roles.items()}
        stated |= {EntryKey("names", chip): (name, walls.place) for chip, name in walls.names.items()}
    new = {key: pair for key, pair in stated.items() if key not in present}
    entries = {as_written(key, tilemap): value for key, (value, _place) in new.items()}
    return entries, {key.name: place for key, (_value, place) in new.items()}
