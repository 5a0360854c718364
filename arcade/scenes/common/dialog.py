"""A message over the screen, with choices."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...i18n import _
from ...ui.canvas import Canvas, line_pitch
from ...ui.layout import BODY, GAP, HEADING, MARGIN, SMALL_GAP, centered, cut_bottom, cut_top, inset, stack
from ...ui.widgets import BAR_HEIGHT, Row
from .menu import Menu

WIDTH = 560
TITLE_HEIGHT = 60
FOOT_HEIGHT = 18
CLEARANCE = 92  # the height of the window that a long dialog leaves free
MOST_LINES = 10
TITLE_SIZES = (HEADING, 19, BODY)  # a title that holds a long file name takes a smaller one


class Dialog(Menu):
    """Esc closes it. A choice closes it and then runs; its trigger is a shortcut key, or "" for none."""

    overlay = True

    def __init__(self, app: App, title: str, text: str = "", choices: Sequence[Command] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        choices = choices or [Command("", _("OK"), lambda: None)]
        self.choices = [replace(choice, run=partial(self._finish, choice.run), in_bar=False) for choice in choices]

    def rows(self) -> list[Row]:
        return [Row(choice.label, choice.run, self.key_label(choice)) for choice in self.choices]

    def commands(self) -> list[Command]:
        own = [choice for choice in self.choices if choice.trigger and choice.trigger is not Action.CONFIRM]
        taken = [choice.trigger for choice in own]
        return [command for command in super().commands() if command.trigger not in taken] + own

    def _finish(self, run: Callable[[], object]) -> None:
        self.close()
        run()

    def _text_height(self, canvas: Canvas) -> int:
        if not self.text:
            return 0
        return min(MOST_LINES, len(canvas.wrap(self.text, WIDTH - 2 * MARGIN))) * line_pitch(BODY) + GAP

    def card(self, canvas: Canvas) -> Rect:
        around_rows = TITLE_HEIGHT + self._text_height(canvas) + FOOT_HEIGHT
        shown = min(len(self.rows()), (canvas.rect.height - CLEARANCE - around_rows) // self.list.row_height)
        _bar, room = cut_bottom(canvas.rect, BAR_HEIGHT - 4)
        return centered(room, WIDTH, around_rows + shown * self.list.row_height)

    def list_area(self, canvas: Canvas) -> Rect:
        _words, below = cut_top(inset(self.card(canvas), GAP, 0), TITLE_HEIGHT + self._text_height(canvas))
        return cut_bottom(below, FOOT_HEIGHT)[1]

    def draw(self, canvas: Canvas) -> None:
        below = draw_titled_card(canvas, self.card(canvas), self.title)
        canvas.paragraph(self.text, below.move_to(height=self._text_height(canvas)))
        self.list.draw(canvas, self.rows())
        self.draw_bar(canvas)


def draw_titled_card(canvas: Canvas, card: Rect, title: str) -> Rect:
    """A card over the darkened screen. Returns the space under its title."""
    canvas.darken()
    canvas.card(card)
    _top, line, below = stack(inset(card, MARGIN, 0), SMALL_GAP, TITLE_HEIGHT - SMALL_GAP)
    size = next((size for size in TITLE_SIZES if canvas.text_width(title, size) <= line.width), TITLE_SIZES[-1])
    canvas.label(title, line, size, canvas.theme.accent)
    return below
