"""The pictures that a user chose for a map or a layer, and how they are cut and numbered."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..errors import MapError
from ..i18n import _
from .limits import MAX_CHIP
from .tileset import Box, Size

Color = tuple[int, int, int]

LARGEST_CHIP = 1024  # pixels a side
EVERY_MAP = "*"  # in place of a map's name


class Clipping(NamedTuple):
    """A chip's picture, with how it is cut and sized."""

    file: Path
    part: Box | None = None  # left, top, width and height; None is the whole picture
    fit: bool = True  # to the cell, or else it keeps its size and stands on the cell's bottom left

    @property
    def simplest(self) -> "Path | Clipping":
        return self.file if self == Clipping(self.file) else self

    def as_table(self, file: str) -> dict[str, Any]:
        """As a project file, a keyword and the store give it."""
        table: dict[str, Any] = {"file": file}
        if self.part:
            table["part"] = list(self.part)
        if not self.fit:
            table["fit"] = False
        return table


ChipPicture = Path | Clipping | Literal[False]  # False draws the chip as nothing


@dataclass(frozen=True)
class Art:
    sheets: tuple[Path, ...] = ()  # pictures to cut, or folders of pictures; each is numbered on from the last
    chip: Size | None = None  # None has it worked out
    first_id: int = 0  # the chip that the first picture shows; lower chips are drawn as nothing
    margin: int = 0  # pixels before a sheet's first row and column
    spacing: int = 0  # pixels between its chips
    color_key: Color | None = None
    pictures: tuple[tuple[int, ChipPicture], ...] = ()  # for single chips; these win over the sheets
    columns: int | None = None  # chips in a row of a sheet, if its right side is not used
    ground: int | None = None  # the chip that shows through the others
    paintings: tuple[tuple[str, Path], ...] = ()  # behind the grid, by the map's name or EVERY_MAP

    @classmethod
    def checked(
        cls,
        sheets: Iterable[Path | str] | Path | str = (),
        chip: int | Size | None = None,
        first_id: int = 0,
        margin: int = 0,
        spacing: int = 0,
        color_key: Sequence[int] | str | None = None,
        pictures: Mapping[Any, Any] | None = None,
        columns: int | None = None,
        ground: int | str | None = None,
        paintings: Mapping[str, Path | str] | None = None,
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
        singles = {_chip(name): _picture(picture) for name, picture in (pictures or {}).items()}
        if abs(first_id) > MAX_CHIP:
            raise MapError(_("The first ID must be from -{limit} to {limit}.", limit=MAX_CHIP))
        paths = tuple(map(Path, [sheets] if isinstance(sheets, str | Path) else sheets))
        key = color(color_key) if color_key else None
        under = None if ground is None else _chip(ground)
        behind = tuple(sorted((name, Path(path)) for name, path in (paintings or {}).items()))
        return cls(paths, size, first_id, margin, spacing, key, tuple(sorted(singles.items())), columns, under, behind)

    def __bool__(self) -> bool:
        return bool(self.sheets or self.pictures or self.paintings)

    @property
    def paths(self) -> list[Path]:
        return [*self.sheets, *(clipping.file for clipping in self.clippings.values()), *dict(self.paintings).values()]

    @property
    def clippings(self) -> dict[int, Clipping]:
        """The pictures of single chips, without those that are drawn as nothing."""
        return {chip: each if isinstance(each, Clipping) else Clipping(each) for chip, each in self.pictures if each}

    def painting_of(self, map_name: str) -> Path | None:
        paintings = dict(self.paintings)
        return paintings.get(map_name, paintings.get(EVERY_MAP))

    def with_picture(self, chip: int, picture: ChipPicture) -> "Art":
        return replace(self, pictures=tuple(sorted((dict(self.pictures) | {chip: picture}).items())))

    def absolute(self) -> "Art":
        art = replace(
            self,
            sheets=tuple(sheet.absolute() for sheet in self.sheets),
            paintings=tuple((name, path.absolute()) for name, path in self.paintings),
        )
        for chip, clipping in self.clippings.items():
            art = art.with_picture(chip, clipping._replace(file=clipping.file.absolute()).simplest)
        return art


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


def _picture(given: Any) -> ChipPicture:
    if given is False or isinstance(given, Clipping):
        return given
    if not isinstance(given, Mapping):
        return Path(given)
    clipping = Clipping(**given)
    part = clipping.part
    if part is not None and (len(part) != 4 or min(part[:2]) < 0 or min(part[2:]) < 1):
        raise MapError(_("Give a part as its left, top, width and height in pixels."))
    box = None if part is None else (int(part[0]), int(part[1]), int(part[2]), int(part[3]))
    return Clipping(Path(clipping.file), box, bool(clipping.fit)).simplest


def _chip(name: int | str) -> int:
    chip = ord(name) if isinstance(name, str) and len(name) == 1 else name
    if isinstance(chip, str) or not 0 <= chip <= MAX_CHIP:
        raise MapError(_("{name!r} is neither a chip's number nor one character.", name=name))
    return int(chip)
