"""Opening a map in the window. The viewer is imported on first use, so that the title menu need not wait for it."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from ...app.loop import App
from ...i18n import _
from ...storage.drafts import draft_files
from ...tilemap.model import TileMap
from ..common.waiting import Waiting


def view(app: App, path: Path, **options: Any) -> None:
    """Show a map file in the viewer. `options` are those of `load_map`."""

    def begin() -> None:
        from .entry import view_file

        view_file(app, path, **options)

    _once_imported(app, begin)


def view_text(app: App, text: str) -> None:
    """Show the map in a pasted text."""

    def begin() -> None:
        from .untitled import open_text

        open_text(app, text)

    _once_imported(app, begin)


def edit_copy(app: App, tilemap: TileMap) -> None:
    """Edit a copy that has no file."""

    def begin() -> None:
        from ...editing.history import snapshot
        from .untitled import open_untitled

        open_untitled(app, lambda: replace(snapshot(tilemap), path=None, origin=None), editing=True)

    _once_imported(app, begin)


def browse(app: App, chosen: Callable[[Path], object]) -> None:
    """Let the user pick a file. The browser stays underneath whatever that opens."""

    def begin() -> None:
        from .files.browser import Browser

        app.push(Browser(app, chosen))

    _once_imported(app, begin)


def choose_map(app: App, chosen: Callable[[TileMap], object]) -> None:
    """Let the user pick a file, and a map in it."""

    def begin() -> None:
        from .entry import choose_map

        choose_map(app, chosen)

    _once_imported(app, begin)


def new_map(app: App) -> None:
    def begin() -> None:
        from .new_map import NewMap
        from .recovery import offer_drafts

        app.push(NewMap(app))
        offer_drafts(app, untitled_only=True)

    _once_imported(app, begin)


def offer_drafts(app: App) -> None:
    """Offer any edits that a crash or a kill left unsaved."""
    if draft_files():
        from .recovery import offer_drafts

        offer_drafts(app)


def _once_imported(app: App, begin: Callable[[], None]) -> None:
    waiting = Waiting[object](app, _("Opening the map tools"), lambda module: begin(), app.toast)
    waiting.start(lambda: import_module(".entry", __package__))
