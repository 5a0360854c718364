"""What there is to report about a map: a strip above it, and dialogs that show each notice in full."""

from functools import partial

from pygame import Rect

from ....app.scene import Command
from ....i18n import _, pgettext
from ....ui.canvas import Canvas
from ...common.dialog import Dialog
from ..document.open_map import OpenMap

STRIP_HEIGHT = 26


def unread(open_map: OpenMap) -> list[str]:
    return [each for each in open_map.notices if each not in open_map.seen_notices]


def show(open_map: OpenMap) -> None:
    notices = open_map.notices or [_("There is nothing to report about this map.")]
    open_map.seen_notices.update(notices)

    def show_from(place: int) -> None:
        choices = [Command("", _("OK"), lambda: None)]
        if notices[place + 1 :]:
            choices.insert(0, Command("q", pgettext("notice", "Next"), partial(show_from, place + 1)))
        title = _("Notice {number} of {total}", number=place + 1, total=len(notices)) if notices[1:] else _("Notice")
        open_map.app.push(Dialog(open_map.app, title, notices[place], choices))

    show_from(0)


def draw_strip(canvas: Canvas, strip: Rect, open_map: OpenMap) -> None:
    theme, (first, *others) = canvas.theme, unread(open_map)
    hovered = canvas.hotspot(strip, partial(show, open_map))
    canvas.box(strip, theme.raised, 0)
    # Translators: the key Q opens the notices about a map.
    more = _("Q: read all {total}", total=len(others) + 1) if others else _("Q: read")
    end = canvas.text(more, (strip.right - 10, strip.centery), 13, theme.text if hovered else theme.accent, "midright")
    canvas.text(first, (strip.left + 14, strip.centery), 13, width=end.left - strip.left - 26)
