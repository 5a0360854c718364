"""Playing a puzzle: one move a key, with undo, restart and hints."""

from functools import partial

from pygame import Rect

from ....app.input.actions import Action, Press
from ....app.loop import App
from ....app.scene import Command
from ....engine.drivers import Driver
from ....engine.game import Event, Move
from ....engine.run import Replay, Run, Setup
from ....grid import DIRECTIONS, Direction
from ....i18n import N_, _, sentences
from ....modes.puzzles.game import PuzzleGame
from ....ui.canvas import Canvas, line_pitch
from ....ui.layout import GAP, NOTE, SMALL_GAP, centered, cut_bottom, cut_left, inset, rows
from ....ui.widgets import Row
from ..art.pieces import sprite_icon
from ..ending.outcome import Outcome
from ..play import Play
from ..steering import AIMING, POINTING
from .puzzle_hints import PuzzleHints
from .puzzle_words import refusal, rules_in

GLIDE_MS = 120
FLIP_MS = 480
ICON = 18
LINE_HEIGHT = line_pitch(NOTE) + 4


class PuzzleDriver(Driver):
    """A key moves at once, even if the last move is still gliding, so that keys and undos keep their order."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.pace.move_ms = GLIDE_MS
        self.undone: PuzzleGame | None = None  # the game before the last undo, which is shown gliding back
        self._events: list[Event] = []
        self._restarted: list[list[Move]] = []

    @property
    def game(self) -> PuzzleGame:
        assert isinstance(self.run.game, PuzzleGame)
        return self.run.game

    def step(self, direction: Direction) -> bool:
        """Returns whether the move was allowed."""
        self.started = True
        if bump := self.game.bump(direction):
            self._events.append(bump)
            return False
        self._events += self.run.step((direction,))
        self.undone = None
        self.pace.progress = 0
        return True

    def undo(self) -> None:
        """Take back the last move, or else the last restart."""
        if self.run.moves:
            undone = self.game
            self._restore(self.run.moves[:-1])
            self.undone = undone
            self.pace.progress = 0
        elif self._restarted:
            self._restore(self._restarted.pop())

    def go_back_to(self, move: int) -> None:
        if self.run.moves and not move:
            self._restarted.append(self.run.moves)
        self._restore(self.run.moves[:move])

    def _restore(self, moves: list[Move]) -> None:
        self.run.restore(moves, None)
        self.undone = None
        self.pace.progress = 1
        self._events = []

    def advance(self, ms: float) -> list[Event]:
        """The winning move has events too, so they are handed over even once the game has ended."""
        super().advance(ms)
        events, self._events = self._events, []
        return events

    def _advance(self, ms: float) -> list[Event]:
        shown = self.undone or self.game
        flipping = shown.picture().snakes[0].flipped
        self.pace.finish(ms * GLIDE_MS / FLIP_MS if flipping else ms)
        return []


class PuzzlePlay(Play):
    driver: PuzzleDriver
    solution = None  # the hints take the place of showing the route
    key_repeat = (260, GLIDE_MS)
    guide = (("{move}", N_("Step; hold to keep going")), ("LB, RB", N_("Undo and hint, on a pad")), AIMING, POINTING)

    def __init__(self, app: App, setup: Setup, ghost: Replay | None = None) -> None:
        super().__init__(app, PuzzleDriver(Run(setup)), ghost)
        self.hints = PuzzleHints(self, self.go_back_to)
        self._refusal = ""

    @property
    def under_way(self) -> bool:
        """Back at the start there is nothing to lose, so Esc leaves at once."""
        return bool(self.run.moves) and not self.over

    def commands(self) -> list[Command]:
        return self._aids() + [command for command in super().commands() if command.trigger != "r"]

    def _aids(self) -> list[Command]:
        return [
            Command("z,u,backspace,ctrl+z", _("Undo"), self.undo, repeats=True),
            Command("r", _("Restart"), partial(self.go_back_to, 0)),
            Command("h", self.hints.label, self.hint),
        ]

    def interrupt(self) -> None:
        """A puzzle waits anyway, so it need not pause."""

    def _pause_rows(self) -> list[Row]:
        resume, _restart, *rest = super()._pause_rows()
        own = [Row(command.label, partial(self._resume_with, command)) for command in self._aids()]
        return [resume, *own, *rest]

    def _resume_with(self, command: Command) -> None:
        self._from_menu(self.unpause)
        command.run()

    def press(self, press: Press) -> None:
        if self.paused or self.run.game.ended:
            return
        if press.action is Action.SLOWER:  # a pad's left shoulder
            self.undo()
        elif press.action is Action.FASTER and not press.repeat:
            self.hint()
        elif press.direction and not (press.repeat and self.driver.game.bump(press.direction)):
            self._step(press.direction)

    def _step(self, direction: Direction) -> None:
        if self.driver.step(direction):
            self._forget_position()
        else:
            self._refusal = refusal(self.driver.game.history[-1], direction)

    def undo(self) -> None:
        self.driver.undo()
        self._gone_back()

    def go_back_to(self, move: int) -> None:
        self.driver.go_back_to(move)
        self._gone_back()

    def _gone_back(self) -> None:
        self.app.play_sound("back")
        self.stage.effects.playing.clear()
        self._forget_position()

    def _forget_position(self) -> None:
        self._refusal = ""
        self.hints.forget_position()

    def hint(self) -> None:
        self._refusal = ""
        self.hints.ask(self.driver.game)

    def update(self, ms: float) -> bool:
        gliding = self.driver.pace.progress < 1
        super().update(ms)
        return gliding or bool(self.stage.effects.playing) or not self.is_on_top()

    def headline(self) -> str:
        return _("You gave up")

    def figures(self) -> dict[str, str]:
        length = len(self.driver.game.history[-1].body)
        return {_("Length"): str(length)} | self.run.game.status() | self.ghost_moves()

    def summary(self) -> dict[str, str]:
        """The verdict tells the fewest moves."""
        return {_("Moves"): str(self.run.game.moves)} | self.ghost_moves()

    def _outcome(self) -> Outcome:
        """A puzzle shows no score, so it has no rank to tell of."""
        outcome = super()._outcome()
        return outcome if outcome.new_best else outcome._replace(standing="")

    def _remark(self) -> str:
        """A ghost is compared by its moves, which are among the figures."""
        return ""

    def prompt(self) -> str:
        game = self.driver.game
        if not game.ended and not self.hints.words and all(map(game.bump, DIRECTIONS)):
            return sentences(self._refusal, _("No move is left. Undo costs nothing."))
        return self._refusal or self.hints.words

    def draw_strips(self, canvas: Canvas, area: Rect) -> Rect:
        """The rules under the board. Once the idea has been told, it stands in for the first."""
        lines = rules_in(self.setup.board.drawing)
        idea = self.driver.game.idea() if self.hints.idea_told else ""
        if idea:
            lines[:1] = [("", line) for line in canvas.wrap(idea, area.width - 4 * GAP, NOTE)[:3]]
        strip, area = cut_bottom(area, len(lines) * LINE_HEIGHT + SMALL_GAP, SMALL_GAP)
        if self.over:
            return area  # the end card would cut through the rules
        width = max(canvas.text_width(words, NOTE) for _sprite, words in lines) + ICON + SMALL_GAP + 2 * GAP + 2
        panel = centered(strip, min(width, strip.width), strip.height)
        canvas.box(panel)
        for (sprite, words), line in zip(lines, rows(inset(panel, GAP, SMALL_GAP // 2), len(lines)), strict=True):
            if sprite:
                slot, line = cut_left(line, ICON, SMALL_GAP)
                canvas.picture(sprite_icon(sprite, canvas.px(ICON)), centered(slot, ICON, ICON))
            canvas.label(words, line, NOTE, None if sprite else canvas.theme.accent)
        return area

    def draw_board(self, canvas: Canvas, area: Rect) -> None:
        self.stage.hint = self.hints.move
        progress = self.driver.pace.progress
        if self.driver.undone and progress < 1:
            self.stage.draw(canvas.region(area), canvas.scale, self.driver.undone, 1 - progress)
        else:
            super().draw_board(canvas, area)
