import json
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
import pytmx
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from tiled_files import FLIP_X, layer, letters, packed, read, save_image, tileset, tmx

from gridarcade import MapError, MapView, TileMap, load_map, save_map
from gridarcade.formats.convert import convert
from gridarcade.formats.tiled.writer import write
from gridarcade.tilemap.art import Art
from gridarcade.tilemap.chips import stable_color
from gridarcade.tilemap.model import Layer
from gridarcade.tilemap.roles import cell_roles


def saved(tilemap, folder):
    return read(folder, write(tilemap, folder / "map.tmx"))


@st.composite
def maps(draw):
    shape = draw(st.tuples(st.integers(1, 5), st.integers(1, 5)))
    layers = []
    for name in draw(st.lists(st.text(st.characters(categories=["L", "P", "S", "Zs"])), min_size=1, max_size=3)):
        cells = draw(arrays(np.int32, shape, elements=st.integers(-1, 5) | st.integers(0, 2**28 - 2)))
        flips = draw(arrays(np.uint8, shape, elements=st.integers(0, 15))) * (cells >= 0)
        layers.append(Layer(name, cells, flips if flips.any() else None, draw(st.booleans())))
    return TileMap("map", "table", shape[1], shape[0], layers, (4, 6))


def facts(tilemap):
    flips = [None if one.flips is None else one.flips.tolist() for one in tilemap.layers]
    return tilemap.chip_size, flips, [(one.name, one.visible, one.cells.tolist()) for one in tilemap.layers]


@given(maps())
def test_any_map_round_trips_and_does_so_again(tmp_path_factory, tilemap):
    folder = tmp_path_factory.getbasetemp()
    once = saved(tilemap, folder)
    assert facts(once) == facts(tilemap) == facts(saved(once, folder))


def test_a_plain_map_looks_and_plays_the_same_afterwards(tmp_path):
    tilemap = TileMap.of("river", [[1, 100, 337, 63]])
    again = saved(tilemap, tmp_path)
    assert (cell_roles(again) == cell_roles(tilemap)).all()
    assert MapView(again).picture().get_buffer().raw == MapView(tilemap).picture().get_buffer().raw


@pytest.mark.parametrize(("columns", "chips"), [(None, [1, 2, 4]), (16, [1, 16, 32])])
def test_sheets_become_tilesets_that_number_the_chips_alike(tmp_path, columns, chips):
    tilemap = TileMap.of("map", [chips])
    sheets = save_image(tmp_path / "one.png", "rg mr"), save_image(tmp_path / "two.png", "y")
    tilemap.chip_size, tilemap.sheet_columns, tilemap.art = (1, 1), columns, Art(sheets, color_key=(255, 0, 255))
    (tmp_path / "out").mkdir()
    assert letters(MapView(saved(tilemap, tmp_path / "out")).picture()) == "g.y"
    assert b'source="../one.png"' in write(tilemap, tmp_path / "out/map.tmx")


@pytest.mark.parametrize("save", [convert, save_map])
def test_a_map_without_a_sheet_has_tiles_in_pytmx(tmp_path, save):
    tilemap = TileMap.of("map", [[1, 0, -1, 70_000]])
    tilemap.builtin, tilemap.headers = True, {"name": "Ford"}
    save(tilemap, tmp_path / "map.tmx")
    (tmp_path / "map.tmx").rename(tmp_path / "renamed.tmx")
    loaded = pytmx.TiledMap(tmp_path / "renamed.tmx", image_loader=lambda path, _: lambda: pygame.image.load(path))
    tiles = {x: (image.size, int(image.get_at((0, 0))) >> 8) for x, _, image in loaded.layers[0].tiles()}
    assert tiles == {0: ((32, 32), 0x7C82A0), 1: ((32, 32), 0x2F7A4F), 3: ((32, 32), stable_color(70_000))}


def test_a_chip_that_is_painted_later_gets_a_swatch_too(tmp_path):
    convert(TileMap.of("map", [[7, 7]]), tmp_path / "one.tmx")
    tilemap = load_map(tmp_path / "one.tmx")
    tilemap.layers[0].cells[0, 1] = 9
    (tmp_path / "deep").mkdir()
    convert(tilemap, tmp_path / "deep/two.tmx")
    loaded = pytmx.TiledMap(tmp_path / "deep/two.tmx", image_loader=lambda path, _: lambda: pygame.image.load(path))
    assert [int(image.get_at((0, 0))) >> 8 for *_, image in loaded.layers[0].tiles()] == [*map(stable_color, (7, 9))]


def test_a_swatch_that_the_user_has_painted_over_stays(tmp_path):
    convert(TileMap.of("map", [[7, 7]]), tmp_path / "one.tmx")
    for swatch in (swatches := list(tmp_path.glob("*/*.png"))):
        swatch.write_bytes(b"mine")
    convert(TileMap.of("map", [[7, 7]]), tmp_path / "one.tmx", force=True)
    assert [swatch.read_bytes() for swatch in swatches] == [b"mine"]


def test_a_tiled_map_keeps_all_that_its_file_held(tmp_path):
    note = '<properties><property name="music" type="file" value="a.ogg"/></properties>'
    cells = packed([FLIP_X | 1, 2], "zstd")
    ground = f'<layer name="a" parallaxx="2"><data encoding="base64" compression="zstd">{cells}</data></layer>'
    things = '<objectgroup><object template="t.tx" x="1"><text wrap="1">Hi &amp; bye</text></object></objectgroup>'
    tilemap = read(
        tmp_path, tmx(note, tileset(), '<tileset firstgid="9" source="b.tsx"/>', f"<group>{ground}</group>", things)
    )
    tilemap.layers[0].cells[0, 1] = 5
    data = write(tilemap, tmp_path / "deep/map.tmx")
    root = ElementTree.fromstring(data)
    links = [one.get(name) for one in root.iter() for name in ("value", "source", "template") if one.get(name)]
    assert links == ["../a.ogg", "../sheet.png", "../b.tsx", "../t.tx"]
    assert root.find("group/layer[@parallaxx='2']/data[@compression='zstd']") is not None
    assert root.findtext("objectgroup/object/text") == "Hi & bye"
    assert facts(read(tmp_path, data)) == facts(tilemap)
    assert write(tilemap, tmp_path / "deep/map.tmx") == data


def test_layers_may_be_moved_added_and_removed(tmp_path):
    tilemap = read(tmp_path, tmx(*(layer([[1, n]], name=n, id=n, opacity=n / 4) for n in (1, 2, 3))))
    tilemap.layers = [tilemap.layers[2], Layer("new", np.zeros((1, 2), np.int32)), tilemap.layers[0]]
    again = saved(tilemap, tmp_path)
    assert [(one.name, one.look.tint[3]) for one in again.layers] == [("3", 0.75), ("new", 1), ("1", 0.25)]


def test_an_infinite_json_map_stays_where_it_was(tmp_path):
    chunks = [{"x": x, "y": -16, "width": 16, "height": 16, "data": [gid] * 256} for x, gid in ((-32, 1), (16, 2))]
    door = {"name": "door", "type": "class", "value": {"locked": True}}
    text = {"tilewidth": 2, "tileheight": 2, "infinite": True, "tilesets": [], "properties": [door]}
    tilemap = read(tmp_path, json.dumps(text | {"layers": [{"type": "tilelayer", "chunks": chunks}]}))
    root = ElementTree.fromstring(write(tilemap, tmp_path / "map.tmx"))
    assert [(one.get("x"), one.get("y")) for one in root.iter("chunk")] == [("-32", "-16"), ("16", "-16")]
    assert root.find("properties/property/properties/property[@type='bool'][@value='true']") is not None
    assert facts(saved(tilemap, tmp_path)) == facts(tilemap)


def test_names_stay_text(tmp_path):
    tilemap = TileMap.of('"/><layer name="x\n\x01\udc80', [[0]])
    assert [one.name for one in saved(tilemap, tmp_path).layers] == ['"/><layer name="x\n\ufffd\ufffd']


@pytest.mark.parametrize("chip", [-2, 2**28 - 1])
def test_a_chip_that_has_no_gid_is_refused(tmp_path, chip):
    with pytest.raises(MapError, match=f"cannot hold the chip {chip}"):
        write(TileMap.of("map", [[chip]]), tmp_path / "map.tmx")
