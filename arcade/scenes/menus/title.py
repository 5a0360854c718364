"""The title: a tile with a picture for each game and for each thing to do with a map."""

from functools import partial
from math import ceil

from pygame import Rect

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...app.window import Window
from ...i18n import _, pgettext
from ...jobs import Later
from ...ui.canvas import Canvas, line_pitch
from ...ui.layout import (
    CAPTION,
    GAP,
    LABEL,
    SMALL_GAP,
    TITLE,
    centered,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from ...ui.widgets import BAR_HEIGHT, Row, backdrop, group_label
from ..common.help import Help
from ..common.tiles import TileMenu, picture_tile, wide_tile
from .first_use import import_screens, open_clipboard, open_file
from .logo import logo
from .options import Options
from .preview import Preview, draw_preview
from .title_items import BUTTONS, MAP_ITEMS, MenuItem, mode_items

WIDEST = 1100
TALLEST = 690
SIDE = 22  # the least margin
HEADER_HEIGHT = 70
GROUP_HEIGHT = 26  # of a group's name
FOOTER_HEIGHT = 50
BUTTON_WIDTH = 100
BUTTON_HEIGHT = 34
LARGE_SHARE = 0.44  # of the width, for the large tile
MAPS_SHARE = 0.13  # of the height between the header and the footer
OTHERS_SHARE = 0.21  # likewise, for one row of the modes that are not featured
MOST_COLUMNS = 6
LARGE_TILE = 180  # a taller one has larger words
MOVE_MS = 300  # and nothing is drawn between moves, which leaves the processor idle


class Title(TileMenu):
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._featured, self._others = mode_items()
        self.items = [*self._featured, *self._others, *MAP_ITEMS, *BUTTONS]
        self._previews = {make: Later[Preview]() for item in self.items for make in item.previews}
        self._ms = 0.0
        self._started = False  # slow work waits until the first picture has been shown
        self.records: dict[str, str] = {}

    def rows(self) -> list[Row]:
        return [Row(_(item.title), partial(item.open, self.app)) for item in self.items]

    def commands(self) -> list[Command]:
        two_keys = Command(Action.TURN_RIGHT, _("Play with two keys"), self._explain_two_keys)
        paste = Command("ctrl+v", _("Paste a game or a map"), partial(open_clipboard, self.app))
        return [super().commands()[0], Command(Action.BACK, _("Quit"), self.app.quit), two_keys, paste]

    def _explain_two_keys(self) -> None:
        keys = self.app.inputs.keymap.names()["turn"]
        self.app.toast(
            _("{keys}: move through a menu, or turn the snake. Enter chooses, starts and pauses.", keys=keys)
        )

    def resume(self) -> None:
        tallies = self.app.store.tallies()
        self.records = {item.title: item.record(self.app.store, tallies) for item in self.items}

    def update(self, ms: float) -> bool:
        if ms and not self._started:
            self._started = True
            self.resume()
            Later[None]().start(import_screens)
            return True
        self._ms += ms
        previews = [self._previews[make].value for make in self.items[self.list.index].previews]
        playing = list(filter(None, previews))
        if self._ms < MOVE_MS or not playing or not self.app.focused or self.app.settings["reduced_motion"]:
            return False
        self._ms = 0
        for preview in playing:
            preview.step()
        return True

    def places(self, canvas: Canvas) -> list[Rect]:
        header, area = cut_top(_body(canvas), HEADER_HEIGHT, GROUP_HEIGHT)
        _footer, area = cut_bottom(area, FOOTER_HEIGHT)
        lines = ceil(len(self._others) / MOST_COLUMNS)
        maps, games = cut_bottom(area, round(area.height * MAPS_SHARE), GROUP_HEIGHT + 6)
        others, featured = cut_bottom(games, round(area.height * OTHERS_SHARE * lines**0.7), GAP)
        buttons, _logo = cut_right(header, (BUTTON_WIDTH + SMALL_GAP) * len(BUTTONS) - SMALL_GAP)
        buttons = centered(buttons, buttons.width, BUTTON_HEIGHT).move(0, SMALL_GAP)
        return [
            *_around_large(featured)[: len(self._featured)],
            *grid(others, len(self._others), ceil(len(self._others) / lines), GAP),
            *columns(maps, len(MAP_ITEMS), GAP),
            *columns(buttons, len(BUTTONS), SMALL_GAP),
        ]

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas)
        body = _body(canvas)
        places = self.places(canvas)
        canvas.surface.blit(logo(canvas.theme, canvas.px(5)), canvas.point(body.move(-4, GAP).topleft))
        groups = {0: pgettext("the heading over the games", "Play"), self.items.index(MAP_ITEMS[0]): _("Maps")}
        for first, words in groups.items():
            line = body.move_to(top=places[first].top - GROUP_HEIGHT, height=GROUP_HEIGHT)
            group_label(canvas, words, inset(line, 2))
        for at, (item, row, place) in enumerate(zip(self.items, self.rows(), places, strict=True)):
            if item.previews:
                self._draw_tile(canvas, place, item, self.list.clickable(canvas, place, at, row.choose))
            else:
                self.list.draw_push_button(canvas, place, row, at)
        self._draw_footer(canvas, cut_bottom(body, FOOTER_HEIGHT)[0])
        self.draw_bar(canvas)

    def _draw_footer(self, canvas: Canvas, footer: Rect) -> None:
        item = self.items[self.list.index]
        if item.keys:
            keys, footer = cut_bottom(inset(footer, 0, 4), line_pitch(CAPTION))
            canvas.label(_(item.keys, **self.app.inputs.keymap.names()), keys, CAPTION, canvas.theme.dim, "center")
        canvas.label(_(item.rule), footer, anchor="center")

    def _draw_tile(self, canvas: Canvas, tile: Rect, item: MenuItem, chosen: bool) -> None:
        theme = canvas.theme
        ink = theme.accent if chosen else theme.text
        size, record_size = (TITLE, LABEL) if tile.height > LARGE_TILE else (LABEL, CAPTION)
        if item.hint:
            picture, words = wide_tile(canvas, tile, chosen)
            words = centered(words, words.width, line_pitch(size) + line_pitch(CAPTION))
            name, hint = cut_top(words, line_pitch(size))
            canvas.label(_(item.title), name, size, ink)
            canvas.label(_(item.hint), hint, CAPTION, theme.dim)
        else:
            picture, caption = picture_tile(canvas, tile, chosen, line_pitch(size) + 6)
            name = canvas.label(_(item.title), caption, size, ink)
            _name, room = cut_left(caption, name.width, 6)
            record = self.records.get(item.title, "")
            if canvas.text_width(record, record_size) < room.width:
                canvas.label(record, room, record_size, theme.dim, "midright")
        if self._started:
            for make, part in zip(item.previews, columns(picture, len(item.previews), 4), strict=True):
                draw_preview(canvas, part, self._previews[make], make)


def _body(canvas: Canvas) -> Rect:
    _bar, room = cut_bottom(inset(canvas.rect, SIDE, 0), BAR_HEIGHT)
    return centered(room, min(WIDEST, room.width), min(TALLEST, room.height))


def _around_large(area: Rect) -> list[Rect]:
    """Two tiles, a large one, and two more."""
    side_width = round(area.width * (1 - LARGE_SHARE) / 2) - GAP
    left, area = cut_left(area, side_width, GAP)
    right, large = cut_right(area, side_width, GAP)
    return [*grid(left, 2, 1, GAP), large, *grid(right, 2, 1, GAP)]


def new_app(window: Window) -> App:
    """The arcade, at its title menu."""
    app = App(window, open_file, Help, Options)
    app.push(Title(app))
    return app
