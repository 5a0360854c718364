"""A month of daily games, with the medal that each day earned."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from ...i18n import N_, _, pgettext
from ...storage.daily_record import DailyRecord
from ...ui.canvas import Canvas
from ...ui.layout import CAPTION, LABEL, SMALL_GAP, TINY, columns, cut_left, cut_right, cut_top, grid, inset, stack
from ..common.tiles import RING, draw_tile
from ..play.medals import draw_medal

MONTHS = (
    N_("January {year}"),
    N_("February {year}"),
    N_("March {year}"),
    N_("April {year}"),
    N_("May {year}"),
    N_("June {year}"),
    N_("July {year}"),
    N_("August {year}"),
    N_("September {year}"),
    N_("October {year}"),
    N_("November {year}"),
    N_("December {year}"),
)
MONTH_HEIGHT = 36
WEEKDAY_HEIGHT = 22
LARGEST_MEDAL = 30


def weekday_names() -> list[str]:
    return [
        pgettext("short for Monday", "Mo"),
        pgettext("short for Tuesday", "Tu"),
        pgettext("short for Wednesday", "We"),
        pgettext("short for Thursday", "Th"),
        pgettext("short for Friday", "Fr"),
        pgettext("short for Saturday", "Sa"),
        pgettext("short for Sunday", "Su"),
    ]


def date_text(day: date) -> str:
    # Translators: a date. "{month}" is its number, and ":02" pads that to two digits.
    return _("{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def month_away(day: date, way: int) -> date:
    """The nearest day of the month before or after."""
    first = day.replace(day=1)
    return first - timedelta(days=1) if way < 0 else (first + timedelta(days=31)).replace(day=1)


def draw_calendar(
    canvas: Canvas, panel: Rect, record: DailyRecord, shown: date, today: date, select: Callable[[date], object]
) -> None:
    theme = canvas.theme
    canvas.panel(panel)
    month, names, weeks = stack(inset(panel, SMALL_GAP), MONTH_HEIGHT, WEEKDAY_HEIGHT)
    canvas.label(_(MONTHS[shown.month - 1], year=shown.year), month, LABEL, anchor="center")
    for way, cut in ((-1, cut_left), (1, cut_right)):
        button, _rest = cut(month, MONTH_HEIGHT)
        other = month_away(shown, way)
        if other <= today:
            canvas.hotspot(button, partial(select, other))
            canvas.arrow(button.center, (way, 0), 14, theme.accent)
    weekdays = weekday_names()
    for name, place in zip(weekdays, columns(names, len(weekdays)), strict=True):
        canvas.label(name, place, TINY, theme.dim, "center")
    days = list(Calendar().itermonthdates(shown.year, shown.month))
    for day, tile in zip(days, grid(weeks, len(days), len(weekdays), RING + 1), strict=True):
        if day.month != shown.month:
            continue
        number, mark = cut_top(tile, WEEKDAY_HEIGHT)
        if day > today:
            canvas.label(str(day.day), number, CAPTION, theme.raised, "center")
            continue
        canvas.hotspot(tile, partial(select, day))
        draw_tile(canvas, tile, day == shown, theme.raised if day in record.played else theme.background)
        canvas.label(str(day.day), number, CAPTION, theme.accent if day == today else None, "center")
        mark.top -= 2
        if medal := record.medals.get(day):
            draw_medal(canvas, mark.center, min(*inset(mark, 2, 1).size, LARGEST_MEDAL), medal)
        elif day in record.played or day in record.bests:
            canvas.disc(mark.center, 7, theme.dim)
