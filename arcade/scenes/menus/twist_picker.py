"""Every twist as a tile to switch on, over a live preview of the one last looked at."""

import random
from collections.abc import Iterable
from functools import partial
from math import ceil

from pygame import Rect

from ...app.loop import App
from ...i18n import N_, _, pgettext, sentences
from ...modes.twists.registry import TWISTS, conflict
from ...ui.canvas import RADIUS, Canvas
from ...ui.layout import (
    CAPTION,
    DETAIL,
    GAP,
    HEADING,
    LARGE,
    NOTE,
    SMALL,
    SMALL_GAP,
    centered,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from ...ui.shapes import blend
from ...ui.widgets import ListBox, Row
from ..common.tiles import PADDING, RING
from ..play.art.pieces import twist_icon
from ..play.twist_card import TwistCard

HEADING_HEIGHT = 32
BUTTON_WIDTH = 104
TILE_GAP = 6
NAME_HEIGHT = 20
LINES = 4
PREVIEW_SHARE = 0.37  # of the height
SURPRISES = (2, 2, 3)  # how many twists a surprise has
WEIGHT_NAMES = (N_("Makes it easier"), N_("A little harder"), N_("Harder"), N_("Much harder"))
# A preview glides while the player looks through the twists, and otherwise shows only whole moves, to stay idle.
GLIDING_MS = 30
STEPPING_MS = 250


class TwistPicker:
    def __init__(self, app: App, offered: Iterable[str], chosen: Iterable[str]) -> None:
        self.app = app
        self.names = sorted(offered, key=lambda name: _(TWISTS[name].title))
        self.chosen: list[str] = []
        self._add(name for name in chosen if name in self.names)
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
        if name in self.chosen:
            self.chosen.remove(name)
            return
        for other in self.rivals(name):
            self.chosen.remove(other)
            removed = _("{twist} is now off.", twist=_(TWISTS[other].title))
            self.app.toast(sentences(removed, _(conflict(name, other) or "")))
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
        elapsed = self._ms
        self._ms = 0
        return self._card.update(elapsed)

    def places(self, area: Rect) -> list[Rect]:
        _heading, buttons, tiles, _panel = _parts(area)
        across = ceil(len(self.names) / LINES)
        return [*grid(tiles, len(self.names), across, TILE_GAP), *columns(buttons, 2, TILE_GAP)]

    def draw(self, canvas: Canvas, area: Rect, rows: ListBox, first: int) -> None:
        """`first` is the number of the first twist among the screen's rows."""
        heading, _buttons, _tiles, panel = _parts(area)
        title = canvas.label(_("Twists"), heading, LARGE)
        count = _("Switched on: {count}", count=len(self.chosen)) if self.chosen else _("Mix any you like")
        canvas.label(count, cut_left(heading, title.width, GAP)[1].move(0, 2), SMALL, canvas.theme.dim)
        for at, (row, place) in enumerate(zip(self.rows(), self.places(area), strict=True)):
            if at < len(self.names):
                self._draw_tile(canvas, place, self.names[at], rows.clickable(canvas, place, first + at, row.choose))
            else:
                rows.draw_push_button(canvas, place, row, first + at, NOTE)
        self._draw_panel(canvas, canvas.panel(panel))
        self._drawn = True

    def _draw_tile(self, canvas: Canvas, place: Rect, name: str, selected: bool) -> None:
        theme = canvas.theme
        caption, picture = cut_bottom(place, NAME_HEIGHT)
        if selected:  # in white, since the accent marks the twists that are on
            canvas.box(inset(place, -RING), theme.text, RADIUS + RING)
            canvas.box(inset(place, -1), theme.background)
        if name in self.chosen:
            canvas.box(place, theme.accent)
            canvas.box(inset(picture, 2, 0).move(0, 2), blend(theme.panel, theme.accent, 0.15), RADIUS - 2)
            ink = theme.background
        else:
            canvas.box(place)
            ink = theme.danger if self.rivals(name) else theme.text
        icon = inset(picture, PADDING).move(0, 2)
        canvas.picture(twist_icon(name, canvas.px(min(icon.size))), icon)
        label = canvas.label(_(TWISTS[name].title), caption, CAPTION, ink, "center")
        if self.rivals(name):
            canvas.box(centered(label, label.width + 4, 1), ink, 0)

    def _draw_panel(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        twist = TWISTS[self.shown]
        picture, words = cut_left(area, min(area.width // 2, round(area.height * 1.2)), GAP)
        if self._card:
            self._card.draw_preview(canvas, picture)
        heading, words = cut_top(words, HEADING_HEIGHT)
        weight = canvas.label(_(WEIGHT_NAMES[twist.weight]), heading, CAPTION, theme.dim, "midright")
        canvas.label(_(twist.title), cut_right(heading, weight.width, 4)[1], HEADING, theme.accent)
        rule_bottom = canvas.paragraph(_(twist.rule), words, DETAIL)
        _rule, below = cut_top(words, rule_bottom - words.top, SMALL_GAP)
        if rivals := self.rivals(self.shown):
            reason = sentences(
                _("It does not mix with {twist}.", twist=_(TWISTS[rivals[0]].title)),
                _(conflict(self.shown, rivals[0]) or ""),
            )
            canvas.paragraph(reason, below, SMALL, theme.danger)
        elif self.shown in self.chosen:
            canvas.paragraph(_("This twist is on."), below, SMALL, theme.accent)
        else:
            canvas.paragraph(_("This twist is off. Choose its tile to switch it on."), below, SMALL, theme.dim)


def _parts(area: Rect) -> tuple[Rect, Rect, Rect, Rect]:
    """The heading, the buttons beside it, the tiles, and the preview's panel."""
    panel, above = cut_bottom(area, round(area.height * PREVIEW_SHARE), GAP)
    top, tiles = cut_top(above, HEADING_HEIGHT, SMALL_GAP)
    buttons, heading = cut_right(top, 2 * BUTTON_WIDTH + TILE_GAP, SMALL_GAP)
    return heading, buttons, tiles, panel
