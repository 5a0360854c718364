"""The levels of a folder or a project, each with its picture."""

import os
from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from math import ceil, sqrt
from pathlib import Path

from pygame import Rect, Surface

from ....app.input.actions import Action, Gesture, Pointer, Press
from ....app.loop import App
from ....app.scene import Command
from ....errors import MapError
from ....formats.rematch import Known
from ....i18n import N_, _, ngettext
from ....jobs import Later
from ....stated.levels import ListedLevel
from ....storage.map_choices import MapChoices
from ....storage.store import Store
from ....ui.canvas import Canvas
from ....ui.layout import CAPTION, GAP, NOTE, SMALL_GAP, centered, grid, inset, rows
from ....ui.theme import Theme
from ....ui.widgets import Row, page, page_body
from ...common.folders import short_path
from ...common.menu import Menu
from ...common.tiles import draw_fitted, picture_tile
from ..art.preview import map_picture
from ..document.open_map import OpenMap
from ..document.reading import Pick, read
from ..files.browser import Browser
from .new_level import ask_new_level

WIDEST = 1400
LEAST_TILE = (230, 150)
LINE_HEIGHT = 19

Then = Callable[[OpenMap], object]


def how_to_open(store: Store, level: ListedLevel) -> tuple[Path, MapChoices, Pick]:
    """Of a level's layer files, the one that the user has stacked the others on comes first."""
    for path in level.files if level.guessed else ():
        choices = MapChoices.recall(store, path)
        if choices.layers:
            return path, choices, None
    choices = MapChoices.recall(store, level.path)
    if level.guessed:
        choices.layers[level.name] = [[str(file), ""] for file in level.files]
    return level.path, choices, Known(level.name, level.place) if level.name else None


class LevelList(Menu):
    guide = (("{move}", N_("Move")),)

    def __init__(
        self, app: App, find: Callable[[], list[ListedLevel]], chosen: Callable[[ListedLevel, Then], object]
    ) -> None:
        """`find` runs as a job. `chosen` opens a level, and then hands it to its second argument."""
        super().__init__(app)
        self.folder = Path()  # the nearest that holds them all
        self.levels: list[ListedLevel] = []
        self._find = find
        self._chosen = chosen
        self._finding = Later[list[ListedLevel]]()
        self._across = self._down = 1
        self._top = 0  # the first row in view

    def show(self, levels: list[ListedLevel]) -> None:
        self.levels = levels
        self.folder = Path(os.path.commonpath([level.path.parent for level in levels] or [self.folder]))
        self.list.move(0, len(levels), wrap=False)
        self._rows = [Row(level.title, partial(self._chosen, level, lambda open_map: None)) for level in levels]
        self._pictures: dict[ListedLevel, Later[Surface | None]] = defaultdict(Later)
        self._how_to_open = cache(partial(how_to_open, self.app.store))

    def resume(self) -> None:
        """Levels may have been edited or made meanwhile."""
        self._finding.start(self._find, lambda levels: self.show(levels or self.levels), lambda error: None)

    def leave(self) -> None:
        self._finding.cancel()

    def rows(self) -> list[Row]:
        return self._rows

    def commands(self) -> list[Command]:
        app = self.app
        return [
            Command(Action.CONFIRM, _("Open"), self.choose, also="space"),
            Command("n", _("New level like this one"), self._new),
            Command(
                "ctrl+o", _("Other files"), lambda: app.push(Browser(app, partial(app.open_file, app), self.folder))
            ),
            Command(Action.BACK, _("Back"), self.close),
        ]

    def press(self, press: Press) -> None:
        way, shown = press.direction, self._across * self._down
        step = way.dx + way.dy * self._across if way else {"page up": -shown, "page down": shown}.get(press.key)
        if step:
            self.list.move(step, len(self.levels), wrap=False)
            self.app.play_sound("move")
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            self.list.move(-round(pointer.wheel) * self._across, len(self.levels), wrap=False)

    def _new(self) -> None:
        self._chosen(self.levels[self.list.index], ask_new_level)

    def lay_out(self, canvas: Canvas) -> None:
        body = page_body(canvas, WIDEST)
        self._across = max(1, min(body.width // LEAST_TILE[0], ceil(sqrt(len(self.levels))) + 1))
        self._down = max(1, min(body.height // LEAST_TILE[1], max(2, ceil(len(self.levels) / self._across))))
        row = self.list.index // self._across
        self._top = min(row, max(self._top, row - self._down + 1))

    def draw(self, canvas: Canvas) -> None:
        place = _("{number:,} of {total:,}", number=self.list.index + 1, total=len(self.levels))
        body = page(canvas, _("Levels"), f"{short_path(self.folder)}  ·  {place}", WIDEST)
        tiles = grid(body, self._across * self._down, self._across, GAP)
        for index, tile in zip(range(self._top * self._across, len(self.levels)), tiles, strict=False):
            self._draw_level(canvas, index, tile)
        self.draw_bar(canvas)

    def _draw_level(self, canvas: Canvas, index: int, tile: Rect) -> None:
        level, theme = self.levels[index], canvas.theme
        chosen = self.list.clickable(canvas, tile, index, self._rows[index].choose)
        area, caption = picture_tile(canvas, tile, chosen, 2 * LINE_HEIGHT + SMALL_GAP)
        upper, lower = rows(centered(caption, caption.width, 2 * LINE_HEIGHT), 2)
        canvas.label(level.title, upper, NOTE)
        canvas.label(self._facts(level), lower, CAPTION, theme.dim)
        if level.problem:
            canvas.paragraph(level.problem, inset(area, SMALL_GAP), CAPTION, theme.danger)
            return
        size = canvas.pixels(area).size
        make = partial(_picture, *self._how_to_open(level), theme, size)
        if picture := self._pictures[level].get((theme.name, size), make):
            draw_fitted(canvas, picture, area)

    def _facts(self, level: ListedLevel) -> str:
        facts = [] if level.problem else ["{}x{}".format(*level.size)]
        if level.files:
            facts.append(ngettext("{count:,} layer", "{count:,} layers", len(level.files)))
        if level.path.parent != self.folder:
            facts.append(level.path.parent.name + os.sep)
        return "  ·  ".join(facts)


def _picture(path: Path, choices: MapChoices, pick: Pick, theme: Theme, size: tuple[int, int]) -> Surface | None:
    try:
        return map_picture(read(path, deepcopy(choices), theme, pick).view, size)
    except MapError:
        return None  # opening it says why
