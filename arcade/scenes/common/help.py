"""F1: every command of the screen underneath, with its key. Choosing one runs it, so a gamepad reaches them all."""

from collections import defaultdict

from ...app.input.actions import Action
from ...app.input.keys import key_name
from ...app.loop import App
from ...app.scene import Command, Scene, rare
from ...i18n import _, listed, pgettext
from ...ui.widgets import Row
from .dialog import Dialog


class Help(Dialog):
    def __init__(self, app: App) -> None:
        scene = app.scenes[-1]
        assert isinstance(scene, Scene)
        super().__init__(
            app, pgettext("of the keyboard", "Keys"), choices=[*scene.commands(), *scene.global_commands()]
        )
        self.explained = scene.guide
        self.list.row_height = 28

    def rows(self) -> list[Row]:
        alike = defaultdict(list)  # one thing may have two commands, as Esc pauses too
        for choice in self.choices:
            alike[choice.label].append(choice)
        commands = [Row(label, choices[0].run, self._keys_of(*choices)) for label, choices in alike.items()]
        bound = self.app.inputs.keymap.names()
        guide = [
            Row(_(does), self.close, _(keys, **bound), starts_group=at == 0)
            for at, (keys, does) in enumerate(self.explained)
        ]
        return commands + guide

    def _keys_of(self, command: Command, *twins: Command) -> str:
        key = self.key_label(command)
        more_keys = [*map(key_name, command.also.split(",")), *map(self.key_label, twins)]
        others = listed(filter(None, more_keys))
        return _("{key} or {other_keys}", key=key, other_keys=others) if key and others else key or others

    def commands(self) -> list[Command]:
        shortcuts = [choice for choice in self.choices if choice.trigger and isinstance(choice.trigger, str)]
        return [
            Command(Action.CONFIRM, _("Do it"), self.choose),
            Command(Action.BACK, _("Close"), self.close),
            rare(Action.HELP, _("Close"), self.close),
            *shortcuts,
        ]
