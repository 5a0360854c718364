"""Choosing a level: a world at a time, with each level's picture, stars and terms."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from math import ceil

from pygame import Rect, Surface

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.loop import App
from ...app.scene import Command, Guide, Scene, rare
from ...i18n import N_, _, ngettext
from ...jobs import Later
from ...modes.campaign import SLOW_SPEED_MS, CampaignLevel, Progress, World, star_terms
from ...modes.twists.registry import TWISTS
from ...ui.canvas import Canvas, line_pitch
from ...ui.layout import (
    CAPTION,
    DETAIL,
    GAP,
    HEADING,
    LABEL,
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
from ...ui.widgets import page, page_heading
from ..common.star_row import draw_star, draw_star_total, draw_stars
from ..common.tiles import picture_tile
from ..play.board_pictures import draw_level
from ..play.ending.finale import Finale
from ..play.launch import play_level
from ..play.setups import Choice
from ..play.sharing import share_command, share_with_best
from ..play.slow_speed import SLOW, speed_command
from .collection import Collection

WIDEST = 1120
TAB_HEIGHT = 54
LINE_HEIGHT = 26
NAME_HEIGHT = 34
TOTAL_WIDTH = 138  # of the stars in the heading
STAR_RADIUS = 8
METER_HEIGHT = 7
WORDS_HEIGHT = 240  # under the large picture
DETAIL_SHARE = 0.33  # of the width


class LevelPicker(Scene):
    """What the campaign and the puzzles share."""

    progress_kind = Progress
    tile_rows = 3
    heading = N_("Campaign")
    next_world = N_("Next world")
    previous_world = N_("Previous world")
    guide: Guide = (("{move}", N_("Choose a level. Past an edge is the next world.")),)

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app)
        self.choice = choice
        self._pictures: dict[CampaignLevel, Later[Surface]] = defaultdict(Later)
        self.progress = self.progress_kind(app.store.tallies())
        self.level = self.progress.next_level

    def resume(self) -> None:
        """The selection moves on past the levels that have just been cleared."""
        before = self.progress
        self.progress = self.progress_kind(self.app.store.tallies())
        if cleared := [level.number for level in self.progress.fewest_moves if level not in before.fewest_moves]:
            self.level = self.progress.levels[min(max(cleared), self.progress.total - 1)]

    def commands(self) -> list[Command]:
        return [
            Command(Action.CONFIRM, _("Play"), partial(self.play, self.level), also="space"),
            Command("tab,page down", _(self.next_world), partial(self.turn_world, 1)),
            rare("page up", _(self.previous_world), partial(self.turn_world, -1)),
            *self.own_commands(),
            share_command(self._share, in_bar=True),
            *super().commands(),
        ]

    def _share(self) -> None:
        share_with_best(self.app, partial(replace(self.choice, tilemap=self.level.tilemap).setup, self.app))

    def own_commands(self) -> list[Command]:
        return []

    def play(self, level: CampaignLevel) -> None:
        self.level = level
        self.app.play_sound("choose")
        self.start(level)

    def start(self, level: CampaignLevel) -> None:
        raise NotImplementedError

    def star_terms(self, level: CampaignLevel) -> tuple[str, ...]:
        raise NotImplementedError

    def draw_about(self, canvas: Canvas, level: CampaignLevel, area: Rect) -> None:
        """The words between a level's name and its stars."""
        raise NotImplementedError

    def select(self, level: CampaignLevel) -> None:
        self.level = level

    def open_world(self, world: World) -> None:
        self.level = min(self.progress.worlds[world], key=self.progress.stars_of.__getitem__)
        self.app.play_sound("move")

    def turn_world(self, by: int) -> None:
        self.open_world(self._world_after(by))

    def _world_after(self, by: int) -> World:
        order = list(self.progress.worlds)
        return order[(order.index(self.level.world) + by) % len(order)]

    def press(self, press: Press) -> None:
        if way := press.direction:
            here = self.progress.worlds[self.level.world]
            row, column = divmod(here.index(self.level), self._across(here))
            turn = (column + way.dx) // self._across(here)
            there = self.progress.worlds[self._world_after(turn)]
            across = self._across(there)
            column = 0 if turn > 0 else (column + way.dx) % across
            self.level = there[((row + way.dy) * across + column) % len(there)]
            self.app.play_sound("move")

    def _across(self, levels: list[CampaignLevel]) -> int:
        return ceil(len(levels) / self.tile_rows)

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            levels = self.progress.levels
            self.level = levels[(self.level.number - 1 - round(pointer.wheel)) % len(levels)]

    def draw(self, canvas: Canvas) -> None:
        progress = self.progress
        body = page(canvas, _(self.heading), widest=WIDEST)
        total, heading = cut_right(page_heading(body), TOTAL_WIDTH)
        draw_star_total(canvas, total.midright, progress.stars, progress.most_stars)
        cleared = _("{cleared} of {total} cleared", cleared=progress.cleared, total=progress.total)
        canvas.label(cleared, heading, NOTE, canvas.theme.dim, "midright")
        tabs, below = cut_top(body, TAB_HEIGHT, SMALL_GAP)
        for world, tab in zip(self.progress.worlds, columns(tabs, len(self.progress.worlds), SMALL_GAP), strict=True):
            self._draw_tab(canvas, world, tab)
        detail, area = cut_right(below, round(below.width * DETAIL_SHARE), SMALL_GAP)
        self._draw_detail(canvas, canvas.panel(detail))  # first, so that its picture is made first
        self._draw_world(canvas, area)
        self.draw_bar(canvas)

    def _draw_tab(self, canvas: Canvas, world: World, tab: Rect) -> None:
        theme = canvas.theme
        chosen = world == self.level.world
        stars = self.progress.stars_in(world)
        most = self.progress.stars_a_level * len(self.progress.worlds[world])
        canvas.hotspot(tab, partial(self.open_world, world))
        canvas.box(tab, world.color if chosen else blend(theme.panel, world.color, 0.12))
        ink = theme.background if chosen else theme.text
        name, below = cut_top(inset(tab, 2, 4), LINE_HEIGHT)
        canvas.label(_(world.title), name, DETAIL, ink, "center")
        below = inset(below, SMALL_GAP, 0)
        figure = canvas.label(f"{stars}/{most}", below, CAPTION, ink, "midright")
        _figure, track = cut_right(below, figure.width, SMALL_GAP)
        meter = centered(track, track.width, METER_HEIGHT)
        canvas.box(meter, theme.background)
        if stars:
            canvas.box(meter.move_to(width=max(meter.height, meter.width * stars // most)), theme.accent)

    def _draw_world(self, canvas: Canvas, panel: Rect) -> None:
        world = self.level.world
        inside = canvas.panel(panel, blend(canvas.theme.panel, world.color, 0.22))
        heading, area = cut_top(inside, LINE_HEIGHT - 4, SMALL_GAP)
        title = canvas.label(_(world.title), heading, LARGE, world.color)
        line = _("With added twists, a level earns no campaign stars.") if self.choice.twists else _(world.line)
        canvas.label(line, cut_left(heading, title.width, GAP)[1], NOTE, anchor="midright")
        levels = self.progress.worlds[world]
        most = self.progress.stars_a_level
        for level, tile in zip(levels, grid(area, len(levels), self._across(levels)), strict=True):
            canvas.hotspot(tile, partial(self.play, level), partial(self.select, level), level is self.level)
            picture, caption = picture_tile(canvas, tile, level is self.level, LINE_HEIGHT)
            draw_level(canvas, picture, level, self._pictures[level], self.choice.mode)
            canvas.label(str(level.number), caption, LABEL)
            stars, _number = cut_right(caption, most * 2 * STAR_RADIUS)
            draw_stars(canvas, stars.center, STAR_RADIUS, self.progress.stars_of[level], most)

    def _draw_detail(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        level = self.level
        words, picture = cut_bottom(area, WORDS_HEIGHT)
        draw_level(canvas, picture, level, self._pictures[level], self.choice.mode)
        name, words = cut_top(words, NAME_HEIGHT, 2)
        below, about = cut_bottom(words, (self.progress.stars_a_level + 1) * LINE_HEIGHT)
        canvas.label(_("{number}. {name}", number=level.number, name=_(level.name)), name, HEADING)
        self.draw_about(canvas, level, about)
        for place, terms in enumerate(self.star_terms(level)):
            earned = place < self.progress.stars_of[level]
            line, below = cut_top(below, LINE_HEIGHT)
            star, line = cut_left(line, 2 * STAR_RADIUS, SMALL_GAP)
            draw_star(canvas, star.center, STAR_RADIUS + 1, earned)
            canvas.label(terms, line, DETAIL, None if earned else theme.dim)
        if moves := self.progress.fewest_moves.get(level):
            best = ngettext("Your best is {count} move.", "Your best is {count} moves.", moves)
            canvas.label(best, below, NOTE, theme.accent)
        else:
            canvas.label(_("Not cleared yet"), below, NOTE, theme.dim)


class Levels(LevelPicker):
    def own_commands(self) -> list[Command]:
        commands = [
            speed_command(self.app, _("Slow speed clears a level, and earns up to two stars.")),
            Command("c", _("Collection"), lambda: self.app.push(Collection(self.app))),
        ]
        if self.progress.stars_of[self.progress.levels[-1]]:
            commands.append(Command("f", _("Finale"), self.show_finale))
        return commands

    def start(self, level: CampaignLevel) -> None:
        mode = self.choice.mode
        if self.app.settings[SLOW]:
            mode = replace(mode, rules=mode.rules.at_speed(SLOW_SPEED_MS))
        play_level(self.app, replace(self.choice, mode=mode), level)

    def show_finale(self) -> None:
        self.app.push(Finale(self.app))

    def star_terms(self, level: CampaignLevel) -> tuple[str, ...]:
        return star_terms(level.rules.par)

    def draw_about(self, canvas: Canvas, level: CampaignLevel, area: Rect) -> None:
        rules = level.rules
        tag_lines, advice = cut_top(area, 2 * line_pitch(SMALL), 2)
        # Translators: how many foods clear the level.
        tags = [
            _("Eat {quota}", quota=rules.quota),
            _("Length {length}", length=rules.length),
            *(_(TWISTS[twist].title) for twist in rules.twists),
        ]
        canvas.paragraph(" · ".join(tags), tag_lines, SMALL, level.world.color)
        canvas.paragraph(_(level.tilemap.headers["help"]), advice, NOTE, canvas.theme.dim)
