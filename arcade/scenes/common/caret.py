"""Where typing goes in a text field."""

from pygame import Rect

from ...app.scene import Scene
from ...ui.canvas import Canvas, line_pitch


def draw_caret(scene: Scene, canvas: Canvas, left: int, before: str, field: Rect, size: int) -> None:
    """The caret after the text `before`, which is drawn from `left` and ends with any composition.

    The composition is underlined, and the input method's candidates open below it.
    """
    start = left + canvas.text_width(before[: max(0, len(before) - len(scene.composition))], size)
    caret = Rect(left + canvas.text_width(before, size), 0, 2, line_pitch(size)).move_to(centery=field.centery)
    canvas.box(caret, canvas.theme.accent, 0)
    if scene.composition:
        canvas.box((start, caret.bottom, caret.left - start, 2), canvas.theme.accent, 0)
    scene.app.window.place_candidates(canvas.pixels((start, field.top, caret.right - start, field.height)))
