"""A level's name, quota, par and edges. Each change is an edit, which undo takes back and saving writes."""

from dataclasses import replace
from functools import partial

from ....errors import MapError
from ....formats.save import check_saves_in_place
from ....modes.levels import ALLOWED, EDGES_JOIN
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ...common.prompt import Prompt
from ...common.waiting import Waiting
from ..document.open_map import OpenMap

LONGEST_NAME = 60
IN_PLACE = "Saving writes these as comments on top of the file. If your own game reads it, it must skip such lines."
AS_A_COPY = "This file has no place for these, so a map that has them is saved under another name."
NEEDS = "A map with a start and an exit plays as a level."


def edit_level(open_map: OpenMap) -> None:
    app = open_map.app

    def show(saving: str) -> None:
        app.push(LevelSettings(open_map, f"{NEEDS} {saving}"))

    if not open_map.own_folder:
        show("")
        return
    original = open_map.original
    trial = replace(
        original, origin=open_map.tilemap.origin, headers=original.headers | {"par": str(ALLOWED["par"][-1])}
    )
    waiting = Waiting[None](app, "Checking the file", lambda _: show(IN_PLACE), lambda _: show(AS_A_COPY))
    waiting.start(lambda progress: check_saves_in_place(trial))


class LevelSettings(Dialog):
    def __init__(self, open_map: OpenMap, text: str) -> None:
        super().__init__(open_map.app, "Level", text)
        self.map = open_map

    def rows(self) -> list[Row]:
        def asking(key: str, label: str, text: str, unset: str) -> Row:
            value = self.map.tilemap.headers.get(key, "")
            prompt = partial(Prompt, self.app, label, text, partial(self._set, key), value)
            return Row(label, lambda: self.app.push(prompt()), value or unset)

        return [
            asking("name", "Name", "Leave it empty to go by the file's name.", "From the file's name"),
            asking("quota", "Quota", "Type how many foods open the exit, or nothing.", "The map's foods"),
            asking("par", "Par", "Type how many moves a good run takes, or nothing.", "Estimated"),
            Row("Edges", self._switch_edges, "Wrap" if self._wraps else "Wall", self._switch_edges),
        ]

    @property
    def _wraps(self) -> bool:
        return EDGES_JOIN.get(self.map.tilemap.headers.get("edges", "").lower(), False)

    def _switch_edges(self, way: int = 0) -> None:
        stated = "edges" in self.map.original.headers  # or else walls need no line
        self._set("edges", "wrap" if not self._wraps else "wall" if stated else "")

    def _set(self, key: str, text: str) -> None:
        if key in ALLOWED and text:
            if not text.isdecimal() or int(text) not in ALLOWED[key]:
                raise MapError(f"Type a whole number from 0 to {ALLOWED[key][-1]:,}.")
            text = str(int(text))
        if len(text) > LONGEST_NAME or not text.isprintable() or text.endswith((",", ";", "\\")):
            raise MapError(f"A name has {LONGEST_NAME} characters at most, and does not end in , ; or \\.")
        headers = self.map.tilemap.headers | {key: text}
        self.map.history.set_headers({name: value for name, value in headers.items() if value or name != key})
        self.map.history.commit()
