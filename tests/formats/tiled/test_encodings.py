"""Saves in every form and encoding, read by a decoder that follows Tiled's manual and shares no code with ours."""

import base64
import gzip
import json
import re
import struct
import zlib
from xml.etree import ElementTree

import pytest
from tiled_files import PACKERS, packed

from gridarcade import load_map, save_map
from gridarcade.errors import CannotSaveInPlace
from gridarcade.formats.tiled.cells import zstd

WIDTH, HEIGHT = 30, 20
UNPACKERS = {"": bytes, "zlib": zlib.decompress, "gzip": gzip.decompress, "zstd": zstd().decompress}
PACKINGS = [("csv", ""), *(("base64", compression) for compression in PACKERS)]
FORMS = [("tmx", "xml", ""), *((suffix, *packing) for suffix in ("tmx", "tmj", "lua") for packing in PACKINGS)]
SHAPES = {  # each layer's blocks, as x, y, width and height
    "finite": [[(0, 0, WIDTH, HEIGHT)]] * 2,
    "infinite": [[(-16, -16, 16, 16), (16, 16, 16, 16)], []],
    "new": [[], []],
}


def gids_of(block):
    """Its first cell holds a flipped tile."""
    return [0x8000_0001] + [0] * (block[2] * block[3] - 1)


def tmx_text(shape, encoding, compression):
    def cells(block):
        if encoding == "xml":
            return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids_of(block))
        return packed(gids_of(block), compression) if encoding == "base64" else ",".join(map(str, gids_of(block)))

    def chunk(block):
        return '<chunk x="{}" y="{}" width="{}" height="{}">{}</chunk>'.format(*block, cells(block))

    packing = "" if encoding == "xml" else f' encoding="{encoding}"'
    packing += f' compression="{compression}"' if compression else ""
    size = f'width="{WIDTH}" height="{HEIGHT}"'
    text = f'<map orientation="orthogonal" {size} tilewidth="2" tileheight="2" infinite="{int(shape != "finite")}">'
    text += '<tileset firstgid="1" source="t.tsx"/>'
    for blocks in SHAPES[shape]:
        inside = "".join(map(cells if shape == "finite" else chunk, blocks))
        data = f"<data{packing}>{inside}</data>" if inside else f"<data{packing}/>"
        text += f'\n<layer name="a" {size}>{data}</layer>'
    return text + "</map>"


def table_text(suffix, shape, encoding, compression):
    def cells(block):
        return packed(gids_of(block), compression) if encoding == "base64" else gids_of(block)

    def layer(blocks):
        table = {"type": "tilelayer", "name": "a", "width": WIDTH, "height": HEIGHT, "opacity": 1, "visible": True}
        if encoding == "base64":
            table |= {"encoding": encoding, "compression": compression}
        if shape == "finite":
            return table | {"data": cells(blocks[0])}
        keys = "x", "y", "width", "height", "data"
        return table | {"chunks": [dict(zip(keys, (*block, cells(block)), strict=True)) for block in blocks]}

    table = {"orientation": "orthogonal", "width": WIDTH, "height": HEIGHT, "tilewidth": 2, "tileheight": 2}
    table |= {"tilesets": [{"firstgid": 1, "source": "t.tsx"}], "layers": list(map(layer, SHAPES[shape]))}
    if suffix == "tmj":
        return json.dumps(table | {"infinite": shape != "finite"})
    text = json.dumps({"luaversion": "5.1"} | table).replace("[", "{").replace("]", "}")
    return "return " + re.sub(r'"(\w+)":', r"\1 =", text)


def xml_layers(text):
    for layer in ElementTree.fromstring(text).iter("layer"):
        data = layer.find("data")
        blocks = [(chunk.attrib, chunk) for chunk in data.findall("chunk")] or [(layer.attrib, data)]
        chunks = []
        for box, node in blocks:
            cells = [int(tile.get("gid", 0)) for tile in node.findall("tile")]
            if node.text and data.get("encoding"):
                cells = json.loads(f"[{node.text}]") if data.get("encoding") == "csv" else node.text
            chunks += [{**box, "data": cells}] if cells else []
        yield {**data.attrib, "chunks": chunks}


def lua_as_json(text):
    """A table that begins with a name is an object, and any other is a list."""
    closers = []

    def bracket(found):
        if found[0] == "}":
            return closers.pop()
        closers.append("}" if found[1] else "]")
        return "{" if found[1] else "["

    text = re.sub(r"(\w+) = ", r'"\1": ', text.removeprefix("return "))
    return re.sub(r'\{(?=(\s*")?)|\}', bracket, text)


def decoded(path):
    """Each layer's gids by position. As in Tiled, only what the layer states says how its cells are packed."""
    text = path.read_text()
    if path.suffix == ".tmx":
        layers = xml_layers(text)
    else:
        layers = json.loads(lua_as_json(text) if path.suffix == ".lua" else text)["layers"]
    return [dict(layer_cells(layer)) for layer in layers]


def layer_cells(layer):
    for block in layer.get("chunks", [layer]):
        x, y, width, height = (int(block.get(key, 0)) for key in ("x", "y", "width", "height"))
        gids = block["data"]
        if layer.get("encoding") == "base64":
            raw = UNPACKERS[layer.get("compression", "")](base64.b64decode(gids))
            gids = struct.unpack(f"<{width * height}I", raw)
        assert len(gids) == width * height
        yield from (((x + place % width, y + place // width), gid) for place, gid in enumerate(gids) if gid)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("suffix", "encoding", "compression"), FORMS)
def test_painted_cells_are_in_the_file(tmp_path, suffix, encoding, compression, shape):
    path, packing = tmp_path / f"m.{suffix}", (encoding, compression)
    path.write_text(tmx_text(shape, *packing) if suffix == "tmx" else table_text(suffix, shape, *packing))
    wanted = [{block[:2]: 0x8000_0001 for block in blocks} for blocks in SHAPES[shape]]
    assert decoded(path) == wanted
    tilemap, corner = load_map(path), -16 if shape == "infinite" else 0
    for strokes in ([(1, 3, 2, 2)], [(0, 1, 1, 3), (0, 20, 5, 1), (1, 29, 19, 4), (1, 4, 18, 2)]):
        for layer, x, y, gid in strokes:
            tilemap.layers[layer].cells[y, x] = gid - 1
            wanted[layer][corner + x, corner + y] = gid
        save_map(tilemap)
        assert decoded(path) == wanted
    save_map(tilemap, tmp_path / "copy.tmx")
    assert decoded(tmp_path / "copy.tmx") == wanted


def test_a_list_in_a_base64_layer_opens_and_is_saved_as_a_new_file(tmp_path):
    text = table_text("tmj", "infinite", "csv", "").replace('"chunks"', '"encoding": "base64", "chunks"')
    (tmp_path / "m.tmj").write_text(text)
    tilemap = load_map(tmp_path / "m.tmj")
    tilemap.layers[0].cells[0, 1] = 1
    with pytest.raises(CannotSaveInPlace, match="spells its cells"):
        save_map(tilemap)
    save_map(tilemap, tmp_path / "m.tmx")
    assert decoded(tmp_path / "m.tmx")[0] == {(-16, -16): 0x8000_0001, (-15, -16): 2, (16, 16): 0x8000_0001}
