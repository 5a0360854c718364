"""Playing a snake game: steering, speed, the countdown, and help from the autopilot."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import Rect, Vector2

from ....ai.autopilot import Autopilot
from ....ai.bots import seat_bots
from ....app.input.actions import Action, Press
from ....app.loop import App
from ....app.scene import Command
from ....engine.drivers import SnakeDriver
from ....engine.game import Ending
from ....engine.pace import speed_name
from ....engine.run import Replay, Run, Setup
from ....grid import Direction
from ....i18n import N_, _
from ....storage.kept_runs import KeptRun
from ....ui.canvas import Canvas
from ...common.dialog import Dialog
from ...common.hud import clock_time, draw_banner
from ...common.waiting import Waiting
from ...mode_table import row_of
from ..minimap import draw_minimap
from ..play import Play
from ..slow_speed import slow_terms, speed_command
from ..steering import POINTING

COUNT_MS, COUNTDOWN_MS = 500, 1500
COUNT_SIZE = 44
REWIND_MS = 3000
ZOOM_MS = 450
STEERING = ("{move}", N_("Steer")), ("{turn}", N_("Turn left and right")), POINTING
PACING = N_("+ and -"), N_("Faster and slower, too")
CRASHES = (Ending.WALL, Ending.SELF, Ending.HAZARD, Ending.TWIST)


class SnakePlay(Play):
    driver: SnakeDriver

    def __init__(self, app: App, setup: Setup, ghost: Replay | None = None) -> None:
        super().__init__(app, SnakeDriver(Run(setup), seat_bots), ghost)
        self.guide = (*STEERING, PACING) if setup.mode.adjustable else STEERING
        self.countdown_ms = 0.0
        self.coach: Autopilot | None = None
        self._help_agreed = False
        self._advised_at: int | None = None

    def commands(self) -> list[Command]:
        commands = super().commands()
        if self.setup.mode.adjustable or self.driver.autopilot:
            commands += [
                Command(Action.FASTER, _("Faster"), partial(self.driver.change_speed, 1), repeats=True),
                Command(Action.SLOWER, _("Slower"), partial(self.driver.change_speed, -1), repeats=True),
            ]
        if row_of(self.setup.mode).may_be_slow and not (self.under_way or self.ghost):
            commands.append(speed_command(self.app, slow_terms(self.setup.mode), self._restart))
        if len(self.setup.rules.players) == 1:
            autopilot = partial(
                self._ask_first, _("Let the autopilot play?"), _("Start the autopilot"), self.toggle_autopilot
            )
            hints = partial(self._ask_first, _("Show hints?"), _("Show hints"), self.toggle_coach)
            commands += [
                Command("tab", _("Take over") if self.driver.autopilot else _("Autopilot"), autopilot),
                Command("h", _("No hints") if self.coach else _("Hints"), hints),
            ]
        return commands

    def press(self, press: Press) -> None:
        if press.repeat or self.paused:
            return
        if press.direction:
            self.driver.steer(press.direction, press.device)
        if not self.driver.started and (press.direction or press.action is Action.CONFIRM):
            self.start()
        elif press.key == "enter":
            self.pause()

    def heading(self) -> Direction:
        return self.driver.people[0].last()

    def go(self, way: Direction) -> None:
        """The mouse and the two keys steer the first snake."""
        self.press(Press(Action[way.name], device=self.setup.rules.players[0]))

    def turn(self, side: int) -> None:
        self.go(self.heading().clockwise if side > 0 else self.heading().anticlockwise)

    def point_at(self, offset: Vector2) -> None:
        """A moving snake can only turn, so all that matters is on which side of it the click is."""
        aside = round(offset.dot(self.heading().clockwise.value))
        if not self.driver.started:
            super().point_at(offset)
        elif aside:
            self.turn(1 if aside > 0 else -1)

    def start(self) -> None:
        self.driver.started = True

    def unpause(self) -> None:
        super().unpause()
        if self.driver.started and not self.driver.autopilot:
            self.countdown_ms = COUNTDOWN_MS

    def restore(self, kept: KeptRun) -> None:
        super().restore(kept)
        self.driver.seat()
        self.driver.started = True
        self._zoom(ZOOM_MS)

    def _ask_first(self, question: str, answer: str, toggle: Callable[[], None]) -> None:
        def agree() -> None:
            self._help_agreed = True
            if self.paused:
                self.unpause()
            toggle()

        if self._help_agreed or not self.run.counts:
            agree()
            return
        if self.run.moves:
            cost = _("With help, this run is practice, and its score stays at {score}.", score=self.run.score)
        else:
            cost = _("With help, this run is practice, and earns no score.")
        choices = [Command(Action.BACK, _("Play on without help"), self.unpause), Command("y", answer, agree)]
        self.app.push(Dialog(self.app, question, cost, choices))

    def toggle_autopilot(self) -> None:
        if self.driver.autopilot:
            self._hand_over(None)
        else:
            self._with_pilot(self._hand_over)

    def _hand_over(self, pilot: Autopilot | None) -> None:
        self.driver.toggle_autopilot(lambda game: pilot or Autopilot(game))
        self._set_coach(None)
        self.countdown_ms = 0 if self.driver.autopilot else COUNTDOWN_MS

    def toggle_coach(self) -> None:
        if self.coach:
            self._set_coach(None)
        else:
            self._with_pilot(self._set_coach)

    def _with_pilot(self, use: Callable[[Autopilot], None]) -> None:
        """The game stands still while a pilot works out its route. The job reads it, so it cannot be cancelled."""

        def prepared() -> Autopilot:
            pilot = Autopilot(self.driver.game)
            pilot.prepare()
            return pilot

        def ready(pilot: Autopilot) -> None:
            if self.paused:
                self.unpause()
            use(pilot)

        Waiting(self.app, _("Working out a route"), ready, self.app.toast, may_cancel=False).start(prepared)

    def _set_coach(self, coach: Autopilot | None) -> None:
        self.coach = coach
        self.driver.hinted = bool(coach)
        self._advised_at = None

    def own_offers(self) -> list[Command]:
        return [Command("p", _("Rewind and practise"), self.rewind)] if self.run.game.ended in CRASHES else []

    def rewind(self) -> None:
        """Practice: close the end card, go back a few seconds, and wait for a key."""
        self.uncover()
        moves = ceil(REWIND_MS / self.driver.pace.move_ms)
        waiting = Waiting[None](self.app, _("Rewinding"), self._go_on_rewound, self.app.toast, may_cancel=False)
        waiting.start(lambda: self.run.rewind(moves))

    def _go_on_rewound(self, nothing: None) -> None:
        self.driver.autopilot = None
        self.driver.pace.boost = 1
        self._advised_at = None
        self.driver.seat()
        self.coach = self.coach and Autopilot(self.driver.game)
        self.stage.effects.playing.clear()
        self.paused = self.over = False

    def update(self, ms: float) -> bool:
        self._zoom(ms)
        if self.countdown_ms > 0 and not self.paused:
            self._count_down(ms)
            return True
        changed = super().update(ms)
        self._advise()
        return changed

    @property
    def _count(self) -> int:
        """The number that the countdown shows."""
        return ceil(self.countdown_ms / COUNT_MS)

    def _count_down(self, ms: float) -> None:
        begins = self.countdown_ms == COUNTDOWN_MS and ms > 0
        before = self._count
        self.countdown_ms -= ms
        if begins or self._count < before:
            self.app.play_sound("count" if self.countdown_ms > 0 else "go")

    def _zoom(self, ms: float) -> None:
        """Close in after the first move. Until then the whole board shows, to plan on."""
        if self.setup.mode.close_up and self.run.moves:
            self.stage.closeness = 1 if self.stage.calm else min(1, self.stage.closeness + ms / ZOOM_MS)

    def _advise(self) -> None:
        game = self.driver.game
        autopilot = self.driver.autopilot
        if self._advised_at != game.moves:
            self._advised_at = game.moves
            self.stage.route = autopilot.route() if autopilot and not game.ended else ()
            self.stage.hint = self.coach.choose() if self.coach and not game.ended else None

    def figures(self) -> dict[str, str]:
        pace = self.driver.pace
        figures = super().figures()
        if self.driver.autopilot:
            return figures | {_("Speed"): f"×{pace.boost:g}"}
        if self.setup.mode.adjustable or self.setup.mode.campaign:  # the other modes have a clock in its place
            return figures | {_("Speed"): speed_name(pace.steady_ms)}
        return figures

    def clock(self, moves_left: int) -> dict[str, str]:
        """The figure for a limit in moves. It ignores a twist's changes of speed, which would make it jump about."""
        return {_("Time left"): clock_time(ceil(moves_left * self.driver.pace.move_ms / 1000))}

    def summary(self) -> dict[str, str]:
        game = self.run.game
        if row_of(self.setup.mode).must_win and game.ended is not Ending.WON:
            return game.status()  # only a cleared level has a score
        return super().summary() | {_("Moves"): str(game.moves)} | game.status()

    def note(self) -> str:
        if autopilot := self.driver.autopilot:
            return (
                _("The autopilot cannot lose.") if autopilot.guaranteed else _("The autopilot has no guarantee here.")
            )
        return super().note()

    def prompt(self) -> str:
        if self.driver.started:
            return ""
        return _("Press a direction to go on.") if self.run.moves else _("Press a direction to start.")

    def draw_over(self, canvas: Canvas, area: Rect) -> None:
        game = self.driver.game
        camera = self.stage.camera
        draw_minimap(canvas, game, camera, area)
        head_is_high = camera.at(game.snakes[0].head).y < canvas.pixels(area).height / 2
        if self.countdown_ms > 0:
            draw_banner(canvas, str(self._count), size=COUNT_SIZE, low=head_is_high)
