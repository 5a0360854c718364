"""Tells the player of each achievement, skin and food, once, when it is earned."""

from ...app.loop import App
from ...modes.achievements import ACHIEVEMENTS, UNLOCKS, Career, is_unlocked
from .art.foods import FOODS
from .art.skins import SKINS

ANNOUNCED = "awards_announced"  # a stored setting
MOST_NAMED = 3  # in one toast
UNLOCKED = {"skin": "You unlocked the {title} skin.", "food": "You unlocked a new food: {title}."}


def reward_title(kind: str, name: str) -> str:
    return SKINS[name].title if kind == "skin" else FOODS[name].title


def announce_awards(app: App) -> None:
    career, stored = Career(app.store.tallies()), app.store.recall(ANNOUNCED)
    earned = {name: f"Achievement earned: {each.title}!" for name, each in ACHIEVEMENTS.items() if each.earned(career)}
    for kind, needs in UNLOCKS.items():
        for name, need in needs.items():
            if need and is_unlocked(career, kind, name):
                earned[f"{kind}:{name}"] = UNLOCKED[kind].format(title=reward_title(kind, name))
    announced = stored if isinstance(stored, list) else []
    if news := [sentence for name, sentence in earned.items() if name not in announced]:
        app.store.remember(ANNOUNCED, list(earned))
        many = f"You have {len(news)} new achievements and rewards. See them in the collection."
        app.play_sound("achievement")
        app.toast(" ".join(news) if len(news) <= MOST_NAMED else many)
