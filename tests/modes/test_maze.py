import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sketches import follow, route, sketch, sketched_board

from gridarcade.engine.run import Setup
from gridarcade.errors import MapError
from gridarcade.grid import Direction, Point, flood
from gridarcade.modes.maze import MAZE, Maze, maze_map
from gridarcade.modes.registry import MODES
from gridarcade.tilemap.chips import WALL, Role


def maze(size=None, seed=0):
    return Maze(MAZE.board(size, seed), MAZE.rules, seed)


@given(st.integers(5, 24), st.integers(5, 24), st.integers(0, 2**53 - 1))
def test_a_maze_of_any_size_is_perfect_and_walled(width, height, seed):
    board = MAZE.board((width, height), seed)
    cells = [cell for cell in board.grid if board.is_safe(cell)]
    assert board.chips.shape == (height, width)
    assert (board.chips[[0, -1]] == WALL).all() and (board.chips[:, [0, -1]] == WALL).all()
    assert (list(board.starts), board.cells(Role.EXIT)) == ([(1, 1)], [(width - 2, height - 2)])
    # Connected, with one link fewer than cells: a tree.
    assert len(list(flood(Point(1, 1), lambda cell: board.ways(cell).values()))) == len(cells)
    assert sum(len(board.ways(cell)) for cell in cells) == 2 * (len(cells) - 1)


def test_a_seed_gives_the_same_maze_everywhere():
    assert zlib.crc32(maze_map(None, 7).layers[0].cells.astype("u1").tobytes()) == 1472911881


def test_the_saved_maze_is_the_played_one():
    assert (maze_map((12, 9), 3).layers[0].cells == MAZE.board((12, 9), 3).chips).all()


def test_a_maze_deeper_than_the_recursion_limit_can_be_won():
    game = maze((201, 201))
    follow(game, game.solution())
    assert game.steps == game.shortest > 2000
    assert (game.ended, game.score) == ("won", 1000)


@pytest.mark.parametrize(("size", "cause"), [((4, 9), "smallest"), ((9, -1), "smallest"), ((5000, 5000), "limit")])
def test_sizes_out_of_range_are_refused(size, cause):
    with pytest.raises(MapError, match=cause):
        maze_map(size, 0)


def test_mazes_of_a_size_share_scores():
    first, second, larger = MAZE.board(None, 1), MAZE.board(None, 2), MAZE.board((33, 21), 1)
    tables = [Setup(MAZE, board, MAZE.rules, 0).table for board in (first, second, larger)]
    assert first.family == "maze 31x21" and first.fingerprint != second.fingerprint
    assert tables[0] == tables[1] != tables[2]


@pytest.mark.parametrize("mode", ["maze", "torch"])
def test_the_subtitle_of_a_maze_is_its_size_with_no_word_to_translate(mode):
    assert Setup(MODES[mode], MAZE.board((32, 21), 1), MODES[mode].rules, 0).subtitle == "32x21"


def test_the_score_is_the_shortest_way_as_a_share_of_the_steps():
    game = Maze(sketched_board("S...E"), MAZE.rules, 0)
    follow(game, route("R U L R3"))
    assert game.score == 0
    follow(game, route("R"))
    assert game.score == 1000 * 4 // 6


@pytest.mark.parametrize(
    ("rows", "steps"),
    [
        ("S..# ##.# #... ####", "R2 D2"),  # a junction, round a bend
        ("S.. ##.", "R2 D"),  # a dead end
        ("S.E..", "R2"),
        ("S.0#0..", "R2"),
        ("S..~.", "R2"),
        ("S#", ""),
        ("S.. .#. ...", "R2 D2 L2 U2"),  # once round a ring
    ],
)
def test_a_run_stops_where_there_is_something_to_decide(rows, steps):
    assert Maze(sketched_board(rows), MAZE.rules, 0).run_to_junction(Direction.RIGHT) == route(steps)


def test_a_map_is_a_maze_only_if_it_has_a_way_out():
    assert Maze(*MAZE.on_map(sketch("S.E"), MAZE.rules), 0).shortest == 2
    with pytest.raises(MapError, match="no exit can be reached"):
        MAZE.on_map(sketch("S#E"), MAZE.rules)
