import os
import subprocess
import sys

import pytest
from mapfiles import refusal, table, written

from gridarcade.errors import MapError
from gridarcade.formats.load import load_map, load_maps

THREE = f"Cave\n{table()}\nLevel 3\n{table()}\nLast\n{table()}"


@pytest.mark.parametrize(("pick", "name"), [(None, "Cave"), (2, "Level 3"), ("3", "Last"), ("level 3", "Level 3")])
def test_picking(tmp_path, pick, name):
    assert load_map(written(tmp_path, THREE), pick=pick).name == name


@pytest.mark.parametrize("pick", [0, 4, -1, "Moon"])
def test_a_wrong_pick_lists_the_maps(tmp_path, pick):
    with pytest.raises(MapError, match=r"map\.txt.*1 'Cave', 2 'Level 3', 3 'Last'"):
        load_map(written(tmp_path, THREE), pick=pick)


def test_the_users_choices_are_set(tmp_path):
    tilemap = load_map(str(written(tmp_path, table())), sheets=["a.png"], chip=16, color_key=(1, 2, 3))
    assert (tilemap.sheets[0].name, tilemap.chip_size, tilemap.art.color_key) == ("a.png", (16, 16), (1, 2, 3))


@pytest.mark.parametrize(
    ("make", "cause"),
    [(lambda path: None, "no such file"), (os.mkdir, "folder"), (getattr(os, "mkfifo", None), "pipe")],
)
def test_what_is_not_a_file(tmp_path, make, cause):
    if not make:
        pytest.skip("this system has no pipes")
    make(tmp_path / "x")
    with pytest.raises(MapError, match=cause) as caught:
        load_maps(tmp_path / "x")
    assert caught.value.path == tmp_path / "x"


@pytest.mark.parametrize(
    "text",
    ["0," * 70_000 + "\n" + "0," * 70_000, "###\n" * 66_000, "\n" * 600_000 + "1", "int m[9999][9999] = {{1}, {1}};"],
    ids=["wide", "tall", "lines", "declared"],
)
def test_limits(tmp_path, text):
    assert "limit" in refusal(tmp_path, text).cause


def test_a_plain_table_imports_no_other_reader(tmp_path):
    code = f"import sys, gridarcade; gridarcade.load_map({str(written(tmp_path, table()))!r}); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not [name for name in ("pygame", "formats.source", "formats.tiled") if name in modules]


def test_one_sheet_needs_no_list_and_a_colour_may_be_any_sequence(tmp_path):
    tilemap = load_map(written(tmp_path, table()), sheets="chips.png", color_key=[255, 0, 255, 255])
    assert ([sheet.name for sheet in tilemap.sheets], tilemap.art.color_key) == (["chips.png"], (255, 0, 255))


def test_beside_octal_no_label_looks_octal_that_is_not(tmp_path):
    tilemap = load_map(written(tmp_path, "int m[2][3] = {{003, 063, 63}, {10, 3, 337}};", "a.c"))
    assert [tilemap.label(chip) for chip in (3, 51, 63, 10)] == ["3", "063", "63", "10"]
