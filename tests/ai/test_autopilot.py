from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sketches import snake_game, steer

from gridarcade.ai.autopilot import Autopilot
from gridarcade.ai.autoplay import play_out
from gridarcade.engine.board import Board
from gridarcade.engine.chance import Chance
from gridarcade.engine.game import Ending
from gridarcade.engine.snake import SnakeGame
from gridarcade.grid import DIRECTIONS
from gridarcade.modes.classic import CLASSIC, WRAP
from gridarcade.modes.rush import RUSH, Rush

sizes = st.tuples(st.integers(4, 9), st.integers(4, 9))
seeds = st.integers(0, 10_000)


def blank_game(size, wraps=False, seed=0, **rules):
    return SnakeGame(Board.blank(size, wraps), replace((WRAP if wraps else CLASSIC).rules, **rules), seed)


def safe_ways(game):
    return [way for way in DIRECTIONS if not game.crashes((way,))]


@given(sizes, st.booleans(), seeds, st.integers(1, 9), st.booleans())
def test_it_fills_every_blank_board(size, wraps, seed, foods, bonus):
    game = blank_game(size, wraps, seed, foods=foods, bonus=bonus)
    assert play_out(game).won
    assert len(game.snakes[0].body) == size[0] * size[1]


@pytest.mark.parametrize("length", [1, 2, 12])
@pytest.mark.parametrize("size", [(4, 4), (6, 5), (7, 7)])
def test_it_wins_from_other_lengths(size, length):
    assert all(play_out(blank_game(size, seed=seed, length=length)).won for seed in range(4))


@pytest.mark.parametrize("mode", [CLASSIC, WRAP])
def test_the_guarantee_holds_from_the_first_move(mode):
    for size in [None, *((width, height) for width in (4, 6, 7, 8, 9, 17) for height in range(4, 12))]:
        assert Autopilot(SnakeGame(mode.board(size, 0), mode.rules, 0)).guaranteed, size


def test_an_odd_board_has_its_guarantee_once_the_first_growth_is_over():
    game = blank_game((5, 5))
    pilot = Autopilot(game)
    while game.snakes[0].growth:
        assert not pilot.guaranteed
        game.step((pilot.choose(),))
    assert pilot.guaranteed


def test_it_needs_about_a_third_of_the_moves_of_a_fixed_route():
    fixed_route = (14 * 14) ** 2 / 4
    assert mean(play_out(blank_game((14, 14), seed=seed)).moves for seed in range(4)) < 0.36 * fixed_route


@pytest.mark.parametrize(("size", "wraps"), [((6, 6), False), ((7, 5), False), ((5, 7), True)])
def test_the_route_is_closed_begins_with_the_next_move_and_ends_along_the_body(size, wraps):
    game = blank_game(size, wraps)
    pilot, snake = Autopilot(game), game.snakes[0]
    while not game.ended:
        route = pilot.route()
        assert route[:2] == [snake.head, game.board.step(snake.head, pilot.choose())]
        assert len(set(route)) == len(route)
        assert all(b in game.board.grid.neighbours(a) for a, b in pairwise([*route, route[0]]))
        assert route[:1] + route[: -len(snake.body) + 1 : -1] == list(snake.body)[:-1]
        game.step((pilot.choose(),))
    assert pilot.route() == []


def test_asking_changes_nothing():
    game = blank_game((7, 6))
    pilot = Autopilot(game)
    while not game.ended:
        assert pilot.route() and pilot.guaranteed and pilot.choose() is pilot.choose()
        game.step((pilot.choose(),))
    assert game.moves == play_out(blank_game((7, 6))).moves


@given(sizes, st.booleans(), seeds)
def test_a_hint_is_safe_whenever_a_move_is_and_a_guarantee_is_kept(size, wraps, seed):
    game, chance = blank_game(size, wraps, seed, foods=4), Chance(seed)
    pilot = Autopilot(game)
    for _ in range(chance.below(80)):
        if game.ended or not (safe := safe_ways(game)):
            return
        assert pilot.choose() in safe
        game.step((chance.choice([*safe, pilot.choose()]),))
    promised = False
    while not game.ended:
        assert pilot.guaranteed or not promised
        promised = pilot.guaranteed
        game.step((pilot.choose(),))
    assert game.ended is Ending.WON or not promised


@pytest.mark.parametrize("seed", range(4))
def test_it_takes_over_a_tangled_snake_and_regains_the_guarantee(seed):
    game, chance = blank_game((10, 9), seed=seed, length=12), Chance(seed)
    steer(game, "RURDDRUUULLL")
    while Autopilot(game).guaranteed:
        game.step((chance.choice(safe_ways(game)),))
    assert play_out(game).won


@pytest.mark.parametrize(
    "picture",
    [
        "..S..... ........ ..~~.... ..~~.... ....##.. ....##..",
        "..S..#### .....#### ......... ......... .........",
        "1.S...1 #.....# #.....# #.....#",
    ],
)
def test_it_fills_a_map_that_has_a_closed_route(picture):
    assert all(play_out(snake_game(picture, seed=seed, length=3)).won for seed in range(5))


@given(st.lists(st.text("........#~1", min_size=5, max_size=5), min_size=3, max_size=3), st.booleans(), seeds)
def test_on_any_map_the_game_ends_and_a_guarantee_is_kept(rows, wraps, seed):
    game = snake_game(" ".join([".S...", ".....", *rows]), wraps, seed, length=2)
    pilot, promised = Autopilot(game), False
    while not game.ended and game.moves < 10_000:
        promised |= pilot.guaranteed
        game.step((pilot.choose(),))
    assert game.ended is Ending.WON if promised else game.ended


def test_a_map_without_a_closed_route_has_no_guarantee():
    game = snake_game("#.S... ...... ...... ...... ...... .....#", length=2)
    assert not Autopilot(game).guaranteed


@pytest.mark.parametrize("seed", range(3))
def test_it_wins_rush_by_its_route_and_promises_nothing_once_off_it(seed):
    game = Rush(RUSH.board(None, seed), RUSH.rules, seed)
    pilot = Autopilot(game)
    assert pilot.guaranteed and set(game.foods) <= set(pilot.route())
    game.step((pilot.choose().clockwise,))
    assert not pilot.guaranteed
    assert play_out(Rush(game.board, game.rules, seed)).won
