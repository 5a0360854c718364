"""Asking for a new size, and saying beforehand if the map's file cannot take it."""

from functools import partial

from ....app.input.actions import Action
from ....app.scene import Command
from ....editing.brush import Brush
from ....editing.history import History, snapshot
from ....errors import MapError
from ....formats.save import check_saves_in_place
from ....i18n import N_, _
from ....tilemap.chips import EMPTY
from ....tilemap.limits import check_size
from ....tilemap.lines import Lines
from ...common.dialog import Dialog
from ...common.prompt import Prompt
from ...common.waiting import Waiting
from ..document.open_map import OpenMap
from ..files.loading import two_numbers
from .questions import ask_background

HELP = N_("The top left corner stays where it is, and new cells get the background. Undo brings back what is cut off.")


def ask_size(open_map: OpenMap, brush: Brush) -> None:
    app, tilemap = open_map.app, open_map.tilemap

    def fills() -> list[int]:
        """A background is unknown only if the map gains no cells."""
        return [EMPTY if chip is None else chip for chip in map(brush.background_of, tilemap.layers)]

    def lines(size: tuple[int, int]) -> Lines:
        return Lines.of(tilemap.width, tilemap.height, right=size[0] - tilemap.width, bottom=size[1] - tilemap.height)

    def resize(size: tuple[int, int]) -> None:
        brush.resize(lines(size), fills())

    def try_saving(size: tuple[int, int]) -> None:
        trial = snapshot(open_map.document.original)
        trial.origin = tilemap.origin
        History(trial).resize(lines(size), fills())
        check_saves_in_place(trial)

    def warn(size: tuple[int, int], error: MapError) -> None:
        choices = [
            Command(Action.BACK, _("Keep the size"), lambda: None),
            Command("", _("Resize, and save under another name later"), partial(resize, size)),
        ]
        name = error.path.name if error.path else open_map.document.title
        app.push(Dialog(app, _("{name} cannot be saved at this size", name=name), error.cause, choices))

    def accept(answer: str) -> None:
        size = two_numbers(answer)
        check_size(*size, len(tilemap.layers))
        prepare(size)

    def prepare(size: tuple[int, int]) -> None:
        grows = size[0] > tilemap.width or size[1] > tilemap.height
        unknown = [layer for layer in tilemap.layers if brush.background_of(layer) is None]
        if grows and unknown:
            ask_background(open_map, unknown[0], partial(prepare, size))
            return
        if not open_map.document.own_folder:
            resize(size)
            return
        waiting = Waiting[None](app, _("Checking the size"), lambda _unused: resize(size), partial(warn, size))
        waiting.start(lambda: try_saving(size))

    app.push(Prompt(app, _("Resize the map"), _(HELP), accept, f"{tilemap.width}x{tilemap.height}"))
