"""A cell is what its compiler makes of it, or else unknown."""

import random

import pytest
from mapfiles import refusal, rows_of, written

from gridarcade.formats.load import load_map, load_maps
from gridarcade.formats.source.parsing import tokens as source_tokens

GRID = "[[1, 1, 1, 1], [1, CELL, 0, 1], [1, 0, 2, 1]]"
BRACES = GRID.replace("[", "{").replace("]", "}")
ARRAYS = {
    "c": f"int m[3][4] = {BRACES};",
    "java": f"int[][] m = {BRACES};",
    "js": f"const m = {GRID};",
    "py": f"m = {GRID}",
}
UNKNOWN = None


def second_cell(tmp_path, suffix, text):
    tilemap = load_map(written(tmp_path, text, f"a.{suffix}"))
    chip = int(tilemap.layers[0].cells[1, 1])
    return tilemap.unknown.get(chip, chip)


@pytest.mark.parametrize(
    ("suffix", "before", "cell", "chip"),
    [
        ("c", "", "1 || 0 && 0", 1),
        ("c", "", "0 && 0 | 1", 0),
        ("c", "", "2 & 2 == 2", 0),
        ("c", "", "0 == 1 < 0", 1),
        ("c", "", "1 != 1 > 1", 1),
        ("c", "", "2 == 2 <= 2", 0),
        ("c", "", "2 == 2 >= 2", 0),
        ("c", "", "1 < 1 << 1", 1),
        ("c", "", "!0 + 7 / 2", 4),
        ("c", "", "'7' - '0'", 7),
        ("c", "", "'7'", 55),
        ("c", "#define P 'P'", "P", 80),
        ("c", "", "0b1'01", 5),
        ("c", "", "(unsigned char)200", 200),
        ("c", "", "(unsigned char)-1", UNKNOWN),
        ("c", "", "static_cast<char>(300)", UNKNOWN),
        ("c", "", "(int)(5.0 / 2 * 2)", UNKNOWN),
        ("c", "const double A = 1, B = 5;", "(int)(B / 2 * 2)", UNKNOWN),
        ("c", "const uint8_t A = 300;", "A", UNKNOWN),
        ("c", "", "~0u >> 28", UNKNOWN),
        ("c", "", "NONE", UNKNOWN),
        ("c", "#define F(x) x + 1", "F(3)", UNKNOWN),
        ("c", "#define A (A + A)", "A*2", UNKNOWN),
        ("c", "#define A (B + 1)\n#define B 1", "A", 2),
        ("c", "#define B 5\n#define A (B + 1)\n#undef B\n#define B 1", "A", UNKNOWN),
        ("c", "#define A 1+2", "-A", 1),
        ("c", "#define A 1 \\\n + 2", "A", 3),
        ("c", "// gone \\\n#define A 1", "A", UNKNOWN),
        ("c", "#ifdef ELSEWHERE\n#define A 1\n#endif", "A", UNKNOWN),
        ("c", "enum { A = 'a', B };", "B", 98),
        ("c", "enum { A, B [[deprecated]] = 5, C };", "C", 6),
        ("c", "enum { A, MORE(X), C };", "C", UNKNOWN),
        ("c", "namespace a { enum { W = 3 }; } namespace b { enum { W = 5 }; }", "b::W", 5),
        ("c", "struct A { static const int W = 3; }; struct B { static const int W = 5; };", "W", UNKNOWN),
        ("c", "const int W = 3;", "Other::W", UNKNOWN),
        ("c", "void f() { int W = 3; }", "W", UNKNOWN),
        ("c", "", "1 ? 3 : 4", UNKNOWN),
        ("c", "", "-1 < 1u", UNKNOWN),
        ("c", "const bool A = 5;", "A", UNKNOWN),
        ("c", "#define MORE A, B\nenum { MORE, C };", "C", UNKNOWN),
        ("c", "#define V(a) a\n#if V(1)\n#define W 3\n#else\n#define W 4\n#endif", "W", UNKNOWN),
        ("c", "#if F(1)\n#else\n#if 1\n#define W 4\n#endif\n#endif", "W", UNKNOWN),
        ("c", "const int W = 3; void f(int W) {", "W", UNKNOWN),
        ("js", "", "null + 1", UNKNOWN),
        ("js", "const T = {A: 1}; T['A'] = 2;", "T.A", UNKNOWN),
        ("js", "const T = {A: 1, ...more};", "T.A", UNKNOWN),
        ("js", "var A = 1; { var A = 2; }", "A", UNKNOWN),
        ("js", "var A = 1; for (A of all) {}", "A", UNKNOWN),
        ("py", "A = 1\nfor A in (2, 3): pass", "A", UNKNOWN),
        ("py", "_ = 0\ndef f():\n    for _ in range(3): pass", "_", 0),
        ("py", "class T:\n    def f(): pass\n    A = 3", "T.A", 3),
        ("java", "", "(byte)200", UNKNOWN),
        ("java", "class T extends U { static final int W = 3; }", "T.W", 3),
        ("java", "enum T { A(5), B(9); }", "T.B.id", UNKNOWN),
        ("js", "", "(1 << 32) + 2", UNKNOWN),
        ("js", "", "2 ** 3 ** 0", 2),
        ("js", "const re = /[/*]/, T = Object.freeze({A: 4, B: 5});", "T.B", 5),
        ("js", "let A = 1; if (hard) { A = 4; }", "A", UNKNOWN),
        ("js", "const A = 1; for (const A of all) {", "A", UNKNOWN),
        ("c", "void f() { const int W = 3; } void g() { const int W = 5;", "W", 5),
        ("js", "let A = 1; A++;", "A", UNKNOWN),
        ("js", "const A = 1; function f() { let A = 4; }", "A", 1),
        ("py", "", "'P'", 80),
        ("py", "", "exit(1)", UNKNOWN),
        ("py", "", "9**9**9", UNKNOWN),
        ("py", "A = B\nB = A", "A", UNKNOWN),
        ("py", "A = 0\nA += 12", "A", UNKNOWN),
        ("py", "A = 1\nif hard: A = 2", "A", UNKNOWN),
        ("py", "A = 1\ndef f():\n    global A\n    A = 2", "A", UNKNOWN),
        ("py", "A = 1\nclass T:\n    B = 5\nC = 2", "A + T.B + C", 8),
        ("py", "draw(A=3)", "A", UNKNOWN),
        ("py", "class T(IntFlag):\n    A = auto()\n    B = auto()\n    C = auto()", "T.C", UNKNOWN),
    ],
)
def test_a_cell_is_exact_or_unknown(tmp_path, suffix, before, cell, chip):
    text = f"{before}\n{ARRAYS[suffix].replace('CELL', cell)}"
    assert second_cell(tmp_path, suffix, text) == (cell if chip is UNKNOWN else chip)


def test_arithmetic_agrees_with_python(tmp_path):
    marks, chance = ["|", "^", "&", "<<", ">>", "+", "-", "*", "//", "%", "**"], random.Random(1)
    cases = {}
    for one in marks:
        for two in marks:
            for sign in ["", "", "", "", "", "", "40 + -", "40 + ~"]:
                text = f"{sign}{chance.randint(5, 13)} {one} {chance.randint(2, 4)} {two} {chance.randint(1, 2)}"
                if 0 <= (value := eval(text)) < 1 << 20 and (not sign or (one == "**" and two in "+-")):
                    cases[text] = value
    cases |= {"12 / 2 * 3": 18, "2 + 12 / 2": 8, "2 * 3 / 2": 3}
    tilemap = load_map(written(tmp_path, f"map = [[{', '.join(cases)}]]", "a.py"))
    assert dict(zip(cases, rows_of(tilemap)[0], strict=True)) == cases


@pytest.mark.parametrize(
    ("suffix", "text", "cell"),
    [
        ("c", f"unsigned char m[3][4] = {BRACES};", "-1"),
        ("c", f"typedef uint8_t tile;\nstatic const tile\nm[3][4] = {BRACES};", "300"),
        ("c", f"unsigned char m[1][3][4] = {{\n{BRACES}}};", "300"),
        ("c", f"struct L {{ int id; unsigned char c[3][4]; }};\nstruct L one = {{1, {BRACES}}};", "-1"),
        ("js", "m = new Uint8Array([\n1, 1, 1, 1,\n1, CELL, 0, 1,\n1, 0, 2, 1]);", "300"),
        ("py", f"m = np.array({GRID}, dtype=bool)", "5"),
    ],
)
def test_a_number_that_the_type_changes_is_unknown(tmp_path, suffix, text, cell):
    assert second_cell(tmp_path, suffix, text.replace("CELL", cell)) == cell


@pytest.mark.parametrize(
    ("suffix", "escape", "chip"),
    [
        ("c", r"\x1", 1),
        ("c", r"\xdb", r"\xdb"),
        ("c", r"\q", r"\q"),
        ("java", r"\s", 32),
        ("js", r"\a", 97),
        ("js", r"\u{25A0}", 0x25A0),
        ("py", r"\N{BLACK SQUARE}", r"\N{BLACK SQUARE}"),
    ],
)
def test_escapes(tmp_path, suffix, escape, chip):
    rows = f'"#####", "#{escape}..#", "#####"'
    text = f"map = [{rows}]" if suffix in ("js", "py") else f"String map[] = {{{rows}}};"
    assert second_cell(tmp_path, suffix, text) == chip


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "GRID[::-1]"),
        ("py", "np.array(GRID).T"),
        ("py", "np.array(GRID, dtype=int).astype(int)[1:]"),
        ("py", "np.array(GRID) * 2"),
        ("py", "np.flipud(np.array(GRID))"),
        ("py", "list(zip(*GRID))"),
        ("py", "1 - np.array(GRID)"),
        ("py", "np.array([GRID, GRID]).T"),
        ("py", "[row for row in GRID if row[1]]"),
        ("py", "[row[::-1] for row in GRID]"),
        ("py", "[[c - 1 for c in row] for row in GRID]"),
        ("js", "GRID\n  .reverse()"),
        ("js", "GRID.map(row => row.slice(1))"),
    ],
)
def test_an_array_that_is_changed_where_it_is_defined_is_refused(tmp_path, suffix, code):
    error = refusal(tmp_path, "m = " + code.replace("GRID", GRID.replace("CELL", "3")), f"a.{suffix}")
    assert "turned, cut or changed" in error.cause


def test_a_nested_function_does_not_end_its_function(tmp_path):
    text = f"def f():\n    W = 3\n    def g(W): pass\n    m = {GRID.replace('CELL', 'W')}"
    assert second_cell(tmp_path, "py", text) == 3


def test_the_later_lines_of_a_script_change_no_cell(tmp_path):
    later = "\nfor _ in range(3): pass\n_ = 9"
    assert second_cell(tmp_path, "py", "_ = 4\n" + ARRAYS["py"].replace("CELL", "_") + later) == 4
    assert second_cell(tmp_path, "py", "_ = 4\ndef f():\n    " + ARRAYS["py"].replace("CELL", "_") + later) == "_"


def test_swift_counts_on_from_a_stated_case(tmp_path):
    text = "enum T: Int { case a, b = 5, c }\nlet m = " + GRID.replace("CELL", ".c")
    assert second_cell(tmp_path, "swift", text) == 6


def test_cutting_the_blank_lines_off_a_string_changes_nothing(tmp_path):
    assert second_cell(tmp_path, "py", 'm = """\n#####\n#S..#\n#####\n""".split("\\n")[1:-1]') == ord("S")


def test_a_macro_that_is_taken_as_undefined_is_named(tmp_path):
    hard, easy = (ARRAYS["c"].replace("CELL", cell) for cell in "73")
    text = f"#ifndef GUARD\n#define GUARD\n#ifdef HARD\n{hard}\n#else\n{easy}\n#endif\n#endif"
    (tilemap,) = load_maps(written(tmp_path, text, "a.c"))
    assert rows_of(tilemap)[1][1] == 3
    assert tilemap.notices[0].endswith("undefined: HARD.")
    assert refusal(tmp_path, f"#ifdef HARD\n{hard}\n#endif", "b.c").cause.endswith("undefined: HARD.")


def test_the_last_definition_of_a_map_leads(tmp_path):
    text = "\n".join(ARRAYS["py"].replace("CELL", cell) for cell in "45")
    assert [rows_of(tilemap)[1][1] for tilemap in load_maps(written(tmp_path, text, "a.py"))] == [5, 4]


def test_a_map_that_is_defined_twice_is_two_maps(tmp_path):
    array = ARRAYS["c"].replace("CELL", "3")
    maps = load_maps(written(tmp_path, f"void f() {{ {array} }}\nvoid g() {{ {array} }}", "a.c"))
    assert [(tilemap.name, tilemap.origin.place) for tilemap in maps] == [("m", 0), ("m", 1)]


def test_an_array_that_an_article_quotes_twice_is_one_map(tmp_path):
    array = ARRAYS["c"].replace("CELL", "3")
    assert len(load_maps(written(tmp_path, f"The map:\n{array}\nHere it is again:\n{array}", "a.txt"))) == 1


def test_a_skipped_array_is_named(tmp_path):
    text = "ragged = [[1], [1, 2], [1, 2, 3], [1, 2, 3, 4]]\n" + ARRAYS["py"].replace("CELL", "3")
    (notice,) = load_map(written(tmp_path, text, "a.py")).notices
    assert notice.endswith(": ragged.")


def test_layers_with_unknown_chips_stay_apart(tmp_path):
    text = f"layers = [{GRID.replace('CELL', '3')}, {GRID.replace('CELL', 'DOOR')}]"
    assert [list(each.unknown.values()) for each in load_maps(written(tmp_path, text, "a.js"))] == [[], ["DOOR"]]


def test_a_file_past_the_limit_of_tokens_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(source_tokens, "MAX_TOKENS", 100)
    array = ARRAYS["c"].replace("CELL", "3")
    assert second_cell(tmp_path, "c", array + ";" * 70) == 3
    assert "limit of 100 tokens" in refusal(tmp_path, array + ";" * 100, "a.c").cause


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("c", f"typedef unsigned char Byte;\ntypedef Byte Tile;\nTile m[3][4] = {BRACES};"),
        ("c", f"struct Level {{ int id; uint8_t cells[3][4]; }};\nstruct Level m = {{1, {BRACES}}};"),
        ("py", f"m = np.matrix({GRID}, dtype=np.uint8)"),
    ],
)
def test_a_number_that_the_element_type_would_change_is_unknown(tmp_path, suffix, text):
    assert list(load_map(written(tmp_path, text.replace("CELL", "300"), f"a.{suffix}")).unknown.values()) == ["300"]
