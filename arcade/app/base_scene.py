"""All that the loop asks of a scene. scene.py adds the app and commands."""

from pathlib import Path

from ..ui.canvas import Canvas
from .input.actions import Pointer, Press


class BaseScene:
    overlay = False  # the scene under it shows through
    music: str | None = None  # a loop in assets/music, "" for silence, or None for that of the scene below
    status_height = 0  # of a line above the bar, which toasts keep clear of
    takes_text = False  # letters go to `typed`, through any input method
    captures_keys = False  # F1, F11, mute and the turning keys come to `press` like any other key
    composition = ""  # what the input method has so far, for the scene to draw at its caret
    key_repeat = (350, 55)  # milliseconds before a held key repeats, and between repeats

    @property
    def steers(self) -> bool:
        """Whether the two turning keys steer here. Elsewhere they move the focus."""
        return False

    @property
    def under_way(self) -> bool:
        """Whether a game is being played, which keeps the screen saver off."""
        return False

    def dispatch(self, press: Press) -> None:
        raise NotImplementedError

    def dropped(self, path: Path) -> None:
        raise NotImplementedError

    def point(self, pointer: Pointer) -> None:
        """The mouse, where no hotspot took it."""

    def typed(self, text: str) -> None:
        pass

    def update(self, ms: float) -> bool:
        """Let time pass. Returns whether the picture changed: while it does not, the loop rests."""
        return False

    def lay_out(self, canvas: Canvas) -> None:
        """Work out where things go, so that `draw` changes nothing. Also called under an overlay."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def interrupt(self) -> None:
        """The player's attention has gone: to another window, a scene above, or an unplugged pad."""

    def resume(self) -> None:
        """The scene is on top again."""

    def may_quit(self) -> bool:
        """A scene with something to lose asks the user, and returns False."""
        return True

    def leave(self) -> None:
        """The scene has left the stack."""
