"""Where the built-in maps and the user's data are kept, and where a path really leads."""

import os
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

MAPS = Path(str(files("gridarcade.maps")))


def is_built_in(path: Path) -> bool:
    return is_inside(path, MAPS)


def is_inside(path: Path, folder: Path) -> bool:
    """With every link followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def in_real_folder(path: Path) -> Path:
    """With the links above it followed. It may be a link itself."""
    return Path(os.path.realpath(path.parent), path.name)


def in_any_case(path: Path) -> Path:
    """The file of this name, or else one whose name differs only in letter case, as Windows would find it."""
    alike = []
    if not os.path.lexists(path):
        with suppress(OSError):
            alike = [other for other in path.parent.iterdir() if other.name.casefold() == path.name.casefold()]
    return min(alike, default=path)


def working_folder() -> Path | None:
    """None if it has been deleted, which leaves no meaning in a relative path."""
    try:
        return Path.cwd()
    except FileNotFoundError:
        return None


def data_folder() -> Path:
    """The folder for scores, settings and previous versions of maps. It may not exist yet."""
    if home := os.environ.get("GRIDARCADE_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111  (it never raises)
    import platformdirs  # slow to import, and often not needed

    return platformdirs.user_data_path("gridarcade", appauthor=False)
