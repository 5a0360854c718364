"""What the viewer and the editor can both do with a map as a whole: play, save and set up."""

from collections.abc import Callable
from functools import partial

from ...app.input.actions import Action, Press
from ...app.loop import App
from ...app.scene import Command, rare
from ...editing.changes import Step
from ...editing.history import snapshot
from ...grid import Point
from ...i18n import N_, _, pgettext
from ...modes.levels import EDGES_JOIN
from ...modes.registry import MODES
from ...tilemap.chips import Role
from ...tilemap.model import TileMap
from ...tilemap.puzzle import is_puzzle
from ...tilemap.roles import cell_roles
from ...ui.widgets import Button
from ..play.launch import play
from ..play.setups import Choice
from ..play.sharing import share_with_best
from .document.open_map import OpenMap
from .files import exporting, saving, stacking
from .files.browser import Browser
from .map_settings import MapSettings
from .parts import notices
from .parts.project_offer import offer_project
from .parts.side_panel import SidePanel
from .walking import start_walking

SCROLLING_GUIDE = (
    (N_("Wheel or two fingers"), N_("Scroll; Shift goes sideways")),
    (N_("Ctrl+Wheel"), N_("Zoom about the pointer")),
)
SYSTEM_KEYS = ("caps lock", "numlock", "scroll lock", "print screen")


def play_commands(open_map: OpenMap, walk: Action | str) -> list[Command]:
    if is_puzzle(open_map.tilemap):
        return [Command("t,n" if walk == "t" else walk, _("Play"), partial(_snake, open_map), also="t,n")]
    return [
        Command(
            walk,
            pgettext("to walk on a map", "Walk"),
            partial(start_walking, open_map),
            also="" if walk == "t" else "t",
        ),
        Command("n", _("Snake"), partial(_snake, open_map)),
        rare("j", _("Snake, with the edges joined"), partial(_snake, open_map, mode="wrap")),
    ]


def cursor_commands(open_map: OpenMap, cursor: Callable[[], Point | None]) -> list[Command]:
    if is_puzzle(open_map.tilemap):
        return []

    def from_cursor(start: Callable[[OpenMap, Point], object]) -> None:
        open_map.app.scenes[-1].interrupt()
        if not (cell := cursor()):
            open_map.app.toast(_("Point at the cell to start from."))
        elif cell_roles(open_map.tilemap)[cell.y, cell.x] in (Role.SOLID, Role.HAZARD, Role.EXIT, Role.PORTAL):
            open_map.app.toast(_("Nothing can start on this cell. Point at open floor."))
        else:
            start(open_map, cell)

    return [
        rare("ctrl+t", _("Walk from the cursor"), partial(from_cursor, start_walking)),
        rare("ctrl+n", _("Snake from the cursor"), partial(from_cursor, _snake)),
    ]


def _snake(open_map: OpenMap, start: Point | None = None, mode: str = "") -> None:
    open_map.app.scenes[-1].interrupt()
    tilemap = snapshot(open_map.tilemap)
    play(open_map.app, Choice(MODES[mode or _own_mode(tilemap)], tilemap, start=start))


def share(open_map: OpenMap) -> None:
    tilemap = snapshot(open_map.tilemap)
    share_with_best(open_map.app, lambda: Choice(MODES[_own_mode(tilemap)], tilemap).setup(open_map.app))


def _own_mode(tilemap: TileMap) -> str:
    """A map is a level if it has an exit, and a start or a quota."""
    if is_puzzle(tilemap):
        return "puzzles"
    roles = cell_roles(tilemap)
    if Role.EXIT in roles and (Role.START in roles or "quota" in tilemap.headers):
        return "levels"
    return "wrap" if EDGES_JOIN.get(tilemap.headers.get("edges", "").lower()) else "classic"


def history_commands(open_map: OpenMap, in_bar: bool, then: Callable[[], object] = lambda: None) -> list[Command]:
    history = open_map.document.history

    def travel(steps: list[Step], go: Callable[[], None], otherwise: str) -> None:
        if steps:
            go()
            then()
        else:
            open_map.app.toast(otherwise)

    def undo() -> None:
        travel(history.done, history.undo, _("There is nothing to undo."))

    def redo() -> None:
        travel(history.undone, history.redo, _("There is nothing to redo."))

    return [
        Command("ctrl+z", _("Undo"), undo, in_bar=in_bar, repeats=True),
        Command("ctrl+y,ctrl+shift+z", _("Redo"), redo, in_bar=False, repeats=True),
    ]


def file_commands(open_map: OpenMap, open_in_bar: bool = False) -> list[Command]:
    app = open_map.app
    return [
        rare("ctrl+shift+s", _("Save as"), partial(saving.save_as, open_map)),
        Command(
            "ctrl+o", _("Open"), partial(Browser.beside, open_map, partial(app.open_file, app)), in_bar=open_in_bar
        ),
        rare("f12,ctrl+p", _("Save a PNG"), partial(exporting.save_picture, open_map)),
        rare("ctrl+shift+c", _("Copy the map as an array"), partial(exporting.copy_array, open_map)),
        rare("ctrl+shift+l", _("Keep the choices in the project"), partial(offer_project, open_map)),
    ]


def setup_commands(open_map: OpenMap, panel: SidePanel) -> list[Command]:
    return [
        rare("o", _("Options for this map"), options_button(open_map).click),
        rare("u", _("Stack files or maps as layers"), partial(stacking.choose_layers, open_map)),
        rare("h", _("Hide or show the panel"), panel.toggle),
        rare("q", _("Read the notices"), partial(notices.show, open_map)),
    ]


def say_unused(app: App, press: Press, advice: str) -> None:
    """So that no key is silently dead."""
    if press.key and not press.repeat and press.key not in SYSTEM_KEYS:
        app.toast(advice)


def options_button(open_map: OpenMap) -> Button:
    return Button("O", _("Options"), lambda: open_map.app.push(MapSettings(open_map)))
