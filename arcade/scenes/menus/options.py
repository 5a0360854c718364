"""The settings screen, and key rebinding."""

from functools import partial
from itertools import chain

from pygame import Rect

from ...app.input.actions import Action, Press
from ...app.input.keys import RESERVED, SLOTS, Key, key_name
from ...app.loop import App
from ...app.scene import Command, Scene, rare
from ...app.settings import OPTIONS
from ...i18n import N_, _, pgettext
from ...jobs import Later
from ...ui.canvas import Canvas
from ...ui.layout import DETAIL, GAP, HEADING, cut_bottom, cut_left, grid, inset, stack
from ...ui.widgets import Row, group_label, page, page_body
from ..common.hud import draw_banner
from ..common.menu import Menu
from ..common.tiles import TileMenu
from ..mode_table import world_preview
from .preview import Preview, draw_preview

GROUPS = {  # a setting that is in none of them goes under "Game"
    N_("Sound"): ("volume", "music", "muted"),
    N_("Picture"): ("language", "theme", "reduced_motion"),
    N_("Game"): ("maze",),
}
ON_THE_CARD = ("board", "move_ms", "foods", "bonus")  # chosen before a game, beside its twists
TIP = N_("The board, the speed, the foods and the twists are chosen on a game's own card, before you press Play.")
LIST_WIDTH = 442
ROW_HEIGHT = 52
GROUP_HEIGHT = 30  # of a group's name
TIP_HEIGHT = 100
PADDING = 6
SHORTCUTS = {  # of the games and their end screens
    # Translators: to race against a recorded run.
    "g": N_("Race"),
    "c": N_("Copy the result"),
    "e": N_("Watch the replay"),
    "f": N_("Finale"),
    "h": N_("Hints"),
    "n": N_("Leave"),
    "p": N_("Practise"),
    "q": N_("Leave"),
    "r": N_("Restart"),
    "t": N_("Same layout again"),
    "v": N_("Show the route"),
    "x": N_("Export"),
    "y": N_("Play again"),
}


class Options(TileMenu):
    choose_label = N_("Change")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._preview = Later[Preview]()

    def groups(self) -> dict[str, list[Row]]:
        app = self.app
        listed = {*ON_THE_CARD, *chain(*GROUPS.values())}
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

    def places(self, canvas: Canvas) -> list[Rect]:
        area, _side = cut_left(page_body(canvas), LIST_WIDTH)
        groups = self.groups()
        height = min(ROW_HEIGHT, (area.height - len(groups) * (GROUP_HEIGHT + 2 * PADDING)) // len(self.rows()))
        places = []
        for rows in groups.values():
            _name, panel, area = stack(area, GROUP_HEIGHT, len(rows) * height + 2 * PADDING)
            places += grid(inset(panel, PADDING), len(rows), across=1, gap=0)
        return places

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, _("Settings"), _("Left and right change a line."))
        places = self.places(canvas)
        first = 0
        for title, rows in self.groups().items():
            panel = inset(places[first].union(places[first + len(rows) - 1]), -PADDING)
            name = canvas.panel(panel).move_to(height=GROUP_HEIGHT - 4).move_to(bottom=panel.top)
            group_label(canvas, _(title), name)
            for at, row in enumerate(rows, first):
                self.list.draw_row(canvas, places[at], row, at)
            first += len(rows)
        listed = inset(places[0].union(places[-1]), -PADDING)
        _list, side = cut_left(listed.move_to(width=body.width), LIST_WIDTH, GAP)
        tip, picture = cut_bottom(canvas.panel(side), TIP_HEIGHT, GAP)
        canvas.paragraph(_(TIP), tip, DETAIL, canvas.theme.dim)
        self.draw_bar(canvas)
        draw_preview(canvas, picture, self._preview, partial(world_preview, 0))


def option_row(app: App, name: str) -> Row:
    """A setting as a switch, a volume meter, or a value between arrows."""
    option = OPTIONS[name]
    value = app.settings[name]
    values = list(option.choices)
    is_volume = values == list(OPTIONS["volume"].choices)

    def change(way: int) -> None:
        place = values.index(app.settings[name]) + way
        # Going round from silent to loudest would be a nasty surprise.
        if not is_volume or place in range(len(values)):
            app.settings[name] = values[place % len(values)]

    switch = value if isinstance(value, bool) else None
    meter = value / values[-1] if is_volume else None
    return Row(_(option.title), partial(change, 1), _(option.choices[value]), change, switch=switch, meter=meter)


class KeyOptions(Menu):
    choose_label = N_("Change")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = pgettext("of the keyboard", "Keys")

    def rows(self) -> list[Row]:
        rows = []
        for name, slot in SLOTS.items():
            key = self.app.inputs.keymap.keys[name]
            ask = partial(self.app.push, Rebind(self.app, name))
            rows.append(Row(_(slot.title), ask, key_name(key.name), starts_group=name in ("up2", "turn_left", "pause")))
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
        return [
            Command(Action.BACK, _("Cancel"), self.close),
            rare(Action.CONFIRM, _("Cancel"), self.close),
        ]

    def press(self, press: Press) -> None:
        if not press.scancode or press.repeat:
            return
        if press.key in RESERVED or press.key.startswith("ctrl+"):
            self.remark = _("{key} cannot be changed. Press another key, or Esc.", key=key_name(press.key))
        elif press.key != self._warned_of and (warning := self._warning(press)):
            self.remark = warning
            self._warned_of = press.key
        else:
            self._take(press)

    def _warning(self, press: Press) -> str:
        """What else the key does, if anything."""
        key = key_name(press.key)
        holder = self.app.inputs.keymap.slot_of(press.scancode, press.key)
        if holder == self.slot:
            return ""
        if holder:
            return _(
                "{key} is already “{title}”. Press it again to swap the two.", key=key, title=_(SLOTS[holder].title)
            )
        spare_for = next((slot.title for slot in SLOTS.values() if slot.action is press.action), "")
        if command := SHORTCUTS.get(press.key, spare_for):
            return _(
                "{key} is the shortcut for “{command}”. Press it again to take it anyway.", key=key, command=_(command)
            )
        return ""

    def _take(self, press: Press) -> None:
        keymap = self.app.inputs.keymap
        if holder := keymap.slot_of(press.scancode, press.key):
            self.app.settings.rebind(holder, keymap.keys[self.slot])
        elif press.key not in SHORTCUTS:
            self.app.toast(
                _(
                    "If {key} is a shortcut on another screen, choose that command from F1's list.",
                    key=key_name(press.key),
                )
            )
        self.app.settings.rebind(self.slot, Key(press.scancode, press.key))
        self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.darken()
        draw_banner(canvas, _("Press a key for “{title}”", title=_(SLOTS[self.slot].title)), self.remark, HEADING)
        canvas.hotspot(canvas.rect, self.close)
