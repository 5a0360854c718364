"""Pictures of the campaign's levels, made a little each frame so that no screen stalls."""

from dataclasses import replace

import pygame
from pygame import Rect, Surface

from ...engine.game import Game
from ...engine.run import Setup
from ...modes.campaign import CampaignLevel
from ...modes.levels import LEVELS
from ...ui.canvas import Canvas
from ...ui.theme import Theme
from .art.stage import Stage

CELL = 20  # pixels


class LevelPictures:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._games: dict[CampaignLevel, Game] = {}
        self._pictures: dict[CampaignLevel, Surface] = {}
        self._scaled: dict[tuple[CampaignLevel, tuple[int, int]], Surface] = {}

    def work_on(self, wanted: list[CampaignLevel]) -> bool:
        """Set up or draw the first that is missing. Returns whether there was one."""
        level = next((level for level in wanted if level not in self._pictures), None)
        if level in self._games:
            game = self._games.pop(level)
            picture = self._pictures[level] = Surface((game.board.grid.width * CELL, game.board.grid.height * CELL))
            Stage(self.theme, calm=True).draw(picture, 1, game, whole=True)
        elif level:
            setup = Setup.of(LEVELS, LEVELS.rules, level.tilemap, None, None)
            lit = replace(setup.rules, twists=tuple(set(setup.rules.twists) - {"dark"}))
            self._games[level] = replace(setup, rules=lit).play([])
        return bool(level)

    def draw(self, canvas: Canvas, level: CampaignLevel, place: Rect) -> None:
        """Until it is made, an empty frame."""
        if level not in self._pictures:
            canvas.box(place, canvas.theme.background, 4)
            return
        picture = self._pictures[level]
        size = picture.get_rect().fit(canvas.pixels(place)).size
        if (level, size) not in self._scaled:
            if len(self._scaled) > 2 * len(self._pictures):  # the window has changed size
                self._scaled.clear()
            self._scaled[level, size] = pygame.transform.smoothscale(picture, size)
        canvas.picture(self._scaled[level, size], place)
