"""Each rule about which arrays are maps has a sample here that fails without it."""

import pytest
from mapfiles import refusal, written

from gridarcade.errors import PastLimit, SkippedMap
from gridarcade.formats.load import load_maps

GRID = "[[1, 1, 1, 1], [1, 0, 2, 1], [1, 1, 1, 1]]"
BRACES = GRID.replace("[", "{").replace("]", "}")
ROWS = '"####", "#..#", "####"'
LIST_OF = GRID.replace("[", "List.of(").replace("]", ")")
ADDED = 'm.append("####")\nm.append("#..#")\n'
M = [("m", 4, 3)]

SAMPLES = {  # a file's suffix and text, and the name, width and height of each of its maps
    "a value follows return": ("py", f"def f():\n    return {GRID}", [("", 4, 3)]),
    "a subscript is no value": ("py", f"m = {GRID}\ncells{GRID}", M),
    "a docstring is no value": ("py", f'"""\n####\n#..#\n####\n"""\nm = {GRID}', M),
    "an unpacked list is a value": ("py", f"m = list(*{GRID})", M),
    "a call makes a list": ("java", f"var m = {LIST_OF};", M),
    "an enum is no value": (
        "c",
        f"int w = 3, h = 3; enum E {{ A, A, B, B, A, B, A, A, B }};\nint m[3][4] = {BRACES};",
        M,
    ),
    "a class names no map": ("java", f"class A {{ A() {{ load({LIST_OF}); }} }}", [("", 4, 3)]),
    "an object's title names its map": ("js", f'const a = {{title: "Hall", cells: {GRID}}};', [("Hall", 4, 3)]),
    "statements add rows": ("py", f'm = []\n{ADDED}m.append("####")', M),
    "two statements are too few": ("py", f"m = {GRID}\nmap.append([1, 2])\nmap.append([2, 1])", M),
    "strings called a map are rows": ("py", 'map = ["ab", "cd"]', [("map", 2, 2)]),
    "a terminator is no row": ("c", f"char *m[] = {{{ROWS}, NULL}};", M),
    "one called a map may be thin": ("py", "map = [[1, 0, 2, 1]]", [("map", 4, 1)]),
    "another may not": ("py", "f([[1, 0, 2, 1]])\nm = [[1, 0], [0, 1]]", [("m", 2, 2)]),
    "a row may have two pairs of braces": ("cpp", "Grid m = {{{1,1,1,1}}, {{1,0,2,1}}, {{1,1,1,1}}};", M),
    "a list of grids": ("py", f"m = [{GRID}, {GRID}]", [("m[0]", 4, 3), ("m[1]", 4, 3)]),
    "a list of maps in strings": ("py", f"m = [[{ROWS}], [{ROWS}]]", [("m[0]", 4, 3), ("m[1]", 4, 3)]),
    "short strings are cells": (
        "py",
        "m = " + GRID.replace("1", '"111"').replace("0", '"101"').replace("2", '"100"'),
        M,
    ),
    "names are cells": ("py", "m = " + GRID.replace("1", '"wwww"').replace("0", '"w__w"').replace("2", '"w_w"'), M),
    "a short broken array is no map": ("py", f"m = {GRID}\nb = [[1,2],[1,2],[1]]", M),
    "a bare operand is no value": ("txt", f"{GRID}\nfirst + {GRID.replace('2', '3')}", [("", 4, 3)]),
    "layers are one map": ("js", f"const m = {{layers: [{GRID}, {GRID}]}};", M),
}


def maps_of(tmp_path, suffix, text):
    return load_maps(written(tmp_path, text, f"a.{suffix}"))


@pytest.mark.parametrize("rule", SAMPLES)
def test_a_rule_finds_the_maps_and_nothing_else(tmp_path, rule):
    suffix, text, expected = SAMPLES[rule]
    maps = maps_of(tmp_path, suffix, text)
    assert [(each.name, each.width, each.height) for each in maps] == [(name or "a", *size) for name, *size in expected]
    assert not any(isinstance(notice, SkippedMap) for notice in maps[0].notices)


@pytest.mark.parametrize(
    "other",
    [
        "[[1, 2, 3], [3, 2, 1], [1, 1, 1]]",
        "[[0, 1, 0, -1], [1, 0, -1, 0]]",
        "[[0] * 4] * 4",
        "[.1, .2, .3, .4, .5, .6, .7, .8, .9]",
    ],
    ids=["narrow", "low", "blank", "long list"],
)
def test_an_array_beside_a_map_is_skipped_with_a_notice(tmp_path, other):
    (tilemap,) = maps_of(tmp_path, "py", f"other = {other}\nm = {GRID}")
    assert [type(notice) for notice in tilemap.notices] == [SkippedMap]


def test_a_name_that_a_script_sets_again_is_listed_first(tmp_path):
    maps = maps_of(tmp_path, "py", f"m = {GRID}\nm = {GRID.replace('2', '3')}")
    assert [each.layers[0].cells[1, 2] for each in maps] == [3, 2]


@pytest.mark.parametrize(
    "other", ["[[1, 0] * 40000] * 3", '"""\n' + ("1," * 70000 + "\n") * 3 + '"""'], ids=["list", "string"]
)
def test_an_array_past_a_limit_refuses_the_file(tmp_path, other):
    assert isinstance(refusal(tmp_path, f"m = {GRID}\nother = {other}", "a.py"), PastLimit)


def test_one_computed_cell_is_no_map(tmp_path):
    refusal(tmp_path, "map = [[1 + 1]]", "a.py")


def test_a_row_that_is_code_is_refused_with_its_line(tmp_path):
    assert refusal(tmp_path, "m = [[1, 1, 1, 1],\n[1, 0, 0, 1],\nrow()]", "a.py").line == 3
