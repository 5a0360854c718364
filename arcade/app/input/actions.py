"""What a scene is told of the keyboard, the mouse and gamepads."""

from dataclasses import dataclass
from enum import Enum, auto

from ...grid import Direction


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    FASTER = auto()
    SLOWER = auto()
    MUTE = auto()
    HELP = auto()
    FULLSCREEN = auto()


_TURNS: dict[Action | None, int] = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}


@dataclass(frozen=True)
class Press:
    """A key or a pad's button, going down or held."""

    action: Action | None
    key: str = ""  # as labelled, in lower case and with its modifiers: "g", "page up", "ctrl+shift+z"
    device: str = "arrows"  # "arrows" and "wasd" are the keyboard's two halves; pads are "pad1" and so on
    shift: bool = False
    repeat: bool = False
    scancode: int = 0

    @property
    def direction(self) -> Direction | None:
        return Direction.__members__.get(self.action.name) if self.action else None

    @property
    def turn(self) -> int:
        """-1 for the key that turns left, 1 for the one that turns right, and otherwise 0."""
        return _TURNS.get(self.action, 0)


class Gesture(Enum):
    MOVE = auto()
    DOWN = auto()
    UP = auto()
    WHEEL = auto()


@dataclass(frozen=True)
class Pointer:
    gesture: Gesture
    position: tuple[int, int]  # in window pixels
    button: int = 0  # 1 left, 2 middle, 3 right
    wheel: float = 0  # away from the user is positive
    scroll: tuple[float, float] = (0, 0)  # notches to the right and down, with the fractions that a touchpad gives
    ctrl: bool = False  # is held while the wheel turns; Windows reports a pinch so too
