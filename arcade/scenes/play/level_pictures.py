"""Pictures of the campaign's levels, made beside the loop so that no screen stalls."""

from dataclasses import replace

import pygame
from pygame import Rect, Surface

from ...engine.run import Setup
from ...jobs import Pending
from ...modes.campaign import CampaignLevel
from ...modes.levels import LEVELS
from ...modes.twists.registry import TWISTS
from ...ui.canvas import Canvas
from ...ui.theme import Theme
from .art.stage import Stage

CELL = 20  # pixels


class LevelPictures:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._next = Pending[tuple[CampaignLevel, Surface]]()
        self._pictures: dict[CampaignLevel, Surface] = {}
        self._scaled: dict[tuple[CampaignLevel, tuple[int, int]], Surface] = {}

    def work_on(self, wanted: list[CampaignLevel]) -> bool:
        """Go on with the first that is missing. Returns whether another is ready."""
        if not self._next.busy and (level := next((each for each in wanted if each not in self._pictures), None)):
            self._next.make(lambda: (level, _picture_of(level, self.theme)))
        self._next.arrived()
        made, self._next.value = self._next.value, None
        self._pictures.update([made] if made else [])
        return bool(made)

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


def _picture_of(level: CampaignLevel, theme: Theme) -> Surface:
    setup = Setup.of(LEVELS, LEVELS.rules, level.tilemap, None, None)
    lit = replace(setup.rules, twists=tuple(name for name in setup.rules.twists if not TWISTS[name].hides_board))
    game = replace(setup, rules=lit).play([])
    picture = Surface((game.board.grid.width * CELL, game.board.grid.height * CELL))
    Stage(theme, calm=True).draw(picture, 1, game, whole=True)
    return picture
