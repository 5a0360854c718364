import pytest
from sketches import follow, route, sketched_board

from gridarcade import load_map
from gridarcade.engine.board import Board
from gridarcade.engine.game import Ending, Event, Happened
from gridarcade.engine.rules import Rules
from gridarcade.engine.snake import SnakeGame
from gridarcade.engine.walk import Walk
from gridarcade.errors import MapError
from gridarcade.grid import DIRECTIONS, Direction, Point
from gridarcade.paths import MAPS


def walk(rows):
    return Walk(sketched_board(rows), Rules(), 0)


def test_it_starts_at_the_start_chip_or_else_the_first_floor():
    assert walk("#.. ..S").position == (2, 1)
    assert walk("#~E #..").position == (1, 1)


def test_a_map_with_nowhere_to_stand_says_so():
    with pytest.raises(MapError, match="no start chip and no floor"):
        walk("#~E")


def test_solids_and_edges_block_but_hazards_do_not():
    game = walk("S# ~.")
    assert [way for way in DIRECTIONS if game.can_step(way)] == [Direction.DOWN]
    assert follow(game, route("R U")) == []
    assert (game.trail, game.heading, game.status()) == ([(0, 0)], Direction.UP, {"Steps": "0"})


def test_the_trail_keeps_every_cell_in_order():
    game = walk("S.. ...")
    follow(game, route("R D U"))
    assert game.trail == [(0, 0), (1, 0), (1, 1), (1, 0)]


def test_a_hazard_returns_the_walker_to_the_start():
    game = walk("S.~")
    assert follow(game, route("R2")) == [Event(Happened.DROWNED, Point(2, 0))]
    assert (game.trail, game.steps, game.ended) == ([game.start], 2, None)


def test_a_portal_carries_and_one_without_a_twin_is_floor():
    game = walk("S0#01")
    assert follow(game, route("R2")) == [Event(Happened.PORTAL, Point(3, 0))]
    assert game.position == (4, 0)


def test_the_solution_is_from_the_start_wherever_the_walker_is():
    game = walk("S..E")
    follow(game, route("R3"))
    assert (game.ended, game.solution()) == (Ending.WON, route("R3"))


@pytest.mark.parametrize("name", ["crossing.c", "island.csv", "garden.txt"])
def test_each_example_can_be_walked_and_played(name):
    board = Board.of(load_map(MAPS / "examples" / name))
    walker, snake = Walk(board, Rules(), 0), SnakeGame(board, Rules(), 0)
    follow(walker, walker.solution())
    follow(snake, [snake.snakes[0].heading] * 8)
    assert (walker.ended, snake.ended, len(board.starts)) == (Ending.WON, None, 1)
