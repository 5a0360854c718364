import pytest

from gridarcade.scenes.maps.art.project import Project


def test_a_link_does_not_lead_the_search_out_of_the_project(tmp_path):
    for file in ("game/.git/config", "game/art/tiles.png", "photos/holiday.png"):
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).touch()
    try:
        (tmp_path / "game/link").symlink_to(tmp_path / "photos", target_is_directory=True)
    except OSError:
        pytest.skip("this system does not let links be made")
    assert [path.name for path in Project.around(tmp_path / "game").pictures] == ["tiles.png"]
