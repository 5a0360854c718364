"""Edits that a crash left behind."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from mapmaker import FIELD, STAGE, on_disk

from gridarcade.scenes.maps.opening import offer_drafts
from gridarcade.storage.drafts import orphans

SAMPLES = Path(__file__).parents[2] / "samples"
EDITED = "##.... ...... ...... ......"


@pytest.fixture
def crashed(restart):
    """A new run, after one that stopped with edits to field.csv."""
    maker = restart()
    maker.open("field.csv", FIELD)
    maker.paint((0, 0), (1, 0))
    return restart()


def test_edits_come_back_as_one_step_and_saving_ends_the_draft(crashed, home):
    offer_drafts(crashed.app)
    crashed.choose("Bring")
    assert (crashed.stack[-1], crashed.cells) == ("Editor", EDITED)
    crashed.press("ctrl+z")
    assert "#" not in crashed.cells
    crashed.press("ctrl+y", "ctrl+s")
    assert (on_disk(crashed.folder / "field.csv"), list((home / "drafts").iterdir())) == (EDITED, [])


def test_edits_outlast_a_second_crash_and_deciding_later(crashed, restart):
    crashed.drop(path := crashed.folder / "field.csv")
    crashed.choose("Bring")
    maker = restart()
    maker.drop(path)
    maker.press("esc")
    assert "#" not in maker.cells
    maker.drop(path)
    maker.choose("Bring")
    assert (maker.cells, orphans()) == (EDITED, [])


def test_every_draft_is_offered_in_turn(crashed, restart):
    crashed.open()
    crashed.paint((0, 0))
    maker = restart()
    offer_drafts(maker.app)
    maker.press("esc")
    maker.choose("Throw")
    assert (maker.stack, len(orphans())) == (["Title"], 1)


def test_a_file_that_changed_since_is_left_alone(crashed):
    crashed.drop(path := crashed.write("field.csv", theirs := FIELD.replace("3", "4")))
    crashed.choose("Bring")
    crashed.choose("Open the edits as a new map")
    assert (crashed.cells, crashed.map.document.path, crashed.map.document.history.unsaved) == (EDITED, None, True)
    assert path.read_text() == theirs


def tiled(**layers):
    body = "".join(
        f'<layer name="{name}" width="3" height="1"><data encoding="csv">{cells}</data></layer>'
        for name, cells in layers.items()
    )
    return f'<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">{body}</map>'


def after_a_crash(restart, before, after):
    """The first cell of the layer `ground` was painted 9, as the file counts, and then the file changed."""
    maker = restart()
    maker.open("two.tmx", before)
    history = maker.map.document.history
    history.paint(history.tilemap.layers[0], np.array([0]), 8)
    history.commit()
    maker = restart()
    maker.drop(maker.write("two.tmx", after))
    maker.choose("Bring")
    return maker


@pytest.mark.parametrize("roof", ["0,2,2", "1,1,1"])
def test_edits_follow_their_layer_to_another_place(restart, roof):
    maker = after_a_crash(restart, tiled(ground="1,1,1", roof=roof), tiled(roof=roof, ground="1,1,1"))
    maker.choose("Put the edited cells")
    cells = {layer.name: ",".join(map(str, layer.cells[0] + 1)) for layer in maker.map.tilemap.layers}
    assert cells == {"ground": "9,1,1", "roof": roof}


def test_edits_are_not_offered_to_a_layer_that_took_the_place_of_theirs(restart):
    maker = after_a_crash(restart, tiled(ground="1,1,1", roof="0,2,2"), tiled(water="3,3,3", roof="0,2,2"))
    assert [row.label for row in maker.scene.rows()] == ["Open the edits as a new map, and leave the file alone"]


def test_edits_outlive_their_file(crashed):
    (crashed.folder / "field.csv").unlink()
    offer_drafts(crashed.app)
    crashed.choose("Bring")
    crashed.choose("Open the edits as a new map")
    assert crashed.cells == EDITED


def test_a_resized_new_map_is_offered_under_new_map(restart):
    maker = restart()
    maker.choose("New map")
    maker.press("enter")
    maker.paint((0, 0))
    maker.press("ctrl+r", "enter")
    maker.answer("3x2")
    maker = restart()
    maker.choose("New map")
    maker.choose("Bring")
    assert maker.cells == "#.. ..."


def test_a_draft_that_cannot_be_kept_is_reported_and_editing_goes_on(maker, home):
    (home / "drafts").write_text("in the way")
    path = maker.open()
    maker.paint((0, 0))
    assert "No spare copy" in maker.app.toast_text
    maker.press("ctrl+s")
    assert path.read_text() != STAGE


def test_a_version_1_draft_opens(maker, home):
    (home / "drafts").mkdir()
    shutil.copy(SAMPLES / "draft-v1.sqlite", home / "drafts")
    offer_drafts(maker.app)
    maker.choose("Bring")
    ground, roof = maker.map.tilemap.layers
    assert (maker.map.document.title, maker.cells) == ("Sample", "#.~ ..E")
    assert (ground.flips, roof.name, roof.flips.tolist()) == (None, "roof", [[0, 8, 0], [0, 0, 0]])


def test_a_new_map_that_came_back_stays_unsaved_through_undo(restart):
    maker = restart()
    maker.choose("New map")
    maker.press("enter")
    maker.paint((0, 0))
    painted = maker.cells
    for _ in range(2):
        maker = restart()
        offer_drafts(maker.app)
        maker.choose("Bring")
        maker.paint((1, 0))
        maker.press("ctrl+z", "ctrl+z")
        assert (maker.cells, maker.map.document.history.unsaved) == (painted, True)
    maker.press("ctrl+s", "enter")
    assert (on_disk(maker.map.document.path), maker.map.document.history.unsaved) == (painted, False)
    maker.stop()
    assert orphans() == []


def test_a_data_folder_that_cannot_be_entered_has_no_drafts(maker, home, shut):
    shut(home)
    offer_drafts(maker.app)
    assert (maker.stack, orphans()) == (["Title"], [])


def test_a_name_that_is_too_long_can_be_dropped_on_the_browser(maker):
    maker.drop(maker.folder)
    maker.drop(maker.folder / ("a" * 300))
    assert "annot be read" in maker.scene.text
