"""The panels on each side of an arena."""

from pygame import Rect

from ...ui.canvas import Canvas
from ...ui.layout import GAP, TINY, centered, cut_top, inset, rows
from ..common.hud import board_area
from .art.camera import Camera

NARROWEST, WIDEST = 64, 96
LEAST_GAP, MOST_GAP = 5, 20  # between a panel and the board
HEADING_HEIGHT = 16


def margins(canvas: Canvas, camera: Camera) -> tuple[Rect, Rect] | None:
    """Left and right of the board, unless the window is too narrow."""
    area = board_area(canvas)
    board = centered(area, round(camera.board.width / canvas.scale), area.height)
    width = min(WIDEST, board.left - 2 * LEAST_GAP)
    if width < NARROWEST:
        return None
    gap = min(MOST_GAP, (board.left - width) // 2)
    margin = area.move_to(width=width)
    return margin.move_to(right=board.left - gap), margin.move_to(left=board.right + gap)


def draw_panel(canvas: Canvas, margin: Rect, headings: list[str], height: int) -> list[Rect]:
    """A panel with a section of this height for each heading. Returns the space under each heading."""
    inside = centered(margin, margin.width, len(headings) * height)
    canvas.box(inset(inside, 0, -GAP), radius=14)
    spaces = []
    for heading, section in zip(headings, rows(inside, len(headings)), strict=True):
        line, space = cut_top(section, HEADING_HEIGHT)
        canvas.label(heading.upper(), line, TINY, canvas.theme.dim, "center")
        spaces.append(space)
    return spaces
