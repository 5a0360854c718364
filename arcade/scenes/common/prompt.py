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
from ...ui.layout import BODY, DETAIL, GAP, MARGIN, centered, cut_top, inset
from .dialog import TITLE_HEIGHT, draw_titled_card

WIDTH = 620
FIELD_HEIGHT = 38
MOST_LINES = 8
MOST_LETTERS = 1000


class Prompt(Scene):
    """`accept` runs once it has closed. If that raises ValueError or MapError, the prompt returns and says why."""

    overlay = True
    takes_text = captures_keys = True

    def __init__(self, app: App, title: str, text: str, accept: Callable[[str], object], value: str = "") -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.accept = accept
        self.value = value
        self.caret = len(value)
        self.error = ""
        self._suggesting = True  # until the value is edited, typing replaces it

    def commands(self) -> list[Command]:
        return [
            Command(Action.CONFIRM, _("OK"), self.submit),
            Command(Action.BACK, _("Cancel"), self.close),
            Command("ctrl+u,ctrl+a,ctrl+backspace", pgettext("to empty", "Clear"), self._clear),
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
            self._clear()
        text = text[: MOST_LETTERS - len(self.value)]
        self.value = self.value[: self.caret] + text + self.value[self.caret :]
        self.caret += len(text)
        self.error = ""

    def press(self, press: Press) -> None:
        carets = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.value)}
        if press.key in carets:
            self.caret = max(0, min(len(self.value), carets[press.key]))
            self._suggesting = False
        elif press.key == "backspace":
            self._cut(max(0, self.caret - 1), self.caret)
        elif press.key == "delete":
            self._cut(self.caret, self.caret + 1)
        elif press.direction and press.key in ("", "up", "down") and self.value.isdecimal():
            # Up and down count, so that a gamepad can give a number.
            self.value = str(max(0, int(self.value) - press.direction.dy))
            self.caret = len(self.value)

    def _clear(self) -> None:
        self._cut(0, len(self.value))

    def _cut(self, start: int, end: int) -> None:
        self.value = self.value[:start] + self.value[end:]
        self.caret = start
        self.error = ""
        self._suggesting = False

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        words = self.error or self.text
        text_height = min(MOST_LINES, len(canvas.wrap(words, WIDTH - 2 * MARGIN, DETAIL))) * line_pitch(DETAIL)
        card = centered(canvas.rect, WIDTH, TITLE_HEIGHT + text_height + GAP + FIELD_HEIGHT + MARGIN)
        below = draw_titled_card(canvas, card, self.title)
        text, below = cut_top(below, text_height, GAP)
        canvas.paragraph(words, text, DETAIL, theme.danger if self.error else theme.dim)
        self._draw_field(canvas, below.move_to(height=FIELD_HEIGHT))
        self.draw_bar(canvas)

    def _draw_field(self, canvas: Canvas, field: Rect) -> None:
        before, after = self.value[: self.caret] + self.composition, self.value[self.caret :]
        if self._suggesting and self.composition:
            before, after = self.composition, ""
        start = len(before)
        while start and canvas.text_width(before[start - 1 :]) < field.width - 2 * MARGIN:
            start -= 1
        before = before[start:]
        canvas.box(field, canvas.theme.background, 8)
        line = inset(field, 10, 7)
        if self._suggesting and self.value and not self.composition:
            selection = line.move_to(width=canvas.text_width(before))
            canvas.box(inset(selection, -3, 0), canvas.theme.raised, 4)
        canvas.label(before + after, line)
        draw_caret(self, canvas, line.left - 1, before, field, BODY)


def draw_caret(scene: Scene, canvas: Canvas, left: int, before: str, field: Rect, size: int) -> None:
    """The caret after the text `before`, which is drawn from `left` and ends with any composition.

    The composition is underlined, and the input method's candidates open below it.
    """
    start = left + canvas.text_width(before[: max(0, len(before) - len(scene.composition))], size)
    caret = Rect(left + canvas.text_width(before, size), 0, 2, line_pitch(size)).move_to(centery=field.centery)
    canvas.box(caret, canvas.theme.accent, 0)
    if scene.composition:
        canvas.box((start, caret.bottom, caret.left - start, 2), canvas.theme.accent, 0)
    scene.app.window.place_candidates(canvas.pixels((start, field.top, caret.right - start, field.height)))
