"""A month of daily games, with the medal that each day earned."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import Rect, Vector2

from ...i18n import N_, _, pgettext
from ...storage.daily_record import DailyRecord
from ...ui.canvas import Canvas
from ...ui.shapes import arrow, disc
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
HEADER = 66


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
    canvas: Canvas, card: Rect, record: DailyRecord, shown: date, today: date, select: Callable[[date], object]
) -> None:
    theme, weekdays = canvas.theme, weekday_names()
    canvas.box(card, radius=12)
    canvas.text(_(MONTHS[shown.month - 1], year=shown.year), (card.centerx, card.top + 24), 17, anchor="center")
    for way, x in ((-1, card.left + 24), (1, card.right - 24)):
        if (other := month_away(shown, way)) <= today:
            canvas.hotspot((x - 20, card.top + 4, 40, 40), partial(select, other))
            arrow(canvas.surface, theme.accent, Vector2(x, card.top + 24) * canvas.scale, (way, 0), canvas.px(14))
    days = list(Calendar().itermonthdates(shown.year, shown.month))
    width, height = (card.width - 16) // len(weekdays), (card.height - HEADER - 8) * len(weekdays) // len(days)
    left = card.centerx - width * len(weekdays) // 2
    for column, name in enumerate(weekdays):
        canvas.text(name, (left + (column + 0.5) * width, card.top + 54), 11, theme.dim, "center")
    for place, day in enumerate(days):
        row, column = divmod(place, len(weekdays))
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
