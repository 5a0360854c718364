"""What the user can choose for a map: its art, its numbering, and how its file is read."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...app.scene import Command
from ...formats.project.reader import FILE_NAME
from ...i18n import N_, _
from ...storage.map_choices import MapChoices
from ...ui.widgets import Row
from ..common.dialog import Dialog
from ..common.prompt import Prompt
from .art.finder import ArtFinder
from .art.gallery import show_settings
from .document.open_map import OpenMap
from .files.encoding_list import choose_encoding
from .files.loading import load, whole_number
from .files.saving import when_settled
from .parts.project_offer import offer_project
from .walking import start_walking


class MapSettings(Dialog):
    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map.app, _("Options for this map"))
        self.map = open_map

    def rows(self) -> list[Row]:
        document, tilemap = self.map.document, self.map.tilemap
        width = str(document.width or "")

        def asking(label: str, text: str, accept: Callable[[str], object], value: str, unset: str = "") -> Row:
            return Row(label, lambda: self.app.push(Prompt(self.app, label, text, accept, value)), value or unset)

        numbering = _("On") if tilemap.builtin else _("Off")
        rows = [
            Row(_("Art: sheets, chip size and colour key…"), self._art),
            Row(_("Built-in numbering"), self._switch, numbering, self._switch, starts_group=True),
        ]
        chosen = len(document.chosen_roles)
        if chosen:
            rows.append(Row(_("Forget the roles that you set"), self._forget_roles, str(chosen)))
        if self.map.project.unwritten():
            rows.append(Row(_("Keep the choices in the project"), partial(offer_project, self.map)))
        if path := self.map.document.path:
            flat = asking(_("Width of a flat array"), _(_WIDTH_HELP), self._set_width, width, _("From the file"))
            encoding = document.encoding
            rows += [
                replace(flat, starts_group=True),
                Row(_("Encoding"), partial(self._ask_encoding, path), encoding or _("From the file")),
            ]
        return rows

    def _art(self) -> None:
        self.close()
        show_settings(ArtFinder(self.map), partial(start_walking, self.map))

    def _forget_roles(self) -> None:
        document = self.map.document
        if not document.stated:
            document.forget_roles()
            return
        text = _("They are removed from {name}, for every map that shares them.", name=FILE_NAME)
        choices = [
            Command("", _("Not now"), lambda: None),
            Command("", _("Forget the roles that you set"), document.forget_roles),
        ]
        self.app.push(Dialog(self.app, _("Forget the roles that you set"), text, choices))

    def _switch(self, way: int = 0) -> None:
        self.map.document.set_builtin(not self.map.tilemap.builtin)

    def _ask_encoding(self, path: Path) -> None:
        document = self.map.document
        choose_encoding(self.app, path, document.copy_choices(), document.encoding, self._set_encoding, document.index)

    def _set_width(self, text: str) -> None:
        self._read_again(replace(self.map.document.copy_choices(), width=whole_number(text) if text else None))

    def _set_encoding(self, encoding: str | None) -> None:
        self._read_again(replace(self.map.document.copy_choices(), encoding=encoding))

    def _read_again(self, choices: MapChoices) -> None:
        document = self.map.document
        if document.path:
            again = partial(load, self.app, document.path, choices, document.pick, self.map.adopt)
            when_settled(self.map, again)


_WIDTH_HELP = N_("Type how many cells make a row. Leave it empty to go by the file.")
