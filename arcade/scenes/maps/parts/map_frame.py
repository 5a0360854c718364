"""What surrounds a map: the heading with its switches, the status line, and alerts."""

from collections.abc import Sequence

from pygame import Rect

from ....grid import Point
from ....i18n import _, pgettext
from ....tilemap.chips import EMPTY
from ....ui.canvas import Canvas, line_pitch
from ....ui.widgets import BAR_HEIGHT, Button
from ...common.hud import HEIGHT
from ..document.open_map import OpenMap

STATUS_HEIGHT, LEAST_FACT_WIDTH = 26, 40
MOST_LAYERS_WITH_EMPTIES = 3  # with more, the status line leaves out empty cells
MOST_ALERT_LINES = 6


def body_of(canvas: Canvas) -> Rect:
    return Rect(0, HEIGHT, canvas.rect.width + 1, canvas.rect.height - HEIGHT - BAR_HEIGHT - STATUS_HEIGHT)


def draw_heading(
    canvas: Canvas, open_map: OpenMap, activity: str, zoom: float, switches: Sequence[tuple[Button, bool]]
) -> None:
    """Each switch is a button, and whether it is on."""
    tilemap, percent = open_map.tilemap, f"{zoom:.0%}" if zoom >= 0.1 else f"{zoom:.1%}"
    name = tilemap.name if open_map.document.path and tilemap.name != open_map.document.path.stem else ""
    note = "  ·  ".join(filter(None, [activity, name, f"{tilemap.width}x{tilemap.height}", percent]))
    mark = _file_state(open_map)
    theme, right = canvas.theme, canvas.rect.right - 8
    canvas.box((0, 0, canvas.rect.width + 1, HEIGHT), radius=0)
    for button, on in reversed(switches):
        pill = Rect(0, 13, canvas.text_width(button.label, 14) + canvas.text_width(button.key, 11) + 26, 28)
        pill.right = right
        hovered = canvas.hotspot(pill, button.click)
        canvas.box(pill, theme.accent if on else theme.raised if hovered else theme.background, 8)
        key = canvas.text(button.key, (pill.left + 10, pill.centery + 1), 11, theme.background if on else theme.dim)
        canvas.text(button.label, (key.right + 6, pill.centery), 14, theme.background if on else theme.text)
        right = pill.left - 5
    title, left = canvas.text(open_map.document.title, (18, 20), 20, width=right - 24), 18
    if title.right + 10 + canvas.text_width(mark, 13) <= right:
        canvas.text(mark, (title.right + 10, 22), 13, theme.accent)
    elif mark:
        left = canvas.text(mark, (left, 41), 13, theme.accent, width=right - 24).right + 10
    if right - left >= LEAST_FACT_WIDTH:
        canvas.text(note, (left, 41), 13, theme.dim, width=right - left - 6)


def _file_state(open_map: OpenMap) -> str:
    if open_map.document.history.unsaved:
        # Translators: beside the name of a map's file.
        return _("not saved, changed on disk") if open_map.reloader.outdated else _("not saved")
    if open_map.reloader.outdated:
        return _("changed on disk")
    return _("reloading…") if open_map.reloader.busy else ""


def draw_status(canvas: Canvas, open_map: OpenMap, facts: Sequence[tuple[str, str]], with_verdict: bool = True) -> None:
    """Labelled values on the left, and whether there is a way out on the right."""
    theme, strip = canvas.theme, Rect(0, body_of(canvas).bottom, canvas.rect.width + 1, STATUS_HEIGHT)
    canvas.box(strip, radius=0)
    canvas.box((0, strip.bottom - 1, strip.width, 1), theme.raised, 0)
    verdict = open_map.analysis.way_out.verdict if open_map.analysis.way_out and with_verdict else ""
    color = theme.danger if open_map.analysis.way_out and open_map.analysis.way_out.blocked else theme.dim
    end = canvas.text(verdict, (strip.right - 16, strip.centery), 13, color, "midright", strip.width * 0.6).left - 16
    left = 14
    for label, value in facts:
        if end - left < LEAST_FACT_WIDTH:
            break
        left = canvas.text(label, (left, strip.centery), 13, theme.dim, width=end - left).right + 5
        left = canvas.text(value, (left, strip.centery), 13, width=max(1, end - left)).right + 14


def facts_of(open_map: OpenMap, cell: Point) -> list[tuple[str, str]]:
    """A cell's place, and its chip in each layer from the top down."""
    tilemap = open_map.tilemap
    left, top = tilemap.scenery.first_cell
    facts = [("x", str(cell.x + left)), ("y", str(cell.y + top))]
    facts.append((pgettext("a cell's place in a flat array", "index"), str(cell.y * tilemap.width + cell.x)))
    for layer in tilemap.layers[::-1]:
        chip, alone = int(layer.cells[cell.y, cell.x]), len(tilemap.layers) == 1
        if chip != EMPTY or len(tilemap.layers) <= MOST_LAYERS_WITH_EMPTIES:
            facts.append((pgettext("a map's tile", "chip") if alone else layer.name, open_map.document.describe(chip)))
    return facts


def draw_alert(canvas: Canvas, area: Rect, headline: str, text: str, color: str) -> None:
    """A card over the top of the map, which goes on working under it."""
    inner = min(area.width - 56, max(canvas.text_width(text, 14), canvas.text_width(headline, 15)) + 2)
    height = min(MOST_ALERT_LINES, len(canvas.wrap(text, inner, 14))) * line_pitch(14)
    card = Rect(0, area.top + 10, inner + 28, height + 42).move_to(centerx=area.centerx)
    canvas.box(card.inflate(4, 4), color, 12)
    canvas.box(card)
    canvas.text(headline, (card.left + 14, card.top + 19), 15, color, width=inner)
    canvas.paragraph(text, (card.left + 14, card.top + 32, inner, height), 14)
