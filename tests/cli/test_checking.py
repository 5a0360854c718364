import json
from pathlib import Path

import pytest

from gridarcade.cli.main import main
from gridarcade.paths import MAPS

HIGH_EXIT = "......E.\n" + ".....###\n" * 6 + ".S...###\n########\n"
ROOM = "#######\n#S.E#*#\n#######\n"


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Writes files, checks, and returns the exit status and the maps."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, files=None):
        for name, text in (files or {}).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        status = main(["check", "--json", *arguments])
        return status, json.loads(capsys.readouterr().out)["maps"]

    return run


def test_an_exit_above_the_jump_fails_and_the_options_set_the_jump(check):
    status, (level,) = check("a.txt", files={"a.txt": HIGH_EXIT})
    assert (status, level["finishable"], level["unreached"]) == (1, False, [[6, 0]])
    assert "Jump: 4 high, 5 far (a guess). Guessed roles: exit 'E'; start 'S'; solid '#'" in level["rests_on"]
    status, (level,) = check("a.txt", "--side", "--jump", "7", "--distance", "3")
    assert (status, level["finishable"], level["unreached"]) == (0, True, [])


def test_a_yes_from_above_says_that_the_view_is_a_guess_and_names_the_food_out_of_reach(check):
    status, (room,) = check("room.txt", files={"room.txt": ROOM})
    assert (status, room["finishable"], room["unreached"]) == (0, True, [[5, 1]])
    assert room["rests_on"] == "Seen from above (a guess)."


@pytest.mark.parametrize(("missing", "reason"), [("S", "The map has no start."), ("E", "The map has no exit.")])
def test_without_a_start_or_an_exit_there_is_no_telling(check, missing, reason):
    status, (room,) = check("room.txt", files={"room.txt": ROOM.replace(missing, ".")})
    assert (status, room["finishable"], room["reason"]) == (0, None, reason)


def test_with_no_path_it_checks_the_maps_that_the_project_lists_by_what_it_states(check):
    project = """[[maps]]
files = ["data/*.txt"]
view = "side"
jump = { height = 7, distance = 3 }
roles = { solid = ["#"], floor = ["."], start = ["S"], exit = ["E"] }
"""
    status, (level,) = check(files={"gridarcade.toml": project, "data/a.txt": HIGH_EXIT, "other.txt": HIGH_EXIT})
    assert (status, level["file"], level["rests_on"]) == (0, "data/a.txt", "Seen from the side. Jump: 7 high, 3 far.")


def test_in_a_folder_other_files_are_passed_over_but_a_broken_map_fails(check):
    status, maps = check(".", files={"room.txt": ROOM, "notes.md": "Hello.", "cave.tmx": "<map"})
    assert (status, {one["file"]: one["finishable"] for one in maps}) == (1, {"cave.tmx": None, "room.txt": True})


def test_a_puzzle_is_judged_by_its_own_rules(check):
    _status, (puzzle,) = check("p.txt", files={"p.txt": "# mode: puzzle\n######\n#S*.E#\n######\n"})
    assert (puzzle["finishable"], puzzle["moves"]) == (True, "RRR")


def test_our_own_levels_and_examples_can_be_finished(check):
    status, levels = check(str(MAPS / "levels"))
    assert (status, {(level["finishable"], len(level["unreached"])) for level in levels}) == (0, {(True, 0)})
    status, examples = check(str(MAPS / "examples"))
    assert (status, {one["reason"] for one in examples if not one["finishable"]}) == (0, {"The map has no start."})
    status, examples = check(str(Path(__file__).parents[2] / "docs" / "examples"))
    (hills,) = (one for one in examples if one["file"].endswith("hills.csv"))
    assert (status, hills["finishable"], hills["unreached"]) == (0, True, [])


def test_a_broken_file_among_numbered_levels_fails(check):
    level = "1,1,1,1,1\n" * 5
    status, maps = check(".", files={"stage1.csv": level, "stage2.csv": level + "1,1\n" + level, "log2.txt": "Hello."})
    assert (status, {one["file"]: one["name"] for one in maps}) == (1, {"stage1.csv": "stage1", "stage2.csv": None})


def test_a_guess_in_a_stack_names_its_layer(check):
    files = {
        "gridarcade.toml": '[[maps]]\nfiles = ["a1_ground.csv"]\nlayers = ["a1_ground.csv", "a1_coins.csv"]\n'
        "[maps.layer.ground]\nroles = { start = [0], floor = [1], exit = [2] }\n",
        "a1_ground.csv": "0,1,2\n1,1,1\n",
        "a1_coins.csv": "-1,0,-1\n-1,-1,-1\n",
    }
    _status, (level,) = check(files=files)
    assert level["rests_on"].endswith("Guessed roles: floor 0(coins).")


def test_a_misspelled_layer_in_the_project_file_is_named(tmp_path, capsys):
    (tmp_path / "room.txt").write_text(ROOM)
    (tmp_path / "gridarcade.toml").write_text('[[maps]]\nfiles = ["*.txt"]\n[maps.layer.rom]\nrole = "solid"\n')
    main(["check", str(tmp_path)])
    assert "'rom' is unknown here" in capsys.readouterr().err
