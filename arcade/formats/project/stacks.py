"""Layer files that are named once for every level. In `levels/*/level_*_coins.csv`, each `*` is the level's number."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ...paths import is_inside
from ..level_names import LevelNumber

Stack = tuple[tuple[Path, str], ...]  # each layer's file and map, from the bottom up


def is_general(stack: Stack, root: Path) -> bool:
    return any("*" in _name(file, root) for file, _pick in stack)


def of_level(stack: Stack, path: Path, root: Path) -> Stack:
    """The files of the level that `path` is a layer of, if it is one. A level need not have every layer."""
    matches = (_pattern(_name(file, root)).fullmatch(_name(path, root)) for file, _pick in stack)
    level = min((match[1] for match in matches if match and match.groups()), key=len, default=None)
    if level is None:
        return ()
    named = ((root / _name(file, root).replace("*", level), pick) for file, pick in stack)
    return tuple((file, pick) for file, pick in named if os.path.lexists(file) and is_inside(file, root))


def generalised(stack: Sequence[tuple[Path, str]], path: Path) -> Stack | None:
    """The stack with `*` for its level's number. None unless the files, with `path` among them, share a number."""
    files = [file for file, _pick in stack]
    number = LevelNumber.of(files) if path in files and len(set(files)) > 1 else None
    if not number:
        return None
    return tuple((number.replaced(file, "*"), pick) for file, pick in stack)


def _name(file: Path, root: Path) -> str:
    return Path(os.path.relpath(file, root)).as_posix()


def _pattern(name: str) -> re.Pattern[str]:
    first, *rest = map(re.escape, name.split("*"))
    return re.compile(first + "([^/]+)" + r"(?:\1)".join(rest) if rest else first, re.IGNORECASE)
