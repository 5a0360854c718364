"""Still pictures of games as they begin, for the pickers."""

from dataclasses import replace
from functools import partial

from pygame import Rect, Surface
from pygame.transform import smoothscale

from ...engine.game import Mode
from ...engine.run import Setup
from ...jobs import Later
from ...modes.campaign import CampaignLevel
from ...modes.levels import LEVELS
from ...modes.twists.registry import TWISTS
from ...ui.canvas import Canvas
from ...ui.theme import Theme
from ..common.tiles import draw_fitted
from .art.stage import Stage

CELL = 20  # pixels, before the picture is scaled
SMALL_BOARD_SIDE, LONGEST_SIDE = 400, 1000  # likewise; a small board gets larger cells, so as not to blur


def start_picture(setup: Setup, theme: Theme, size: tuple[int, int] | None = None) -> Surface:
    """A game as it would begin, scaled to fit any `size`."""
    game = setup.play([])
    grid = game.board.grid
    across = max(grid.width, grid.height)
    cell = max(2, SMALL_BOARD_SIDE // across, min(CELL, LONGEST_SIDE // across))
    natural = Rect(0, 0, grid.width * cell, grid.height * cell)
    fitted = natural.fit(Rect((0, 0), size)) if size else natural
    large = Surface(max(natural.size, fitted.size))
    Stage(theme._replace(background=theme.panel), calm=True).draw(large, 2, game, whole=True)
    return smoothscale(large, fitted.size)


def draw_level(canvas: Canvas, area: Rect, level: CampaignLevel, later: Later[Surface], mode: Mode = LEVELS) -> None:
    """An empty frame stands in until the picture is made."""
    if picture := later.get(canvas.theme, partial(_level_picture, level, mode, canvas.theme)):
        draw_fitted(canvas, picture, area)
    else:
        canvas.box(area, canvas.theme.background)


def _level_picture(level: CampaignLevel, mode: Mode, theme: Theme) -> Surface:
    setup = Setup.of(mode, mode.rules, level.tilemap, None, None)
    visible = tuple(name for name in setup.rules.twists if not TWISTS[name].hides_board)
    return start_picture(replace(setup, rules=replace(setup.rules, twists=visible)), theme)
