"""PICO-8's .p8: sections of hexadecimal lines, in which lines of zeros at the end are left out.

The map's rows 0 to 31 are `__map__`, at two digits a cell. Rows 32 to 63 share their memory with sprites 128 to 255,
so they are the lower half of `__gfx__`, where a row takes two lines and a cell's low digit comes first.
They are read as map only on evidence, since painting them would destroy sprites.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..errors import MapError, PastLimit
from ..i18n import _
from ..tilemap.chips import Role
from ..tilemap.model import Cells, Legend, TileMap
from ..tilemap.tileset import Image, Tileset
from .files import read_file
from .format import Format, MapFile
from .png.codec import rgba_png

MAX_BYTES = 2 << 20  # a full cartridge takes under a quarter of this
WIDTH, HALF = 128, 32  # in cells
_SPRITE = 8  # pixels a side
_SHEET_COLUMNS = 16
_FIRST_SHARED = 128  # the first sprite that shares its memory with the map
_SHARED_LINE = 64  # of __gfx__
_ROWS_A_SPRITE = 4  # of the lower half of the map, in one row of sprites
_SHAPES = {"gfx": (128, 128), "gff": (2, 256), "map": (HALF, 256)}  # lines, and digits in a line
_ORDER = ["lua", "gfx", "label", "gff", "map", "sfx", "music"]
_HEADING = re.compile(rb"(?m)^__([a-z][\w:]*)__[ \t]*(?:\r?\n|\Z)")
_START = re.compile(rb"(?:\xef\xbb\xbf)?pico-8 cartridge")
_INCLUDE = re.compile(rb"(?m)^[ \t]*#include[ \t]+([^\s:]+)")
_COMMENT = re.compile(rb"--.*")
_STATED_ROWS = re.compile(rb"(?im)^[ \t]*--[ \t]*map rows:[ \t]*(\d{1,9})")
_ROW_IN_CODE = re.compile(rb"\b(?:map|mget|mset)\([^,()]*,\s*(\d{1,3})\s*[,)]")
_SPRITE_IN_CODE = re.compile(rb"\bspr\(\s*(\d{1,3})")
_FEWEST_KINDS = 9  # of chips; the pixels of sprites in two colours already read as eight
_NEARLY_ALL = 0.9
_COLORS = bytes.fromhex(
    "00000000 1d2b53ff 7e2553ff 008751ff ab5236ff 5f574fff c2c3c7ff fff1e8ff"  # colour 0 is not drawn
    "ff004dff ffa300ff ffec27ff 00e436ff 29adffff 83769cff ff77a8ff ffccaaff"
)

Digits = NDArray[np.uint8]


@dataclass
class Section:
    name: str
    start: int  # of its lines, or of where it would stand
    lines: list[bytes] | None  # with their endings, if the file has the section
    digits: Digits


def read(file: MapFile) -> list[TileMap]:
    sheet, flags, upper = (_section(file.data, name).digits for name in _SHAPES)
    top, bottom = _bytes(upper), _lower_half(sheet)
    included = _included(file)
    code = _code(file.data, included)
    cells = np.vstack([top, bottom])[: _height(file.data, code)]
    if not cells.any():
        raise MapError(_("There is no map in this PICO-8 cartridge: every cell is 0."))
    tilemap = TileMap.of(file.path.stem, cells, "pico-8")
    tilemap.scenery.files += included
    tilemap.layers[0].blank = 0  # map() does not draw sprite 0
    tilemap.chip_size = (_SPRITE, _SPRITE)
    tilemap.sheet_columns = _SHEET_COLUMNS
    pixels = np.frombuffer(_COLORS, np.uint8).reshape(-1, 4)[sheet]
    tilemap.scenery.tilesets = [Tileset(0, tilemap.chip_size, Image(rgba_png(pixels)))]
    tilemap.scenery.background = (0, 0, 0, 255)
    if len(cells) > HALF:
        tilemap.notices.append(
            _("Rows 32 to 63 share their memory with sprites 128 to 255. Painting there changes both.")
        )
    elif bottom.any() and not _STATED_ROWS.search(file.data):
        tilemap.notices.append(
            _("Rows 32 to 63 are left out, as sprites. If they are map, add the line `-- map rows: 64` to the code.")
        )
    _add_flags(tilemap, _bytes(flags).ravel().tolist(), b"fget" in code)
    return [tilemap]


def rewrite(file: MapFile, tilemap: TileMap) -> bytes:
    cells = tilemap.layers[0].cells
    height = tilemap.height
    if len(tilemap.layers) != 1 or tilemap.width != WIDTH or not HALF <= height <= 2 * HALF:
        raise MapError(_("A PICO-8 map is one layer, 128 cells wide and from 32 to 64 high."))
    if cells.min() < 0 or cells.max() > 0xFF:
        raise MapError(_("A PICO-8 map holds the chips from 0 to 255."))
    code = _code(file.data, _included(file))
    _check_sprites_are_kept(cells, _lower_half(_section(file.data, "gfx").digits), _height(file.data, code))
    digits = np.stack([cells >> 4, cells & 0xF], axis=2).astype(np.uint8)
    data = _with_digits(file.data, _section(file.data, "map"), digits[:HALF].reshape(HALF, -1))
    sheet = _section(data, "gfx")
    shared = digits[HALF:, :, ::-1].reshape(-1, WIDTH)
    pixels = sheet.digits.copy()
    pixels[_SHARED_LINE : _SHARED_LINE + len(shared)] = shared
    data = _with_digits(data, sheet, pixels)
    return data if _height(data, code) == height else _with_stated_height(data, height)


def _check_sprites_are_kept(cells: Cells, bottom: Cells, old_height: int) -> None:
    count = len(cells) - HALF
    changed = (bottom[:count] != cells[HALF:]).any(axis=1)
    if (changed & bottom[:count].any(axis=1))[old_height - HALF :].any():
        cause = _("The new rows would overwrite sprites. If they are map, add the line `-- map rows: 64` to the code.")
        raise MapError(cause)
    if (changed & _rows_drawn_as_sprites(cells[:HALF])[:count]).any():
        raise MapError(_("Some painted cells below row 31 share their memory with sprites that the map uses."))


def _included(file: MapFile) -> dict[Path, bytes]:
    """The files that `#include` names, as far as the limit. One that cannot be read is empty."""
    files: dict[Path, bytes] = {}
    room = MAX_BYTES
    for name in dict.fromkeys(_INCLUDE.findall(file.data)):
        path = file.path.parent / name.decode(errors="replace").replace("\\", "/")
        files[path] = b""
        with suppress(MapError):
            files[path] = read_file(path)[:room]
        room -= len(files[path])
        if not room:
            break
    return files


def _code(data: bytes, included: dict[Path, bytes]) -> bytes:
    return _COMMENT.sub(b"", b"\n".join([data, *included.values()]))


def _height(data: bytes, code: bytes) -> int:
    """How many rows are map: as many as a comment states, or else all 64 only if the cartridge shows it."""
    if stated := _STATED_ROWS.search(data):
        if not HALF <= int(stated[1]) <= 2 * HALF:
            line = _line_at(data, stated.start())
            raise MapError(_("A PICO-8 map is one layer, 128 cells wide and from 32 to 64 high."), line)
        return int(stated[1])
    top, bottom = _bytes(_section(data, "map").digits), _lower_half(_section(data, "gfx").digits)
    if max([top.max(), *map(int, _SPRITE_IN_CODE.findall(code))]) >= _FIRST_SHARED:
        return HALF
    is_named = any(HALF <= int(row) < 2 * HALF for row in _ROW_IN_CODE.findall(code))
    return 2 * HALF if is_named or _is_built_alike(top, bottom) else HALF


def _is_built_alike(top: Cells, bottom: Cells) -> bool:
    """Whether every row of sprites in the lower half is made of the upper half's chips."""
    bands = [band[band != 0] for band in bottom.reshape(-1, _ROWS_A_SPRITE * WIDTH) if band.any()]
    has_many_kinds = len(np.unique(bottom[bottom != 0])) >= _FEWEST_KINDS
    return has_many_kinds and all(np.isin(band, top).mean() >= _NEARLY_ALL for band in bands)


def _with_stated_height(data: bytes, height: int) -> bytes:
    """The comment goes after the code, whose first two comments are the cartridge's title."""
    if stated := _STATED_ROWS.search(data):
        return b"%s%d%s" % (data[: stated.start(1)], height, data[stated.end(1) :])
    headings = list(_HEADING.finditer(data))
    newline = _newline(data)
    end = next((heading.start() for heading in headings if heading[1] != b"lua"), len(data))
    opening = b"" if headings[0][1] == b"lua" else b"__lua__" + newline
    return b"".join([data[:end], opening, b"-- map rows: %d" % height, newline, data[end:]])


def _line_at(data: bytes, position: int) -> int:
    return data.count(b"\n", 0, position) + 1


def _newline(data: bytes) -> bytes:
    return b"\r\n" if b"\r\n" in data[:100] else b"\n"


def _bytes(digits: Digits) -> Cells:
    return digits[:, ::2].astype(np.int32) * 16 + digits[:, 1::2]


def _lower_half(sheet: Digits) -> Cells:
    return _bytes(sheet[_SHARED_LINE:].reshape(HALF, WIDTH, 2)[..., ::-1].reshape(HALF, -1))


def _rows_drawn_as_sprites(top: Cells) -> NDArray[np.bool_]:
    """For each row of the lower half, whether it lies in a row of sprites that the upper half uses."""
    return np.isin(np.arange(HALF) // _ROWS_A_SPRITE, (top[top >= _FIRST_SHARED] - _FIRST_SHARED) // _SHEET_COLUMNS)


def _add_flags(tilemap: TileMap, flags: list[int], asked_for: bool) -> None:
    """What a flag means is up to the game, but by custom flag 0 is a wall."""
    set_in = {chip: [bit for bit in range(8) if byte >> bit & 1] for chip, byte in enumerate(flags) if byte}
    tilemap.scenery.chip_properties = {chip: {f"flag {bit}": True for bit in bits} for chip, bits in set_in.items()}
    walls = [chip for chip, bits in set_in.items() if 0 in bits and asked_for]
    tilemap.legend = Legend(dict.fromkeys(walls, Role.SOLID))
    used = tilemap.chip_counts()
    for bit in sorted({bit for chip in used for bit in set_in.get(chip, ())}):
        chips = ", ".join(str(chip) for chip in used if bit in set_in.get(chip, ()))
        tilemap.headers[f"flag {bit}"] = chips
    if not set(walls).isdisjoint(used):
        tilemap.notices.append(_("Sprites with flag 0 are taken as solid, which is a guess."))


def _section(data: bytes, name: str) -> Section:
    if len(data) > MAX_BYTES:
        raise PastLimit(_("The file is past the limit of {limit} MiB for a PICO-8 cartridge.", limit=MAX_BYTES >> 20))
    height, width = _SHAPES[name]
    digits = np.zeros((height, width), np.uint8)
    headings = list(_HEADING.finditer(data))
    own = [heading for heading in headings if heading[1].decode() == name]
    if not own:
        earlier = _ORDER[: _ORDER.index(name)]
        start = next((heading.start() for heading in headings if heading[1].decode() not in earlier), len(data))
        return Section(name, start, None, digits)
    if len(own) > 1:
        raise MapError(_("The cartridge has a second __{name}__ section.", name=name), _line_at(data, own[1].start()))
    start = own[0].end()
    end = next((heading.start() for heading in headings if heading.start() >= start), len(data))
    lines = data[start:end].splitlines(keepends=True)
    while lines and lines[-1].isspace():
        lines.pop()
    first = _line_at(data, start)
    if len(lines) > height:
        cause = _("The __{name}__ section has more than {height} lines.", name=name, height=height)
        raise MapError(cause, first + height)
    for y, line in enumerate(lines):
        if not re.fullmatch(rb"[0-9a-fA-F]{%d}" % width, line.rstrip()):
            cause = _("A line of __{name}__ must be {width} hexadecimal digits.", name=name, width=width)
            raise MapError(cause, first + y)
        digits[y] = [int(digit, 16) for digit in line.rstrip().decode()]
    return Section(name, start, lines, digits)


def _with_digits(data: bytes, section: Section, digits: Digits) -> bytes:
    """Changes only the lines that differ, and adds those that were left out as far as is needed."""
    changed = np.flatnonzero((digits != section.digits).any(axis=1)).tolist()
    if not changed:
        return data
    newline = _newline(data)
    old = section.lines or []
    lines = [line if line.endswith(b"\n") else line + newline for line in old]
    lines += [b"0" * digits.shape[1] + newline] * (changed[-1] + 1 - len(lines))
    for y in changed:
        lines[y] = "".join(f"{digit:x}" for digit in digits[y].tolist()).encode() + lines[y][digits.shape[1] :]
    before = data[: section.start]
    if not before.endswith(b"\n"):
        before += newline
    heading = f"__{section.name}__".encode() + newline if section.lines is None else b""
    return b"".join([before, heading, *lines, data[section.start + sum(map(len, old)) :]])


PICO_8 = Format(lambda file: bool(_START.match(file.data)), read, rewrite=rewrite)
