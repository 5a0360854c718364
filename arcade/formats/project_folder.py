"""How far up from a map its project goes."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

MOST_LEVELS_UP = 6
LEVELS_UP_WITHOUT_ROOT = 2
ROOT_MARKS = (
    "gridarcade.toml",
    ".git",
    ".hg",
    "package.json",
    "pyproject.toml",
    "Cargo.toml",
    "pom.xml",
    "project.godot",
)


def up_to_root(folder: Path) -> list[Path]:
    """The folder, and those above it. The last is the project's root."""
    folders = [Path(os.path.realpath(folder))]
    while not is_root(folders[-1]):
        if len(folders) > MOST_LEVELS_UP or is_shared(folders[-1]) or is_shared(folders[-1].parent):
            return folders[: LEVELS_UP_WITHOUT_ROOT + 1]
        folders.append(folders[-1].parent)
    return folders


def home_of(files: Iterable[Path], top: Path) -> Path:
    """Where a new project file goes. Unless `top` is marked as a root, it goes no higher than these files need."""
    return top if is_root(top) else Path(os.path.commonpath([file.parent for file in files]))


def is_root(folder: Path) -> bool:
    return any(os.path.lexists(folder / mark) for mark in ROOT_MARKS)


def is_shared(folder: Path) -> bool:
    """Whether it holds much that is no part of one project."""
    home = Path.home().resolve()
    shared = (home, *home.parents, home / "Desktop", home / "Documents", home / "Downloads")
    return folder in (*shared, Path(folder.anchor), Path(tempfile.gettempdir()).resolve())
