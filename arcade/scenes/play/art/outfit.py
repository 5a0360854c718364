"""The skin and the food that the player has chosen."""

from typing import NamedTuple

from ....storage.store import Store
from .foods import DEFAULT_FOOD, FOODS
from .skins import DEFAULT_SKIN, SKINS


class Outfit(NamedTuple):
    skin: str = DEFAULT_SKIN
    food: str = DEFAULT_FOOD

    @classmethod
    def recalled(cls, store: Store) -> "Outfit":
        skin, food = str(store.recall("skin")), str(store.recall("food"))
        return cls(skin if skin in SKINS else DEFAULT_SKIN, food if food in FOODS else DEFAULT_FOOD)


PLAIN = Outfit()
