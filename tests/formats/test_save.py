import os
import shutil
import subprocess
from importlib.resources import files

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mapfiles import ROOM, ROWS, rows_of, table, written

from gridarcade.errors import MapError
from gridarcade.formats.convert import convert, same_cells
from gridarcade.formats.load import load_map, load_maps
from gridarcade.formats.registry import writers
from gridarcade.formats.save import CannotSaveInPlace, ChangedOnDisk, save_map
from gridarcade.formats.versions import VERSIONS_KEPT, previous_versions
from gridarcade.tilemap.model import TileMap

TWO = "int a[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};\nint b[3][4] = {{2,2,2,2},{2,0,0,2},{2,2,2,2}};\n"


def why_not_in_place(tilemap):
    with pytest.raises(CannotSaveInPlace) as refused:
        save_map(tilemap)
    return refused.value.cause


def painted(path, chip, x=1, y=1, **options):
    tilemap = load_map(path, **options)
    tilemap.layers[0].cells[y, x] = ord(chip) if isinstance(chip, str) else chip
    return tilemap


def resize(tilemap, width, height, chip):
    cells = np.full((height, width), chip, np.int32)
    kept = tilemap.layers[0].cells[:height, :width]
    cells[: len(kept), : kept.shape[1]] = kept
    tilemap.width, tilemap.height, tilemap.layers[0].cells = width, height, cells


# The cell at x 1, y 1 is painted, and the text between < and | becomes the text between | and >.
EDITS = [
    ("a.csv", "# mine\r\n1,1,1,,\r\n1,<0|12>,1,,\r\n", 12),
    ("a.csv", "10,11\n12,<13|5>\n", 5),
    ("a.csv", "003,337\n003,<337|009>\n", 9),
    ("a.csv", '"1";"1"\n"1";<"0"|"-1">\n', -1),
    ("a.csv", "1,,1\n1,<0|>,1\n", -1),
    ("a.csv", "1,1,1\n1,<|4>,1\n", 4),
    ("a.csv", "１，１\n１，<０|２５>\n", 25),
    ("a.csv", "1.00e+00 1.00e+00\n1.00e+00 <0.00e+00|1.234e+03>\n", 1234),
    ("a.csv", "W,W,W\nW,<.|~>,W\n", "~"),
    ("a.txt", "  1 337   1\n  1 <337|  5>   1\n", 5),
    ("a.txt", "  1 337   1\n  1 <  5|337>   1\n", 337),
    ("a.txt", "12, 7,   1\n1,  <337, |5,   >1\n", 5),
    ("a.txt", "3 2\n101\n1<0|7>1\n", 7),
    ("a.txt", "#####\n#<|~>\n#####\n", "~"),
    ("a.c", "int m[2][2] = {{003, 337}, // a\n {003, <337|003>}};", 3),
    ("a.c", "int m[2][2] = {{003, 337}, // a\n {003, <337|005>}};", 5),
    ("a.c", "int m[2][2] = {\n{003,337},\n{003,<003|  9>}};", 9),
    ("a.c", "int m[2][2] = {\n{063,337},\n{003,<003| 63>}};", 63),
    ("a.c", "int m[2][2] = {\n{063,337},\n{003,<003|063>}};", 51),
    ("a.cs", "int[,] m = {\n{003,337},\n{003,<003|009>}};", 9),
    ("a.c", "int m[2][2] = {{0x0a, 0x01}, {0x00, <0x00|0x1f>}};", 31),
    ("a.c", "enum {AIR, WALL, SEA};\nint m[2][2] = {{WALL, AIR}, {WALL, <AIR|SEA>}};", 2),
    ("a.c", "#define W 2\n#define A 1\nint m[2][W] = {{A, A}, {A, <A|2>}};", 2),
    ("a.c", "#define T_A 1\n#define T_B 7\nint m[2][2] = {{T_A, T_A}, {T_A, <T_A|7>}};", 7),
    ("a.c", "int m[2][3] = {{1, 1, 1}, {1<|, 5>}};", 5),
    ("a.c", "int m[2][2] = {{1, 1}, {1, <1 + 2|5> /* x */}};", 5),
    ("a.c", "int m[] = {\n1,1,1,\n\n1,<0|2>,1, // b\n};", 2),
    ("a.c", "int m[] = { 3, 3,\n1,1,1,\n1,<0|2>,1,\n1,1,1};", 2),
    ("a.c", "int m[2][2][2] = {1,1, 1,<0|2>, 3,3, 3,3};", 2),
    ("a.c", "int m[2][2] = {{1, 1},\n#if 0\n{9, 9}\n#else\n{1, <0|2>}\n#endif\n};", 2),
    ("a.c", 'char m[] = "\\\n#####\\\n#<.|~>..#\\\n#####";', "~"),
    ("a.csv", "1,-2\n1,<0|-2>\n", -2),
    ("a.c", "char m[2][3] = {{'#','#','#'},{'#',<' '|'\\''>,'#'}};", "'"),
    ("a.c", 'char *m[] = {"#####", "\\\\< |\\">  #", "#####"};', '"'),
    ("a.cs", "enum T { A, B }\nT[,] m = {{T.A, T.A}, {T.A, <T.A|T.B>}};", 1),
    ("a.py", "m = [[1] * 3, [1, <0|12>, 1], [1] * 3]", 12),
    ("a.py", "m = [[True, True], [True, <True|False>]]", 0),
    ("a.py", 'm = """\n    #####\n    #<.|\\\\>..#\n    #####\n"""', "\\"),
    ("a.js", "m = ['1111', '1<0|7>01', '1111']", 7),
    ("a.json", '{"w": 1, "map": [[1.0, 1.0],\n[1.0, <null|3.0>]]}', 3),
]


@pytest.mark.parametrize(("name", "template", "chip"), EDITS)
def test_only_the_cell_changes(tmp_path, name, template, chip):
    before, rest = template.split("<", 1)
    old, rest = rest.split("|", 1)
    new, after = rest.split(">", 1)
    path = written(tmp_path, before + old + after, name)
    tilemap = painted(path, chip)
    save_map(tilemap)
    assert path.read_bytes().decode() == before + new + after


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp932"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_the_encoding_and_line_ends_stay(tmp_path, encoding, newline):
    text = "ステージ１\n■■■■\n■{}□■\n■■■■".replace("\n", newline)
    path = written(tmp_path, text.format("□").encode(encoding))
    named = encoding if encoding == "utf-16-be" else None  # it has no byte-order mark
    save_map(painted(path, "■", encoding=named))
    assert path.read_bytes() == text.format("■").encode(encoding)


@pytest.mark.parametrize(
    ("name", "content", "chip", "reason"),
    [
        ("a.py", "m = [[1, 0, 1], [1] * 3]", 5, "x 1, y 1 is computed"),
        ("a.py", "ROW = [1, 0]\nm = [ROW, ROW]", 5, "computed"),
        ("a.py", "m = [[1, 0]] * 2", 5, "computed"),
        ("a.c", "unsigned char m[2][2] = {{1, 1}, {1, 0}};", 337, "type"),
        ("a.c", "uint16_t m[2][2] = {{1, 1}, {1, 0}};", -1, "type"),
        ("a.java", "byte[][] m = {{1, 1}, {1, 0}};", 200, "type"),
        ("a.cs", "enum T { A, B }\nT[,] m = {{T.A, T.A}, {T.A, T.B}};", 5, "type"),
        ("a.c", 'char m[3][5] = {"####", "#  #", "####"};', "■", "type"),
        ("a.c", "char m[2][2] = {{'1', '1'}, {'1', '0'}};", 12, "one digit"),
        ("a.txt", "111\n101\n", 10, "one digit"),
        ("a.txt", "###\n# #\n", -1, "cannot hold"),
        ("a.txt", "■■■■\n■□□■\n".encode("cp932"), "é", "encoding"),
        ("a.csv", "W,W,W\nW,.,W\nW,W,W\n", ",", "read back"),
    ],
)
def test_what_cannot_be_exact_is_refused(tmp_path, name, content, chip, reason):
    path = written(tmp_path, content, name)
    before, tilemap = path.read_bytes(), painted(path, chip)
    assert reason in why_not_in_place(tilemap)
    with pytest.raises(CannotSaveInPlace, match=reason):
        save_map(tilemap)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("before", "size", "after"),
    [
        ("3 2\r\n1, 2, 3,\r\n4, 5, 6,\r\nend", (4, 3), "4 3\r\n1, 2, 3, 7,\r\n4, 5, 6, 7,\r\n7, 7, 7, 7,\r\nend"),
        ("# width 3\n1,2,3\n4,5,6\n7,8,9\n", (2, 2), "# width 2\n1,2\n4,5\n"),
        ("[[1, 2],\n [3, 4]]", (3, 3), "[[1, 2, 7],\n [3, 4, 7],\n [7, 7, 7]]"),
        ("Hall\n111\n101\n", (4, 3), "Hall\n1117\n1017\n7777\n"),
    ],
)
def test_a_table_can_change_size(tmp_path, before, size, after):
    path = written(tmp_path, before)
    resize(tilemap := load_map(path), *size, 7)
    save_map(tilemap)
    assert path.read_bytes().decode() == after


def test_other_maps_say_why_not(tmp_path):
    assert "copy" in why_not_in_place(load_map(files("gridarcade.maps") / "classic.csv"))
    assert "no file" in why_not_in_place(TileMap.of("new", ROWS))


@pytest.mark.parametrize("suffix", writers())
def test_a_file_that_save_as_wrote_takes_any_later_edit(tmp_path, suffix):
    save_map(tilemap := TileMap.of("new", ROWS), path := tmp_path / f"a{suffix}")
    for saved in (tilemap, None):
        saved = saved or load_map(path)
        resize(saved, saved.width + 1, saved.height, 2)
        save_map(saved)
        assert same_cells(load_map(path), saved)


def test_an_8_bit_fmf_is_never_widened(tmp_path):
    save_map(TileMap.of("new", ROWS), path := tmp_path / "a.fmf")
    assert "8-bit" in why_not_in_place(painted(path, 337))


FILES = {
    "a.csv": "Title\n" + table(after=",,"),
    "b.txt": table(" ", word=lambda chip: f"{chip:3}"),
    "c.c": "int m[] = { // x\n" + table(after=",", word=lambda chip: f"{chip:03o}") + "};",
    "d.json": str(ROWS),
    "e.py": f"m = {ROOM}",
    "f.txt": "\n".join(ROOM),
}


@pytest.mark.parametrize("name", FILES)
@given(
    st.lists(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 3), st.integers(-1, 400)), max_size=6), max_size=3)
)
def test_any_edits_are_saved_exactly(tmp_path_factory, name, rounds):
    path = written(tmp_path_factory.getbasetemp(), FILES[name], name)
    tilemap = load_map(path)
    for edits in rounds:
        for x, y, chip in edits:
            tilemap.layers[0].cells[y, x] = ord("#~.*"[chip % 4]) if tilemap.characters else chip
        save_map(tilemap)
        assert same_cells(load_map(path), tilemap)


@pytest.mark.parametrize("name", FILES)
def test_no_edit_writes_nothing(tmp_path, name):
    path = written(tmp_path, FILES[name], name)
    save_map(load_map(path))
    assert (path.read_text(), previous_versions(path).exists()) == (FILES[name], False)


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_gcc_reads_the_edited_cells(tmp_path):
    main = '#include <stdio.h>\nint main(void) { for (int i = 0; i < 20; i++) printf("%d ", m[i]); }'
    tilemap = load_map(written(tmp_path, f"{FILES['c.c']}\n{main}", "a.c"))
    tilemap.layers[0].cells[0] = [9, 63, 7, 337, -1]
    save_map(tilemap)
    subprocess.run(["gcc", "a.c", "-o", "a"], cwd=tmp_path, check=True)
    printed = subprocess.run([tmp_path / "a"], capture_output=True, check=True).stdout.split()
    assert list(map(int, printed)) == tilemap.layers[0].cells.ravel().tolist()


def test_two_maps_of_one_file_in_turn(tmp_path):
    path = written(tmp_path, TWO, "a.c")
    first, second = painted(path, 337), painted(path, 5, pick="b")
    for tilemap in (first, second, first):
        save_map(tilemap)
    assert [rows_of(found)[1][1] for found in load_maps(path)] == [337, 5]


def test_two_copies_of_one_map_conflict(tmp_path):
    path = written(tmp_path, TWO, "a.c")
    first, second = painted(path, 337), painted(path, 5, x=2)
    save_map(first)
    with pytest.raises(ChangedOnDisk):
        save_map(second)


@pytest.mark.parametrize(("theirs", "kept"), [(TWO + "// new\n", TWO + "// new\n"), ("", TWO)])
def test_a_change_on_disk_needs_force_and_is_kept(tmp_path, theirs, kept):
    path = written(tmp_path, TWO, "a.c")
    tilemap = painted(path, 5)
    path.write_text(theirs)
    with pytest.raises(ChangedOnDisk):
        save_map(tilemap)
    assert path.read_text() == theirs
    save_map(tilemap, force=True)
    assert path.read_text() == kept.replace("1,0,0", "1,5,0")
    assert [file.read_text() for file in previous_versions(path).iterdir()] == [theirs]


@pytest.mark.parametrize(
    "theirs",
    [
        "int lives = 30;",
        TWO.replace("{1,0,0,1}", "{1,0,0,1"),
        TWO.replace("int a", "int other").replace("1,0,0", "7,7,7"),
    ],
    ids=["gone", "half typed", "another in its place"],
)
def test_force_never_undoes_the_rest_of_the_file(tmp_path, theirs):
    tilemap = painted(path := written(tmp_path, TWO, "a.c"), 5)
    path.write_text(theirs)
    with pytest.raises(CannotSaveInPlace):
        save_map(tilemap, force=True)
    assert path.read_text() == theirs


def test_a_write_by_another_program_during_the_save_stays(tmp_path, monkeypatch):
    tilemap = painted(path := written(tmp_path, TWO, "a.c"), 5)
    monkeypatch.setattr(os, "fsync", lambda _: path.write_text(TWO + "// new"))
    with pytest.raises(ChangedOnDisk):
        save_map(tilemap)
    assert path.read_text() == TWO + "// new"


def test_converting_keeps_the_file_that_it_replaces(tmp_path):
    out = written(tmp_path, "mine", "out.csv")
    convert(TileMap.of("new", ROWS), out, force=True)
    assert [file.read_text() for file in previous_versions(out).iterdir()] == ["mine"]


def test_a_name_that_is_too_long_is_an_error(tmp_path):
    with pytest.raises(MapError, match="cannot be written"):
        save_map(TileMap.of("new", ROWS), tmp_path / f"{'a' * 300}.csv")


def test_a_folder_that_can_no_longer_be_entered_is_an_error(tmp_path, shut):
    tilemap = painted(written(tmp_path, table()), 5)
    shut(tmp_path)
    for path in (None, tmp_path / "copy.csv"):
        with pytest.raises(MapError, match="permission denied"):
            save_map(tilemap, path)


def test_a_deleted_file_needs_force(tmp_path):
    tilemap = painted(path := written(tmp_path, table()), 5)
    path.unlink()
    with pytest.raises(ChangedOnDisk, match="deleted"):
        save_map(tilemap)
    save_map(tilemap, force=True)
    assert same_cells(load_map(path), tilemap)


def test_the_first_and_the_latest_versions_are_kept(tmp_path, home):
    tilemap = load_map(path := written(tmp_path, table()))
    for chip in range(20, 50):
        tilemap.layers[0].cells[0, 0] = chip
        save_map(tilemap)
    kept = [file.read_text() for file in sorted(previous_versions(path).iterdir())]
    assert (len(kept), kept[0], kept[-1][:3]) == (VERSIONS_KEPT + 1, table(), "48,")
    assert previous_versions(path).is_relative_to(home)


def test_nothing_is_replaced_that_cannot_be_kept(tmp_path, home):
    (home / "previous").write_text("in the way")
    tilemap = painted(path := written(tmp_path, table()), 5)
    with pytest.raises(MapError, match="previous version"):
        save_map(tilemap)
    assert path.read_text() == table()


def test_save_as_copies_or_converts_and_moves_on(tmp_path):
    tilemap = painted(path := written(tmp_path, TWO, "a.c"), 5)
    save_map(tilemap, tmp_path / "b.c")
    assert (path.read_text(), (tmp_path / "b.c").read_text()) == (TWO, TWO.replace("1,0,0", "1,5,0"))
    save_map(tilemap, tmp_path / "c.csv")
    tilemap.layers[0].cells[0, 0] = 9
    save_map(tilemap)
    assert (tmp_path / "c.csv").read_text() == "9,1,1,1\n1,5,0,1\n1,1,1,1\n"
    with pytest.raises(MapError, match="exists"):
        save_map(tilemap, path)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.cpp", "enum class T {F, W};\nconstexpr T W = T::W, F = T::F;\nT m[2][4] = {{W, W, W, W}, {W, F, F, W}};"),
        ("a.c", "typedef unsigned char tile;\ntile m[2][4] = {{1, 1, 1, 1}, {1, 0, 0, 1}};"),
        ("a.cpp", "using tile = std::uint8_t;\ntile m[2][4] = {{1, 1, 1, 1}, {1, 0, 0, 1}};"),
        ("a.py", "m = np.array([[1, 1, 1, 1], [1, 0, 0, 1]], dtype=np.uint8)"),
        ("a.py", "m = np.array([[1, 1, 1, 1], [1, 0, 0, 1]]).astype('uint8')"),
    ],
)
def test_a_type_that_is_named_elsewhere_still_limits_the_chips(tmp_path, name, code):
    tilemap = load_map(written(tmp_path, code, name))
    tilemap.layers[0].cells[1, 1] = 337
    with pytest.raises(CannotSaveInPlace, match="cannot hold chip 337"):
        save_map(tilemap)
    tilemap.layers[0].cells[1, 1] = 1
    save_map(tilemap)
    assert load_map(tilemap.path).layers[0].cells[1].tolist() == [1, 1, 0, 1]
