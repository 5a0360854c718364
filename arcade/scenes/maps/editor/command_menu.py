"""The editor's menu: its commands in groups, each with its key."""

from functools import partial

from pygame import Rect

from ....app.input.actions import Action, Press
from ....app.loop import App
from ....app.scene import Command, rare
from ....i18n import N_, _
from ....ui.canvas import Canvas
from ....ui.layout import DETAIL, GAP, SMALL_GAP, columns, cut_top, inset
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ..parts.map_frame import body_of

WIDTH, TABS_HEIGHT, ROW_HEIGHT = 620, 30, 27


class CommandMenu(Dialog):
    guide = (*Dialog.guide, ("{left_right}", N_("Another group")))

    def __init__(self, app: App, groups: dict[str, list[Command]]) -> None:
        super().__init__(app, _("Menu"), choices=[command for group in groups.values() for command in group])
        self.groups = groups
        self.group = next(iter(groups))
        self.list.row_height = ROW_HEIGHT

    def rows(self) -> list[Row]:
        return [
            Row(command.label, partial(self._finish, command.run), self.key_label(command))
            for command in self.groups[self.group]
        ]

    def commands(self) -> list[Command]:
        return [*super().commands(), rare("f2", _("Close"), self.close)]

    def press(self, press: Press) -> None:
        if press.action in (Action.LEFT, Action.RIGHT) and press.direction:
            names = list(self.groups)
            self._show(names[(names.index(self.group) + press.direction.dx) % len(names)])
        else:
            super().press(press)

    def _show(self, group: str) -> None:
        self.group = group
        self.list.select(0)

    def card(self, canvas: Canvas) -> Rect:
        """It hangs from the top right, where its button is."""
        room = inset(body_of(canvas), GAP, SMALL_GAP)
        height = min(room.height, TABS_HEIGHT + len(self.rows()) * ROW_HEIGHT + 3 * SMALL_GAP)
        return Rect(0, 0, WIDTH, height).move_to(topright=room.topright)

    def list_area(self, canvas: Canvas) -> Rect:
        return cut_top(inset(self.card(canvas), SMALL_GAP), TABS_HEIGHT, SMALL_GAP)[1]

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        card = self.card(canvas)
        canvas.hotspot(canvas.rect, self.close)
        canvas.hotspot(card, lambda: None)
        canvas.card(card)
        tabs, _rows = cut_top(inset(card, SMALL_GAP), TABS_HEIGHT)
        for group, tab in zip(self.groups, columns(tabs, len(self.groups)), strict=True):
            if canvas.hotspot(tab, partial(self._show, group)) or group == self.group:
                canvas.box(tab, theme.raised if group == self.group else theme.background, SMALL_GAP)
            canvas.label(group, tab, DETAIL, theme.accent if group == self.group else theme.text, "center")
        self.list.draw(canvas, self.rows(), DETAIL)
        self.draw_bar(canvas)
