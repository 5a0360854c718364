"""Gamepads, through SDL's controller layer: the one place that uses pygame's experimental module for it."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from .actions import Action, Press

# SDL's sticks run from -32768 (up, left) to 32767 and rest within about 8000 of zero.
# Two thresholds keep a stick that hovers at one from chattering.
PUSHED, RELEASED = 16_000, 10_000
DIAGONAL_BIAS = 1.25

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_Y: Action.HELP,
    pygame.CONTROLLER_BUTTON_BACK: Action.HELP,
    pygame.CONTROLLER_BUTTON_START: Action.PAUSE,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.FASTER,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.SLOWER,
}
SHIFT_BUTTON = pygame.CONTROLLER_BUTTON_X
LABELS = {
    Action.CONFIRM: "A",
    Action.BACK: "B",
    Action.HELP: "Y",
    Action.PAUSE: "Start",
    Action.FASTER: "RB",
    Action.SLOWER: "LB",
}

Change = tuple[tuple[str, object], Press | None]  # a control, and its press or None when it is let go


class Pad:
    def __init__(self, name: str, handle: object = None) -> None:
        self.name = name
        self.handle = handle  # SDL reports only on pads that are held open
        self.stick = {pygame.CONTROLLER_AXIS_LEFTX: 0, pygame.CONTROLLER_AXIS_LEFTY: 0}
        self.leaning: Action | None = None
        self.shift = False

    def button(self, button: int, down: bool) -> Change:
        if button == SHIFT_BUTTON:
            self.shift = down
        return (self.name, button), self._press(BUTTONS.get(button) if down else None)

    def tilt(self, axis: int, value: int) -> Change | None:
        if axis not in self.stick:
            return None
        self.stick[axis] = value
        x, y = self.stick.values()
        pulls = {Action.LEFT: -x, Action.RIGHT: x, Action.UP: -y, Action.DOWN: y}
        strongest = max(pulls, key=pulls.__getitem__)
        if self.leaning and pulls[self.leaning] > max(RELEASED, pulls[strongest] / DIAGONAL_BIAS):
            return None
        leaning = strongest if pulls[strongest] > PUSHED else None
        if leaning is self.leaning:
            return None
        self.leaning = leaning
        return (self.name, "stick"), self._press(leaning)

    def _press(self, action: Action | None) -> Press | None:
        return Press(action, device=self.name, shift=self.shift) if action else None


def unmapped_name(device_index: int) -> str | None:
    """The name of a device whose buttons SDL does not know, and which therefore sends no presses."""
    with suppress(pygame.error):
        if not controller.is_controller(device_index):
            return pygame.Joystick(device_index).get_name()
    return None


class Gamepads:
    def __init__(self) -> None:
        self.pads: dict[int, Pad] = {}  # by SDL's instance ID

    def start(self) -> None:
        """SDL then reports each pad as added, those already plugged in too."""
        with suppress(pygame.error):
            controller.init()

    def add(self, device_index: int) -> None:
        with suppress(pygame.error):
            handle = controller.Controller(device_index)
            self.pad(handle.as_joystick().get_instance_id()).handle = handle

    def pad(self, instance_id: int) -> Pad:
        """A pad takes the lowest free number, so one that is plugged in again steers the same snake."""
        if instance_id not in self.pads:
            taken = {pad.name for pad in self.pads.values()}
            names = (f"pad{number + 1}" for number in range(len(taken) + 1))
            self.pads[instance_id] = Pad(next(name for name in names if name not in taken))
        return self.pads[instance_id]
