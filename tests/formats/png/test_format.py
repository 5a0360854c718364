import struct
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridarcade import MapView, load_map, save_map
from gridarcade.errors import CannotSaveInPlace, MapError, PastLimit
from gridarcade.formats.format import MapFile
from gridarcade.formats.png.codec import SIGNATURE, Png, rgba_png
from gridarcade.formats.read import read_maps
from gridarcade.tilemap.origin import Origin

RED, BLUE = 0xFF0000, 0x0000FF
PALETTE = [(b"PLTE", bytes.fromhex("ff0000 0000ff 000000 00ff00")), (b"tRNS", b"\xff\xff\0")]
# depth, colour type, a row of three pixels, other chunks, and its chips
KINDS = {
    "rgb": (8, 2, "ff0000 0000ff 010203", [(b"tRNS", b"\0\1\0\2\0\3")], [RED, BLUE, -1]),
    "rgba": (8, 6, "ff0000ff 0000ff80 09090900", [], [RED, BLUE, -1]),
    "indexed": (2, 3, "18", PALETTE, [RED, BLUE, -1]),
    "grey": (4, 0, "0f10", [], [0, 0xFFFFFF, 0x111111]),
    "black and white": (1, 0, "40", [], [0, 0xFFFFFF, 0]),
    "grey and alpha": (8, 4, "10ff 20ff 3000", [], [0x101010, 0x202020, -1]),
}


def png(depth, color_type, row, chunks=(), size=(3, 2)):
    pixels = zlib.compress((b"\0" + bytes.fromhex(row)) * 2)
    header = struct.pack(">IIBBBBB", *size, depth, color_type, 0, 0, 0)
    chunks = [(b"IHDR", header), *chunks, (b"IDAT", pixels), (b"tEXt", b"Title\0Cave"), (b"IEND", b"")]
    return SIGNATURE + b"".join(len(d).to_bytes(4) + k + d + zlib.crc32(k + d).to_bytes(4) for k, d in chunks)


@pytest.fixture
def opened(tmp_path):
    def open_bytes(data):
        (tmp_path / "a.png").write_bytes(data)
        return load_map(tmp_path / "a.png")

    return open_bytes


@pytest.mark.parametrize("kind", KINDS)
def test_a_colour_is_a_chip_and_saving_keeps_all_but_the_painted_pixel(opened, kind):
    *parts, chips = KINDS[kind]
    stage = opened(before := png(*parts))
    assert stage.layers[0].cells.tolist() == [chips, chips]
    expected = pygame.image.load(stage.path)
    stage.layers[0].cells[1, 0] = chips[1]
    save_map(stage)
    saved = pygame.image.load(stage.path)
    assert [saved.get_at((x, 1)) for x in range(3)] == [expected.get_at((x, 1)) for x in (1, 1, 2)]
    old, new = (
        [chunk for chunk in Png(data).chunks if chunk[0] != b"IDAT"] for data in (before, stage.path.read_bytes())
    )
    assert old == new


def test_cells_are_drawn_in_their_colours(opened):
    picture = MapView(opened(png(*KINDS["rgb"][:4]))).picture()
    assert [picture.get_at((x, 16)) for x in (16, 48)] == [pygame.Color("red"), pygame.Color("blue")]


def test_a_new_colour_is_saved_only_where_the_file_can_hold_it(opened):
    stage = opened(png(*KINDS["indexed"][:4]))
    stage.layers[0].cells[0, 0] = 0x00FF00
    save_map(stage)
    assert load_map(stage.path).layers[0].cells[0, 0] == 0x00FF00
    stage.layers[0].cells[0, 0] = 0x123456
    with pytest.raises(CannotSaveInPlace, match="123456"):
        save_map(stage)


def test_a_large_or_colourful_picture_is_no_map(opened):
    with pytest.raises(PastLimit, match="pixels"):
        opened(png(8, 2, "", size=(60_000, 60_000)))
    with pytest.raises(PastLimit, match="colours"):
        opened(rgba_png(np.random.default_rng(1).integers(1, 256, (20, 20, 4), np.uint8)))


@settings(max_examples=150)
@given(
    st.sampled_from([0, 1, 2, 8, 16]), st.integers(0, 7), st.binary(max_size=12), st.integers(0, 4), st.integers(0, 300)
)
def test_a_mangled_picture_gives_a_map_or_our_error(depth, color_type, row, width, cut):
    data = png(depth, color_type, row.hex(), PALETTE[: cut % 3], (width, 2))[: 8 + cut]
    with suppress(MapError):
        (stage,) = read_maps(MapFile(Origin(Path("a.png"), data)))[1]
        assert stage.layers[0].cells.shape == (2, width)


def saved_pixels(stage):
    save_map(stage)
    return pygame.image.tobytes(pygame.image.load(stage.path), "RGBA").hex(" ", 4).split()


TWO_REDS = png(8, 6, "ff0000ff ff000080 09090900")


def test_two_alphas_of_a_colour_get_their_own_swatches_in_a_tmx(opened, tmp_path):
    save_map(opened(TWO_REDS), tmp_path / "reds.tmx")
    swatches = sorted((tmp_path / "gridarcade-swatches").iterdir())
    assert [tuple(pygame.image.load(path).get_at((0, 0))) for path in swatches] == [(255, 0, 0, 128), (255, 0, 0, 255)]


def test_resizing_keeps_every_unpainted_pixel(opened):
    stage = opened(TWO_REDS)
    layer = stage.layers[0]
    assert [stage.label(chip) for chip in layer.cells[0].tolist()] == ["FF0000", "FF000080", "-1"]
    layer.cells = np.pad(layer.cells, ((0, 0), (0, 1)), constant_values=BLUE)
    stage.width = 4
    assert saved_pixels(stage) == ["ff0000ff", "ff000080", "09090900", "0000ffff"] * 2


def test_one_alpha_of_a_colour_can_be_painted_over_the_other_and_back(opened):
    stage = opened(TWO_REDS)
    cells = stage.layers[0].cells
    cells[:, 0] = stage.chip_spelled("FF000080")
    assert saved_pixels(stage)[:2] == ["ff000080", "ff000080"]
    cells[:, 1] = RED
    assert saved_pixels(stage)[:2] == ["ff000080", "ff0000ff"]
