"""The pause menu."""

from collections.abc import Callable, Sequence

from pygame import Rect

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...i18n import _, pgettext
from ...modes.twists.twist import Twist
from ...ui.canvas import Canvas
from ...ui.layout import DETAIL, GAP, MARGIN, cut_bottom, cut_top, inset, stack
from ...ui.widgets import BAR_HEIGHT, Row
from ..common.menu import Menu
from .sharing import share_command
from .twist_labels import LINE, draw_twist_list, twist_list_width

WIDTH = 400
TITLE_HEIGHT, NOTE_HEIGHT, ROW = 36, 32, 42
TITLE_SIZE, ROW_SIZE = 32, 19


class Pause(Menu):
    """The first row resumes, and so does every key that opens the menu."""

    overlay = True

    def __init__(
        self,
        app: App,
        heading: Callable[[], tuple[str, str]],
        rows: Callable[[], list[Row]],
        twists: Sequence[Twist],
        share: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._heading = heading
        self._rows = rows
        self.twists = twists
        self._share = share
        self.list.row_height = ROW
        self.resume()

    def resume(self) -> None:
        """The language may have changed in the settings."""
        self.title, self.note = self._heading()

    def rows(self) -> list[Row]:
        return self._rows()

    def commands(self) -> list[Command]:
        resume = self.rows()[0].choose
        restart = next(row.choose for row in self.rows() if row.label == _("Restart"))
        return [
            Command(Action.CONFIRM, _("Choose"), self.choose),
            Command(Action.BACK, pgettext("a paused game", "Resume"), resume),
            Command(Action.PAUSE, pgettext("a paused game", "Resume"), resume, also="p", in_bar=False),
            Command("r", _("Restart"), restart),
            share_command(self._share),
        ]

    def _card(self, canvas: Canvas) -> Rect:
        _bar, room = cut_bottom(canvas.rect, BAR_HEIGHT)
        card = Rect(0, 0, WIDTH, TITLE_HEIGHT + NOTE_HEIGHT + ROW * len(self.rows()) + 2 * MARGIN)
        if self.twists:
            card.width = max(WIDTH, twist_list_width(canvas, self.twists) + 2 * MARGIN)
            card.height += LINE * len(self.twists) + MARGIN
        return card.move_to(center=room.center).clip(inset(room, GAP))

    def _parts(self, canvas: Canvas) -> list[Rect]:
        """The title, the note, the rows and the twists."""
        return stack(inset(self._card(canvas), MARGIN), TITLE_HEIGHT, NOTE_HEIGHT, ROW * len(self.rows()))

    def list_area(self, canvas: Canvas) -> Rect:
        return self._parts(canvas)[2]

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        title, note, _rows, twists = self._parts(canvas)
        canvas.darken()
        canvas.card(self._card(canvas))
        canvas.label(self.title, title, TITLE_SIZE, theme.accent, "center")
        canvas.label(self.note, note, DETAIL, theme.dim, "midtop")
        self.list.draw(canvas, self.rows(), ROW_SIZE)
        if self.twists:
            rule, twists = cut_top(twists.move(0, GAP), 1, GAP - 1)
            canvas.box(rule, theme.raised, 0)
            draw_twist_list(canvas, self.twists, twists)
        self.draw_bar(canvas)
