"""The number in a level's name, by which levels are ordered and the next one is named."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .project_folder import is_root

_LAST_NUMBER = re.compile(r"[0-9]+(?=[^0-9]*$)")
_LEVEL_FOLDER = re.compile(r"(?i)(?:level|stage|map)?[-_ ]?([0-9]+)")


class LevelNumber(NamedTuple):
    """Where a level's files have their number, as levels/2/level_2_coins.csv has it twice."""

    digits: str
    stem_start: str | None  # what stands before it in every file's name; None if it is not there
    in_folder: bool

    @classmethod
    def of(cls, files: Sequence[Path]) -> "LevelNumber | None":
        folder = folder_number(files[0].parent) if len({file.parent for file in files}) == 1 else None
        for match in reversed(list(re.finditer("[0-9]+", files[0].stem))):
            start = re.compile(re.escape(files[0].stem[: match.end()]) + "(?![0-9])")
            if all(start.match(file.stem) for file in files):
                return cls(match[0], files[0].stem[: match.start()], folder == match[0])
        last = {"".join(_LAST_NUMBER.findall(file.stem)) for file in files}
        if len(last) == 1 and all(last):  # as in ground1.csv and coins1.csv
            return cls(last.pop(), "*", False)
        return cls(folder, None, True) if folder else None

    def replaced(self, file: Path, digits: str) -> Path:
        folder, stem = file.parent, file.stem
        if self.in_folder:
            folder = folder.with_name(_LAST_NUMBER.sub(digits, folder.name))
        if self.stem_start == "*":
            stem = _LAST_NUMBER.sub(digits, stem)
        elif self.stem_start is not None:
            stem = self.stem_start + digits + stem[len(self.stem_start + self.digits) :]
        return folder / (stem + file.suffix)


def folder_number(folder: Path) -> str | None:
    """The number in the name of a folder that holds one level, such as 2 or stage_02."""
    match = _LEVEL_FOLDER.fullmatch(folder.name)
    return match[1] if match and not is_root(folder) else None


def numbers_after(digits: str) -> Iterator[str]:
    """The numbers that follow, padded with zeros to the same length."""
    return (str(number).zfill(len(digits)) for number in count(int(digits) + 1))


def names_after(name: str) -> Iterator[str]:
    """stage1 is followed by stage2, and so is stage."""
    match = _LAST_NUMBER.search(name)
    if not match:
        return (name + number for number in numbers_after("1"))
    return (_LAST_NUMBER.sub(number, name) for number in numbers_after(match[0]))


def in_number_order(name: str) -> str:
    """A key that sorts stage2 before stage10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)
