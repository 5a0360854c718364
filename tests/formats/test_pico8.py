from contextlib import suppress
from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridarcade import MapView, Role, load_map, save_map
from gridarcade.errors import CannotSaveInPlace, MapError, PastLimit
from gridarcade.formats.format import MapFile
from gridarcade.formats.pico8 import MAX_BYTES
from gridarcade.formats.read import read_maps
from gridarcade.tilemap.origin import Origin

TOP = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\nwall=fget(1,0) --★\n"
ALL_ROWS = "-- map rows: 64\n"
SPRITES = ["0" * 8 + "8" * 8] * 8


def section(name, lines, width):
    return f"__{name}__\n" + "".join(line.ljust(width, "0") + "\n" for line in lines)


def cartridge(rows=("0112",), shared=(), code=""):
    sheet = [*SPRITES, *[""] * 56, *shared] if shared else SPRITES
    parts = section("gfx", sheet, 128), section("gff", ["0005"], 256), section("map", rows, 256) if rows else ""
    return TOP + code + "".join(parts) + "__sfx__\n0001\n"


@pytest.fixture
def opened(tmp_path):
    def open_text(text):
        (tmp_path / "a.p8").write_bytes(text.encode())
        return load_map(tmp_path / "a.p8")

    return open_text


def test_the_map_is_drawn_in_its_own_sprites_and_has_their_flags(opened):
    stage = opened(cartridge())
    assert (stage.width, stage.height, stage.layers[0].cells[0, :3].tolist()) == (128, 32, [1, 0x12, 0])
    assert MapView(stage).picture().get_at((3, 3)) == pygame.Color("#ff004d")
    assert stage.chip_properties(1) == {"flag 0": True, "flag 2": True}
    assert stage.legend.roles == {1: Role.SOLID}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_saving_changes_one_line_and_adds_those_left_out(opened, newline):
    stage = opened(cartridge().replace("\n", newline))
    stage.layers[0].cells[0, 1], stage.layers[0].cells[2, 0] = 0x7A, 3
    save_map(stage)
    assert stage.path.read_bytes().decode() == cartridge(["017a", "", "03"]).replace("\n", newline)


def test_the_lower_half_is_in_the_sprite_sheet_with_its_digits_swapped(opened):
    stage = opened(cartridge([], ["21", "43"], ALL_ROWS))
    cells = stage.layers[0].cells
    assert (stage.height, cells[32, 0], cells[32, 64]) == (64, 0x12, 0x34)
    cells[33, 1], cells[0, 0] = 0x56, 1
    save_map(stage)
    assert stage.path.read_text("utf-8") == cartridge(["01"], ["21", "43", "0065"], ALL_ROWS)


def test_a_lower_half_that_the_map_uses_as_sprites_is_left_out(opened):
    stage = opened(cartridge(["80"], ["21"]))
    assert stage.height == 32
    assert "left out" in stage.notices[0]


def test_painting_never_damages_a_sprite_that_the_map_uses(opened):
    stage = opened(cartridge(["80"], ["21", *[""] * 8, "11"], ALL_ROWS))
    stage.layers[0].cells[32, 0] = 5
    with pytest.raises(CannotSaveInPlace, match="sprites that the map uses"):
        save_map(stage)


def test_limits_and_mistakes_are_named(opened):
    stage = opened(cartridge())
    stage.layers[0].cells[0, 0] = 256
    with pytest.raises(CannotSaveInPlace, match="0 to 255"):
        save_map(stage)
    with pytest.raises(MapError, match="line 17: A line of __map__"):
        opened(cartridge(["0x"]))
    with pytest.raises(MapError, match="more than 32"):
        opened(cartridge(["01"] * 33))
    with pytest.raises(MapError, match="no map"):
        opened(TOP)
    with pytest.raises(PastLimit):
        opened(TOP + " " * MAX_BYTES)


@settings(max_examples=100)
@given(st.integers(0, 1700), st.integers(0, 300), st.sampled_from([b"", b"\n", b"\r", b"\xff", b"\n__map__\n", b"f"]))
def test_a_mangled_cartridge_gives_a_map_or_our_error(place, length, piece):
    data = bytearray(cartridge().encode())
    data[place : place + length] = piece
    with suppress(MapError):
        for stage in read_maps(MapFile(Origin(Path("a.p8"), bytes(data))))[1]:
            assert stage.layers[0].cells.shape == (stage.height, stage.width)


def test_filling_the_sky_keeps_the_sprites_that_only_the_code_draws(opened):
    stage = opened(before := cartridge(shared=["0770", "7887"]))
    cells = stage.layers[0].cells
    cells[cells == 0] = 2
    save_map(stage)
    assert stage.path.read_text("utf-8").split("__map__")[0] == before.split("__map__")[0]


@pytest.mark.parametrize(
    ("shared", "code", "height"),
    [
        ("21", "map(0,32,0,0,16,16)\n", 64),
        ("21", "-- map(0,32)\n", 32),
        ("21", "map(0,32) spr(200,0,0)\n", 32),
        ("21", "map(0,0,0,0,128,64)\n", 32),
        ("21", "-- map rows: 48\n", 48),
        ("102030405060708090", "", 64),
        ("102030405060708090", "-- map rows: 32\n", 32),
    ],
)
def test_the_shared_rows_are_map_only_on_evidence(opened, shared, code, height):
    assert opened(cartridge(["010203040506070809"], [shared], code)).height == height


def test_growing_takes_empty_memory_but_never_sprites(opened):
    def grow(stage):
        stage.layers[0].cells = np.pad(stage.layers[0].cells, ((0, 32), (0, 0)))
        stage.layers[0].cells[32, 0], stage.height = 5, 64
        save_map(stage)
        return stage.path.read_text("utf-8")

    assert grow(opened(cartridge())) == cartridge(shared=["50"], code=ALL_ROWS)
    with pytest.raises(CannotSaveInPlace, match="overwrite sprites"):
        grow(opened(cartridge(shared=["", "", "77"])))


def test_included_code_counts_and_an_unknown_section_is_passed_over(opened, tmp_path):
    text = cartridge(code="#include game.lua\n").replace("fget", "max").replace("__sfx__", "\n__change_mask__")
    assert opened(text).legend.roles == {}
    (tmp_path / "game.lua").write_text("wall=fget(1,0)")
    assert opened(text).legend.roles == {1: Role.SOLID}
