"""What the viewer and the editor can both do with a map as a whole: play, save and set up."""

from collections.abc import Callable
from functools import partial

from ...app.input.actions import Action
from ...app.scene import Command
from ...editing.history import snapshot
from ...modes.registry import MODES
from ...ui.widgets import Button
from ..play.launch import play
from ..play.setups import Choice
from .document.open_map import OpenMap
from .files import exporting, saving
from .map_settings import MapSettings
from .parts import notices
from .parts.side_panel import SidePanel
from .walking import start_walking


def play_commands(open_map: OpenMap, walk: Action | str) -> list[Command]:
    def snake(mode: str) -> None:
        open_map.app.scenes[-1].interrupt()
        play(open_map.app, Choice(MODES[mode], snapshot(open_map.tilemap)))

    own_mode = "levels" if "quota" in open_map.tilemap.headers else "classic"
    return [
        Command(walk, "Walk", partial(start_walking, open_map), also="" if walk == "t" else "t"),
        Command("n", "Snake", partial(snake, own_mode)),
        Command("j", "Snake, with the edges joined", partial(snake, "wrap"), in_bar=False),
    ]


def rare_commands(open_map: OpenMap, panel: SidePanel) -> list[Command]:
    rare: dict[str, tuple[str, Callable[[], object]]] = {
        "o": ("Chip sheets and other options", options_button(open_map).click),
        "h": ("Hide or show the panel", panel.toggle),
        "q": ("Read the notices", partial(notices.show, open_map)),
        "ctrl+shift+s": ("Save as", partial(saving.save_as, open_map)),
        "ctrl+shift+c": ("Copy the map as an array", partial(exporting.copy_array, open_map)),
        "f12,ctrl+p": ("Save a PNG", partial(exporting.save_picture, open_map)),
    }
    return [Command(keys, *does, in_bar=False) for keys, does in rare.items()]


def options_button(open_map: OpenMap) -> Button:
    return Button("O", "Options", lambda: open_map.app.push(MapSettings(open_map)))
