"""A puzzle's hints, each telling more than the last: whether it can be won, its idea, and a move."""

from collections.abc import Callable, Sequence
from functools import partial

from ....app.scene import Command, Scene
from ....grid import Direction
from ....i18n import _, ngettext
from ....jobs import Later
from ....modes.puzzles.game import PuzzleGame
from ....modes.puzzles.rules import State
from ....modes.puzzles.solver import Finding, last_winnable, solve
from ...common.dialog import Dialog

Outlook = tuple[Finding, int]  # for a lost position, with the last move at which it could be won


def _outlook(history: Sequence[State]) -> Outlook:
    finding = solve(history[-1])
    if finding.solvable is False:
        return finding, last_winnable(history) or 0
    return finding, 0


class PuzzleHints:
    def __init__(self, scene: Scene, go_back_to: Callable[[int], object]) -> None:
        self._app = scene.app
        self._go_back_to = go_back_to
        self._thinking = Later[Outlook](when=scene.is_on_top)
        self._finding: Finding | None = None  # of this position, once the player has been told of it
        self._has_idea = False
        self.idea_told = False
        self.move: Direction | None = None

    @property
    def label(self) -> str:
        """Says what the next hint gives away."""
        if not self._finding:
            return _("Hint")
        return _("Tell the idea") if self._idea_is_next else _("Show a move")

    @property
    def _idea_is_next(self) -> bool:
        return self._has_idea and not self.idea_told

    @property
    def words(self) -> str:
        if self._thinking.busy:
            return _("Thinking…")
        if not self._finding:
            return ""
        if not self._finding.solvable:
            return _("From here it is too large to tell.")
        return _("Follow the arrow.") if self.move else _("It can still be won from here.")

    def forget_position(self) -> None:
        self._thinking.cancel()
        self._finding = None
        self.move = None

    def ask(self, game: PuzzleGame) -> None:
        if not self._finding:
            self._has_idea = bool(game.idea())
            self._thinking.start(partial(_outlook, tuple(game.history)), partial(self._tell, game.moves))
        elif self._idea_is_next:
            self.idea_told = True
        elif self._finding.moves:
            self.move = self._finding.moves[0]

    def _tell(self, moves: int, outlook: Outlook) -> None:
        finding, last_chance = outlook
        if finding.solvable is not False:
            self._finding = finding
            return
        back = ngettext("Go back {count} move", "Go back {count} moves", moves - last_chance)
        choices = [Command("", back, partial(self._go_back_to, last_chance)), Command("", _("Stay here"), lambda: None)]
        self._app.push(Dialog(self._app, _("It cannot be won from here"), _("Go back to where it could?"), choices))
