"""The player's choices, kept between runs."""

from typing import Any, NamedTuple

from ..engine.speeds import SPEED_NAMES
from ..storage.store import Store
from ..ui.theme import THEMES
from .input.keys import SLOTS, Key


class Option(NamedTuple):
    title: str
    default: Any
    choices: dict[Any, str]  # each value, and how it reads


_OWN = {None: "Standard"}  # left to the mode
_SWITCH = {False: "Off", True: "On"}

OPTIONS = {
    "volume": Option("Effects", 70, {level: f"{level}%" for level in range(0, 101, 10)}),
    "music": Option("Music", 60, {level: f"{level}%" for level in range(0, 101, 10)}),
    "muted": Option("Mute", False, _SWITCH),
    "theme": Option("Theme", "meadow", {name: theme.title for name, theme in THEMES.items()}),
    "reduced_motion": Option("Reduced motion", False, _SWITCH),
    "board": Option("Board", None, {"10x9": "Small", "17x15": "Medium", None: "Large", "40x30": "Huge"}),
    "move_ms": Option("Speed", None, {**_OWN, **SPEED_NAMES}),
    "foods": Option("Foods", None, {**_OWN, **{count: str(count) for count in (1, 2, 3, 5, 9)}}),
    "bonus": Option("Bonus stars", False, _SWITCH),
    "maze": Option("Maze size", None, {None: "Fit the window", "21x15": "Small", "41x31": "Large", "101x101": "Huge"}),
}


class Settings:
    """Each is stored alone, so two running copies do not undo each other's changes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = {}
        for name, option in OPTIONS.items():
            stored = store.recall(name)
            self._values[name] = stored if stored in list(option.choices) else option.default
        self.keys: dict[str, Key] = {}
        for slot in SLOTS:
            match store.recall(f"key:{slot}"):
                case [int(scancode), str(label)]:
                    self.keys[slot] = Key(scancode, label)

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._values[name] = value
        self._store.remember(name, value)

    def rebind(self, slot: str, key: Key | None) -> None:
        """None gives the slot its default key again."""
        self.keys.pop(slot, None)
        if key:
            self.keys[slot] = key
        self._store.remember(f"key:{slot}", key)
