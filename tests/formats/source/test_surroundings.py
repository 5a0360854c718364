"""What the code around an array says of it."""

import pytest
from mapfiles import read, refusal, rows_of, written

from gridarcade.errors import MapError, WidthNeeded
from gridarcade.formats.load import load_map
from gridarcade.formats.save import save_map

GRID = [[1, 1, 1, 1], [1, 0, 2, 1], [1, 1, 1, 1]]
BRACES = str(GRID).replace("[", "{").replace("]", "}")
FLAT = "[\n1,1,1,1,\n1,0,2,1,\n1,1,1,1,\n]"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.js", "const player = {x: 0, w: 6, h: 6};"),
        ("a.js", "function bar() { const w = 2; }"),
        ("a.py", "def bar():\n    cols = 2"),
    ],
)
def test_the_width_of_something_else_does_not_beat_the_lines(tmp_path, name, code):
    assert read(tmp_path, f"{code}\nmap = {FLAT}", name) == [GRID]


@pytest.mark.parametrize("code", ["MAP_W = 6", "width = 6"])
def test_the_width_is_asked_for_if_a_constant_and_the_lines_disagree(tmp_path, code):
    assert isinstance(refusal(tmp_path, f"{code}\nmap = {FLAT}", "a.py"), WidthNeeded)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *(("a.py", code) for code in ("map = map[::-1]", "map.reverse()", "map.append([3, 3, 3, 3])", "del map[0]")),
        *(("a.py", code) for code in ("map += [[2, 2, 2, 2]]", "map = map.T", "print(1); map = np.flipud(map)")),
        ("a.js", "map.push([2, 2, 2, 2]);"),
        ("a.rs", "map.reverse();"),
    ],
)
def test_a_map_that_the_next_statements_turn_or_resize_is_refused(tmp_path, name, code):
    error = refusal(tmp_path, f"map = {GRID}\n{code}", name)
    assert (error.line, "turned" in error.cause) == (2, True)


@pytest.mark.parametrize(
    "code",
    ["map[1][1] = 5", "map = np.array(map)", "other = map[::-1]", "def flip():\n    map.reverse()", "maps.append(map)"],
)
def test_other_uses_of_a_map_are_fine(tmp_path, code):
    assert read(tmp_path, f"map = {GRID}\n{code}", "a.py") == [GRID]


def test_a_bit_field_limits_the_chips(tmp_path):
    stage = load_map(written(tmp_path, f"typedef struct {{ unsigned id:4; }} Tile;\nTile map[3][4] = {BRACES};", "a.c"))
    stage.layers[0].cells[1, 1] = 20
    with pytest.raises(MapError, match="0 to 2"):
        save_map(stage)


def test_the_fields_of_structs_are_no_cells(tmp_path):
    text = f"typedef struct {{ unsigned id:4, f:4; }} Tile;\nTile map[3][4] = {BRACES};"
    assert "fields" in refusal(tmp_path, text, "a.c").cause


def test_the_compilers_own_macros_are_not_taken_as_undefined(tmp_path):
    text = "#ifdef __cplusplus\n#define D 2\n#else\n#define D 5\n#endif\nint m[3][4] = " + BRACES.replace("2", "D")
    assert read(tmp_path, text, "a.cpp") == [GRID]
    assert list(load_map(written(tmp_path, text, "a.h")).unknown.values()) == ["D"]
    text = "int m[][4] = {{1,1,1,1},\n#ifdef INT_MAX\n{1,0,2,1},\n#else\n{1,5,5,1},\n#endif\n{1,1,1,1}};"
    assert refusal(tmp_path, text, "a.c").line


def test_indentation_that_the_program_keeps_has_a_notice(tmp_path):
    text = '"""\n    #####\n    #.P.#\n    #####\n"""'
    assert "indentation of 4" in load_map(written(tmp_path, f"map = {text}", "a.py")).notices[0]
    assert not load_map(written(tmp_path, f"map = textwrap.dedent({text})", "a.py")).notices


def test_rows_may_be_designated_in_their_order(tmp_path):
    text = "int map[3][4] = {[0] = {1,1,1,1}, [1] = {1,0,2,1}, [2] = {1,1,1,1}};"
    assert read(tmp_path, text, "a.c") == [GRID]
    assert "No map" in refusal(tmp_path, text.replace("[0]", "[2]").replace(", [2]", ", [0]"), "a.c").cause


@pytest.mark.parametrize("rows", ['"#####",\n"#.P.#"\n"#...#",\n"#####"', '"#####",\nf"#.{p}.#",\n"#####"'])
def test_a_row_that_is_not_one_string_is_named(tmp_path, rows):
    error = refusal(tmp_path, f"map = [\n{rows}]", "a.py")
    assert (error.line, "not one string" in error.cause) == (3, True)


def test_an_array_with_no_name_is_not_named_for_its_type(tmp_path):
    assert (
        load_map(written(tmp_path, f"class A {{ void f() {{ load(new int[][] {BRACES}); }} }}", "Cave.java")).name
        == "Cave"
    )


@pytest.mark.parametrize("kind", ["", "_least", "_fast"])
@pytest.mark.parametrize(("sign", "bits", "highest"), [("u", 8, 255), ("", 8, 127), ("u", 16, 65535), ("", 16, 32767)])
@pytest.mark.parametrize(
    "declaration", ["T map[3][4]", "std::T map[3][4]", "typedef std::T A;\nusing B = A;\ntypedef B C;\nC map[3][4]"]
)
def test_a_type_of_stdint_takes_what_its_bits_promise(tmp_path, kind, sign, bits, highest, declaration):
    path = written(tmp_path, declaration.replace("T", f"{sign}int{kind}{bits}_t") + f" = {BRACES};", "a.cpp")
    stage = load_map(path)
    stage.layers[0].cells[1, 1] = highest + 1
    with pytest.raises(MapError, match=f"cannot hold chip {highest + 1}"):
        save_map(stage)
    stage.layers[0].cells[1, 1] = highest
    save_map(stage)
    assert f"{highest}," in path.read_text()


@pytest.mark.parametrize("name", ["int_least32_t", "uint_fast64_t", "intmax_t", "uintmax_t", "intptr_t", "uintptr_t"])
def test_a_wide_type_of_stdint_takes_a_large_chip(tmp_path, name):
    stage = load_map(path := written(tmp_path, f"{name} map[3][4] = {BRACES};", "a.c"))
    stage.layers[0].cells[1, 1] = 70000
    save_map(stage)
    assert "70000," in path.read_text()


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.cs", 'string map = "1111:" +\n"1021:" +\n"1111";\nvar rows = map.Split(\':\');'),
        ("a.java", 'String map = "1111|" +\n"1021|" +\n"1111|";\nvoid f(String s) { s.split("\\\\|"); }'),
        ("a.c", 'char map[] = "####;"\n"#.P#;"\n"####;";\nchar *row = strtok(map, ";");'),
        ("a.py", 'map = [\n"#:#:#", "#:P:#", "#:#:#"]\n\ncells = [row.split(":") for row in map]'),
        ("a.js", 'const cols = 5;\n\n\nconst map = "####/#.P#/#..#/####/".split("/");'),
        ("a.py", 'cols = 4\nmap = "####:#.P#:#..#:####:"\ndef rows(text):\n    return text.split(":")'),
        ("a.lua", 'map = "####:" ..\n"#.P#:" ..\n"####"\nfor row in map:gmatch("[^:]+") do end'),
    ],
)
def test_a_separator_is_not_read_as_a_cell(tmp_path, name, code):
    error = refusal(tmp_path, code, name)
    assert (error.line, "splits" in error.cause) == (4, True)


def test_a_split_of_something_else_is_fine(tmp_path):
    rows = ["#####", "#.P.#", "#...#", "#####"]
    assert read(tmp_path, f'map = {rows}\nstem = name.split(".")', "a.py") == [rows]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.js", 'import { mapWidth } from "./size.js";'),
        ("a.js", "const cols = measure();"),
        ("a.py", "from size import *\nprint(MAP_W)"),
        ("a.py", "class Size:\n    COLS = 2"),
    ],
)
def test_lines_give_no_width_against_a_constant_that_was_not_read(tmp_path, name, code):
    assert "widths" in refusal(tmp_path, f"{code}\nmap = {FLAT}", name).cause
    assert read(tmp_path, f"{code}\nROWS = 3\nmap = {FLAT}", name) == [GRID]


def test_lua_may_separate_with_semicolons(tmp_path):
    text = "map = {\n{1, 1; 1, 1};\n{1; 0; 2; 1};\n{1, 1, 1, 1;};\n}; x = 1"
    stage = load_map(path := written(tmp_path, text, "a.lua"))
    assert rows_of(stage) == GRID
    stage.layers[0].cells[1, 2] = 7
    save_map(stage)
    assert path.read_text() == text.replace("2", "7")


@pytest.mark.parametrize(
    ("name", "code", "noticed"),
    [
        ("a.c", f"int map[3][4] = {BRACES};\nvoid f() {{ if (a) map[p[0]][1] = 5; }}", True),
        ("a.cs", f"int[,] map = {BRACES};\nvoid F() {{ this.map[1, 1] += 5; }}", True),
        ("a.py", f"maps = [{GRID}]\nmaps[0][1][1] = 5", True),
        ("a.py", f"map = {GRID}\nother[1][1] = map[1][1] == 5  # map[1][1] = 5", False),
        ("a.c", f"int map[3][4] = {BRACES};\nvoid f() {{ int map[2] = {{1, 2}}; }}", False),
    ],
)
def test_a_cell_that_is_set_later_has_a_notice(tmp_path, name, code, noticed):
    stage = load_map(written(tmp_path, code, name))
    assert rows_of(stage) == GRID
    assert any(notice.startswith("Line 2: Code sets") for notice in stage.notices) == noticed
