"""What there is to report about a map: a strip above it, and dialogs that show each notice in full."""

from functools import partial

from pygame import Rect

from ....app.scene import Command
from ....i18n import _, pgettext
from ....ui.canvas import Canvas
from ....ui.layout import GAP, SMALL, inset
from ...common.dialog import Dialog
from ..document.open_map import OpenMap
from ..document.project_keeper import ProjectOffer
from .project_offer import offer_project

STRIP_HEIGHT = 26


def unread(open_map: OpenMap) -> list[str]:
    return [each for each in open_map.notices if each not in open_map.seen_notices]


def show(open_map: OpenMap) -> None:
    notices = open_map.notices or [_("There is nothing to report about this map.")]
    open_map.seen_notices.update(notices)

    def show_from(index: int) -> None:
        choices = [Command("", _("OK"), lambda: None)]
        if index + 1 < len(notices):
            choices.insert(0, Command("q", pgettext("notice", "Next"), partial(show_from, index + 1)))
        if isinstance(notices[index], ProjectOffer):
            choices.insert(0, Command("", _("Keep the choices in the project"), partial(offer_project, open_map)))
        numbered = _("Notice {number} of {total}", number=index + 1, total=len(notices))
        title = numbered if len(notices) > 1 else _("Notice")
        open_map.app.push(Dialog(open_map.app, title, notices[index], choices))

    show_from(0)


def draw_strip(canvas: Canvas, strip: Rect, open_map: OpenMap) -> None:
    theme = canvas.theme
    notices = unread(open_map)
    hovered = canvas.hotspot(strip, partial(show, open_map))
    canvas.box(strip, theme.raised, 0)
    # Translators: the key Q opens the notices about a map.
    more = _("Q: read all {total}", total=len(notices)) if len(notices) > 1 else _("Q: read")
    line = inset(strip, GAP, 0)
    key = canvas.text(more, line.midright, SMALL, theme.text if hovered else theme.accent, "midright")
    canvas.text(notices[0], line.midleft, SMALL, width=line.width - key.width - GAP)
