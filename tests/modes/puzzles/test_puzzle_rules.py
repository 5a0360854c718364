import pytest

from gridarcade import load_map
from gridarcade.errors import MapError
from gridarcade.grid import Direction
from gridarcade.modes.puzzles.drawing import rows_of, start_of
from gridarcade.modes.puzzles.rules import step
from gridarcade.modes.puzzles.solver import last_winnable, solve, spelled
from gridarcade.tilemap.puzzle import is_puzzle

WAYS = {direction.name[0]: direction for direction in Direction}


def played(drawing, moves):
    """Each position, as far as the moves are allowed."""
    states = [start_of(drawing.split())]
    for letter in moves:
        if not (after := step(states[-1], WAYS[letter])):
            break
        states.append(after)
    return states


@pytest.mark.parametrize(
    ("drawing", "moves", "allowed"),
    [
        pytest.param("S.#E", "RR", 1, id="wall"),
        pytest.param("S.E", "U", 0, id="edge"),
        pytest.param("SE*", "R", 0, id="the exit is shut while there is food"),
        pytest.param("S..E", "RL", 2, id="a lone head turns back"),
        pytest.param("oS.E", "L", 0, id="neck"),
        pytest.param("oooS. E##..", "RDLU", 4, id="the head follows the tail"),
        pytest.param("oooS* E##..", "RDLU", 3, id="body"),
        pytest.param("SA.aE", "R", 0, id="shut gate"),
        pytest.param("oSa.A.E", "RRRRR", 5, id="the tail holds the plate"),
        pytest.param("oSa..AE", "RRRR", 3, id="the tail has left the plate"),
        pytest.param("SbAE", "RR", 1, id="another gate's plate"),
        pytest.param("SCa ... #AE", "RDD", 3, id="a crate holds the plate"),
        pytest.param("ooS~~.E", "RRRR", 4, id="span"),
        pytest.param("ooS~~~E", "RRR", 2, id="too wide to span"),
        pytest.param("SC~E", "RRR", 3, id="bridge"),
        pytest.param("SCC.E", "R", 0, id="two crates"),
        pytest.param("SC*E", "R", 0, id="a crate against food"),
        pytest.param("Sx.E", "RRL", 2, id="fallen floor"),
        pytest.param("oooS. E##x.", "RDLURDL", 7, id="floor holds while the head follows the tail onto it"),
    ],
)
def test_a_fatal_move_is_refused(drawing, moves, allowed):
    assert len(played(drawing, moves)) - 1 == allowed


def test_a_flip_food_grows_the_snake_and_swaps_its_ends():
    state = played("EoSF", "R")[-1]
    assert [state.point(cell).x for cell in state.body] == [1, 2, 3]
    assert step(state, Direction.LEFT).won


def test_the_solver_tells_solvable_from_unsolvable_and_too_large():
    assert spelled(solve(start_of(["S*.", "##E"])).moves) == "RRD"
    assert solve(start_of(["ES*"])).solvable is False
    assert solve(start_of(["S.....*E"]), most_states=3).solvable is None


def test_the_last_winnable_position_is_found():
    assert last_winnable(played("oS... #E###", "RRR")) == 0
    assert last_winnable(played("oS... ###E#", "RRR")) == 2
    assert last_winnable(played("EoS..", "R")) is None


@pytest.mark.parametrize(
    ("drawing", "cause"),
    [("S?E", "no piece '?'"), ("..E", "one head"), ("SSE", "one head"), ("S..", "exit"), ("oSoE", "one line")],
)
def test_a_faulty_drawing_names_its_fault(drawing, cause):
    with pytest.raises(MapError) as caught:
        start_of([drawing])
    assert cause in str(caught.value)


@pytest.mark.parametrize("top", ["# mode: puzzle\n", "# name: A\r\n# Mode: Puzzle\r\n# help: Go on.\r\n\r\n"])
@pytest.mark.parametrize("rows", [["S*E"], ["ooSaA", "xFCbB", "~~*.E"], ["#####", "#S *E", "#####"]])
def test_a_file_is_read_however_little_it_looks_like_a_map(tmp_path, top, rows):
    path = tmp_path / "mine.txt"
    path.write_bytes((top + "\n".join(rows) + "\n\n").encode())
    tilemap = load_map(path)
    assert is_puzzle(tilemap)
    assert rows_of(tilemap) == tuple(row.replace(" ", ".") for row in rows)
