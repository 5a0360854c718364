"""The adapter against SDL itself, with one of SDL's virtual controllers."""

import ctypes
from pathlib import Path

import pygame
import pytest

from gridarcade.grid import Direction

GAME_CONTROLLER, FLIGHT_STICK = 1, 4


@pytest.fixture
def sdl(player):
    loaded = Path("/proc/self/maps")
    paths = [line.split(maxsplit=5)[-1] for line in loaded.read_text().splitlines()] if loaded.exists() else []
    path = next((path for path in paths if Path(path).name.startswith("libSDL2-")), None)
    if not path:
        pytest.skip("needs Linux, to find the SDL that pygame has loaded")
    library = ctypes.CDLL(path)
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    player.app.inputs.gamepads.start()
    return library


def test_a_pad_is_plugged_in_played_with_and_pulled_out(player, sdl):
    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
    stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    player.wait(40)

    for down in (1, 0, 1, 0):  # Classic, and then Play
        sdl.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_A, down)
        player.wait(40)
    for value in (7000, -30_000):
        sdl.SDL_JoystickSetVirtualAxis(stick, pygame.CONTROLLER_AXIS_LEFTY, value)
        player.wait(40)
    assert player.scene.run.moves == [(Direction.UP,)]

    sdl.SDL_JoystickDetachVirtual(index)
    player.wait(40)
    assert player.stack[-1] == "Pause"


@pytest.mark.parametrize("mapped", [True, False])
def test_only_a_device_that_sdl_cannot_map_is_reported(player, sdl, mapped):
    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER if mapped else FLIGHT_STICK, 6, 15, 0)
    player.wait(40)
    sdl.SDL_JoystickDetachVirtual(index)
    assert ("cannot be used" in player.app.toast_text) is not mapped
