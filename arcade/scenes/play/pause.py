"""The pause menu."""

from collections.abc import Callable, Sequence

from pygame import Rect

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...i18n import _, pgettext
from ...modes.twists.twist import Twist
from ...ui.canvas import Canvas
from ...ui.widgets import BAR_HEIGHT, Row
from ..common.menu import Menu
from .twist_labels import LINE, draw_twist_list, twist_list_width

WIDTH, MARGIN, HEADER, ROW = 400, 24, 92, 42


class Pause(Menu):
    """The first row resumes, and so does every key that opens the menu."""

    overlay = True

    def __init__(
        self, app: App, heading: Callable[[], tuple[str, str]], rows: Callable[[], list[Row]], twists: Sequence[Twist]
    ) -> None:
        super().__init__(app)
        self._heading, self._rows, self.twists = heading, rows, twists
        self.list.row_height = ROW
        self.resume()

    def resume(self) -> None:
        """The language may have changed in the settings."""
        self.title, self.note = self._heading()

    def rows(self) -> list[Row]:
        return self._rows()

    def commands(self) -> list[Command]:
        resume = self.rows()[0].choose
        return [
            Command(Action.CONFIRM, _("Choose"), self.choose),
            Command(Action.BACK, pgettext("a paused game", "Resume"), resume),
            Command(Action.PAUSE, pgettext("a paused game", "Resume"), resume, also="p", in_bar=False),
        ]

    def _card(self, canvas: Canvas) -> Rect:
        room = Rect(0, 0, canvas.rect.width, canvas.rect.height - BAR_HEIGHT).inflate(-24, -24)
        card = Rect(0, 0, WIDTH, HEADER + ROW * len(self.rows()) + MARGIN)
        if self.twists:
            card.width = max(WIDTH, twist_list_width(canvas, self.twists) + 2 * MARGIN)
            card.height += LINE * len(self.twists) + MARGIN
        return card.move_to(center=room.center).clip(room)

    def list_area(self, canvas: Canvas) -> Rect:
        card = self._card(canvas)
        return Rect(card.left + MARGIN, card.top + HEADER, card.width - 2 * MARGIN, ROW * len(self.rows()))

    def draw(self, canvas: Canvas) -> None:
        theme, card, menu = canvas.theme, self._card(canvas), self.list_area(canvas)
        canvas.darken()
        canvas.card(card)
        canvas.text(self.title, (card.centerx, card.top + 38), 32, theme.accent, "center", menu.width)
        canvas.text(self.note, (card.centerx, card.top + 69), 15, theme.dim, "center", menu.width)
        self.list.draw(canvas, self.rows(), 19)
        if self.twists:
            canvas.box((menu.left, menu.bottom + 12, menu.width, 1), theme.raised, 0)
            below = Rect(menu.left, menu.bottom + MARGIN, menu.width, card.bottom - menu.bottom - MARGIN - 12)
            draw_twist_list(canvas, self.twists, below)
        self.draw_bar(canvas)
