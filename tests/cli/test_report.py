import pytest
from mapfiles import ROWS, table, written
from sketches import character_map

from gridarcade.cli.report import as_text, info_json, info_text
from gridarcade.formats.load import load_maps
from gridarcade.tilemap.model import Layer, TileMap
from gridarcade.tilemap.roles import used_roles


def test_json(tmp_path):
    maps = load_maps(written(tmp_path, table(), "ford.csv"))
    (described,) = info_json(maps, cells=True)["maps"]
    assert described == {
        "name": "ford",
        "format": "table",
        "width": 5,
        "height": 4,
        "chip_size": [32, 32],
        "chips": {"0": 3, "1": 9, "2": 5, "3": 1, "7": 1, "12": 1},
        "unknown": {},
        "roles": {str(chip): role.name.lower() for chip, role in used_roles(maps[0]).items()},
        "layers": [{"name": "ford", "filled": 20, "cells": ROWS}],
    }
    assert (described["roles"]["0"], described["roles"]["1"]) == ("floor", "solid")
    assert "cells" not in info_json(maps, cells=False)["maps"][0]["layers"][0]


def test_text_shows_the_files_spelling(tmp_path):
    assert "3 x 063 = 51" in info_text(load_maps(written(tmp_path, "int m[2][2] = {{063, 063}, {063, 1}};", "a.c")))


def test_the_tutorials_letters():
    assert as_text(character_map("amtb", "ggag")) == " ^Y□\n■■ ■"


@pytest.mark.parametrize("rows", [("#a#", "gbt"), ("aba", "bab"), ("abc", "ggg")])
def test_letters_of_any_other_map_stay_as_they_are(rows):
    assert as_text(character_map(*rows)) == "\n".join(rows)


@pytest.mark.parametrize(
    ("name", "text", "shown", "listed"),
    [
        ("a.c", "int m[2][2] = {{10, 12}, {12, 1}};", "10 12\n12  1", "12"),
        ("a.c", "int m[2][2] = {{10, 010}, {014, 014}};", " 10 010\n014 014", "014 = 12"),
        ("a.c", "enum {A, BC}; int m[2][2] = {{A, BC}, {BC, BC}};", " A BC\nBC BC", "BC = 1"),
        ("a.csv", "10,12\n12,1\n", "10 12\n12  1", "12"),
        ("a.csv", "010,012\n012,001\n", "010 012\n012 001", "012"),
        ("a.csv", "0x0A,0x0C\n0x0C,0x0C\n", "0x0A 0x0C\n0x0C 0x0C", "0x0C = 12"),
    ],
)
def test_chips_are_labelled_as_their_file_spells_them(tmp_path, name, text, shown, listed):
    maps = load_maps(written(tmp_path, text, name))
    assert as_text(maps[0]) == shown
    assert info_text(maps).splitlines()[1].endswith(f" x {listed}")


def test_numbers_show_the_top_layer_in_columns():
    tilemap = TileMap.of("two", [[1, -1], [337, 2]])
    tilemap.layers.append(Layer("top", TileMap.of("", [[0, 0], [0, 9]]).layers[0].cells, blank=0))
    assert as_text(tilemap) == "  1   .\n337   9"


def test_control_characters_never_reach_the_terminal():
    tilemap = character_map("\x1b[2J", "\x9b\x07\u202e\r")
    tilemap.name, tilemap.headers = "\x1b]0;x\n", {"par": "\x08"}
    assert as_text(tilemap) == "?[2J\n????"
    assert info_text([tilemap]).replace("\n", "").isprintable()
