import json

import pytest

from gridarcade.cli.main import main
from gridarcade.formats.load import load_map
from gridarcade.formats.project.entries import EntryKey
from gridarcade.scenes.maps.opening import new_map
from gridarcade.scenes.maps.viewer import open_viewer
from gridarcade.tilemap.chips import Role

ROOM = "7,7,7,7,7,7\n7,0,0,0,0,7\n7,0,7,0,0,7\n7,0,0,0,9,7\n7,7,7,7,7,7\n"
GROUND = "-1,-1,-1,-1,-1\n" * 4 + "3,3,3,3,3\n"
PLAYER = "-1,-1,-1,-1,-1\n" * 3 + "0,-1,-1,-1,1\n-1,-1,-1,-1,-1\n"


@pytest.fixture
def game(tmp_path):
    (tmp_path / ".git").mkdir()
    for number in (1, 2, 10):
        (tmp_path / f"stage{number}.csv").write_text(ROOM)
    (tmp_path / "notes.txt").write_text("Buy milk.\n")
    return tmp_path


@pytest.fixture
def stacks(tmp_path):
    (tmp_path / ".git").mkdir()
    for number in "01":
        (tmp_path / number).mkdir()
        (tmp_path / number / f"level_{number}_ground.csv").write_text(GROUND)
        (tmp_path / number / f"level_{number}_player.csv").write_text(PLAYER)
    return tmp_path


def opened(player, path):
    player.app.open_file(player.app, path)
    player.settle()


def press(player, *keys):
    for key in keys:
        player.press(key)
        player.settle()


def document(player):
    return open_viewer(player.app).map.document


def test_a_folder_lists_its_levels_and_the_page_keys_go_round_them(player, game):
    opened(player, game)
    assert [row.label for row in player.scene.rows()] == ["stage1.csv", "stage2.csv", "stage10.csv"]
    press(player, "right", "enter")
    seen = []
    for key in ("page down", "page down", "page up"):
        press(player, key)
        seen.append(document(player).title)
    assert seen == ["stage10.csv", "stage1.csv", "stage10.csv"]
    press(player, "e", "f9", "left", "enter")
    assert (player.stack[-1], document(player).title) == ("Editor", "stage2.csv")


def test_a_project_file_lists_its_own_maps_and_names_a_broken_one(game, capsys):
    (game / "gridarcade.toml").write_text('[[maps]]\nfiles = ["stage1*.csv"]\n')
    (game / "stage10.csv").write_text("")
    main(["info", str(game / "gridarcade.toml"), "--json"])
    levels = json.loads(capsys.readouterr().out)["levels"]
    assert [(level["name"], "problem" in level) for level in levels] == [("stage1", False), ("", True)]


def test_paging_in_the_editor_asks_about_edits_and_stays_there(player, game):
    opened(player, game / "stage1.csv")
    press(player, "e", "c")
    player.type("4")
    press(player, "enter", "enter", "page down")
    assert player.stack[-1] == "Unsaved"
    press(player, "ctrl+s")
    assert (player.stack[-1], document(player).title) == ("Editor", "stage2.csv")
    assert (game / "stage1.csv").read_text().count("4") == 1
    assert (game / "stage2.csv").read_text() == ROOM


def test_layers_and_roles_are_said_once_for_every_level(player, stacks, capsys):
    opened(player, stacks)
    assert [row.label for row in player.scene.rows()] == ["level_0", "level_1"]
    press(player, "enter")
    document(player).set_roles({1: Role.EXIT}, "level_0_player")
    press(player, "ctrl+shift+l", "enter", "page down")
    assert (stacks / "gridarcade.toml").read_text().count("layers") == 1
    for tilemap in (document(player).tilemap, load_map(stacks / "1/level_1_player.csv")):
        assert [layer.name for layer in tilemap.layers] == ["level_1_ground", "level_1_player"]
        assert tilemap.layers[1].roles == {1: Role.EXIT}
    main(["check", str(stacks), "--json"])
    assert len(json.loads(capsys.readouterr().out)["maps"]) == 2


def test_a_new_level_takes_the_choices_that_only_the_window_has(player, stacks):
    opened(player, stacks)
    press(player, "enter")
    document(player).set_roles({0: Role.START}, "level_0_player")
    press(player, "ctrl+shift+n", "down", "enter")
    assert document(player).tilemap.layer("level_2_player").roles == {0: Role.START}
    assert (stacks / "2/level_2_player.csv").read_text() == PLAYER.replace(",1\n", ",-1\n")
    assert (stacks / "0/level_0_ground.csv").read_text() == GROUND
    assert not (stacks / "gridarcade.toml").exists()


def test_an_empty_level_keeps_its_wall(player, game):
    (game / "stage1.csv").write_text(ROOM.replace("0,0", "2,2"))
    opened(player, game)
    press(player, "n", "down", "enter")
    assert (game / "stage3.csv").read_text() == "7,7,7,7,7,7\n" + "7,0,0,0,0,7\n" * 3 + "7,7,7,7,7,7\n"


def test_a_new_map_in_a_game_has_only_cells_and_leaves_the_project_alone(player, game):
    table = '[[maps]]\nfiles = ["*.csv"]\nroles = { solid = [7] }\n'
    (game / "gridarcade.toml").write_text(table)
    new_map(player.app)
    player.settle()
    press(player, "enter", "ctrl+s")
    player.type(str(game / "new.csv"))
    press(player, "enter")
    assert "#" not in (game / "new.csv").read_text()
    assert (game / "gridarcade.toml").read_text() == table


def test_a_long_level_opens_readable_at_its_start(player, tmp_path):
    (tmp_path / "long.csv").write_text(("0," * 299 + "0\n") * 14 + "7," * 299 + "7\n")
    opened(player, tmp_path / "long.csv")
    camera = player.scene.camera
    assert camera.cell_pixels >= 12
    assert camera.area.collidepoint(camera.position(camera.view.cell_center((0, 14))))
    press(player, "f")
    assert camera.shows_all


@pytest.mark.parametrize(("before", "after"), [("t", ["esc", "e"]), ("et", ["esc"])])
def test_editing_starts_where_the_walk_ended(player, game, before, after):
    opened(player, game / "stage1.csv")
    document(player).choose({EntryKey("view"): "top", EntryKey("roles", 9): "start"})
    press(player, *before, "up")
    player.wait(400)
    press(player, *after)
    assert tuple(player.scene.brush.cursor) == (4, 2)


def test_paging_passes_over_the_files_that_are_only_layers(player, tmp_path):
    for name in ("coins1", "coins2", "ground1", "ground2"):
        (tmp_path / f"{name}.csv").write_text(ROOM)
    tables = (f'[[maps]]\nfiles = ["ground{n}.csv"]\nlayers = ["ground{n}.csv", "coins{n}.csv"]\n' for n in (1, 2))
    (tmp_path / "gridarcade.toml").write_text("".join(tables))
    opened(player, tmp_path / "ground2.csv")
    press(player, "page down")
    assert [path.name for path in document(player).files] == ["ground1.csv", "coins1.csv"]
