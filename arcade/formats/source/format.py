"""Arrays in source code, as formats."""

from ...errors import MapError
from ...i18n import _
from ..format import Format, MapFile
from ..text.format import text_format
from ..text.positions import LocatedMap
from .detection import code_in, language_of
from .languages import by_suffix
from .writer import write_c, write_python


def _find(file: MapFile) -> list[LocatedMap]:
    if not (language := language_of(file.text, file.path.suffix)):
        return []
    from .reader import read_source  # slow to import, and many a character map has a bracket

    maps = read_source(code_in(file.text, language), language, file.width, file.includes)
    if not maps and by_suffix(file.path.suffix):
        raise MapError(_("No map was found: no array has its cells written out, and loops and calls are never run."))
    return maps


SOURCE = text_format(lambda file: any(mark in file.text for mark in "[{=("), _find)
C = Format(write=write_c)
PYTHON = Format(write=write_python)
