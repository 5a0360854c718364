"""Opening the window for a command."""

from collections.abc import Callable

from ..app.loop import App
from ..app.window import Window
from ..scenes.menus.title import new_app


def in_window(begin: Callable[[App], object]) -> None:
    app = new_app(Window())
    begin(app)
    app.run()
