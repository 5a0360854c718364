"""The campaign's screen: a world at a time, with each level's picture, stars and terms."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.loop import App
from ...app.scene import Command, Scene
from ...i18n import N_, _, ngettext
from ...modes.campaign import MOST_STARS, SLOW_SPEED_MS, CampaignLevel, Progress, World, star_terms, worlds
from ...modes.twists.registry import TWISTS
from ...ui.canvas import Canvas
from ...ui.shapes import blend
from ...ui.widgets import page
from ..common.star_row import draw_star, draw_star_total, draw_stars
from ..play.ending.finale import Finale
from ..play.launch import play_level
from ..play.level_pictures import LevelPictures
from ..play.setups import Choice
from .collection import Collection

COLUMNS = 4
WIDEST, TAB_HEIGHT, LINE_HEIGHT = 1120, 54, 38
DETAIL_SHARE = 0.33  # of the width
SLOW_SETTING = "campaign_slow"


class Levels(Scene):
    guide = ((N_("Arrows or WASD"), N_("Choose a level. Past an edge is the next world.")),)

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app)
        self.choice, self.pictures = choice, LevelPictures(app.theme)
        self.slow = app.store.recall(SLOW_SETTING) is True
        self.progress = Progress(app.store.tallies())
        self.level = self.progress.next_level

    def resume(self) -> None:
        """The selection moves on past the levels that have just been cleared."""
        before, self.progress = self.progress, Progress(self.app.store.tallies())
        if cleared := [level.number for level in self.progress.fewest_moves if level not in before.fewest_moves]:
            self.level = self.progress.levels[min(max(cleared), self.progress.total - 1)]

    def commands(self) -> list[Command]:
        commands = [
            Command(Action.CONFIRM, _("Play"), partial(self.play, self.level), also="space"),
            Command("tab,page down", _("Next world"), partial(self.turn_world, 1)),
            Command("page up", _("Previous world"), partial(self.turn_world, -1), in_bar=False),
            Command("v", _("Speed: slow") if self.slow else _("Speed: full"), self.toggle_speed),
            Command("c", _("Collection"), lambda: self.app.push(Collection(self.app))),
            *super().commands(),
        ]
        if self.progress.stars_of[self.progress.levels[-1]]:
            commands.append(Command("f", _("Finale"), self.show_finale))
        return commands

    def play(self, level: CampaignLevel) -> None:
        self.level, mode = level, self.choice.mode
        self.app.play_sound("choose")
        if self.slow:
            mode = replace(mode, rules=mode.rules.at_speed(SLOW_SPEED_MS))
        play_level(self.app, replace(self.choice, mode=mode), level)

    def show_finale(self) -> None:
        self.app.push(Finale(self.app))

    def toggle_speed(self) -> None:
        self.slow = not self.slow
        self.app.store.remember(SLOW_SETTING, self.slow)
        self.app.toast(_("Slow speed clears a level, and earns up to two stars.") if self.slow else _("Full speed"))

    def select(self, level: CampaignLevel) -> None:
        self.level = level

    def open_world(self, world: World) -> None:
        self.level = min(worlds()[world], key=self.progress.stars_of.__getitem__)
        self.app.play_sound("move")

    def turn_world(self, by: int) -> None:
        self.open_world(self._world_after(by))

    def _world_after(self, by: int) -> World:
        order = list(worlds())
        return order[(order.index(self.level.world) + by) % len(order)]

    def press(self, press: Press) -> None:
        if way := press.direction:
            here = worlds()[self.level.world]
            row, column = divmod(here.index(self.level), COLUMNS)
            turn, column = divmod(column + way.dx, COLUMNS)
            there = worlds()[self._world_after(turn)]
            self.level = there[((row + way.dy) * COLUMNS + column) % len(there)]
            self.app.play_sound("move")

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            levels = self.progress.levels
            self.level = levels[(self.level.number - 1 - round(pointer.wheel)) % len(levels)]

    def update(self, ms: float) -> bool:
        return self.pictures.work_on([self.level, *worlds()[self.level.world]])

    def draw(self, canvas: Canvas) -> None:
        theme, world, progress = canvas.theme, self.level.world, self.progress
        body = page(canvas, _("Campaign"), width=min(WIDEST, canvas.rect.width - 24))
        draw_star_total(canvas, (body.right - 8, 36), progress.stars, progress.most_stars)
        cleared = _("{cleared} of {total} cleared", cleared=progress.cleared, total=progress.total)
        canvas.text(cleared, (body.right - 150, 37), 14, theme.dim, "midright")
        width = body.width // len(worlds())
        for place, each in enumerate(worlds()):
            self._draw_tab(canvas, each, Rect(body.left + place * width, body.top, width, TAB_HEIGHT).inflate(-6, 0))

        area = Rect(body.left + 3, body.top + TAB_HEIGHT + 8, body.width - 6, body.height - TAB_HEIGHT - 8)
        detail = area.move_to(width=round(area.width * DETAIL_SHARE)).move_to(right=area.right)
        area.width -= detail.width + 8
        canvas.box(area, blend(theme.panel, world.color, 0.22), 12)
        title = canvas.text(_(world.title), (area.left + 14, area.top + 23), 20, world.color)
        line = _("With added twists, a level earns no campaign stars.") if self.choice.twists else _(world.line)
        canvas.text(line, (area.right - 14, area.top + 25), 14, None, "midright", area.right - title.right - 30)
        levels = worlds()[world]
        width, height = (area.width - 12) // COLUMNS, (area.height - LINE_HEIGHT - 6) // -(-len(levels) // COLUMNS)
        for place, level in enumerate(levels):
            row, column = divmod(place, COLUMNS)
            tile = Rect(area.left + 6 + column * width, area.top + LINE_HEIGHT + row * height, width, height)
            self._draw_tile(canvas, level, tile.inflate(-8, -8))
        self._draw_detail(canvas, detail)
        self.draw_bar(canvas)

    def _draw_tab(self, canvas: Canvas, world: World, tab: Rect) -> None:
        theme, chosen = canvas.theme, world == self.level.world
        stars, most = self.progress.stars_in(world), MOST_STARS * len(worlds()[world])
        canvas.hotspot(tab, partial(self.open_world, world))
        canvas.box(tab, world.color if chosen else blend(theme.panel, world.color, 0.12))
        ink = theme.background if chosen else theme.text
        canvas.text(_(world.title), (tab.centerx, tab.top + 17), 15, ink, "center", tab.width - 6)
        figure = canvas.text(f"{stars}/{most}", (tab.right - 10, tab.top + 38), 12, ink, "midright")
        meter = Rect(tab.left + 10, tab.top + 35, figure.left - tab.left - 16, 7)
        canvas.box(meter, theme.background)
        if stars:
            canvas.box(meter.move_to(width=max(meter.height, meter.width * stars // most)), theme.accent)

    def _draw_tile(self, canvas: Canvas, level: CampaignLevel, tile: Rect) -> None:
        theme = canvas.theme
        canvas.hotspot(tile, partial(self.play, level), partial(self.select, level))
        if level is self.level:
            canvas.box(tile.inflate(8, 8), theme.accent, 12)
        canvas.box(tile, theme.panel, 8)
        self.pictures.draw(canvas, level, Rect(tile.left + 4, tile.top + 5, tile.width - 8, tile.height - 33))
        canvas.text(str(level.number), (tile.left + 8, tile.bottom - 14), 17)
        draw_stars(canvas, (tile.right - 34, tile.bottom - 14), 8, self.progress.stars_of[level])

    def _draw_detail(self, canvas: Canvas, panel: Rect) -> None:
        theme, level, rules = canvas.theme, self.level, self.level.rules
        canvas.box(panel, radius=12)
        inner = panel.inflate(-24, -24)
        picture = inner.move_to(height=inner.height - 240)
        self.pictures.draw(canvas, level, picture)
        y = picture.bottom
        canvas.text(
            _("{number}. {name}", number=level.number, name=_(level.name)), (inner.left, y + 22), 21, width=inner.width
        )
        # Translators: how many foods clear the level.
        tags = [
            _("Eat {quota}", quota=rules.quota),
            _("Length {length}", length=rules.length),
            *(_(TWISTS[name].title) for name in rules.twists),
        ]
        canvas.paragraph(" · ".join(tags), (inner.left, y + 38, inner.width, 36), 13, level.world.color)
        canvas.paragraph(_(level.tilemap.headers["help"]), (inner.left, y + 76, inner.width, 60), 14, theme.dim)
        for place, terms in enumerate(star_terms(rules.par)):
            earned, middle = place < self.progress.stars_of[level], y + 150 + place * 25
            draw_star(canvas, (inner.left + 9, middle), 9, earned)
            canvas.text(terms, (inner.left + 26, middle), 15, None if earned else theme.dim, width=inner.width - 26)
        moves = self.progress.fewest_moves.get(level)
        best = (
            ngettext("Your best is {count} move.", "Your best is {count} moves.", moves)
            if moves
            else _("Not cleared yet")
        )
        canvas.text(best, (inner.left, y + 231), 14, theme.accent if moves else theme.dim)
