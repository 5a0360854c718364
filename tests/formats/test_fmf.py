import struct

import pytest
from mapfiles import refusal, rows_of, written

from gridarcade.formats.load import load_map
from gridarcade.formats.save import CannotSaveInPlace, save_map


def fmf(cells, width=2, height=1, layers=2, bits=8):
    return b"FMF_" + struct.pack("<IIIBBBB", len(cells), width, height, 16, 24, layers, bits) + cells


@pytest.mark.parametrize(
    ("cells", "bits", "top", "columns"), [(b"\1\2\0\xff", 8, 255, 16), (b"\1\0\2\0\0\0\1\2", 16, 513, 256)]
)
def test_layers_of_8_and_16_bits(tmp_path, cells, bits, top, columns):
    tilemap = load_map(written(tmp_path, fmf(cells, bits=bits)))
    assert (rows_of(tilemap), rows_of(tilemap, 1)) == ([[1, 2]], [[0, top]])
    assert [layer.blank for layer in tilemap.layers] == [-1, 0]
    assert (tilemap.format, tilemap.chip_size, tilemap.sheet_columns) == ("fmf", (16, 24), columns)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"FMF_\0", "short"),
        (fmf(b"\1"), "short"),
        (fmf(b"", bits=4), "8 or 16"),
        (fmf(b"", 2**31, 2**31), "limit"),
        (fmf(b"", 0), "empty"),
    ],
)
def test_damage_is_named(tmp_path, data, cause):
    assert cause in refusal(tmp_path, data).cause


def test_saving_changes_one_byte_and_keeps_the_depth(tmp_path):
    path = written(tmp_path, fmf(b"\1\2\3\4") + b"tail")
    tilemap = load_map(path)
    tilemap.layers[1].cells[0, 0] = 9
    save_map(tilemap)
    assert path.read_bytes() == fmf(b"\1\2\x09\4") + b"tail"
    tilemap.layers[1].cells[0, 0] = 256
    with pytest.raises(CannotSaveInPlace, match="8-bit"):
        save_map(tilemap)
