"""Screens are laid out by cutting rectangles. A cut returns the piece and the rest, and leaves its area as it was."""

from pygame import Rect

# Text sizes.
TINY = 11  # capitals beside a figure
CAPTION = 12
SMALL = 13
NOTE = 14
DETAIL = 15
BODY = 16
LABEL = 17  # a row of a list
LARGE = 20
HEADING = 22  # of a card
TITLE = 28  # of a page

SMALL_GAP = 8
GAP = 12  # between panels, and inside one
MARGIN = 24  # inside a dialog


def cut_top(area: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    piece = area.move_to(height=height)
    return piece, Rect(area.left, piece.bottom + gap, area.width, area.height - height - gap)


def cut_bottom(area: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    rest, piece = cut_top(area, area.height - height - gap, gap)
    return piece, rest


def cut_left(area: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    piece = area.move_to(width=width)
    return piece, Rect(piece.right + gap, area.top, area.width - width - gap, area.height)


def cut_right(area: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    rest, piece = cut_left(area, area.width - width - gap, gap)
    return piece, rest


def inset(area: Rect, across: int, down: int | None = None) -> Rect:
    """What is inside a margin: the same all round, or `across` at the sides and `down` at the top and bottom."""
    return area.inflate(-2 * across, -2 * (across if down is None else down))


def centered(area: Rect, width: int, height: int) -> Rect:
    return Rect(0, 0, width, height).move_to(center=area.center)


def stack(area: Rect, *heights: int, gap: int = 0) -> list[Rect]:
    """Pieces of these heights, cut from the top in turn, and then the rest."""
    pieces = []
    for height in heights:
        piece, area = cut_top(area, height, gap)
        pieces.append(piece)
    return [*pieces, area]


def columns(area: Rect, count: int, gap: int = 0) -> list[Rect]:
    """Equal pieces, side by side."""
    return [Rect(area.left + left, area.top, width, area.height) for left, width in _shares(area.width, count, gap)]


def rows(area: Rect, count: int, gap: int = 0) -> list[Rect]:
    """Equal pieces, one above another."""
    return [Rect(area.left, area.top + top, area.width, height) for top, height in _shares(area.height, count, gap)]


def grid(area: Rect, count: int, across: int, gap: int = SMALL_GAP) -> list[Rect]:
    """Equal tiles that fill the area row by row, `across` to a row."""
    down = (count + across - 1) // across
    return [tile for row in rows(area, down, gap) for tile in columns(row, across, gap)][:count]


def _shares(length: int, count: int, gap: int) -> list[tuple[int, int]]:
    """The offset and length of each share. The lengths are equal, so some gaps may be one unit wider."""
    if not count:
        return []
    pitch = (length + gap) // count
    return [((length + gap) * number // count, pitch - gap) for number in range(count)]
