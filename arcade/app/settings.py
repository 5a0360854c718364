"""The player's choices, kept between runs."""

from typing import Any, NamedTuple

from ..engine.pace import SPEED_NAMES
from ..engine.rules import FOOD_COUNTS
from ..i18n import LANGUAGES, N_, use_language
from ..storage.language import chosen_language, remember_language
from ..storage.store import Store
from ..ui.theme import THEMES
from .input.keys import SLOTS, Key


class Option(NamedTuple):
    title: str
    default: Any
    choices: dict[Any, str]  # each value, and how it reads


_LEFT_TO_MODE = {None: N_("Standard")}
_PERCENTS = {level: f"{level}%" for level in range(0, 101, 10)}
_SWITCH = {False: N_("Off"), True: N_("On")}

OPTIONS = {
    "language": Option(N_("Language"), None, {None: N_("Automatic"), **LANGUAGES}),
    "volume": Option(N_("Effects"), 70, _PERCENTS),
    "music": Option(N_("Music"), 60, _PERCENTS),
    "muted": Option(N_("Mute"), False, _SWITCH),
    "theme": Option(N_("Theme"), "meadow", {name: theme.title for name, theme in THEMES.items()}),
    "reduced_motion": Option(N_("Reduced motion"), False, _SWITCH),
    "board": Option(
        N_("Board"), None, {"10x9": N_("Small"), "17x15": N_("Medium"), None: N_("Large"), "40x30": N_("Huge")}
    ),
    "move_ms": Option(N_("Speed"), None, {**_LEFT_TO_MODE, **SPEED_NAMES}),
    "foods": Option(N_("Foods"), None, {**_LEFT_TO_MODE, **{count: str(count) for count in FOOD_COUNTS}}),
    "bonus": Option(N_("Bonus stars"), False, _SWITCH),
    "campaign_slow": Option(N_("Slow campaign, gauntlet and daily"), False, _SWITCH),
    "maze": Option(
        N_("Maze size"),
        None,
        {None: N_("Fit the window"), "21x15": N_("Small"), "41x31": N_("Large"), "101x101": N_("Huge")},
    ),
}


class Settings:
    """Each is stored alone, so two running copies do not undo each other's changes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = {}
        for name, option in OPTIONS.items():
            stored = chosen_language() if name == "language" else store.recall(name)
            self._values[name] = stored if stored in list(option.choices) else option.default
        if store.recall("music") is None:  # version 0.1.0 had one volume, and whoever turned it down wants quiet
            self._values["music"] = min(self["music"], self["volume"])
        self.keys: dict[str, Key] = {}
        for slot in SLOTS:
            match store.recall(f"key:{slot}"):
                case [int(scancode), str(label)]:
                    self.keys[slot] = Key(scancode, label)

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._values[name] = value
        if name == "language":
            remember_language(value)
            use_language(value)
        else:
            self._store.remember(name, value)
        if name == "volume" and self._store.recall("music") is None:  # or the music would follow at the next start
            self["music"] = self["music"]

    def rebind(self, slot: str, key: Key | None) -> None:
        """None gives the slot its default key again."""
        self.keys.pop(slot, None)
        if key:
            self.keys[slot] = key
        self._store.remember(f"key:{slot}", key)
