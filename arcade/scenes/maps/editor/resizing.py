"""The commands that change a map's size. They say beforehand if its file cannot take the new one."""

from functools import partial

from ....app.input.actions import Action
from ....app.scene import Command, rare
from ....editing.brush import Brush
from ....editing.history import snapshot
from ....editing.shapes import Box
from ....errors import MapError, SizeIsConstant
from ....formats.save import check_saves_in_place
from ....grid import Point
from ....i18n import _
from ....tilemap.chips import EMPTY
from ....tilemap.lines import Lines
from ...common.dialog import Dialog
from ...common.waiting import Waiting
from ..document.map_document import Changed
from ..document.open_map import OpenMap
from ..files.redefining import ask_to_redefine
from .questions import ask_background
from .size_card import SizeCard

COLUMNS, ROWS = 0, 1


class SizeCommands:
    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        self.map = open_map
        self.app = open_map.app
        self.brush = brush
        self._settled: set[tuple[int, int]] = set()  # the kinds of change that need no more checking or asking
        open_map.document.watchers.append(self._document_changed)

    def _document_changed(self, changed: Changed) -> None:
        if changed & (Changed.MAP | Changed.SAVED):
            self._settled.clear()

    def commands(self) -> list[Command]:
        return [
            rare("ctrl+r", _("Resize the map"), self._show_card),
            rare("ctrl+j", _("Insert rows above"), partial(self._splice, ROWS, 1)),
            rare("ctrl+shift+j", _("Delete rows"), partial(self._splice, ROWS, -1)),
            rare("ctrl+k", _("Insert columns on the left"), partial(self._splice, COLUMNS, 1)),
            rare("ctrl+shift+k", _("Delete columns"), partial(self._splice, COLUMNS, -1)),
        ]

    def _show_card(self) -> None:
        self.app.push(SizeCard(self.app, self.map.tilemap, self._prepare))

    def _splice(self, axis: int, way: int) -> None:
        """At the cursor, or as many lines as the selection has."""
        tilemap, brush = self.map.tilemap, self.brush
        box = brush.selection.box if brush.selection else Box.between(brush.cursor, brush.cursor)
        lines = box.span[1 - axis]
        count = way * (lines.stop - lines.start)
        self._prepare(Lines.of(tilemap.width, tilemap.height).spliced(axis, lines.start, count))

    def _prepare(self, change: Lines) -> None:
        tilemap = self.map.tilemap
        try:
            tilemap.check_change(change)
        except MapError as error:
            self.app.toast(error.cause)
            return
        unknown = [layer for layer in tilemap.layers if self.brush.background_of(layer) is None]
        if unknown and min(change.columns.min(), change.rows.min()) < 0:
            ask_background(self.map, unknown[0], partial(self._prepare, change))
        elif self.map.document.own_folder and self._kind(change) not in self._settled:
            self._check(change)
        else:
            self._resize(change)

    def _kind(self, change: Lines) -> tuple[int, int]:
        """Whether the width and the height will be below the file's (-1), at it (0) or above it (1)."""
        original = self.map.document.original
        width, height = change.size
        return max(-1, min(width - original.width, 1)), max(-1, min(height - original.height, 1))

    def _check(self, change: Lines) -> None:
        """Only the size is tried, on the map as its file has it."""
        tilemap, original, fills = self.map.tilemap, self.map.document.original, self._fills()
        since_saved = tilemap.loaded_lines.then(change).since(original.loaded_lines)
        origin, agreed = tilemap.origin, tilemap.may_redefine

        def try_saving() -> None:
            trial = snapshot(original)
            trial.origin = origin
            trial.may_redefine = agreed
            trial.rearrange(since_saved, fills)
            check_saves_in_place(trial)

        def passed(_nothing: None = None) -> None:
            self._settled.add(self._kind(change))
            self._resize(change)

        def failed(error: MapError) -> None:
            if isinstance(error, SizeIsConstant):
                ask_to_redefine(self.map, error, partial(self._check, change), _("Keep the size"))
                return
            choices = [
                Command(Action.BACK, _("Keep the size"), lambda: None),
                Command("", _("Resize, and save under another name later"), passed),
            ]
            name = error.path.name if error.path else self.map.document.title
            self.app.push(Dialog(self.app, _("{name} cannot be saved at this size", name=name), error.cause, choices))

        Waiting[None](self.app, _("Checking the size"), passed, failed).start(try_saving)

    def _fills(self) -> list[int]:
        """A background is unknown only if the map gains no cells."""
        return [EMPTY if chip is None else chip for chip in map(self.brush.background_of, self.map.tilemap.layers)]

    def _resize(self, change: Lines) -> None:
        brush = self.brush
        x, y = (sum(pair) for pair in zip(brush.cursor, change.offset, strict=True))
        brush.resize(change, self._fills())
        brush.move(Point(x, y))
        self.app.toast(_("The map is now {size}.", size="{}x{}".format(*change.size)))
