import json
from copy import deepcopy

import pygame
import pytest

from gridarcade import MapError, MapView, Role, TileMap, find_cells, load_map
from gridarcade.tilemap.objects import REMEMBERED_CHANGES
from gridarcade.tilemap.roles import cell_roles


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    lines = (f'<property name="{name}" type="{kinds[type(one)]}" value="{one}"/>' for name, one in values.items())
    return f"<properties>{''.join(lines)}</properties>"


def load(folder, body, attributes=""):
    (folder / "a.tmx").write_text(f'<map width="4" height="4" tilewidth="8" tileheight="8" {attributes}>{body}</map>')
    return load_map(folder / "a.tmx")


def test_every_shape_has_a_rect_from_its_top_left(tmp_path):
    stage = load(
        tmp_path,
        """<tileset firstgid="1" tilewidth="8" tileheight="16"/><objectgroup name="Things" offsetx="100">
        <object id="1" name="in" type="door" x="1" y="2" width="3" height="4" rotation="90"/>
        <object id="2" class="door" x="5" y="6"><point/></object>
        <object id="3" x="10" y="10"><polygon points="0,0 -4,2 3,-5"/></object>
        <object id="4" gid="2" x="8" y="24"/>
        <object id="5" width="9" height="9" visible="0"><text>Hello</text></object></objectgroup>""",
    )
    door, point, polygon, tile, text = stage.objects
    assert [one.rect for one in stage.objects][:4] == [(101, 2, 3, 4), (105, 6, 0, 0), (106, 5, 7, 7), (108, 8, 8, 16)]
    assert (door.outline[2], polygon.points) == ((97, 5), [(110, 10), (106, 12), (113, 5)])
    assert (tile.chip, door.chip, text.text, text.visible, text.layer) == (1, None, "Hello", False, "Things")
    assert (stage.find(kind="door"), stage.find(kind="door", name="in")) == ([door, point], [door])
    assert pygame.Rect(tile.rect).center == tile.rect.center
    with pytest.raises(KeyError, match="Its layers are 'Things'"):
        stage.layer("things")


def test_properties_come_from_the_class_the_tile_the_template_and_the_object(tmp_path):
    members = [{"name": name, "type": "int", "value": 1} for name in "abcd"]
    members.append({"name": "loot", "type": "class", "propertyType": "Loot", "value": {"gold": 5}})
    loot = [{"name": "gold", "type": "int", "value": 0}, {"name": "rare", "type": "bool", "value": False}]
    kinds = [{"name": "Chest", "useAs": ["object", "tile"], "members": members}, {"name": "Loot", "members": loot}]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": kinds}))
    tile = f'<tile id="0" type="Chest">{properties(b=2, c=2, d=2)}</tile>'
    (tmp_path / "set.tsx").write_text(f'<tileset tilewidth="8" tileheight="8">{tile}</tileset>')
    tileset = '<tileset firstgid="1" source="set.tsx"/>'
    (tmp_path / "t.tx").write_text(f'<template>{tileset}<object gid="1">{properties(c=3, d=3)}</object></template>')
    rare = f'<properties><property name="loot" type="class" propertytype="Loot">{properties(rare=True)}</property>'
    things = f'<object template="t.tx">{properties(d=4)}</object><object gid="1">{rare}</properties></object>'
    stage = load(tmp_path, f"{tileset}<objectgroup>{things}</objectgroup>")
    first, second = stage.objects
    assert first.properties == {"a": 1, "b": 2, "c": 3, "d": 4, "loot": {"gold": 5, "rare": False}}
    assert second.properties["loot"] == {
        "gold": 0,
        "rare": True,
    }  # a value that is set replaces the inherited one whole
    assert (stage.find(kind="Chest", d=4), stage.chip_properties(0)["d"], stage.chip_properties(9)) == ([first], 2, {})


def test_a_template_and_its_map_may_number_one_tileset_differently(tmp_path):
    (tmp_path / "set.tsx").write_text('<tileset tilewidth="8" tileheight="8"/>')
    (tmp_path / "t.tx").write_text('<template><tileset firstgid="5" source="set.tsx"/><object gid="7"/></template>')
    stage = load(
        tmp_path, '<tileset firstgid="21" source="set.tsx"/><objectgroup><object template="t.tx"/></objectgroup>'
    )
    assert stage.objects[0].chip == 22  # the third tile of a set that starts at chip 20


@pytest.mark.parametrize(("depth", "breadth"), [(12, 10), (2000, 1)])
def test_classes_within_classes_have_a_limit(tmp_path, depth, breadth):
    def members(inner):
        return [{"name": str(n), "type": "class", "propertyType": f"c{inner}", "value": {}} for n in range(breadth)]

    kinds = [{"name": f"c{level}", "useAs": ["object"], "members": members(level + 1)} for level in range(depth)]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": kinds}))
    with pytest.raises(MapError, match="past the limit"):
        load(tmp_path, '<objectgroup><object type="c0"/></objectgroup>')


def test_the_map_and_its_layers_have_typed_properties_and_parallax(tmp_path):
    own = """<properties><property name="sky" type="color" value="#80ff0000"/><property name="note">a\nb</property>
        <property name="song" type="file" value="a.ogg"/><property name="g" type="float" value="2"/></properties>"""
    far = f'<imagelayer name="Far" parallaxx="0.5">{properties(depth=2)}</imagelayer>'
    stage = load(tmp_path, f'{own}<group parallaxx="0.5">{properties(depth=1, cold=True)}{far}</group>')
    assert stage.properties == {"sky": (255, 0, 0, 128), "note": "a\nb", "song": tmp_path / "a.ogg", "g": 2.0}
    assert (stage.layer("Far").properties, stage.layer("Far").parallax) == ({"depth": 2, "cold": True}, (0.25, 1))


def test_changes_to_objects_show_in_the_next_frame(tmp_path):
    things = '<object gid="1" x="0" y="8"/><object gid="2" x="4" y="12"/>'
    stage = load(tmp_path, f"<objectgroup>{things}</objectgroup>")
    view, (first, second), seen = MapView(stage), stage.objects, set()

    def check():
        kept, fresh = pygame.Surface((64, 64)), pygame.Surface((64, 64))
        view.draw(kept, (16, 16), 2)
        MapView(deepcopy(stage)).draw(fresh, (16, 16), 2)
        pixels = pygame.image.tobytes(kept, "RGB")
        assert pixels == pygame.image.tobytes(fresh, "RGB")
        assert pixels not in seen
        seen.add(pixels)

    check()
    first.rect.y += 7
    check()
    first.rect = pygame.Rect(20, 20, 8, 8)
    check()
    stage.objects.append(first.copy())
    first.rect.center = (4, 28)
    check()
    second.remove()
    check()
    first.chip = 5
    check()
    for _ in range(REMEMBERED_CHANGES):
        first.rect.x += 0.001
    stage.objects.remove(first)
    check()


def test_a_removed_wall_gives_its_cells_back(tmp_path):
    stage = load(tmp_path, '<objectgroup><object type="wall" width="16" height="8"/></objectgroup>')
    assert cell_roles(stage).sum() == 2
    stage.objects[0].remove()
    assert not cell_roles(stage).any()


def test_cells_are_found_by_role_chip_or_spelling():
    stage = TileMap.of("room", [list(map(ord, row)) for row in ("@.*", "*..")], characters=True)
    (start,) = find_cells(stage, Role.START)
    assert (start.rect, find_cells(stage, "@"), find_cells(stage, ord("@"))) == ((0, 0, 32, 32), [start], [start])
    assert [(coin.x, coin.y) for coin in find_cells(stage, Role.FOOD)] == [(2, 0), (0, 1)]
    find_cells(stage, "*")[0].replace(ord("."))
    assert len(find_cells(stage, "*")) == 1
