"""Writing a level's settings and numbering into the comments on top of its file."""

from collections.abc import Mapping
from itertools import takewhile

from ...errors import MapError
from ...i18n import _
from ...tilemap.model import TileMap
from ...tilemap.roles import HEADER
from ..format import MapFile
from .document import Edit
from .lines import headers_of, split_lines

LEVEL_KEYS = ("name", "quota", "par", "edges", "look", "twists", "length", "help", "idea")
COMMENT_MARKS = {
    **dict.fromkeys(("table", "characters", "python"), "#"),
    **dict.fromkeys(("c", "c#", "java", "javascript"), "//"),
}


def level_terms(headers: Mapping[str, str]) -> dict[str, str]:
    return {key: headers[key] for key in (*LEVEL_KEYS, HEADER) if key in headers}


def with_terms(file: MapFile, tilemap: TileMap) -> bytes:
    """A file of one map, with the terms of `tilemap`. Other lines stay as they are."""
    if not (mark := COMMENT_MARKS.get(tilemap.format)):
        raise MapError(_("A level's settings cannot be written into this kind of file."))
    terms = level_terms(tilemap.headers)
    lines = split_lines(file.text)
    # A spreadsheet's separator, and a script's interpreter and encoding, are named first.
    first_mark = "#" if tilemap.format == "python" else "sep="
    first = list(takewhile(lambda line: line.text.lower().startswith(first_mark), lines))
    top = first + list(takewhile(lambda line: line.text.lstrip(' "')[:1] in ("", *"#/;"), lines[len(first) :]))
    insert_at = file.text.index("\n", first[-1].end) + 1 if first else 0
    edits = []
    written = set()
    for line in top:
        for key, value in level_terms(headers_of([line.text])).items():
            insert_at = file.text.index("\n", line.end) + 1
            written.add(key)
            if key not in terms:
                edits.append(Edit(line.start, insert_at, ""))
            elif terms[key] != value:
                edits.append(Edit(line.start, line.end, f"{mark} {key}: {terms[key]}"))
    added = "".join(f"{mark} {key}: {value}\n" for key, value in terms.items() if key not in written)
    return file.document.changed([*edits, Edit(insert_at, insert_at, added)])
