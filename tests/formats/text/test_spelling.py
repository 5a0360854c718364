"""What saving writes into a cell: the program must read exactly what was painted, or nothing is written."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mapfiles import table, written

from gridarcade.formats.load import load_map
from gridarcade.formats.save import CannotSaveInPlace, save_map

BRACES = "{{1,1,1,1},{1,«0»,2,1},{1,1,1,1}}"
BRACKETS = "[[1,1,1,1],[1,«0»,2,1],[1,1,1,1]]"
NAMED = "{{W,W,W,W},{W,«F»,F,W},{W,W,W,W}}"
NAMED_LISTS = "[[W,W,W,W],[W,«F»,F,W],[W,W,W,W]]"
LINES = "\n#####\n#«.»..#\n#####\n"
CELL = re.compile("«(.*)»")


def of(owner, cells):
    return re.sub("[WF]", rf"{owner}\g<0>", cells)


def paint(folder, name, template, *chips):
    """Paints from x 1, y 1 on, which the template marks with « and », and gives the saved text."""
    path = written(folder, CELL.sub(r"\1", template), name)
    tilemap = load_map(path)
    numbers = {spelling: chip for chip, spelling in tilemap.unknown.items()}
    for x, chip in enumerate(chips, 1):
        tilemap.layers[0].cells[1, x] = (numbers.get(chip) or ord(chip)) if isinstance(chip, str) else chip
    save_map(tilemap)
    return path.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "template", "chip", "word"),
    [
        ("a.c", f"enum {{F, W, /* deep */ SEA}};\nint m[3][4] = {NAMED};", 2, "SEA"),
        ("a.c", f"enum {{F, W}};\nenum {{UP, DOWN, LEFT}};\nint m[3][4] = {NAMED};", 2, "2"),
        ("a.c", f"enum {{F, W, TILE_COUNT}};\nint m[3][4] = {NAMED};", 2, "2"),
        ("a.c", f"#define T_F 0\n#define T_W 1\n#define T_SPEED 2\nint m[3][4] = {of('T_', NAMED)};", 2, "2"),
        ("a.cpp", f"enum class T : char {{F, W, SEA = 200}};\nT m[3][4] = {of('T::', NAMED)};", 200, "T::SEA"),
        ("a.py", f"class T(Enum):\n    F = 0\n    W = 1\n    SEA = 2\nm = {of('T.', NAMED_LISTS)}", 2, "T.SEA"),
        ("a.py", f"F = 0\nW = 1\nLIVES = 3\nm = {NAMED_LISTS}", 3, "3"),
        ("a.c", f"static const long\nm[3][4] = // the level\n{BRACES};", -337, "-337"),
        ("a.c", f"#include <stdint.h>\ntypedef uint16_t tile;\ntile m[3][4] = {BRACES};", 60000, "60000"),
        ("a.c", f"int m[1][3][4] = {{{BRACES}}};", 337, "337"),
        ("a.cpp", f"std::array<std::array<int, 4>, 3> m{{{BRACES}}};", 337, "337"),
        ("a.c", f"struct Level one = {{7, {BRACES}}};", 127, "127"),
        ("a.c", f"tile m[3][4] = {BRACES.replace('2', '500')};", 337, "337"),
        ("a.cs", f"byte[,] m = {BRACES};", 200, "200"),
        ("a.java", f"void load() {{ m = new int[][] {BRACES}; }}", 337, "337"),
        ("a.py", f"m = np.array({BRACKETS})", 337, "337"),
        ("a.py", "m = []\nm.append([1, 1, 1, 1])\nm.append([1, «0», 2, 1])\nm.append([1, 1, 1, 1])", 337, "337"),
        ("a.py", f"m = np.array({BRACKETS}, dtype=np.uint16)", 337, "337"),
        ("a.js", f"const level = {{name: 'One', rows: {BRACKETS}}};", 337, "337"),
        ("a.py", "m = [[1, 1, 1, 1], [1, «00», 00, 1], [1, 1, 1, 1]]", 5, "5"),
        ("a.py", "m = [[b'#', b'#'], [b'#', «b'.'»]]", "~", "b'~'"),
        ("a.c", "long m[2][2] = {{1u, 1u}, {1u, «0u»}};", -1, "-1"),
        ("a.py", f"m = '''{LINES}'''", '"', '"'),
        ("a.py", 'm = """\n#\\\\###\n\\"«.»..#\n#####\n"""', "~", "~"),
        ("a.js", f"const m = `{LINES}`;", "$", "$"),
        ("a.js", f"const m = `{LINES}`;", "`", "\\`"),
        ("a.txt", "31 17 42 17\n31 «17» 42 17\n", 4, "4"),
        ("a.txt", "31  17  42\n31  «17»  42\n", 337, "337"),
        ("a.csv", "31, 17, 42\n31, «17», 42\n", 4, "4"),
        ("a.py", 'm = """\n    31 17 42 17\n    31 «17» 42 17\n    31 17 42 17\n"""', 4, "4"),
        ("a.c", "int m[2][3] = {\n{31,17,42},\n{31,«17»,42}};", 4, "4"),
        ("a.txt", "31 17  2\n31 «17» 42\n", 4, " 4"),
        ("a.txt", " 1 17 42\n31 «17» 42\n", 4, " 4"),
        ("a.txt", "  1   1   1\n  1 «  1»   1\n", 337, "337"),
    ],
)
def test_a_chip_is_spelled(tmp_path, name, template, chip, word):
    assert paint(tmp_path, name, template, chip) == CELL.sub(lambda _: word, template)


@pytest.mark.parametrize(
    ("name", "template", "chips", "reason"),
    [
        ("a.c", f"#define TILE unsigned char\nTILE m[3][4] = {BRACES};", [337], "array cannot hold"),
        ("a.c", f"short unsigned int m[3][4] = {BRACES};", [-1], "array cannot hold"),
        ("a.c", f"char m[3][4] = {BRACES};", [200], "array cannot hold"),
        ("a.c", f"unsigned char a = 0, m[3][4] = {BRACES};", [337], "not known for sure"),
        ("a.c", f"int n;\nstruct Level one = {{7, {BRACES}}};", [128], "from 0 to 127"),
        ("a.c", f"tile m[3][4] = {BRACES};", [-1], "not known for sure"),
        ("a.c", f'#include "tile.h"\ntile m[3][4] = {BRACES.replace("2", "1")};', [2], "from 0 to 1 "),
        ("a.cpp", f"std::pair<int, Grid> m = {{1, {BRACES}}};", [337], "not known for sure"),
        ("a.cpp", f"enum T {{F, W}};\nstruct Level one = {{7, {NAMED}}};", [2], "enum"),
        ("a.c", f"enum {{F, W, FAR = 300}};\nunsigned char m[3][4] = {NAMED};", [300], "array cannot hold"),
        ("a.java", f"void load() {{ m = new byte[][] {BRACES}; }}", [200], "array cannot hold"),
        ("a.py", f"class T(Enum):\n    F = 0\n    W = 1\nm = {of('T.', NAMED_LISTS)}", [2], "enum"),
        ("a.py", f"m = np.array({BRACKETS},\n    dtype=bool)", [5], "array cannot hold"),
        ("a.py", f"m = np.array({BRACKETS}, dtype=TILE)", [337], "not known for sure"),
        ("a.py", "m = [bytearray([1, 1, 1]), bytearray([1, 0, 1])]", [337], "array cannot hold"),
        ("a.py", f"m = [bytes(row) for row in {BRACKETS}]", [337], "not known for sure"),
        ("a.cpp", "enum T {W = 1, X};\nT m[3][4] = {{W,W,W,W}, {W,X,X,W}, {W}};", [0], "enum"),
        ("a.js", "const m = new Uint8Array([\n1,1,1,1,\n1,0,2,1,\n1,1,1,1]);", [256], "array cannot hold"),
        ("a.ts", "const m = [[true, true], [true, false]];", [2], "array cannot hold"),
        ("a.c", r'char *m[] = {"#####", "\x23...#", "#####"};', "a", "one thing"),
        ("a.c", r'char *m[] = {"#####", "\43...#", "#####"};', "1", "one thing"),
        ("a.c", 'char *m[] = {"#####", "#...#", "#####"};', "??-", "one thing"),
        ("a.js", f"const m = `{LINES}`;", "${", "one thing"),
        ("a.js", "const m = `\n#####\n#.{.#\n#####\n`;", "$", "one thing"),
        ("a.js", 'const m = ["#####", "#...#", "#####"];', "\N{SNAKE}", "one cell"),
        ("a.py", 'm = [b"#####", b"#...#", b"#####"]', "é", "one cell"),
        ("a.py", 'm = [r"#####", r"#...#", r"#####"]', '"', "something else"),
        ("a.py", f'm = """{LINES}""".split()', " ", "something else"),
        ("a.java", f'String m = """{LINES}""";', "... ", "trims"),
    ],
)
def test_what_the_program_might_misread_is_refused(tmp_path, name, template, chips, reason):
    with pytest.raises(CannotSaveInPlace, match=reason):
        paint(tmp_path, name, template, *chips)
    assert (tmp_path / name).read_text("utf-8") == CELL.sub(r"\1", template)


UNKNOWN = "int m[3][6] = {{1,1,1,1,1,1}, {1,«0»,0,DOOR,roll(6),1}, {1,1,1,1,1,1}};"


@pytest.mark.parametrize(("chip", "word"), [(7, "7"), ("DOOR", "DOOR")])
def test_unknown_chips_are_kept_and_a_name_can_be_painted(tmp_path, chip, word):
    assert paint(tmp_path, "a.cpp", UNKNOWN, chip) == CELL.sub(word, UNKNOWN)


def test_an_unknown_call_is_not_copied(tmp_path):
    with pytest.raises(CannotSaveInPlace, match="another number"):
        paint(tmp_path, "a.cpp", UNKNOWN, "roll(6)")


PRELUDE = """import numpy as np
from enum import IntEnum
FLOOR, WALL = 0, 1
class Tile(IntEnum):
    GRASS = 2
    SEA = 3
    LAVA = 200
def later():
    SAND = 4
"""
NUMBERS = ["0", "1", "00", "17", "0x1F", "0b11", "0o17", "1_0", "WALL", "FLOOR", "Tile.SEA", "WALL + 2 * 3", "(5)"]
ROW_FORMS = ["[{}]", "({})", "list([{}])", "bytearray([{}])"]
MAP_FORMS = ["[{}]", "({})", "np.array([{}])", "np.array([{}], dtype=np.uint8)", "np.array([{}]).astype('int8')"]
LETTERS = ["#", "#", "#", ".", ".", "S", r"\x2e", r"\56", r"\\"]


def grids(cells):
    return st.lists(st.lists(st.sampled_from(cells), min_size=4, max_size=4), min_size=3, max_size=3)


def strokes(chips):
    return st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3), chips), min_size=1, max_size=5)


def saves_as_python_reads(folder, source, painted):
    """Whether it was saved. If not, the file is as it was."""
    path = written(folder, source, "level.py")
    tilemap = load_map(path)
    cells = tilemap.layers[0].cells
    assert read_by_python(source) == cells.tolist()
    for y, x, chip in painted:
        cells[y, x] = chip
    try:
        save_map(tilemap)
    except CannotSaveInPlace:
        assert path.read_text("utf-8") == source
        return False
    assert read_by_python(path.read_text("utf-8")) == cells.tolist()
    return True


def read_by_python(source):
    exec(source, names := {})
    return [[ord(cell) if isinstance(cell, str) else int(cell) for cell in row] for row in names["map"]]


@settings(max_examples=150)
@given(
    grids(NUMBERS),
    st.sampled_from(ROW_FORMS),
    st.sampled_from(MAP_FORMS),
    st.sampled_from([",", ", ", " ,  "]),
    strokes(st.integers(-2, 9) | st.sampled_from([127, 128, 200, 255, 256, 70_000])),
)
def test_python_reads_painted_numbers(tmp_path_factory, grid, row_form, map_form, comma, painted):
    rows = "".join(f"\n    {row_form.format(comma.join(row))},  # a row" for row in grid) + "\n"
    source = f"{PRELUDE}map = {map_form.format(rows)}\nLATE = 5\n"
    saved = saves_as_python_reads(tmp_path_factory.getbasetemp(), source, painted)
    plain = "byte" not in row_form and "int8" not in map_form
    assert saved or not (plain or all(0 <= chip < 128 for _, _, chip in painted))


@settings(max_examples=150)
@given(
    grids(LETTERS),
    st.sampled_from(["", "b", "u"]),
    st.sampled_from(["'", '"', '"""']),
    strokes(st.sampled_from([*map(ord, "#. \\'\"{}07anxé■")])),
)
def test_python_reads_painted_characters(tmp_path_factory, grid, prefix, quote, painted):
    rows = "".join(f"    {prefix}{quote}{''.join(row)}#{quote},\n" for row in grid)
    saved = saves_as_python_reads(tmp_path_factory.getbasetemp(), f"map = [\n{rows}]\n", painted)
    assert saved or any(chr(chip) in "07é■" for _, _, chip in painted)


@pytest.mark.parametrize("name", ["map.csv", "map.txt", "map.py"])
@pytest.mark.parametrize("x", range(3))
def test_a_short_number_at_the_end_of_a_row_is_no_sign_of_padding(tmp_path, name, x):
    def text(rows):
        if name == "map.py":
            return "m = [\n" + table(",", "[", "],", rows=rows) + "]\n"
        return table("," if name == "map.csv" else " ", rows=rows)

    rows = [[-1, -1, -1], [-1, -1, -1], [-1, -1, 5]]
    path = written(tmp_path, text(rows), name)
    tilemap = load_map(path)
    tilemap.layers[0].cells[0, x] = rows[0][x] = 1
    save_map(tilemap)
    assert path.read_text() == text(rows)
