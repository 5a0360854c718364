"""The end of a run: why it ended, its figures, and what to do next."""

from typing import TYPE_CHECKING

from pygame import Rect

from ...app.scene import Command, Scene
from ...engine.game import Ending
from ...ui.canvas import Canvas
from ...ui.widgets import draw_button

if TYPE_CHECKING:
    from .play import Play

DELAY_MS = 600  # the crash is seen before the card covers it
WIDTH, MARGIN, ROW = 480, 28, 32

CAUSES = {
    Ending.WALL: "You hit the wall",
    Ending.SELF: "The snake bit itself",
    Ending.HAZARD: "You fell into a hazard",
    Ending.RIVAL: "A rival won",
    Ending.TIME: "Time over",
    Ending.WON: "You won!",
    Ending.QUIT: "You quit",
}


class End(Scene):
    overlay = True

    def __init__(self, play: "Play") -> None:
        super().__init__(play.app)
        self.play = play
        self.ending = play.run.game.ended or Ending.QUIT
        self._wait_ms: float = 0 if self.ending is Ending.QUIT else DELAY_MS
        self._offers = play.offers(play)

    def commands(self) -> list[Command]:
        return self._offers

    def update(self, ms: float) -> bool:
        waiting = self._wait_ms > 0
        self._wait_ms -= ms
        if self.play.run.game.ended:
            self.play.driver.advance(ms)
        return self.play.animate(ms) or waiting

    def draw(self, canvas: Canvas) -> None:
        if self._wait_ms <= 0:
            canvas.darken(0.7)
            self._draw_card(canvas)
        self.draw_bar(canvas)

    def _draw_card(self, canvas: Canvas) -> None:
        theme, play, offers = canvas.theme, self.play, self._offers
        card = Rect(0, 0, WIDTH, 186 + ROW * ((len(offers) + 1) // 2))
        card.center = canvas.rect.center
        canvas.card(card)
        color = {Ending.WON: theme.accent, Ending.QUIT: theme.text}.get(self.ending, theme.danger)
        canvas.text(
            play.headline() or CAUSES[self.ending], (card.centerx, card.top + 38), 28, color, "center", WIDTH - 30
        )
        canvas.text(self._remark(), (card.centerx, card.top + 69), 15, theme.accent, "center")
        figures = play.summary()
        for place, (label, value) in enumerate(figures.items()):
            x = card.left + 16 + (WIDTH - 32) * (place + 0.5) / len(figures)
            canvas.text(label.upper(), (x, card.top + 101), 11, theme.dim, "center")
            canvas.text(value, (x, card.top + 126), 24 if len(value) < 7 else 18, anchor="center")
        canvas.box((card.left + MARGIN, card.top + 154, WIDTH - 2 * MARGIN, 1), theme.raised, 0)
        for place, offer in enumerate(offers):
            row, column = divmod(place, 2)
            draw_button(canvas, self.button(offer), card.left + MARGIN + column * 224, card.top + 184 + row * ROW)

    def _remark(self) -> str:
        play = self.play
        if not play.run.counts:
            moves = len(play.run.result().moves)
            return f"The score and the replay stop at move {moves}" if moves else "This run was practice"
        if len(play.setup.rules.players) > 1:
            return ""
        if play.new_best:
            return "A new best!"
        if play.ghost:
            lead = play.run.score - play.ghost.replay.score
            return f"You beat the ghost by {lead}" if lead > 0 else f"The ghost scored {play.ghost.replay.score}"
        return ""
