import json
from pathlib import Path

import pytest

from gridarcade import load_map, save_map
from gridarcade.editing.history import History, snapshot
from gridarcade.storage.drafts import DraftKeeper, orphans
from gridarcade.tilemap.lines import Lines
from gridarcade.tilemap.object_changes import changed_objects

TMX = """<map width="3" height="2" tilewidth="8" tileheight="8">
 <layer name="a" width="3" height="2"><data encoding="csv">0,0,0,0,0,0</data></layer>
 <objectgroup name="things" offsetx="1">
  <object id="1" name="coin" x="0" y="0" width="8" height="8"/>
  <object id="2" name="door" x='8.50' y="8">
   <point/>
  </object>
  <object id="3" name="floor" x="0" y="8" width="24" height="8"/>
 </objectgroup>
</map>"""


@pytest.fixture
def stage(tmp_path):
    (tmp_path / "a.tmx").write_text(TMX)
    return load_map(tmp_path / "a.tmx")


def places(tilemap):
    return [(thing.name, *thing.rect.topleft) for thing in tilemap.objects]


def test_undo_brings_objects_back_in_their_order_and_a_snapshot_keeps_its_own(stage):
    history, copy = History(stage), snapshot(stage)
    coin, door, _floor = stage.objects
    history.change_object(door, rect=door.rect.move(4, 0), name="gate")
    history.remove_objects([coin])
    history.add_objects([coin.copy()])
    history.commit()
    edited = places(stage)
    assert edited == [("gate", 13.5, 8), ("floor", 1, 8), ("coin", 1, 0)]
    history.undo()
    assert places(stage) == places(copy) == [("coin", 1, 0), ("door", 9.5, 8), ("floor", 1, 8)]
    history.redo()
    assert places(stage) == edited != places(copy)


def test_objects_stay_with_their_cells_and_go_only_with_the_last_of_them(stage):
    History(stage).resize(Lines.of(3, 2, left=-1, top=2), [-1])
    assert places(stage) == [("door", 1.5, 24), ("floor", -7, 24)]


def test_undo_goes_on_in_another_reading_unless_its_objects_differ(stage):
    history = History(stage)
    history.remove_objects(stage.find(name="coin"))
    history.commit()
    assert not history.carry_to(load_map(stage.path))
    save_map(stage)
    again = load_map(stage.path)
    assert history.carry_to(again)
    history.undo()
    assert again.objects[0].parent is again.layer("things")
    save_map(again)
    assert stage.path.read_text() == TMX


def test_a_draft_keeps_changed_added_and_removed_objects(stage):
    original = snapshot(stage)
    coin, door, _floor = stage.objects
    door.rect.x += 3
    coin.remove()
    stage.objects.append(twin := door.copy())
    twin.properties = {"tint": (1, 2, 3, 4), "next": Path("b.tmx"), "box": {"path": [1.5]}}
    keeper = DraftKeeper()
    keeper.keep(stage, original, 0)
    keeper.close()
    (draft,) = orphans()
    history = History(again := load_map(stage.path))
    history.set_objects(changed_objects(again, draft.objects))
    assert places(again) == places(stage)
    assert again.objects[-1].properties == twin.properties
    assert again.objects[-1].parent is again.layer("things")


def test_only_the_changed_numbers_and_the_removed_elements_change_in_the_file(stage):
    stage.objects[1].rect.x += 2
    stage.objects[0].remove()
    save_map(stage)
    coin = '\n  <object id="1" name="coin" x="0" y="0" width="8" height="8"/>'
    assert stage.path.read_text() == TMX.replace(coin, "").replace("8.50", "10.5")


def test_an_object_of_an_isometric_json_map_is_moved_along_the_slanted_axes(tmp_path):
    things = [{"id": 1, "x": 8, "y": 8}, {"id": 2, "x": 0, "y": 0}]
    table = {"orientation": "isometric", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 8, "tilesets": []}
    (path := tmp_path / "a.tmj").write_text(
        json.dumps(table | {"layers": [{"type": "objectgroup", "objects": things}]})
    )
    stage = load_map(path)
    stage.objects[0].rect.move_ip(8, 4)
    stage.objects[1].remove()
    save_map(stage)
    assert json.loads(path.read_text())["layers"][0]["objects"] == [{"id": 1, "x": 16, "y": 8}]
