"""The achievements, skins and foods that a run has just earned, as its end card shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ....i18n import N_, _, ngettext
from ....modes.achievements import ACHIEVEMENTS, UNLOCKS, Career, is_unlocked
from ....storage.store import Store
from ....ui.canvas import Canvas, line_pitch
from ....ui.layout import SMALL, SMALL_GAP, centered, columns, cut_left, cut_top, inset
from ....ui.shapes import blend, star
from ..art.foods import FOODS
from ..art.outfit import draw_food_sample, draw_skin
from ..art.skins import SKINS

ANNOUNCED = "awards_announced"  # a stored setting
MOST_SHOWN = 3
WIDEST, PICTURE_WIDTH, PADDING, HEADING_SIZE = 230, 42, 6, 10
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
    career = Career(store.tallies())
    earned = [
        Award(kind, name)
        for kind, needs in UNLOCKS.items()
        for name, need in needs.items()
        if need and is_unlocked(career, kind, name)
    ]
    earned += [Award("achievement", name) for name, each in ACHIEVEMENTS.items() if each.earned(career)]
    stored = store.recall(ANNOUNCED)
    announced = stored if isinstance(stored, list) else []
    if news := [award for award in earned if award.stored_name not in announced]:
        store.remember(ANNOUNCED, [award.stored_name for award in earned])
    return news


def draw_awards(canvas: Canvas, area: Rect, awards: Sequence[Award]) -> None:
    """Side by side. Where there are too many, the last card counts the rest."""
    count = min(len(awards), MOST_SHOWN)
    row = centered(area, min(count * WIDEST, area.width), area.height - SMALL_GAP)
    for index, card in enumerate(columns(row, count, PADDING)):
        canvas.box(card, blend(canvas.theme.panel, canvas.theme.accent, 0.16))
        if index == count - 1 and len(awards) > count:
            more = ngettext("{count} more in the collection", "{count} more in the collection", len(awards) - index)
            canvas.paragraph(more, inset(card, 10, 4), SMALL)
        else:
            _draw_award(canvas, inset(card, PADDING), awards[index])


def _draw_award(canvas: Canvas, area: Rect, award: Award) -> None:
    theme = canvas.theme
    picture, words = cut_left(area, PICTURE_WIDTH, PADDING)
    pixels = canvas.pixels(picture)
    if award.kind == "skin":
        draw_skin(canvas.surface, pixels, award.name, theme)
    elif award.kind == "food":
        draw_food_sample(canvas.surface, pixels, award.name, theme)
    else:
        star(canvas.surface, theme.accent, pixels.center, pixels.height // 2)
    heading, line = cut_top(words, line_pitch(HEADING_SIZE))
    canvas.label(_(HEADINGS[award.kind]).upper(), heading, HEADING_SIZE, theme.accent)
    title = reward_title(*award)
    size = next((size for size in TITLE_SIZES if canvas.text_width(title, size) <= line.width), TITLE_SIZES[-1])
    canvas.label(title, line, size)
