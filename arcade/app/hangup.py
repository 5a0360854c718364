"""Closing the terminal that started the program closes its window in the ordinary way."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

import pygame


@contextmanager
def quitting_on_hangup() -> Iterator[None]:
    """Make SIGHUP a QUIT event, as SDL does with SIGTERM. Windows has no such signal, and nohup ignores it."""
    hangup = getattr(signal, "SIGHUP", None)
    if hangup is None or signal.getsignal(hangup) != signal.SIG_DFL:
        yield
        return
    signal.signal(hangup, lambda number, frame: pygame.event.post(pygame.Event(pygame.QUIT)))
    try:
        yield
    finally:
        signal.signal(hangup, signal.SIG_DFL)
