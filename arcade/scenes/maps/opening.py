"""Opening a map in the window. The viewer is imported on first use, so that the title menu need not wait for it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ...app.loop import App
from ...storage.drafts import draft_files
from ...tilemap.model import TileMap


def view(app: App, path: Path, **options: Any) -> None:
    """Show a map file in the viewer. `options` are those of `load_map`."""
    from .entry import view_file

    view_file(app, path, **options)


def browse(app: App, chosen: Callable[[Path], object]) -> None:
    """Let the user pick a file. The browser stays underneath whatever that opens."""
    from .files.browser import Browser

    app.push(Browser(app, chosen))


def choose_map(app: App, chosen: Callable[[TileMap], object]) -> None:
    """Let the user pick a file, and a map in it."""
    from .entry import choose_map

    choose_map(app, chosen)


def new_map(app: App) -> None:
    from .entry import offer_drafts
    from .new_map import NewMap

    app.push(NewMap(app))
    offer_drafts(app, untitled_only=True)


def offer_drafts(app: App) -> None:
    """Offer any edits that a crash or a kill left unsaved."""
    if draft_files():
        from .entry import offer_drafts

        offer_drafts(app)
