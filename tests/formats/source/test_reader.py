import json

import pytest
from mapfiles import ROOM, ROWS, read, refusal, rows_of, table, written

from gridarcade.errors import WidthNeeded
from gridarcade.formats.load import load_map, load_maps

BRACES = "{\n" + table(", ", "  {", "},") + "}"
BRACKETS = "[\n" + table(", ", "  [", "],") + "]"
CELLS = [chip for row in ROWS for chip in row]
FLAT = ", ".join(map(str, CELLS))
WRAPPED = table(", ", after=",", rows=[CELLS[:10], CELLS[10:]])
STRINGS = "".join(f'  "{row}",\n' for row in ROOM)
CHARACTER_MAP = "\n".join(ROOM)


def named(array, wall, water="2"):
    return array.replace("12", "_").replace("1", wall).replace("2", water).replace("_,", "12,")


NUMBERS = [
    ("a.c", f"#include <stdio.h>\n#define H 4\nstatic const int map[H][H + 1] = {BRACES};\nint main() {{ return 0; }}"),
    (
        "a.c",
        f'/* {{{{9,9}},{{9,9}}}} */ char *s = "{{{{";\n#if 0\nint old[][2] = {{{{1,2}},{{3,4}}}};\n#endif\nint m[][5] = {BRACES};',
    ),
    (
        "a.c",
        f"int dirs[4][2] = {{{{0,1}},{{1,0}},{{0,-1}},{{-1,0}}}};\nint dx[] = {{0,1,0,1}};\nint m[4][5] = {BRACES};",
    ),
    (
        "a.c",
        f"float v[][4] = {{{{.5,1.5,0.2,0.3}},{{0.1,0.2,0.3,1}},{{1,1,1,1}}}};\nint z[9][9] = {{0}}, y[9][9] = {{{{0}}}};\nint m[4][5] = {BRACES};",
    ),
    ("a.c", f"typedef enum {{ FLOOR, WALL, PIT = 1 << 1 }} Tile;\nTile m[4][5] = {named(BRACES, 'WALL', 'PIT')};"),
    ("a.c", f"#define A (3 - 2) // wall\nconst int B = A * 5 / 2;\nint m[4][5] = {named(BRACES, 'A', '(char)B')};"),
    ("a.c", f"int m[4][5] = {{{FLAT}}};"),
    (
        "a.c",
        f"#define mapWidth 5\n#define mapHeight 4\n#define TILE_W 10\nconst unsigned char map[] =\n{{\n{WRAPPED}}};",
    ),
    ("a.c", f"enum {{ A = 4, COLS }};\nint m[] = {{{FLAT}}};"),
    ("a.c", f"int SCREEN_WIDTH = 10;\nint m[] = {{\n{table(after=', /* row */')}}};"),
    ("a.c", f"struct Level one = {{ .id = 1, .tiles = {BRACES} }};"),
    ("a.c", f'Level one = {{ "Hall", 3, {BRACES}, 0 }};'),
    ("a.ino", f"const uint8_t m[4][5] PROGMEM = {BRACES.replace('12', '0x0Cu')};"),
    (
        "a.cpp",
        f"enum class T : int {{ Air, Wall }};\nenum class U {{ Wall }};\nvoid f() {{ std::vector<std::vector<int>> m{named(BRACES, '(int)T::Wall')}; }}",
    ),
    ("a.cpp", f"std::array<std::array<int, 5>, 4> m = {{{BRACES}}};"),
    ("a.cpp", f"auto f() {{ return std::vector<std::vector<int>>{BRACES}; }}"),
    ("a.java", f"class A {{ int m[][] = {named(BRACES, 'WALL')}; static final int WALL = 1; }}"),
    ("a.java", "class A { A() { load(new int[][] {" + table(",", "new int[] {", "},") + "}); } }"),
    ("a.java", "var m = List.of(\n" + table(",", "List.of(", "),").rstrip(",\n") + ");"),
    ("a.cs", f"#region Maps\nint[,] m = new int[4, 5] {BRACES.replace('12', '012')};\n#endregion"),
    ("a.cs", "var m = new List<List<int>>() {\n" + table(",", "new List<int>() {", "},") + "};"),
    (
        "a.js",
        f"const T = {{ WALL: 1, SEA: 2 }};\nconst re = /['(]/;\nexport default {{ tiles: {named(BRACKETS, 'T.WALL', 'T.SEA')} }};",
    ),
    ("a.js", f"var map = {{ tsize: 10, cols: 5, rows: 4, tiles: [{FLAT}], at(x) {{ return this.tiles[x]; }} }};"),
    ("a.js", f"const grid = new Uint8Array([\n{table(after=',')}]);"),
    ("a.ts", f"export const m: number[][] = {BRACKETS} as const;"),
    (
        "a.py",
        f"import numpy as np\nRED = (255, 0, 0)\nseen = [[0] * 9] * 9\nm = np.array({BRACKETS}, dtype=np.uint8)  # it's [a",
    ),
    ("a.py", f"_, W, SEA = range(3)\nm: list[list[int]] = {named(BRACKETS, 'W', 'SEA')}"),
    ("a.py", f"class T(IntEnum):\n    A = 1\n    B = 2\n\nm = {named(BRACKETS, 'T.A', 'T.B.value')}"),
    ("a.py", f"_ = False\nclass A:\n    def f(self):\n        self.m = {BRACKETS.replace('0', '_')}"),
    ("a.py", "N = 5\nEDGE = [1] * N\nm = [EDGE] + [[1, 0, 12] + [0, 1], (1, 3, 0, 7, 1)] + [N * [2]]"),
    ("a.py", "m = (\n" + table(",", "(", "),") + ")"),
    ("a.py", "m = [\n" + table(" ", '"', '",') + "]"),
    ("a.py", f'm = """\n{table()}"""'),
    ("a.json", json.dumps(ROWS, indent=2)),
    ("a.json", json.dumps([[str(chip) for chip in row] for row in ROWS])),
    ("a.json", json.dumps([[float(chip) for chip in row] for row in ROWS])),
    ("a.json", json.dumps({"start": [1, 1], "foes": [[1, 2], [3, 2]], "world": {"grid": ROWS}})),
    ("a.json", json.dumps({"data": CELLS, "height": 4, "width": 5})),
    ("a.json", f"// mine\n```json\n{BRACKETS}\n```"),
    ("a.txt", f"Here's the map (see below:\n\nint m[4][5] = {BRACES};\n\nThat's all :)"),
    ("a.txt", f"m = {BRACKETS}"),
    ("a.txt", BRACES),
    ("a.html", f"<html><script>\nlet m = {BRACKETS};\n</script></html>"),
    ("a.h", table(after=",")),
    ("a.ino", f"const byte m[] PROGMEM = {{ 5, 4,\n{table(after=',')}}};"),
    ("a.ino", f"const byte m[] = {{\n4, 5, // rows, columns\n{table(after=',')}}};"),
    (
        "a.cpp",
        f"constexpr int W{{1}};\nenum class T {{ A, B, C }};\nint m[4][5] = {named(BRACES, 'W', 'static_cast<int>(T::C)')};",
    ),
    ("a.cpp", "void f() {\n" + table(",", "m.push_back({", "});") + "}"),
    (
        "a.java",
        "void f() {\n" + "".join(f"m[{y}] = new int[] {{{str(row)[1:-1]}}};\n" for y, row in enumerate(ROWS)) + "}",
    ),
    ("a.java", "void f() { " + "".join(f"m[{y}]=new int[]{{{str(row)[1:-1]}}};" for y, row in enumerate(ROWS)) + "}"),
    ("a.js", "var m = new Array(\n" + table(",", "new Array(", "),") + ");"),
    ("a.js", f"const W = 1;\nconst level = {{W: 9, m: {named(BRACKETS, 'W')}}};"),
    ("a.py", f'HEAD = b"""\\\n<a b="1">\n"""\nm = {BRACKETS}'),
    ("a.py", "m = []\n" + table(",", "m.append([", "])")),
    ("a.py", f"W = WALL = 1\nm = {named(BRACKETS, 'W')}"),
]


@pytest.mark.parametrize(("name", "text"), NUMBERS)
def test_arrays_of_numbers(tmp_path, name, text):
    assert read(tmp_path, text, name) == [ROWS]


CHARACTERS = [
    ("a.c", f'char *menu[] = {{"New game", "Options", "Quit game"}};\nchar m[4][8] = {{\n{STRINGS}}};'),
    ("a.c", "char m[4][8] = {" + ",".join(f'{{"{row}"}}' for row in ROOM) + "};"),
    ("a.c", "#define W '#'\nchar m[4][7] = {" + table(",", "{", "},", repr, ROOM).replace("'#'", "W") + "};"),
    ("a.c", "const char *m =\n" + STRINGS.replace('",', '\\n"') + ";"),
    ("a.cpp", "wstring m;\n" + "".join(f'm += L"{row}";\n' for row in ROOM)),
    ("a.cpp", f'auto m = R"(\n{CHARACTER_MAP}\n)";'),
    ("a.java", "void f() {\n" + "".join(f'  tiles.add("{row}");\n' for row in ROOM) + "x = 1; }"),
    ("a.java", "char[][] m = {\n" + STRINGS.replace('",', '".toCharArray(),') + "};"),
    ("a.java", "String m = \n" + STRINGS.replace('",', '\\n" +').rstrip("+\n") + ";"),
    ("a.js", f'const colors = ["#ff0000", "#00ff00", "#0000ff"];\nconst m = `\n{CHARACTER_MAP}`;'),
    ("a.py", "m = [\n" + "".join(f"  list({row!r}),\n" for row in ROOM) + "]"),
    ("a.py", f"m = [list(row) for row in [\n{STRINGS}]]"),
    ("a.py", f'def f():\n    """\n    +++++\n    +---+\n    +++++\n    """\nm = """\\\n{CHARACTER_MAP}\n""".split()'),
    ("a.py", 'm = ["#" * 7, "#S..#E#", "#.~ " + "*.#", "\\x23######"]'),
    ("a.c", "char m[] = {\n" + STRINGS.replace('",', '"') + "};"),
    ("a.c", f"char *m[] = {{\n{STRINGS}  NULL\n}};"),
    ("a.c", 'char m[] = "\\\n' + "\\\n".join(ROOM) + '";'),
    ("a.c", 'char m[] = "' + "\\n\\\r\n".join(ROOM) + '";'),
    ("a.cpp", "const TCHAR *m[] = {" + "".join(f'_T("{row}"),' for row in ROOM) + "};"),
    ("a.cpp", f'auto m = R"map(\n{CHARACTER_MAP}\n)map";'),
    ("a.js", f'const edge = "#".repeat(7);\nconst m = [edge, "{ROOM[1]}", "{ROOM[2]}", edge];'),
    ("a.json", json.dumps({"layout": ROOM})),
    ("a.json", json.dumps([list(row) for row in ROOM])),
    ("a.json", json.dumps({"layout": CHARACTER_MAP})),
]


@pytest.mark.parametrize(("name", "text"), CHARACTERS)
def test_arrays_of_characters(tmp_path, name, text):
    assert read(tmp_path, text, name) == [ROOM]


@pytest.mark.parametrize(
    ("name", "text", "chip"),
    [
        ("a.c", "int m[2][2] = {{063, 1}, {1, 1}};", 51),
        ("a.java", "int[][] m = {{063, 1}, {1, 1}};", 51),
        ("a.js", "m = [[063, 1], [1, 1]];", 51),
        ("a.txt", "int m[2][2] = {{063, 1}, {1, 1}};", 51),
        ("a.txt", "const m = [[063, 1], [1, 1]];", 51),
        ("a.cs", "int[][] m = {{063, 1}, {1, 1}};", 63),
        ("a.txt", "int[,] m = {{063, 1}, {1, 1}};", 63),
        ("a.txt", "{{063, 1}, {1, 1}}", 63),
    ],
)
def test_leading_zeros_mean_what_the_compiler_says(tmp_path, name, text, chip):
    tilemap = load_map(written(tmp_path, text, name))
    assert (rows_of(tilemap)[0][0], tilemap.label(chip)) == (chip, "063")
    assert ["octal" in notice for notice in tilemap.notices] == [True] * (chip == 51)


def test_c_fills_a_declared_size_with_zeros(tmp_path):
    assert read(tmp_path, "int m[3][3] = {{1, 1, 1}, {2}};", "a.c") == [[[1, 1, 1], [2, 0, 0], [0, 0, 0]]]
    assert read(tmp_path, "int m[3][3] = {1, 1, 1, 2};", "a.c") == [[[1, 1, 1], [2, 0, 0], [0, 0, 0]]]


def test_c_fills_short_rows_when_the_size_is_in_another_file(tmp_path):
    tilemap = load_map(written(tmp_path, "int m[H][W] = {\n{1, 1, 1},\n{2, 2},\n{3, 3, 3}};", "a.c"))
    assert rows_of(tilemap) == [[1, 1, 1], [2, 2, 0], [3, 3, 3]]
    assert tilemap.notices[0].startswith("Line 3")


@pytest.mark.parametrize(
    "lines",
    [
        "#if 1|#define W 1|#else|#define W 9|#endif",
        "#define BIG|#ifdef BIG|#define W 1|#else|#define W 9|#endif",
        "#ifdef ELSEWHERE|#define W 9|#else|#define W 1|#endif",
        "#define A 0x2|#if A > 1 && !(B || A % 2)|#define W 1|#else|#define W 9|#endif",
        "#define A 1+1|#if A * 2 == \\|3 /* so */|#define W 1|#else|#define W 9|#endif",
        "#define W 9|#undef W|enum { V, W };",
        "#define V 9|#define W V|#undef V|#define V 1",
        "#define W 1|#ifndef W|#define W 9|#endif",
        "#define W 1|#if 0|#ifdef X|#else|#endif|#define W 9|#endif",
        "#define N 2 // two|#if N == 1|#define W 8|#elif (N == 2)|#define W 1|#else|#define W 9|#endif",
        "#define A|#undef A|#if !defined(A)|#define W 1|#else|#define W 9|#endif",
        "/*|#if 0|*/|#define W 1|#if 1|#endif",
    ],
)
def test_only_the_compiled_branch_counts(tmp_path, lines):
    assert read(tmp_path, lines.replace("|", "\n") + f"\nint m[4][5] = {named(BRACES, 'W')};", "a.c") == [ROWS]


@pytest.mark.parametrize(
    ("name", "text", "names"),
    [
        ("a.c", f"int s[2][4][5] = {{{FLAT}, {FLAT}}};", ["s[0]", "s[1]"]),
        ("a.c", f"int s[2][4][5] = {{{BRACES}, {BRACES}}};", ["s[0]", "s[1]"]),
        ("a.c", f"#define W 5\n#define H 4\nint s[2][W * H] = {{{{{FLAT}}}, {{{FLAT}}}}};", ["s[0]", "s[1]"]),
        ("a.py", f"one = {BRACKETS}\ntwo = {BRACKETS}\nboth = [one, two]", ["one", "two"]),
        ("a.py", f"levels = {{1: {BRACKETS}, 'cave': {BRACKETS}}}", ["levels.1", "levels.cave"]),
        ("a.json", json.dumps([{"name": name, "width": 5, "data": CELLS} for name in "AB"]), ["A", "B"]),
        ("a.json", json.dumps([ROWS, ROWS]), ["a 1", "a 2"]),
    ],
)
def test_several_maps(tmp_path, name, text, names):
    maps = load_maps(written(tmp_path, text, name))
    assert [(found.name, rows_of(found)) for found in maps] == [(name, ROWS) for name in names]


def test_a_list_called_layers_is_one_map(tmp_path):
    (tilemap,) = load_maps(written(tmp_path, f"map = {{cols: 5, rows: 4, layers: [[{FLAT}], [{FLAT}]]}}", "a.js"))
    assert (tilemap.name, rows_of(tilemap, 0), rows_of(tilemap, 1)) == ("map", ROWS, ROWS)


def test_constants_from_another_file_get_stand_ins(tmp_path):
    tilemap = load_map(written(tmp_path, "Tile m[2][3] = {{T::A, T::A, T::B}, {T::B, T::A, T::A}};", "a.cpp"))
    assert [tilemap.label(chip) for chip in rows_of(tilemap)[0]] == ["T::A", "T::A", "T::B"]
    assert "stand-ins" in tilemap.notices[0]


def test_strings_may_be_the_names_of_chips(tmp_path):
    rows = [["grass"] * 4, ["grass", "sea", "sea", "grass"], ["grass"] * 4]
    (tilemap,) = load_maps(written(tmp_path, json.dumps(rows), "a.json"))
    assert [[tilemap.label(chip) for chip in row] for row in rows_of(tilemap)] == rows


def test_a_flat_array_may_need_its_width(tmp_path):
    error = refusal(tmp_path, f"\nint m[] = {{{FLAT}}};", "a.c")
    assert (type(error), error.cell_count, error.line, "several widths" in error.cause) == (WidthNeeded, 20, 2, True)
    assert read(tmp_path, f"int m[] = {{{FLAT}}};", "a.c", width=5) == [ROWS]
    assert "rows of 7" in refusal(tmp_path, f"int m[] = {{{FLAT}}};", "a.c", width=7).cause


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("a.c", f"int m[4][5] = {BRACES.replace('12', '019')};", 3, "octal"),
        ("a.py", f"m = {BRACKETS.replace('12', '012')}", 3, "leading zeros"),
        ("a.c", f"int m[4][5] = {BRACES.replace('12', '1, 2')};", 3, "has 6 cells"),
        ("a.c", f"int m[3][5] = {BRACES};", 5, "3 rows"),
        ("a.c", f"int m[] = {{\n{table(after=',').replace('12,', '')}}};", 3, "has 4 cells"),
        ("a.js", f"m = {BRACKETS.replace('12, ', '')}", 3, "has 4 cells"),
        ("a.js", f"m = {BRACKETS[:-1]}", 1, "never closed"),
        ("a.c", "int m[] = {\n" + "1, 0, 1, 1,\n" * 3 + "1, 0,", 1, "never closed"),
        ("a.py", f"m = {BRACKETS.replace('[2, 2, 2, 2, 2]', 'sea(5)')}", 5, "never run"),
        ("a.py", f"m = {BRACKETS} + more()", None, "No map"),
        ("a.c", f"int m[4][5] = {BRACES.replace('12,', '12')};", 3, "comma is missing"),
        ("a.c", f"#define TWO 0, 0\nint m[4][5] = {BRACES.replace('12, 0', 'TWO')};", 4, "TWO is not one cell"),
        ("a.c", f"#define X(a) a, a\nint m[4][5] = {BRACES.replace('12, 0', 'X(2)')};", 4, "not one cell"),
        ("a.c", f"int m[4][5] = {BRACES.replace('12, 0', '[3] = 2')};", 3, "not one cell"),
        ("a.c", f"#define A A+A\nint m[4][5] = {BRACES.replace('12', 'A*2')};", 4, "A*2"),
        ("a.py", f"m = {BRACKETS.replace('7, 1]', '7, 1][::-1]')}", 4, "never run"),
        ("a.js", f"m = {BRACKETS.replace('12', '...more')}", 3, "not one cell"),
        ("a.py", f"m = {BRACKETS.replace('12', '0.5')}", 3, "not a whole number"),
        ("a.py", "m = [[0] * 10**6] * 10**6", None, "limit"),
        ("a.py", "m = [[0] * 10**15]", None, "limit"),
        ("a.c", f"int m[4][5] = {BRACES.replace('12', '')};", 3, "Two commas"),
        ("a.py", "m = [\n" + STRINGS + STRINGS.replace('E#",', 'E#"') + "]", 7, "comma is missing"),
        ("a.json", "[" * 5000, 1, "limit"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, name, text, line, cause):
    error = refusal(tmp_path, text, name)
    assert cause in error.cause
    assert error.line == line


def test_a_broken_array_beside_a_map_is_a_notice(tmp_path):
    (tilemap,) = load_maps(written(tmp_path, f"a = {BRACKETS}\nb = {BRACKETS.replace('12, ', '')}", "a.js"))
    assert "9: This row has 4 cells" in tilemap.notices[0]


def test_headers(tmp_path):
    tilemap = load_map(written(tmp_path, f"// name: Ford\n// quota: 3\nint m[4][5] = {BRACES};", "a.c"))
    assert (tilemap.name, tilemap.headers["quota"]) == ("Ford", "3")


@pytest.mark.parametrize(
    ("name", "code", "rows"),
    [
        (
            "a.cpp",
            "std::array<std::array<int, 4>, 3> m{{ {{1,1,1,1}}, {{1,0,2,1}}, {{1,1,1,1}} }};",
            [[1] * 4, [1, 0, 2, 1], [1] * 4],
        ),
        (
            "a.c",
            "#define A 1+1\n#define B A*2\nconst int C = 9-A;\nint m[2][3] = {{A, B, C}, {A*3, (A)*3, 0}};",
            [[2, 3, 9], [4, 6, 0]],
        ),
        ("a.c", "char m[2][3] = {{'#', 0, '#'}, {'#', '0', '#'}};", ["#\0#", "#0#"]),
        ("a.py", 'm = ["", "   ?", "", "P    E", "XXXXXX"]', [" " * 6, "   ?  ", " " * 6, "P    E", "XXXXXX"]),
    ],
)
def test_cells_are_what_the_compiler_makes_of_them(tmp_path, name, code, rows):
    assert read(tmp_path, code, name) == [rows]


def test_a_made_up_id_is_never_a_real_chip(tmp_path):
    (usual,) = load_map(written(tmp_path, "int m[2][2] = {{1, 1}, {1, DOOR}};", "a.c")).unknown
    tilemap = load_map(written(tmp_path, f"int m[2][2] = {{{{1, 1}}, {{{usual}, DOOR}}}};", "b.c"))
    real, door = rows_of(tilemap)[1]
    assert (real, tilemap.unknown, tilemap.label(door)) == (usual, {door: "DOOR"}, "DOOR")
    assert door != real
