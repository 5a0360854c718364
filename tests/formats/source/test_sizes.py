import pytest

from gridarcade import MapError, load_map, save_map
from gridarcade.tilemap.lines import Lines

ROWS = "{\n  {1, 1, 1, 1},\n  {1, 0, 2, 1},\n  {1, 1, 1, 1}\n}"
WIDER = ROWS.replace("1}", "1, 0}")


def loaded(tmp_path, text, name="a.c"):
    (tmp_path / name).write_text(text)
    return load_map(tmp_path / name)


def saved(stage, *agreed):
    stage.may_redefine = frozenset(agreed)
    save_map(stage)
    return stage.path.read_text()


def test_rows_keep_their_comments_and_cells_their_spelling(tmp_path):
    rows = "\t{ 1, 1, 1, 1 }, // roof\n\t// the hall\n\t{ WALL, 0, 2, 1 },\n\t{ 1, 1, 1, 1 } // floor\n"
    stage = loaded(tmp_path, "enum { WALL = 1 };\nint m[3][4] = {\n" + rows + "};")
    stage.rearrange(Lines.of(4, 3, left=1, bottom=1).spliced(1, 0, -1), [0])
    rows = "\t// the hall\n\t{ 0, WALL, 0, 2, 1 },\n\t{ 0, 1, 1, 1, 1 }, // floor\n\t{ 0, 0, 0, 0, 0 }\n"
    assert saved(stage) == "enum { WALL = 1 };\nint m[3][5] = {\n" + rows + "};"


def test_cells_that_the_compiler_fills_are_written_only_as_far_as_they_are_painted(tmp_path):
    stage = loaded(tmp_path, "int m[6][4] = {\n  {1, 1, 1, 1},\n  {},\n  {1, 2}\n};")
    stage.layers[0].cells[[1, 4], [1, 2]] = 7
    assert saved(stage) == "int m[6][4] = {\n  {1, 1, 1, 1},\n  {0, 7},\n  {1, 2},\n  {0},\n  {0, 0, 7}\n};"


@pytest.mark.parametrize(
    ("name", "code", "constant"),
    [
        ("a.c", "#define W (4)\nint m[3][W] = @;", "W"),
        ("a.c", "#define N 4\n#define W N\nint m[3][W] = @;", "N"),
        ("a.c", "extern int m[3][4];\nint m[3][4] = @;", "m"),
        ("a.c", "typedef int Grid[3][4];\nGrid m = @;", "m"),
        ("a.c", "struct Level { int id; char m[3][4]; };\nstruct Level levels[2] = {{1, @}};", "levels"),
        ("a.cpp", "struct Map { static constexpr int W = 4; };\nint m[3][Map::W] = @;", "W"),
        ("a.java", "class A { static final int COLS = 4; int[][] m = @; }", "COLS"),
        ("a.lua", "local map = { width = 4, tiles = @ }", "width"),
    ],
)
def test_a_definition_of_the_size_is_named_and_changed_only_by_consent(tmp_path, name, code, constant):
    stage = loaded(tmp_path, text := code.replace("@", ROWS), name)
    stage.resize(right=1)
    with pytest.raises(MapError, match=rf"{name}, line 1: .*4 must become 5"):
        save_map(stage)
    assert stage.path.read_text() == text
    assert saved(stage, constant) == code.replace("4", "5").replace("@", WIDER)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("#define SCREEN 128\nint m[3][SCREEN / 32] = @;", "SCREEN / 32"),
        ("#define W (2 + 2)\nint m[3][W] = @;", "from W"),
        ("int m[3][ELSEWHERE] = @;", "ELSEWHERE"),
        ("struct Level { Level(); char m[3][8]; };\nLevel level = {1, @};", r"\[3\]\[8\]"),
        ("#define N 4\nint m[N][N] = @;", "both the width and the height"),
    ],
)
def test_a_size_that_cannot_be_stated_is_refused_with_its_cause(tmp_path, code, cause):
    stage = loaded(tmp_path, code.replace("@", ROWS))
    stage.resize(right=-1)
    with pytest.raises(MapError, match=cause):
        saved(stage, "W", "N")


def test_the_sizes_of_a_std_array_follow_unless_each_row_states_its_own(tmp_path):
    stage = loaded(tmp_path, f"std::array<std::array<int, 4>, 3> m = {{{ROWS}}};", "a.cpp")
    stage.resize(right=1)
    assert saved(stage) == f"std::array<std::array<int, 5>, 3> m = {{{WIDER}}};"
    stage = loaded(tmp_path, "int[][] m = " + ROWS.replace(" {", " new int[4] {"), "a.cs")
    stage.resize(right=1)
    with pytest.raises(MapError, match=r"new int\[4\]"):
        save_map(stage)


def test_a_constant_is_not_cut_under_another_map(tmp_path):
    stage = loaded(tmp_path, f"#define W 5\nint m[3][W] = {WIDER};\nint cave[3][W] = {WIDER.replace('2', '3')};")
    stage.resize(right=-1)
    with pytest.raises(MapError, match="also that of cave"):
        saved(stage, "W")


@pytest.mark.parametrize(("row", "fits"), [("{1, 3, 3, 1}", True), ("{1, 3, 3, 1, 0}", False)])
def test_a_constant_is_cut_where_another_map_has_only_the_compilers_zeros(tmp_path, row, fits):
    stage = loaded(tmp_path, f"#define W 5\nint m[3][W] = {WIDER};\nint cave[3][W] = {{{row}, {row}, {row}}};")
    stage.resize(right=-1)
    if fits:
        assert saved(stage, "W").startswith("#define W 4")
    else:
        with pytest.raises(MapError, match="also that of cave"):
            saved(stage, "W")


def test_the_other_stages_of_a_c_array_grow_with_zeros(tmp_path):
    other = ROWS.replace("2", "3")
    stage = loaded(tmp_path, f"int stages[2][3][4] = {{{ROWS}, {other}}};")
    stage.resize(right=1)
    assert saved(stage, "stages") == f"int stages[2][3][5] = {{{WIDER}, {other}}};"


def test_a_computed_row_may_move_but_not_grow(tmp_path):
    text = "level = [\n    [1] * 4,\n    [1, 0, 2, 1],\n    [1] * 4,\n]\n"
    stage = loaded(tmp_path, text, "a.py")
    stage.resize(top=1, fill=3)
    assert saved(stage) == text.replace("[\n", "[\n    [3, 3, 3, 3],\n")
    stage.resize(left=1)
    with pytest.raises(MapError, match="computed"):
        save_map(stage)
