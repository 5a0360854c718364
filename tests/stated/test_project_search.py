import pytest

from gridarcade.stated.project import Project


def test_a_link_does_not_lead_the_search_out_of_the_project(tmp_path):
    for file in ("game/.git/config", "game/art/tiles.png", "photos/holiday.png"):
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).touch()
    try:
        (tmp_path / "game/link").symlink_to(tmp_path / "photos", target_is_directory=True)
    except OSError:
        pytest.skip("this system does not let links be made")
    assert [path.name for path in Project(tmp_path / "game").pictures] == ["tiles.png"]


def test_the_search_is_bounded(tmp_path, monkeypatch):
    for file in ("outside.png", "game/.git/a.png", "game/node_modules/a.png", "game/art/a.png", "game/levels/1.csv"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch()
    assert Project(tmp_path / "game/levels").pictures == [tmp_path / "game/art/a.png"]
    monkeypatch.setattr("gridarcade.stated.project.MOST_ENTRIES", 2)
    assert Project(tmp_path / "game/levels").pictures == []


def test_without_a_root_the_code_of_a_game_next_door_is_not_read(tmp_path):
    for file in ("mine/levels/1.csv", "mine/src/main.c", "other/main.c"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text("int wall;")
    assert [code.name for code in Project(tmp_path / "mine/levels").code_with("wall")] == ["mine/src/main.c"]
