import pygame
import pytest

from gridarcade.app.input.actions import Action
from gridarcade.app.input.inputs import Inputs
from gridarcade.app.input.keys import Key, Keymap

pytestmark = pytest.mark.usefixtures("player")


def key(scancode, letter, mod=0):
    return pygame.Event(pygame.KEYDOWN, scancode=scancode, key=ord(letter), mod=mod)


@pytest.mark.parametrize("letter", "wzц")
def test_wasd_is_by_place_on_any_layout(letter):
    assert Keymap({}).press(key(pygame.KSCAN_W, letter)).action is Action.UP


def test_shortcuts_follow_the_label_or_else_the_latin_place():
    keymap = Keymap({})
    assert keymap.press(key(pygame.KSCAN_SEMICOLON, "m")).action is Action.MUTE
    assert keymap.press(key(pygame.KSCAN_G, "п")).key == "g"
    undo = keymap.press(key(pygame.KSCAN_W, "z", pygame.KMOD_LCTRL))
    assert (undo.action, undo.key) == (None, "ctrl+z")


def test_a_rebound_key_replaces_the_old_one():
    keymap = Keymap({"up2": Key(pygame.KSCAN_I, "i")})
    assert keymap.press(key(pygame.KSCAN_I, "i")).action is Action.UP
    assert keymap.press(key(pygame.KSCAN_W, "w")).action is None


def test_a_held_key_repeats_until_it_is_let_go():
    inputs = Inputs(Keymap({}))
    inputs.read(key(pygame.KSCAN_W, "w"))
    assert [bool(inputs.repeated(50, 200, 100)) for _ in range(6)] == [False, False, False, True, False, True]
    inputs.read(pygame.Event(pygame.KEYUP, scancode=pygame.KSCAN_W))
    assert inputs.repeated(500, 200, 100) is None


def test_a_stick_has_a_dead_zone_and_does_not_chatter():
    inputs = Inputs(Keymap({}))

    def tilt(axis, value):
        press = inputs.read(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=4, axis=axis, value=value))
        return press and press.action

    x, y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
    assert [tilt(x, value) for value in (8000, 17000, 15000, 17000)] == [None, Action.RIGHT, None, None]
    assert [tilt(y, value) for value in (-18000, -32768)] == [None, Action.UP]
    assert [tilt(x, 0), tilt(y, 0), inputs.held] == [None, None, {}]


def test_plus_and_minus_work_on_a_japanese_keyboard():
    keymap = Keymap({})
    assert keymap.press(key(pygame.KSCAN_SEMICOLON, ";", pygame.KMOD_LSHIFT)).action is Action.FASTER
    assert keymap.press(key(pygame.KSCAN_MINUS, "-")).action is Action.SLOWER


def test_of_two_held_keys_the_newer_repeats():
    inputs = Inputs(Keymap({}))
    inputs.read(key(pygame.KSCAN_W, "w"))
    inputs.read(key(pygame.KSCAN_D, "d"))
    assert inputs.repeated(200, 200, 100).action is Action.RIGHT
