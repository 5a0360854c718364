"""The collection: skins and foods to choose, and the achievements."""

from functools import partial

from pygame import Rect

from ...app.input.actions import Action, Press
from ...app.loop import App
from ...app.scene import Command, Scene
from ...i18n import N_, _, ngettext
from ...modes.achievements import ACHIEVEMENTS, UNLOCKS, Career, is_unlocked
from ...ui.canvas import Canvas
from ...ui.shapes import disc
from ...ui.widgets import page
from ..common.star_row import draw_star, draw_star_total
from ..play.art.outfit import Outfit, draw_food_sample, draw_skin
from ..play.ending.awards import reward_title

TABS = {"skin": N_("Skins"), "food": N_("Foods"), "achievement": N_("Achievements")}
COLUMNS = {"skin": 4, "food": 4, "achievement": 3}
SAMPLES = {"skin": draw_skin, "food": draw_food_sample}
WIDEST, TAB_HEIGHT, TALLEST_TILE = 1000, 36, 190
ON_TABS = -1  # the selection, when it is above the tiles


class Collection(Scene):
    guide = ((N_("Arrows or WASD"), N_("Move. Up from the top row reaches the pages.")),)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.career = Career(app.store.tallies())
        self.earned = {name for name, achievement in ACHIEVEMENTS.items() if achievement.earned(self.career)}
        self.kind, self.index = "skin", 0

    def commands(self) -> list[Command]:
        commands = [Command("tab", _("Next page"), partial(self.turn, 1)), *super().commands()]
        if self.index != ON_TABS:
            commands.insert(0, Command(Action.CONFIRM, _("Use it"), partial(self.use, self.index), also="space"))
        return commands

    def in_use(self) -> str:
        outfit = Outfit.recalled(self.app.store)
        return outfit.skin if self.kind == "skin" else outfit.food

    def use(self, index: int) -> None:
        self.index, name = index, list(UNLOCKS[self.kind])[index]
        if is_unlocked(self.career, self.kind, name):
            self.app.store.remember(self.kind, name)
            self.app.play_sound("choose")
        else:
            self.app.play_sound("refuse")
            self.app.toast(self._terms(name))

    def select(self, index: int) -> None:
        self.index = index

    def open(self, kind: str) -> None:
        self.kind, self.index = kind, 0 if kind in UNLOCKS else ON_TABS

    def turn(self, by: int) -> None:
        kinds = list(TABS)
        self.open(kinds[(kinds.index(self.kind) + by) % len(kinds)])

    def press(self, press: Press) -> None:
        if not (way := press.direction):
            return
        self.app.play_sound("move")
        if self.index == ON_TABS:
            self.turn(way.dx)
            if way.dy <= 0:
                self.index = ON_TABS
        elif (index := self.index + way.dx + way.dy * COLUMNS[self.kind]) < len(UNLOCKS[self.kind]):
            self.index = max(ON_TABS, index)

    def draw(self, canvas: Canvas) -> None:
        theme, progress = canvas.theme, self.career.progress
        body = page(canvas, _("Collection"), width=min(WIDEST, canvas.rect.width - 24))
        draw_star_total(canvas, (body.right - 8, 36), progress.stars, progress.most_stars)
        for place, kind in enumerate(TABS):
            tab = Rect(body.left + place * body.width // len(TABS), body.top, body.width // len(TABS), TAB_HEIGHT)
            self._draw_tab(canvas, kind, tab.inflate(-8, 0))
        names, columns = list(UNLOCKS.get(self.kind, ACHIEVEMENTS)), COLUMNS[self.kind]
        top = body.top + TAB_HEIGHT + 8
        width, height = body.width // columns, min(TALLEST_TILE, (body.bottom - top) // -(-len(names) // columns))
        for index, name in enumerate(names):
            row, column = divmod(index, columns)
            tile = Rect(body.left + column * width, top + row * height, width, height).inflate(-8, -6)
            if index == self.index:
                canvas.box(tile.inflate(6, 6), theme.accent, 13)
            canvas.box(tile)
            if self.kind in UNLOCKS:
                canvas.hotspot(tile, partial(self.use, index), partial(self.select, index))
                self._draw_reward(canvas, name, tile)
            else:
                self._draw_achievement(canvas, name, tile)
        self.draw_bar(canvas)

    def _draw_tab(self, canvas: Canvas, kind: str, tab: Rect) -> None:
        theme, lit = canvas.theme, kind == self.kind and self.index == ON_TABS
        if kind in UNLOCKS:
            have = [is_unlocked(self.career, kind, name) for name in UNLOCKS[kind]]
        else:
            have = [name in self.earned for name in ACHIEVEMENTS]
        canvas.hotspot(tab, partial(self.open, kind))
        canvas.box(tab, theme.accent if lit else theme.raised if kind == self.kind else theme.panel)
        ink = theme.background if lit else theme.text if kind == self.kind else theme.dim
        canvas.text(_(TABS[kind]), (tab.left + 14, tab.centery), 17, ink)
        canvas.text(f"{sum(have)} / {len(have)}", (tab.right - 14, tab.centery), 14, ink, "midright")

    def _terms(self, name: str) -> str:
        need = UNLOCKS[self.kind][name]
        return (
            ngettext("Earn {count} star.", "Earn {count} stars.", need)
            if isinstance(need, int)
            else _(ACHIEVEMENTS[need].terms)
        )

    def _draw_reward(self, canvas: Canvas, name: str, tile: Rect) -> None:
        theme, unlocked = canvas.theme, is_unlocked(self.career, self.kind, name)
        sample = Rect(tile.left + 12, tile.top + 10, tile.width - 24, tile.height - 76)
        SAMPLES[self.kind](canvas.surface, canvas.pixels(sample), name, theme)
        canvas.text(reward_title(self.kind, name), (tile.centerx, tile.bottom - 52), 17, None, "center")
        if not unlocked:
            _draw_padlock(canvas, tile.left + 16, tile.top + 18)
            for row, line in enumerate(canvas.wrap(self._terms(name), tile.width - 16, 13)):
                canvas.text(line, (tile.centerx, tile.bottom - 30 + 16 * row), 13, theme.dim, "center")
        elif name == self.in_use():
            canvas.text(_("In use"), (tile.centerx, tile.bottom - 26), 15, theme.accent, "center")
        else:
            canvas.text(_("Unlocked"), (tile.centerx, tile.bottom - 26), 14, theme.dim, "center")

    def _draw_achievement(self, canvas: Canvas, name: str, tile: Rect) -> None:
        theme, achievement, earned = canvas.theme, ACHIEVEMENTS[name], name in self.earned
        draw_star(canvas, (tile.left + 22, tile.centery), 14, earned)
        terms = Rect(tile.left + 44, 0, tile.width - 50, 34)
        terms.top = tile.centery - (5 if len(canvas.wrap(_(achievement.terms), terms.width, 12)) > 1 else -2)
        title_y = terms.top - 9
        canvas.text(_(achievement.title), (terms.left, title_y), 15, theme.accent if earned else None)
        canvas.paragraph(_(achievement.terms), terms, 12, theme.dim)
        if not earned and achievement.goal > 1:
            so_far = f"{achievement.measure(self.career)} / {achievement.goal}"
            canvas.text(so_far, (tile.right - 10, title_y), 12, theme.dim, "midright")


def _draw_padlock(canvas: Canvas, x: int, y: int) -> None:
    theme = canvas.theme
    for color, diameter in ((theme.dim, 12), (theme.panel, 7)):
        disc(canvas.surface, color, (canvas.px(x), canvas.px(y - 5)), canvas.px(diameter))
    canvas.box((x - 8, y - 4, 16, 12), theme.dim, 3)
