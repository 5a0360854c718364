"""Sizes and names that a map takes from the headers of its project."""

import pytest

from gridarcade import load_map, load_maps, save_map
from gridarcade.errors import ChangedOnDisk
from gridarcade.formats import includes

ROWS = "{{1,1,1,1},{1,0,0,1},{1,1,1,1}};\n"
NAMED = "{{WALL,WALL,WALL,WALL},{WALL,AIR,AIR,WALL},{WALL,WALL,WALL,WALL}};\n"


@pytest.fixture
def game(tmp_path):
    def write(code, headers):
        (tmp_path / "game" / ".git").mkdir(parents=True)
        for name, text in (headers | {"src/map.cpp": code}).items():
            path = tmp_path / "game" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return tmp_path / "game" / "src" / "map.cpp"

    return write


@pytest.mark.parametrize(
    ("include", "headers"),
    [
        ("size.h", {"src/size.h": "#define W 6\n#define H 4"}),
        ("size.h", {"include/size.h": "const int H = 4;\nconstexpr int W = H + 2;"}),
        (r"..\Common\SIZE.h", {"common/Size.h": "enum { H = 4, W = 6 };"}),
        ("a.h", {"src/a.h": '#include "b.h"\n#define W H+1*2', "src/b.h": '#include "a.h"\n#define H 4\nvoid f( {'}),
        (
            "a.h",
            {"src/a.h": "#ifndef A\n#define A\n#if 0\n#define W 9\n#else\n#define W 6\n#endif\n#define H 4\n#endif"},
        ),
    ],
)
def test_an_array_has_the_size_that_its_headers_declare(game, include, headers):
    stage = load_map(game(f'#include "{include}"\nint map[H][W] = {ROWS}', headers))
    assert stage.layers[0].cells.tolist() == [[1, 1, 1, 1, 0, 0], [1, 0, 0, 1, 0, 0], [1, 1, 1, 1, 0, 0], [0] * 6]
    assert stage.notices == []


def test_a_header_counts_from_where_it_is_included(game):
    code = f'#define W 5\nint a[3][W] = {ROWS}#include "wide.h"\nint b[3][W] = {ROWS}'
    headers = {"src/wide.h": f"#undef W\n#define W 7\nint own[3][4] = {ROWS}"}
    assert [(each.name, each.width) for each in load_maps(game(code, headers))] == [("a", 5), ("b", 7)]


@pytest.mark.parametrize(
    ("include", "headers"),
    [
        ('#include "size.h"', {}),
        ('// #include "size.h"', {"src/size.h": "#define W 6"}),
        ('#include "../../size.h"', {"../size.h": "#define W 6"}),
        ('#include "size.h"', {"src/size.h": "#define W 6" + "\n" * includes.LARGEST_HEADER}),
    ],
    ids=["missing", "commented out", "outside the project", "too large"],
)
def test_a_size_that_cannot_be_worked_out_is_named(game, include, headers):
    stage = load_map(game(f"{include}\nint map[3][W] = {ROWS}", headers))
    assert stage.width == 4
    assert stage.notices == [
        "Line 2: The declared size W cannot be worked out, so the map has the size that is written."
    ]


def test_names_from_a_header_that_renumbers_them_meanwhile_are_saved_only_by_force(game):
    path = game(f'#include "chip.h"\nChip map[3][4] = {NAMED}', {"src/chip.h": "enum Chip { AIR, COIN, WALL };"})
    stage = load_map(path)
    assert stage.layers[0].cells[1].tolist() == [2, 0, 0, 2]
    assert not stage.unknown
    path.with_name("chip.h").write_text("enum Chip { WALL, AIR, COIN };", encoding="utf-8")
    stage.layers[0].cells[1, 1] = 1
    with pytest.raises(ChangedOnDisk, match=r"chip\.h"):
        save_map(stage)
    assert path.read_text(encoding="utf-8").endswith(NAMED)
    save_map(stage, force=True)
    assert path.read_text(encoding="utf-8").endswith(NAMED.replace("AIR", "COIN", 1))
