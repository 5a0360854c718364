"""What playing and watching a gauntlet both show: lives and progress beside the board, and the choice of a twist."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Vector2

from ....app.loop import App
from ....engine.board import Board
from ....engine.snake_area import snake_area_of
from ....engine.terrain import board_ways
from ....i18n import _, pgettext
from ....jobs import Pending
from ....modes.gauntlet import LIVES, STAGES, Gauntlet, multiplier
from ....modes.twists.registry import TWISTS
from ....ui.canvas import Canvas
from ....ui.shapes import disc
from ....ui.widgets import BAR_HEIGHT, backdrop
from ...common.hud import scenery_area
from ..art.camera import Camera
from ..art.stage import Stage
from ..margins import draw_heading, draw_panel, margins
from ..twist_card import TwistCard, card_height

WIDEST_CARD, CARD_GAP = 290, 22
PIP_PITCH = 30
ABOVE_CARDS, BELOW_CARDS = 132, 100


class Offers:
    """The three cards between two stages."""

    def __init__(self, app: App, game: Gauntlet) -> None:
        self.game = game
        self.cards = [TwistCard(app, name) for name in game.offers]
        self.index = len(self.cards) // 2
        self.next_area = Pending[list[Board]]()
        self._prepare = partial(_prepared, game.next_boards(), Stage.of(app), app.canvas)

    def select(self, index: int) -> None:
        self.index = index % len(self.cards)

    def update(self, ms: float) -> bool:
        moved = [card.update(ms) for card in self.cards]
        self.next_area.make_once(self._prepare)
        self.next_area.arrived()
        return any(moved)

    def draw(self, canvas: Canvas, take: Callable[[int], object] | None = None) -> None:
        theme, game, middle, count = canvas.theme, self.game, canvas.rect.centerx, len(self.cards)
        width = min(WIDEST_CARD, (canvas.rect.width - 4 * CARD_GAP) // 3)
        height = card_height(width)
        top = (canvas.rect.height - BAR_HEIGHT - ABOVE_CARDS - height - BELOW_CARDS) // 2
        backdrop(canvas)
        _draw_progress(
            canvas, Vector2(middle - PIP_PITCH * (STAGES - 1) / 2, top + 22), Vector2(PIP_PITCH, 0), game.stage + 1
        )
        canvas.text(_("Choose a twist"), (middle, top + 66), 32, theme.accent, "center")
        next_up = _(
            "It stays for the rest of the run. Next is stage {stage}, {arena}.",
            stage=game.stage + 1,
            arena=_(game.next_arena.name),
        )
        canvas.text(next_up, (middle, top + 101), 15, theme.dim, "center")
        for place, card in enumerate(self.cards):
            x, chosen = middle + (place - (count - 1) / 2) * (width + CARD_GAP), place == self.index
            rect = Rect(0, 0, width, height).move_to(midtop=(x, top + ABOVE_CARDS))
            card.draw(canvas, rect, chosen)
            if take:
                canvas.hotspot(rect, partial(take, place), partial(self.select, place))
            pill = Rect(0, 0, 130, 28).move_to(midtop=(x, rect.bottom + 12))
            canvas.box(pill, theme.accent if chosen else theme.panel, 14)
            worth = _("Points ×{multiplier:g}", multiplier=multiplier((*game.taken, card.twist.name)))
            canvas.text(worth, pill.center, 16, theme.background if chosen else theme.text, "center")
        self._draw_standing(canvas, top + ABOVE_CARDS + height + 62)

    def _draw_standing(self, canvas: Canvas, y: int) -> None:
        game, middle = self.game, canvas.rect.centerx
        standing = _(
            "Score {score}  ·  Points ×{multiplier:g}", score=game.score, multiplier=multiplier(game.rules.twists)
        )
        words = canvas.text(standing, (middle + 40, y), 16, anchor="center")
        _draw_lives(canvas, Vector2(words.left - 50, y), game.lives)
        in_play = "  ·  ".join(_(TWISTS[name].title) for name in game.taken)
        canvas.text(in_play, (middle, y + 24), 13, canvas.theme.dim, "center", canvas.rect.width - 40)


def _prepared(boards: list[Board], stage: Stage, canvas: Canvas) -> list[Board]:
    """Fill the caches of these boards and their art, so that the next stage starts at once."""
    for board in boards:
        area, ways = snake_area_of(board), board_ways(board)
        area.starts(1)
        for cell in area.cells:
            ways(cell)
        stage.load_scenery(board, canvas.pixels(scenery_area(canvas)).size, canvas.scale)
    return boards


def draw_sides(canvas: Canvas, camera: Camera, game: Gauntlet) -> None:
    if not (sides := margins(canvas, camera)):
        return
    left, right = draw_panel(canvas, sides[0], 140), draw_panel(canvas, sides[1], 52 + PIP_PITCH * STAGES)
    draw_heading(canvas, _("Lives"), left, left.top + 12)
    _draw_lives(canvas, Vector2(left.centerx, left.top + 46), game.lives)
    draw_heading(canvas, pgettext("the score multiplier", "Points"), left, left.top + 76)
    worth = f"×{multiplier(game.rules.twists):g}"
    canvas.text(worth, (left.centerx, left.top + 110), 22, canvas.theme.accent, "center")
    draw_heading(canvas, _("Stage"), right, right.top + 12)
    _draw_progress(canvas, Vector2(right.centerx, right.top + 54), Vector2(0, PIP_PITCH), game.stage)


def _draw_progress(canvas: Canvas, first: Vector2, step: Vector2, stage: int) -> None:
    theme = canvas.theme
    canvas.box(Rect(first, step * (STAGES - 1)).inflate(2, 2), theme.raised, 0)
    for number in range(1, STAGES + 1):
        center, reached = first + step * (number - 1), number <= stage
        if number == stage:
            disc(canvas.surface, theme.text, center * canvas.scale, canvas.px(27))
        disc(canvas.surface, theme.accent if reached else theme.raised, center * canvas.scale, canvas.px(21))
        canvas.text(str(number), center, 12, theme.background if reached else theme.dim, "center")


def _draw_lives(canvas: Canvas, center: Vector2, lives: int) -> None:
    unit = 4.2 * canvas.scale
    for life in range(LIVES):
        color = canvas.theme.danger if life < lives else canvas.theme.raised
        heart = (center + Vector2(19 * (life - (LIVES - 1) / 2), 0)) * canvas.scale
        point = [heart + Vector2(corner) * unit for corner in ((-1.75, -0.1), (0, -0.7), (1.65, -0.1), (0, 1.8))]
        pygame.draw.polygon(canvas.surface, color, point)
        pygame.draw.aalines(canvas.surface, color, True, point)
        for side in (-1, 1):
            disc(canvas.surface, color, heart + Vector2(0.9 * side, -0.8) * unit, 2.2 * unit)
