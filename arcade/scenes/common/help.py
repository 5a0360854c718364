"""F1: every command of the screen underneath, with its key. Choosing one runs it, so a gamepad reaches them all."""

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command, Scene
from ...ui.widgets import Row
from .dialog import Dialog


class Help(Dialog):
    def __init__(self, app: App) -> None:
        scene = app.scenes[-1]
        assert isinstance(scene, Scene)
        super().__init__(app, "Keys", choices=[*scene.commands(), *scene.global_commands()])
        self.explained = scene.guide
        self.list.row_height = 28

    def rows(self) -> list[Row]:
        commands = [
            Row(choice.label, choice.run, " or ".join(filter(None, [self.key_label(choice), choice.also.title()])))
            for choice in self.choices
        ]
        guide = [Row(does, self.close, keys, starts_group=not at) for at, (keys, does) in enumerate(self.explained)]
        return commands + guide

    def commands(self) -> list[Command]:
        shortcuts = [choice for choice in self.choices if choice.trigger and isinstance(choice.trigger, str)]
        return [
            Command(Action.CONFIRM, "Do it", self.choose),
            Command(Action.BACK, "Close", self.close),
            Command(Action.HELP, "Close", self.close, in_bar=False),
            *shortcuts,
        ]
