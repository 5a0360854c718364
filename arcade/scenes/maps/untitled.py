"""Opening a map that has no file yet: a new one, or one that was pasted."""

from collections.abc import Callable
from functools import partial

from ...app.loop import App
from ...errors import MapError, WidthNeeded
from ...formats.load import maps_in_text
from ...i18n import _
from ...storage.map_choices import MapChoices
from ...tilemap.model import TileMap
from ..common.dialog import Dialog
from ..common.waiting import Waiting
from .document.reading import Reading
from .files.loading import MapList, ask_width, with_line
from .viewer import show


def open_untitled(app: App, make: Callable[[], TileMap], editing: bool) -> None:
    theme = app.theme

    def made(reading: Reading) -> None:
        viewer = show(app, reading)
        if editing:
            viewer.edit()

    def failed(error: MapError) -> None:
        app.push(Dialog(app, _("This map cannot be made"), str(error)))

    Waiting(app, _("Making the map"), made, failed).start(lambda: Reading.of(make(), MapChoices(), theme))


def open_text(app: App, text: str, width: int | None = None) -> None:
    name = _("Pasted map")

    def read(maps: list[TileMap]) -> None:
        def view(index: int) -> None:
            open_untitled(app, lambda: maps[index], editing=False)

        if len(maps) > 1:
            app.push(MapList(app, [tilemap.name for tilemap in maps], 0, view))
        else:
            view(0)

    def failed(error: MapError) -> None:
        if isinstance(error, WidthNeeded):
            ask_width(app, name, error, partial(open_text, app, text))
        else:
            app.push(Dialog(app, _("The pasted text cannot be opened"), with_line(error)))

    Waiting(app, _("Opening {name}", name=name), read, failed).start(partial(maps_in_text, text, name, width))
