import pytest
from hypothesis import given
from hypothesis import strategies as st
from sketches import sketched_board, snake_game, steer

from gridarcade.engine.board import Board
from gridarcade.engine.game import Ending, Happened
from gridarcade.engine.rules import Rules
from gridarcade.engine.run import Setup
from gridarcade.engine.snake import SnakeGame
from gridarcade.grid import DIRECTIONS, Direction, Point
from gridarcade.modes.classic import CLASSIC, WRAP
from gridarcade.modes.twists.registry import TwistedGame
from gridarcade.tilemap.chips import Role

OPEN = """
.......
....S..
.......
*......
"""


@pytest.mark.parametrize(
    ("mode", "cells", "area", "length", "ms"), [(CLASSIC, 675, (29, 27), 5, 180), (WRAP, 600, (30, 20), 3, 120)]
)
def test_the_modes_start_as_described(mode, cells, area, length, ms):
    game = Setup.of(mode, mode.rules, None, None, 1).play([])
    assert (game.board.grid.width, game.board.grid.height) == area
    assert (len(game.area.cells), len(game.snakes[0].body), game.rules.move_ms) == (cells, length, ms)
    assert (game.snakes[0].heading, len(game.foods)) == (Direction.RIGHT, 1)


def test_food_gives_ten_points_and_a_cell():
    game = snake_game("..S*.. ......", length=3)
    assert [event.what for event in steer(game, "R")] == [Happened.ATE]
    assert (game.score, len(game.snakes[0].body), len(game.foods)) == (10, 4, 1)


@pytest.mark.parametrize(
    ("picture", "moves", "ending"),
    [
        (OPEN, "UU", Ending.WALL),
        (OPEN, "DLU", Ending.SELF),
        ("....S.# *.....#", "RR", Ending.WALL),
        ("....S.~ *.....#", "RR", Ending.HAZARD),
    ],
)
def test_each_crash_is_named(picture, moves, ending):
    game = snake_game(picture)
    steer(game, moves)
    assert game.ended is ending


def test_the_cell_that_the_tail_is_leaving_is_free():
    game = snake_game(OPEN, length=4)
    steer(game, "DLUR" * 3)
    assert not game.ended


def test_reversing_goes_straight_on():
    game = snake_game(OPEN)
    steer(game, "L")
    assert (game.snakes[0].head, game.ended) == ((5, 1), None)


def test_joined_edges_carry_the_snake_over():
    game = snake_game(OPEN, wraps=True)
    steer(game, "RRR")
    assert (game.snakes[0].head, game.ended) == ((0, 1), None)


def test_a_portal_carries_the_snake_and_keeps_its_heading():
    game = snake_game("..S1.# .....# ###### *.1... ......", length=2)
    assert [event.what for event in steer(game, "RR")] == [Happened.PORTAL]
    assert list(game.snakes[0].body) == [(3, 3), (2, 3)]


def test_filling_the_board_wins():
    game = snake_game(".S. ...", length=2)
    for letter in "RDLLUR" * 6:
        if not game.ended:
            steer(game, letter)
    assert (game.ended, len(game.snakes[0].body), game.score) == (Ending.WON, 6, 40)


def test_a_start_with_no_room_behind_grows_into_its_length():
    game = snake_game("S...... *......", length=4)
    steer(game, "RRRRR")
    assert len(game.snakes[0].body) == 4


def test_a_bonus_comes_after_five_foods_and_is_worth_fifty_or_expires():
    game = TwistedGame(sketched_board("S*****.... .......... ..........", True), Rules(length=1, bonus=True), 1)
    (bonus,) = game.twists
    steer(game, "R4")
    assert not bonus.cell
    steer(game, "R")
    assert [piece.sprite for piece in game.picture().pieces] == ["star"]
    game.foods, bonus.cell = [Point(0, 2)], game.snakes[0].head.moved(Direction.DOWN)
    steer(game, "D")
    assert (game.score, bonus.cell, len(game.snakes[0].body)) == (100, None, 6)
    bonus.cell, bonus.expires = Point(1, 2), game.moves + 1
    steer(game, "R")
    assert bonus.cell is None


def test_two_players_on_a_seed_see_the_same_foods():
    def foods_after(moves):
        game = SnakeGame(Board.blank((60, 60)), Rules(length=1), seed=5)
        steer(game, moves)
        seen = []
        for _ in range(20):
            seen.append(game.foods.pop())
            game.serve_food()
        return seen

    assert foods_after("UUU") == foods_after("DRDRD")


@given(
    st.integers(0, 999),
    st.booleans(),
    st.integers(4, 7),
    st.integers(1, 3),
    st.lists(st.integers(0, 99), min_size=80, max_size=80),
)
def test_the_rules_keep_their_invariants(seed, wraps, side, foods, picks):
    game = TwistedGame(Board.blank((side, 5), wraps), Rules(length=3, foods=foods, bonus=True), seed)
    snake = game.snakes[0]
    for pick in picks:
        safe = [way for way in DIRECTIONS if not game.crashes((way,))] or DIRECTIONS
        move = (safe[pick % len(safe)],)
        foreseen = game.crashes(move).get(snake)
        game.step(move)
        assert snake.fate is foreseen
        if game.ended:
            break
        assert set(snake.body) == set(game.occupied) and len(snake.body) == len(game.occupied)
        assert len(snake.body) + snake.growth == 3 + game.eaten
        assert all(
            game.board.step(b, way) == a
            for a, b, way in zip(snake.body, list(snake.body)[1:], snake.ways, strict=False)
        )
        assert len(set(game.foods)) == min(foods, side * 5 - len(snake.body))
        assert all(food not in game.occupied and game.board.role(food) is not Role.SOLID for food in game.foods)
