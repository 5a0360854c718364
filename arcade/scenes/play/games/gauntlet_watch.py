"""Watching a gauntlet, which stops for a moment at each lost life and each choice."""

from ....modes.gauntlet import Gauntlet, Interlude
from ....ui.canvas import Canvas
from ..sounds import animate_stage
from ..watch import WatchReplay
from .gauntlet_screens import Offers, draw_sides

LINGER_MS, CHOICE_MS = 700, 2000


class WatchGauntlet(WatchReplay):
    choice: Offers | None = None
    _interlude_ms = 0.0

    @property
    def game(self) -> Gauntlet:
        assert isinstance(self.playback.game, Gauntlet)
        return self.playback.game

    def seek(self, moves: int) -> None:
        super().seek(moves)
        self.choice = None
        self._interlude_ms = 0

    def update(self, ms: float) -> bool:
        game = self.game
        if not game.interlude or self.paused or self._dragging or self.playback.finished:
            return super().update(ms)
        self._interlude_ms += ms * self.pace.boost
        self.pace.finish(ms)
        animate_stage(self.app, self.stage, ms)
        if self._interlude_ms >= LINGER_MS + (CHOICE_MS if game.interlude is Interlude.CHOICE else 0):
            self.seek(game.moves + 1)
        elif self.choice:
            self.choice.update(ms)
        elif self._interlude_ms >= LINGER_MS:
            self.choice = Offers(self.app, game)
            self.choice.select(game.place_picked(self.replay.moves[game.moves][0]))
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.choice:
            self.choice.draw(canvas)
            self.draw_bar(canvas)
        else:
            super().draw(canvas)
            draw_sides(canvas, self.stage.camera, self.game)
