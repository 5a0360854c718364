"""The keys of a project file's tables, and the values that each may have."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

from ...errors import MapError
from ...i18n import _
from ...paths import is_inside
from ...tilemap.art import LARGEST_CHIP, ChipPicture, Clipping, color
from ...tilemap.chips import EMPTY, Role
from ...tilemap.limits import MAX_CHIP
from ...tilemap.names import nearest
from ...tilemap.tileset import Box
from ..picture_files import is_folder, pictures_in
from .entries import ART_KEYS, READING_KEYS, Entries, EntryKey

LAYER_KEYS = (*(key for key in ART_KEYS if key != "paintings"), "roles", "names", "role")
MAP_KEYS = ("files", *ART_KEYS, *READING_KEYS, "roles", "names", "objects", "view", "jump", "builtin", "layer")
VIEWS = ("side", "top")
ROLES = [role.name.lower() for role in Role]
LEAST_JUMP, MOST_JUMP = 0.5, 30  # cells

Place = tuple[str | int, ...]  # the keys and indexes that lead to a value


class Mistake(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        self.place = place
        self.cause = cause


class Value:
    """A part of the file. Each method gives it as one type, or raises a Mistake at its place."""

    def __init__(self, raw: Any, folder: Path, place: Place = ()) -> None:
        self.raw = raw
        self.folder = folder
        self.place = place

    def mistake(self, cause: str) -> Mistake:
        return Mistake(self.place, cause)

    def _wanted(self, example: str) -> Mistake:
        return self.mistake(_("Give a value such as {example}.", example=example))

    def table(self, example: str, keys: Collection[str] = ()) -> dict[str, "Value"]:
        if not isinstance(self.raw, dict):
            raise self._wanted(example)
        values = {key: Value(raw, self.folder, (*self.place, key)) for key, raw in self.raw.items()}
        for key, value in values.items():
            if keys and key not in keys:
                raise value.mistake(_unknown(key, keys))
        return values

    def each(self) -> list["Value"]:
        """One value stands for a list of one."""
        if not isinstance(self.raw, list):
            return [self]
        return [Value(raw, self.folder, (*self.place, index)) for index, raw in enumerate(self.raw)]

    def text(self, example: str = '"plank"') -> str:
        if not isinstance(self.raw, str):
            raise self._wanted(example)
        return self.raw

    def one_of(self, words: Collection[str]) -> str:
        word = self.text(" / ".join(f'"{word}"' for word in words))
        if word not in words:
            raise self.mistake(_unknown(word, words))
        return word

    def whole(self, least: int, most: int) -> int:
        if type(self.raw) is not int or not least <= self.raw <= most:
            raise self.mistake(_("Give a whole number from {least} to {most}.", least=least, most=most))
        return self.raw

    def cells(self) -> float:
        if type(self.raw) not in (int, float) or not LEAST_JUMP <= self.raw <= MOST_JUMP:
            raise self.mistake(_("Give a number from {least} to {most}.", least=LEAST_JUMP, most=MOST_JUMP))
        return float(self.raw)

    def switch(self) -> bool:
        if not isinstance(self.raw, bool):
            raise self._wanted("true / false")
        return self.raw

    def name_or_number(self) -> int | str:
        return self.raw if isinstance(self.raw, str) else self.whole(EMPTY, MAX_CHIP)

    def size(self) -> tuple[int, int]:
        sides = [side.whole(1, LARGEST_CHIP) for side in self.each()]
        if len(sides) not in (1, 2):
            raise self._wanted("32 / [16, 24]")
        return sides[0], sides[-1]

    def color(self) -> tuple[int, int, int]:
        try:
            return color(self.raw if isinstance(self.raw, str) else [part.whole(0, 255) for part in self.each()])
        except MapError as error:
            raise self.mistake(error.cause) from None

    def encoding(self) -> str:
        name = self.text('"cp932"')
        try:
            "".encode(name)
        except (LookupError, ValueError):
            raise self.mistake(_unknown(name, ("utf-8", "utf-16", "cp932", "cp949", "gbk", "cp1252"))) from None
        return name

    def pattern(self) -> str:
        name = self.text('"data/stage1.csv"')
        if not name or not name.isprintable():
            raise self.mistake(_("This is not a file's name. Write / between folders."))
        name = os.path.normpath(name.replace("\\", "/")).replace("\\", "/")
        if PureWindowsPath(name).anchor or name.split("/")[0] == "..":
            raise self._outside(name)
        return name

    def path(self) -> Path:
        path = self.folder / self.pattern()
        if not is_inside(path, self.folder):
            raise self._outside(self.raw)
        for picture in _pictures(path):
            if not is_inside(picture, self.folder):
                raise self._outside(picture.relative_to(self.folder).as_posix())
        return path

    def picture(self) -> ChipPicture:
        if self.raw is False:
            return False
        if not isinstance(self.raw, dict):
            return self.path()
        example = '{ file = "tree.png", part = [0, 0, 32, 32] }'
        values = self.table(example, Clipping._fields)
        if "file" not in values:
            raise self._wanted(example)
        part = values["part"].box() if "part" in values else None
        return Clipping(values["file"].path(), part, "fit" not in values or values["fit"].switch()).simplest

    def box(self) -> Box:
        if len(self.each()) != 4:
            raise self.mistake(_("Give a part as its left, top, width and height in pixels."))
        left, top, width, height = self.each()
        return left.whole(0, 99_999), top.whole(0, 99_999), width.whole(1, 99_999), height.whole(1, 99_999)

    def layer_file(self) -> tuple[Path, str]:
        """A file, or a file and one of its maps."""
        parts = self.each()
        if len(parts) not in (1, 2):
            raise self._wanted('"trees.csv" / ["stage.c", "trees"]')
        return parts[0].path(), str(parts[1].name_or_number()) if parts[1:] else ""

    def _outside(self, name: str) -> Mistake:
        return self.mistake(_("{name} is not a path from this file that stays inside its folder.", name=name))


PLAIN: dict[str, Callable[[Value], object]] = {
    "sheets": lambda value: tuple(each.path() for each in value.each()),
    "chip": Value.size,
    "first_id": lambda value: value.whole(-MAX_CHIP, MAX_CHIP),
    "margin": lambda value: value.whole(0, 9999),
    "spacing": lambda value: value.whole(0, 9999),
    "columns": lambda value: value.whole(1, 9999),
    "color_key": Value.color,
    "ground": lambda value: value.raw if isinstance(value.raw, str) else value.whole(0, MAX_CHIP),
    "width": lambda value: value.whole(1, 1_000_000),
    "encoding": Value.encoding,
    "pick": Value.name_or_number,
    "layers": lambda value: tuple(each.layer_file() for each in value.each()),
    "view": lambda value: value.one_of(VIEWS),
    "role": lambda value: value.one_of(ROLES),
    "builtin": Value.switch,
}


def table_entries(values: dict[str, Value], layer: str | None = None) -> Entries:
    entries: Entries = {}
    for name, value in values.items():
        if name in PLAIN:
            entries[EntryKey(name, None, layer)] = PLAIN[name](value)
        elif name in ("layer", "layer_art"):
            for inner, table in value.table("[maps.layer.trees]").items():
                entries |= table_entries(table.table("[maps.layer.trees]", LAYER_KEYS), inner)
        elif name != "files":
            entries |= {EntryKey(name, item, layer): given for item, given in _items(name, value)}
    return entries


def _items(name: str, value: Value) -> Iterator[tuple[int | str, object]]:
    if name == "jump":
        for part, cells in value.table("{ height = 3, distance = 5 }", ("height", "distance")).items():
            yield part, cells.cells()
    elif name == "names":
        for chip, text in value.table('{ 7 = "plank" }').items():
            yield _chip_key(chip, text, EMPTY), text.text()
    elif name == "pictures":
        for chip, path in value.table('{ 1 = "wall.png" }').items():
            yield _chip_key(chip, path, 0), path.picture()
    elif name == "paintings":
        for map_name, path in value.table('{ stage1 = "stage1.png" }').items():
            yield map_name, path.path()
    else:
        yield from _roles(value).items()


def _roles(value: Value) -> dict[int | str, str]:
    roles: dict[int | str, str] = {}
    for role, listed in value.table("{ solid = [1, 2] }", ROLES).items():
        for each in listed.each():
            item = each.name_or_number()
            if roles.setdefault(item, role) != role:
                raise each.mistake(_("{item} is listed under {role} too.", item=item, role=roles[item]))
    return roles


def _chip_key(key: str, value: Value, least: int) -> int | str:
    """TOML's keys are all text. One with a leading zero is a spelling, as C reads 063 as 51."""
    if re.fullmatch(r"0|-?[1-9][0-9]{0,20}", key):
        return Value(int(key), value.folder, value.place).whole(least, MAX_CHIP)
    return key


def _pictures(path: Path) -> list[Path]:
    try:
        return list(pictures_in(path)) if is_folder(path) else []
    except MapError:
        return []  # drawing reports it


def _unknown(word: str, words: Collection[str]) -> str:
    return _("{word!r} is unknown here. The nearest name is {nearest}.", word=word[:40], nearest=nearest(word, words))
