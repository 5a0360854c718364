"""The settings screen, and key rebinding."""

from functools import partial
from itertools import chain

from pygame import Rect

from ...app.input.actions import Action, Press
from ...app.input.keys import RESERVED, SLOTS, Key
from ...app.loop import App
from ...app.scene import Command, Scene
from ...app.settings import OPTIONS
from ...ui.canvas import Canvas
from ...ui.widgets import Row, group_label, page, page_body
from ..common.hud import draw_banner
from ..common.menu import Menu
from ..common.tiles import TileMenu
from .preview import Previews, world_preview

GROUPS = {  # a setting that is in none of them goes under "Game"
    "Sound": ("volume", "music", "muted"),
    "Picture": ("theme", "reduced_motion"),
    "Game": ("maze",),
}
ON_THE_CARD = ("board", "move_ms", "foods", "bonus")  # chosen before a game, beside its twists
TIP = "The board, the speed, the foods and the twists are chosen on a game's own card, before you press Play."
LIST_WIDTH, ROW_HEIGHT, LABEL, PADDING = 430, 52, 30, 6
SHORTCUTS = {  # of the games and their end screens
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


class Options(TileMenu):
    choose_label = "Change"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._previews = Previews()

    def groups(self) -> dict[str, list[Row]]:
        app, listed = self.app, {*ON_THE_CARD, *chain(*GROUPS.values())}
        groups = {
            title: [option_row(app, name) for name in names if name in OPTIONS] for title, names in GROUPS.items()
        }
        groups["Picture"].append(
            Row("Full screen", app.toggle_fullscreen, switch=bool(app.window.placement["fullscreen"]))
        )
        groups["Game"] += [option_row(app, name) for name in OPTIONS if name not in listed]
        groups["Game"].append(Row("Keys…", lambda: app.push(KeyOptions(app))))
        return groups

    def rows(self) -> list[Row]:
        return list(chain(*self.groups().values()))

    def update(self, ms: float) -> bool:
        return self._previews.make_next()

    def places(self, canvas: Canvas) -> list[Rect]:
        body, groups = page_body(canvas), self.groups()
        height = min(ROW_HEIGHT, (body.height - len(groups) * (LABEL + 2 * PADDING)) // len(self.rows()))
        places, top = [], body.top
        for rows in groups.values():
            top += LABEL + PADDING
            places += [Rect(body.left + PADDING, top + at * height, LIST_WIDTH, height) for at in range(len(rows))]
            top += len(rows) * height + PADDING
        return places

    def draw(self, canvas: Canvas) -> None:
        body, places, first = page(canvas, "Settings", "Left and right change a line."), self.places(canvas), 0
        for title, rows in self.groups().items():
            card = places[first].union(places[first + len(rows) - 1]).inflate(2 * PADDING, 2 * PADDING)
            group_label(canvas, title, Rect(card.left + 12, card.top - LABEL + 4, card.width - 14, LABEL - 4))
            canvas.box(card, radius=12)
            for at, row in enumerate(rows, first):
                self.list.draw_row(canvas, places[at], row, at)
            first += len(rows)
        side = Rect(card.right + 16, body.top + LABEL, body.right - card.right - 16, card.bottom - body.top - LABEL)
        canvas.box(side, radius=12)
        picture = side.inflate(-16, -16).move_to(height=side.height - 130)
        sample = partial(world_preview, self.app, 0)
        self._previews.draw(canvas, picture, canvas.theme, sample)
        words = Rect(side.left + 16, picture.bottom + 14, side.width - 32, 100)
        canvas.paragraph(TIP, words, 15, canvas.theme.dim)
        self.draw_bar(canvas)


def option_row(app: App, name: str) -> Row:
    """A setting as a switch, a volume meter, or a value between arrows."""
    option, value = OPTIONS[name], app.settings[name]
    values = list(option.choices)
    is_volume = values == list(OPTIONS["volume"].choices)

    def change(way: int) -> None:
        place = values.index(app.settings[name]) + way
        # Going round from silent to loudest would be a nasty surprise.
        if not is_volume or place in range(len(values)):
            app.settings[name] = values[place % len(values)]

    switch, meter = value if isinstance(value, bool) else None, value / values[-1] if is_volume else None
    return Row(option.title, partial(change, 1), option.choices[value], change, switch=switch, meter=meter)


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
