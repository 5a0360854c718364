"""The strip of figures above a game, and the words shown over it."""

from pygame import Rect

from ...engine.game import Game
from ...i18n import _
from ...ui.canvas import Canvas
from ...ui.layout import DETAIL, LARGE, MARGIN, NOTE, SMALL, SMALL_GAP, TINY, cut_bottom, cut_right, cut_top, inset
from ...ui.widgets import BAR_HEIGHT

HEIGHT = 54
SIDE = 18  # the margin at each end of the strip
FIGURE_GAP = 22
PROMPT_HEIGHT = 22
TIME_BAR = 4  # along the foot of the strip
LOW_TIME = 0.25  # of the whole


def draw_hud(canvas: Canvas, title: str, note: str, figures: dict[str, str], game: Game, prompt: str = "") -> Rect:
    """In a match, the players' scores get their colours. Returns the space left for the board.

    A prompt goes up here, where it hides no food.
    """
    theme = canvas.theme
    strip = Rect(0, 0, canvas.rect.width + 1, HEIGHT)
    canvas.surface.fill(theme.background)
    canvas.box(strip, radius=0)
    area = _draw_figures(canvas, inset(canvas.rect.move_to(height=HEIGHT), SIDE, 0), figures, game)
    if prompt:
        upper, lower = cut_top(area, HEIGHT // 2 - 1)
        canvas.label(f"{title}  ·  {note}" if note else title, upper, NOTE)
        width = min(canvas.text_width(prompt, DETAIL) + SIDE, area.width + SMALL_GAP)
        pill = Rect(lower.left - SMALL_GAP, lower.top - 1, width, PROMPT_HEIGHT)
        canvas.box(pill, theme.accent, 8)
        canvas.label(prompt, inset(pill, 4), DETAIL, theme.background, "center")
    elif note:
        canvas.label(title, cut_top(area, 40)[0], LARGE)
        canvas.label(note, cut_bottom(area, 26)[0], SMALL, theme.dim)
    else:
        canvas.label(title, area, LARGE)
    time_left = game.time_left()
    if time_left is not None:
        bar, _above = cut_bottom(strip, TIME_BAR)
        canvas.box(bar, theme.raised, 0)
        color = theme.accent if time_left > LOW_TIME else theme.danger
        canvas.box(bar.move_to(width=canvas.rect.width * time_left), color, 0)
    return board_area(canvas)


def _draw_figures(canvas: Canvas, area: Rect, figures: dict[str, str], game: Game) -> Rect:
    """From the right. Returns the space that is left."""
    theme = canvas.theme
    players = len(game.rules.players)
    colors = {_("Score"): theme.accent}
    if players > 1:
        colors = dict(zip(game.scores(), theme.snakes[:players], strict=False))
    for label, value in reversed(figures.items()):
        # Wide enough for the digits to change without the others moving.
        digits = canvas.text_width("0" * max(3, len(value)), LARGE)
        width = max(canvas.text_width(label.upper(), TINY), canvas.text_width(value, LARGE), digits)
        place, area = cut_right(area, width, FIGURE_GAP)
        canvas.text(label.upper(), cut_top(place, 30)[0].midright, TINY, theme.dim, "midright")
        canvas.text(value, cut_bottom(place, 36)[0].midright, LARGE, colors.get(label, theme.text), "midright")
    return area


def scenery_area(canvas: Canvas) -> Rect:
    _strip, below = cut_top(canvas.rect, HEIGHT)
    return cut_bottom(below, BAR_HEIGHT)[1]


def board_area(canvas: Canvas) -> Rect:
    return inset(scenery_area(canvas), SMALL_GAP)


def draw_banner(canvas: Canvas, headline: str, detail: str = "", size: int = 30, low: bool = False) -> None:
    theme = canvas.theme
    width = max(canvas.text_width(headline, size), canvas.text_width(detail, DETAIL)) + 56
    card = Rect(0, 0, min(width, canvas.rect.width - 40), size + (60 if detail else 32))
    card.center = (canvas.rect.centerx, canvas.rect.height * (3 if low else 1) // 4)
    canvas.card(card)
    canvas.text(headline, (card.centerx, card.top + 17 + size / 2), size, theme.accent, "center", card.width - 20)
    canvas.text(detail, (card.centerx, card.bottom - MARGIN), DETAIL, theme.dim, "center", card.width - 20)


def clock_time(seconds: float) -> str:
    minutes, whole = divmod(int(seconds), 60)
    return f"{minutes}:{whole:02}"
