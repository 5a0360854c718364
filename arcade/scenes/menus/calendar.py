"""A month of daily games, with the medal that each day earned."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import Rect, Vector2

from ...storage.daily_record import DailyRecord
from ...ui.canvas import Canvas
from ...ui.shapes import arrow, disc
from ..play.medals import draw_medal

MONTHS = (
    *("January {year}", "February {year}", "March {year}", "April {year}", "May {year}", "June {year}", "July {year}"),
    *("August {year}", "September {year}", "October {year}", "November {year}", "December {year}"),
)
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
HEADER = 66


def month_away(day: date, way: int) -> date:
    """The nearest day of the month before or after."""
    first = day.replace(day=1)
    return first - timedelta(days=1) if way < 0 else (first + timedelta(days=31)).replace(day=1)


def draw_calendar(
    canvas: Canvas, card: Rect, record: DailyRecord, shown: date, today: date, select: Callable[[date], object]
) -> None:
    theme = canvas.theme
    canvas.box(card, radius=12)
    canvas.text(MONTHS[shown.month - 1].format(year=shown.year), (card.centerx, card.top + 24), 17, anchor="center")
    for way, x in ((-1, card.left + 24), (1, card.right - 24)):
        if (other := month_away(shown, way)) <= today:
            canvas.hotspot((x - 20, card.top + 4, 40, 40), partial(select, other))
            arrow(canvas.surface, theme.accent, Vector2(x, card.top + 24) * canvas.scale, (way, 0), canvas.px(14))
    days = list(Calendar().itermonthdates(shown.year, shown.month))
    width, height = (card.width - 16) // len(WEEKDAYS), (card.height - HEADER - 8) * len(WEEKDAYS) // len(days)
    left = card.centerx - width * len(WEEKDAYS) // 2
    for column, name in enumerate(WEEKDAYS):
        canvas.text(name, (left + (column + 0.5) * width, card.top + 54), 11, theme.dim, "center")
    for place, day in enumerate(days):
        row, column = divmod(place, len(WEEKDAYS))
        cell = Rect(left + column * width, card.top + HEADER + row * height, width, height).inflate(-3, -3)
        if day.month != shown.month:
            continue
        if day > today:
            canvas.text(str(day.day), (cell.centerx, cell.top + 11), 12, theme.raised, "center")
            continue
        canvas.hotspot(cell, partial(select, day))
        if day == shown:
            canvas.box(cell.inflate(4, 4), theme.accent, 9)
        canvas.box(cell, theme.raised if day in record.played else theme.background, 7)
        canvas.text(str(day.day), (cell.centerx, cell.top + 11), 12, theme.accent if day == today else None, "center")
        mark = Vector2(cell.centerx, (cell.top + 18 + cell.bottom) / 2)
        if medal := record.medals.get(day):
            draw_medal(canvas, mark, min(cell.width - 8, cell.height - 24, 30), medal)
        elif day in record.played or day in record.bests:
            disc(canvas.surface, theme.dim, mark * canvas.scale, canvas.px(7))
