import base64
import gzip
import json
import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridarcade import MapError, TileMap, load_map, save_map
from gridarcade.errors import CannotSaveInPlace
from gridarcade.formats.format import MapFile
from gridarcade.formats.read import maps_at
from gridarcade.formats.tiled.cells import zstd
from gridarcade.formats.tiled.format import TILED
from gridarcade.tilemap.origin import Origin

FLIPPED = 0x8000_0002
GIDS = [1, FLIPPED, 0, 4]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd().compress}
LUA = """-- made by Tiled
return {
  version = "1.10", luaversion = "5.1", orientation = "orthogonal",
  width = 2, height = 2, tilewidth = 8, tileheight = 8, backgroundcolor = { 1, 2, 3 },
  properties = { ["title"] = "a \\"cave\\"" },
  tilesets = { { name = "t", firstgid = 1, tilewidth = 8, tileheight = 8,
    tiles = { { id = 0, properties = { ["solid"] = true } } } } },
  layers = {
    { type = "group", name = "g", opacity = 0.5, layers = {
      { type = "tilelayer", name = "a", width = 2, height = 2, encoding = "lua", data = {
        1, 2147483650, -- 7, 7
        0, 4
      } } } },
    { type = "objectgroup", name = "o", objects = { { id = 1, name = "exit", shape = "point", x = 4, y = 12 } } }
  }
}
"""


def packed(gids, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def tmx(*datas, infinite=0, tileset='<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"/>'):
    layers = "".join(f'<layer name="é{n}" width="2" height="2">\r\n{data}\r\n</layer>' for n, data in enumerate(datas))
    size = f'width="2" height="2" tilewidth="8" tileheight="8" infinite="{infinite}"'
    return f"<map {size}>{tileset}<!-- <data>9</data> --><group>{layers}</group></map>"


def tmj(*layers, infinite=False):
    layers = [{"type": "tilelayer", "name": "a", "width": 2, "height": 2, **layer} for layer in layers]
    group = {"type": "group", "properties": [{"name": "data", "value": "[1]"}], "layers": layers}
    size = {"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "infinite": infinite}
    return json.dumps({**size, "tilesets": [{"firstgid": 1}], "layers": [group]}, indent=1)


def opened(folder, text, name="m.tmx"):
    (folder / name).write_bytes(text.encode())
    return load_map(folder / name)


def saved(tilemap):
    save_map(tilemap)
    return tilemap.path.read_bytes().decode()


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (tmx(f'<data encoding="csv">&#10;01,{FLIPPED},<!-- 5 -->\r\n0, 4</data>'), "\n0, 4", "\n12, 4"),
        (
            tmx(f'<data><tile gid="1"/><tile gid="{FLIPPED}"/><tile/><tile gid="4"/></data>'),
            "<tile/",
            '<tile gid="12"/',
        ),
        (tmx("<data><tile/><tile/><tile gid='3' ></tile><tile/></data>"), "'3'", "'12'"),
        (tmj({"data": GIDS}), " 0,", " 12,"),
        (LUA, " 0, 4", " 12, 4"),
    ],
)
def test_only_the_painted_cell_changes(tmp_path, text, old, new):
    tilemap = opened(tmp_path, text)
    tilemap.layers[0].cells[1, 0] = 11
    tilemap.layers[0].visible = False  # hiding a layer to see under it is no edit
    assert saved(tilemap) == text.replace(old, new)


@pytest.mark.parametrize("compression", PACKERS)
@pytest.mark.parametrize("syntax", ["tmx", "json"])
def test_only_that_layers_packed_data_changes(tmp_path, syntax, compression):
    data = packed(GIDS, compression)
    if syntax == "tmx":
        text = tmx(*[f'<data encoding="base64" compression="{compression}">\r\n  {data}\r\n </data>'] * 2)
    else:
        text = tmj(*[{"encoding": "base64", "compression": compression, "data": data}] * 2)
    tilemap = opened(tmp_path, text)
    tilemap.layers[1].cells[1, 0] = 11
    before, _, after = text.rpartition(data)
    new = saved(tilemap)
    assert new.startswith(before) and new.endswith(after)
    raw = base64.b64decode(new[len(before) : -len(after)])
    unpack = {"": bytes, "zlib": zlib.decompress, "gzip": gzip.decompress, "zstd": zstd().decompress}[compression]
    assert struct.unpack("<4I", unpack(raw)) == (1, FLIPPED, 12, 4)


def test_a_flip_is_saved(tmp_path):
    tilemap = opened(tmp_path, text := tmj({"data": GIDS}))
    tilemap.layers[0].flips[0, 1] = 4
    assert saved(tilemap) == text.replace(str(FLIPPED), str(0x4000_0002))


def xml_chunks(encoding, cells):
    chunks = "".join(f'<chunk x="{at}" y="{at}" width="2" height="2">{cells}</chunk>' for at in (-2, 2))
    return tmx(f"<data{encoding}>{chunks}</data>", f"<data{encoding}/>", infinite=1)


def json_chunks(data, **packing):
    chunks = [{"x": at, "y": at, "width": 2, "height": 2, "data": data} for at in (-2, 2)]
    empty = {"chunks": [], "startx": 0, "starty": 0, **packing}
    return tmj({"chunks": chunks, **packing}, empty, infinite=True)


INFINITE = [
    xml_chunks(' encoding="csv"', "1,2,0,4"),
    xml_chunks("", "<tile/>" * 4),
    xml_chunks(' encoding="base64" compression="zlib"', packed(GIDS, "zlib")),
    json_chunks(GIDS),
    json_chunks(packed(GIDS, "gzip"), encoding="base64", compression="gzip"),
]


def test_lua_with_chunks_is_an_infinite_map(tmp_path):
    chunks = "chunks = { { x = 4, y = 4, width = 1, height = 1, data = { 1 } },\n{ x = 5, y = 5, width = 1, height = 1,"
    tilemap = opened(tmp_path, LUA.replace("data = {", chunks + " data = { 2 } } }, unused = {"), "m.lua")
    tilemap.layers[0].cells[0, 1] = 2
    save_map(tilemap)
    assert load_map(tilemap.path).layers[0].cells.tolist() == [[0, 2], [-1, 1]]


@pytest.mark.parametrize("text", INFINITE)
@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 5), st.integers(0, 5), st.integers(-1, 9)), max_size=6))
def test_an_infinite_map_gains_chunks_where_it_had_none(tmp_path_factory, text, strokes):
    origin = Origin(tmp_path_factory.getbasetemp() / "m.tmx", text.encode())
    (tilemap,) = maps_at(origin)
    for layer, y, x, chip in strokes:
        tilemap.layers[layer].cells[y, x] = chip
    (again,) = maps_at(origin._replace(data=TILED.rewrite(MapFile(origin), tilemap)))
    assert [layer.cells.tolist() for layer in again.layers] == [layer.cells.tolist() for layer in tilemap.layers]
    assert again.scenery.first_cell == (-2, -2)


def test_json_states_the_rectangle_around_new_chunks(tmp_path):
    tilemap = opened(tmp_path, json_chunks(GIDS))
    tilemap.layers[1].cells[[0, 5], [2, 2]] = 1
    layer = json.loads(saved(tilemap))["layers"][0]["layers"][1]
    assert [layer[key] for key in ("startx", "starty", "width", "height")] == [0, -2, 2, 6]


def test_what_tiled_would_not_open_is_refused(tmp_path):
    tilemap = opened(tmp_path, tmx('<data encoding="csv">0,0,0,0</data>', tileset=""))
    tilemap.layers[0].cells[0, 0] = 3
    with pytest.raises(CannotSaveInPlace, match="chip 3 is in none"):
        save_map(tilemap)


def test_other_layers_need_a_new_file(tmp_path):
    tilemap = opened(tmp_path, tmj({"data": GIDS}, {"data": [1] * 4}))
    tilemap.layers.reverse()
    with pytest.raises(CannotSaveInPlace, match="reordered"):
        save_map(tilemap)


def test_a_copy_in_another_folder_still_finds_its_tileset(tmp_path):
    tilemap = opened(tmp_path, tmx('<data encoding="csv">1,1,1,1</data>', tileset='<tileset source="t.tsx"/>'))
    (tmp_path / "copies").mkdir()
    for name in ("m.tmx", "n.tmx"):
        save_map(tilemap, tmp_path / "copies" / name)
        assert 'source="../t.tsx"' in (tmp_path / "copies" / name).read_text()


def test_a_second_copy_of_a_table_takes_its_swatches_along(tmp_path):
    tilemap = TileMap.of("new", [[1, 2], [2, 1]])
    for folder in (tmp_path / "a", tmp_path / "b"):
        folder.mkdir()
        save_map(tilemap, folder / "m.tmx")
        assert load_map(folder / "m.tmx").notices == []


def test_lua_is_read_as_its_json_would_be(tmp_path):
    tilemap = opened(tmp_path, LUA, "m.lua")
    (layer,) = tilemap.layers
    assert (layer.cells.tolist(), layer.flips[0, 1], layer.look.tint[3]) == ([[0, 1], [-1, 3]], 8, 0.5)
    assert (tilemap.scenery.background, tilemap.headers) == ((1, 2, 3, 255), {"title": 'a "cave"'})
    assert tilemap.legend.roles == {0: 1} and [(one.shape, one.role) for one in tilemap.objects] == [("point", 4)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LUA.replace("0.5", "half()"), "only plain values"),
        (LUA[: LUA.index("0, 4")], "ends inside"),
        (LUA.replace("0.5", "{" * 500), "limit"),
        (LUA.replace("width = 2", "width = 99999"), "limit"),
    ],
)
def test_bad_lua_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(MapError, match=cause):
        opened(tmp_path, text, "m.lua")


@pytest.mark.parametrize("text", [LUA, *INFINITE])
@settings(max_examples=60)
@given(st.integers(0, 2000), st.integers(0, 6), st.sampled_from([*'{}[]<>"=,-.09e\n', "", "nil", "{}", "9" * 5000]))
def test_a_mangled_file_is_saved_or_gives_our_error(tmp_path_factory, text, place, length, piece):
    place %= len(text)
    origin = Origin(tmp_path_factory.getbasetemp() / "m", (text[:place] + piece + text[place + length :]).encode())
    for tilemap in maps_at(origin):
        if tilemap.format == "tiled" and tilemap.layers:
            tilemap.layers[0].cells[0, -1] = 7
            try:
                data = TILED.rewrite(MapFile(origin), tilemap)
            except MapError:
                continue
            assert data != origin.data


def test_lua_has_its_own_way_to_write_the_parallax_origin_and_a_reference(tmp_path):
    text = LUA.replace("tilesets =", "parallaxorigin = { x = 6, y = 2 }, tilesets =")
    own = 'properties = { ["to"] = { id = 7 }, ["lock"] = { ["key"] = { id = 3 }, ["id"] = 1 } }'
    tilemap = opened(tmp_path, text.replace("y = 12", f"y = 12, {own}"), "m.lua")
    assert tilemap.scenery.parallax_origin == (6, 2)
    assert tilemap.objects[0].properties == {"to": 7, "lock": {"key": 3, "id": 1}}


def test_members_in_json_have_the_types_that_their_class_declares(tmp_path):
    glow = [{"name": name, "type": kind, "value": ""} for name, kind in [("hue", "color"), ("size", "float")]]
    lamp = [
        {"name": "glow", "type": "class", "propertyType": "Glow", "value": {}},
        {"name": "hum", "type": "file", "value": ""},
    ]
    kinds = [{"name": "Glow", "members": glow}, {"name": "Lamp", "members": lamp}]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": kinds}))
    value = {"glow": {"hue": "#ff0000ff", "size": 2}, "hum": "a.ogg"}
    own = [{"name": "lamp", "type": "class", "propertytype": "Lamp", "value": value}]
    tilemap = opened(tmp_path, tmj({"data": GIDS, "properties": own}), "m.tmj")
    found = tilemap.layers[0].properties["lamp"]
    assert found == {"glow": {"hue": (0, 0, 255, 255), "size": 2}, "hum": tmp_path / "a.ogg"}
    assert isinstance(found["glow"]["size"], float)
