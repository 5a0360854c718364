"""The collection: skins and foods to choose, and the achievements."""

from functools import partial
from math import ceil

from pygame import Rect

from ...app.input.actions import Action, Press
from ...app.loop import App
from ...app.scene import Command, Scene
from ...i18n import N_, _, ngettext
from ...modes.achievements import ACHIEVEMENTS, UNLOCKS, Career, is_unlocked
from ...ui.canvas import Canvas, line_pitch
from ...ui.layout import (
    CAPTION,
    DETAIL,
    GAP,
    LABEL,
    NOTE,
    SMALL,
    SMALL_GAP,
    centered,
    columns,
    cut_left,
    cut_top,
    grid,
    inset,
)
from ...ui.widgets import page, page_heading
from ..common.star_row import draw_star, draw_star_total
from ..common.tiles import draw_tile, picture_tile
from ..play.art.outfit import Outfit, draw_food_sample, draw_skin
from ..play.ending.awards import reward_title

TABS = {"skin": N_("Skins"), "food": N_("Foods"), "achievement": N_("Achievements")}
COLUMNS = {"skin": 4, "food": 4, "achievement": 3}
SAMPLES = {"skin": draw_skin, "food": draw_food_sample}
WIDEST = 1000
TAB_HEIGHT = 36
TALLEST_TILE = 190
NAME_HEIGHT = 26
TERMS_LINE = 16
STAR_WIDTH = 44
ON_TABS = -1  # the selection, when it is above the tiles


class Collection(Scene):
    guide = (("{move}", N_("Move. Up from the top row reaches the pages.")),)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.career = Career(app.store.tallies())
        self.earned = {name for name, achievement in ACHIEVEMENTS.items() if achievement.earned(self.career)}
        self.kind = "skin"
        self.index = 0

    def commands(self) -> list[Command]:
        commands = [Command("tab", _("Next page"), partial(self.turn, 1)), *super().commands()]
        if self.index != ON_TABS:
            commands.insert(0, Command(Action.CONFIRM, _("Use it"), partial(self.use, self.index), also="space"))
        return commands

    def in_use(self) -> str:
        outfit = Outfit.recalled(self.app.store)
        return outfit.skin if self.kind == "skin" else outfit.food

    def use(self, index: int) -> None:
        self.index = index
        name = list(UNLOCKS[self.kind])[index]
        if is_unlocked(self.career, self.kind, name):
            self.app.store.remember(self.kind, name)
            self.app.play_sound("choose")
        else:
            self.app.play_sound("refuse")
            self.app.toast(self._terms(name))

    def select(self, index: int) -> None:
        self.index = index

    def open(self, kind: str) -> None:
        self.kind = kind
        self.index = 0 if kind in UNLOCKS else ON_TABS

    def turn(self, by: int) -> None:
        kinds = list(TABS)
        self.open(kinds[(kinds.index(self.kind) + by) % len(kinds)])

    def press(self, press: Press) -> None:
        way = press.direction
        if not way:
            return
        self.app.play_sound("move")
        if self.index == ON_TABS:
            self.turn(way.dx)
            if way.dy <= 0:
                self.index = ON_TABS
            return
        index = self.index + way.dx + way.dy * COLUMNS[self.kind]
        if index < len(UNLOCKS[self.kind]):
            self.index = max(ON_TABS, index)

    def draw(self, canvas: Canvas) -> None:
        progress = self.career.progress
        body = page(canvas, _("Collection"), widest=WIDEST)
        draw_star_total(canvas, page_heading(body).midright, progress.stars, progress.most_stars)
        tabs, area = cut_top(body, TAB_HEIGHT, GAP)
        for kind, tab in zip(TABS, columns(tabs, len(TABS), SMALL_GAP), strict=True):
            self._draw_tab(canvas, kind, tab)
        names = list(UNLOCKS.get(self.kind, ACHIEVEMENTS))
        across = COLUMNS[self.kind]
        area.height = min(area.height, TALLEST_TILE * ceil(len(names) / across))
        for index, tile in enumerate(grid(area, len(names), across)):
            if self.kind in UNLOCKS:
                canvas.hotspot(tile, partial(self.use, index), partial(self.select, index))
                self._draw_reward(canvas, names[index], tile, index == self.index)
            else:
                self._draw_achievement(canvas, names[index], tile)
        self.draw_bar(canvas)

    def _draw_tab(self, canvas: Canvas, kind: str, tab: Rect) -> None:
        theme = canvas.theme
        if kind in UNLOCKS:
            have = [is_unlocked(self.career, kind, name) for name in UNLOCKS[kind]]
        else:
            have = [name in self.earned for name in ACHIEVEMENTS]
        if kind != self.kind:
            fill, ink = theme.panel, theme.dim
        elif self.index == ON_TABS:
            fill, ink = theme.accent, theme.background
        else:
            fill, ink = theme.raised, theme.text
        canvas.hotspot(tab, partial(self.open, kind))
        line = canvas.panel(tab, fill)
        canvas.label(_(TABS[kind]), line, LABEL, ink)
        canvas.label(f"{sum(have)} / {len(have)}", line, NOTE, ink, "midright")

    def _terms(self, name: str) -> str:
        need = UNLOCKS[self.kind][name]
        if isinstance(need, int):
            return ngettext("Earn {count} star.", "Earn {count} stars.", need)
        return _(ACHIEVEMENTS[need].terms)

    def _draw_reward(self, canvas: Canvas, name: str, tile: Rect, chosen: bool) -> None:
        theme = canvas.theme
        sample, caption = picture_tile(canvas, tile, chosen, NAME_HEIGHT + 2 * TERMS_LINE + SMALL_GAP)
        SAMPLES[self.kind](canvas.surface, canvas.pixels(inset(sample, SMALL_GAP, 2)), name, theme)
        title, below = cut_top(caption, NAME_HEIGHT)
        canvas.label(reward_title(self.kind, name), title, LABEL, anchor="center")
        status = below.move_to(height=NAME_HEIGHT)
        if not is_unlocked(self.career, self.kind, name):
            _draw_padlock(canvas, Rect(sample.topleft, (24, 24)))
            for words in canvas.wrap(self._terms(name), below.width, SMALL):
                line, below = cut_top(below, TERMS_LINE)
                canvas.text(words, line.center, SMALL, theme.dim, "center")
        elif name == self.in_use():
            canvas.label(_("In use"), status, DETAIL, theme.accent, "center")
        else:
            canvas.label(_("Unlocked"), status, NOTE, theme.dim, "center")

    def _draw_achievement(self, canvas: Canvas, name: str, tile: Rect) -> None:
        theme = canvas.theme
        achievement = ACHIEVEMENTS[name]
        earned = name in self.earned
        draw_tile(canvas, tile, chosen=False)
        star, words = cut_left(tile, STAR_WIDTH)
        draw_star(canvas, star.center, 14, earned)
        words.width -= SMALL_GAP
        lines = min(2, len(canvas.wrap(_(achievement.terms), words.width, CAPTION)))
        title, terms = cut_top(centered(words, words.width, TERMS_LINE + lines * line_pitch(CAPTION)), TERMS_LINE)
        canvas.label(_(achievement.title), title, DETAIL, theme.accent if earned else None)
        canvas.paragraph(_(achievement.terms), terms, CAPTION, theme.dim)
        if not earned and achievement.goal > 1:
            so_far = f"{achievement.measure(self.career)} / {achievement.goal}"
            canvas.label(so_far, title, CAPTION, theme.dim, "midright")


def _draw_padlock(canvas: Canvas, place: Rect) -> None:
    body = centered(place, 16, 12).move(0, 3)
    canvas.disc(body.move(0, -1).midtop, 12, canvas.theme.dim)
    canvas.disc(body.move(0, -1).midtop, 7, canvas.theme.panel)
    canvas.box(body, canvas.theme.dim, 3)
