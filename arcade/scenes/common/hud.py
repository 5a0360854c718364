"""The strip of figures above a game, and the words shown over it."""

from pygame import Rect

from ...engine.game import Game
from ...i18n import _
from ...ui.canvas import Canvas
from ...ui.widgets import BAR_HEIGHT

HEIGHT = 54
TIME_BAR = 4  # along the foot of the strip
LOW_TIME = 0.25  # of the whole


def draw_hud(canvas: Canvas, title: str, note: str, figures: dict[str, str], game: Game, prompt: str = "") -> Rect:
    """In a match, the players' scores get their colours. Returns the space left for the board.

    A prompt goes up here, where it hides no food.
    """
    theme, time_left, players = canvas.theme, game.time_left(), len(game.rules.players)
    colors = (
        dict(zip(game.scores(), theme.snakes[:players], strict=False)) if players > 1 else {_("Score"): theme.accent}
    )
    canvas.surface.fill(theme.background)
    canvas.box((0, 0, canvas.rect.width + 1, HEIGHT), radius=0)
    right = canvas.rect.right - 18
    for label, value in reversed(figures.items()):
        # Wide enough for the digits to change without the others moving.
        digits = canvas.text_width("0" * max(3, len(value)), 20)
        width = max(canvas.text_width(label.upper(), 11), canvas.text_width(value, 20), digits)
        canvas.text(label.upper(), (right, 15), 11, theme.dim, "midright")
        canvas.text(value, (right, 36), 20, colors.get(label, theme.text), "midright")
        right -= width + 22
    if prompt:
        pill = Rect(10, 25, min(canvas.text_width(prompt, 15) + 18, right - 10), 22)
        canvas.text(f"{title}  ·  {note}" if note else title, (18, 13), 14, width=right - 18)
        canvas.box(pill, theme.accent, 8)
        canvas.text(prompt, pill.center, 15, theme.background, "center", pill.width - 8)
    else:
        canvas.text(title, (18, 20 if note else HEIGHT / 2), 20, width=right - 18)
        canvas.text(note, (18, 41), 13, theme.dim, width=right - 18)
    if time_left is not None:
        canvas.box((0, HEIGHT - TIME_BAR, canvas.rect.width + 1, TIME_BAR), theme.raised, 0)
        color = theme.accent if time_left > LOW_TIME else theme.danger
        canvas.box((0, HEIGHT - TIME_BAR, canvas.rect.width * time_left, TIME_BAR), color, 0)
    return board_area(canvas)


def scenery_area(canvas: Canvas) -> Rect:
    return Rect(0, HEIGHT, canvas.rect.width, canvas.rect.height - HEIGHT - BAR_HEIGHT)


def board_area(canvas: Canvas) -> Rect:
    return scenery_area(canvas).inflate(-16, -16)


def draw_banner(canvas: Canvas, headline: str, detail: str = "", size: int = 30, low: bool = False) -> None:
    theme = canvas.theme
    width = max(canvas.text_width(headline, size), canvas.text_width(detail, 15)) + 56
    card = Rect(0, 0, min(width, canvas.rect.width - 40), size + (60 if detail else 32))
    card.center = (canvas.rect.centerx, canvas.rect.height * (3 if low else 1) // 4)
    canvas.card(card)
    canvas.text(headline, (card.centerx, card.top + 17 + size / 2), size, theme.accent, "center", card.width - 20)
    canvas.text(detail, (card.centerx, card.bottom - 24), 15, theme.dim, "center", card.width - 20)


def clock_time(seconds: float) -> str:
    minutes, whole = divmod(int(seconds), 60)
    return f"{minutes}:{whole:02}"
