"""What every game gets on screen: its figures, the pause menu, scores, a ghost and the end card."""

import os
from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from pygame import BUTTON_RIGHT, Rect

from ...app.input.actions import Action, Gesture, Pointer
from ...app.loop import App
from ...app.scene import Command, rare
from ...engine.drivers import Driver
from ...engine.game import Ending, Event, Happened, Verdict
from ...engine.picture import Picture
from ...engine.run import Playback, Replay
from ...grid import Direction, Point
from ...i18n import _, pgettext
from ...modes.twists.registry import twists_in
from ...storage.kept_runs import KeptRun, keep_run
from ...ui.canvas import Canvas
from ...ui.layout import GAP, SMALL_GAP, centered, cut_bottom
from ...ui.widgets import Row
from ..common.hud import draw_hud, scenery_area
from ..mode_table import music_for, row_of
from .art.stage import Stage
from .ending.awards import take_new_awards
from .ending.end import End
from .ending.outcome import Outcome, cause
from .ending.standing import RunStanding
from .pause import Pause
from .sharing import share_command, share_run, share_with_best
from .sounds import ENDING_SOUNDS, animate_stage
from .steering import Steered
from .twist_labels import draw_twist_strip

RULE_MS = 3000  # for reading one twist's rule, where they take turns
HELP_HEIGHT = 24  # of a level's line of help


class Exits(NamedTuple):
    """What can follow a run. launch.py supplies these."""

    restart: Callable[[], object]
    show_route: Callable[[], object]
    offers: Callable[[], list[Command]]  # on the end card


class Play(Steered):
    exits: Exits
    pause_keys = "p"  # beside Esc and the pause action

    def __init__(self, app: App, driver: Driver, ghost: Replay | None) -> None:
        super().__init__(app)
        self.driver = driver
        self.run = driver.run
        self.setup = driver.run.setup
        self.ghost = Playback(ghost) if ghost else None
        self.music = music_for(self.setup)
        self.stage = Stage.of(app)
        self.standing = RunStanding(app.store, driver, os.urandom(12).hex())
        self.paused = False  # whenever it is on top and paused, the menu opens
        self.over = False  # it has ended, or the player has ended it
        self._restored = False
        self._waited_ms = 0.0
        self.crash: Point | None = None
        self._recorded_score: int | None = None

    @property
    def table(self) -> str:
        return self.setup.table_at(self.driver.ranked_ms)

    @property
    def has_route(self) -> bool:
        return bool(self.solution)

    @cached_property
    def solution(self) -> list[Direction] | None:
        return self.run.game.solution()

    @property
    def under_way(self) -> bool:
        return bool(self.run.moves or self.driver.started) and not self.over

    def commands(self) -> list[Command]:
        if self.under_way:
            back = rare(Action.BACK, _("Pause"), self.pause)
        else:
            back = Command(Action.BACK, _("Back"), self.close)
        restart = rare("r", _("Restart"), self._restart)
        return [
            Command(Action.PAUSE, _("Pause"), self.pause, also=self.pause_keys),
            back,
            restart,
            share_command(self.share),
        ]

    def share(self) -> None:
        """Once it is over, with this run. Until then, with the best."""
        if self.over:
            share_run(self.app, self.run.result, self.share_heading())
        else:
            self.interrupt()
            share_with_best(self.app, lambda: self.setup)

    def share_heading(self) -> str:
        return ""

    def picture(self) -> Picture:
        return self.run.game.picture()

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.DOWN and pointer.button == BUTTON_RIGHT:
            self.pause()

    def _restart(self) -> None:
        self.exits.restart()

    def pause(self) -> None:
        self.paused = True

    def unpause(self) -> None:
        self.paused = self._restored = False

    def interrupt(self) -> None:
        self.paused = self.paused or self.under_way

    def _pause_heading(self) -> tuple[str, str]:
        return (_("Welcome back"), _("Your run is as you left it.")) if self._restored else (_("Paused"), self.title())

    def _open_pause_menu(self) -> None:
        self.app.play_sound("pause")
        self.app.push(Pause(self.app, self._pause_heading, self._pause_rows, twists_in(self.run.game), self.share))

    def _pause_rows(self) -> list[Row]:
        rows = [
            Row(pgettext("a paused game", "Resume"), partial(self._from_menu, self.unpause)),
            Row(_("Restart"), self.exits.restart),
        ]
        if self.has_route:
            rows.append(Row(_("Give up and see the route"), partial(self._from_menu, self._give_up)))
        return [*rows, Row(_("Settings"), self.app.open_settings), Row(_("Quit"), partial(self._from_menu, self._quit))]

    def _from_menu(self, act: Callable[[], object]) -> None:
        self.uncover()
        act()

    def uncover(self) -> None:
        """Close whatever is above this screen."""
        self.app.remove(self.app.scenes[self.app.scenes.index(self) + 1])

    def resume(self) -> None:
        """The settings may have changed."""
        if (self.stage.theme, self.stage.calm) != (self.app.theme, self.app.settings["reduced_motion"]):
            self.stage = Stage.of(self.app)

    def _give_up(self) -> None:
        self._end()
        self.exits.show_route()

    def _quit(self) -> None:
        if self.run.score:
            self._end()
        else:
            self.close()

    def close(self) -> None:
        self.over = True
        super().close()

    def leave(self) -> None:
        """If the run is still going, the window is being closed: keep the run for next time."""
        self.record()
        run, driver = self.run, self.driver
        if run.moves and not self.over:
            played = Replay(self.setup, run.moves, run.game.score, Ending.QUIT)
            settled = None if run.counts else run.result()
            ghost = self.ghost.replay if self.ghost else None
            timing = driver.pace.move_ms, driver.slowest_ms, driver.seconds
            keep_run(self.app.store, KeptRun(self.standing.token, played, settled, ghost, *timing))

    def restore(self, kept: KeptRun) -> None:
        """Take up a kept run, paused."""
        self.run.restore(kept.played.moves, kept.settled)
        self.driver.pace.move_ms = kept.move_ms
        self.driver.slowest_ms = kept.slowest_ms
        self.driver.seconds = kept.seconds
        self._recorded_score = self.run.score
        self.standing = RunStanding(self.app.store, self.driver, kept.token)
        if self.ghost:
            self.ghost.seek(self.run.game.moves)
        self.paused = self._restored = True

    def update(self, ms: float) -> bool:
        if self.paused:
            self._open_pause_menu()
            return True
        turn = self.rule_turn
        self._waited_ms = 0 if turn is None else self._waited_ms + ms
        next_rule = turn != self.rule_turn
        gliding = self.driver.pace.progress < 1
        self.advance(ms)
        if self.run.game.ended:
            self._end()
        return animate_stage(self.app, self.stage, ms) or gliding or self.driver.started or next_rule

    @property
    def rule_turn(self) -> int | None:
        """Counts up while the game waits for a key, so that each twist's rule is shown in turn."""
        return int(self._waited_ms // RULE_MS) if self.prompt() else None

    def advance(self, ms: float) -> list[Event]:
        events = self.driver.advance(ms)
        self.stage.show(events, self.driver.pace.ms)
        self.crash = next((event.cell for event in events if event.what is Happened.CRASHED), self.crash)
        if self.ghost:
            self.ghost.seek(self.run.game.moves)
        if self.run.moves and self.run.score != self._recorded_score:
            best = self.standing.best_before
            if best and self.run.score > best and (self._recorded_score or 0) <= best:
                self.app.play_sound("best")
            self.record()
        return events

    def record(self) -> None:
        """Store the run as it stands, so that not even a kill loses its score."""
        self._recorded_score = self.run.score
        if (result := self.run.result()).moves:
            self.app.store.record(self.standing.token, result, self.driver.slowest_ms, self.driver.seconds)

    def _end(self) -> None:
        self.over = True
        self.record()
        if self.run.game.ended in ENDING_SOUNDS:
            self.app.play_sound(ENDING_SOUNDS[self.run.game.ended])
        awards = take_new_awards(self.app.store)
        self.app.push(End(self.app, self._outcome, self.exits.offers, self._animate_end, awards))

    def _animate_end(self, ms: float) -> bool:
        if self.run.game.ended:
            self.driver.advance(ms)
        return animate_stage(self.app, self.stage, ms)

    def _outcome(self) -> Outcome:
        game = self.run.game
        verdict = game.verdict(self.driver.ranked_ms) if self.run.counts else Verdict()
        remark = self._remark()
        return Outcome(
            game.ended or Ending.QUIT,
            verdict.headline or self.headline(),
            self.summary(),
            self.standing.in_words(),
            self.standing.new_best and self.run.counts,
            verdict.stars,
            (*verdict.lines, remark) if remark else verdict.lines,
            len(self.setup.rules.players),
            verdict.most_stars,
        )

    def headline(self) -> str:
        return cause(self.run.game, self.crash)

    def _remark(self) -> str:
        if not self.run.counts:
            if moves := len(self.run.result().moves):
                return _("The score and the replay stop at move {moves}.", moves=moves)
            return _("This run was practice.")
        if not self.ghost:
            return ""
        lead = self.run.score - self.ghost.replay.score
        if lead > 0:
            return _("You beat the ghost by {lead}.", lead=lead)
        return _("The ghost scored {score}.", score=self.ghost.replay.score)

    def own_offers(self) -> list[Command]:
        """What this screen adds to the end card's offers."""
        return []

    def summary(self) -> dict[str, str]:
        """The end card's figures."""
        return self.score_figures()

    def score_figures(self) -> dict[str, str]:
        best = (
            {_("Old best"): str(self.standing.best_before)}
            if self.standing.new_best
            else {_("Best"): str(self.standing.best)}
        )
        return {_("Score"): str(self.run.score)} | best

    def figures(self) -> dict[str, str]:
        ghost = {pgettext("a recorded run to race", "Ghost"): str(self.ghost.game.score)} if self.ghost else {}
        return {_("Score"): str(self.run.score), _("Best"): str(self.standing.best)} | ghost | self.run.game.status()

    def ghost_moves(self) -> dict[str, str]:
        """A figure for the games that count moves."""
        return {pgettext("a recorded run to race", "Ghost"): str(len(self.ghost.replay.moves))} if self.ghost else {}

    def title(self) -> str:
        return self.run.game.caption().title or _(self.setup.mode.title)

    def note(self) -> str:
        if not self.run.counts:
            return _("This is practice. The score stands as it was.")
        return self.run.game.caption().note or self.setup.subtitle

    def prompt(self) -> str:
        """What the game is waiting for, if anything."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        game = self.run.game
        prompt = self.prompt() if self.is_on_top() else ""
        area = draw_hud(canvas, self.title(), self.note(), self.figures(), game, prompt)
        self.stage.draw_scenery(canvas.region(scenery_area(canvas)), canvas.scale, game)
        area = self.draw_strips(canvas, area)
        self.draw_board(canvas, area)
        if self.is_on_top():
            self.draw_steering(canvas, area, self.stage.camera)
            self.draw_over(canvas, area)
            self.draw_bar(canvas)

    def draw_board(self, canvas: Canvas, area: Rect) -> None:
        ghost = self.ghost.game if self.ghost else None
        self.stage.draw(canvas.region(area), canvas.scale, self.run.game, self.driver.pace.progress, ghost)

    def draw_strips(self, canvas: Canvas, area: Rect) -> Rect:
        """What stands between the figures and the board. Returns the space that is left."""
        area = draw_twist_strip(canvas, twists_in(self.run.game), area, self.rule_turn)
        source = self.setup.board.source
        if source and (advice := _(source.headers.get("help", ""))) and row_of(self.setup.mode).shows_help:
            strip, area = cut_bottom(area, HELP_HEIGHT)
            label = centered(strip, min(strip.width, canvas.text_width(advice) + 2 * GAP), HELP_HEIGHT - 2)
            label.move_ip(0, SMALL_GAP // 2)  # into the margin under the board's area
            canvas.box(label, radius=HELP_HEIGHT // 2)
            canvas.text(advice, label.center, anchor="center", width=strip.width)
        return area

    def draw_over(self, canvas: Canvas, area: Rect) -> None:
        """What lies on the board, which is in this area."""
