"""The palette laid out as its sheet is, to take one chip or a block of them."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Rect, Surface

from ....app.input.actions import Action, Gesture, Pointer, Press
from ....app.scene import Command, Scene
from ....editing.brush import Brush
from ....editing.shapes import Box
from ....grid import Point
from ....i18n import N_, _, pgettext
from ....tilemap.model import Cells
from ....ui.canvas import Canvas
from ..document.open_map import OpenMap

LEAST_CELL, MOST_CELL = 14, 56  # layout units
MARGIN, HEADING, FOOT = 24, 56, 56


class SheetPicker(Scene):
    overlay = True
    key_repeat = (220, 45)
    guide = (
        ("{move}", N_("Move; Shift makes a block")),
        (N_("Click or drag"), N_("Take a chip or a block")),
    )

    def __init__(self, open_map: OpenMap, brush: Brush, sheets: Sequence[Cells]) -> None:
        """Each sheet is its chips' IDs, in its own rows and columns."""
        super().__init__(open_map.app)
        self.map = open_map
        self.brush = brush
        self.sheets = sheets
        self._show(next((number for number, sheet in enumerate(sheets) if brush.chip in sheet), 0))
        self._dragging = False
        self._area = Rect()  # in window pixels
        self._cell = 1
        self._drawn: tuple[object, Surface] | None = None

    @property
    def sheet(self) -> Cells:
        return self.sheets[self.number]

    @property
    def block(self) -> Box:
        return Box.between(self.anchor, self.cursor)

    def commands(self) -> list[Command]:
        commands = [Command(Action.CONFIRM, pgettext("chips, to paint with", "Take"), self._take, also="space")]
        if len(self.sheets) > 1:
            commands.append(Command("tab", _("Next sheet"), lambda: self._show((self.number + 1) % len(self.sheets))))
        return [*commands, Command(Action.BACK, _("Back"), self.close, also="v")]

    def press(self, press: Press) -> None:
        if press.direction:
            self._move(self.cursor.moved(press.direction), extend=press.shift)

    def point(self, pointer: Pointer) -> None:
        x, y = pointer.position
        area = self._area
        left = pointer.button == pygame.BUTTON_LEFT
        cell = Point(self._corner.x + (x - area.left) // self._cell, self._corner.y + (y - area.top) // self._cell)
        if pointer.gesture is Gesture.WHEEL:
            self._move(Point(self.cursor.x, self.cursor.y - 3 * round(pointer.wheel)), self._dragging)
        elif self._dragging or area.collidepoint(x, y):
            self._move(cell, self._dragging)
            if left and pointer.gesture is Gesture.DOWN:
                self._dragging = True
            elif left and pointer.gesture is Gesture.UP and self._dragging:
                self._take()

    def _show(self, number: int) -> None:
        self.number = number
        self._corner = Point(0, 0)  # the first chip in view
        y, x = next(iter(np.argwhere(self.sheet == self.brush.chip).tolist()), (0, 0))
        self.anchor = self.cursor = Point(x, y)

    def _move(self, cell: Point, extend: bool) -> None:
        rows, columns = self.sheet.shape
        self.cursor = Point(max(0, min(columns - 1, cell.x)), max(0, min(rows - 1, cell.y)))
        if not extend:
            self.anchor = self.cursor

    def _take(self) -> None:
        self.brush.take_stamp(self.sheet[self.block.span])
        self.close()

    def lay_out(self, canvas: Canvas) -> None:
        room = canvas.pixels((MARGIN, HEADING, canvas.rect.width - 2 * MARGIN, canvas.rect.height - HEADING - FOOT))
        rows, columns = self.sheet.shape
        fitting = min(room.width // columns, room.height // rows)
        self._cell = cell = max(canvas.px(LEAST_CELL), min(canvas.px(MOST_CELL), fitting))
        across, down = min(columns, room.width // cell), min(rows, room.height // cell)
        self._area = Rect(0, 0, across * cell, down * cell).move_to(center=room.center)
        x, y = self.cursor
        left = max(min(self._corner.x, x), x - across + 1)
        top = max(min(self._corner.y, y), y - down + 1)
        self._corner = Point(min(left, columns - across), min(top, rows - down))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect.inflate(2, 2), canvas.theme.background, 0)
        theme, block, cell = canvas.theme, self.block, self._cell
        left, top = self._corner
        title = canvas.text(
            _("Sheet {number} of {total}", number=self.number + 1, total=len(self.sheets)),
            (MARGIN, 28),
            20,
            theme.accent,
        )
        if self.anchor == self.cursor:
            chosen = _("Chip {chip}", chip=self.map.document.describe(int(self.sheet[block.top, block.left])))
        else:
            chosen = _("A block of {width}x{height}", width=block.width, height=block.height)
        canvas.text(chosen, (title.right + 16, 29), 15)
        canvas.text(_("Drag, or hold Shift, for a block"), (canvas.rect.right - MARGIN, 29), 13, theme.dim, "midright")
        canvas.surface.blit(self._picture(theme.panel), self._area)
        frame = Rect((block.left - left) * cell, (block.top - top) * cell, block.width * cell, block.height * cell)
        frame = frame.move(self._area.topleft).clip(self._area)
        pygame.draw.rect(canvas.surface, theme.background, frame.inflate(canvas.px(6), canvas.px(6)), canvas.px(4))
        pygame.draw.rect(canvas.surface, theme.accent, frame.inflate(canvas.px(4), canvas.px(4)), canvas.px(2))
        self.draw_bar(canvas)

    def _picture(self, ground: str) -> Surface:
        """The chips in view, drawn again only when the view changes."""
        cell = self._cell
        left, top = self._corner
        key = self.number, self._corner, self._area.size, cell
        if not self._drawn or self._drawn[0] != key:
            picture = Surface(self._area.size)
            picture.fill(ground)
            shown = self.sheet[top:, left:][: picture.height // cell, : picture.width // cell]
            for (y, x), chip in np.ndenumerate(shown):
                picture.blit(self.map.view.chip_picture(int(chip), cell, self.brush.layer), (x * cell, y * cell))
            self._drawn = key, picture
        return self._drawn[1]
