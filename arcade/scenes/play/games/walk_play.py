"""Playing a walking game, such as the maze."""

from ....app.input.actions import Action, Press
from ....app.loop import App
from ....engine.drivers import WalkDriver
from ....engine.game import Ending
from ....engine.run import Replay, Run, Setup
from ....engine.walk import STEP_MS
from ....grid import Direction
from ....i18n import N_, _, pgettext
from ...common.hud import clock_time
from ..play import Play
from ..steering import AIMING, POINTING

VI_KEYS = {"h": Direction.LEFT, "j": Direction.DOWN, "k": Direction.UP, "l": Direction.RIGHT}


class WalkPlay(Play):
    driver: WalkDriver
    pause_keys = "p,q"
    has_route = True  # a maze always has one, and finding it is slow in a large maze
    key_repeat = (190, STEP_MS)
    guide = (
        ("{move}", N_("Step; hold to keep going")),
        (N_("H, J, K and L"), N_("Step, too")),
        (N_("Shift, or a pad's X"), N_("Run to the next junction")),
        AIMING,
        POINTING,
    )

    def __init__(self, app: App, setup: Setup, ghost: Replay | None = None) -> None:
        super().__init__(app, WalkDriver(Run(setup)), ghost)

    def press(self, press: Press) -> None:
        direction = press.direction or VI_KEYS.get(press.key)
        if direction and not self.paused and not (press.repeat and self.driver.busy):
            self.driver.step(direction, running=press.shift)

    def go(self, way: Direction) -> None:
        """The mouse and the two keys run, since a press for every step would be tiring."""
        if not self.driver.busy:
            self.press(Press(Action[way.name], shift=True))

    def headline(self) -> str:
        return _("You found the way out!") if self.run.game.ended is Ending.WON else _("You gave up")

    def update(self, ms: float) -> bool:
        before = self.figures(), self.driver.pace.progress
        super().update(ms)
        return before != (self.figures(), self.driver.pace.progress) or bool(self.stage.effects.playing)

    def figures(self) -> dict[str, str]:
        time = {_("Time"): clock_time(self.driver.seconds)}
        return self.run.game.status() | self.ghost_moves() | time | {_("Best"): str(self.standing.best_before)}

    def summary(self) -> dict[str, str]:
        shortest = {pgettext("route", "Shortest"): str(len(self.solution))} if self.solution else {}
        return super().summary() | self.run.game.status() | shortest | {_("Time"): clock_time(self.driver.seconds)}

    def prompt(self) -> str:
        return "" if self.run.moves else _("Find the exit. Shift runs to a junction.")
