"""A screen, and the commands that give it its keys, its buttons and its F1 list."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..i18n import _, pgettext
from ..ui.canvas import Canvas
from ..ui.widgets import Button, button_bar
from .base_scene import BaseScene
from .input.actions import Action, Press
from .input.gamepad import LABELS
from .input.keys import SLOTS, key_name
from .loop import App

Guide = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Command:
    """Something that a scene can do. Declared once, it gets its keys, a button and a line in the F1 list."""

    trigger: Action | str  # an action, or keys as `Press.key` names them, between commas: "ctrl+y,ctrl+shift+z"
    label: str
    run: Callable[[], object]
    also: str = ""  # more keys, beside an action
    in_bar: bool = True
    repeats: bool = False

    def answers(self, press: Press) -> bool:
        if press.repeat and not self.repeats:
            return False
        if press.action is self.trigger:
            return True
        keys = self.trigger if isinstance(self.trigger, str) else self.also
        # A movement key wins over a shortcut on the same key.
        return bool(press.key) and not (press.direction or press.turn) and press.key in keys.split(",")


def rare(keys: Action | str, label: str, run: Callable[[], object]) -> Command:
    """A command that has no button in the bar."""
    return Command(keys, label, run, in_bar=False)


class Scene(BaseScene):
    guide: Guide = ()  # (keys, what they do) for the F1 list, beside the commands; see `Keymap.names` for {move}

    def __init__(self, app: App) -> None:
        self.app = app

    def is_on_top(self) -> bool:
        return self.app.scenes[-1:] == [self]

    def commands(self) -> list[Command]:
        return [Command(Action.BACK, _("Back"), self.close)]

    def global_commands(self) -> list[Command]:
        return [
            Command(Action.MUTE, _("Sound on or off"), self.app.toggle_mute),
            Command(Action.FULLSCREEN, _("Full screen"), self.app.toggle_fullscreen),
        ]

    def dispatch(self, press: Press) -> None:
        commands = self.commands()
        if not self.captures_keys:
            keys = Command(Action.HELP, pgettext("of the keyboard", "Keys"), self.app.help)
            commands = [*commands, *self.global_commands(), keys]
        # What a key is bound to wins over a letter shortcut on it.
        commands.sort(key=lambda command: command.trigger is not press.action)
        command = next((command for command in commands if command.answers(press)), None)
        if not command:
            self.press(press)
            return
        if command.trigger is Action.BACK and command.run == self.close:
            self.app.play_sound("back")
        command.run()

    def press(self, press: Press) -> None:
        """A press that no command answered."""

    def dropped(self, path: Path) -> None:
        self.app.open_file(self.app, path)

    def close(self) -> None:
        self.app.remove(self)

    def key_label(self, command: Command) -> str:
        if isinstance(command.trigger, str):
            key = command.trigger.split(",")[0]
            return "" if self._is_rebound(key) else key_name(key)
        inputs = self.app.inputs
        return (inputs.on_pad and LABELS.get(command.trigger)) or inputs.keymap.label(command.trigger)

    def _is_rebound(self, key: str) -> bool:
        """Whether the player has put an action on this key, which wins here over its shortcut."""
        actions = [SLOTS[slot].action for slot, own in self.app.settings.keys.items() if own.name == key]
        return any(
            Press(action).direction
            or Press(action).turn
            or any(each.trigger is action for each in self.commands() + self.global_commands())
            for action in actions
        )

    def button(self, command: Command) -> Button:
        return Button(self.key_label(command) or self.app.inputs.keymap.label(Action.HELP), command.label, command.run)

    def draw_bar(self, canvas: Canvas) -> None:
        """The commands as buttons along the bottom."""
        on_pad = self.app.inputs.on_pad
        shown = [each for each in self.commands() if each.in_bar and not (on_pad and isinstance(each.trigger, str))]
        more = Command(Action.HELP, _("More") if on_pad else pgettext("of the keyboard", "Keys"), self.app.help)
        button_bar(canvas, [self.button(command) for command in shown], self.button(more))
