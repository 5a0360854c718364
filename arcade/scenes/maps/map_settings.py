"""What the user can choose for a map: its sheets, chip size, numbering, and how its file is read."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...errors import MapError
from ...render import pixels
from ...storage.map_choices import MapChoices
from ...tilemap.tileset import Image
from ...ui.widgets import Row
from ..common.dialog import Dialog
from ..common.prompt import Prompt
from .document.open_map import OpenMap
from .files.browser import Browser
from .files.encoding_list import choose_encoding
from .files.loading import load, two_numbers, whole_number
from .files.saving import when_settled

LARGEST_CHIP = 1024  # pixels


def add_sheet(open_map: OpenMap, path: Path) -> None:
    app, sheets = open_map.app, open_map.choices.sheets
    if str(path) in sheets:
        app.toast(f"{path.name} is one of this map's sheets already.")
        return
    try:
        pixels.load(Image(path))
    except MapError as error:
        app.push(Dialog(app, "This is no chip sheet", str(error)))
        return
    sheets.append(str(path))
    open_map.apply_choices()
    width, height = open_map.tilemap.chip_size
    app.toast(f"{path.name} is sheet {len(sheets)}, cut into {width}x{height} chips. O sets the size.")


class MapSettings(Dialog):
    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map.app, "Options for this map")
        self.map = open_map

    def rows(self) -> list[Row]:
        tilemap, choices = self.map.tilemap, self.map.choices
        size = "{}x{}".format(*tilemap.chip_size)
        key = bytes(choices.color_key).hex() if choices.color_key else ""
        width = str(choices.width or "")

        def asking(label: str, text: str, accept: Callable[[str], object], value: str, unset: str = "") -> Row:
            return Row(label, lambda: self.app.push(Prompt(self.app, label, text, accept, value)), value or unset)

        rows = [
            Row("Add a chip sheet…", self._browse, "or drop one on the map"),
            *(
                Row(f"Sheet {number}: {Path(sheet).name}", partial(self._remove, sheet), "Remove")
                for number, sheet in enumerate(choices.sheets, 1)
            ),
        ]
        if choices.sheets or choices.chip_size or not tilemap.scenery.tilesets:
            rows += [
                asking("Chip size", "Type it in pixels: 16, or 16x24.", self._set_size, size),
                asking("Colour key", _KEY_HELP, self._set_key, key, "None"),
            ]
        rows.append(Row("Built-in numbering", self._switch, "On" if tilemap.builtin else "Off", self._switch, True))
        if tilemap.roles:
            rows.append(Row("Forget the roles that you set", self._forget_roles, str(len(tilemap.roles))))
        if path := self.map.path:
            flat = asking("Width of a flat array", _WIDTH_HELP, self._set_width, width, "From the file")
            encoding = choices.encoding
            ask = partial(choose_encoding, self.app, path, choices, encoding, self._set_encoding, self.map.index)
            rows += [replace(flat, starts_group=True), Row("Encoding", ask, encoding or "From the file")]
        return rows

    def _browse(self) -> None:
        self.close()
        Browser.beside(self.map, partial(add_sheet, self.map), pictures=True)

    def _remove(self, sheet: str) -> None:
        self.map.choices.sheets.remove(sheet)
        self.map.apply_choices()

    def _set_size(self, text: str) -> None:
        if max(size := two_numbers(text)) > LARGEST_CHIP:
            raise ValueError(f"A chip can be {LARGEST_CHIP} pixels a side at most.")
        self.map.choices.chip_size = list(size)
        self.map.apply_choices()

    def _set_key(self, text: str) -> None:
        self.map.choices.color_key = _color(text) if text else None
        self.map.apply_choices()

    def _switch(self, way: int = 0) -> None:
        self.map.choices.builtin[self.map.tilemap.name] = not self.map.tilemap.builtin
        self.map.apply_choices()

    def _forget_roles(self) -> None:
        self.map.choices.roles.pop(self.map.tilemap.name, None)
        self.map.apply_choices(new_art=False)

    def _set_width(self, text: str) -> None:
        self._read_again(replace(self.map.choices, width=whole_number(text) if text else None))

    def _set_encoding(self, encoding: str | None) -> None:
        self._read_again(replace(self.map.choices, encoding=encoding))

    def _read_again(self, choices: MapChoices) -> None:
        open_map = self.map
        if open_map.path:
            when_settled(open_map, partial(load, self.app, open_map.path, choices, open_map.pick, open_map.adopt))


_KEY_HELP = "Type the sheets' see-through colour, as ff00ff or 255,0,255. Leave it empty for none."
_WIDTH_HELP = "Type how many cells make a row. Leave it empty to go by the file."


def _color(text: str) -> list[int]:
    if match := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})", text.lower()):
        return list(bytes.fromhex(match[1]))
    channels = re.findall(r"\d+", text)
    if len(channels) != 3 or any(len(channel) > 3 or int(channel) > 255 for channel in channels):
        raise ValueError("Type a colour as ff00ff, or as three numbers up to 255.")
    return [int(channel) for channel in channels]
