import json
import re
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiled_files import FLIP_DIAGONAL, FLIP_X, PACKERS, layer, map_file, packed, read, save_image, tileset, tmx

from gridarcade import MapError, MapView, load_map
from gridarcade.formats.tiled.format import TILED

GIDS = [[1, 0, 3], [FLIP_X | 2, FLIP_DIAGONAL | 1 << 28 | 7, FLIP_X]]
CELLS = [[0, -1, 2], [1, 6, -1]]


def with_data(data, **more):
    return tmx(f'<layer name="ground">\n{data}</layer>', **{"width": 3, "height": 2} | more)


def as_json(*layers, **more):
    own = {"width": 3, "height": 2, "tilewidth": 2, "tileheight": 2, "tilesets": [], "layers": layers}
    return json.dumps(own | more, indent=1)


FLAT = [gid for row in GIDS for gid in row]
ENCODED = {
    "csv": tmx(layer(GIDS), width=3, height=2),
    "xml": with_data("<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in FLAT) + "</data>"),
    "json": as_json({"type": "tilelayer", "data": FLAT}),
    "json with a comment": "// level 1\n" + as_json({"data": [float(gid) for gid in FLAT]}),
    "json of strings": as_json({"data": [str(gid) for gid in FLAT]}),
    "javascript": '(function(name,data){\n TileMaps[name] = data;\n })("a",\n' + as_json({"data": FLAT}) + ");",
    **{
        f"tmx {name}": with_data(f'<data encoding="base64" compression="{name}">\n {packed(GIDS, name)}\n</data>')
        for name in PACKERS
    },
    **{
        f"json {name}": as_json({"encoding": "base64", "compression": name, "data": packed(GIDS, name)})
        for name in PACKERS
    },
}


@pytest.mark.parametrize("kind", ENCODED)
def test_every_encoding_gives_the_same_cells_and_flips(tmp_path, kind):
    (found,) = read(tmp_path, ENCODED[kind]).layers
    assert found.cells.tolist() == CELLS
    assert found.flips[1, :2].tolist() == [8, 3]
    assert found.cells.flags.writeable


@pytest.mark.parametrize(
    ("start", "encoding"),
    [
        ('<?xml version="1.0" encoding="UTF-8"?>\r\n', "utf-8-sig"),
        ('<?xml version="1.0" encoding="UTF-8"?>\r\n', "utf-16"),
        ('<?xml version="1.0" encoding="Shift_JIS"?>', "shift_jis"),
        ('\n\n<?xml version="1.0"?>\n<!-- <a> -->\n<!DOCTYPE map SYSTEM "map.dtd">\n', "utf-8"),
    ],
)
def test_a_file_saved_another_way_reads_the_same(tmp_path, start, encoding):
    (tmp_path / "map.xml").write_bytes((start + tmx(layer([[1, 2]], name="地面"))).encode(encoding))
    (found,) = load_map(tmp_path / "map.xml").layers
    assert (found.name, found.cells.tolist()) == ("地面", [[0, 1]])


@pytest.mark.parametrize("data", [b"1,2\n3,4", b"<<<>>>\n#..#", b'{"layers": [[[1]]], "tilewidth": 8}', b"<mapping/>"])
def test_other_files_are_not_claimed(data):
    assert not TILED.recognises(map_file(Path("a"), data))


def test_unknown_attributes_and_elements_are_ignored(tmp_path):
    text = tmx("<weather><rain/></weather>", layer([[1, 2]], glow="?"), renderorder="spiral", backgroundcolor="teal")
    assert read(tmp_path, text).layers[0].cells.tolist() == [[0, 1]]


def test_groups_are_flattened_and_add_to_their_layers(tmp_path):
    inner = layer([[1, 1]], name="b", opacity=0.5, offsetx=1, tintcolor="#ff0000")
    hidden = f'<group visible="0">{layer([[1, 1]], name="c")}</group>'
    text = tmx(layer([[1, 1]], name="a"), f'<group opacity="0.5" offsetx="2" offsety="3">{inner}{hidden}</group>')
    a, b, c = read(tmp_path, text).layers
    assert [(one.name, one.visible) for one in (a, b, c)] == [("a", True), ("b", True), ("c", False)]
    assert b.look == ((3, 3), (1, 0, 0, 0.25), (1, 1))


def test_an_infinite_map_is_the_rectangle_around_its_chunks(tmp_path):
    chunks = '<chunk x="-2" y="-1" width="2" height="1">1,2</chunk><chunk x="0" y="0" width="1" height="1">3</chunk>'
    thing = '<objectgroup><object gid="1" x="0" y="0"/></objectgroup>'
    tilemap = read(tmp_path, tmx(f'<layer><data encoding="csv">{chunks}</data></layer>', thing, infinite=1))
    assert tilemap.layers[0].cells.tolist() == [[0, 1, -1], [-1, -1, 2]]
    assert tilemap.objects[0].rect.bottomleft == (4, 2)


def test_an_infinite_map_that_starts_on_an_odd_row_shifts_the_same_rows(tmp_path):
    chunk = '<layer><data encoding="csv"><chunk x="0" y="-1" width="1" height="2">1,1</chunk></data></layer>'
    geometry = read(tmp_path, tmx(chunk, infinite=1, orientation="staggered", staggerindex="odd")).geometry()
    assert [geometry.corner(0, y)[0] for y in (0, 1)] == [1, 0]


def test_linked_files_are_found_from_the_file_that_names_them(tmp_path):
    art = tmp_path / "art"
    art.mkdir()
    save_image(art / "sheet.png", "rrgg rrgg")
    (art / "set.tsj").write_text('{"tilewidth": 2, "tileheight": 2, "image": "sheet.png"}')
    tree = f'<object gid="{FLIP_X | 2}" width="9" height="9"/>'
    (art / "tree.tx").write_text(f'<template><tileset firstgid="1" source="set.tsj"/>{tree}</template>')
    things = '<objectgroup><object template="art/tree.tx" x="1" y="2" height="4"/></objectgroup>'
    tilemap = read(tmp_path, tmx('<tileset firstgid="11" source="art\\set.tsj"/>', things))
    assert [(one.chip, one.flips, one.rect) for one in tilemap.objects] == [(11, 8, (1, -2, 9, 4))]
    assert {path.name for path in MapView(tilemap).files} == {"set.tsj", "tree.tx", "sheet.png"}
    assert not tilemap.notices


def test_missing_and_broken_links_give_notices_and_are_still_watched(tmp_path):
    (tmp_path / "half.tsx").write_text("<tileset>\n<image")
    (tmp_path / "bad.tx").write_text('<template><object gid="many"/></template>')
    links = '<tileset firstgid="5" source="gone.tsx"/><tileset firstgid="9" source="half.tsx"/>'
    things = '<objectgroup><object template="bad.tx"/></objectgroup>'
    tilemap = read(tmp_path, tmx(tileset(), links, layer([[1, 9]]), things))
    assert tilemap.layers[0].cells.tolist() == [[0, 8]]
    told = " ".join(tilemap.notices)
    assert all(part in told for part in ("gone.tsx", "half.tsx: line 2", "sheet.png is missing", "bad.tx"))
    assert {path.name for path in MapView(tilemap).files} == {"gone.tsx", "half.tsx", "sheet.png", "bad.tx"}


def test_json_from_before_tiled_1_2_keeps_its_tile_properties(tmp_path):
    old = {"firstgid": 1, "tileproperties": {"3": {"solid": True}}, "tiles": {"1": {"type": "exit"}}}
    tilemap = read(tmp_path, as_json(tilesets=[old], properties={"Name": "Cave"}))
    assert {chip: role.name for chip, role in tilemap.legend.roles.items()} == {1: "EXIT", 3: "SOLID"}
    assert tilemap.headers == {"name": "Cave"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tileset(), "a Tiled tileset, not a map"),
        ('{"type": "tileset", "tilewidth": 8, "tilecount": 1}', "a Tiled tileset, not a map"),
        ('{"type": "template", "object": {}}', "a Tiled template, not a map"),
        (tmx(layer([[1, 2]]))[:-6], "line 6: This is bad XML: the file ends inside <map>"),
        ('{"compressionlevel": -1,\n"layers": [{"data": [1,', "line 2: This is bad JSON"),
        (as_json(7), "not laid out as Tiled's"),
        (tmx(layer([[1, 2], [3, "x"]]), height=2), "line 5: The text 'x' stands where"),
        (
            tmx(layer([[1, 2], [3], [5, 6]]), height=3),
            "line 5: There are 5 cells, but 2x3 is 6. See the layer element 'ground'",
        ),
        (tmx(layer([[1, -2]])), "'-2' stands where"),
        (tmx(layer([[1, 10**30]])), "past the limit"),
        (with_data('<data encoding="hex">00</data>'), "line 3: .* encoding 'hex' is unknown"),
        (with_data('<data encoding="base64" compression="lz4">AAAA</data>'), "'lz4' is unknown"),
        (with_data('<data encoding="base64">A</data>'), "base64 data is damaged"),
        (with_data('<data encoding="base64" compression="zstd">AAAAAAAA</data>'), "zstd data is damaged"),
        (with_data(f'<data encoding="base64" compression="gzip">{packed(GIDS, "gzip")[:-8]}</data>'), "cut short"),
        (tmx(width="wide"), "line 1: The value width='wide' is not a number. See the map element"),
        (tmx(tilewidth=0), "tilewidth=0 is past the limits"),
        (tmx(orientation="round"), "'round' is unknown"),
        (tmx(orientation="oblique", skewx=2, skewy=2), "its cells are flat"),
        ('<!DOCTYPE map [<!ENTITY a "b">]>' + tmx(), "entity declarations"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(tmp_path, text, message):
    with pytest.raises(MapError, match=message):
        read(tmp_path, text)


FAR_CHUNKS = "".join(f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in (0, 50_000))
BOMBS = {name: packed(np.zeros(5_000_000), name) for name in PACKERS if name}
TOO_MUCH = {
    "size": tmx(layer([[1]]), width=50_000, height=50_000),
    "layers": tmx("<layer/>" * 5, width=4096, height=4096),
    "chunks": tmx(f'<layer><data encoding="csv">{FAR_CHUNKS}</data></layer>', infinite=1),
    "groups": tmx("<group>" * 5000, "</group>" * 5000),
    "brackets": '{"compressionlevel": 1, "layers": ' + "[" * 100_000,
    **{name: with_data(f'<data encoding="base64" compression="{name}">{BOMBS[name]}</data>') for name in BOMBS},
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_too_much_is_refused_before_it_is_allocated(tmp_path, kind):
    tracemalloc.start()
    try:
        with pytest.raises(MapError, match=r"past the limit|more than the 6 cells"):
            read(tmp_path, TOO_MUCH[kind])
        assert tracemalloc.get_traced_memory()[1] < 4 << 20
    finally:
        tracemalloc.stop()


RICH_TILESET = tileset(
    '<tileoffset x="1" y="1"/><tile id="0" type="wall"><animation><frame tileid="1" duration="9"/></animation></tile>',
    margin=0,
    spacing=0,
)
RICH_FREE_LAYERS = (
    '<imagelayer offsetx="1" repeatx="1" opacity="0.5"><image source="sheet.png" trans="ff00ff"/></imagelayer>'
    '<objectgroup name="walls" offsety="1"><object gid="2" x="1" y="2" width="3" height="3" rotation="30"/>'
    '<object x="1" y="1"><polygon points="0,0 2,0 2,2"/></object></objectgroup>'
)
RICH = [
    *(
        tmx(RICH_TILESET, layer(GIDS), RICH_FREE_LAYERS, width=3, height=2, orientation=kind, hexsidelength=1, skewx=1)
        for kind in ("orthogonal", "isometric", "hexagonal", "oblique")
    ),
    as_json(
        {"type": "group", "layers": [{"chunks": [{"x": 0, "y": 0, "width": 3, "height": 2, "data": FLAT}]}]},
        {"type": "objectgroup", "objects": [{"gid": 1, "x": 1, "polygon": [{"x": 1, "y": 2}]}]},
        tilesets=[{"firstgid": 1, "image": "sheet.png", "tiles": [{"id": 1, "properties": [{"name": "a"}]}]}],
    ),
    *ENCODED.values(),
]
JUNK = ["", "0", "-1", "0.001", "1e9", "999", "nan", "x", "null", "[]", "{}", "true", '"', "<", "é", "\0", "\\ud800"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return save_image(tmp_path_factory.mktemp("tiled") / "sheet.png", "rrgg rrgg").parent


@settings(max_examples=300)
@given(
    st.sampled_from(RICH[:5]) | st.sampled_from(RICH),
    st.lists(st.tuples(st.integers(0, 999), st.sampled_from(JUNK)), max_size=3),
)
def test_a_mangled_file_is_refused_or_else_can_be_drawn_and_saved(folder, text, changes):
    words = re.split(r"([\w.]+)", text)
    for place, junk in changes:
        words[place % (len(words) // 2) * 2 + 1] = junk
    try:
        tilemap = TILED.read(map_file(folder / "map.tmx", "".join(words)))[0]
    except MapError as error:
        assert error.cause
        return
    assert max(MapView(tilemap).thumbnail(40).size) == 40
    again = read(folder, TILED.write(tilemap, folder / "again.tmx"), "again.tmx")
    assert [one.cells.tolist() for one in again.layers] == [one.cells.tolist() for one in tilemap.layers]
