from functools import cache

import pytest
from mapfiles import level_paths
from sketches import follow, route, sketch

from gridarcade import load_map
from gridarcade.engine.game import Ending, Happened
from gridarcade.errors import MapError
from gridarcade.grid import Direction, Point
from gridarcade.modes.rush import RUSH, Rush

LAP = "R15 D15 L30 U22"  # 82 moves that hit nothing


def rush(seed=0, size=None):
    return Rush(RUSH.board(size, seed), RUSH.rules, seed)


def with_foods(*cells):
    game = rush()
    game.foods = [Point(*cell) for cell in cells]
    return game


@cache
def won(seed):
    game = rush(seed)
    start, foods = game.snakes[0].head, tuple(game.foods)
    follow(game, game.solution())
    return game, start, foods


def test_the_start():
    game = rush()
    assert game.board.chips.shape == (40 + 2, 42 + 2) and len(game.area.cells) == 42 * 40
    assert (len(game.snakes[0].body), game.snakes[0].heading, len(set(game.foods))) == (1, Direction.RIGHT, 9)
    assert (game.time_left(), game.status()) == (1, {"Length": "1/50", "Time left": "24.6"})


def test_the_route_wins_with_time_to_spare_for_1000_seeds():
    results = {(game.ended, game.score, game.moves) for game, _, _ in map(won, range(1000))}
    assert results == {(Ending.WON, 9, 72)}


def test_going_to_the_nearest_food_is_too_slow_for_1000_seeds():
    for _, here, foods in map(won, range(1000)):
        moves, left = 0, set(foods)
        while left:
            distance, here = min((abs(food.x - here.x) + abs(food.y - here.y), food) for food in left)
            moves += distance
            left.remove(here)
        assert moves > 82


def test_layouts_vary_and_follow_from_the_seed():
    layouts = [foods for _, _, foods in map(won, range(1000))]
    assert len(set(layouts)) == 1000
    assert len({food for foods in layouts for food in foods}) > 0.85 * 42 * 40
    assert layouts[0] == ((15, 12), (18, 15), (20, 26), (22, 27), (24, 12), (27, 15), (27, 24), (37, 27), (40, 24))


def test_it_grows_every_500_ms_whether_or_not_it_eats_until_time_is_over():
    game = with_foods((23, 21), (24, 21), (1, 1))
    for moves, direction in enumerate(route(LAP), 1):
        follow(game, [direction])
        assert len(game.snakes[0].body) == 1 + moves * 300 // 500
    assert (game.ended, len(game.snakes[0].body), game.time_left()) == (Ending.TIME, 50, 0)
    assert (game.score, game.foods) == (2, [(1, 1)])


def test_the_last_food_on_the_last_move_wins():
    game = with_foods((6, 14))
    assert [event.what for event in follow(game, route(LAP))] == [Happened.ATE]
    assert game.ended is Ending.WON


@pytest.mark.parametrize(("moves", "ending"), [("L21", Ending.WALL), ("R10 D L U", Ending.SELF)])
def test_walls_and_its_own_body_kill(moves, ending):
    game = with_foods((1, 1))
    follow(game, route(moves))
    assert game.ended is ending


@pytest.mark.parametrize("size", [(24, 24), (24, 60), (90, 70)])
def test_other_sizes_can_be_won(size):
    for seed in range(5):
        game = rush(seed, size)
        follow(game, game.solution())
        assert (game.ended, game.score) == (Ending.WON, 9)


@pytest.mark.parametrize("path", level_paths()[::5], ids=lambda path: path.stem)
def test_a_cramped_map_can_be_won(path):
    game = Rush(*RUSH.on_map(load_map(path), RUSH.rules), 0)
    follow(game, game.solution())
    assert (game.ended, game.score) == (Ending.WON, 9)


def test_too_little_room_is_refused():
    with pytest.raises(MapError, match="the smallest is 24x24"):
        rush(size=(40, 23))
    with pytest.raises(MapError, match="too little open ground"):
        Rush(*RUSH.on_map(sketch("S.. ..."), RUSH.rules), 0)
