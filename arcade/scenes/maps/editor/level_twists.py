"""The twists of a level, each with a switch."""

from collections.abc import Callable
from functools import partial

from ....i18n import N_, _, listed, sentences
from ....modes.levels import twists_named
from ....modes.twists.registry import TWISTS, conflict
from ....ui.canvas import Canvas, line_pitch
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ..document.open_map import OpenMap

TEXT_LINES = 2  # the card keeps its size, whichever rule it shows


class LevelTwists(Dialog):
    """A twist that is switched on takes the place of any that it does not mix with."""

    choose_label = N_("Switch on or off")

    def __init__(self, open_map: OpenMap, write: Callable[[str], object]) -> None:
        """`write` takes the text of the header."""
        super().__init__(open_map.app, _("Twists"))
        self.map = open_map
        self._write = write
        self.names = sorted(TWISTS, key=lambda name: _(TWISTS[name].title))

    @property
    def chosen(self) -> list[str]:
        return [name for name in twists_named(self.map.tilemap) if name in TWISTS]

    def rows(self) -> list[Row]:
        chosen = self.chosen
        return [Row(_(TWISTS[name].title), partial(self._toggle, name), switch=name in chosen) for name in self.names]

    def _toggle(self, name: str) -> None:
        others = [other for other in self.chosen if other != name and not conflict(name, other)]
        self._write(", ".join(others if name in self.chosen else [*others, name]))

    def _text_height(self, canvas: Canvas) -> int:
        return TEXT_LINES * line_pitch(16) + 12

    def draw(self, canvas: Canvas) -> None:
        name = self.names[self.list.index]
        self.text = _(TWISTS[name].rule)
        if rivals := [_(TWISTS[other].title) for other in self.chosen if conflict(name, other)]:
            self.text = sentences(self.text, _("It takes the place of {twists}.", twists=listed(rivals)))
        super().draw(canvas)
