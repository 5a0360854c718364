"""The settings screen, and key rebinding."""

from functools import partial

from pygame import Rect

from ...app.input.actions import Action, Press
from ...app.input.keys import RESERVED, SLOTS, Key
from ...app.loop import App
from ...app.scene import Command, Scene
from ...app.settings import OPTIONS
from ...modes.classic import CLASSIC
from ...ui.canvas import Canvas
from ...ui.widgets import Row
from ..common.hud import draw_banner
from ..common.menu import Menu
from ..play.setups import Choice
from .preview import SEED, draw_start

GROUPS = ("theme", "board", "maze")
SHORTCUTS = {  # of the games and their end screens
    "e": "End the run",
    "g": "Race",
    "h": "Hints",
    "n": "Leave",
    "p": "Practise",
    "q": "Leave",
    "r": "Watch the replay",
    "t": "Same layout again",
    "v": "Show the route",
    "x": "Export",
    "y": "Play again",
}


class Options(Menu):
    title = "Settings"
    note = "Left and right change a line."
    choose_label = "Change"

    def rows(self) -> list[Row]:
        rows = []
        for name, option in OPTIONS.items():
            change, value = partial(self._change, name), option.choices[self.app.settings[name]]
            rows.append(Row(option.title, partial(change, 1), value, change, name in GROUPS))
        return [*rows, Row("Keys…", lambda: self.app.push(KeyOptions(self.app)), starts_group=True)]

    def _change(self, name: str, way: int) -> None:
        values = list(OPTIONS[name].choices)
        place = values.index(self.app.settings[name]) + way
        # Going round from silent to loudest would be a nasty surprise.
        if name != "volume" or place in range(len(values)):
            self.app.settings[name] = values[place % len(values)]

    def draw_below(self, canvas: Canvas, area: Rect) -> None:
        draw_start(canvas, area, Choice(CLASSIC, seed=SEED).setup(self.app))


class KeyOptions(Menu):
    title = "Keys"
    choose_label = "Change"

    def rows(self) -> list[Row]:
        rows = []
        for name, slot in SLOTS.items():
            key, ask = self.app.inputs.keymap.keys[name], partial(self.app.push, Rebind(self.app, name))
            rows.append(Row(slot.title, ask, key.name.title(), starts_group=name in ("up2", "pause")))
        return [*rows, Row("Reset all keys", self._reset, starts_group=True)]

    def _reset(self) -> None:
        for slot in SLOTS:
            self.app.settings.rebind(slot, None)
        self.app.toast("Every key is back to its default.")


class Rebind(Scene):
    overlay = True
    captures_keys = True

    def __init__(self, app: App, slot: str) -> None:
        super().__init__(app)
        self.slot = slot
        self.remark = "Esc cancels."
        self._warned_of = ""

    def commands(self) -> list[Command]:
        return [Command(Action.BACK, "Cancel", self.close)]

    def press(self, press: Press) -> None:
        if not press.scancode or press.repeat:
            return
        name, holder = press.key.title(), self.app.inputs.keymap.slot_of(press.scancode, press.key)
        if press.key in RESERVED or press.key.startswith("ctrl+"):
            self.remark = f"{name} cannot be changed. Press another key, or Esc."
        elif holder not in (None, self.slot):
            self.remark = f"{name} is already “{SLOTS[holder].title}”. Press another key, or Esc."
        elif press.key in SHORTCUTS and press.key != self._warned_of:
            self.remark = f"{name} is the shortcut for “{SHORTCUTS[press.key]}”. Press it again to take it anyway."
            self._warned_of = press.key
        else:
            self.app.settings.rebind(self.slot, Key(press.scancode, press.key))
            self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.darken()
        draw_banner(canvas, f"Press a key for “{SLOTS[self.slot].title}”", self.remark, 22)
