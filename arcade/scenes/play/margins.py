"""The space on each side of an arena."""

from pygame import Rect

from ...ui.canvas import Canvas
from ..common.hud import board_area
from .art.camera import Camera

NARROWEST, WIDEST, GAP = 64, 96, 5


def margins(canvas: Canvas, camera: Camera) -> tuple[Rect, Rect] | None:
    """Left and right of the board, unless the window is too narrow."""
    area = board_area(canvas)
    board = area.inflate(round(camera.board.width / canvas.scale) - area.width, 0)
    left = area.move_to(width=min(WIDEST, board.left - 2 * GAP))
    gap = min(4 * GAP, (board.left - left.width) // 2)
    left.right = board.left - gap
    return (left, left.move_to(left=board.right + gap)) if left.width >= NARROWEST else None


def draw_panel(canvas: Canvas, margin: Rect, height: int) -> Rect:
    panel = margin.inflate(0, height - margin.height)
    canvas.box(panel, radius=14)
    return panel


def draw_heading(canvas: Canvas, label: str, area: Rect, y: int) -> None:
    canvas.text(label.upper(), (area.centerx, y + 8), 11, canvas.theme.dim, "center", area.width)
