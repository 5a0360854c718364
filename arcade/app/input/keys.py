"""Which physical key does what."""

from collections import ChainMap
from typing import NamedTuple

import pygame

from ...i18n import N_, _, listed, pgettext
from .actions import Action, Press


class Key(NamedTuple):
    scancode: int
    name: str


class Slot(NamedTuple):
    """An action that the player may put on another key."""

    title: str
    action: Action
    device: str
    default: Key


SLOTS = {
    # Translators: Up, Down, Left and Right are the ways to steer. The second set of keys is WASD.
    "up": Slot(N_("Up"), Action.UP, "arrows", Key(pygame.KSCAN_UP, "up")),
    "down": Slot(N_("Down"), Action.DOWN, "arrows", Key(pygame.KSCAN_DOWN, "down")),
    "left": Slot(N_("Left"), Action.LEFT, "arrows", Key(pygame.KSCAN_LEFT, "left")),
    "right": Slot(N_("Right"), Action.RIGHT, "arrows", Key(pygame.KSCAN_RIGHT, "right")),
    "up2": Slot(N_("Up, second set"), Action.UP, "wasd", Key(pygame.KSCAN_W, "w")),
    "down2": Slot(N_("Down, second set"), Action.DOWN, "wasd", Key(pygame.KSCAN_S, "s")),
    "left2": Slot(N_("Left, second set"), Action.LEFT, "wasd", Key(pygame.KSCAN_A, "a")),
    "right2": Slot(N_("Right, second set"), Action.RIGHT, "wasd", Key(pygame.KSCAN_D, "d")),
    "turn_left": Slot(N_("Turn left"), Action.TURN_LEFT, "arrows", Key(pygame.KSCAN_COMMA, ",")),
    "turn_right": Slot(N_("Turn right"), Action.TURN_RIGHT, "arrows", Key(pygame.KSCAN_PERIOD, ".")),
    "pause": Slot(N_("Pause"), Action.PAUSE, "arrows", Key(pygame.KSCAN_SPACE, "space")),
    "faster": Slot(N_("Faster"), Action.FASTER, "arrows", Key(pygame.KSCAN_F3, "f3")),
    "slower": Slot(N_("Slower"), Action.SLOWER, "arrows", Key(pygame.KSCAN_F4, "f4")),
    "mute": Slot(N_("Mute"), Action.MUTE, "arrows", Key(-1, "m")),  # by its label, which is not where AZERTY has it
}

# These keep their meaning, so that no rebinding can lock a player out of the menus.
RESERVED = {
    "enter": Action.CONFIRM,
    "esc": Action.BACK,
    "f1": Action.HELP,
    "f11": Action.FULLSCREEN,
    "tab": None,
}
_UNLESS_REBOUND = {
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "[8]": Action.UP,  # the keypad
    "[2]": Action.DOWN,
    "[4]": Action.LEFT,
    "[6]": Action.RIGHT,
    "pause": Action.PAUSE,
    "+": Action.FASTER,
    "=": Action.FASTER,  # the key that has + on a US keyboard
    ";": Action.FASTER,  # and on a Japanese one
    "-": Action.SLOWER,
}
_PLAIN_NAMES = {"return": "enter", "escape": "esc", "break": "pause", "[+]": "+", "[-]": "-"}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


class Keymap:
    def __init__(self, rebound: dict[str, Key]) -> None:
        self.keys = ChainMap(rebound, {name: slot.default for name, slot in SLOTS.items()})  # follows later changes

    def slot_of(self, scancode: int, name: str) -> str | None:
        by_place = (slot for slot, key in self.keys.items() if key.scancode == scancode)
        by_label = (slot for slot, key in self.keys.items() if key == (-1, name))
        return next(by_place, None) or next(by_label, None)

    def press(self, event: pygame.Event) -> Press | None:
        """What a KEYDOWN means; None for a modifier alone, and for the system's Alt chords."""
        if event.scancode in _MODIFIERS:
            return None
        name = _name(event)
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.mod & pygame.KMOD_ALT:
            return Press(Action.FULLSCREEN, "alt+enter") if name == "enter" else None
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return Press(None, f"ctrl+shift+{name}" if shift else f"ctrl+{name}", shift=shift, scancode=event.scancode)
        slot = self.slot_of(event.scancode, name)
        if name in RESERVED or not slot:
            action = RESERVED.get(name) or _UNLESS_REBOUND.get(name)
            return Press(action, name, shift=shift, scancode=event.scancode)
        return Press(SLOTS[slot].action, name, SLOTS[slot].device, shift, scancode=event.scancode)

    def label(self, action: Action) -> str:
        names = [self.keys[name].name for name, slot in SLOTS.items() if slot.action is action]
        return key_name((names or [name for name, reserved in RESERVED.items() if reserved is action])[0])

    def names(self) -> dict[str, str]:
        """The keys as they are bound, for the placeholders of a hint."""
        arrows = self._named("up", "left", "down", "right", usual=_("Arrows"))
        letters = self._named("up2", "left2", "down2", "right2", usual="WASD")
        return {
            "move": _("{key} or {other_keys}", key=arrows, other_keys=letters),
            "up_down": self._named("up", "down"),
            "left_right": self._named("left", "right"),
            "turn": self._named("turn_left", "turn_right"),
            **{slot: self._named(slot) for slot in ("up", "down", "pause", "faster", "slower")},
        }

    def _named(self, *slots: str, usual: str = "") -> str:
        if usual and all(self.keys[slot] == SLOTS[slot].default for slot in slots):
            return usual
        return listed(key_name(self.keys[slot].name) for slot in slots)


def key_name(key: str) -> str:
    """How a key reads, from its name in `Press.key`. Letters and modifiers are the same in every language."""
    named = {
        "up": pgettext("a key", "Up"),
        "down": pgettext("a key", "Down"),
        "left": pgettext("a key", "Left"),
        "right": pgettext("a key", "Right"),
        "enter": pgettext("a key", "Enter"),
        "esc": pgettext("a key", "Esc"),
        "space": pgettext("a key", "Space"),
        "tab": pgettext("a key", "Tab"),
        "backspace": pgettext("a key", "Backspace"),
        "delete": pgettext("a key", "Delete"),
        "insert": pgettext("a key", "Insert"),
        "home": pgettext("a key", "Home"),
        "end": pgettext("a key", "End"),
        "page up": pgettext("a key", "Page Up"),
        "page down": pgettext("a key", "Page Down"),
        "pause": pgettext("a key", "Pause"),
        ",": pgettext("a key", "Comma"),
        ".": pgettext("a key", "Period"),
    }
    modifiers, plus, name = key.rpartition("+")
    if name.startswith("key "):
        return _("Key {number}", number=name.removeprefix("key "))
    return modifiers.title() + plus + named.get(name, name.title())


def _name(event: pygame.Event) -> str:
    name = pygame.key.name(event.key)
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0 and name not in ("+", "-"):
        return str((event.scancode - pygame.KSCAN_1 + 1) % 10)  # AZERTY has its digits under Shift
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z and not (name and name.isascii()):
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)  # a layout with no Latin letters
    return _PLAIN_NAMES.get(name, name) or f"key {event.scancode}"
