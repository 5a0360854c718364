"""Asks for one line of text."""

from collections.abc import Callable

from pygame import Rect

from ...app.clipboard import paste_line
from ...app.input.actions import Action, Press
from ...app.loop import App
from ...app.scene import Command, Scene
from ...errors import MapError
from ...i18n import _, pgettext
from ...ui.canvas import Canvas, line_pitch
from .caret import draw_caret

WIDTH, MARGIN, MOST_LINES, MOST_LETTERS = 620, 24, 8, 1000


class Prompt(Scene):
    """`accept` runs once it has closed. If that raises ValueError or MapError, the prompt returns and says why."""

    overlay = True
    takes_text = captures_keys = True

    def __init__(self, app: App, title: str, text: str, accept: Callable[[str], object], value: str = "") -> None:
        super().__init__(app)
        self.title, self.text, self.accept = title, text, accept
        self.value, self.caret = value, len(value)
        self.error = ""
        self._suggesting = True  # typing replaces the value, until an editing key begins on it

    def commands(self) -> list[Command]:
        return [
            Command(Action.CONFIRM, _("OK"), self.submit),
            Command(Action.BACK, _("Cancel"), self.close),
            Command(
                "ctrl+u,ctrl+a,ctrl+backspace", pgettext("to empty", "Clear"), lambda: self._cut(0, len(self.value))
            ),
            Command("ctrl+v", _("Paste"), lambda: paste_line(self.app)),
        ]

    def submit(self) -> None:
        self.close()
        try:
            self.accept(self.value.strip())
        except (ValueError, MapError) as error:
            self.error = str(error)
            self.app.push(self)

    def typed(self, text: str) -> None:
        if self._suggesting:
            self._cut(0, len(self.value))
        text = text[: MOST_LETTERS - len(self.value)]
        self.value = self.value[: self.caret] + text + self.value[self.caret :]
        self.caret += len(text)
        self.error = ""

    def press(self, press: Press) -> None:
        carets = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.value)}
        if press.key in carets:
            self.caret, self._suggesting = max(0, min(len(self.value), carets[press.key])), False
        elif press.key == "backspace":
            self._cut(max(0, self.caret - 1), self.caret)
        elif press.key == "delete":
            self._cut(self.caret, self.caret + 1)
        elif (
            press.direction and press.key in ("", "up", "down") and self.value.isdecimal()
        ):  # so that a gamepad can give a number
            self.value = str(max(0, int(self.value) - press.direction.dy))
            self.caret = len(self.value)

    def _cut(self, start: int, end: int) -> None:
        self.value, self.caret, self.error = self.value[:start] + self.value[end:], start, ""
        self._suggesting = False

    def draw(self, canvas: Canvas) -> None:
        canvas.darken()
        inner, words = WIDTH - 2 * MARGIN, self.error or self.text
        text_height = min(MOST_LINES, len(canvas.wrap(words, inner, 15))) * line_pitch(15)
        card = Rect(0, 0, WIDTH, 134 + text_height).move_to(center=canvas.rect.center)
        canvas.card(card)
        left = card.left + MARGIN
        canvas.text(self.title, (left, card.top + 34), 22, canvas.theme.accent, width=inner)
        color = canvas.theme.danger if self.error else canvas.theme.dim
        canvas.paragraph(words, (left, card.top + 58, inner, text_height), 15, color)
        self._draw_field(canvas, Rect(left, card.bottom - 62, inner, 38))
        self.draw_bar(canvas)

    def _draw_field(self, canvas: Canvas, field: Rect) -> None:
        before, after = self.value[: self.caret] + self.composition, self.value[self.caret :]
        if self._suggesting and self.composition:
            before, after = self.composition, ""
        start = len(before)
        while start and canvas.text_width(before[start - 1 :]) < field.width - 48:
            start -= 1
        before = before[start:]
        canvas.box(field, canvas.theme.background, 8)
        if self._suggesting and self.value and not self.composition:
            canvas.box((field.left + 7, field.top + 7, canvas.text_width(before) + 5, 24), canvas.theme.raised, 4)
        canvas.text(before + after, (field.left + 10, field.centery), width=field.width - 20)
        draw_caret(self, canvas, field.left + 9, before, field, 16)
