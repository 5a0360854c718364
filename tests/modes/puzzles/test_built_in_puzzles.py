import puzzle_criteria as criteria
import pytest

from gridarcade.modes.puzzles.chapters import PuzzleProgress, built_in_puzzles
from gridarcade.modes.puzzles.drawing import rows_of, start_of
from gridarcade.modes.puzzles.game import PUZZLES, puzzle_board
from gridarcade.modes.puzzles.solver import solve
from gridarcade.paths import MAPS
from gridarcade.tilemap.puzzle import is_puzzle

*CHAPTERS, FINALES = PuzzleProgress([]).worlds.values()
OPENERS = [chapter[0] for chapter in CHAPTERS]
MOST_OPENER_MOVES = 12


def each(puzzles):
    return pytest.mark.parametrize("puzzle", puzzles, ids=lambda puzzle: puzzle.path.stem)


def test_there_are_six_chapters_of_six_and_four_finales():
    puzzles = built_in_puzzles()
    assert ([len(chapter) for chapter in CHAPTERS], len(FINALES)) == ([6] * 6, 4)
    assert [puzzle.path for puzzle in puzzles] == sorted((MAPS / "puzzles").iterdir())
    assert len({puzzle.tilemap.headers["idea"] for puzzle in puzzles}) == len(puzzles)
    assert PUZZLES.rules == puzzles[0].rules


@each(built_in_puzzles())
def test_the_index_agrees_with_the_file(puzzle):
    board = puzzle_board(puzzle.tilemap)
    fewest = len(solve(start_of(board.drawing)).moves)
    assert is_puzzle(puzzle.tilemap)
    assert (puzzle.name, puzzle.fingerprint, puzzle.rules.par) == (board.name, board.fingerprint, fewest)


@each(OPENERS)
def test_an_opener_is_short(puzzle):
    assert 0 < puzzle.rules.par <= MOST_OPENER_MOVES


@each([puzzle for puzzle in built_in_puzzles() if puzzle not in OPENERS])
def test_a_puzzle_meets_the_criteria(puzzle):
    rows = rows_of(puzzle.tilemap)
    moves = solve(start_of(rows)).moves
    path = criteria.positions(start_of(rows), moves)
    if puzzle in FINALES:
        drawn = set("".join(rows))
        mechanics = [name for name, pieces in criteria.PIECES_OF_MECHANIC.items() if drawn.intersection(pieces)]
        most_moves = criteria.MOST_FINALE_MOVES
    else:
        mechanics = [puzzle.world.twist]
        most_moves = criteria.MOST_MOVES
    assert criteria.FEWEST_MOVES <= len(moves) <= most_moves
    assert criteria.traps(path)
    assert criteria.longest_quiet(path) <= criteria.MOST_QUIET_MOVES
    assert min(criteria.change(len(moves), criteria.without_mechanic(rows, name)) for name in mechanics) >= 1 / 4
    assert criteria.idle_pieces(rows, len(moves)) == []
