"""The twists in play: a strip of icons and names, and a list with their rules."""

from collections.abc import Sequence

from pygame import Rect

from ...i18n import _
from ...modes.twists.twist import Twist
from ...ui.canvas import Canvas
from .art.pieces import twist_icon

STRIP, ICON, LINE = 32, 20, 26
SIZE, GAP = 14, 8
CHIP_MARGINS = ICON + 3 * GAP + 4


def draw_twist_strip(canvas: Canvas, twists: Sequence[Twist], area: Rect, turn: int | None = None) -> Rect:
    """Along the top of the area, with as many words as fit. Returns the space that is left.

    Where not all the rules fit, each `turn` spells out the next one.
    """
    if not twists:
        return area
    whole = [(_(twist.title), _(twist.rule)) for twist in twists]
    shorter = [[(title, "") for title, _rule in whole], [("", "")] * len(twists)]
    wordings = [whole]
    if turn is not None:
        told = turn % len(twists)
        wordings += [[*short[:told], whole[told], *short[told + 1 :]] for short in shorter]
    for words in [*wordings, *shorter]:
        widths = [_chip_width(canvas, *pair) for pair in words]
        if (total := sum(widths) + GAP * (len(twists) - 1)) <= area.width:
            break
    left = area.centerx - total // 2
    for twist, (title, rule), width in zip(twists, words, widths, strict=True):
        chip = Rect(left, area.top, width, STRIP - 6)
        canvas.box(chip, radius=13)
        _draw_icon(canvas, twist, chip.left + GAP + 2, chip.centery)
        name = canvas.text(title, (chip.left + ICON + 2 * GAP, chip.centery), SIZE)
        canvas.text(rule, (name.right + GAP, chip.centery), SIZE, canvas.theme.dim)
        left += width + GAP
    return Rect(area.left, area.top + STRIP, area.width, area.height - STRIP)


def twist_list_width(canvas: Canvas, twists: Sequence[Twist]) -> int:
    return _rule_indent(canvas, twists) + max(canvas.text_width(_(twist.rule), SIZE) for twist in twists) + 2


def draw_twist_list(canvas: Canvas, twists: Sequence[Twist], area: Rect) -> None:
    """A line for each, closer together if the area is short."""
    indent, pitch = _rule_indent(canvas, twists), min(LINE, area.height / len(twists))
    for at, twist in enumerate(twists):
        y = round(area.top + (at + 0.5) * pitch)
        _draw_icon(canvas, twist, area.left, y)
        canvas.text(_(twist.title), (area.left + ICON + GAP, y), SIZE, canvas.theme.accent)
        canvas.text(_(twist.rule), (area.left + indent, y), SIZE, width=area.width - indent)


def _rule_indent(canvas: Canvas, twists: Sequence[Twist]) -> int:
    return ICON + 3 * GAP + max(canvas.text_width(_(twist.title), SIZE) for twist in twists)


def _chip_width(canvas: Canvas, title: str, rule: str) -> int:
    return CHIP_MARGINS + sum(canvas.text_width(words, SIZE) + GAP for words in (title, rule) if words) - GAP


def _draw_icon(canvas: Canvas, twist: Twist, left: int, y: int) -> None:
    canvas.picture(twist_icon(twist.name, canvas.px(ICON)), (left, y - ICON // 2, ICON, ICON))
