"""The end of the campaign: a crowned parade of the six worlds, and the player's totals."""

from math import sin

import pygame
from pygame import Rect, Surface, Vector2

from ....app.input.actions import Action
from ....app.loop import App
from ....app.scene import Command, Scene
from ....i18n import _
from ....jobs import Later
from ....modes.campaign import MOST_STARS, Progress, World, worlds
from ....ui.canvas import Canvas
from ....ui.layout import GAP, NOTE, SMALL_GAP, centered, columns, cut_bottom, inset, rows, stack
from ....ui.shapes import disc, shade
from ....ui.widgets import BAR_HEIGHT, backdrop
from ...common.star_row import draw_star, draw_star_total
from ..board_pictures import draw_level

SEGMENTS, SEGMENT_PITCH, GIRTH = 96, 5, 30
FALLING_STARS = 36
TITLE_HEIGHT, REMARK_HEIGHT, SNAKE_HEIGHT, TOTAL_HEIGHT = 60, 34, 162, 66
TITLE_SIZE, REMARK_SIZE, TOTAL_SIZE = 46, 18, 30
WIDEST_CARD, CARD_LINE = 180, 26
CROWN = ((-13, -13), (-17, -36), (-7, -26), (0, -40), (7, -26), (17, -36), (13, -13))  # from the head's centre


class Finale(Scene):
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = Progress(app.store.tallies())
        self.pictures = {world: Later[Surface]() for world in worlds()}
        self.seconds = 0.0
        app.play_sound("finale")

    def commands(self) -> list[Command]:
        return [Command(Action.CONFIRM, _("Continue"), self.close), *super().commands()]

    def update(self, ms: float) -> bool:
        moving = not self.app.settings["reduced_motion"]
        if moving:
            self.seconds += ms / 1000
        return moving

    def draw(self, canvas: Canvas) -> None:
        width = min(WIDEST_CARD, (canvas.rect.width - 2 * GAP) // len(worlds()))
        card_height = width * 2 // 3 + 2 * CARD_LINE + SMALL_GAP
        heights = TITLE_HEIGHT, REMARK_HEIGHT, SNAKE_HEIGHT, card_height, TOTAL_HEIGHT
        _bar, room = cut_bottom(canvas.rect, BAR_HEIGHT)
        page = centered(room, width * len(worlds()) - SMALL_GAP, sum(heights))
        title, remark, snake, cards, total, _rest = stack(page, *heights)
        backdrop(canvas)
        self._draw_falling_stars(canvas)
        canvas.text(_("The crown is yours!"), title.center, TITLE_SIZE, canvas.theme.accent, "center")
        canvas.text(self._remark(), remark.center, REMARK_SIZE, None, "center")
        self._draw_snake(canvas, Vector2(snake.center))
        for world, card in zip(worlds(), columns(cards, len(worlds()), SMALL_GAP), strict=True):
            self._draw_world(canvas, world, card)
        _draw_total(canvas, total, self.progress.stars, self.progress.most_stars, TOTAL_SIZE)
        self.draw_bar(canvas)

    def _draw_falling_stars(self, canvas: Canvas) -> None:
        for number in range(FALLING_STARS):  # the primes scatter them
            fallen = (number * 137 + self.seconds * (20 + number % 5 * 9)) % canvas.rect.height
            draw_star(canvas, (number * 211 % canvas.rect.width, fallen), 4 + number % 4, earned=False)

    def _draw_world(self, canvas: Canvas, world: World, card: Rect) -> None:
        levels = worlds()[world]
        words, picture = cut_bottom(inset(card, SMALL_GAP // 2), 2 * CARD_LINE)
        name, stars = rows(words, 2)
        canvas.box(card)
        draw_level(canvas, picture, levels[-1], self.pictures[world])
        canvas.label(_(world.title), name, NOTE, world.color, "center")
        _draw_total(canvas, stars, self.progress.stars_in(world), MOST_STARS * len(levels), NOTE)

    def _remark(self) -> str:
        progress = self.progress
        if progress.cleared < progress.total:
            return _(
                "You have cleared {cleared} of the {total} levels. The rest are waiting.",
                cleared=progress.cleared,
                total=progress.total,
            )
        if progress.stars < progress.most_stars:
            return _("You have cleared every level. Can you earn every star?")
        return _("Every level and every star. Thank you for playing.")

    def _draw_snake(self, canvas: Canvas, middle: Vector2) -> None:
        """It has a band in the colour of each world."""
        colors = [world.color for world in worlds()]
        scale = canvas.scale
        head = middle
        for number in range(SEGMENTS):
            head = middle + Vector2((number - SEGMENTS / 2) * SEGMENT_PITCH, 24 * sin(number / 7 - 3 * self.seconds))
            color = shade(colors[number * len(colors) // SEGMENTS], -0.12 if number % 8 < 4 else 0)
            disc(canvas.surface, color, head * scale, min(GIRTH, 8 + number) * scale)
        disc(canvas.surface, colors[-1], head * scale, 1.4 * GIRTH * scale)
        for side in (-4, 11):
            disc(canvas.surface, "white", (head + Vector2(side, -2)) * scale, 13 * scale)
            disc(canvas.surface, "black", (head + Vector2(side + 2, -2)) * scale, 6 * scale)
        crown = [(head + corner) * scale for corner in CROWN]
        pygame.draw.polygon(canvas.surface, canvas.theme.accent, crown)
        pygame.draw.aalines(canvas.surface, canvas.theme.accent, True, crown)


def _draw_total(canvas: Canvas, line: Rect, stars: int, most: int, size: int) -> None:
    """In the middle of the line."""
    width = round(1.4 * size) + canvas.text_width(f"{stars} / {most}", size)
    draw_star_total(canvas, centered(line, width, line.height).midright, stars, most, size)
