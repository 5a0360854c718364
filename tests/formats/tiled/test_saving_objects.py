import json
from dataclasses import replace

import pytest

from gridarcade import load_map, save_map
from gridarcade.editing.object_boxes import ObjectBox
from gridarcade.errors import MapError
from gridarcade.formats.merge import merged
from gridarcade.tilemap.objects import MapObject

TMX = """<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8" nextobjectid="20">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="0" columns="0"/>
 <layer name="a" width="2" height="1"><data encoding="csv">0,0</data></layer>
 <group name="all" offsetx="3">
  <objectgroup name="things">
   <object id="1" name="coin" gid="1" x="0" y="8" width="8" height="8" rotation="30"/>
   <object id="2" type="door" x="8" y="0" width="8" height="8">
    <properties>
     <property name="to" type="object" value="1"/>
     <property name="way" propertytype="Way" value="up"/>
    </properties>
   </object>
   <object id="3" template="ramp.tx" x="1" y="2"/>
   <object id="4" x="0" y="0" width="9" height="9">
    <text wrap="1" pixelsize="7">Hi</text>
   </object>
  </objectgroup>
 </group>
 <objectgroup name="empty"/>
</map>
"""
RAMP = """<template><object name="ramp"><properties><property name="grip" type="int" value="2"/></properties>
<polygon points="0,0 8,-4 8,0"/></object></template>"""
TABLE = {"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": []}


@pytest.fixture
def stage(tmp_path):
    (tmp_path / "ramp.tx").write_text(RAMP)
    (tmp_path / "a.tmx").write_text(TMX)
    return load_map(tmp_path / "a.tmx")


def saved(stage):
    save_map(stage)
    return stage.path.read_text()


def test_only_the_edited_values_change_and_properties_keep_their_types(stage):
    door = stage.objects[1]
    door.name = "A&B"
    door.properties |= {"to": 3, "way": "down", "open": True}
    added = 'value="down"/>\n     <property name="open" type="bool" value="true"/>'
    expected = TMX.replace('id="2"', 'id="2" name="A&amp;B"').replace('value="1"', 'value="3"')
    assert saved(stage) == expected.replace('value="up"/>', added)


def test_an_object_that_loses_its_last_property_is_one_line(stage):
    stage.objects[1].properties.clear()
    assert '<object id="2" type="door" x="8" y="0" width="8" height="8"/>\n   <object id="3"' in saved(stage)


def test_a_copy_keeps_its_template_and_gets_the_next_id(stage):
    stage.objects.append(ramp := stage.objects[2].copy())
    ramp.rect.x += 8
    stage.objects.append(MapObject((1, 2, 3, 4), name="zone"))
    ramp = '   <object id="20" template="ramp.tx" x="9" y="2"/>\n  </objectgroup>'
    zone = '"empty">\n  <object id="21" name="zone" x="1" y="2" width="3" height="4"/>\n </objectgroup>'
    assert saved(stage) == TMX.replace('"20"', '"22"').replace("  </objectgroup>", ramp).replace('"empty"/>', zone)


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_copies_are_whole_in_a_file_in_another_folder(stage, tmp_path, suffix):
    (path := tmp_path / "more" / f"b{suffix}").parent.mkdir()
    layers = [{"type": "objectgroup", "name": "things", "objects": []}]
    path.write_text(TMX if suffix == ".tmx" else json.dumps(TABLE | {"layers": layers}, indent=2))
    other = load_map(path)
    other.objects.clear()
    other.objects.extend(replace(thing, id=0) for thing in stage.objects[1:])
    text = saved(other)
    assert all(word in text for word in ("../ramp.tx", '"Way"', '"object"', "pixelsize")) and "grip" not in text
    for thing, model in zip(load_map(path).objects, stage.objects[1:], strict=True):
        assert (thing.outline, thing.properties, thing.text) == (model.outline, model.properties, model.text)


@pytest.mark.parametrize("number", range(4))
def test_a_resized_object_keeps_its_opposite_corner(stage, number):
    thing, geometry = stage.objects[number], stage.geometry()
    box = ObjectBox(thing, geometry)
    for name, value in box.dragged(2, (40, 50)).items():
        setattr(thing, name, value)
    save_map(stage)
    handles = ObjectBox(load_map(stage.path).objects[number], geometry).handles()
    assert [*handles[0], *handles[2]] == pytest.approx([*box.handles()[0], 40, 50], abs=1e-4)


def test_an_object_that_moves_to_another_layer_keeps_its_id_and_its_place(stage):
    stage.objects[1].parent = stage.layer("empty")
    save_map(stage)
    (door,) = load_map(stage.path).find(layer="empty")
    assert (door.id, door.rect.x, door.properties["to"]) == (2, 11, 1)


def test_removing_one_of_several_objects_without_ids_leaves_the_others_alone(stage):
    stage.path.write_text(text := TMX.replace(" id=", " was="))
    stage = load_map(stage.path)
    stage.objects[0].name = "gem"
    stage.objects[2].remove()
    expected = text.replace("coin", "gem").splitlines()
    assert saved(stage).splitlines() == [line for line in expected if "ramp" not in line]


def test_a_merge_keeps_both_objects_that_were_given_one_id(stage):
    mine, theirs = load_map(stage.path), load_map(stage.path)
    mine.objects.append(MapObject((0, 0, 1, 1), "mine", id=20))
    theirs.objects.append(MapObject((0, 0, 1, 1), "theirs", id=20))
    assert [(one.id, one.name) for one in merged(stage, mine, theirs).objects[4:]] == [(20, "theirs"), (21, "mine")]


@pytest.mark.parametrize("change", [{"properties": {}}, {"name": ""}, {"properties": {"grip": [1]}}])
def test_what_the_file_cannot_take_is_refused(stage, change):
    for name, value in change.items():
        setattr(stage.objects[2], name, value)
    with pytest.raises(MapError, match="cannot take"):
        save_map(stage)
    assert stage.path.read_text() == TMX


LUA = """return { luaversion = "5.1", orientation = "orthogonal", width = 1, height = 1, tilewidth = 8, tileheight = 8,
tilesets = {}, layers = { { type = "objectgroup", name = "things", objects = {} } } }"""


@pytest.mark.parametrize(
    ("name", "text", "target"), [("a.csv", "1,0\n0,1\n", None), ("a.csv", "1,0\n0,1\n", "b.tmx"), ("a.lua", LUA, None)]
)
def test_a_new_object_is_never_dropped(tmp_path, name, text, target):
    (tmp_path / name).write_text(text)
    stage = load_map(tmp_path / name)
    stage.objects.append(MapObject((0, 0, 8, 8)))
    with pytest.raises(MapError, match="objects"):
        save_map(stage, target and tmp_path / target)


def test_old_json_never_gets_properties_in_the_newer_form(tmp_path):
    layers = [{"type": "objectgroup", "objects": [{"x": 0, "y": 0, "properties": {}}]}]
    (path := tmp_path / "a.json").write_text(json.dumps(TABLE | {"version": 1, "layers": layers}))
    stage = load_map(path)
    stage.objects[0].properties["speed"] = 2
    with pytest.raises(MapError, match="before Tiled"):
        save_map(stage)
