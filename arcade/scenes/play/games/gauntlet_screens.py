"""What playing and watching a gauntlet both show: lives and progress beside the board, and the choice of a card."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from ....app.loop import App
from ....engine.board import Board
from ....engine.snake_area import snake_area_of
from ....engine.terrain import board_ways
from ....i18n import _, listed, pgettext
from ....jobs import Later
from ....modes.bargains import twists_of
from ....modes.gauntlet import STAGES, Gauntlet
from ....modes.twists.registry import TWISTS
from ....ui.canvas import Canvas
from ....ui.layout import (
    CAPTION,
    DETAIL,
    HEADING,
    LARGE,
    NOTE,
    SMALL,
    SMALL_GAP,
    centered,
    columns,
    cut_bottom,
    cut_left,
    inset,
    rows,
    stack,
)
from ....ui.shapes import disc
from ....ui.widgets import BAR_HEIGHT, backdrop
from ...common.hearts import HEART_PITCH, draw_lives
from ...common.hud import scenery_area
from ..art.camera import Camera
from ..art.pieces import sprite_icon
from ..art.stage import Stage
from ..margins import draw_panel, margins
from ..twist_card import TwistCard, card_height

WIDEST_CARD, CARD_GAP = 290, 22
PIP, CURRENT_PIP, PIP_PITCH = 21, 27, 30  # of the stages
PROGRESS_HEIGHT, TITLE_HEIGHT, LINE_HEIGHT, GIFT_HEIGHT = 44, 44, 26, 62
TITLE_SIZE = 32
PERK_ICON = 24
FIGURE_SECTION = 58


class Offers:
    """The three cards between two stages."""

    def __init__(self, app: App, game: Gauntlet) -> None:
        self.game = game
        self.cards = [TwistCard(app, card.hazard, card.dots) for card in game.offers]
        self.index = len(self.cards) // 2
        self.next_area = Later[list[Board]]()
        scenery_size = app.canvas.pixels(scenery_area(app.canvas)).size
        self._prepare = partial(_prepared, game.next_boards(), Stage.of(app), scenery_size, app.canvas.scale)

    def select(self, index: int) -> None:
        self.index = index % len(self.cards)

    def update(self, ms: float) -> bool:
        moved = [card.update(ms) for card in self.cards]
        return any(moved)

    def draw(self, canvas: Canvas, take: Callable[[int], object] | None = None) -> None:
        game = self.game
        width = min(WIDEST_CARD, (canvas.rect.width - 4 * CARD_GAP) // 3)
        heights = (
            PROGRESS_HEIGHT,
            TITLE_HEIGHT,
            LINE_HEIGHT,
            CARD_GAP,
            card_height(width) + SMALL_GAP + GIFT_HEIGHT,
            2 * LINE_HEIGHT,
        )
        _bar, room = cut_bottom(canvas.rect, BAR_HEIGHT)
        progress, title, note, _gap, row, standing, _rest = stack(centered(room, room.width, sum(heights)), *heights)
        backdrop(canvas)
        _draw_progress(canvas, columns(centered(progress, PIP_PITCH * STAGES, PIP), STAGES), game.stage + 1)
        canvas.text(_("Choose a bargain"), title.center, TITLE_SIZE, canvas.theme.accent, "center")
        next_up = _(
            "It lasts until stage {last}, but points and lives stay. Next is stage {stage}, {arena}.",
            last=min(STAGES, game.stage + game.terms.card_stages),
            stage=game.stage + 1,
            arena=_(game.next_arena.name),
        )
        canvas.text(next_up, note.center, DETAIL, canvas.theme.dim, "center")
        row = centered(row, len(self.cards) * (width + CARD_GAP) - CARD_GAP, row.height)
        for index, column in enumerate(columns(row, len(self.cards), CARD_GAP)):
            gift, card = cut_bottom(column, GIFT_HEIGHT, SMALL_GAP)
            self.cards[index].draw(canvas, card, index == self.index)
            self._draw_gift(canvas, gift, index)
            if take:
                canvas.hotspot(column, partial(take, index), partial(self.select, index), index == self.index)
        self._draw_standing(canvas, inset(standing, CARD_GAP, 0))
        self.next_area.get(game.stage, self._prepare)  # last, so that the cards' jobs go first

    def _draw_gift(self, canvas: Canvas, area: Rect, index: int) -> None:
        theme = canvas.theme
        gift = self.game.offers[index].gift
        ground, ink = (theme.accent, theme.background) if index == self.index else (theme.raised, theme.text)
        canvas.box(area, ground, 12)
        area = inset(area, SMALL_GAP)
        points = _("Points ×{multiplier:g}", multiplier=self.game.multiplier + gift.points)
        if not gift.perk:
            canvas.label(points, area, LARGE, ink, "center")
            return
        upper, lower = rows(area, 2)
        canvas.label(points, upper, LARGE, ink, "center")
        perk = centered(lower, min(lower.width, PERK_ICON + canvas.text_width(gift.perk, NOTE) + 2), lower.height)
        icon, words = cut_left(perk, PERK_ICON)
        if gift.life:
            draw_lives(canvas, icon, 1, 1)
        else:
            sprite = TWISTS[gift.twist].icon if gift.twist else "snip"
            canvas.picture(sprite_icon(sprite, canvas.px(PERK_ICON - 4)), icon)
        canvas.label(gift.perk, words, NOTE, ink)

    def _draw_standing(self, canvas: Canvas, area: Rect) -> None:
        game = self.game
        score_line, twist_line = rows(area, 2)
        score = _("Score {score}  ·  Points ×{multiplier:g}", score=game.score, multiplier=game.multiplier)
        hearts_width = HEART_PITCH * max(game.lives, game.terms.lives)
        score_line = centered(score_line, hearts_width + CARD_GAP + canvas.text_width(score), score_line.height)
        hearts, words = cut_left(score_line, hearts_width, CARD_GAP)
        draw_lives(canvas, hearts, game.lives, game.terms.lives)
        canvas.text(score, words.midleft)
        if staying := listed(_(TWISTS[name].title) for name in twists_of(game.staying)):
            canvas.label(_("Still in play: {twists}", twists=staying), twist_line, SMALL, canvas.theme.dim, "center")


def _prepared(boards: list[Board], stage: Stage, scenery_size: tuple[int, int], scale: float) -> list[Board]:
    """Fill the caches of these boards and their art, so that the next stage starts at once."""
    for board in boards:
        area = snake_area_of(board)
        ways = board_ways(board)
        area.starts(1)
        for cell in area.cells:
            ways(cell)
        stage.load_scenery(board, scenery_size, scale)
    return boards


def draw_sides(canvas: Canvas, camera: Camera, game: Gauntlet) -> None:
    if not (sides := margins(canvas, camera)):
        return
    left, right = sides
    lives, points = draw_panel(canvas, left, [_("Lives"), pgettext("the score multiplier", "Points")], FIGURE_SECTION)
    draw_lives(canvas, lives, game.lives, game.terms.lives)
    canvas.text(f"×{game.multiplier:g}", points.center, HEADING, canvas.theme.accent, "center")
    (stages,) = draw_panel(canvas, right, [_("Stage")], PIP_PITCH * (STAGES + 1))
    _draw_progress(canvas, rows(centered(stages, PIP, PIP_PITCH * STAGES), STAGES), game.stage)


def _draw_progress(canvas: Canvas, pips: list[Rect], stage: int) -> None:
    theme = canvas.theme
    thread = centered(pips[0], 2, 2).union(centered(pips[-1], 2, 2))
    canvas.box(thread, theme.raised, 0)
    for number, pip in enumerate(pips, 1):
        center = Vector2(pip.center) * canvas.scale
        ground, ink = (theme.accent, theme.background) if number <= stage else (theme.raised, theme.dim)
        if number == stage:
            disc(canvas.surface, theme.text, center, canvas.px(CURRENT_PIP))
        disc(canvas.surface, ground, center, canvas.px(PIP))
        canvas.text(str(number), pip.center, CAPTION, ink, "center")
