"""Every format. Loading, saving, converting, the command line and the screens know of them only from here."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from ..i18n import N_, _, pgettext

if TYPE_CHECKING:
    from .format import Format


class Plugin(NamedTuple):
    """What is known of a format without importing it."""

    home: str  # module:NAME of its Format
    title: str = ""  # what the browser calls the files that it reads
    suffixes: str = ""  # of the files that it writes
    marks: bytes = b""  # a file that has none of these bytes is not offered to it

    def load(self) -> "Format":
        format: Format = resolve_name(f"{__package__}.{self.home}")
        return format


# A file is offered to each in turn. Plain text takes whatever is left, so those below it only write.
FORMATS = [
    Plugin("fmf:PLATINUM", N_("Platinum maps"), ".fmf"),
    Plugin("pico8:PICO_8", N_("PICO-8 cartridges"), marks=b"_"),
    Plugin("png.format:PIXEL_MAP", N_("Small PNGs with one pixel a cell"), marks=b"\x89"),
    Plugin("foreign:FOREIGN"),  # refuses other binary files, and scenes
    Plugin("ldtk.format:LDTK", N_("LDtk projects and levels"), marks=b"{"),
    Plugin("tiled.format:TILED", N_("Tiled maps"), ".tmx", marks=b"<{"),
    Plugin("text.format:SOKOBAN", N_("Sokoban collections"), marks=b"<"),
    Plugin("source.format:SOURCE", N_("Arrays in source code or JSON"), marks=b"[{=("),
    Plugin("text.format:PLAIN", N_("Tables of numbers, and rows of characters")),
    Plugin("text.format:CSV", suffixes=".csv"),
    Plugin("text.format:TXT", suffixes=".txt"),
    Plugin("text.format:JSON", suffixes=".json"),
    Plugin("source.format:C", suffixes=".c .h"),
    Plugin("source.format:PYTHON", suffixes=".py"),
]


def writers() -> dict[str, Plugin]:
    """The formats that can be written, by suffix."""
    return dict(sorted((suffix, plugin) for plugin in FORMATS for suffix in plugin.suffixes.split()))


def format_name(format: str) -> str:
    """A map's format as it is shown. The others are named for a program or a language, and are not translated."""
    names = {"table": pgettext("a map's format", "table"), "characters": pgettext("a map's format", "characters")}
    return names.get(format, format)


def titles() -> list[str]:
    """What can be read, from the most general."""
    return [_(plugin.title) for plugin in reversed(FORMATS) if plugin.title]
