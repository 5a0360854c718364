"""The title menu."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from pygame import Rect

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...app.window import Window
from ...modes.registry import MODES
from ...ui.canvas import Canvas
from ...ui.widgets import BAR_HEIGHT, Row
from ..common.help import Help
from ..common.menu import Menu
from ..maps.opening import browse, choose_map, new_map
from ..play.setups import Choice
from .logo import logo
from .options import Options
from .preview import Backdrop, Preview, example_preview, mode_preview
from .routes import open_file, play_map, start
from .scores import Scores

LIST_WIDTH, HEADER, CAPTION = 250, 92, 92
WIDEST = 1080
MOVE_MS = 300  # and nothing is drawn between moves, which leaves the processor idle


class MenuItem(NamedTuple):
    title: str
    rule: str
    keys: str
    open: Callable[[App], object]
    preview: Callable[[App], Preview]
    starts_group: bool = False


_ON_CLASSIC = partial(mode_preview, mode=MODES["classic"], scored=False)

ITEMS = (
    *(
        MenuItem(
            mode.title, mode.rule, mode.keys, partial(start, choice=Choice(mode)), partial(mode_preview, mode=mode)
        )
        for mode in MODES.values()
    ),
    MenuItem(
        "Map viewer",
        "See, walk and paint a C array, a CSV or a Tiled map.",
        "Browse for a file, or drop one on this window.",
        lambda app: browse(app, partial(open_file, app)),
        partial(example_preview, number=0),
        starts_group=True,
    ),
    MenuItem(
        "Snake on a map",
        "Any map of yours becomes the board.",
        "Solids and hazards kill, and portals carry you through.",
        lambda app: choose_map(app, partial(play_map, app)),
        partial(example_preview, number=1, mode=MODES["classic"]),
    ),
    MenuItem(
        "New map",
        "Paint your own, from a blank board or a maze.",
        "Paint with the mouse, or the keyboard alone.",
        new_map,
        partial(example_preview, number=2),
    ),
    MenuItem(
        "Scores",
        "The top ten for each mode, map and rule set.",
        "Watch any run, race its ghost, or export it.",
        lambda app: app.push(Scores(app)),
        _ON_CLASSIC,
        starts_group=True,
    ),
    MenuItem(
        "Settings",
        "Sound, theme, board, speed, foods and keys.",
        "M mutes, and F11 is full screen.",
        lambda app: app.push(Options(app)),
        _ON_CLASSIC,
    ),
)


class Title(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._preview = cache(lambda index: ITEMS[index].preview(app))
        self._backdrop = Backdrop()
        self._ms = 0.0

    @property
    def preview(self) -> Preview:
        return self._preview(self.list.index)

    def rows(self) -> list[Row]:
        return [Row(item.title, partial(item.open, self.app), starts_group=item.starts_group) for item in ITEMS]

    def commands(self) -> list[Command]:
        return [super().commands()[0], Command(Action.BACK, "Quit", self.app.quit)]

    def resume(self) -> None:
        self._preview.cache_clear()  # scores and settings may have changed

    def update(self, ms: float) -> bool:
        self._ms += ms
        if self._ms < MOVE_MS or not self.app.focused or self.app.settings["reduced_motion"]:
            return False
        self._ms = 0
        self._backdrop.step()
        self.preview.step()
        return True

    def lay_out(self, canvas: Canvas) -> None:
        size = min(WIDEST, canvas.rect.width - 40), canvas.rect.height - HEADER - BAR_HEIGHT - 14
        self._body = Rect((0, 0), size).move_to(midtop=(canvas.rect.centerx, HEADER))
        self.list.row_height = max(30, min(44, self._body.height // len(ITEMS)))
        self.list.lay_out(self._body.move_to(width=LIST_WIDTH), len(ITEMS))

    def draw(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        body = self._body
        canvas.surface.blit(logo(canvas.theme, canvas.px(5.4)), (canvas.px(body.left + 8), canvas.px(14)))
        canvas.text("Any tile map becomes a game", (body.right - 4, 62), 16, canvas.theme.dim, "midright")
        self.list.draw(canvas, self.rows(), 18)
        left = body.left + LIST_WIDTH + 16
        self._draw_card(canvas, Rect(left, body.top + 2, body.right - left, body.height - 4))
        self.draw_bar(canvas)

    def _draw_card(self, canvas: Canvas, card: Rect) -> None:
        theme, item, preview = canvas.theme, ITEMS[self.list.index], self.preview
        canvas.box(card, radius=12)
        canvas.hotspot(card, self.choose)
        preview.draw(canvas, Rect(card.left + 14, card.top + 14, card.width - 28, card.height - CAPTION - 18))
        left, top, width = card.left + 18, card.bottom - CAPTION, card.width - 36
        canvas.text(item.title, (left, top + 20), 22, theme.accent)
        canvas.text(preview.record, (left + width, top + 21), 17, anchor="midright")
        canvas.text(item.rule, (left, top + 48), 16, width=width)
        canvas.text(item.keys, (left, top + 72), 13, theme.dim, width=width)


def new_app(window: Window) -> App:
    """The arcade, at its title menu."""
    app = App(window, open_file, Help, Options)
    app.push(Title(app))
    return app
