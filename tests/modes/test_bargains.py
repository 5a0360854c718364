from collections import Counter
from itertools import pairwise

from gridarcade.modes.arenas import arena_names
from gridarcade.modes.bargains import GIFTS, HAZARDS, Dealer, UntieredDealer, twists_of
from gridarcade.modes.twists.registry import TWISTS, checked_twists

SEEDS = range(200)


def cards_taken(seed, place, lasting=3):
    dealer = Dealer(seed)
    cards = list(dealer.opening)
    for stage in range(1, 10):
        hand = dealer.deal(stage, twists_of(cards[-lasting:]))
        assert len(hand) == 3 and [card.dots for card in hand] == sorted(card.dots for card in hand)
        cards.append(hand[place])
        in_play = twists_of(cards[-lasting:])
        assert len(checked_twists(in_play)) == len(in_play)
    return cards


def test_its_lists_name_what_exists():
    for dealer in (Dealer(1), UntieredDealer(1)):
        assert set(dealer.arenas) <= set(arena_names())
        assert set(twists_of(dealer.deck)) <= set(TWISTS)


def test_a_hazard_has_its_twists_dots_and_a_gift_has_none():
    assert all(TWISTS[name].weight == dots for dots, names in HAZARDS.items() for name in names)
    assert not any(TWISTS[gift.twist].weight for gifts in GIFTS.values() for gift in gifts if gift.twist)


def test_a_harder_hazard_brings_more_points():
    for milder, harder in pairwise(GIFTS.values()):
        assert 0 < max(gift.points for gift in milder) <= min(gift.points for gift in harder)


def test_there_are_three_cards_to_choose_from_even_with_five_in_play():
    assert all(len(cards_taken(seed, seed % 3, lasting=5)) == 10 for seed in SEEDS)


def test_no_twist_is_in_most_safe_runs():
    runs = Counter(name for seed in SEEDS for name in set(twists_of(cards_taken(seed, 0))))
    assert max(runs.values()) <= 0.55 * len(SEEDS)


def test_the_opening_varies():
    assert len({(dealer.arenas[0], *dealer.opening) for dealer in map(Dealer, range(20))}) >= 14
