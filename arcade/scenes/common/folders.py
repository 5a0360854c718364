"""What is in a folder, for the file browser."""

import ctypes
import os
import re
import string
import sys
import unicodedata
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

from ...errors import LooksLikeArtwork, MapError
from ...formats.level_names import in_number_order
from ...formats.load import load_maps
from ...formats.picture_files import is_picture
from ...i18n import _, pgettext
from ...paths import MAPS, working_folder
from ...storage.map_choices import recent_files
from ...storage.store import Store
from ...tilemap.model import TileMap

_LARGEST_PIXEL_MAP = 2 << 20  # bytes, so that the window never waits


class FolderEntry(NamedTuple):
    name: str  # in its folder, or else a whole path
    is_folder: bool
    detail: str = ""
    folded: str = ""  # what a search looks in
    label: str = ""  # shown instead of the name
    group: str = ""


def is_pixel_map(path: Path, width: int | None = None) -> bool:
    """Whether a picture is a PNG with few enough pixels and colours to be a map."""
    try:
        return bool(_pixel_maps(path, width))
    except (MapError, OSError):
        return False


def artwork_width(path: Path) -> int | None:
    """The width that opens a picture as a map, if it is refused only for looking like a sprite or a texture."""
    try:
        _pixel_maps(path, None)
    except (MapError, OSError) as error:
        return error.width if isinstance(error, LooksLikeArtwork) else None
    return None


def _pixel_maps(path: Path, width: int | None) -> list[TileMap]:
    is_small_png = path.suffix.lower() == ".png" and path.stat().st_size <= _LARGEST_PIXEL_MAP
    return load_maps(path, width=width, project=False) if is_small_png else []


def fold(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def drives() -> list[str]:
    if sys.platform == "win32":
        present = ctypes.windll.kernel32.GetLogicalDrives()  # os.listdrives needs Python 3.12
        return [f"{letter}:\\" for bit, letter in enumerate(string.ascii_uppercase) if present >> bit & 1]
    return [os.sep]


def places(store: Store, pictures: bool) -> list[FolderEntry]:
    """Where browsing starts: recent files, the examples and a few folders."""

    def entry(path: Path, label: str, detail: str, group: str) -> FolderEntry:
        return FolderEntry(str(path), group == "folders", detail, fold(label), label, group)

    examples = sorted(path for path in (MAPS / "examples").iterdir() if path.suffix != ".png")  # not the sheets
    recent = [path for path in recent_files(store) if path not in examples]
    files = [entry(path, path.name, _("recent, in {folder}", folder=path.parent.name), "recent") for path in recent]
    files += [entry(path, path.name, pgettext("a sample map", "example"), "examples") for path in examples]
    folders = {_("This folder"): working_folder(), pgettext("the user's folder", "Home"): Path.home()}
    folders |= {_("Disk {disk}", disk=disk): Path(disk) for disk in drives()}
    folder_entries = [entry(path, label, short_path(path), "folders") for label, path in folders.items() if path]
    if pictures:
        return folder_entries
    return [*files, entry(MAPS / "levels", _("The campaign's levels"), "", "folders"), *folder_entries]


def list_folder(folder: Path, pictures: bool = False) -> list[FolderEntry]:
    """Folders first, then files or only pictures, with stage2 before stage10."""
    try:
        with os.scandir(folder) as listing:
            entries = (
                entry for entry in _entries(listing) if entry.is_folder or not pictures or is_picture(entry.name)
            )
            return sorted(entries, key=_order)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise MapError(_("This folder cannot be read ({reason}).", reason=reason.lower())) from None


def typed_path(text: str, folder: Path) -> Path:
    """A path as people type or paste it: from `folder`, from ~, or in quotes."""
    return Path(os.path.normpath(folder / os.path.expanduser(text.strip("\"'"))))  # noqa: PTH111  (it never raises)


def short_path(path: Path) -> str:
    home = Path.home()
    return str("~" / path.relative_to(home)) if path.is_relative_to(home) and home.name else str(path)


def free_name(folder: Path, stem: str, suffix: str) -> Path:
    """A path in the folder that nothing has yet. The stem may be any text."""
    stem = re.sub(r"[^\w.-]+", "-", stem).strip("-.")[:60] or "map"
    name = stem
    number = 1
    while os.path.lexists(path := folder / f"{name}{suffix}"):
        number += 1
        name = f"{stem}-{number}"
    return path


def _entries(listing: Iterator[os.DirEntry[str]]) -> Iterator[FolderEntry]:
    for item in listing:
        try:
            is_folder = item.is_dir()
            detail = "" if is_folder else _size_text(item.stat().st_size)
        except OSError:
            is_folder = False
            detail = pgettext("a file", "unreadable")
        yield FolderEntry(item.name, is_folder, detail, fold(item.name))


def _size_text(size: int) -> str:
    return _("{size:,.1f} MB", size=size / 1e6) if size >= 1e6 else _("{size} kB", size=ceil(size / 1000))


def _order(entry: FolderEntry) -> str:
    return ("0" if entry.is_folder else "1") + in_number_order(entry.folded)
