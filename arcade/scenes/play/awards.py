"""Tells the player of each achievement, skin and food, once, when it is earned."""

from ...app.loop import App
from ...i18n import N_, _, ngettext, sentences
from ...modes.achievements import ACHIEVEMENTS, UNLOCKS, Career, is_unlocked
from .art.foods import FOODS
from .art.skins import SKINS

ANNOUNCED = "awards_announced"  # a stored setting
MOST_NAMED = 3  # in one toast
UNLOCKED = {"skin": N_("You unlocked the {title} skin."), "food": N_("You unlocked a new food: {title}.")}


def reward_title(kind: str, name: str) -> str:
    return _(SKINS[name].title) if kind == "skin" else _(FOODS[name].title)


def announce_awards(app: App) -> None:
    career, stored = Career(app.store.tallies()), app.store.recall(ANNOUNCED)
    earned = {
        name: _("Achievement earned: {achievement}!", achievement=_(each.title))
        for name, each in ACHIEVEMENTS.items()
        if each.earned(career)
    }
    for kind, needs in UNLOCKS.items():
        for name, need in needs.items():
            if need and is_unlocked(career, kind, name):
                earned[f"{kind}:{name}"] = _(UNLOCKED[kind], title=reward_title(kind, name))
    announced = stored if isinstance(stored, list) else []
    if news := [sentence for name, sentence in earned.items() if name not in announced]:
        app.store.remember(ANNOUNCED, list(earned))
        many = ngettext(
            "You have {count} new achievement or reward. See it in the collection.",
            "You have {count} new achievements and rewards. See them in the collection.",
            len(news),
        )
        app.play_sound("achievement")
        app.toast(sentences(*news) if len(news) <= MOST_NAMED else many)
