"""The pictures and source code of the project that a map lies in, found within fixed bounds."""

import os
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from ....formats.picture_files import is_picture
from ....formats.project_folder import is_shared, up_to_root

MOST_ENTRIES = 20_000
MOST_IN_A_FOLDER = 5000
MOST_SOURCES = 300
SOURCE_BYTES = 200_000
SKIPPED = {"node_modules", "venv", "site-packages", "__pycache__", "gridarcade-swatches"}
SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".h", ".hpp", ".cs", ".java", ".kt", ".pde", ".py", ".js", ".ts", ".lua", ".rs")


@dataclass
class Project:
    """Whatever is nearest to the map comes first."""

    root: Path
    pictures: list[Path] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)

    @classmethod
    def around(cls, folder: Path) -> "Project":
        """It follows no link to a folder, and enters no hidden one."""
        starts = up_to_root(folder)
        project = cls(starts[-1])
        left = MOST_ENTRIES
        for start in starts:
            waiting = deque([start])
            while waiting and left > 0:
                entries = _entries(waiting.popleft())
                left -= len(entries) + 1
                for entry in entries:
                    if entry.is_dir(follow_symlinks=False):
                        if Path(entry) not in starts and not is_shared(start):
                            waiting.append(Path(entry))
                    elif is_picture(entry.name):
                        project.pictures.append(Path(entry))
                    elif entry.name.lower().endswith(SOURCE_SUFFIXES) and entry.is_file(follow_symlinks=False):
                        project.sources.append(Path(entry))
        return project

    def code(self) -> list[str]:
        """The start of each source file. It is only searched, so a letter that is not UTF-8 does no harm."""
        texts = []
        for path in self.sources[:MOST_SOURCES]:
            with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
                texts.append(file.read(SOURCE_BYTES))
        return texts


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as found:
            entries = sorted(islice(found, MOST_IN_A_FOLDER), key=lambda entry: entry.name)
    except OSError:
        return []
    return [entry for entry in entries if not entry.name.startswith(".") and entry.name not in SKIPPED]
