"""The editor's commands, in the groups that its menu shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ....app.input.actions import Action
from ....app.scene import Command, Scene, rare
from ....i18n import _
from ..files.saving import save
from ..map_commands import cursor_commands, file_commands, history_commands, play_commands, setup_commands
from ..parts.side_panel import SidePanel
from .layer_picker import LayerPicker
from .level_settings import edit_level
from .object_commands import ObjectCommands
from .palette import Palette
from .resizing import SizeCommands
from .selection_commands import SelectionCommands
from .toolbox import Toolbox


class CommandGroups:
    def __init__(
        self,
        editor: Scene,
        toolbox: Toolbox,
        layers: LayerPicker,
        palette: Palette,
        panel: SidePanel,
        from_viewer: Callable[[SidePanel], list[Command]],
    ) -> None:
        """`from_viewer` gives those of the viewer's commands that work here too."""
        self.editor = editor
        self.toolbox = toolbox
        self.layers = layers
        self.palette = palette
        self.panel = panel
        self._from_viewer = from_viewer
        self.selecting = SelectionCommands(toolbox.map, toolbox.brush, toolbox)
        self.objects = ObjectCommands(toolbox.map, toolbox)
        self.sizing = SizeCommands(toolbox.map, toolbox.brush)

    def by_name(self) -> dict[str, list[Command]]:
        """A row here gives a command its key, and its place in the menu and the F1 list."""
        open_map, brush, hand, row = self.toolbox.map, self.toolbox.brush, self.toolbox.hand, self._row
        return {
            _("File"): [
                self.settled(Command("ctrl+s", _("Save"), partial(save, open_map))),
                *map(self.settled, file_commands(open_map)),
                row("e", _("Stop editing"), self.editor.close),
            ],
            _("Edit"): [
                *map(self.settled, history_commands(open_map, in_bar=True, then=self.selecting.drop_floating)),
                *map(self.objects.instead_of, self.selecting.commands()),
            ],
            _("Brush"): [
                row("]", _("Next chip"), partial(self.palette.step, 1)),
                row("[", _("Previous chip"), partial(self.palette.step, -1)),
                row("c", _("Type a chip"), hand.ask_chip),
                row("v", _("Take a block of the sheet"), self.palette.lay_out_as_sheet),
                row("b", _("Make the chip in hand the background"), hand.set_background),
                row("l", _("Next layer"), self.layers.step),
            ],
            _("Size"): list(map(self.settled, self.sizing.commands())),
            _("Objects"): list(map(self.settled, self.objects.commands())),
            _("Map"): [
                row("ctrl+l", _("Level settings: name, look, twists…"), partial(edit_level, open_map)),
                *setup_commands(open_map, self.panel),
                *(row(each.trigger, each.label, each.run) for each in self._from_viewer(self.panel)),
            ],
            _("Play"): [*play_commands(open_map, "t"), *cursor_commands(open_map, lambda: brush.cursor)],
        }

    def _row(self, keys: Action | str, label: str, run: Callable[[], object]) -> Command:
        return self.settled(rare(keys, label, run))

    def settled(self, command: Command) -> Command:
        """The command, after ending any stroke that is under way."""

        def settle_and_run() -> None:
            self.editor.interrupt()
            command.run()

        return replace(command, run=settle_and_run)
