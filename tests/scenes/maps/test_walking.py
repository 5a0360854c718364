import pytest
from mapmaker import FIELD, STAGE


def walk(maker, route):
    for letter in route:
        maker.press({"U": "up", "D": "down", "L": "left", "R": "right"}[letter])
        maker.wait(200, 100)


def test_a_walk_from_the_first_floor_cell_to_the_exit_wins(maker):
    maker.open()
    maker.press("enter")
    assert maker.scene.game.position == (0, 1)
    walk(maker, "RRDRRR")
    assert "You reached the exit! | 6 steps in 1." in maker.words
    maker.press("enter")
    assert (maker.scene.game.position, maker.scene.game.steps) == ((0, 1), 0)


def test_a_solid_blocks_and_a_hazard_returns_you_to_the_start(maker):
    maker.open("pond.txt", "#####\n#.S.#\n#..~#\n#####\n")
    maker.press("t")
    walk(maker, "RRR")
    assert (maker.scene.game.position, maker.scene.game.steps) == ((3, 1), 1)
    walk(maker, "D")
    assert maker.scene.game.position == (2, 1)
    assert "drowned | 1" in maker.words


def test_a_map_with_no_floor_says_why_it_cannot_be_walked(maker):
    maker.open("walls.csv", FIELD.replace("3", "1"))
    maker.press("enter")
    assert "no start chip and no floor" in maker.scene.text


def test_the_camera_follows_the_walker_and_comes_back(maker):
    maker.open("large.csv", ("3," * 199 + "3\n") * 200)
    maker.press("enter")
    walk(maker, "R" * 30)
    camera = maker.scene.camera
    assert (camera.zoom, camera.cell_under(camera.area.center).x) == (1, 100 + 30)
    maker.press("esc")
    assert maker.map.camera.shows_all


def test_a_reload_changes_the_ground_under_the_walker(maker):
    maker.open()
    maker.press("enter")
    walk(maker, "RR")
    maker.write("stage.c", STAGE.replace("003, 337, 003", "003, 3, 003"))
    maker.notice_files()
    walk(maker, "R")
    assert (maker.scene.game.position, maker.scene.game.steps) == ((3, 1), 3)


@pytest.mark.parametrize("key", ["t", "n", "j"])
def test_test_play_uses_the_unsaved_map_and_comes_back_to_the_same_place(maker, key):
    maker.open("field.csv", ("003," * 59 + "003\n") * 60)
    maker.paint((30, 30))
    maker.press("=", "=")
    editor, camera = maker.scene, maker.map.camera
    place = camera.center.copy(), camera.zoom, editor.brush.cursor
    maker.press(key)
    game = maker.scene.game if key == "t" else maker.scene.run.game
    assert game.board.chips[30, 30] == 1
    maker.press("esc")
    assert maker.scene is editor
    assert (camera.center, camera.zoom, editor.brush.cursor) == place
    assert maker.map.document.history.unsaved


def test_a_wall_that_a_reload_puts_on_the_walker_sends_it_back_to_the_start(maker):
    maker.open("room.txt", "#####\n#S..#\n#...#\n#####\n")
    maker.press("t")
    walk(maker, "RR")
    maker.write("room.txt", "#####\n#S.##\n#...#\n#####\n")
    maker.notice_files()
    assert (maker.scene.game.position, maker.scene.game.steps) == ((1, 1), 0)


def test_a_walk_that_has_ended_stops_watching_the_map(maker):
    maker.open()
    watchers = list(maker.map.document.watchers)
    maker.press("t", "v", "v", "esc")
    assert (maker.map.document.watchers, maker.map.analysis.way_watchers) == (watchers, [])
