"""The files of the project that a map lies in, found and read within fixed bounds."""

import os
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice, takewhile
from pathlib import Path, PureWindowsPath

from ..errors import MapError
from ..formats.files import read_file
from ..formats.format import MapFile
from ..formats.picture_files import is_picture
from ..formats.project_folder import is_root, is_shared, up_to_root
from ..formats.source.languages import by_suffix
from ..tilemap.origin import Origin
from .code import CodeFile

MOST_ENTRIES = 20_000
MOST_IN_A_FOLDER = 5000
MOST_SOURCES = 500
LARGEST_SOURCE = 200_000  # bytes; a larger one is a library's
MOST_PARSED = 1_000_000  # bytes, for one question
SKIPPED = {"node_modules", "venv", "site-packages", "__pycache__", "gridarcade-swatches"}
_NOT_ASCII = r"[^\0-\x7f]"


class Project:
    """Whatever is nearest to `folder` comes first. It follows no link, and enters no hidden folder."""

    def __init__(self, folder: Path) -> None:
        starts = up_to_root(folder)
        self.root = starts[-1]
        self.files = list(_files_around(starts))
        self.pictures = [path for path in self.files if is_picture(path.name)]
        self.own_files = self.files if is_root(self.root) else _with_nearest_code(self.files, starts)
        self._parsed: dict[tuple[Path, bool], CodeFile | None] = {}

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def code_with(self, pattern: str, with_headers: bool = False) -> Iterator[CodeFile]:
        """The source files whose bytes match, in any letter case. The pattern only saves parsing the others."""
        wanted = re.compile(pattern.encode(), re.IGNORECASE)
        left = MOST_PARSED
        for path, data in self._sources.items():
            if len(data) <= left and wanted.search(data) and (code := self.code_of(path, with_headers)):
                left -= len(code.source.text)
                yield code

    def code_of(self, path: Path, with_headers: bool = False) -> CodeFile | None:
        """None if it is no source file, or cannot be read."""
        key = path, with_headers
        if key not in self._parsed:
            self._parsed[key] = None
            if path in self._sources and (language := by_suffix(path.suffix)):
                with suppress(MapError):
                    file = MapFile(Origin(path, self._sources[path]))
                    self._parsed[key] = CodeFile(file, self.name_of(path), language, with_headers)
        return self._parsed[key]

    def pictures_named(self, written: str) -> list[Path]:
        """Those that a path in code may mean, with or without its suffix. The best match of its folders is first."""
        path = PureWindowsPath(written)
        stem = path.stem if is_picture(path.name) else path.name
        named = self._by_stem.get(_stem_key(stem), [])
        if is_picture(path.name):
            named = [each for each in named if each.suffix.lower() == path.suffix.lower()]
        named = [each for each in named if each.stem.casefold() == stem.casefold()] or named
        return sorted(named, key=lambda each: -shared_ending(each.parent, path.parent))

    @cached_property
    def _by_stem(self) -> dict[str, list[Path]]:
        by_stem = defaultdict(list)
        for path in self.pictures:
            by_stem[_stem_key(path.stem)].append(path)
        return by_stem

    @cached_property
    def _sources(self) -> dict[Path, bytes]:
        paths = filter(_is_source, self.own_files)
        read = {path: small_file(path) for path in islice(paths, MOST_SOURCES)}
        return {path: data for path, data in read.items() if not data.startswith(b"<?xml")}  # Tiled has .tsx too


def small_file(path: Path) -> bytes:
    """The file's bytes, or none if it is large or cannot be read."""
    try:
        return read_file(path) if path.stat().st_size <= LARGEST_SOURCE else b""
    except (OSError, MapError):
        return b""


def shared_ending(folder: Path, written: PureWindowsPath) -> int:
    """How many of the last folders of a path in code are those of a real one."""
    pairs = zip(reversed(folder.parts), reversed(written.parts), strict=False)
    return len(list(takewhile(lambda pair: pair[0].casefold() == pair[1].casefold(), pairs)))


def _is_source(path: Path) -> bool:
    language = by_suffix(path.suffix)
    return bool(language and not language.bare)


def _with_nearest_code(files: list[Path], starts: list[Path]) -> list[Path]:
    """Where nothing marks the root, a folder further up may hold other games, whose code says nothing of this one."""
    nearest = next(filter(_is_source, files), starts[0])
    folder = next(start for start in starts if nearest.is_relative_to(start))
    return [path for path in files if path.is_relative_to(folder)]


def _stem_key(stem: str) -> str:
    """A source file's encoding may be guessed wrongly, so letters outside ASCII match any."""
    return re.sub(f"{_NOT_ASCII}.*", "?", stem.casefold())


def _files_around(starts: list[Path]) -> Iterator[Path]:
    left = MOST_ENTRIES
    for start in starts:
        waiting = deque([start])
        while waiting and left > 0:
            entries = _entries(waiting.popleft())
            left -= len(entries) + 1
            for entry in entries:
                if entry.is_file(follow_symlinks=False):
                    yield Path(entry)
                elif entry.is_dir(follow_symlinks=False) and Path(entry) not in starts and not is_shared(start):
                    waiting.append(Path(entry))


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as found:
            entries = sorted(islice(found, MOST_IN_A_FOLDER), key=lambda entry: entry.name)
    except OSError:
        return []
    return [entry for entry in entries if not entry.name.startswith(".") and entry.name not in SKIPPED]
