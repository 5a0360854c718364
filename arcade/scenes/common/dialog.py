"""A message over the screen, with choices."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...ui.canvas import Canvas, line_pitch
from ...ui.widgets import Row
from .menu import Menu

WIDTH, MARGIN, MOST_LINES = 560, 24, 10


class Dialog(Menu):
    """Esc closes it. A choice closes it and then runs; its trigger is a shortcut key, or "" for none."""

    overlay = True

    def __init__(self, app: App, title: str, text: str = "", choices: Sequence[Command] = ()) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        choices = choices or [Command("", "OK", lambda: None)]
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

    def draw(self, canvas: Canvas) -> None:
        canvas.darken()
        inner, rows = WIDTH - 2 * MARGIN, self.rows()
        text_height = min(MOST_LINES, len(canvas.wrap(self.text, inner))) * line_pitch(16) + 12 if self.text else 0
        list_height = min(len(rows), (canvas.rect.height - 170 - text_height) // self.list.row_height)
        card = Rect(0, 0, WIDTH, 78 + text_height + list_height * self.list.row_height)
        card.center = (canvas.rect.centerx, canvas.rect.centery - 16)
        canvas.card(card)
        left, top = card.left + MARGIN, card.top + 60
        canvas.text(self.title, (left, card.top + 34), 22, canvas.theme.accent, width=inner)
        canvas.paragraph(self.text, (left, top, inner, text_height))
        area = Rect(left - 12, top + text_height, inner + 24, list_height * self.list.row_height)
        self.list.draw(canvas, area, rows)
        self.draw_bar(canvas)
