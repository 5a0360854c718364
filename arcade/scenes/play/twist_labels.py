"""The twists in play: a strip of icons and names, and a list with their rules."""

from collections.abc import Sequence

from pygame import Rect

from ...i18n import _
from ...modes.twists.twist import Twist
from ...ui.canvas import Canvas
from ...ui.layout import NOTE, SMALL_GAP, centered, cut_left, cut_top, inset, rows
from .art.pieces import twist_icon

CHIP_HEIGHT, CHIP_PADDING, STRIP_HEIGHT = 26, 10, 32
ICON = 20
LINE = 26  # of the list

Wording = list[tuple[str, str]]  # each twist's title and rule, either of which may be left empty


def draw_twist_strip(canvas: Canvas, twists: Sequence[Twist], area: Rect, turn: int | None = None) -> Rect:
    """Along the top of the area, with as many words as fit. Returns the space that is left.

    Where not all the rules fit, each `turn` spells out the next one.
    """
    if not twists:
        return area
    strip, rest = cut_top(area, CHIP_HEIGHT, STRIP_HEIGHT - CHIP_HEIGHT)
    for wording in _wordings(twists, turn):
        widths = [_chip_width(canvas, title, rule) for title, rule in wording]
        total = sum(widths) + SMALL_GAP * (len(twists) - 1)
        if total <= strip.width:
            break
    strip = centered(strip, total, CHIP_HEIGHT)
    for twist, (title, rule), width in zip(twists, wording, widths, strict=True):
        chip, strip = cut_left(strip, width, SMALL_GAP)
        canvas.box(chip, radius=CHIP_HEIGHT // 2)
        words = _draw_icon(canvas, twist, inset(chip, CHIP_PADDING, 0))
        name = canvas.text(title, words.midleft, NOTE)
        canvas.text(rule, (name.right + SMALL_GAP, chip.centery), NOTE, canvas.theme.dim)
    return rest


def _wordings(twists: Sequence[Twist], turn: int | None) -> list[Wording]:
    """From the fullest to the shortest."""
    whole = [(_(twist.title), _(twist.rule)) for twist in twists]
    shorter = [[(title, "") for title, _rule in whole], [("", "")] * len(twists)]
    if turn is None:
        return [whole, *shorter]
    told = turn % len(twists)
    with_one_rule = [[*short[:told], whole[told], *short[told + 1 :]] for short in shorter]
    return [whole, *with_one_rule, *shorter]


def twist_list_width(canvas: Canvas, twists: Sequence[Twist]) -> int:
    rules = max(canvas.text_width(_(twist.rule), NOTE) for twist in twists)
    return ICON + SMALL_GAP + _titles_width(canvas, twists) + rules + 2


def draw_twist_list(canvas: Canvas, twists: Sequence[Twist], area: Rect) -> None:
    """A line for each, closer together if the area is short."""
    area = area.move_to(height=min(area.height, LINE * len(twists)))
    for twist, line in zip(twists, rows(area, len(twists)), strict=True):
        title, rule = cut_left(_draw_icon(canvas, twist, line), _titles_width(canvas, twists))
        canvas.text(_(twist.title), title.midleft, NOTE, canvas.theme.accent)
        canvas.label(_(twist.rule), rule, NOTE)


def _titles_width(canvas: Canvas, twists: Sequence[Twist]) -> int:
    return max(canvas.text_width(_(twist.title), NOTE) for twist in twists) + 2 * SMALL_GAP


def _chip_width(canvas: Canvas, title: str, rule: str) -> int:
    return ICON + 2 * CHIP_PADDING + sum(SMALL_GAP + canvas.text_width(words, NOTE) for words in (title, rule) if words)


def _draw_icon(canvas: Canvas, twist: Twist, line: Rect) -> Rect:
    """At the left of the line. Returns the rest."""
    slot, rest = cut_left(line, ICON, SMALL_GAP)
    canvas.picture(twist_icon(twist.name, canvas.px(ICON)), centered(slot, ICON, ICON))
    return rest
