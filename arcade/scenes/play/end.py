"""The end of a run: why it ended, its figures, and what to do next."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from ...app.loop import App
from ...app.scene import Command, Scene
from ...engine.game import Ending
from ...ui.canvas import Canvas
from ...ui.widgets import draw_button

DELAY_MS = 600  # the crash is seen before the card covers it
WIDTH, MARGIN, ROW = 480, 28, 32
LONG_FIGURE = 7  # characters

CAUSES = {
    Ending.WALL: "You hit the wall",
    Ending.SELF: "The snake bit itself",
    Ending.HAZARD: "You fell into a hazard",
    Ending.RIVAL: "A rival won",
    Ending.TWIST: "A twist caught you",
    Ending.TIME: "Time over",
    Ending.WON: "You won!",
    Ending.QUIT: "You quit",
}


class Outcome(NamedTuple):
    ending: Ending
    headline: str
    remark: str
    figures: dict[str, str]


class End(Scene):
    overlay = True

    def __init__(self, app: App, outcome: Outcome, offers: list[Command], animate: Callable[[float], bool]) -> None:
        """`animate` keeps the board under the card moving."""
        super().__init__(app)
        self.outcome, self._offers, self._animate = outcome, offers, animate
        self._wait_ms: float = 0 if outcome.ending is Ending.QUIT else DELAY_MS

    def commands(self) -> list[Command]:
        return self._offers

    def update(self, ms: float) -> bool:
        waiting = self._wait_ms > 0
        self._wait_ms -= ms
        return self._animate(ms) or waiting

    def draw(self, canvas: Canvas) -> None:
        if self._wait_ms <= 0:
            canvas.darken(0.7)
            self._draw_card(canvas)
        self.draw_bar(canvas)

    def _draw_card(self, canvas: Canvas) -> None:
        theme, offers = canvas.theme, self._offers
        ending, headline, remark, figures = self.outcome
        card = Rect(0, 0, WIDTH, 186 + ROW * ((len(offers) + 1) // 2)).move_to(center=canvas.rect.center)
        canvas.card(card)
        color = {Ending.WON: theme.accent, Ending.QUIT: theme.text}.get(ending, theme.danger)
        canvas.text(headline, (card.centerx, card.top + 38), 28, color, "center", WIDTH - 30)
        canvas.text(remark, (card.centerx, card.top + 69), 15, theme.accent, "center")
        for place, (label, value) in enumerate(figures.items()):
            x = card.left + 16 + (WIDTH - 32) * (place + 0.5) / len(figures)
            canvas.text(label.upper(), (x, card.top + 101), 11, theme.dim, "center")
            canvas.text(value, (x, card.top + 126), 24 if len(value) < LONG_FIGURE else 18, anchor="center")
        canvas.box((card.left + MARGIN, card.top + 154, WIDTH - 2 * MARGIN, 1), theme.raised, 0)
        for place, offer in enumerate(offers):
            row, column = divmod(place, 2)
            draw_button(canvas, self.button(offer), card.left + MARGIN + column * 224, card.top + 184 + row * ROW)
