"""The settings screen, and key rebinding."""

from functools import partial
from itertools import chain

from pygame import Rect

from ...app.input.actions import Action, Press
from ...app.input.keys import RESERVED, SLOTS, Key, key_name
from ...app.loop import App
from ...app.scene import Command, Scene
from ...app.settings import OPTIONS
from ...i18n import N_, _, pgettext
from ...ui.canvas import Canvas
from ...ui.widgets import Row, group_label, page, page_body
from ..common.hud import draw_banner
from ..common.menu import Menu
from ..common.tiles import TileMenu
from .preview import Previews, world_preview

GROUPS = {  # a setting that is in none of them goes under "Game"
    N_("Sound"): ("volume", "music", "muted"),
    N_("Picture"): ("language", "theme", "reduced_motion"),
    N_("Game"): ("maze",),
}
ON_THE_CARD = ("board", "move_ms", "foods", "bonus")  # chosen before a game, beside its twists
TIP = N_("The board, the speed, the foods and the twists are chosen on a game's own card, before you press Play.")
LIST_WIDTH, ROW_HEIGHT, LABEL, PADDING = 430, 52, 30, 6
SHORTCUTS = {  # of the games and their end screens
    # Translators: to race against a recorded run.
    "g": N_("Race"),
    "h": N_("Hints"),
    "n": N_("Leave"),
    "p": N_("Practise"),
    "q": N_("Leave"),
    "r": N_("Watch the replay"),
    "t": N_("Same layout again"),
    "v": N_("Show the route"),
    "x": N_("Export"),
    "y": N_("Play again"),
}


class Options(TileMenu):
    choose_label = N_("Change")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._previews = Previews()

    def groups(self) -> dict[str, list[Row]]:
        app, listed = self.app, {*ON_THE_CARD, *chain(*GROUPS.values())}
        groups = {
            title: [option_row(app, name) for name in names if name in OPTIONS] for title, names in GROUPS.items()
        }
        groups["Picture"].append(
            Row(_("Full screen"), app.toggle_fullscreen, switch=bool(app.window.placement["fullscreen"]))
        )
        groups["Game"] += [option_row(app, name) for name in OPTIONS if name not in listed]
        groups["Game"].append(Row(_("Keys…"), lambda: app.push(KeyOptions(app))))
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
        body, places, first = page(canvas, _("Settings"), _("Left and right change a line.")), self.places(canvas), 0
        for title, rows in self.groups().items():
            card = places[first].union(places[first + len(rows) - 1]).inflate(2 * PADDING, 2 * PADDING)
            group_label(canvas, _(title), Rect(card.left + 12, card.top - LABEL + 4, card.width - 14, LABEL - 4))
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
        canvas.paragraph(_(TIP), words, 15, canvas.theme.dim)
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
    return Row(_(option.title), partial(change, 1), _(option.choices[value]), change, switch=switch, meter=meter)


class KeyOptions(Menu):
    choose_label = N_("Change")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = pgettext("of the keyboard", "Keys")

    def rows(self) -> list[Row]:
        rows = []
        for name, slot in SLOTS.items():
            key, ask = self.app.inputs.keymap.keys[name], partial(self.app.push, Rebind(self.app, name))
            rows.append(Row(_(slot.title), ask, key_name(key.name), starts_group=name in ("up2", "pause")))
        return [*rows, Row(_("Reset all keys"), self._reset, starts_group=True)]

    def _reset(self) -> None:
        for slot in SLOTS:
            self.app.settings.rebind(slot, None)
        self.app.toast(_("Every key is back to its default."))


class Rebind(Scene):
    overlay = True
    captures_keys = True

    def __init__(self, app: App, slot: str) -> None:
        super().__init__(app)
        self.slot = slot
        self.remark = _("Esc cancels.")
        self._warned_of = ""

    def commands(self) -> list[Command]:
        return [Command(Action.BACK, _("Cancel"), self.close)]

    def press(self, press: Press) -> None:
        if not press.scancode or press.repeat:
            return
        key, holder = key_name(press.key), self.app.inputs.keymap.slot_of(press.scancode, press.key)
        if press.key in RESERVED or press.key.startswith("ctrl+"):
            self.remark = _("{key} cannot be changed. Press another key, or Esc.", key=key)
        elif holder not in (None, self.slot):
            self.remark = _(
                "{key} is already “{title}”. Press another key, or Esc.", key=key, title=_(SLOTS[holder].title)
            )
        elif press.key in SHORTCUTS and press.key != self._warned_of:
            self.remark = _(
                "{key} is the shortcut for “{command}”. Press it again to take it anyway.",
                key=key,
                command=_(SHORTCUTS[press.key]),
            )
            self._warned_of = press.key
        else:
            self.app.settings.rebind(self.slot, Key(press.scancode, press.key))
            self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.darken()
        draw_banner(canvas, _("Press a key for “{title}”", title=_(SLOTS[self.slot].title)), self.remark, 22)
