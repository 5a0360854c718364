"""The screens beyond the title, imported on first use so that its first picture need not wait for them."""

from pathlib import Path

from ...app.loop import App
from ...engine.game import Mode
from ...tilemap.model import TileMap
from ..mode_table import MODE_TABLE, load_screen


def import_screens() -> None:
    """A job does this while the title is looked at."""
    from . import collection, pasting, routes, scores  # noqa: F401

    for row in MODE_TABLE.values():
        for name in filter(None, (row.play, row.watch, row.card, row.picker)):
            load_screen(name)


def open_mode(app: App, mode: Mode) -> None:
    from . import routes

    routes.open_mode(app, mode)


def open_file(app: App, path: Path) -> None:
    from . import routes

    routes.open_file(app, path)


def open_clipboard(app: App) -> None:
    from . import pasting

    pasting.open_clipboard(app)


def play_map(app: App, tilemap: TileMap) -> None:
    from . import routes

    routes.play_map(app, tilemap)


def show_scores(app: App) -> None:
    from .scores import Scores

    app.push(Scores(app))


def show_collection(app: App) -> None:
    from .collection import Collection

    app.push(Collection(app))
