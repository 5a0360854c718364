"""Every twist as a tile to switch on, over a live preview of the one last looked at."""

import random
from collections.abc import Iterable
from functools import partial

from pygame import Rect

from ...app.loop import App
from ...i18n import N_, _, pgettext, sentences
from ...modes.twists.registry import TWISTS, conflict
from ...ui.canvas import Canvas
from ...ui.shapes import blend
from ...ui.widgets import ListBox, Row
from ..common.tiles import grid_places
from ..play.art.pieces import twist_icon
from ..play.twist_card import TwistCard

HEADING, BUTTON_WIDTH, GAP = 40, 104, 6
LINES = 4
PREVIEW_SHARE = 0.37  # of the height
SURPRISES = (2, 2, 3)  # how many twists a surprise has
WEIGHT_NAMES = (N_("Makes it easier"), N_("A little harder"), N_("Harder"), N_("Much harder"))
# A preview glides while the player looks through the twists, and otherwise shows only whole moves, to stay idle.
GLIDING_MS, STEPPING_MS = 30, 250


class TwistPicker:
    def __init__(self, app: App, chosen: Iterable[str]) -> None:
        self.app = app
        self.names = sorted(TWISTS, key=lambda name: _(TWISTS[name].title))
        self.chosen: list[str] = []
        self._add(name for name in chosen if name in TWISTS)
        self.shown = (self.chosen or self.names)[0]
        self._card: TwistCard | None = None
        self._ms = 0.0
        self._drawn = False  # the first frame has enough to do without a preview

    def rows(self) -> list[Row]:
        """The twists, and then the two buttons."""
        twists = [Row(_(TWISTS[name].title), partial(self.toggle, name)) for name in self.names]
        return [*twists, Row(_("Surprise me"), self.surprise), Row(pgettext("to empty", "Clear"), self.chosen.clear)]

    def rivals(self, name: str) -> list[str]:
        """The chosen twists that this one does not mix with."""
        return [other for other in self.chosen if conflict(name, other)]

    def toggle(self, name: str) -> None:
        """A twist that is switched on takes the place of any that it does not mix with."""
        for other in [name] if name in self.chosen else self.rivals(name):
            self.chosen.remove(other)
            if other == name:
                return
            self.app.toast(
                sentences(_("{twist} is now off.", twist=_(TWISTS[other].title)), _(conflict(name, other) or ""))
            )
        self.chosen.append(name)

    def surprise(self) -> None:
        fresh = [name for name in self.names if name not in self.chosen]
        self.chosen.clear()
        self._add(random.sample(fresh, len(fresh)))
        del self.chosen[random.choice(SURPRISES) :]
        self.shown = (self.chosen or self.names)[0]

    def _add(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.chosen and not self.rivals(name):
                self.chosen.append(name)

    def update(self, ms: float, selected: int) -> bool:
        """`selected` counts from the first twist."""
        browsing = selected in range(len(self.names))
        if browsing:
            self.shown = self.names[selected]
        if ms and self._drawn and not (self._card and self._card.twist.name == self.shown):
            self._card = TwistCard(self.app, self.shown)
            self._card.update(0)
            return True
        self._ms += ms
        if not self._card or not self.app.focused or self._ms < (GLIDING_MS if browsing else STEPPING_MS):
            return False
        ms, self._ms = self._ms, 0
        return self._card.update(ms)

    def places(self, area: Rect) -> list[Rect]:
        grid = Rect(area.left, area.top + HEADING, area.width, _panel(area).top - 10 - area.top - HEADING)
        buttons = Rect(0, area.top, 2 * BUTTON_WIDTH + GAP, HEADING - 8).move_to(right=area.right)
        return [
            *grid_places(grid, len(self.names), -(-len(self.names) // LINES), GAP),
            *grid_places(buttons, 2, 2, GAP),
        ]

    def draw(self, canvas: Canvas, area: Rect, rows: ListBox, first: int) -> None:
        """`first` is the number of the first twist among the screen's rows."""
        heading = canvas.text(_("Twists"), (area.left + 2, area.top + 15), 20)
        count = _("Switched on: {count}", count=len(self.chosen)) if self.chosen else _("Mix any you like")
        room = area.right - 2 * BUTTON_WIDTH - heading.right - 24
        canvas.text(count, (heading.right + 12, area.top + 17), 13, canvas.theme.dim, width=room)
        for at, (row, place) in enumerate(zip(self.rows(), self.places(area), strict=True)):
            if at < len(self.names):
                self._draw_tile(canvas, place, self.names[at], rows.clickable(canvas, place, first + at, row.choose))
            else:
                rows.draw_push_button(canvas, place, row, first + at, 14)
        self._draw_panel(canvas, _panel(area))
        self._drawn = True

    def _draw_tile(self, canvas: Canvas, place: Rect, name: str, selected: bool) -> None:
        theme, on = canvas.theme, name in self.chosen
        if selected:
            canvas.box(place.inflate(8, 8), theme.text, 13)
            canvas.box(place.inflate(2, 2), theme.background, 10)
        if on:
            canvas.box(place, theme.accent, 9)
            canvas.box(
                place.move_to(height=place.height - 18).inflate(-4, -4), blend(theme.panel, theme.accent, 0.15), 7
            )
        else:
            canvas.box(place, radius=9)
        side = min(place.width, place.height - 18) - 12
        canvas.picture(twist_icon(name, canvas.px(side)), (place.left, place.top + 5, place.width, side + 2))
        ink = theme.background if on else theme.danger if self.rivals(name) else theme.text
        label = canvas.text(
            _(TWISTS[name].title), (place.centerx, place.bottom - 10), 12, ink, "center", place.width - 2
        )
        if self.rivals(name):
            canvas.box((label.left - 2, label.centery, label.width + 4, 1), ink, 0)

    def _draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        theme, twist = canvas.theme, TWISTS[self.shown]
        canvas.box(panel, radius=12)
        picture = panel.inflate(-16, -16).move_to(width=min(panel.width // 2, (panel.height - 16) * 1.2))
        if self._card:
            self._card.draw_preview(canvas, picture)
        words = Rect(picture.right + 12, panel.top + 44, panel.right - picture.right - 24, panel.height - 50)
        weight = canvas.text(_(WEIGHT_NAMES[twist.weight]), (words.right, panel.top + 26), 12, theme.dim, "midright")
        canvas.text(_(twist.title), (words.left, panel.top + 24), 22, theme.accent, width=weight.left - words.left - 4)
        top = canvas.paragraph(_(twist.rule), words, 15) + 8
        below = Rect(words.left, top, words.width, words.bottom - top)
        if rivals := self.rivals(self.shown):
            reason = sentences(
                _("It does not mix with {twist}.", twist=_(TWISTS[rivals[0]].title)),
                _(conflict(self.shown, rivals[0]) or ""),
            )
            canvas.paragraph(reason, below, 13, theme.danger)
        elif self.shown in self.chosen:
            canvas.paragraph(_("This twist is on."), below, 13, theme.accent)
        else:
            canvas.paragraph(_("This twist is off. Choose its tile to switch it on."), below, 13, theme.dim)


def _panel(area: Rect) -> Rect:
    return area.move_to(height=area.height * PREVIEW_SHARE).move_to(bottom=area.bottom)
