"""Where the built-in maps and the user's data are kept."""

import os
from importlib.resources import files
from pathlib import Path

MAPS = Path(str(files("gridarcade.maps")))


def is_built_in(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(MAPS))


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
