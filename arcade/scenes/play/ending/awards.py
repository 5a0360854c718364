"""The achievements, skins and foods that a run has just earned, as its end card shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ....i18n import N_, _, ngettext
from ....modes.achievements import ACHIEVEMENTS, UNLOCKS, Career, is_unlocked
from ....storage.store import Store
from ....ui.canvas import Canvas
from ....ui.shapes import blend, star
from ...common.tiles import grid_places
from ..art.foods import FOODS
from ..art.outfit import draw_food_sample, draw_skin
from ..art.skins import SKINS

ANNOUNCED = "awards_announced"  # a stored setting
MOST_SHOWN, WIDEST = 3, 230
TITLE_SIZES = (15, 13, 11)  # the largest that fits is used
HEADINGS = {"achievement": N_("Achievement"), "skin": N_("New skin"), "food": N_("New food")}


class Award(NamedTuple):
    kind: str  # one of HEADINGS
    name: str

    @property
    def stored_name(self) -> str:
        return self.name if self.kind == "achievement" else f"{self.kind}:{self.name}"


def reward_title(kind: str, name: str) -> str:
    if kind == "achievement":
        return _(ACHIEVEMENTS[name].title)
    return _(SKINS[name].title) if kind == "skin" else _(FOODS[name].title)


def take_new_awards(store: Store) -> list[Award]:
    """Each is returned once. Skins and foods come first."""
    career, stored = Career(store.tallies()), store.recall(ANNOUNCED)
    earned = [
        Award(kind, name)
        for kind, needs in UNLOCKS.items()
        for name, need in needs.items()
        if need and is_unlocked(career, kind, name)
    ]
    earned += [Award("achievement", name) for name, each in ACHIEVEMENTS.items() if each.earned(career)]
    announced = stored if isinstance(stored, list) else []
    if news := [award for award in earned if award.stored_name not in announced]:
        store.remember(ANNOUNCED, [award.stored_name for award in earned])
    return news


def draw_awards(canvas: Canvas, area: Rect, awards: Sequence[Award]) -> None:
    """Side by side. Where there are too many, the last place counts the rest."""
    theme, count = canvas.theme, min(len(awards), MOST_SHOWN)
    row = area.inflate(min(0, count * WIDEST - area.width), -8)
    for at, place in enumerate(grid_places(row, count, count, 6)):
        canvas.box(place, blend(theme.panel, theme.accent, 0.16), 10)
        if at == count - 1 and (rest := len(awards) - at) > 1:
            more = ngettext("{count} more in the collection", "{count} more in the collection", rest)
            canvas.paragraph(more, place.inflate(-20, -8), 13)
        else:
            _draw_award(canvas, place, awards[at])


def _draw_award(canvas: Canvas, place: Rect, award: Award) -> None:
    theme, picture = canvas.theme, Rect(place.left + 6, place.top + 6, 42, place.height - 12)
    pixels = canvas.pixels(picture)
    if award.kind == "skin":
        draw_skin(canvas.surface, pixels, award.name, theme)
    elif award.kind == "food":
        draw_food_sample(canvas.surface, pixels, award.name, theme)
    else:
        star(canvas.surface, theme.accent, pixels.center, pixels.height // 2)
    left, width = picture.right + 6, place.right - picture.right - 10
    canvas.text(_(HEADINGS[award.kind]).upper(), (left, place.centery - 10), 10, theme.accent, width=width)
    title = reward_title(*award)
    size = next((size for size in TITLE_SIZES if canvas.text_width(title, size) <= width), TITLE_SIZES[-1])
    canvas.text(title, (left, place.centery + 7), size, width=width)
