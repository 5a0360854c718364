"""The rules and the fairness of magnet, combo and hunger."""

from dataclasses import replace

from sketches import sketch, steer

from gridarcade.engine.board import Board
from gridarcade.engine.game import Ending
from gridarcade.engine.rules import Rules
from gridarcade.engine.run import Setup
from gridarcade.grid import Point
from gridarcade.modes.classic import CLASSIC
from gridarcade.modes.levels import LEVELS
from gridarcade.modes.offered import unoffered_rule
from gridarcade.modes.twists.hunger import Hunger
from gridarcade.modes.twists.meal_clock import MealClock
from gridarcade.modes.twists.registry import TwistedGame
from gridarcade.modes.versus import VERSUS, Versus

BOARD = Board.blank((25, 15))


def start(name, **rules):
    game = TwistedGame(BOARD, Rules(twists=(name,), **rules), 1)
    game.move_food(game.foods[0], Point(1, 1))
    return game


def feed(game):
    """Eat, and put the next food out of the way. Returns the points."""
    before, snake = game.score, game.snakes[0]
    game.move_food(game.foods[0], snake.head.moved(snake.heading))
    game.step(tuple(snake.heading for snake in game.snakes))
    game.move_food(game.foods[0], Point(1, 1))
    return game.score - before


def test_a_magnet_draws_a_near_food_into_the_lane_and_leaves_a_far_one():
    game = start("magnet", foods=2)
    x, y = game.snakes[0].head
    game.move_food(game.foods[1], Point(x + 8, y + 2))
    steer(game, "R7")
    assert game.eaten == 1 and game.foods[0] == Point(1, 1)


def test_quick_foods_count_up_to_five_times_and_a_slow_one_once():
    game = start("combo", length=2, bonus=False)
    assert [feed(game) for _ in range(6)] == [10, 20, 30, 40, 50, 50]
    steer(game, "D3 L3 U3 R3" * 4)
    assert game.status()["Combo"] == "×1" and feed(game) == 10


def test_in_a_match_a_combo_multiplies_growth():
    game = Versus(BOARD, replace(VERSUS.rules, twists=("combo",), foods=1), 1)
    assert [feed(game) for _ in range(3)] == [0, 0, 0]
    assert len(game.snakes[0].body) + game.snakes[0].growth == 4 + 1 + 2 + 3


def test_a_meal_clock_allows_for_the_way_round_walls():
    game = TwistedGame(Board.of(sketch("....... ...#... ...#... ...#... .......")), Rules(length=1), 1)
    game.snakes[0].body[0], game.foods = Point(2, 2), [Point(4, 2)]
    assert MealClock.wound(game, game.snakes[0], 3).left == 6 + 3


def test_hunger_takes_a_cell_at_a_time_and_then_kills():
    game, lengths = start("hunger", length=5), []
    while not game.ended:
        steer(game, "DDLLUURR"[game.moves % 8])
        lengths.append(len(game.snakes[0].body))
    assert [lengths.count(length) for length in (4, 3, 2)] == [6, 6, 7]
    assert (game.ended, game.cause) == (Ending.TWIST, "You starved")


def test_in_a_new_run_a_long_snake_starves_after_three_cells():
    game, lengths = start("hunger", length=8, **Hunger.tuning), []
    while not game.ended:
        steer(game, "DDDLLLUUURRR"[game.moves % 12])
        lengths.append(len(game.snakes[0].body))
    assert ([lengths.count(length) for length in (7, 6, 5)], game.cause) == ([3, 3, 4], "You starved")


def test_only_a_run_with_the_twist_has_its_tuning_in_its_rules():
    plain, hungry = (
        Setup.of(CLASSIC, replace(CLASSIC.rules, twists=names), None, None, 1) for names in ((), ("hunger",))
    )
    assert (plain.rules, hungry.rules.hunger_spare) == (CLASSIC.rules, 3)
    assert unoffered_rule(CLASSIC, hungry.rules) is None
    assert unoffered_rule(CLASSIC, replace(hungry.rules, hunger_spare=99)) == "hunger_spare"


def test_a_meal_ends_hunger():
    game = start("hunger", length=6)
    while len(game.snakes[0].body) == 6:
        steer(game, "DDLLUURR"[game.moves % 8])
    feed(game)
    assert game.twists[0].clocks[game.snakes[0]].share == 1


def test_nobody_starves_in_a_level_with_no_food_left():
    level = sketch(
        "........... ........... ........... ........... ........... ..........E", quota="0", twists="hunger"
    )
    game = Setup.of(LEVELS, LEVELS.rules, level, None, 0).play([])
    steer(game, "R2 D2 L2 U2" * 10)
    assert len(game.snakes[0].body) == LEVELS.rules.length and not game.ended
