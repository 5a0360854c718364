"""Level files of other games, and what their characters mean: Moving AI, nSnake, GNOME Nibbles and Sokoban."""

import html
import re
from collections.abc import Sequence

import numpy as np

from ...errors import MapError
from ...grid import Direction
from ...i18n import _, ngettext
from ...tilemap.chips import Role
from ...tilemap.limits import check_size, check_total
from ...tilemap.model import Legend, TileMap
from .lines import Line, headers_of, note_size_fields, split_lines
from .positions import LocatedMap
from .read_cells import read_characters
from .sequences import cell_count

_SOKOBAN = {Role.SOLID: "#", Role.FLOOR: " -_", Role.START: "@+", Role.FOOD: "$*"}
_MOVING_AI = {Role.SOLID: "@OT", Role.FLOOR: ".GS", Role.HAZARD: "W"}
_NSNAKE = {Role.SOLID: "#", Role.FLOOR: " ", Role.START: "@"}

# Older Nibbles levels use the letters a to p. A warp leads to its small letter, or else to its twin.
_NIBBLES_HEADINGS = {"▲m": Direction.UP, "◀n": Direction.LEFT, "▼o": Direction.DOWN, "▶p": Direction.RIGHT}
_NIBBLES_WARPS = "RSTUVWXYZ"
_NIBBLES = {
    Role.SOLID: "┃━┗┛┏┓┻┣┫┳╋bcdefghijkl",
    Role.FLOOR: ".+aQ",  # Q warps to a random place, which a portal cannot
    Role.START: "".join(_NIBBLES_HEADINGS),
    Role.PORTAL: _NIBBLES_WARPS + _NIBBLES_WARPS.lower(),
}
_NIBBLES_SIZE = (92, 66)

_MOVING_AI_TOP = re.compile(r"\s*type +\w+\s+((?:(?:height|width) +\d{1,20}\s+){2})map[ \t]*\r?\n")
_SIZED_TOP = re.compile(r"(?:#.*\n)*?# characters: (\d{1,20})x(\d{1,20})\r?\n")
_PUZZLE_TOP = re.compile(r"(?:#.*\n)*?# *mode *: *puzzle\s*\n(?:# *\w+ *:.*\s*\n)*", re.IGNORECASE)
_SLC_LINE = re.compile(r'\s*<(?:L>(?P<row>[^<]*)</L>|Level [^>]{0,200}?\bId="(?P<title>[^"]*)")')


def read_slc(text: str) -> list[LocatedMap]:
    """A Sokoban collection in XML: each <Level> has its rows in <L>."""
    levels: list[tuple[str, list[Line]]] = []
    for line in split_lines(text):
        match = _SLC_LINE.match(line.text)
        if match and match["row"] is None:
            levels.append((html.unescape(match["title"]), []))
        elif match and levels:
            levels[-1][1].append(line.part(*match.span("row")))
    maps: list[LocatedMap] = []
    cells = 0
    for title, rows in levels:
        width = max((len(row.text) for row in rows), default=0)
        if not width:
            continue
        cells += width * len(rows)
        check_total(len(maps) + 1, cells)
        located = read_characters(rows, width)
        _set_game(located.tilemap, "sokoban", _SOKOBAN)
        located.tilemap.name = title
        located.layouts[0].fixed_size = _("The size cannot change, since the collection states it too.")
        maps.append(located)
    if not maps:
        raise MapError(_("No map found. This Sokoban collection has no level."))
    return maps


def read_framed(text: str, lines: Sequence[Line]) -> LocatedMap | None:
    """A map whose file says just where its rows are, so that they need not look like a map."""
    if top := _MOVING_AI_TOP.match(text, 0, 1000):
        size = {key: int(value) for key, value in re.findall(r"(\w+) +(\d+)", top[1])}
        located = _sized(lines, top[0].count("\n"), size.get("width", 0), size.get("height", 0))
        _set_game(located.tilemap, "movingai", _MOVING_AI)
        return located
    if top := _SIZED_TOP.match(text, 0, 10_000):
        located = _sized(lines, top[0].count("\n"), int(top[1]), int(top[2]))
        located.tilemap.headers = headers_of(top[0].splitlines()[:-1])
        return located
    if puzzle := _PUZZLE_TOP.match(text, 0, 10_000):
        return _puzzle(lines, puzzle[0].count("\n"))
    marks = [line.text.strip() for line in lines]
    if "start" in marks and "end" in marks[marks.index("start") :]:
        start = marks.index("start")
        return _nsnake(lines[:start], lines[start + 1 : marks.index("end", start)])
    return None


def with_legends(maps: list[LocatedMap]) -> list[LocatedMap]:
    """Recognise Nibbles and Sokoban levels by their characters. A Sokoban file's other blocks are its solutions."""
    for tilemap, _unused in maps:
        if not tilemap.characters or tilemap.legend:
            continue
        used = set(map(chr, np.unique(tilemap.layers[0].cells).tolist()))
        if _is_sokoban(used, len(maps)):
            _set_game(tilemap, "sokoban", _SOKOBAN)
        elif _is_nibbles(used, (tilemap.width, tilemap.height)):
            legend = _set_game(tilemap, "nibbles", _NIBBLES)
            legend.headings = {ord(mark): heading for marks, heading in _NIBBLES_HEADINGS.items() for mark in marks}
            warps = [warp for warp in _NIBBLES_WARPS if warp.lower() in used]
            legend.portal_targets = {ord(warp): ord(warp.lower()) for warp in warps}
    if any(tilemap.format == "sokoban" for tilemap, _ in maps):
        return [located for located in maps if (located.tilemap.layers[0].cells == ord("#")).any()]
    return maps


def _is_sokoban(used: set[str], levels: int) -> bool:
    boxes = ("$" in used and used & set(".+")) or ("*" in used and "." not in used and levels > 1)
    return bool(used <= set("#@+$*. -_") and "#" in used and used & set("@+") and boxes)


def _is_nibbles(used: set[str], size: tuple[int, int]) -> bool:
    """Any two of its size, its alphabet, and its arrows among its walls."""
    drawn = bool(used & set("▲◀▼▶") and used & set("┃━"))
    spelled = used <= set("".join(_NIBBLES.values())) and bool(used & set("▲◀▼▶nop"))
    return (drawn or spelled) if size == _NIBBLES_SIZE else (drawn and spelled)


def _set_game(tilemap: TileMap, game: str, characters: dict[Role, str]) -> Legend:
    if tilemap.format == "characters":
        tilemap.format = game
    tilemap.legend = Legend({ord(mark): role for role, marks in characters.items() for mark in marks})
    return tilemap.legend


def _sized(lines: Sequence[Line], first: int, width: int, height: int) -> LocatedMap:
    check_size(width, height)
    rows, rest = lines[first : first + height], lines[first + height :]
    if not width or not rows:
        raise MapError(_("The map is empty."), first)
    for row in rows:
        if not cell_count(row.text.rstrip()) <= width <= cell_count(row.text):
            raise MapError(
                ngettext(
                    "This row has {count} cell, but the header says {width}.",
                    "This row has {count} cells, but the header says {width}.",
                    cell_count(row.text),
                    width=width,
                ),
                row.number,
            )
    if len(rows) < height:
        raise MapError(
            ngettext(
                "The file ends after {read} of its {count} row.",
                "The file ends after {read} of its {count} rows.",
                height,
                read=len(rows),
            ),
            rows[-1].number,
        )
    if extra := [line for line in rest if line.text.strip()]:
        raise MapError(
            ngettext(
                "The header says {count} row, but there are more.",
                "The header says {count} rows, but there are more.",
                height,
            ),
            extra[0].number,
        )
    located = read_characters(rows, width)
    note_size_fields(located, lines[:first])
    return located


def _puzzle(lines: Sequence[Line], first: int) -> LocatedMap | None:
    """A puzzle can be too small to look like a drawing. One with numbers, notes or gaps is read like any text."""
    rows = [line for line in lines[first:] if line.text.strip()]
    if not rows or rows[-1].number - first > len(rows) or any(re.search(r"\d|\w{3} \w", row.text) for row in rows):
        return None
    located = read_characters(rows, max(len(row.text.rstrip()) for row in rows))
    located.tilemap.headers = headers_of([line.text for line in lines[:first]])
    return located


def _nsnake(above: Sequence[Line], level: Sequence[Line]) -> LocatedMap | None:
    rows = [row for row in level if row.text.strip()]
    if not any("#" in row.text or "@" in row.text for row in rows):
        return None
    located = read_characters(rows, max(len(row.text.rstrip()) for row in rows))
    fields = [line.text.partition("=") for line in above if not line.text.lstrip().startswith(";")]
    located.tilemap.headers = {key.strip().lower(): value.strip() for key, equals, value in fields if equals}
    _set_game(located.tilemap, "nsnake", _NSNAKE).headings = {ord("@"): Direction.RIGHT}
    return located
