"""A screen that is a list to choose from."""

from pygame import Rect

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.loop import App
from ...app.scene import Command, Guide, Scene
from ...i18n import N_, _
from ...ui.canvas import Canvas
from ...ui.layout import SMALL_GAP, cut_top, inset
from ...ui.widgets import ListBox, Row, page, page_body

WIDTH = 620


class Menu(Scene):
    title = ""
    note = ""
    choose_label = N_("Choose")
    # Translators: a line of the F1 list: the keys, and what they do.
    guide: Guide = (("{up_down}", N_("Move")),)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.list = ListBox()

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return [Command(Action.CONFIRM, _(self.choose_label), self.choose, also="space"), *super().commands()]

    def choose(self) -> None:
        if row := self.selected():
            self.app.play_sound("choose")
            row.choose()

    def selected(self) -> Row | None:
        rows = self.rows()
        return rows[min(self.list.index, len(rows) - 1)] if rows else None

    def press(self, press: Press) -> None:
        count = len(self.rows())
        way = press.direction
        jumps = {"page up": -self.list.page, "page down": self.list.page, "home": -count, "end": count}
        if way and way.dy:
            self.list.move(way.dy, count, wrap=not press.repeat)
        elif press.key in jumps:
            self.list.move(jumps[press.key], count, wrap=False)
        elif way and (row := self.selected()) and row.adjust:
            row.adjust(way.dx)
        else:
            return
        self.app.play_sound("move")

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            self.list.move(-round(pointer.wheel), len(self.rows()), wrap=False)

    def list_area(self, canvas: Canvas) -> Rect:
        return page_body(canvas, WIDTH)

    def lay_out(self, canvas: Canvas) -> None:
        self.list.lay_out(self.list_area(canvas), len(self.rows()))

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, self.title, self.note, WIDTH)
        listed = self.draw_list(canvas)
        self.draw_below(canvas, cut_top(body, listed.height, 4)[1])
        self.draw_bar(canvas)

    def draw_list(self, canvas: Canvas) -> Rect:
        """The rows, on a panel that is just tall enough for them. Returns the panel."""
        rows = self.rows()
        height = min(len(rows), self.list.page) * self.list.row_height
        panel = inset(self.list.rect.move_to(height=height), -SMALL_GAP)
        canvas.panel(panel)
        self.list.draw(canvas, rows)
        return panel

    def draw_below(self, canvas: Canvas, area: Rect) -> None:
        """The space that the list leaves."""
