"""Playing a gauntlet: stages, lost lives and the choice of a card."""

from pygame import Rect

from ....app.input.actions import Action, Press
from ....app.scene import Command
from ....engine.game import Event
from ....i18n import _, ngettext, pgettext
from ....modes.gauntlet import PICKS, STAGES, Gauntlet, Interlude
from ....ui.canvas import Canvas
from ...common.hud import clock_time, draw_banner
from ..ending.outcome import cause
from .gauntlet_screens import Offers, draw_sides
from .snake_play import SnakePlay

BANNER_MS = 1400  # keys meant for the snake do nothing meanwhile
AUTOPILOT_CHOICE_MS = 1800


class GauntletPlay(SnakePlay):
    choice: Offers | None = None
    _interlude_ms = 0.0

    @property
    def game(self) -> Gauntlet:
        assert isinstance(self.run.game, Gauntlet)
        return self.run.game

    @property
    def steers(self) -> bool:
        return not self.choice

    def commands(self) -> list[Command]:
        if not (choice := self.choice):
            return super().commands()
        return [Command(Action.CONFIRM, _("Take this card"), lambda: self.take(choice.index)), *super().commands()]

    def press(self, press: Press) -> None:
        if not self.game.interlude:
            super().press(press)
        elif self.choice and press.direction and press.direction.dx and not press.repeat:
            self.choice.select(self.choice.index + press.direction.dx)
            self.app.play_sound("move")

    def take(self, index: int) -> None:
        self.app.play_sound("upgrade")
        self._leave_interlude(index)

    def _leave_interlude(self, index: int) -> None:
        self.run.step((PICKS[index],))
        self.driver.seat()
        self.driver.started = bool(self.driver.autopilot)
        self.stage.effects.playing.clear()
        self.choice = None
        self._interlude_ms = 0

    def rewind(self) -> None:
        super().rewind()
        self.choice = None
        self._interlude_ms = 0

    def update(self, ms: float) -> bool:
        if not self.game.interlude or self.paused:
            return super().update(ms)
        self.driver.started = False
        self.countdown_ms = 0
        super().update(ms)
        self.stage.hint = None
        moved = self.choice.update(ms) if self.choice else True
        self._pass_interlude(ms * self.driver.pace.boost)
        return moved or bool(self.driver.autopilot)

    def advance(self, ms: float) -> list[Event]:
        playing = not self.game.interlude
        events = super().advance(ms)
        if playing and self.game.interlude is Interlude.CHOICE:
            self.app.play_sound("win")
        return events

    def _pass_interlude(self, ms: float) -> None:
        self._interlude_ms += ms
        if self._interlude_ms < BANNER_MS:
            return
        if self.game.interlude is Interlude.RETRY:
            self._leave_interlude(0)
            return
        self.choice = self.choice or Offers(self.app, self.game)
        if self.driver.autopilot:
            self.choice.select(self.game.place_picked(self.driver.autopilot.choose()))
            if self._interlude_ms >= BANNER_MS + AUTOPILOT_CHOICE_MS and self.choice.next_area.value:
                self.take(self.choice.index)

    def summary(self) -> dict[str, str]:
        game = self.game
        return self.score_figures() | {
            _("Stage"): f"{game.stage}/{STAGES}",
            pgettext("the score multiplier", "Points"): f"×{game.multiplier:g}",
            _("Time"): clock_time(self.driver.seconds),
        }

    def figures(self) -> dict[str, str]:
        moves_left = round(self.game.moves_left / self.game.terms.speed)  # as if at the first tier's speed
        return super().figures() | {_("Lives"): str(self.game.lives)} | self.clock(moves_left)

    def prompt(self) -> str:
        if self.driver.started or self.game.interlude:
            return ""
        return ngettext(
            "Press a direction, and eat {count} food.",
            "Press a direction, and eat {count} foods.",
            self.game.quota - self.game.stage_eaten,
        )

    def draw(self, canvas: Canvas) -> None:
        if self.choice:
            self.choice.draw(canvas, self.take)
            if self.is_on_top():
                self.draw_bar(canvas)
        else:
            super().draw(canvas)

    def draw_over(self, canvas: Canvas, area: Rect) -> None:
        game = self.game
        draw_sides(canvas, self.stage.camera, game)
        low = game.snakes[0].head.y < game.board.grid.height / 2
        if game.interlude is Interlude.CHOICE:
            cleared = _("Stage {stage} cleared!", stage=game.stage)
            draw_banner(canvas, cleared, _("Time bonus: {bonus}", bonus=game.bonus), low=low)
        elif game.interlude and game.lost_to:
            lives_left = _("Lives left: {lives}", lives=game.lives)
            draw_banner(canvas, cause(game, self.crash, game.lost_to), lives_left, low=low)
        else:
            super().draw_over(canvas, area)
