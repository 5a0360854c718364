"""What a gauntlet deals: its arenas, and the cards between stages, each a hazard with a gift.

Stored runs depend on every list and number here. To change one, add a dealer that a new rule chooses.
"""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import NamedTuple

from ..engine.chance import Chance
from ..i18n import _
from .twists.registry import TWISTS, conflict

ARENA_STREAM, OFFER_STREAM, DECK_STREAM, GIFT_STREAM = 4, 5, 8, 9
HAND = 3  # cards on offer
PLAIN_ARENA = "clearing"
OPEN_ARENAS = ("pillars", "millpond", "gatehouse", "crossroads", "open-range", "wishing-wells")
TIGHT_ARENAS = ("grove", "courtyard", "lagoon", "diamond", "two-fords", "racetrack", "four-springs")
OPEN_STAGES = 5
SHORT_TAIL = 8  # cells


class Gift(NamedTuple):
    """Points, and at most one perk. Points and a life are for good; the other perks last as long as their card."""

    points: float = 0  # added to the multiplier
    life: bool = False
    short_tail: bool = False
    twist: str = ""

    @property
    def perk(self) -> str:
        if self.life:
            return _("An extra life")
        if self.short_tail:
            return _("A tail of {length} at most", length=SHORT_TAIL)
        return _(TWISTS[self.twist].title) if self.twist else ""


class Card(NamedTuple):
    hazard: str  # a twist
    dots: int
    gift: Gift = Gift()


HAZARDS = {  # by their dots
    1: ("bricks", "dark", "flip", "hunger", "ice", "squeeze", "tide", "wormholes"),
    2: ("mirror", "poison", "sentries", "shields", "statues"),
    3: ("crates", "keys", "mines", "quicken", "wings"),
}
UNTIERED_HAZARDS = {
    0: ("borderless", "combo", "gaps", "magnet", "pickups"),
    1: ("crates", "ice", "keys", "poison", "wings", "wormholes"),
    2: ("bricks", "dark", "flip", "hunger", "mines", "quicken", "sentries", "shields", "statues", "tide"),
    3: ("mirror", "squeeze"),
}
IN_DECK = 3  # hazards with each number of dots, so that runs differ however a player chooses
GIFTS = {
    1: (Gift(0.5), Gift(0.25, short_tail=True)),
    2: (
        Gift(1.5),
        Gift(1, short_tail=True),
        *(Gift(1, twist=name) for name in ("borderless", "gaps", "magnet", "pickups")),
    ),
    3: (Gift(2), Gift(2.5), Gift(3), Gift(1.5, life=True), Gift(1.5, twist="combo")),
}


def twists_of(cards: Iterable[Card]) -> list[str]:
    return [name for card in cards for name in (card.hazard, card.gift.twist) if name]


class Dealer:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        chance = Chance(seed, ARENA_STREAM)
        open_arenas = islice(chance.shuffled((PLAIN_ARENA, *OPEN_ARENAS)), OPEN_STAGES)
        self.arenas = [*open_arenas, *chance.shuffled(TIGHT_ARENAS)]
        chance = Chance(seed, DECK_STREAM)
        self.deck = [
            Card(name, dots) for dots, names in HAZARDS.items() for name in islice(chance.shuffled(names), IN_DECK)
        ]
        self.opening = self.deck[:1]  # in play on the first stage

    def deal(self, stage: int, in_play: Collection[str]) -> list[Card]:
        chance = Chance(self.seed, GIFT_STREAM, stage)
        cards: list[Card] = []
        for card in self._hand(stage, in_play):
            known = {*in_play, *twists_of(cards)}
            cards.append(card._replace(gift=chance.choice([g for g in GIFTS[card.dots] if g.twist not in known])))
        return cards

    def _hand(self, stage: int, in_play: Collection[str]) -> list[Card]:
        """Cards that mix with those in play, mildest first, and with different dots where that is possible."""
        deck = [
            card
            for card in Chance(self.seed, OFFER_STREAM, stage).shuffled(self.deck)
            if card.hazard not in in_play and not any(conflict(card.hazard, other) for other in in_play)
        ]
        first_with_dots = {card.dots: card for card in reversed(deck)}.values()
        hand = sorted(deck, key=lambda card: card not in first_with_dots)[:HAND]
        return sorted(hand, key=lambda card: card.dots)


class UntieredDealer(Dealer):
    """For the stored runs of version 0.2.0: any twist is a card, and its gift is half a point for each dot."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        chance = Chance(seed, ARENA_STREAM)
        open_arenas = islice(chance.shuffled(OPEN_ARENAS), OPEN_STAGES - 1)
        self.arenas = [PLAIN_ARENA, *open_arenas, *chance.shuffled(TIGHT_ARENAS)]
        self.deck = sorted(
            Card(name, dots, Gift(dots / 2)) for dots, names in UNTIERED_HAZARDS.items() for name in names
        )
        self.opening = []

    def deal(self, stage: int, in_play: Collection[str]) -> list[Card]:
        return self._hand(stage, in_play)
