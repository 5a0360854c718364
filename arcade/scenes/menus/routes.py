"""Where the title menu, the command line and a dropped file lead."""

from functools import partial
from pathlib import Path
from typing import Any

from ...app.loop import App
from ...app.scene import Command
from ...engine.game import Mode
from ...errors import ArcadeError
from ...i18n import _
from ...modes.registry import MODES
from ...modes.twists.registry import takes_twists
from ...storage.replay_file import is_replay, load_replay
from ...tilemap.model import TileMap
from ...tilemap.puzzle import is_puzzle
from ..common.dialog import Dialog
from ..common.waiting import Waiting
from ..maps.opening import view
from ..mode_table import load_screen, row_of
from ..play.launch import play, watch
from ..play.setups import Choice
from .lobby import Lobby
from .setup_card import SetupCard


def open_mode(app: App, mode: Mode, tilemap: TileMap | None = None) -> None:
    """From a menu. The command line goes to `start`, past any screen that only describes a game."""
    choice = Choice(mode, tilemap)
    if card := row_of(mode).card:
        app.push(load_screen(card)(app, choice))
    elif mode.adjustable and takes_twists(mode) and len(mode.rules.players) == 1:
        app.push(SetupCard(app, choice))
    else:
        start(app, choice)


def start(app: App, choice: Choice) -> None:
    picker = row_of(choice.mode).picker
    if len(choice.mode.rules.players) > 1:
        app.push(Lobby(app, choice))
    elif picker and not choice.tilemap:
        app.push(load_screen(picker)(app, choice))
    else:
        play(app, choice)


def open_file(app: App, path: Path, **options: Any) -> None:
    """A replay is watched, and anything else viewed as a map."""
    if not is_replay(path):
        view(app, path, **options)
        return

    def failed(error: ArcadeError) -> None:
        app.push(Dialog(app, _("This replay cannot be opened"), str(error)))

    Waiting(app, _("Laying out the board"), partial(watch, app), failed).start(lambda: load_replay(path))


def play_map(app: App, tilemap: TileMap) -> None:
    """Ask which game to play on a map."""
    if is_puzzle(tilemap):
        play(app, Choice(MODES["puzzles"], tilemap))
        return
    choices = [
        Command(
            "", _("{mode}: {hint}", mode=_(mode.title), hint=_(mode.map_hint)), partial(open_mode, app, mode, tilemap)
        )
        for mode in MODES.values()
        if mode.on_map and mode.map_hint
    ]
    app.push(Dialog(app, _("Snake on {name}", name=tilemap.name), choices=choices))
