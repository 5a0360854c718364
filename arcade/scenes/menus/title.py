"""The title: a tile with a picture for each game and for each thing to do with a map."""

from functools import partial

from pygame import Rect

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...app.window import Window
from ...i18n import _, pgettext
from ...jobs import Worker
from ...ui.canvas import Canvas, line_pitch
from ...ui.widgets import BAR_HEIGHT, Row, backdrop, group_label
from ..common.help import Help
from ..common.tiles import TileMenu, grid_places
from .first_use import import_screens, open_file
from .logo import logo
from .options import Options
from .preview import Previews, draw_tile_frame
from .title_items import BUTTONS, MAP_ITEMS, MenuItem, mode_items

WIDEST, TALLEST = 1100, 620
HEADER, LABEL, CAPTION, GAP = 70, 26, 50, 12
BUTTON_SIZE = (100, 34)
LARGE_SHARE = 0.44  # of the width, for the large tile
MAPS_SHARE, OTHERS_SHARE = 0.16, 0.24  # of the tiles' height
MOST_COLUMNS = 6
LARGE_TILE = 180  # a taller one has larger words
MOVE_MS = 300  # and nothing is drawn between moves, which leaves the processor idle


class Title(TileMenu):
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._featured, self._others = mode_items()
        self.items = [*self._featured, *self._others, *MAP_ITEMS, *BUTTONS]
        self._previews, self._theme = Previews(), app.theme
        self._ms = 0.0
        self._importer = Worker[None]()
        self.records: dict[str, str] = {}

    def rows(self) -> list[Row]:
        return [Row(_(item.title), partial(item.open, self.app)) for item in self.items]

    def commands(self) -> list[Command]:
        return [super().commands()[0], Command(Action.BACK, _("Quit"), self.app.quit)]

    def resume(self) -> None:
        tallies = self.app.store.tallies()
        self.records = {item.title: item.record(self.app, tallies) for item in self.items}
        if self._theme != self.app.theme:
            self._previews, self._theme = Previews(), self.app.theme

    def update(self, ms: float) -> bool:
        if ms and not self._importer.busy:  # once, after the first picture, as its result is never taken
            self.resume()
            self._importer.start(import_screens)
            return True
        if ms and self._previews.make_next():
            return True
        self._ms += ms
        item = self.items[self.list.index]
        playing = [self._previews.ready[make] for make in item.previews if make in self._previews.ready]
        if self._ms < MOVE_MS or not playing or not self.app.focused or self.app.settings["reduced_motion"]:
            return False
        self._ms = 0
        for preview in playing:
            preview.step()
        return True

    def places(self, canvas: Canvas) -> list[Rect]:
        body = _body(canvas)
        top, room = body.top + HEADER + LABEL, body.height - HEADER - 2 * LABEL - CAPTION - GAP - 6
        maps = Rect(body.left, 0, body.width, room * MAPS_SHARE).move_to(bottom=body.bottom - CAPTION)
        lines = -(-len(self._others) // MOST_COLUMNS)
        others = maps.move_to(height=room * OTHERS_SHARE * lines**0.7).move_to(bottom=maps.top - LABEL - 6)
        featured = Rect(body.left, top, body.width, others.top - GAP - top)
        width = (BUTTON_SIZE[0] + 8) * len(BUTTONS) - 8
        buttons = Rect(body.right - width, body.top + 26, width, BUTTON_SIZE[1])
        return [
            *_around_large(featured)[: len(self._featured)],
            *grid_places(others, len(self._others), -(-len(self._others) // lines), GAP),
            *grid_places(maps, len(MAP_ITEMS), len(MAP_ITEMS), GAP),
            *grid_places(buttons, len(BUTTONS), len(BUTTONS)),
        ]

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas)
        body, places = _body(canvas), self.places(canvas)
        canvas.surface.blit(logo(canvas.theme, canvas.px(5)), (canvas.px(body.left - 4), canvas.px(body.top + 12)))
        for words, first in (
            (pgettext("the heading over the games", "Play"), 0),
            (_("Maps"), self.items.index(MAP_ITEMS[0])),
        ):
            group_label(canvas, words, Rect(body.left + 2, places[first].top - LABEL, body.width - 2, LABEL - 2))
        for at, (item, row, place) in enumerate(zip(self.items, self.rows(), places, strict=True)):
            if item.previews:
                self._draw_tile(canvas, place, item, self.list.clickable(canvas, place, at, row.choose))
            else:
                self.list.draw_push_button(canvas, place, row, at)
        item, y = self.items[self.list.index], body.bottom - CAPTION / 2 + 1
        canvas.text(_(item.rule), (body.centerx, y - 7 if item.keys else y), 16, anchor="center", width=body.width)
        canvas.text(_(item.keys), (body.centerx, y + 12), 12, canvas.theme.dim, "center", body.width)
        self.draw_bar(canvas)

    def _draw_tile(self, canvas: Canvas, place: Rect, item: MenuItem, chosen: bool) -> None:
        theme, picture = canvas.theme, place.inflate(-8, -8)
        ink, size = theme.accent if chosen else theme.text, 28 if place.height > LARGE_TILE else 17
        draw_tile_frame(canvas, place, chosen)
        if item.hint:
            picture.width = round(place.width * 0.36)
            left, width = picture.right + 12, place.right - picture.right - 16
            canvas.text(_(item.title), (left, place.centery - 10), size, ink, width=width)
            canvas.text(_(item.hint), (left, place.centery + 12), 12, theme.dim, width=width)
        else:
            picture.height -= line_pitch(size) + 2
            y, record = (picture.bottom + place.bottom) / 2, self.records.get(item.title, "")
            name = canvas.text(_(item.title), (place.left + 10, y), size, ink, width=place.width - 16)
            if canvas.text_width(record, size // 2 + 4) < place.right - name.right - 16:
                canvas.text(record, (place.right - 10, y + 1), size // 2 + 4, theme.dim, "midright")
        for make, part in zip(
            item.previews, grid_places(picture, len(item.previews), len(item.previews), 4), strict=True
        ):
            self._previews.draw(canvas, part, make, partial(make, self.app))


def _body(canvas: Canvas) -> Rect:
    room = canvas.rect.move_to(height=canvas.rect.height - BAR_HEIGHT)
    return Rect(0, 0, min(WIDEST, room.width - 44), min(TALLEST + HEADER, room.height)).move_to(center=room.center)


def _around_large(area: Rect) -> list[Rect]:
    """Two tiles, a large one, and two more."""
    large = area.scale_by(LARGE_SHARE, 1)
    left = area.move_to(width=large.left - GAP - area.left)
    return [*grid_places(left, 2, 1, GAP), large, *grid_places(left.move_to(right=area.right), 2, 1, GAP)]


def new_app(window: Window) -> App:
    """The arcade, at its title menu."""
    app = App(window, open_file, Help, Options)
    app.push(Title(app))
    return app
