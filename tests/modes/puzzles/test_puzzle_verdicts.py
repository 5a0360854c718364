import pytest

from gridarcade import load_map, save_map
from gridarcade.errors import WouldLose
from gridarcade.modes.puzzles.drawing import puzzle_map, rows_of
from gridarcade.modes.way_out import WayOut


def test_the_way_goes_through_a_flip_food_and_back_along_the_body():
    way_out = WayOut.of(puzzle_map(["EoSF"], {}))
    assert way_out.verdict == "Solvable in 2 moves"
    assert way_out.way[:, 0].tolist() == [2, 3, 2, 1, 0]


def test_a_puzzle_past_the_limit_has_no_verdict_and_says_why():
    way_out = WayOut.of(puzzle_map(["S.*.*.*.", *[".*.C.*.."] * 5, "#######.", "E#*....."], {}))
    assert (way_out.finishable, way_out.verdict) == (None, "Too large to tell")
    assert way_out.doubt == "The solver stops after 50,000 positions."


def test_a_puzzle_is_saved_only_where_it_stays_one(tmp_path):
    puzzle = puzzle_map(["oS*C", "a~AE"], {"idea": "Push."})
    with pytest.raises(WouldLose, match="characters"):
        save_map(puzzle, tmp_path / "mine.tmx")
    save_map(puzzle, path := tmp_path / "mine.txt")
    grown = load_map(path)
    assert grown.headers == {"mode": "puzzle", "idea": "Push."}
    grown.resize(right=1, fill=".")
    save_map(grown)
    assert rows_of(load_map(path)) == ("oS*C.", "a~AE.")
