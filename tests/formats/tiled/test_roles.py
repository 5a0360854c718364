import json

import pytest
from sketches import roles_of
from tiled_files import layer, read, tileset, tmx

from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.roles import chip_roles, guessed_chips

SHAPE = '<objectgroup><object width="2" height="2"/></objectgroup>'


def having(name, value):
    return f'<properties><property name="{name}" value="{value}"/></properties>'


@pytest.mark.parametrize(
    ("kind", "inside", "role"),
    [
        ('type="Wall"', "", Role.SOLID),
        ('class="deep_water"', "", Role.HAZARD),
        ('class="PlayerStart"', "", Role.START),
        ('class="EnemySpawn"', "", None),
        ('class="wallpaper"', "", None),
        ("", having("collides", "true"), Role.SOLID),
        ("", having("isWalkable", "false"), Role.SOLID),
        ("", having("role", "exit"), Role.EXIT),
        ("", having("water_depth", "3"), None),
        ("", SHAPE, Role.SOLID),
        ("", having("solid", "false") + SHAPE, Role.FLOOR),
        ('class="spikes"', SHAPE, Role.HAZARD),
    ],
)
def test_a_tile_has_the_role_that_its_author_gave_it(tmp_path, kind, inside, role):
    tilemap = read(tmp_path, tmx(tileset(f'<tile id="2" {kind}>{inside}</tile>', firstgid=11)))
    assert chip_roles(tilemap).get(12) == role


ROOM = layer([[2, 2, 2, 2], [2, 3, 3, 2], [2, 2, 2, 2]])
CRATE = '<object type="block" x="2" y="2" width="2" height="2"/>'


@pytest.mark.parametrize(
    ("more", "roles", "guesses"),
    [
        ("", "#### #..# ####", {1, 2}),
        (tileset('<tile id="2" type="lava"/>'), "#### #~~# ####", {1}),
        (f"<objectgroup>{CRATE}</objectgroup>", "#### ##.# ####", {1, 2}),
        (f'<objectgroup name="Collision">{CRATE * 2}</objectgroup>', ".... .#.. ....", set()),
        (tileset('<tile id="2" type="wall"/>'), ".... .##. ....", set()),
    ],
)
def test_walls_are_guessed_unless_the_map_states_them(tmp_path, more, roles, guesses):
    tilemap = read(tmp_path, tmx(more + ROOM, width=4, height=3))
    assert roles_of(tilemap) == roles
    assert guessed_chips(tilemap, [1, 2]) == guesses


def test_a_players_damage_does_not_make_its_start_a_hazard(tmp_path):
    things = "".join(f'<object type="{kind}">{having("damage", 1)}</object>' for kind in ("Player", "Saw"))
    tilemap = read(tmp_path, tmx(f"<objectgroup>{things}</objectgroup>"))
    assert [thing.role for thing in tilemap.objects] == [Role.START, Role.HAZARD]


@pytest.mark.parametrize(
    ("name", "roles"),
    [("Collision", "#."), ("stone_walls", "#."), ("No collision", ".."), ("Wall shadows", ".."), ("Water", "..")],
)
def test_a_layer_named_like_collision_is_solid_even_when_hidden(tmp_path, name, roles):
    assert roles_of(read(tmp_path, tmx(layer([[5, 0]], name=name, visible=0)))) == roles


def test_objects_give_roles_to_the_cells_under_them(tmp_path):
    walls = '<object x="0" y="0" width="4" height="2"/><object x="8" y="0"><polygon points="0,0 0,5 -2.9,0"/></object>'
    marks = '<object name="Player" x="0" y="4" width="6" height="2"/><object type="exit" x="7" y="5"><point/></object>'
    text = tmx(
        f'<objectgroup name="collisions">{walls}</objectgroup><objectgroup>{marks}</objectgroup>', width=4, height=3
    )
    assert roles_of(read(tmp_path, text)) == "##.# ...# .S.E"


def tile_object(kind="", inside=""):
    return f'<objectgroup><object gid="1" x="0" y="2" width="2" height="2" {kind}>{inside}</object></objectgroup>'


@pytest.mark.parametrize(
    ("kind", "of_tile", "of_object", "roles"),
    [
        ("", having("deadly", "true"), "", "~."),
        ("", having("deadly", "true"), having("deadly", "false"), ".."),
        ("", having("deadly", "true") + SHAPE, having("deadly", "false"), "#."),
        ("", having("deadly", "true"), having("water", "false"), "~."),
        ("", having("water", "true"), having("water", "false"), ".."),
        ("", having("deadly", "false"), having("deadly", "true"), "~."),
        ('class="spikes"', "", having("deadly", "false"), ".."),
        ("", having("exit", "true"), having("exit", "false"), ".."),
        ("", having("role", "wall"), having("role", "painting"), ".."),
        ("", SHAPE, having("walkable", "true"), ".."),
    ],
)
def test_an_objects_properties_override_its_tiles(tmp_path, kind, of_tile, of_object, roles):
    text = tmx(tileset(f'<tile id="0" {kind}>{of_tile}</tile>'), tile_object(inside=of_object))
    assert roles_of(read(tmp_path, text)) == roles


def save_project(folder, use=("tile", "object", "layer"), folders=(".",), **members):
    listed = [{"name": name, "value": value} for name, value in members.items()]
    kind = {"name": "Rock", "type": "class", "useAs": use, "members": listed}
    (folder / "game.tiled-project").write_text(json.dumps({"folders": folders, "propertyTypes": [kind]}))


ROCKS = {
    "tile": lambda inside="": tmx(tileset(f'<tile id="0" type="Rock">{inside}</tile>'), layer([[1, 0]])),
    "object": lambda inside="": tmx(tileset(), tile_object('type="Rock"', inside)),
    "layer": lambda inside="": tmx(layer([[1, 0]], inside, **{"class": "Rock"})),
}


@pytest.mark.parametrize("use", ROCKS)
def test_a_class_gives_the_role_of_its_default_properties(tmp_path, use):
    save_project(tmp_path, [use], deadly=False, portal="", solid=True)
    tilemap = read(tmp_path / "maps", ROCKS[use]())
    assert roles_of(tilemap) == "#."
    assert tmp_path / "game.tiled-project" in tilemap.scenery.files
    assert roles_of(read(tmp_path, ROCKS[use](having("solid", "false")))) == ".."
    assert roles_of(read(tmp_path, ROCKS[use](having("deadly", "true")))) == "~."
    save_project(tmp_path, ["property"], solid=True)
    assert roles_of(read(tmp_path, ROCKS[use]())) == ".."


def test_a_tiles_property_hides_that_of_its_objects_class(tmp_path):
    save_project(tmp_path, deadly=True)
    text = tmx(tileset(f'<tile id="0">{having("deadly", "false")}</tile>'), tile_object('type="Rock"'))
    assert roles_of(read(tmp_path, text)) == ".."


def test_a_project_of_other_folders_does_not_count(tmp_path):
    save_project(tmp_path, folders=["other"], solid=True)
    assert roles_of(read(tmp_path / "maps", ROCKS["tile"]())) == ".."


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "t.xml",
            '<objecttypes><objecttype name="Rock"><property name="solid" default="true"/></objecttype></objecttypes>',
        ),
        ("t.json", '[{"name": "Rock", "properties": [{"name": "solid", "value": true}]}]'),
    ],
)
def test_an_older_projects_object_types_count(tmp_path, name, text):
    (tmp_path / "game.tiled-project").write_text(json.dumps({"objectTypesFile": name}))
    (tmp_path / name).write_text(text)
    assert roles_of(read(tmp_path, ROCKS["object"]())) == "#."


@pytest.mark.parametrize("text", ["{", "[]", '{"propertyTypes": [3]}', '{"objectTypesFile": "gone.xml"}'])
def test_a_damaged_project_is_a_notice(tmp_path, text):
    (tmp_path / "game.tiled-project").write_text(text)
    assert read(tmp_path, ROCKS["layer"]()).notices[0].startswith(str(tmp_path))


@pytest.mark.parametrize(
    ("shapes", "roles"),
    [
        ('<object x="0" y="17" width="64" height="2"/>', ".... #### ...."),
        ('<object x="0" y="30" width="48" height="3"/>', ".... ###. ...."),
        ('<object x="19" y="0" width="48" height="2" rotation="90"/>', ".#.. .#.. .#.."),
        ('<object x="0" y="18"><polyline points="0,0 44,0 44,30"/></object>', ".... ###. ..#."),
        ('<object x="8" y="8"><polyline points="0,0 32,0"/></object>', "###. .... ...."),
        ('<object x="0" y="48"><polyline points="0,0 64,0"/></object>', ".... .... ####"),
        ('<object><polygon points="0,0 16,0 16,17 64,17 64,19 0,19"/></object>', "#... .### ...."),
        ('<object x="8" y="8" width="32" height="16"/>', "##.. .... ...."),
        ('<object x="17" y="17" width="2" height="2"/>', ".... .#.. ...."),
        ('<object x="-40" y="-40"><polyline points="0,0 150,0 150,130 0,130"/></object>', ".... .... ...."),
        ('<object y="17" width="64" height="2"/><object name="start" x="24" y="24"/>', ".#.. #S## ...."),
    ],
)
def test_a_thin_shape_blocks_its_whole_length(tmp_path, shapes, roles):
    text = tmx(f'<objectgroup name="walls">{shapes}</objectgroup>', width=4, height=3, tilewidth=16, tileheight=16)
    assert roles_of(read(tmp_path, text)) == roles
