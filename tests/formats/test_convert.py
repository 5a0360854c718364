import ast
import csv
import shutil
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from mapfiles import ROOM, ROWS, read, rows_of, table, written
from sketches import character_map

from gridarcade.errors import EncodingNeeded, MapError
from gridarcade.formats.convert import convert, same_cells
from gridarcade.formats.load import load_map
from gridarcade.formats.losses import Feature
from gridarcade.formats.registry import writers
from gridarcade.formats.source.writer import as_source
from gridarcade.tilemap.model import Layer, TileMap

NASTY = '*/ "x"\n#error coding: utf-16,=cmd() ??/ \\'
SHAPES = array_shapes(min_dims=2, max_dims=2, max_side=7)


def layered():
    tilemap = TileMap.of("town", ROWS)
    tilemap.layers.append(Layer("roofs", np.where(np.array(ROWS) == 0, 9, -1).astype(np.int32)))
    return tilemap


@pytest.mark.parametrize("suffix", writers())
@given(data=st.data())
def test_numbers_round_trip(tmp_path_factory, suffix, data):
    holds, shape = writers()[suffix].load().holds, data.draw(SHAPES)
    chips = st.integers(holds.chips[0], data.draw(st.sampled_from([1, 9, 400])))
    tilemap = TileMap.of(data.draw(st.text(max_size=8)), data.draw(arrays(np.int32, shape, elements=chips)))
    tilemap.builtin = False
    if holds.layers > 1 and data.draw(st.booleans()):
        tilemap.layers.append(Layer("top", data.draw(arrays(np.int32, shape, elements=chips)), blank=holds.upper_blank))
    if Feature.FLIPS in holds.features and data.draw(st.booleans()):
        flips = data.draw(arrays(np.uint8, shape, elements=st.sampled_from(range(0, 16, 2))))
        tilemap.layers[0].flips = flips * (tilemap.layers[0].cells >= 0)
    out = tmp_path_factory.getbasetemp() / f"numbers{suffix}"
    convert(tilemap, out, force=True)
    assert same_cells(load_map(out), tilemap)


@pytest.mark.parametrize("suffix", [suffix for suffix, writer in writers().items() if writer.load().holds.characters])
@given(cells=arrays(np.int32, SHAPES, elements=st.sampled_from([*map(ord, "# .ab,;\"'\\?[{=/■é")])))
def test_characters_round_trip(tmp_path_factory, suffix, cells):
    tilemap, out = TileMap.of("drawn", cells, characters=True), tmp_path_factory.getbasetemp() / f"drawn{suffix}"
    convert(tilemap, out, force=True)
    assert same_cells(load_map(out), tilemap)


def test_characters_and_numbers_translate(tmp_path):
    notices = convert(character_map("#SX#", "# ~E"), tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "1,100,6,1\n1,0,2,63\n"
    assert "'X' = 6" in notices[0]


def test_numbers_stay_numbers_in_text_with_single_spaces(tmp_path):
    convert(TileMap.of("", [[1, 1, 1], [100, 0, 63]]), tmp_path / "a.txt")
    assert (tmp_path / "a.txt").read_text() == "1 1 1\n100 0 63\n"


@pytest.mark.parametrize("wrong", [b"1,2\n3,5\n", b"1,2\n3,4\n5,6\n", b"1,2\n3,4\n\n\n5,6\n7,8\n", b"\n"])
@pytest.mark.parametrize("lossy", [False, True])
def test_a_file_that_would_read_back_as_another_map_is_not_written(tmp_path, monkeypatch, wrong, lossy):
    monkeypatch.setattr("gridarcade.formats.text.format.CSV", writers()[".csv"].load()._replace(write=lambda *_: wrong))
    with pytest.raises(MapError, match="would not read back"):
        convert(TileMap.of("", [[1, 2], [3, 4]]), tmp_path / "a.csv", lossy=lossy)
    assert not (tmp_path / "a.csv").exists()


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_japanese_compiles_in_any_encoding(tmp_path, encoding):
    tilemap = character_map("壁表■草", "壁ソ\\🐍", "壁壁壁あ")
    tilemap.headers = {"name": "洞窟 🐍", "作者": "能 \\u0041 ??/"}
    convert(tilemap, tmp_path / "a.h")
    assert (tmp_path / "a.h").read_bytes().isascii()
    again = load_map(tmp_path / "a.h")
    assert same_cells(again, tilemap) and again.headers == tilemap.headers
    checks = " && ".join(f"drawn_map[{y}][{x}] == {chip}" for (y, x), chip in np.ndenumerate(again.layers[0].cells))
    written(tmp_path, f'#include "a.h"\nint main(void) {{ return !({checks}); }}', "main.c")
    options = ["-std=c99", "-Wall", "-Werror", f"-finput-charset={encoding}"]
    subprocess.run(["gcc", *options, "main.c", "-o", "main"], cwd=tmp_path, check=True)
    subprocess.run([tmp_path / "main"], check=True)


@pytest.mark.parametrize("name", ["a.csv", "a.json"])
def test_the_chip_past_the_limit_is_not_taken_for_a_flipped_one(tmp_path, name):
    text = "[[1, 2], [3, {}]]" if name == "a.json" else "1,2\n3,{}\n"
    assert rows_of(load_map(written(tmp_path, text.format(2**28 - 1), name)))[1][1] == 2**28 - 1
    with pytest.raises(MapError, match=r"268435456 is not a chip.*268,435,455"):
        load_map(written(tmp_path, text.format(2**28), name))


@pytest.mark.parametrize(
    ("suffix", "tilemap", "loss", "rest"),
    [
        (".csv", layered(), "2 layers", [[chip or 9 for chip in row] for row in ROWS]),
        (".fmf", TileMap.of("", [[-1, 5]]), "empty cells", [[0, 5]]),
        (".fmf", TileMap.of("", [[70_000, 5]]), "above 65,535", [[0, 5]]),
        (".fmf", TileMap("", "", 1, 1, [Layer("", np.int32([[5]]), np.uint8([[8]]))]), "flipped", [[5]]),
    ],
)
def test_a_loss_needs_leave(tmp_path, suffix, tilemap, loss, rest):
    out = tmp_path / f"a{suffix}"
    with pytest.raises(MapError, match=f"{loss}"):
        convert(tilemap, out)
    assert not out.exists()
    assert loss in convert(tilemap, out, lossy=True)[0]
    assert rows_of(load_map(out)) == rest


def test_an_unknown_extension_lists_the_known(tmp_path):
    with pytest.raises(MapError, match=r"a\.doc.*\.csv .*\.txt"):
        convert(layered(), tmp_path / "a.doc")


@pytest.mark.parametrize("suffix", [".csv", ".txt", ".c", ".py"])
def test_headers_survive(tmp_path, suffix):
    tilemap = character_map(*ROOM)
    tilemap.headers = {"name": 'The "ford", again', "quota": "3"}
    convert(tilemap, tmp_path / f"a{suffix}")
    assert load_map(tmp_path / f"a{suffix}").headers == tilemap.headers


def test_names_stay_text(tmp_path):
    tilemap = TileMap.of(NASTY, ROWS)
    tilemap.headers = {"name": NASTY}
    convert(tilemap, tmp_path / "a.py")
    (assignment,) = ast.parse((tmp_path / "a.py").read_bytes()).body
    assert ast.literal_eval(assignment.value) == ROWS
    convert(tilemap, tmp_path / "a.csv")
    assert [cell[0] for cell in next(csv.reader((tmp_path / "a.csv").read_text().splitlines()))] == ["#"]


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_gcc_reads_the_same_cells(tmp_path):
    maps = [
        load_map(written(tmp_path, "063,003\n-1,0x1F\n")),
        character_map('??/"', "\\\t1%"),
        character_map("■□", "\\é"),
    ]
    program = "#include <stdio.h>\n"
    for number, tilemap in enumerate(maps):
        tilemap.name, tilemap.headers = f"m{number}", {"note": NASTY}
        convert(tilemap, tmp_path / f"{number}.h")
        program += f'#include "{number}.h"\n'
    cells = [(n, y, x) for n, tilemap in enumerate(maps) for y in range(2) for x in range(tilemap.width)]
    prints = "".join(f'printf("%d ", (int)m{n}_map[{y}][{x}]);' for n, y, x in cells)
    written(tmp_path, f"{program}int main(void) {{ {prints} }}", "main.c")
    subprocess.run(["gcc", "-std=c99", "-Wall", "-Werror", "main.c", "-o", "main"], cwd=tmp_path, check=True)
    printed = subprocess.run([tmp_path / "main"], capture_output=True, check=True).stdout.split()
    assert list(map(int, printed)) == [maps[n].layers[0].cells[y, x] for n, y, x in cells]


def test_the_clipboard_gets_the_files_own_language_and_spelling(tmp_path):
    tilemap = load_map(written(tmp_path, "W = 1\nlevel = [[W, 10], [0, W]]", "a.py"))
    assert as_source(tilemap) == "level = [\n    [ W, 10],\n    [ 0,  W],\n]\n"
    assert read(tmp_path, as_source(load_map(written(tmp_path, table()))), "a.c") == [ROWS]


def test_cells_that_rest_on_a_guessed_encoding_are_not_converted(tmp_path):
    text, out = "墙墙墙墙\n墙草水墙\n墙墙墙墙\n", tmp_path / "out.txt"
    path = written(tmp_path, text.encode("gbk"))
    with pytest.raises(EncodingNeeded, match="only a guess"):
        convert(load_map(path), out, lossy=True)
    assert not out.exists()
    convert(load_map(path, encoding="gbk"), out)
    assert out.read_text("utf-8").endswith(text)


def test_a_comment_in_a_guessed_encoding_does_not_stop_a_conversion(tmp_path):
    convert(load_map(written(tmp_path, "// 迷宫\n1,1,1\n1,0,1\n".encode("gbk"))), tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == "1,1,1\n1,0,1\n"
