"""The pictures that a user chose for a map or a layer, and how they are cut and numbered."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import MapError
from ..i18n import _
from .limits import MAX_CHIP
from .tileset import Size

Color = tuple[int, int, int]

LARGEST_CHIP = 1024  # pixels a side


@dataclass(frozen=True)
class Art:
    sheets: tuple[Path, ...] = ()  # pictures to cut, or folders of pictures; each is numbered on from the last
    chip: Size | None = None  # None has it worked out
    first_id: int = 0  # the chip that the first picture shows; lower chips are drawn as nothing
    margin: int = 0  # pixels before a sheet's first row and column
    spacing: int = 0  # pixels between its chips
    color_key: Color | None = None
    pictures: tuple[tuple[int, Path], ...] = ()  # for single chips; these win over the sheets
    columns: int | None = None  # chips in a row of a sheet, if its right side is not used

    @classmethod
    def checked(
        cls,
        sheets: Iterable[Path | str] | Path | str = (),
        chip: int | Size | None = None,
        first_id: int = 0,
        margin: int = 0,
        spacing: int = 0,
        color_key: Sequence[int] | str | None = None,
        pictures: Mapping[Any, Path | str] | None = None,
        columns: int | None = None,
    ) -> "Art":
        """From values as a program gives them. A picture's chip is a number or a character."""
        size = None
        if chip is not None:
            size = (chip[0], chip[1]) if isinstance(chip, Sequence) else (chip, chip)
        if size and min(size) < 1:
            raise MapError(_("A chip size must be 1 or more."))
        if min(margin, spacing) < 0:
            raise MapError(_("A margin or a spacing must be 0 or more."))
        if columns is not None and columns < 1:
            raise MapError(_("A width must be 1 or more."))
        singles = {_chip(name): Path(path) for name, path in (pictures or {}).items()}
        if abs(first_id) > MAX_CHIP:
            raise MapError(_("The first ID must be from -{limit} to {limit}.", limit=MAX_CHIP))
        paths = tuple(map(Path, [sheets] if isinstance(sheets, str | Path) else sheets))
        key = color(color_key) if color_key else None
        return cls(paths, size, first_id, margin, spacing, key, tuple(sorted(singles.items())), columns)

    def __bool__(self) -> bool:
        return bool(self.sheets or self.pictures)

    @property
    def paths(self) -> list[Path]:
        return [*self.sheets, *(path for _, path in self.pictures)]


def color(given: Sequence[int] | str) -> Color:
    """From channels, or from text such as ff00ff or 255,0,255."""
    if not isinstance(given, str):
        channels = list(given)[:3]
    elif match := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})", given.strip().lower()):
        channels = list(bytes.fromhex(match[1]))
    else:
        channels = [int(channel) for channel in re.findall(r"\d{1,4}", given)]
    if len(channels) != 3 or not all(0 <= channel <= 255 for channel in channels):
        raise MapError(_("Give a colour as ff00ff, or as three numbers up to 255."))
    return channels[0], channels[1], channels[2]


def _chip(name: int | str) -> int:
    chip = ord(name) if isinstance(name, str) and len(name) == 1 else name
    if isinstance(chip, str) or not 0 <= chip <= MAX_CHIP:
        raise MapError(_("{name!r} is neither a chip's number nor one character.", name=name))
    return int(chip)
