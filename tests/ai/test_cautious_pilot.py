import pytest
from mapfiles import level_paths
from sketches import snake_game, steer

from gridarcade.ai.autoplay import play_out
from gridarcade.ai.cautious_pilot import CautiousPilot
from gridarcade.ai.lookahead import Position
from gridarcade.engine.game import Ending
from gridarcade.formats.load import load_map
from gridarcade.grid import Direction, Point
from gridarcade.modes import levels
from gridarcade.modes.rush import RUSH, Rush


def moves_to_eat(game):
    pilot = CautiousPilot(game)
    while not game.eaten and not game.ended:
        game.step((pilot.choose(),))
    return game.moves


def test_it_takes_the_shortest_way_round_water():
    assert moves_to_eat(snake_game(".S.~.*. ...~... ....... .......", length=2)) == 8


def test_it_goes_through_a_portal_where_that_is_shorter():
    assert moves_to_eat(snake_game(".S1.......1*. ............. .............", length=2)) == 2


def test_it_does_not_follow_food_into_a_dead_end():
    game = snake_game("........ ....S... ........ ####.###", length=4)
    game.foods = [Point(4, 3)]
    pilot = CautiousPilot(game)
    for _ in range(40):
        game.step((pilot.choose(),))
    assert (game.ended, game.eaten) == (None, 0)


@pytest.mark.parametrize("food", [Point(4, 3), Point(0, 4)], ids=["dead end", "out of reach"])
def test_it_does_not_wait_for_ever(food):
    game = snake_game("........ ....S... ........ ####.### ..######", length=4)
    game.foods = [food]
    pilot = CautiousPilot(game)
    while not game.ended and game.moves < 300:
        game.step((pilot.choose(),))
    assert game.ended


def test_a_path_may_cross_the_body_where_it_will_have_left():
    game = snake_game("...... ....S. ......", length=5)
    steer(game, "D")
    now = Position.of(game)
    assert len(next(now.paths(game.open_ways(), {Point(2, 0)}))) == 4


def test_when_shut_in_it_picks_the_side_where_it_lasts_longer():
    game = snake_game("###S### ###.### ###.### #...... ###....", length=60)
    steer(game, "DDD")
    assert CautiousPilot(game).choose() in (Direction.RIGHT, Direction.DOWN)


@pytest.mark.parametrize("path", level_paths(), ids=lambda path: path.stem)
def test_it_clears_the_levels(path):
    assert play_out(levels.Level(*levels.on_map(load_map(path), levels.LEVELS.rules), 0)).won


@pytest.mark.parametrize("seed", range(5))
def test_in_rush_it_eats_and_does_not_crash(seed):
    game = Rush(RUSH.board(None, seed), RUSH.rules, seed)
    pilot = CautiousPilot(game)
    while not game.ended:
        game.step((pilot.choose(),))
    assert game.ended in (Ending.WON, Ending.TIME)
    assert game.score >= 5
