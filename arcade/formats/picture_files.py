"""Pictures on disk: their sizes, and which chip each picture of a folder shows."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ..errors import MapError
from ..i18n import _
from ..tilemap.limits import MAX_CHIP
from ..tilemap.tileset import Image, Size, stated_size
from .level_names import in_number_order

PICTURE_SUFFIXES = (".png", ".bmp", ".gif", ".jpg", ".jpeg", ".tga", ".webp")
MOST_PICTURES = 4096  # in one folder
HEADER_BYTES = 1 << 17  # a JPEG's size may follow a thumbnail


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES)


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112  (it never raises)


def holds_mostly_pictures(folder: Path) -> bool:
    try:
        return 2 * len(pictures_in(folder)) > len(list(folder.iterdir()))
    except (MapError, OSError):
        return False


def picture_size(path: Path) -> Size | None:
    """None unless it is a readable PNG, BMP, GIF or JPEG file."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            size = stated_size(file.read(HEADER_BYTES))
    except OSError:
        return None
    return size if size and min(size) else None


def image_size(image: Image) -> Size | None:
    return stated_size(image.source) if isinstance(image.source, bytes) else picture_size(image.source)


def pictures_in(folder: Path) -> list[Path]:
    """In natural order: tile2 comes before tile10."""
    try:
        pictures = [path for path in folder.iterdir() if is_picture(path.name) and not path.name.startswith(".")]
    except OSError as error:
        raise MapError(_("The folder cannot be read ({reason}).", reason=error.strerror), path=folder) from None
    if not pictures:
        raise MapError(_("The folder holds no pictures."), path=folder)
    if len(pictures) > MOST_PICTURES:
        raise MapError(_("The folder is past the limit of {limit:,} pictures.", limit=MOST_PICTURES), path=folder)
    return sorted(pictures, key=natural_order)


def natural_order(path: Path) -> tuple[str, Path]:
    return in_number_order(path.stem.casefold()), path


def named_chips(pictures: Sequence[Path], characters: bool) -> dict[int, Path]:
    """The pictures by the character or number in each name. Empty unless most have a number of their own."""
    if characters:
        chips = [_character_in(path.stem) for path in pictures]
        if named := {chip: path for chip, path in zip(chips, pictures, strict=True) if chip is not None}:
            return named
    named = {}
    for path in pictures:
        numbers = re.findall(r"\d+", re.sub(r"\d+x\d+", "", path.stem))  # 16x16 is a size, not a chip
        if numbers and int(numbers[-1]) <= MAX_CHIP:
            named.setdefault(int(numbers[-1]), path)
    return named if 2 * len(named) > len(pictures) else {}


def _character_in(stem: str) -> int | None:
    """As in `#` or `tile_W`."""
    return ord(match[1]) if (match := re.fullmatch(r"(?:.+[_ -])?(.)", stem)) else None
