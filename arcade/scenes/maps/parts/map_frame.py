"""What surrounds a map: the heading with its switches, the status line, and alerts."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from ....grid import Point
from ....i18n import _, pgettext, sentences
from ....modes.way_out import WayOut
from ....tilemap.chips import EMPTY
from ....ui.canvas import Canvas, line_pitch
from ....ui.layout import (
    DETAIL,
    GAP,
    LARGE,
    NOTE,
    SMALL,
    SMALL_GAP,
    TINY,
    centered,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    stack,
)
from ....ui.widgets import BAR_HEIGHT, Button
from ...common.dialog import Dialog
from ...common.hud import HEIGHT
from ..document.open_map import OpenMap

STATUS_HEIGHT, SWITCH_HEIGHT, TITLE_HEIGHT = 26, 28, 24
PADDING = 14  # of the status line and an alert
WORD_GAP = 5
LEAST_FACT_WIDTH = 40
MOST_LAYERS_WITH_EMPTIES = 3  # with more, the status line leaves out empty cells
MOST_ALERT_LINES = 6


def _bands(canvas: Canvas) -> list[Rect]:
    """The heading, the body and the status line."""
    window = canvas.rect.move_to(width=canvas.rect.width + 1)  # so that rounding leaves no line at the edge
    body_height = window.height - HEIGHT - STATUS_HEIGHT - BAR_HEIGHT
    return stack(window, HEIGHT, body_height, STATUS_HEIGHT)[:-1]


def body_of(canvas: Canvas) -> Rect:
    _heading, body, _status = _bands(canvas)
    return body


def draw_heading(
    canvas: Canvas, open_map: OpenMap, activity: str, zoom: float, switches: Sequence[tuple[Button, bool]]
) -> None:
    """Each switch is a button, and whether it is on."""
    heading, _body, _status = _bands(canvas)
    canvas.box(heading, radius=0)
    rest = inset(heading, SMALL_GAP, WORD_GAP)
    for button, on in reversed(switches):
        words = canvas.text_width(button.key, TINY) + WORD_GAP + canvas.text_width(button.label, NOTE)
        slot, rest = cut_right(rest, words + SWITCH_HEIGHT - SMALL_GAP, WORD_GAP)
        _draw_switch(canvas, centered(slot, slot.width, SWITCH_HEIGHT), button, on)
    _margin, rest = cut_left(rest, GAP)
    _draw_title(canvas, rest, open_map.document.title, _file_state(open_map), _note(open_map, activity, zoom))


def _draw_switch(canvas: Canvas, pill: Rect, button: Button, on: bool) -> None:
    theme = canvas.theme
    ground = theme.raised if canvas.hotspot(pill, button.click) else theme.background
    canvas.box(pill, theme.accent if on else ground, 8)
    line = inset(pill, 10, 0)
    canvas.text(button.key, line.move(0, 1).midleft, TINY, theme.background if on else theme.dim)
    canvas.text(button.label, line.midright, NOTE, theme.background if on else theme.text, "midright")


def _draw_title(canvas: Canvas, area: Rect, title: str, state: str, note: str) -> None:
    """The file's state stands after the title if it fits there, or else before the note."""
    first, second = cut_top(area, TITLE_HEIGHT + WORD_GAP)
    name = canvas.label(title, first, LARGE)
    _name, beside = cut_left(first, name.width, GAP)
    if canvas.text_width(state, SMALL) <= beside.width:
        canvas.text(state, beside.move(0, 2).midleft, SMALL, canvas.theme.accent)
    elif state:
        words = canvas.label(state, second, SMALL, canvas.theme.accent)
        _state, second = cut_left(second, words.width, GAP)
    if second.width >= LEAST_FACT_WIDTH:
        canvas.label(note, second, SMALL, canvas.theme.dim)


def _note(open_map: OpenMap, activity: str, zoom: float) -> str:
    tilemap = open_map.tilemap
    path = open_map.document.path
    name = tilemap.name if path and tilemap.name != path.stem else ""
    percent = f"{zoom:.0%}" if zoom >= 0.1 else f"{zoom:.1%}"
    return "  ·  ".join(filter(None, [activity, name, f"{tilemap.width}x{tilemap.height}", percent]))


def _file_state(open_map: OpenMap) -> str:
    if open_map.document.history.unsaved:
        # Translators: beside the name of a map's file.
        return _("not saved, changed on disk") if open_map.reloader.outdated else _("not saved")
    if open_map.reloader.outdated:
        return _("changed on disk")
    return _("reloading…") if open_map.reloader.busy else ""


def draw_status(canvas: Canvas, open_map: OpenMap, facts: Sequence[tuple[str, str]]) -> None:
    """Labelled values on the left, and whether there is a way out on the right."""
    theme = canvas.theme
    _heading, _body, strip = _bands(canvas)
    rule, _above = cut_bottom(strip, 1)
    canvas.box(strip, radius=0)
    canvas.box(rule, theme.raised, 0)
    line = inset(strip, PADDING, 0)
    way_out = open_map.analysis.way_out
    if way_out and (way_out.verdict or way_out.course):
        usual = theme.accent if way_out.finding else theme.dim
        color = theme.danger if way_out.blocked else usual
        verdict = canvas.text(_in_brief(way_out), line.midright, SMALL, color, "midright", strip.width * 0.68)
        canvas.hotspot(verdict, partial(explain_verdict, open_map))
        _verdict, line = cut_right(line, verdict.width, PADDING)
    for label, value in facts:
        if line.width < LEAST_FACT_WIDTH:
            break
        for words, color, gap in ((label, theme.dim, WORD_GAP), (value, theme.text, PADDING)):
            drawn = canvas.text(words, line.midleft, SMALL, color, width=max(1, line.width))
            _drawn, line = cut_left(line, drawn.width, gap)


def _in_brief(way_out: WayOut) -> str:
    doubt = "" if way_out.doubt == way_out.verdict else way_out.doubt
    guesses = _("Some roles are guesses.") if way_out.guesses else ""
    return "  ·  ".join(filter(None, [way_out.verdict, sentences(doubt, way_out.view, guesses)]))


def explain_verdict(open_map: OpenMap) -> None:
    way_out = open_map.analysis.way_out
    if not way_out:
        return
    titles = {
        True: _("This map can be finished"),
        False: _("This map cannot be finished"),
        None: _("There is no telling"),
    }
    colors = _("Reach shades green where the player can stand and orange in a pit, and rings what is out of reach.")
    if way_out.finding:
        text = sentences(way_out.doubt, _("P shows the way of a puzzle's shortest solution."))
    else:
        text = sentences(way_out.doubt, way_out.basis, colors)
    open_map.app.push(Dialog(open_map.app, titles[way_out.finishable], text))


def facts_of(open_map: OpenMap, cell: Point) -> list[tuple[str, str]]:
    """A cell's place, and its chip in each layer from the top down."""
    tilemap = open_map.tilemap
    left, top = tilemap.scenery.first_cell
    facts = [("x", str(cell.x + left)), ("y", str(cell.y + top))]
    facts.append((pgettext("a cell's place in a flat array", "index"), str(cell.y * tilemap.width + cell.x)))
    alone = len(tilemap.layers) == 1
    for layer in reversed(tilemap.layers):
        chip = int(layer.cells[cell.y, cell.x])
        if chip != EMPTY or len(tilemap.layers) <= MOST_LAYERS_WITH_EMPTIES:
            facts.append((pgettext("a map's tile", "chip") if alone else layer.name, open_map.document.describe(chip)))
    return facts


def draw_alert(canvas: Canvas, area: Rect, headline: str, text: str, color: str) -> None:
    """A card over the top of the map, which goes on working under it."""
    room = inset(area, 2 * PADDING, GAP)
    width = min(room.width, max(canvas.text_width(text, NOTE), canvas.text_width(headline, DETAIL)) + 2)
    lines = min(MOST_ALERT_LINES, len(canvas.wrap(text, width, NOTE)))
    inside = Rect(0, 0, width, TITLE_HEIGHT + lines * line_pitch(NOTE)).move_to(midtop=room.move(0, SMALL_GAP).midtop)
    card = inset(inside, -PADDING, -SMALL_GAP)
    heading, body = cut_top(inside, TITLE_HEIGHT)
    canvas.box(inset(card, -2), color, 12)
    canvas.box(card)
    canvas.text(headline, heading.midleft, DETAIL, color, width=width)
    canvas.paragraph(text, body, NOTE)
