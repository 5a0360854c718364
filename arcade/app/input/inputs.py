"""Turns pygame's events into presses, and repeats the one that is held."""

from dataclasses import replace

import pygame

from ...grid import Direction
from .actions import Gesture, Pointer, Press
from .gamepad import Gamepads
from .keys import Keymap

NOWHERE = (-1, -1)


class Inputs:
    def __init__(self, keymap: Keymap) -> None:
        self.keymap = keymap
        self.gamepads = Gamepads()
        self.mouse = NOWHERE
        self.on_pad = False  # whether the last press came from one
        self.held: dict[object, Press] = {}  # by control, oldest first
        self._held_ms = 0.0

    @property
    def held_directions(self) -> list[Direction]:
        return [press.direction for press in self.held.values() if press.direction]

    def read(self, event: pygame.Event) -> Press | Pointer | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._change(event.scancode, self.keymap.press(event))
            case pygame.KEYUP:
                return self._change(event.scancode, None)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return self._change(*self.gamepads.pad(event.instance_id).button(event.button, down))
            case pygame.CONTROLLERAXISMOTION:
                change = self.gamepads.pad(event.instance_id).tilt(event.axis, event.value)
                return self._change(*change) if change else None
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.add(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.gamepads.pads.pop(event.instance_id, None)
                self.on_pad = False
            case _:
                return self._read_mouse(event)
        return None

    def _read_mouse(self, event: pygame.Event) -> Pointer | None:
        match event.type:
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWMOVED | pygame.WINDOWENTER:
                self.mouse = NOWHERE
            case pygame.MOUSEMOTION:
                # The first only says where the mouse was resting when the window came under it.
                is_first = self.mouse == NOWHERE
                self.mouse = event.pos
                return None if is_first else Pointer(Gesture.MOVE, self.mouse)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                self.mouse = event.pos
                gesture = Gesture.DOWN if event.type == pygame.MOUSEBUTTONDOWN else Gesture.UP
                return Pointer(gesture, self.mouse, event.button)
            case pygame.MOUSEWHEEL:
                return self._read_wheel(event)
        return None

    def _read_wheel(self, event: pygame.Event) -> Pointer:
        held = pygame.key.get_mods()
        sideways, wheel = event.precise_x, event.precise_y
        if held & pygame.KMOD_SHIFT and not sideways:
            sideways, wheel = -wheel, 0
        ctrl = bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        return Pointer(Gesture.WHEEL, self.mouse, wheel=event.y, scroll=(sideways, -wheel), ctrl=ctrl)

    def repeated(self, ms: float, delay: int, interval: int) -> Press | None:
        """The newest held press again, when it is due."""
        if not self.held:
            return None
        self._held_ms += ms
        if self._held_ms < delay:
            return None
        self._held_ms = delay - interval + (self._held_ms - delay) % interval
        return replace(next(reversed(self.held.values())), repeat=True)

    def _change(self, control: object, press: Press | None) -> Press | None:
        self.held.pop(control, None)
        if press:
            self.held[control] = press
            self._held_ms = 0
            self.on_pad = press.device.startswith("pad")
        return press
