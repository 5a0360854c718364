"""The language that the user has chosen. It has a file of its own, so that no command opens the store to learn it."""

from contextlib import suppress

from ..i18n import LANGUAGES
from ..paths import data_folder

_FILE = "language.txt"


def chosen_language() -> str | None:
    """None leaves it to the system."""
    try:
        code = (data_folder() / _FILE).read_text("utf-8-sig", errors="replace").strip()
    except OSError:
        return None
    return code if code in LANGUAGES else None


def remember_language(code: str | None) -> None:
    with suppress(OSError):  # the store, in the same folder, reports that settings cannot be saved
        (data_folder() / _FILE).write_text(code or "", "utf-8")
