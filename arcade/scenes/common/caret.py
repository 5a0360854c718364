"""Where typing goes in a text field."""

from pygame import Rect

from ...app.scene import Scene
from ...ui.canvas import Canvas, line_pitch


def draw_caret(scene: Scene, canvas: Canvas, x: int, field: Rect, size: int) -> None:
    """The caret, with a line under the composition that ends at it. An input method's candidates open below that."""
    width = canvas.text_width(scene.composition, size) if scene.composition else 0
    caret = Rect(x, 0, 2, line_pitch(size)).move_to(centery=field.centery)
    left = max(field.left, x - width)
    canvas.box(caret, canvas.theme.accent, 0)
    if width:
        canvas.box((left, caret.bottom, x - left, 2), canvas.theme.accent, 0)
    scene.app.window.place_candidates(canvas.pixels((left, field.top, caret.right - left, field.height)))
