"""What every picker is made of: tiles, and a menu in which each arrow goes to the next tile that way."""

from collections.abc import Sequence

from pygame import Rect, Surface
from pygame.transform import smoothscale

from ...app.input.actions import Press
from ...app.scene import Guide
from ...grid import Direction
from ...i18n import N_
from ...render.picture_cache import picture_cache
from ...ui.canvas import RADIUS, Canvas
from ...ui.layout import GAP, cut_bottom, cut_left, cut_top, inset
from .menu import Menu

SIDEWAYS_COST = 4  # how much further a place seems for lying out of line
RING = 4  # around the chosen tile
PADDING = 5  # around a tile's picture
PICTURE_SHARE = 0.36  # of a wide tile


class TileMenu(Menu):
    guide: Guide = (("{move}", N_("Move")),)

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
        way = press.direction
        row = self.selected()
        if not way or not row or (way.dx and row.adjust):
            super().press(press)
            return
        index = self.after(self.list.index, way)
        if index != self.list.index:
            self.list.select(index)
            self.app.play_sound("move")


def neighbour(places: Sequence[Rect], index: int, way: Direction) -> int:
    """The nearest place that way, or this one if there is none. Of equals it is the first."""
    here = places[index]

    distances = {}
    for other, place in enumerate(places):
        ahead = _gap(here, place, way)
        aside = max(_gap(here, place, side) for side in (way.clockwise, way.anticlockwise))
        if ahead >= 0:
            distances[other] = ahead + SIDEWAYS_COST * max(0, aside + 1)
    return min(distances, key=distances.__getitem__, default=index)


def _gap(here: Rect, there: Rect, way: Direction) -> int:
    """How far `there` lies beyond that edge of `here`. It is negative if they overlap, or if it lies behind."""
    return {
        Direction.RIGHT: there.left - here.right,
        Direction.LEFT: here.left - there.right,
        Direction.DOWN: there.top - here.bottom,
        Direction.UP: here.top - there.bottom,
    }[way]


def draw_tile(canvas: Canvas, tile: Rect, chosen: bool, fill: str | None = None) -> None:
    edge, color = (RING, canvas.theme.accent) if chosen else (1, canvas.theme.raised)
    canvas.box(inset(tile, -edge), color, RADIUS + edge)
    canvas.box(tile, fill)


def picture_tile(canvas: Canvas, tile: Rect, chosen: bool, caption_height: int) -> tuple[Rect, Rect]:
    """Draw a tile. Returns the place for its picture, and the place for a caption under that."""
    draw_tile(canvas, tile, chosen)
    caption, above = cut_bottom(tile, caption_height)
    _padding, picture = cut_top(inset(above, PADDING, 0), PADDING)
    return picture, inset(caption, 2 * PADDING, 0)


def wide_tile(canvas: Canvas, tile: Rect, chosen: bool) -> tuple[Rect, Rect]:
    """Draw a tile. Returns the place for its picture, and the place for words beside that."""
    draw_tile(canvas, tile, chosen)
    return cut_left(inset(tile, PADDING), round(tile.width * PICTURE_SHARE), GAP)


def draw_fitted(canvas: Canvas, picture: Surface, area: Rect) -> None:
    """As large as fits. The picture must never change, since its scaled copies are kept."""
    place = picture.get_rect().fit(canvas.pixels(area))
    canvas.surface.blit(_scaled(picture, place.size), place)


@picture_cache(maxsize=32)
def _scaled(picture: Surface, size: tuple[int, int]) -> Surface:
    return smoothscale(picture, size)
