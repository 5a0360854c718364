"""The panel of lists beside a map, and which of them has the keys."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Vector2

from ....app.input.actions import Action, Gesture, Pointer
from ....app.scene import Command
from ....i18n import _
from ....ui.canvas import Canvas
from ....ui.layout import SMALL_GAP, cut_right, cut_top, inset
from .map_frame import body_of
from .panel_list import PanelList

WIDTH = 212


class SidePanel:
    def __init__(self, lists: Sequence[PanelList], keeps_focus: bool) -> None:
        """`lists` go from the top down. Without `keeps_focus`, a choice hands the keys back to the map."""
        self._lists = lists
        self._keeps_focus = keeps_focus
        self.focus: PanelList | None = None  # has the arrows and Enter; None is the map
        self.open = True
        self.rect = Rect()
        self.header = Rect()  # the room above the lists
        self._scale = 1.0

    @property
    def lists(self) -> list[PanelList]:
        return [each for each in self._lists if self.open and each.shown()]

    def focus_commands(self) -> list[Command]:
        """They come first while a list has the keys."""
        if not self.focus:
            return []
        return [
            Command(Action.CONFIRM, _("Choose"), partial(self._choose, self.focus, self.focus.index), also="space"),
            Command(Action.BACK, _("To the map"), self._leave),
        ]

    def tab_command(self) -> Command:
        return Command("tab", _("Next list") if self.focus else _(self._lists[-1].title), self._next_list)

    def toggle(self) -> None:
        self.open = not self.open
        self.focus = None

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.DOWN:
            self._leave()
        for each in self.lists:
            if pointer.gesture is Gesture.WHEEL and each.rect.collidepoint(Vector2(pointer.position) / self._scale):
                each.top -= round(pointer.wheel)

    def lay_out(self, canvas: Canvas, headroom: int = 0) -> Rect:
        """Returns the space that is left for the map."""
        self._scale = canvas.scale
        self.rect, body = cut_right(body_of(canvas), WIDTH if self.open else 0)
        self.header, room = cut_top(inset(self.rect, SMALL_GAP, 0), headroom)
        for each in self.lists:
            each.lay_out(room)
            _taken, room = cut_top(room, each.rect.height)
        return body

    def draw(self, canvas: Canvas, header: Callable[[Canvas, Rect], None] | None = None) -> None:
        if self.open:
            canvas.box(self.rect, radius=0)
            if header:
                header(canvas, self.header)
        for each in self.lists:
            each.draw(canvas, each is self.focus, partial(self._choose, each))

    def _choose(self, panel_list: PanelList, index: int) -> None:
        panel_list.index = index
        panel_list.choose()
        if not self._keeps_focus:
            self._leave()

    def _next_list(self) -> None:
        self.open = True
        order = [None, *reversed(self.lists), None]
        self.focus = order[order.index(self.focus) + 1] if self.focus in order else None

    def _leave(self) -> None:
        self.focus = None
