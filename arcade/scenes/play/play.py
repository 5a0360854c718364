"""What every game gets on screen: its figures, pausing, scores, a ghost and the end screen."""

import os
from collections.abc import Callable
from functools import cached_property

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command, Scene
from ...engine.drivers import Driver
from ...engine.game import Ending, Event, Happened
from ...engine.run import Playback, Replay
from ...grid import Direction
from ...storage.store import Score
from ...ui.canvas import Canvas
from ..common.hud import draw_banner, draw_hud
from .art.stage import Stage
from .end import CAUSES, End, Outcome

SOUNDS = {
    Happened.ATE: "eat",
    Happened.BONUS: "bonus",
    Happened.PORTAL: "portal",
    Happened.CRASHED: "lose",
    Happened.DROWNED: "lose",
    Happened.OPENED: "bonus",
}


def animate_stage(app: App, stage: Stage, ms: float) -> bool:
    """Let the effects run, and sound each as it starts. Returns whether any was playing."""
    lively = bool(stage.effects.playing)
    for event in stage.update(ms):
        if sound := event.sound or SOUNDS.get(event.what):
            app.play_sound(sound)
    return lively


class Play(Scene):
    give_up_label = "End the run"

    def __init__(self, app: App, driver: Driver, ghost: Replay | None) -> None:
        super().__init__(app)
        self.driver, self.run, self.setup = driver, driver.run, driver.run.setup
        self.ghost = ghost and Playback(ghost)
        self.stage = Stage(app.theme, app.settings["reduced_motion"])
        self.offers: Callable[[Play], list[Command]] = lambda play: []  # what the end screen offers
        self._bests: dict[int, Score | None] = {}  # by speed
        self.paused = False
        self._token = os.urandom(12).hex()
        self._recorded_score: int | None = None

    @property
    def table(self) -> str:
        return self.setup.table_at(self.driver.ranked_ms)

    @property
    def best_before(self) -> int:
        best = self._best_to_beat()
        return best.score if best else 0

    def _best_to_beat(self) -> Score | None:
        """Each table is read once, before this run enters it."""
        speed = self.driver.ranked_ms
        if speed not in self._bests:
            self._bests[speed] = self.app.store.best(self.table)
        return self._bests[speed]

    @property
    def new_best(self) -> bool:
        """Of two wins with one score, fewer moves and then less time are better. Losing sooner is no feat."""
        run, best = self.run, self._best_to_beat()
        if best and run.score == best.score > 0 and run.game.ended is Ending.WON:
            return (len(run.moves), self.driver.seconds) < (best.moves, best.seconds)
        return run.score > self.best_before

    @cached_property
    def solution(self) -> list[Direction] | None:
        return self.run.game.solution()

    def commands(self) -> list[Command]:
        label = self.give_up_label if self.run.moves else "Back"
        return [
            Command(Action.PAUSE, "Resume" if self.paused else "Pause", self.toggle_pause),
            Command(Action.BACK, label, self.give_up, also=self.setup.mode.end_key),
        ]

    def toggle_pause(self) -> None:
        self.paused = not self.paused and self.driver.started

    def interrupt(self) -> None:
        self.paused = self.paused or (self.driver.started and not self.run.game.ended)

    def give_up(self) -> None:
        if self.run.moves:
            self._end()
        else:
            self.close()

    def leave(self) -> None:
        self.record()

    def update(self, ms: float) -> bool:
        if self.paused:
            return False
        gliding = self.driver.pace.progress < 1
        self.advance(ms)
        if self.run.game.ended:
            self._end()
        return animate_stage(self.app, self.stage, ms) or gliding or self.driver.started

    def advance(self, ms: float) -> list[Event]:
        events = self.driver.advance(ms)
        self.stage.show(events, self.driver.pace.ms)
        if self.ghost:
            self.ghost.seek(self.run.game.moves)
        if self.run.moves and self.run.score != self._recorded_score:
            if self.best_before and (self._recorded_score or 0) <= self.best_before < self.run.score:
                self.app.play_sound("best")
            self.record()
        return events

    def record(self) -> None:
        """Store the run as it stands, so that not even a kill loses its score."""
        self._best_to_beat()
        self._recorded_score = self.run.score
        if (result := self.run.result()).moves:
            self.app.store.record(self._token, result, self.driver.slowest_ms, self.driver.seconds)

    def _end(self) -> None:
        self.record()
        if self.run.game.ended in (Ending.WON, Ending.TIME):
            self.app.play_sound("win" if self.run.game.ended is Ending.WON else "lose")
        outcome = Outcome(self.run.game.ended or Ending.QUIT, self.headline(), self._remark(), self.summary())
        self.app.push(End(self.app, outcome, self.offers(self), self._animate_end))

    def _animate_end(self, ms: float) -> bool:
        if self.run.game.ended:
            self.driver.advance(ms)
        return animate_stage(self.app, self.stage, ms)

    def headline(self) -> str:
        return self.run.game.cause or CAUSES[self.run.game.ended or Ending.QUIT]

    def _remark(self) -> str:
        if not self.run.counts:
            moves = len(self.run.result().moves)
            return f"The score and the replay stop at move {moves}." if moves else "This run was practice."
        if len(self.setup.rules.players) > 1:
            return ""
        if self.new_best:
            return "A new best!"
        if self.ghost:
            lead = self.run.score - self.ghost.replay.score
            return f"You beat the ghost by {lead}." if lead > 0 else f"The ghost scored {self.ghost.replay.score}."
        return ""

    def own_offers(self) -> list[Command]:
        """What this screen adds to the end screen's offers."""
        return []

    def summary(self) -> dict[str, str]:
        """The end screen's figures."""
        return {"Score": str(self.run.score), "Best": str(max(self.best_before, self.run.score))}

    def figures(self) -> dict[str, str]:
        ghost = {"Ghost": str(self.ghost.game.score)} if self.ghost else {}
        return Play.summary(self) | ghost | self.run.game.status()

    def note(self) -> str:
        return self.setup.subtitle if self.run.counts else "This is practice. The score stands as it was."

    def prompt(self) -> str:
        """What the game is waiting for, if anything."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        game, on_top = self.run.game, self.app.scenes[-1] is self
        prompt = self.prompt() if on_top else ""
        area = draw_hud(canvas, self.setup.mode.title, self.note(), self.figures(), game, prompt)
        ghost = self.ghost.game if self.ghost else None
        self.stage.draw(canvas.region(area), canvas.scale, game, self.driver.pace.progress, ghost)
        if on_top:
            self.draw_over(canvas)
            self.draw_bar(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self.paused:
            draw_banner(canvas, "Paused", f"{self.key_label(self.commands()[0])} resumes.")
