"""The end of the campaign: a crowned parade of the six worlds, and the player's totals."""

from math import sin

import pygame
from pygame import Rect, Vector2

from ....app.input.actions import Action
from ....app.loop import App
from ....app.scene import Command, Scene
from ....i18n import _
from ....modes.campaign import MOST_STARS, Progress, worlds
from ....ui.canvas import Canvas
from ....ui.shapes import disc, shade
from ....ui.widgets import backdrop
from ...common.star_row import draw_star, draw_star_total
from ..level_pictures import LevelPictures

SEGMENTS, SEGMENT_PITCH, GIRTH = 96, 5, 30
FALLING_STARS = 36
CROWN = ((-13, -13), (-17, -36), (-7, -26), (0, -40), (7, -26), (17, -36), (13, -13))  # from the head's centre


class Finale(Scene):
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress, self.pictures = Progress(app.store.tallies()), LevelPictures(app.theme)
        self.seconds = 0.0
        app.play_sound("finale")

    def commands(self) -> list[Command]:
        return [Command(Action.CONFIRM, _("Continue"), self.close), *super().commands()]

    def update(self, ms: float) -> bool:
        moving = not self.app.settings["reduced_motion"]
        if moving:
            self.seconds += ms / 1000
        return self.pictures.work_on([levels[-1] for levels in worlds().values()]) or moving

    def draw(self, canvas: Canvas) -> None:
        theme, progress, (x, y) = canvas.theme, self.progress, canvas.rect.center
        backdrop(canvas)
        for number in range(FALLING_STARS):
            fallen = (number * 137 + self.seconds * (20 + number % 5 * 9)) % canvas.rect.height
            draw_star(canvas, (number * 211 % canvas.rect.width, fallen), 4 + number % 4, earned=False)
        canvas.text(_("The crown is yours!"), (x, y - 235), 46, theme.accent, "center")
        canvas.text(self._remark(), (x, y - 188), 18, None, "center")
        self._draw_snake(canvas, Vector2(x, y - 90))
        width = min(180, (canvas.rect.width - 24) // len(worlds()))
        for place, (world, levels) in enumerate(worlds().items()):
            card = Rect(x + (place - len(worlds()) / 2) * width, y - 10, width, width * 2 // 3 + 62).inflate(-8, 0)
            canvas.box(card)
            self.pictures.draw(canvas, levels[-1], card.move_to(height=card.height - 52).inflate(-8, -8))
            canvas.text(_(world.title), (card.centerx, card.bottom - 40), 14, world.color, "center", card.width - 4)
            most = MOST_STARS * len(levels)
            draw_star_total(canvas, (card.centerx + 32, card.bottom - 17), progress.stars_in(world), most, 14)
        draw_star_total(canvas, (x + 75, y + 205), progress.stars, progress.most_stars, 30)
        self.draw_bar(canvas)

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
        colors, scale, head = [world.color for world in worlds()], canvas.scale, middle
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
