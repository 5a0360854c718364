"""A level's settings. Each change is an edit, which undo takes back and saving writes."""

from dataclasses import replace
from functools import partial

from ....engine.rules import RANGES
from ....errors import MapError
from ....formats.save import check_saves_in_place
from ....i18n import N_, _, listed, pgettext, sentences
from ....modes.levels import EDGES_JOIN, LEVELS, twists_named
from ....modes.twists.registry import TWISTS
from ....tilemap.looks import LOOKS, look_of
from ....tilemap.puzzle import is_puzzle
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ...common.prompt import Prompt
from ...common.waiting import Waiting
from ..document.open_map import OpenMap
from .level_twists import LevelTwists

MOST_LETTERS = {"name": 60, "help": 90, "idea": 200}
LOOK_TITLES = {
    "meadow": N_("Meadow"),
    "beach": N_("Beach"),
    "desert": N_("Desert"),
    "snow": N_("Snow"),
    "cave": N_("Cave"),
    "castle": N_("Castle"),
}
IN_PLACE = N_("Saving writes these as comments on top of the file. If your own game reads it, it must skip such lines.")
AS_A_COPY = N_("This file has no place for these, so a map that has them is saved under another name.")
NEEDS = N_("A map with a start and an exit plays as a level.")


def edit_level(open_map: OpenMap) -> None:
    app = open_map.app

    def show(*saving: str) -> None:
        app.push(LevelSettings(open_map, sentences("" if is_puzzle(open_map.tilemap) else _(NEEDS), *saving)))

    if not open_map.document.own_folder:
        show()
        return
    original = open_map.document.original
    trial = replace(
        original, origin=open_map.tilemap.origin, headers=original.headers | {"par": str(RANGES["par"][-1])}
    )
    waiting = Waiting[None](
        app, _("Checking the file"), lambda _result: show(_(IN_PLACE)), lambda _error: show(_(AS_A_COPY))
    )
    waiting.start(lambda: check_saves_in_place(trial))


class LevelSettings(Dialog):
    def __init__(self, open_map: OpenMap, text: str) -> None:
        super().__init__(open_map.app, _("Level"), text)
        self.map = open_map

    def rows(self) -> list[Row]:
        def asking(key: str, label: str, text: str, unset: str) -> Row:
            value = self.map.tilemap.headers.get(key, "")
            prompt = partial(Prompt, self.app, label, text, partial(self._set, key), value)
            return Row(label, lambda: self.app.push(prompt()), value or unset)

        tilemap = self.map.tilemap
        twists = [_(TWISTS[name].title) if name in TWISTS else name for name in twists_named(tilemap)]
        edges = pgettext("a level's edges", "Wrap") if self._wraps else pgettext("a level's edges", "Wall")
        name = asking("name", _("Name"), _("Leave it empty to go by the file's name."), _("From the file's name"))
        look = Row(
            pgettext("a level's art", "Look"), self._next_look, _(LOOK_TITLES[look_of(tilemap)]), self._next_look
        )
        if is_puzzle(tilemap):
            idea = asking("idea", _("Idea"), _("Type the sentence that a hint tells, or nothing."), _("No idea line"))
            return [name, look, idea]
        return [
            name,
            asking("quota", _("Quota"), _("Type how many foods open the exit, or nothing."), _("The map's foods")),
            asking("par", _("Par"), _("Type how many moves a good run takes, or nothing."), _("Estimated")),
            Row(_("Edges"), self._switch_edges, edges, self._switch_edges),
            look,
            Row(_("Twists"), self._choose_twists, listed(twists) if twists else _("No twists")),
            asking(
                "length",
                _("Length"),
                _("Type how long the snake grows before it eats, or nothing."),
                str(LEVELS.rules.length),
            ),
            asking("help", _("Help line"), _("Type a line to show under the board, or nothing."), _("No help line")),
        ]

    def _choose_twists(self) -> None:
        self.app.push(LevelTwists(self.map, partial(self._write, "twists")))

    def _next_look(self, way: int = 1) -> None:
        look = LOOKS[(LOOKS.index(look_of(self.map.tilemap)) + way) % len(LOOKS)]
        stated = "look" in self.map.document.original.headers  # or else the first needs no line
        self._write("look", look if stated or look != LOOKS[0] else "")

    @property
    def _wraps(self) -> bool:
        return EDGES_JOIN.get(self.map.tilemap.headers.get("edges", "").lower(), False)

    def _switch_edges(self, way: int = 0) -> None:
        stated = "edges" in self.map.document.original.headers  # or else walls need no line
        if self._wraps:
            self._write("edges", "wall" if stated else "")
        else:
            self._write("edges", "wrap")

    def _set(self, key: str, text: str) -> None:
        if key in RANGES and text:
            allowed = RANGES[key]
            if not text.isdecimal() or int(text) not in allowed:
                raise MapError(_("Type a whole number from {least:,} to {most:,}.", least=allowed[0], most=allowed[-1]))
            text = str(int(text))
        most = MOST_LETTERS.get(key)
        if most and (len(text) > most or not text.isprintable() or text.endswith((",", ";", "\\"))):
            raise MapError(_("Type {most} characters at most, and do not end in , ; or \\.", most=most))
        self._write(key, text)

    def _write(self, key: str, text: str) -> None:
        headers = self.map.tilemap.headers | {key: text}
        self.map.document.history.set_headers({name: value for name, value in headers.items() if value or name != key})
        self.map.document.history.commit()
