"""The card on which each side of the map is grown or cut."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....app.loop import App
from ....errors import MapError
from ....i18n import N_, _
from ....tilemap.lines import Lines
from ....tilemap.model import TileMap
from ....ui.canvas import Canvas
from ....ui.layout import GAP, cut_right, inset
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ...common.prompt import Prompt
from ..files.loading import two_numbers

HELP = N_("New cells get the background, and objects stay with their cells. Undo brings back what is cut off.")
SIDES = (N_("Left side"), N_("Top side"), N_("Right side"), N_("Bottom side"))
SKETCH_WIDTH = 170


class SizeCard(Dialog):
    guide = (*Dialog.guide, ("{left_right}", N_("Cut or grow")))
    key_repeat = (300, 60)

    def __init__(self, app: App, tilemap: TileMap, resize: Callable[[Lines], object]) -> None:
        super().__init__(app, _("Resize the map"), _(HELP))
        self._tilemap = tilemap
        self._resize = resize
        self._growths = [0] * len(SIDES)

    def rows(self) -> list[Row]:
        width, height = self._size(self._growths)
        sides = [
            Row(_(name), partial(self._ask_side, side), f"{growth:+}" if growth else "0", partial(self._adjust, side))
            for side, (name, growth) in enumerate(zip(SIDES, self._growths, strict=True))
        ]
        done = Row(_("Resize to {size}", size=f"{width}x{height}"), self._confirm, starts_group=True)
        return [Row(_("Type a size…"), self._ask_size), *sides, done]

    def _size(self, growths: list[int]) -> tuple[int, int]:
        left, top, right, bottom = growths
        return self._tilemap.width + left + right, self._tilemap.height + top + bottom

    def _change(self, growths: list[int]) -> Lines:
        """Raises MapError if the map cannot have that size."""
        self._tilemap.check_new_size(*self._size(growths))
        return Lines.of(self._tilemap.width, self._tilemap.height, *growths)

    def _set(self, side: int, growth: int) -> None:
        growths = [*self._growths[:side], growth, *self._growths[side + 1 :]]
        self._change(growths)
        self._growths = growths

    def _adjust(self, side: int, way: int) -> None:
        try:
            self._set(side, self._growths[side] + way)
        except MapError as error:
            self.app.toast(error.cause)

    def _ask_side(self, side: int) -> None:
        text = _("Type how many cells to add on this side, or a negative number to cut.")

        def accept(answer: str) -> None:
            try:
                growth = int(answer)
            except ValueError:
                raise ValueError(text) from None
            self._set(side, growth)
            self.list.select(len(self.rows()) - 1)

        self.app.push(Prompt(self.app, _(SIDES[side]), text, accept, str(self._growths[side])))

    def _ask_size(self) -> None:
        def accept(answer: str) -> None:
            width, height = two_numbers(answer)
            left, top = self._growths[:2]
            growths = [left, top, width - left - self._tilemap.width, height - top - self._tilemap.height]
            self._finish(partial(self._resize, self._change(growths)))

        text = _("The map grows or is cut on its right and bottom sides.")
        self.app.push(Prompt(self.app, self.title, text, accept, "{}x{}".format(*self._size(self._growths))))

    def _confirm(self) -> None:
        self._finish(partial(self._resize, self._change(self._growths)))

    def list_area(self, canvas: Canvas) -> Rect:
        return cut_right(super().list_area(canvas), SKETCH_WIDTH, GAP)[1]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room, _rows = cut_right(super().list_area(canvas), SKETCH_WIDTH)
        self._draw_sketch(canvas, inset(room, GAP))

    def _draw_sketch(self, canvas: Canvas, room: Rect) -> None:
        """What is kept, what is added and what is cut, to scale."""
        old = Rect(0, 0, self._tilemap.width, self._tilemap.height)
        new = Rect((-self._growths[0], -self._growths[1]), self._size(self._growths))
        both = old.union(new)
        frame = both.fit(room)
        frame = frame.inflate(max(0, 2 * GAP - frame.width), max(0, 2 * GAP - frame.height))
        theme = canvas.theme
        for cells, color in ((old, theme.danger), (new, theme.accent), (old.clip(new), theme.dim)):
            left, right = (frame.left + (x - both.left) * frame.width // both.width for x in (cells.left, cells.right))
            top, bottom = (frame.top + (y - both.top) * frame.height // both.height for y in (cells.top, cells.bottom))
            canvas.box(Rect(left, top, right - left, bottom - top), color, 0)
