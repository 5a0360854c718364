"""C fills short rows to the size that their type declares."""

import pytest

from gridarcade import load_maps, save_map

ROWS = "{{1, 1, 1}, {1, 2, 1}, {1, 1, 1}}"
FILLED = [[1, 1, 1, 0, 0], [1, 2, 1, 0, 0], [1, 1, 1, 0, 0], [0, 0, 0, 0, 0]]


def maps_of(folder, code):
    (folder / "a.cpp").write_text(code.replace("@", ROWS))
    return load_maps(folder / "a.cpp")


@pytest.mark.parametrize(
    "code",
    [
        "struct Level { int id; char m[4][5]; };\nstruct Level level = {1, @};",
        '#define W 5\ntypedef struct { char name[8]; int x, y; int m[4][W]; } Level;\nLevel all[] = {{"a", 1, 2, @}};',
        "struct Level { int a[9][9]; int m[4][5]; };\nLevel level = {.m = @};",
        "struct Level { int a[9][9]; /* b; */ int m[4][5]; };\nLevel level = {{0}, @};",
        "struct Room { int id; int m[4][5]; };\nstruct Level { int id; Room rooms[2]; };\nLevel one{1, {{2, @}}};",
        "static const struct { const char *name; int m[4][5]; } all[] = {{0, @}};",
        "struct Level { int m[4][5]; };\nLevel level = {@};",
        "typedef int Grid[4][5];\nGrid level = @;",
        "typedef int Row[5];\nvoid f() {\n  Row level[4] = @;\n}",
        "typedef int Grid[4][5];\nstruct Level { int id; Grid m; };\nLevel level = {1, @};",
    ],
)
def test_short_rows_are_filled_and_a_filled_cell_can_be_saved(tmp_path, code):
    (stage,) = maps_of(tmp_path, code)
    assert (stage.layers[0].cells.tolist(), stage.notices) == (FILLED, [])
    stage.layers[0].cells[1, 4] = 2
    save_map(stage)
    assert "{1, 2, 1, 0, 2}" in (tmp_path / "a.cpp").read_text()


def test_other_lists_keep_their_own_size(tmp_path):
    code = "struct Level { int a[4][7]; int b[4][6]; };\nLevel level = {@, @};\nvector<vector<int>> other = @;"
    code = code.replace("@", str(FILLED).replace("[", "{").replace("]", "}"))
    assert [stage.width for stage in maps_of(tmp_path, code)] == [7, 6, 5]


@pytest.mark.parametrize(
    "code",
    [
        "struct Level { int start[2]; int m[4][5]; };\nLevel level = {1, 2, @};",
        "struct Level { int id; int m[4][5]; };\nstd::array<Level, 1> all = {{{1, @}}};",
        "std::array<std::array<int, 5>, 4> level = {@};",
        "struct Level { int id; int m[4][ELSEWHERE]; };\nLevel level = {1, @};",
    ],
)
def test_a_size_that_is_not_certain_gets_a_notice(tmp_path, code):
    (stage,) = maps_of(tmp_path, code)
    assert stage.width == 3
    assert "cannot be worked out" in stage.notices[0]


@pytest.mark.parametrize(
    "code",
    [
        "std::array<std::array<int, 3>, 3> level = {@};",
        "struct Level { int m[3][3]; void draw(); };\nLevel level = {@};",
    ],
)
def test_rows_that_are_written_in_full_need_no_notice(tmp_path, code):
    assert maps_of(tmp_path, code)[0].notices == []
