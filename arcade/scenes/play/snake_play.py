"""Playing a snake game: steering, speed, the countdown, and help from the autopilot."""

from functools import partial
from math import ceil

from ...ai.autopilot import Autopilot
from ...ai.bots import seat_bots
from ...app.input.actions import Action, Press
from ...app.loop import App
from ...app.scene import Command
from ...engine.drivers import SnakeDriver
from ...engine.game import Ending
from ...engine.run import Replay, Run, Setup
from ...ui.canvas import Canvas
from ..common.hud import board_area, draw_banner
from .play import Play

COUNT_MS, COUNTDOWN_MS = 500, 1500
REWIND_MS = 3000
CRASHES = (Ending.WALL, Ending.SELF, Ending.HAZARD, Ending.TWIST)


class SnakePlay(Play):
    driver: SnakeDriver
    guide = (("Arrows or WASD", "Steer"), ("+ and -", "Faster and slower, too"))

    def __init__(self, app: App, setup: Setup, ghost: Replay | None = None) -> None:
        super().__init__(app, SnakeDriver(Run(setup), seat_bots), ghost)
        self.countdown_ms = 0.0
        self.coach: Autopilot | None = None
        self._advised_at: int | None = None

    def commands(self) -> list[Command]:
        commands = super().commands()
        if self.setup.mode.adjustable or self.driver.autopilot:
            commands += [
                Command(Action.FASTER, "Faster", partial(self.driver.change_speed, 1), repeats=True),
                Command(Action.SLOWER, "Slower", partial(self.driver.change_speed, -1), repeats=True),
            ]
        if len(self.setup.rules.players) == 1:
            commands += [
                Command("tab", "Take over" if self.driver.autopilot else "Autopilot", self.toggle_autopilot),
                Command("h", "No hints" if self.coach else "Hints", self.toggle_coach),
            ]
        return commands

    def press(self, press: Press) -> None:
        if press.repeat:
            return
        waiting = not self.driver.started
        if self.paused:
            if press.action is Action.CONFIRM:
                self.toggle_pause()
        elif waiting and not self.run.moves and press.key and press.key == self.setup.mode.start_key:
            self.start()
        elif press.direction:
            self.driver.steer(press.direction, press.device)
            if waiting:
                self.start()

    def start(self) -> None:
        self.driver.started = True

    def toggle_pause(self) -> None:
        super().toggle_pause()
        if self.driver.started and not self.driver.autopilot:
            self.countdown_ms = COUNTDOWN_MS

    def toggle_autopilot(self) -> None:
        self._stop_scoring()
        self.driver.toggle_autopilot(Autopilot)
        self.paused, self.coach, self._advised_at = False, None, None
        self.countdown_ms = 0 if self.driver.autopilot else COUNTDOWN_MS

    def toggle_coach(self) -> None:
        self._stop_scoring()
        self.coach, self._advised_at = None if self.coach else Autopilot(self.driver.game), None

    def _stop_scoring(self) -> None:
        if self.run.counts and self.run.moves:
            self.app.toast(f"With help, the score stays at {self.run.score}.")
        self.run.settle()

    def own_offers(self) -> list[Command]:
        return [Command("p", "Rewind and practise", self.rewind)] if self.run.game.ended in CRASHES else []

    def rewind(self) -> None:
        """Practice: close the end screen, go back a few seconds, and wait for a key."""
        self.app.remove(self.app.scenes[self.app.scenes.index(self) + 1])
        self.run.rewind(ceil(REWIND_MS / self.driver.pace.move_ms))
        self.driver.autopilot, self.driver.pace.boost, self._advised_at = None, 1, None
        self.driver.seat()
        self.coach = self.coach and Autopilot(self.driver.game)
        self.stage.effects.playing.clear()
        self.paused = False

    def update(self, ms: float) -> bool:
        if self.countdown_ms > 0 and not self.paused:
            self.countdown_ms -= ms
            return True
        changed = super().update(ms)
        self._advise()
        return changed

    def _advise(self) -> None:
        game, autopilot = self.driver.game, self.driver.autopilot
        if self._advised_at != game.moves:
            self._advised_at = game.moves
            self.stage.route = autopilot.route() if autopilot and not game.ended else ()
            self.stage.hint = self.coach.choose() if self.coach and not game.ended else None

    def figures(self) -> dict[str, str]:
        pace = self.driver.pace
        return super().figures() | {"Speed": f"×{pace.boost:g}" if self.driver.autopilot else f"{pace.ms:.0f} ms"}

    def summary(self) -> dict[str, str]:
        return super().summary() | {"Moves": str(self.run.game.moves)} | self.run.game.status()

    def note(self) -> str:
        if autopilot := self.driver.autopilot:
            return "The autopilot cannot lose." if autopilot.guaranteed else "The autopilot has no guarantee here."
        return super().note()

    def prompt(self) -> str:
        if self.driver.started:
            return ""
        if self.run.moves:
            return "Press a direction to go on."
        key = self.setup.mode.start_key.upper()
        return f"Press {key} or a direction to start." if key else "Press a direction to start."

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self.countdown_ms > 0 and not self.paused:
            head = self.stage.camera.at(self.driver.game.snakes[0].head)
            head_is_high = head.y < canvas.pixels(board_area(canvas)).height / 2
            draw_banner(canvas, str(ceil(self.countdown_ms / COUNT_MS)), size=44, low=head_is_high)
