"""Ctrl+V on the title: opening the shared game or the map that is on the clipboard."""

from functools import partial

from ...app.clipboard import pasted_text
from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...engine.run import Replay
from ...errors import ArcadeError
from ...i18n import _, sentences
from ...storage.shared_game import run_in
from ..common.dialog import Dialog
from ..common.waiting import Waiting
from ..maps.opening import edit_copy, view_text
from ..play.launch import play_setup, race, watch
from ..play.sharing import feat, game_name


def open_clipboard(app: App) -> None:
    def found(run: Replay | None) -> None:
        if run:
            _offer(app, run)
        else:
            view_text(app, text or "")

    def failed(error: ArcadeError) -> None:
        app.push(Dialog(app, _("The pasted text cannot be opened"), error.cause))

    if (text := pasted_text(app)) is None:
        return
    if text.strip():
        Waiting(app, _("Laying out the board"), found, failed).start(partial(run_in, text))
    else:
        app.toast(_("The clipboard holds no text. Copy a shared game or a map first."))


def _offer(app: App, run: Replay) -> None:
    """A ghost gives a puzzle away, so it is a choice."""
    setup = run.setup
    choices = []
    if len(setup.rules.players) == 1:
        if run.moves:
            choices.append(Command("", _("Race the ghost"), partial(race, app, run)))
        label = _("Play without the ghost") if run.moves else _("Play")
        choices.append(Command("", label, partial(play_setup, app, setup)))
    if run.moves:
        choices.append(Command("", _("Watch the replay"), partial(watch, app, run)))
    if setup.board.source:
        choices.append(Command("", _("Edit a copy"), partial(edit_copy, app, setup.board.source)))
    choices.append(Command(Action.BACK, _("Back"), lambda: None))
    text = sentences(feat(run), _("Its moves have been checked.")) if run.moves else _(setup.mode.rule)
    app.push(Dialog(app, game_name(setup), text, choices))
