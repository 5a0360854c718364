"""The clipboard, which another program may be holding."""

import pygame

from ..i18n import _
from .loop import App

_FAILURES = pygame.error, ValueError  # the second is for text that is not UTF-8, as a file's name may be


def copy_text(app: App, text: str, done: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except _FAILURES as error:
        _report(app, error)
    else:
        app.toast(done)


def pasted_text(app: App) -> str | None:
    """None, and a toast, if the clipboard cannot be read."""
    try:
        return pygame.scrap.get_text()
    except _FAILURES as error:
        _report(app, error)
        return None


def paste_line(app: App) -> None:
    """Type the clipboard's text into the scene on top, as one line."""
    if (text := pasted_text(app)) is not None:
        app.scenes[-1].typed(" ".join(text.splitlines()))


def _report(app: App, error: Exception) -> None:
    app.toast(_("The clipboard cannot be used ({error}).", error=error))
