"""Ctrl+C: a game on the clipboard, as a message for a friend."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...app.clipboard import copy_text
from ...app.loop import App
from ...app.scene import Command
from ...engine.game import Ending
from ...engine.run import Replay, Setup
from ...errors import ArcadeError
from ...i18n import _, ngettext
from ...storage.shared_game import code_of, unplayed
from ..common.dialog import Dialog
from ..common.waiting import Waiting
from ..mode_table import menu_title, row_of


def share_command(share: Callable[[], object], in_bar: bool = False) -> Command:
    return Command("ctrl+c", _("Copy to share"), share, in_bar=in_bar)


def game_name(setup: Setup) -> str:
    return " · ".join(filter(None, [_(menu_title(setup.mode)), setup.subtitle]))


def feat(run: Replay) -> str:
    """What a run achieved, in a sentence. Empty if it has no moves."""
    if not run.moves:
        return ""
    if row_of(run.setup.mode).must_win and run.ended is Ending.WON:
        return ngettext("Finished in {count:,} move.", "Finished in {count:,} moves.", len(run.moves))
    return _("The score is {score:,}.", score=run.score)


def share_run(app: App, make: Callable[[], Replay], heading: str = "") -> None:
    """`heading` stands in place of the game's name and the run's result."""

    def write() -> tuple[str, bool]:
        run = make()
        lines = [heading] if heading else [f"Grid Arcade · {game_name(run.setup)}", feat(run)]
        lines += [_("To play it, copy this message and press Ctrl+V on the title screen."), code_of(run)]
        return "\n".join(filter(None, lines)), bool(run.moves)

    def copy(message: tuple[str, bool]) -> None:
        text, has_run = message
        if has_run:
            copy_text(app, text, _("Copied with your run, in {count:,} characters.", count=len(text)))
        else:
            copy_text(app, text, _("Copied, in {count:,} characters.", count=len(text)))

    Waiting(app, _("Laying out the board"), copy, partial(_refuse, app)).start(write)


def share_with_best(app: App, make: Callable[[], Setup]) -> None:
    """With the player's best run of it, if there is one."""

    def share(setup: Setup) -> None:
        best = app.store.best(setup.table)
        if not best or (row_of(setup.mode).must_win and best.ended != Ending.WON):
            share_run(app, partial(unplayed, setup))
            return
        read = app.store.replay_reader(best.id)
        share_run(app, lambda: _on_board_of(setup, read()))

    Waiting(app, _("Laying out the board"), share, partial(_refuse, app)).start(make)


def _on_board_of(setup: Setup, stored: Replay) -> Replay:
    """A stored board has no map, and may have had another name."""
    if stored.setup.board.fingerprint != setup.board.fingerprint:
        return stored
    return replace(stored, setup=replace(stored.setup, board=setup.board))


def _refuse(app: App, error: ArcadeError) -> None:
    app.push(Dialog(app, _("This cannot be shared"), error.cause))
