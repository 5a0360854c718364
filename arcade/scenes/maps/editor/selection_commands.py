"""What can be done with a selection: copying, pasting, erasing, flipping and turning."""

from collections.abc import Callable
from functools import partial

from ....app.input.actions import Action
from ....app.scene import Command, rare
from ....editing.brush import Brush
from ....editing.clipboard import Copy
from ....editing.cutout import Cutout
from ....editing.floating import Floating
from ....editing.selection import Selection
from ....editing.shapes import Box
from ....editing.turns import Turn, holds_flips
from ....errors import MapError
from ....i18n import _
from ....tilemap.model import Layer
from ...common.dialog import Dialog
from ..document.open_map import OpenMap
from ..map_commands import share
from .questions import may_change, may_erase
from .toolbox import Toolbox


class SelectionCommands:
    def __init__(self, open_map: OpenMap, brush: Brush, toolbox: Toolbox) -> None:
        self.map = open_map
        self.brush = brush
        self.toolbox = toolbox

    def commands(self) -> list[Command]:
        return [
            rare("ctrl+x", _("Cut"), self._cut),
            rare("ctrl+c", _("Copy"), self._copy),
            rare("ctrl+v", _("Paste"), self._paste),
            rare("delete,backspace", _("Erase the selection"), self._erase),
            rare("ctrl+a", _("Select all"), self._select_all),
            rare("ctrl+shift+a", _("Select on all layers, or on one"), self.toolbox.toggle_all_layers),
            rare("ctrl+f", _("Flip left to right"), partial(self._turn, Turn.LEFT_TO_RIGHT)),
            rare("ctrl+shift+f", _("Flip top to bottom"), partial(self._turn, Turn.TOP_TO_BOTTOM)),
            rare("z", _("Turn clockwise"), partial(self._turn, Turn.CLOCKWISE)),
        ]

    def drop_floating(self) -> None:
        """After an undo, a selection that was moved no longer lies on its cells."""
        if self.brush.floating:
            self.brush.select(None)

    def _select_all(self) -> None:
        tilemap = self.map.tilemap
        self.brush.settle()
        self.toolbox.choose_selecting()
        self.brush.select(Selection.of_box(tilemap, Box(0, 0, tilemap.width, tilemap.height)))

    def _copy(self) -> None:
        """With nothing selected, the whole map is copied to share, as in the viewer."""
        self.brush.settle()
        if self.brush.selection:
            self._copy_cells()
        else:
            share(self.map)

    def _copy_cells(self) -> None:
        brush, tilemap = self.brush, self.map.tilemap
        brush.settle()
        self.map.app.copied = Copy(brush.cutout().with_copied_objects(), tilemap, brush.selected_layers)
        box = brush.selected.box
        self.map.app.toast(_("Copied {width}x{height} cells.", width=box.width, height=box.height))

    def _cut(self) -> None:
        if self._may_erase(self._cut):
            self._copy_cells()
            self.brush.erase_selection()

    def _erase(self) -> None:
        if self._may_erase(self._erase):
            self.brush.erase_selection()

    def _may_erase(self, retry: Callable[[], object]) -> bool:
        return may_erase(self.map, self.brush, self.brush.selected_layers, retry)

    def _paste(self) -> None:
        app, brush = self.map.app, self.brush
        brush.settle()
        if not app.copied:
            app.toast(_("Nothing has been copied. Select cells with 8, then press Ctrl+C."))
            return
        try:
            layers = app.copied.targets(self.map.tilemap, brush.layer)
            cutout, doubt = app.copied.translated(self.map.tilemap, layers)
        except MapError as error:
            app.push(Dialog(app, _("The copy cannot be pasted here"), error.cause))
            return
        paste = partial(self._float, cutout, layers)
        if doubt:
            choices = [
                Command(Action.BACK, _("Cancel"), lambda: None),
                Command("", _("Paste anyway"), paste),
            ]
            app.push(Dialog(app, _("The copy would look different here"), doubt, choices))
        else:
            paste()

    def _float(self, cutout: Cutout, layers: list[Layer]) -> None:
        if not layers:
            self.toolbox.put_objects([each.thing for each in cutout.passengers])
        elif all(may_change(self.map, layer) for layer in layers):
            self.toolbox.choose_selecting()
            if len(layers) > 1 or cutout.passengers:
                self.brush.all_layers = True  # so that it can be moved on whole
            self.brush.paste(Floating.pasted(cutout, layers, self.brush.cursor))

    def _turn(self, turn: Turn) -> None:
        """The selection while a tool that selects is in hand, or else the brush."""
        brush, app = self.brush, self.map.app
        if turn is Turn.CLOCKWISE and self.map.tilemap.layout.staggered:
            app.toast(_("A quarter turn does not fit a staggered or hexagonal grid."))
        elif brush.selection and self.toolbox.is_selecting:
            if brush.carrying or self._may_erase(partial(self._turn, turn)):
                brush.turn_selection(turn)
        elif brush.stamp is None and not holds_flips(brush.layer):
            app.toast(_("This map has no flip bits, so one chip cannot be flipped or turned. A selection can."))
        else:
            brush.turn_hand(turn)
