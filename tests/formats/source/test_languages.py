import pytest
from mapfiles import read, refusal, rows_of, written

from gridarcade.errors import MapError, WidthNeeded
from gridarcade.formats.load import load_map, load_maps
from gridarcade.formats.save import save_map

GRID = [[1, 1, 1, 1], [1, 0, 2, 1], [1, 1, 1, 1]]
ROOM = ["#####", "#.P.#", "#####"]
DRAWN = "\n".join(ROOM)
INDENTED = "".join(f"    {row}\n" for row in ROOM)


def rows(before, after, words="012"):
    return ",\n".join(before + ", ".join(words[chip] for chip in row) + after for row in GRID) + ",\n"


SQUARE, CURLY = "[\n" + rows("[", "]") + "]", "{\n" + rows("{", "}") + "}"
NAMED = ["F", "W", "D"]


def painted(folder, name, text, chip, at=(1, 1)):
    """The file's text after one cell is painted and saved."""
    path = written(folder, text, name)
    stage = load_map(path)
    stage.layers[0].cells[at] = chip
    save_map(stage)
    assert rows_of(load_map(path)) == rows_of(stage)
    return path.read_text()


NUMBERS = [  # each with the largest chip that it is sure to hold
    ("a.lua", "local m = {\n--{2,2,2,2},\n--[[ {3,3,3,3},\n]]" + rows("{", "}") + "}", None),
    ("a.lua", "local F, W, D = 0, 1, 2\nlocal m = {" + rows("{", "}", NAMED) + "}", None),
    ("a.lua", "local T = {D = 2}\nlocal m = {" + rows("{", "}", ["0", "1", "T.D"]) + "}", None),
    ("a.lua", "local m = {[1] = {1,1,1,1}, [2] = {1,0,2,1}, [3] = {1,1,1,1}}", None),
    ("a.lua", "local m = {}\nm[1] = {1,1,1,1}\nm[2] = {1,0,2,1}\nm[3] = {1,1,1,1}\n", None),
    ("a.lua", "local t = {width = 4, m = {1,1,1,1,1,0,2,1,1,1,1,1}}\nlocal m = t.m", None),
    ("a.go", "var m = [][]uint8" + CURLY, 255),
    ("a.go", "var m [3][4]int8 = [3][4]int8" + CURLY, 127),
    ("a.go", "var m = [][]int16{" + rows("[]int16{", "}") + "}", 32767),
    ("a.go", "type Tile uint8\nvar m = [][]Tile" + CURLY, 127),
    ("a.go", "const (\nF = iota\nW\nD\n)\nvar m = [][]byte{" + rows("{", "}", NAMED) + "}", 255),
    ("a.rs", "const M: [[u8; 4]; 3] = [[1,1,1,1],[1,0,2,1],[1,1,1,1]];", 255),
    (
        "a.rs",
        "const W: usize = 4;\nfn f<'a>(s: &'a str) {}\nstatic M: [[i16; W]; 3] = [[1; W], [1,0,2,1], [1; W]];",
        32767,
    ),
    ("a.rs", "let m: Vec<Vec<u16>> = vec![" + rows("vec![", "]") + "];", 65535),
    ("a.rs", "let m = [" + rows("[", "]", ["0", "1", "2_u8"]) + "];", 255),
    ("a.rs", "let m = " + SQUARE + ";", 127),
    ("a.kt", "val m = arrayOf(" + rows("intArrayOf(", ")") + ")", None),
    ("a.kt", "val m = arrayOf(" + rows("byteArrayOf(", ")") + ")", 127),
    ("a.kt", "val m: List<List<Short>> = listOf(" + rows("listOf(", ")") + ")", 32767),
    ("a.kt", "const val D: Byte = 2\nval m = listOf(" + rows("listOf<Byte>(", ")", "01D") + ")", 127),
    ("a.swift", "let m: [[UInt8]] = " + SQUARE, 255),
    ("a.swift", "let m = " + SQUARE, None),
    ("a.swift", "let m = " + SQUARE + " as [[Int8]]", 127),
    ("a.swift", "let m = Level(tiles: " + SQUARE + ")", 127),
    ("a.ts", "const m: number[][] = " + SQUARE + ";", None),
    ("a.ts", "type Tile = 0 | 1 | 2;\nconst m: Tile[][] = " + SQUARE + ";", 2),
    ("a.ts", "const m = [" + rows("new Uint8Array([", "])") + "];", 255),
    ("a.gd", "enum {F, W, D = 2}\nvar m := [\n#[2,2,2,2],\n" + rows("[", "]", "01D") + "]", None),
    ("a.gd", "const width = 4\nvar m: PackedByteArray = [1,1,1,1,1,0,2,1,1,1,1,1]", 255),
    ("a.gd", "var m = [" + rows("PackedByteArray([", "])") + "]", 255),
    (
        "a.html",
        f"<p>It's (<!-- <script>x = {SQUARE}</script> -->\n<SCRIPT>\nconst m = {SQUARE}</SCRIPT>",
        None,
    ),
    ("a.zig", "const m = " + SQUARE + ";", 127),
]


@pytest.mark.parametrize(("name", "text", "largest"), NUMBERS)
def test_numbers_are_read_and_saved_within_their_type(tmp_path, name, text, largest):
    (stage,) = load_maps(written(tmp_path, text, name))
    assert (rows_of(stage), stage.name.lower()[-1], stage.notices) == (GRID, "m" if "Level" not in text else "s", [])
    assert str(largest or 70_000) in painted(tmp_path, name, text, largest or 70_000)
    if largest:
        with pytest.raises(MapError, match="cannot hold"):
            painted(tmp_path, name, text, largest + 1)


STRINGS = [
    ("a.lua", f"local m = [==[\n{DRAWN}\n]==]"),
    ("a.lua", 'local m = "#####\\n" ..\n"#.\\80.#\\n" ..\n"#####\\n"'),
    ("a.go", f"var m = `\n{DRAWN}\n`"),
    ("a.go", 'var m = [][]byte{[]byte("#####"), []byte("#.P.#"), []byte("#####")}'),
    ("a.rs", f'let m = r#"\n{DRAWN}\n"#;'),
    ("a.rs", 'let m = "\\\n    #####\\n\\\n    #.P.#\\n\\\n    #####";'),
    ("a.rs", 'let m = vec!["#####".to_string(), "#.P.#".to_string(), "#####".to_string()];'),
    ("a.kt", f'val m = """\n{INDENTED}""".trimIndent()'),
    ("a.kt", 'val m = """\n  |#####\n  |#.P.#\n  |#####\n""".trimMargin()'),
    ("a.swift", f'let m = """\n{INDENTED}    """'),
    ("a.swift", f'let m = #"""\n{DRAWN}\n"""#'),
    ("a.gd", f'var m = """\n{DRAWN}\n"""'),
    ("a.ts", f"const m: string = `\n{DRAWN}\n`;"),
    ("a.py", 'm = [f"#####", f"#.P.#", "#####"]'),
    ("a.cpp", f'const int W = 5, H = 3;\nconst std::string m{{"{"".join(ROOM)}"}};'),
    ("a.lua", f'local W, H = 5, 3\nlocal m = "{"".join(ROOM)}"'),
]


@pytest.mark.parametrize(("name", "text"), STRINGS)
def test_strings_are_read_and_saved(tmp_path, name, text):
    (stage,) = load_maps(written(tmp_path, text, name))
    assert (rows_of(stage), stage.notices) == (ROOM, [])
    assert painted(tmp_path, name, text, ord("*")) == text.replace("#.", "#*")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.lua", "m = [[\n1,1,1,1\n1,0,2,1\n1,1,1,1\n]]"),
        ("a.go", "var m = `\n1 1 1 1\n1 0 2 1\n1 1 1 1`"),
        ("a.rs", 'const M: &str = "\n  1 1 1 1\n  1 0 2 1\n  1 1 1 1\n";'),
        ("a.js", 'const cols = 4, map = "1,1,1,1,1,0,2,1,1,1,1,1";'),
    ],
)
def test_a_string_may_hold_a_table(tmp_path, name, text):
    assert read(tmp_path, text, name) == [GRID]
    assert painted(tmp_path, name, text, 7) == text.replace("0", "7")


def test_a_string_may_hold_a_table_of_words(tmp_path):
    text = 'const M: &str = "\n  W W W W\n  W . RB W\n  W . . W\n  W W W W\n  ";'
    stage = load_map(written(tmp_path, text, "a.rs"))
    assert [stage.unknown[chip] for chip in rows_of(stage)[1]] == ["W", ".", "RB", "W"]
    assert painted(tmp_path, "a.rs", text, rows_of(stage)[1][2]) == text.replace(". RB", "RB RB")


def test_a_row_of_a_string_is_never_taken_for_a_rule(tmp_path):
    drawn = ["_______", "", "# # ###", "# #  # ", "###  # ", "_______"]
    assert read(tmp_path, "m = [[\n" + "\n".join(drawn) + "\n]]", "a.lua") == [[row.ljust(7) for row in drawn]]


def test_a_long_flat_string_asks_for_its_width(tmp_path):
    text = f'level = "{"".join(ROOM * 3)}"'
    assert isinstance(refusal(tmp_path, text, "a.py"), WidthNeeded)
    assert read(tmp_path, text, "a.py", width=5) == [ROOM * 3]


@pytest.mark.parametrize(
    ("name", "text", "character"),
    [
        ("a.kt", 'val m = listOf("#####", "#.P.#", "#####")', "$"),
        ("a.lua", f"m = [[\n{DRAWN}]]", "]"),
        ("a.go", f"var m = `\n{DRAWN}`", "`"),
        ("a.go", f"var m = `\n{DRAWN}`", "é"),
        ("a.swift", f'let m = #"""\n{DRAWN}\n"""#', "\\"),
        ("a.html", '<script>map = ["#########", "#./script", "#########"]</script>', "<"),
        ("a.py", f'level = """\n{DRAWN}\n"""\nmap = level.split()', " "),
        ("a.js", f"const map = `\n{DRAWN}\n`.trim().split(/\\s+/)", " "),
        ("a.lua", f'm = [[\n{DRAWN}]]\nfor row in m:gmatch("%S+") do end', " "),
    ],
)
def test_a_character_that_the_program_would_misread_is_refused(tmp_path, name, text, character):
    with pytest.raises(MapError, match=r"cannot hold|one thing"):
        painted(tmp_path, name, text, ord(character))


@pytest.mark.parametrize("split", ["splitlines()", 'split("\\n")'])
def test_a_space_is_saved_where_the_split_is_at_lines(tmp_path, split):
    assert "# P" in painted(tmp_path, "a.py", f'level = """\n{DRAWN}\n"""\nmap = level.{split}', 32)


@pytest.mark.parametrize(
    ("name", "text", "chip"),
    [("a.lua", "m = " + CURLY, 10), ("a.swift", "let m = " + SQUARE, 10), ("a.go", "var m = [][]int" + CURLY, 8)],
)
def test_a_leading_zero_means_what_the_language_says(tmp_path, name, text, chip):
    assert read(tmp_path, text.replace("2", "010"), name)[0][1][2] == chip


WITH_D = "[" + rows("[", "]", "01D") + "]"


@pytest.mark.parametrize(
    ("name", "text", "spelling"),
    [
        ("a.zig", "const m = " + SQUARE.replace("2", "010"), "010"),
        ("a.js", f"const D = 2; function f({{D}}) {{ return {WITH_D}; }}", "D"),
        ("a.js", f"const D = 2; const f = ([E, D]) => {WITH_D};", "D"),
        ("a.js", f"const D = 2; function f(o) {{ const {{D}} = o; return {WITH_D}; }}", "D"),
        ("a.ts", f"const D = 2; function f(D: number): number[][] {{ return {WITH_D}; }}", "D"),
        ("a.swift", f"let D = 2\nfunc f(_ D: Int) -> [[Int]] {{ return {WITH_D} }}", "D"),
        ("a.gd", f"const D = 2\nfunc f(D):\n\treturn {WITH_D}", "D"),
        ("a.lua", "local D = 2\nfunction f(D)\n  return " + CURLY.replace("2", "D") + "\nend", "D"),
        ("a.go", "const D = 2\nfunc f(D int) [][]int {\nreturn [][]int" + CURLY.replace("2", "D") + "}", "D"),
        ("a.go", "const D = 1 + 1<<1\nvar m = [][]int" + CURLY.replace("2", "D"), "D"),
        ("a.rs", "const D: u8 = !0;\nconst M: [[u8; 4]; 3] = " + WITH_D + ";", "D"),
        (
            "a.c",
            "#if F(1)\nconst int D = 5;\n#else\nconst int D = 2;\n#endif\nint m[3][4] = " + CURLY.replace("2", "D"),
            "D",
        ),
    ],
)
def test_a_number_that_the_file_does_not_settle_is_unknown(tmp_path, name, text, spelling):
    assert list(load_map(written(tmp_path, text, name)).unknown.values()) == [spelling]


@pytest.mark.parametrize(
    ("name", "text", "member"),
    [
        ("a.go", "const (\nF = iota\nW\nD\nLava\n)\nvar m = [][]int{" + rows("{", "}", NAMED) + "}", "W, Lava"),
        ("a.rs", "enum T { F, W, D, Lava }\nlet m = [" + rows("[", "]", ["T::F", "T::W", "T::D"]) + "];", "T::Lava"),
        (
            "a.kt",
            "enum class T { F, W, D, Lava }\nval m = listOf(" + rows("listOf(", ")", ["T.F", "T.W", "T.D"]) + ")",
            "T.Lava",
        ),
        (
            "a.swift",
            "enum T: Int {\ncase f, w, d\ncase lava\n}\nlet m: [[T]] = [" + rows("[", "]", [".f", ".w", ".d"]) + "]",
            ".w, .lava",
        ),
    ],
)
def test_an_enum_gives_its_members(tmp_path, name, text, member):
    assert read(tmp_path, text, name) == [GRID]
    assert member in painted(tmp_path, name, text, 3)


def test_flat_data_of_several_times_the_size_is_layers(tmp_path):
    text = '{"width":4,"height":3,"data":[1,1,1,1,1,0,2,1,1,1,1,1,0,0,0,0,0,0,9,0,0,0,0,0]}'
    stage = load_map(path := written(tmp_path, text, "a.json"))
    assert [rows_of(stage), rows_of(stage, 1)] == [GRID, [[0] * 4, [0, 0, 9, 0], [0] * 4]]
    stage.layers[0].cells[2, 3], stage.layers[1].cells[0, 0] = 70, 80
    save_map(stage)
    assert path.read_text() == text.replace("1,0,0,0,0,0,0,9", "70,80,0,0,0,0,0,9")


def test_lua_levels_keep_their_order(tmp_path):
    text = f"levels = {{}}\nlevels[1] = {CURLY}\nlevels[2] = {CURLY.replace('2', '3')}"
    assert [stage.name for stage in load_maps(written(tmp_path, text, "a.lua"))] == ["levels[1]", "levels[2]"]


def test_a_field_is_read_in_its_language_though_nothing_is_assigned(tmp_path):
    text = "fn cave() -> Level { Level { tiles: [[1; 4], [1, 0, 2, 1], [1; 4]], lives: 3 } }"
    stage = load_map(written(tmp_path, text, "a.rs"))
    assert (stage.name, rows_of(stage)) == ("tiles", GRID)
