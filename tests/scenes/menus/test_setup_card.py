from itertools import combinations

import pytest
from sketches import sketched_board
from window import Player

from gridarcade.modes.arenas import arena
from gridarcade.modes.registry import MODES
from gridarcade.modes.twists.registry import TWISTS, checked_twists, conflict
from gridarcade.scenes.menus.routes import play_map


@pytest.mark.parametrize("name", ["classic", "wrap"])
def test_the_card_opens_on_play_with_the_modes_own_rules(player, name):
    player.pick(MODES[name].title)
    player.press("enter")
    assert player.scene.setup.rules == MODES[name].rules


def test_twists_are_played_and_remembered_for_their_mode(player):
    player.pick("Classic")
    for label in ("Ice", "Dark", "Bricks", "Ice"):
        player.pick(label)
    later = Player()
    later.choose("Classic")
    assert later.scene.setup.rules.twists == ("bricks", "dark")
    later.press("esc")
    later.choose("Wraparound")
    assert later.scene.setup.rules.twists == ()


def test_a_twist_takes_the_place_of_one_that_it_does_not_mix_with_and_says_why(player):
    first, second = next(pair for pair in combinations(TWISTS, 2) if conflict(*pair))
    player.pick("Classic")
    player.pick(TWISTS[first].title)
    player.pick(TWISTS[second].title)
    assert player.scene.picker.chosen == [second]
    assert conflict(second, first) in player.app.toast_text


def test_a_surprise_is_two_or_three_other_twists_that_mix(player):
    player.pick("Classic")
    picker = player.scene.picker
    for _ in range(50):
        before = set(picker.chosen)
        picker.surprise()
        assert len(checked_twists(picker.chosen)) in (2, 3)
        assert not before & set(picker.chosen)


@pytest.mark.parametrize(("stored", "twists"), [(7, ()), ([["ice"], "dark", "gone", "dark"], ("dark",))])
def test_damaged_stored_twists_are_left_out(player, stored, twists):
    player.app.store.remember("twists:classic", stored)
    player.choose("Classic")
    assert player.scene.setup.rules.twists == twists


@pytest.mark.parametrize("title", ["Classic", "Versus"])
def test_the_arrows_reach_every_row_and_lead_back_to_play(player, title):
    player.pick(title)
    rows = player.scene.rows()
    for at, row in enumerate(rows):
        player.scene.list.select(0)
        assert player.keys_to(row.label) or not at
        player.scene.list.select(at)
        assert player.keys_to(rows[0].label) or not at


def test_a_map_is_played_with_twists(player):
    play_map(player.app, sketched_board("........ .S...... ........ ........ ........").source)
    player.pick("Classic")
    player.pick("Wings")
    player.press("p")
    assert (player.scene.setup.rules.twists, player.scene.setup.board.grid.width) == (("wings",), 8)


def test_a_match_has_twists_and_an_arena_with_its_own_edges_which_is_remembered(player):
    for label in ("Versus", "Bricks", "Arena", "Open Range"):
        player.pick(label)
    later = Player()
    later.pick("Versus")
    later.press("enter")
    setup = later.scene.setup
    assert (setup.board, setup.board.wraps, setup.rules.twists) == (arena("open-range"), True, ("bricks",))


def test_borderless_is_offered_only_where_there_is_a_border(player):
    offered = []
    for mode in ("Classic", "Wraparound"):
        player.pick(mode)
        offered.append("borderless" in player.scene.picker.names)
        player.press("esc")
    assert offered == [True, False]
