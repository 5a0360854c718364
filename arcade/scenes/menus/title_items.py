"""What the title offers, in its groups. Every mode of the registry is among them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...app.loop import App
from ...app.scene import Command
from ...engine.board import Board
from ...engine.game import Mode
from ...engine.run import Setup, Tally
from ...formats.load import load_map
from ...i18n import N_, _, sentences
from ...modes.maze import MAZE
from ...modes.registry import FEATURED, MODES, TORCH, menu_order
from ...paths import MAPS
from ...storage.store import Store
from ..common.dialog import Dialog
from ..maps.opening import browse, choose_map, new_map
from ..mode_table import PREVIEW_SEED, menu_title, row_of
from .first_use import open_file, open_mode, play_map, show_collection, show_scores
from .options import Options


class MenuItem(NamedTuple):
    """Its texts are in English until they are shown."""

    title: str
    rule: str
    open: Callable[[App], object]
    previews: tuple[Callable[[], Setup], ...] = ()  # side by side; with none it is a button
    record: Callable[[Store, list[Tally]], str] = lambda store, tallies: ""
    hint: str = ""  # under the title, on a wide tile
    keys: str = ""


def mode_items() -> tuple[list[MenuItem], list[MenuItem]]:
    """The featured modes, and the rest."""
    items = [_mazes_item() if name == MAZE.name else _item(MODES[name]) for name in menu_order() if name != TORCH.name]
    return items[: len(FEATURED)], items[len(FEATURED) :]


def _item(mode: Mode) -> MenuItem:
    row = row_of(mode)
    return MenuItem(
        menu_title(mode),
        row.rule or mode.rule,
        partial(open_mode, mode=mode),
        tuple(partial(preview, mode) for preview in row.previews),
        partial(row.record, mode),
        keys=mode.keys,
    )


def _mazes_item() -> MenuItem:
    """The maze and the torchlight maze share a tile."""
    lit, dark = _item(MAZE), _item(TORCH)

    def ask(app: App) -> None:
        choices = [Command("", _(item.title), partial(item.open, app)) for item in (lit, dark)]
        app.push(
            Dialog(app, _(lit.title), sentences(_(lit.rule), _("By torchlight you see only what is near.")), choices)
        )

    return lit._replace(open=ask, previews=lit.previews + dark.previews)


def _example(number: int, mode: Mode = MAZE) -> Setup:
    examples = sorted((MAPS / "examples").iterdir())
    return Setup(mode, Board.of(load_map(examples[number % len(examples)])), mode.rules, PREVIEW_SEED)


MAP_ITEMS = (
    MenuItem(
        N_("Map viewer"),
        N_("Open a C array, a CSV or a Tiled map, or drop its file on this window."),
        lambda app: browse(app, partial(open_file, app)),
        (partial(_example, 0),),
        hint=N_("See, walk and fix a map"),
    ),
    MenuItem(
        N_("Snake on a map"),
        N_("Any map of yours becomes the board, with any twists."),
        lambda app: choose_map(app, partial(play_map, app)),
        (partial(_example, 1, MODES["classic"]),),
        hint=N_("Play on one of yours"),
    ),
    MenuItem(
        N_("New map"),
        N_("Paint your own, from a blank board, a maze or a puzzle."),
        new_map,
        (partial(_example, 2),),
        hint=N_("Paint your own"),
    ),
)

BUTTONS = (
    MenuItem(N_("Scores"), N_("See your best runs, watch them, and race their ghosts."), show_scores),
    MenuItem(N_("Collection"), N_("Choose a skin and a food, and see your achievements."), show_collection),
    MenuItem(N_("Settings"), N_("Change the sound, the colours and the keys."), lambda app: app.push(Options(app))),
)
