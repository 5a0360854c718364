"""A menu whose rows lie anywhere on the screen, so that each arrow goes to what is next that way."""

from collections.abc import Sequence
from itertools import product

from pygame import Rect

from ...app.input.actions import Press
from ...app.scene import Guide
from ...grid import Direction
from ...i18n import N_
from ...ui.canvas import Canvas
from .menu import Menu

SIDEWAYS_COST = 4  # how much further a place seems for lying out of line


class TileMenu(Menu):
    guide: Guide = ((N_("Arrows or WASD"), N_("Move")),)

    def places(self, canvas: Canvas) -> list[Rect]:
        """Where each of the rows is."""
        raise NotImplementedError

    def lay_out(self, canvas: Canvas) -> None:
        self.list.move(0, len(self.rows()), wrap=False)

    def after(self, index: int, way: Direction) -> int:
        """The row that an arrow leads to. Left and right stay on a row whose value they change."""
        if way.dx and self.rows()[index].adjust:
            return index
        return neighbour(self.places(self.app.canvas), index, way)

    def press(self, press: Press) -> None:
        way, row = press.direction, self.selected()
        if not way or (way.dx and row and row.adjust):
            super().press(press)
        elif (index := self.after(self.list.index, way)) != self.list.index:
            self.list.select(index)
            self.app.play_sound("move")


def neighbour(places: Sequence[Rect], index: int, way: Direction) -> int:
    """The nearest place that way, or this one if there is none. Of equals it is the first."""
    here = places[index]

    def gaps(place: Rect) -> tuple[int, int]:
        """How far it lies ahead, and how far out of line."""
        across = place.left - here.right, here.left - place.right
        down = place.top - here.bottom, here.top - place.bottom
        along, aside = (across, down) if way.dx else (down, across)
        return along[way.dx + way.dy < 0], max(0, max(aside) + 1)

    ahead = {at: gap for at, gap in enumerate(map(gaps, places)) if gap[0] >= 0}
    return min(ahead, key=lambda at: ahead[at][0] + SIDEWAYS_COST * ahead[at][1], default=index)


def grid_places(area: Rect, count: int, columns: int, gap: int = 8) -> list[Rect]:
    """Equal places that fill an area, row after row."""
    rows = max(1, -(-count // columns))
    lefts = [area.left + (area.width + gap) * column // columns for column in range(columns + 1)]
    height = (area.height + gap) // rows
    places = [
        Rect(lefts[column], area.top + row * height, lefts[column + 1] - lefts[column] - gap, height - gap)
        for row, column in product(range(rows), range(columns))
    ]
    return places[:count]
