"""Random resizes, moves and edits of objects, saved in every format that takes them."""

import base64
import json
import random
import zlib
from dataclasses import replace

import numpy as np
import pytest

from gridarcade import MapError, load_map, save_map
from gridarcade.editing.brush import Brush
from gridarcade.editing.floating import Floating
from gridarcade.editing.history import History
from gridarcade.editing.layers import distinct_name
from gridarcade.editing.object_boxes import ObjectBox, new_shape
from gridarcade.editing.selection import Selection
from gridarcade.editing.shapes import Box
from gridarcade.errors import SizeIsConstant
from gridarcade.formats.convert import same_cells
from gridarcade.grid import Point
from gridarcade.tilemap.lines import Lines

ROWS = [[1 if x in (0, 7) or y in (0, 6) else (x * y) % 3 for x in range(8)] for y in range(7)]
GIDS = [chip for row in ROWS for chip in row]
OBJECTS = [{"id": n + 1, "x": 9 * n + 0.5, "y": 7 * n + 8, "width": 6, "height": 6} for n in range(6)]
TILESET = {"firstgid": 1, "name": "t", "tilewidth": 8, "tileheight": 8, "tilecount": 0, "columns": 0}


def rows(pattern, between=",", glue="\n", spell=str):
    return glue.join(
        pattern.replace("@", between.join(map(spell, row))).replace("$", str(y)) for y, row in enumerate(ROWS)
    )


def drawn(pattern, glue="\n"):
    return rows(pattern, "", glue, ".#o".__getitem__)


def attributes(table, pattern='{}="{}"', between=" "):
    return between.join(pattern.format(*pair) for pair in table.items())


def tmx(data, encoding='encoding="csv"', infinite=0, orientation="orthogonal"):
    objects = "".join(f"\n  <object {attributes(thing)}/>" for thing in OBJECTS)
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="{orientation}" width="8" height="7" tilewidth="8" tileheight="8" infinite="{infinite}">
 <tileset {attributes(TILESET)}/>
 <imagelayer id="3" name="sky"/>
 <layer id="1" name="a" width="8" height="7">
  <data {encoding}>{data}</data>
 </layer>
 <objectgroup id="2" name="things">{objects}
 </objectgroup>
</map>
"""


def chunks():
    return [
        {"x": x - 4, "y": 0, "width": 4, "height": 7, "data": np.array(ROWS)[:, x : x + 4].ravel().tolist()}
        for x in (0, 4)
    ]


def xml_chunk(chunk):
    data = chunk.pop("data")
    return f"\n   <chunk {attributes(chunk)}>\n{','.join(map(str, data))}\n</chunk>"


def tiled_table(infinite):
    cells = {"chunks": chunks(), "startx": -4, "starty": 0} if infinite else {"data": GIDS}
    layers = [
        {"type": "imagelayer", "name": "sky", "image": ""},
        {"type": "tilelayer", "name": "a", "width": 8, "height": 7, **cells},
        {"type": "objectgroup", "name": "things", "objects": OBJECTS},
    ]
    size = {"width": 8, "height": 7, "tilewidth": 8, "tileheight": 8, "infinite": infinite}
    return {"orientation": "orthogonal", **size, "tilesets": [TILESET], "layers": layers}


def lua(value):
    if isinstance(value, dict):
        return "{\n" + ",\n".join(f"{name} = {lua(member)}" for name, member in value.items()) + "\n}"
    return "{ " + ", ".join(map(lua, value)) + " }" if isinstance(value, list) else json.dumps(value)


COMMAS = ",\n"
PACKED = base64.b64encode(zlib.compress(np.array(GIDS, "<u4").tobytes(), 1)).decode()
FILES = {
    "plain.csv": rows("@") + "\n",
    "crlf.csv": "# name: Hall\r\n" + rows("@", glue=",\r\n"),
    "sized.txt": "8 7\n" + rows("@", " ", spell="{:2}".format) + "\n",
    "drawn.txt": drawn("@") + "\n",
    "braces.txt": rows("{@}, // row $") + "\n",
    "rows.json": "[" + rows("[@]", ", ", ",\n ") + "]",
    "line.json": json.dumps({"name": "Hall", "map": ROWS}),
    "flat.json": json.dumps({"width": 8, "height": 7, "data": GIDS}),
    "literal.c": "int map[7][8] = {\n" + rows("\t{ @ }, /* row $ */", ", ") + "\n};\n",
    "padded.c": "int map[9][10] = {\n" + rows("  {@}", glue=COMMAS) + " // the floor\n};\n",
    "header.cpp": '#include "sizes.h"\nint map[H][W] = {\n' + rows("  {@}", glue=COMMAS) + "\n};\n",
    "flat.c": "enum { W = 8, H = 7 };\nint map[W * H] = {\n" + rows("  @,") + "\n};\n",
    "strings.c": "#define W 8\nconst char map[7][W + 1] = {\n" + drawn('  "@",') + "\n};\n",
    "string.cpp": 'const int MAP_W = 8, MAP_H = 7;\nconst char *map = "' + drawn("@", "") + '";\n',
    "array.cpp": "#include <array>\nstd::array<std::array<int, 8>, 7> map = {{\n" + rows("  {{@}},") + "\n}};\n",
    "Level.java": "class Level {\n  static int[][] map = {\n" + rows("    {@}", glue=COMMAS) + "\n  };\n}\n",
    "level.py": "COLS = 8\nmap = [\n" + rows("    [@],  # row $", ", ") + "\n]\n",
    "long.py": 'map = """\n' + drawn("@") + '\n"""\n',
    "level.js": "const map = [" + rows("[@]", glue=", // next\n  ") + "];\n",
    "level.lua": "map = {\n" + rows("  {@}, -- row $") + "\n}\n",
    "level.rs": "const MAP: [[u8; 8]; 7] = [\n" + rows("    [@],") + "\n];\n",
    "level.go": "package main\nvar level = [7][8]int{\n" + rows("\t{@},") + "\n}\n",
    "Level.cs": "class Level {\n  int[,] map = new int[7, 8] {\n" + rows("    {@},") + "\n  };\n}\n",
    "csv.tmx": tmx("\n" + rows("@", glue=COMMAS) + "\n"),
    "packed.tmx": tmx(PACKED, 'encoding="base64" compression="zlib"'),
    "tags.tmx": tmx("".join(f'\n   <tile gid="{gid}"/>' for gid in GIDS), ""),
    "isometric.tmx": tmx(rows("@", glue=","), orientation="isometric"),
    "infinite.tmx": tmx("".join(map(xml_chunk, chunks())), infinite=1),
    "infinite-isometric.tmx": tmx("".join(map(xml_chunk, chunks())), infinite=1, orientation="isometric"),
    "finite.tmj": json.dumps(tiled_table(False), indent=1),
    "infinite.tmj": json.dumps(tiled_table(True)),
    "finite.lua": "return " + lua({"luaversion": "5.1", **tiled_table(False)}),
    "infinite.lua": "return " + lua({"luaversion": "5.1", **tiled_table(True)}),
    "layer.csv": rows("@") + "\n",  # stacked on plain.csv
}


def resize(history, chance):
    tilemap = history.tilemap
    sides = [chance.randint(-1 if min(tilemap.width, tilemap.height) > 6 else 0, 2) for _ in range(4)]
    history.resize(Lines.of(tilemap.width, tilemap.height, *sides), [chip_of(tilemap, chance)] * len(tilemap.layers))


def splice(history, chance):
    tilemap, axis = history.tilemap, chance.randrange(2)
    lines = Lines.of(tilemap.width, tilemap.height)
    count = chance.choice([-2, -1, 1, 2] if lines.size[axis] > 6 else [1])
    change = lines.spliced(axis, chance.randint(0, lines.size[axis] + min(count, 0)), count)
    history.resize(change, [chip_of(tilemap, chance)] * len(tilemap.layers))


def paint(history, chance):
    layer = chance.choice(history.tilemap.layers)
    history.paint(layer, np.array([chance.randrange(layer.cells.size)]), chip_of(history.tilemap, chance))


def move_selection(history, chance):
    """On all layers, and sometimes as a copy."""
    tilemap, brush = history.tilemap, Brush(history, 0)
    brush.all_layers = True
    brush.chosen_backgrounds = {
        distinct_name(each, tilemap.layers): chip_of(tilemap, chance) for each in tilemap.layers
    }
    brush.select(Selection.of_box(tilemap, Box(chance.randrange(3), chance.randrange(3), 3, 3)))
    is_copy = takes_objects(tilemap) and chance.random() < 0.5
    brush.carry(Floating.pasted(brush.cutout(), brush.selected_layers, Point(1, 1)) if is_copy else brush.lifted())
    brush.move(Point(chance.randrange(3), chance.randrange(3)))
    brush.up()


def edit_object(history, chance):
    tilemap, geometry = history.tilemap, history.tilemap.geometry()
    thing = chance.choice(tilemap.objects)
    changes = [
        {"rect": thing.rect.move(chance.randint(-9, 9), chance.random())},
        {"name": chance.choice(["", "<a> & 'b' \"c\"", "宝"]), "kind": chance.choice(["", "enemy"])},
        ObjectBox(thing, geometry).dragged(chance.randrange(4), (chance.randrange(60), chance.randrange(60))),
    ]
    if takes_objects(tilemap):
        names = chance.sample("abc", chance.randrange(4))
        changes += [{"properties": {name: chance.choice([7, 2.5, True, "two\nlines"]) for name in names}}] * 2
    history.change_object(thing, **chance.choice(changes))


def add_or_remove_object(history, chance):
    tilemap = history.tilemap
    if takes_objects(tilemap):
        shape = new_shape(chance.choice(["rectangle", "ellipse", "point"]), tilemap.geometry())
        history.add_objects([replace(shape, parent=tilemap.layer("things")), chance.choice(tilemap.objects).copy()])
    history.remove_objects([chance.choice(tilemap.objects)])


def takes_objects(tilemap):
    return tilemap.path.suffix != ".lua"


EDITS = [resize, splice, paint, move_selection]
OBJECT_EDITS = [edit_object, edit_object, add_or_remove_object]


def chip_of(tilemap, chance):
    return ord(chance.choice("#.")) if tilemap.characters else chance.randrange(3)


def opened(path):
    return load_map(path.with_name("plain.csv"), layers=[path]) if path.name == "layer.csv" else load_map(path)


def save_with_a_yes(tilemap):
    try:
        save_map(tilemap)
    except SizeIsConstant as error:
        tilemap.may_redefine |= {each.name for each in error.redefinitions}
        save_map(tilemap)


def scene(tilemap):
    """Where its objects and pictures lie."""
    scenery = tilemap.scenery
    pictures = [np.add(scenery.spot_of(sky), sky.look.offset) for sky in scenery.free_layers if sky.name == "sky"]
    return [*(number for thing in tilemap.objects for number in thing.rect), *np.ravel(pictures)]


def described(tilemap):
    return [(thing.id, thing.name, thing.kind, thing.shape, thing.properties) for thing in tilemap.objects]


def write_files(folder, name):
    files = {name: FILES[name], "plain.csv": FILES["plain.csv"], "sizes.h": "#define W 8 // cells\nconst int H = 7;\n"}
    for file, text in files.items():
        (folder / file).write_bytes(text.encode())
    return files


@pytest.mark.parametrize("name", FILES)
def test_the_file_is_as_the_editor_showed_it_and_undo_gives_the_first_bytes_back(tmp_path, name, seed=0):
    files, chance = write_files(tmp_path, name), random.Random(f"{name} {seed}")
    history = History(tilemap := opened(tmp_path / name))
    for _save in range(4):
        for edit in chance.choices(EDITS, k=2):
            edit(history, chance)
            history.commit()
        for edit in chance.choices(OBJECT_EDITS, k=3):
            if tilemap.objects:
                edit(history, chance)
            history.commit()
        save_with_a_yes(tilemap)
        again = opened(tmp_path / name)
        assert same_cells(again, tilemap)
        assert scene(again) == pytest.approx(scene(tilemap), abs=1e-4)
        assert described(again) == described(tilemap)
    while history.done:
        history.undo()
    save_map(tilemap)
    assert {file: (tmp_path / file).read_bytes().decode() for file in files} == files


def test_an_image_layer_gets_both_offsets_as_tiled_reads_neither_alone(tmp_path):
    write_files(tmp_path, "csv.tmx")
    stage = load_map(tmp_path / "csv.tmx")
    stage.resize(top=2)
    save_map(stage)
    assert '<imagelayer id="3" name="sky" offsetx="0" offsety="16"/>' in stage.path.read_text()


def test_an_infinite_map_keeps_its_coordinates_and_gains_no_chunk_over_another(tmp_path):
    write_files(tmp_path, "infinite.tmj")
    for sides in ({"left": -1, "top": -2}, {"left": 3, "top": 3, "fill": 1}):
        stage = load_map(tmp_path / "infinite.tmj")
        stage.resize(**sides)
        save_map(stage)
    _sky, layer, things = json.loads(stage.path.read_text())["layers"]
    assert (layer["startx"], layer["starty"], layer["width"], layer["height"]) == (-6, -1, 10, 8)
    assert sum(len(chunk["data"]) for chunk in layer["chunks"]) == 10 * 8
    assert things["objects"] == OBJECTS[1:]


def test_a_converted_copy_has_the_objects_where_the_resize_put_them(tmp_path):
    write_files(tmp_path, "finite.tmj")
    stage = load_map(tmp_path / "finite.tmj")
    stage.resize(left=-1, top=1)
    save_map(stage, tmp_path / "copy.tmx")
    assert scene(load_map(tmp_path / "copy.tmx")) == scene(stage)


def test_the_rows_of_a_staggered_map_are_added_in_pairs(tmp_path):
    (path := tmp_path / "a.tmx").write_text(tmx(rows("@", glue=","), orientation="staggered"))
    stage = load_map(path)
    with pytest.raises(MapError, match="in pairs"):
        stage.resize(top=1)
    stage.resize(left=1, top=2, bottom=1)
    assert stage.objects[0].rect.topleft == (8.5, 16)
