import json

import pytest

from gridarcade import Role, load_map
from gridarcade.scenes.maps.document.legend_rows import LayerChip
from gridarcade.scenes.menus.routes import open_file
from gridarcade.storage.map_choices import MapChoices
from gridarcade.tilemap.art import Art
from gridarcade.tilemap.roles import cell_roles

STAGE = "1,1,1,1\n1,0,2,1\n1,1,1,1\n"
HEAD = '[[maps]]\nfiles = ["data/*.csv"]\n'


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game/.git").mkdir(parents=True)
    (tmp_path / "game/data").mkdir()
    for name in ("one", "two"):
        (tmp_path / f"game/data/{name}.csv").write_text(STAGE)
    return tmp_path / "game"


def open_with(maker, game, text):
    (project := game / "gridarcade.toml").write_text(HEAD + text)
    maker.drop(game / "data/one.csv")
    return project


def test_the_file_is_offered_after_a_correction_and_then_kept_up(maker, game):
    maker.drop(game / "data/one.csv")
    assert "gridarcade.toml" not in maker.words
    maker.map.document.set_roles({2: Role.EXIT})
    assert "gridarcade.toml" in maker.words
    assert not (game / "gridarcade.toml").exists()
    maker.press("ctrl+shift+l", "enter")
    maker.map.document.set_roles({0: Role.START})
    assert (game / "gridarcade.toml").read_text() == HEAD + "roles = { exit = [2], start = [0] }\n"
    assert load_map(game / "data/two.csv").roles == {2: Role.EXIT, 0: Role.START}
    assert not maker.map.project.notices


@pytest.mark.parametrize(("sheet", "home"), [("data/chips.png", "data"), ("image/chips.png", ".")])
def test_with_no_root_the_file_goes_no_higher_than_the_map_and_its_art(maker, game, sheet, home):
    (game / ".git").rmdir()
    maker.drop(game / "data/one.csv")
    maker.map.document.set_art({None: Art((game / sheet,), (8, 8))})
    maker.press("ctrl+shift+l", "enter")
    assert list(game.parent.rglob("gridarcade.toml")) == [game / home / "gridarcade.toml"]
    assert load_map(game / "data/two.csv").art.sheets == (game / sheet,)


@pytest.mark.parametrize(("steps_up", "home"), [(0, "data"), (1, ".")])
def test_with_no_root_and_no_art_the_file_goes_up_only_when_asked(maker, game, steps_up, home):
    (game / ".git").rmdir()
    maker.drop(game / "data/one.csv")
    maker.map.document.set_roles({2: Role.EXIT})
    maker.press("ctrl+shift+l")
    for _ in range(steps_up):
        maker.choose("Go one folder up, if your art or other levels are there")
    maker.press("enter")
    assert list(game.parent.rglob("gridarcade.toml")) == [game / home / "gridarcade.toml"]
    assert load_map(game / "data/two.csv").roles == {2: Role.EXIT}


def test_the_home_folder_is_not_offered_even_if_it_is_a_link_and_a_repository(maker, game, monkeypatch):
    (link := game.parent / "home").symlink_to(game)
    monkeypatch.setattr("pathlib.Path.home", lambda: link)
    maker.drop(link / "data/one.csv")
    maker.map.document.set_roles({2: Role.EXIT})
    maker.press("ctrl+shift+l")
    assert "one folder up" not in maker.words
    maker.press("enter")
    assert list(game.rglob("gridarcade.toml")) == [game / "data/gridarcade.toml"]


def test_an_edit_of_the_file_shows_at_once_and_a_removed_entry_stays_away(maker, game):
    project = open_with(maker, game, 'roles = { food = [2] }  # ours\nnames = { 2 = "apple" }\n')
    assert "2 apple" in maker.words
    maker.map.document.set_roles({2: Role.HAZARD})
    assert "roles = { hazard = [2] }  # ours" in project.read_text()
    project.write_text(HEAD + "roles = { exit = [0] }\n")
    maker.notice_files()
    assert maker.map.tilemap.roles == {0: Role.EXIT}
    assert project.read_text() == HEAD + "roles = { exit = [0] }\n"
    assert not MapChoices.recall(maker.app.store, game / "data/one.csv").entries("one")


def test_the_file_is_followed_under_unsaved_edits_and_a_mistake_is_shown(maker, game):
    project = open_with(maker, game, "")
    maker.paint((1, 1))
    project.write_text(HEAD + "role = { exit = [2] }\n")
    maker.notice_files()
    assert "gridarcade.toml: line 3: role" in maker.words
    project.write_text(HEAD + "roles = { exit = [2] }\n")
    maker.notice_files()
    assert (maker.map.tilemap.roles, maker.map.reloader.error) == ({2: Role.EXIT}, None)
    assert maker.map.document.history.unsaved


def test_stored_choices_lie_under_the_file_and_are_not_lost(maker, game):
    path = game / "data/one.csv"
    stored = MapChoices(Art((game / "old.png",), (8, 8)), roles={"one": {"2": "food", "0": "start"}})
    stored.remember(maker.app.store, path)
    open_with(maker, game, 'sheets = ["new.png"]\nroles = { exit = [2] }\n')
    assert maker.map.tilemap.roles == {2: Role.EXIT, 0: Role.START}
    assert maker.map.tilemap.art == load_map(path).art
    assert MapChoices.recall(maker.app.store, path) == stored
    maker.press("ctrl+shift+l", "enter")
    assert load_map(path).roles == maker.map.tilemap.roles


def test_art_from_outside_is_not_written(maker, game):
    project = open_with(maker, game, "")
    maker.map.document.set_art({None: Art((game.parent / "mine.png",), (8, 8))})
    assert project.read_text() == HEAD
    assert "outside" in maker.app.toast_text


def test_a_role_and_a_name_belong_to_their_layer(maker, game):
    (game / "data/level_1_player.csv").write_text("-1,-1,-1,-1\n-1,1,-1,-1\n-1,-1,-1,-1\n")
    project = open_with(maker, game, 'layers = ["data/level_1_player.csv"]\n')
    assert maker.viewer.legend.chip_at(0) == LayerChip(1, "level_1_player")
    maker.press("ctrl+shift+r")
    maker.click_on("Exit: wins a walk")
    maker.press("ctrl+shift+r", "n")
    maker.answer("hat")
    assert project.read_text().endswith('[maps.layer.player]\nroles = { exit = [1] }\nnames = { 1 = "hat" }\n')
    for stage in maker.map.tilemap, load_map(game / "data/one.csv"):
        assert (cell_roles(stage) == Role.EXIT).sum() == 1


def test_a_misspelt_layer_gets_a_notice(game):
    (game / "gridarcade.toml").write_text(HEAD + '\n[maps.layer.onee]\nrole = "solid"\n')
    (notice,) = load_map(game / "data/one.csv").notices
    assert notice == "gridarcade.toml: line 4: layer: 'onee' is unknown here. The nearest name is one."


def test_an_object_is_given_a_role(maker, game):
    cells = {"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [0, 0]}
    hats = [{"id": n + 1, "name": "hat", "x": 8 * n, "y": 0, "width": 8, "height": 8} for n in range(2)]
    layers = [cells, {"type": "objectgroup", "name": "b", "objects": hats}]
    sizes = {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}
    (path := game / "a.tmj").write_text(json.dumps({"type": "map", "layers": layers, "tilesets": [], **sizes}))
    (game / "gridarcade.toml").write_text("")
    maker.drop(path)
    maker.press("ctrl+shift+o")
    for label in ("hat #2", "Exit: wins a walk", "This one alone"):
        maker.click_on(label)
    assert cell_roles(load_map(path)).tolist() == [[Role.FLOOR, Role.EXIT]]
    maker.map.document.forget_roles()
    assert [thing.role for thing in maker.map.tilemap.objects] == [None, None]
    assert not load_map(path).find(role=Role.EXIT)


def test_an_option_wins_in_the_window_and_is_not_written(maker, game):
    text = HEAD + 'sheets = ["ours.png"]\nchip = 8\n'
    (project := game / "gridarcade.toml").write_text(text)
    open_file(maker.app, game / "data/one.csv", sheets=[game / "trial.png"])
    maker.settle()
    maker.map.document.set_roles({2: Role.EXIT})
    assert maker.map.tilemap.art == load_map(game / "data/one.csv", sheets=[game / "trial.png"]).art
    assert project.read_text() == text + "roles = { exit = [2] }\n"


def test_the_view_and_the_jump_are_read_and_kept(maker, game):
    project = open_with(maker, game, 'view = "side"\njump = { height = 2 }\n')
    maker.press("enter", "]")
    assert maker.stack[-1] == "SideView"
    maker.press("v")
    assert project.read_text() == HEAD + 'view = "top"\njump = { height = 2.5 }\n'
