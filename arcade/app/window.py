"""The one window."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files

import pygame

from ..errors import NoDisplay
from ..i18n import _

WANTED_SIZE = (1100, 820)
LEAST_SIZE = (400, 300)
USUAL_DESKTOP_HEIGHT = 1080  # on a taller desktop the window opens larger
SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the picture on a scaled display
    "SDL_IME_SHOW_UI": "1",  # or Windows hides an input method's candidates
}


def first_size(desktop: tuple[int, int]) -> list[int]:
    growth = max(1, desktop[1] / USUAL_DESKTOP_HEIGHT)
    return [min(round(want * growth), room * 9 // 10) for want, room in zip(WANTED_SIZE, desktop, strict=True)]


class Window:
    def __init__(self) -> None:
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            pygame.display.init()
            # With no display SDL silently picks a driver that shows nothing, unless it was asked for by name.
            if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay(_("The arcade cannot open a window, because no display was found."))
            if pygame.display.get_driver() == "x11":
                # All drawing is done in software, so going through OpenGL would only slow the start and each frame.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            size = first_size(pygame.display.get_desktop_sizes()[0])
            self.native = pygame.Window("Grid Arcade", size, resizable=True, hidden=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplay(_("The arcade cannot open a window ({error}).", error=error)) from None
        with (files("gridarcade.assets") / "icon.png").open("rb") as icon:
            self.native.set_icon(pygame.image.load(icon))
        self.native.minimum_size = LEAST_SIZE
        self._fullscreen = False
        self._windowed_size = self.native.size
        pygame.key.stop_text_input()  # or an input method swallows W, A, S and D

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point: 2 on a Retina display. The arcade works in pixels, and the system in points."""
        return self.surface.width / self.native.size[0]

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int]:
        density = self.density
        return int(point[0] * density), int(point[1] * density)

    def pointer(self) -> tuple[int, int]:
        """The pixel that the mouse is at now. No motion events arrive while a file is being dragged."""
        x, y = pygame.mouse.get_pos(desktop=True)
        left, top = self.native.position
        return self.pixel_at((x - left, y - top))

    def place_candidates(self, pixels: pygame.Rect) -> None:
        """Tell an input method which text its list of candidates belongs beside."""
        pygame.key.set_text_input_rect([round(side / self.density) for side in pixels])

    @property
    def placement(self) -> dict[str, object]:
        """What to remember for the next start."""
        return {"size": self._windowed_size if self._fullscreen else self.native.size, "fullscreen": self._fullscreen}

    def show(self, placement: object) -> None:
        """Restore the last size and full-screen state, shrinking the window to fit the desktop."""
        match placement:
            case {"size": [int(width), int(height)], "fullscreen": bool(fullscreen)}:
                sides = zip((width, height), LEAST_SIZE, pygame.display.get_desktop_sizes()[0], strict=True)
                self.native.size = [max(least, min(side, room)) for side, least, room in sides]
                self.native.position = pygame.WINDOWPOS_CENTERED
                if fullscreen:
                    self.toggle_fullscreen()
        self.native.show()

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._windowed_size = self.native.size
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()


@contextmanager
def quitting_on_hangup() -> Iterator[None]:
    """Closing the terminal closes the window in the ordinary way. Windows has no SIGHUP, and nohup ignores it."""
    hangup = getattr(signal, "SIGHUP", None)
    if hangup is None or signal.getsignal(hangup) != signal.SIG_DFL:
        yield
        return
    signal.signal(hangup, lambda number, frame: pygame.event.post(pygame.Event(pygame.QUIT)))
    try:
        yield
    finally:
        signal.signal(hangup, signal.SIG_DFL)
