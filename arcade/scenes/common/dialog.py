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
from ...ui.widgets import Row
from .menu import Menu

WIDTH, MARGIN, MOST_LINES = 560, 24, 10
INNER = WIDTH - 2 * MARGIN
TITLE_SIZES = (22, 19, 16)  # a title that holds a long file name takes a smaller one


class Dialog(Menu):
    """Esc closes it. A choice closes it and then runs; its trigger is a shortcut key, or "" for none."""

    overlay = True

    def __init__(self, app: App, title: str, text: str = "", choices: Sequence[Command] = ()) -> None:
        super().__init__(app)
        self.title, self.text = title, text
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
        return min(MOST_LINES, len(canvas.wrap(self.text, INNER))) * line_pitch(16) + 12 if self.text else 0

    def card(self, canvas: Canvas) -> Rect:
        text_height, row_height = self._text_height(canvas), self.list.row_height
        shown = min(len(self.rows()), (canvas.rect.height - 170 - text_height) // row_height)
        return Rect(0, 0, WIDTH, 78 + text_height + shown * row_height).move_to(center=canvas.rect.center).move(0, -16)

    def list_area(self, canvas: Canvas) -> Rect:
        card, text_height = self.card(canvas), self._text_height(canvas)
        return Rect(card.left + MARGIN - 12, card.top + 60 + text_height, INNER + 24, card.height - 78 - text_height)

    def draw(self, canvas: Canvas) -> None:
        canvas.darken()
        canvas.card(card := self.card(canvas))
        size = next((size for size in TITLE_SIZES if canvas.text_width(self.title, size) <= INNER), TITLE_SIZES[-1])
        canvas.text(self.title, (card.left + MARGIN, card.top + 34), size, canvas.theme.accent, width=INNER)
        canvas.paragraph(self.text, (card.left + MARGIN, card.top + 60, INNER, self._text_height(canvas)))
        self.list.draw(canvas, self.rows())
        self.draw_bar(canvas)
