import struct
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarcade import MapError
from gridarcade.render import pixels
from gridarcade.tilemap.tileset import Image


def chunk(kind, body):
    return struct.pack("<IH", len(body) + 6, kind) + body


def sprite(depth, pixel):
    """Two pixels wide. The right one is painted, and a hidden layer covers the left."""
    frame = chunk(0x2019, struct.pack("<III8xH4BH4B", 2, 0, 1, 0, 1, 1, 1, 255, 0, 9, 9, 9, 255))
    for layer, visible in enumerate((0, 1)):
        frame += chunk(0x2004, struct.pack("<H10xB5x", visible, 255))
        frame += chunk(0x2005, struct.pack("<HhhBH7xHH", layer, layer, 0, 255, 2, 1, 1) + zlib.compress(bytes(pixel)))
    return struct.pack("<4x5H114xI12x", 0xA5E0, 1, 2, 1, depth, len(frame) + 16) + frame


@pytest.mark.parametrize(("depth", "pixel"), [(32, [9, 9, 9, 255]), (16, [9, 255]), (8, [1])])
def test_the_visible_layers_are_drawn(depth, pixel):
    picture = pixels.load(Image(sprite(depth, pixel)))
    assert [tuple(picture.get_at((x, 0))) for x in range(2)] == [(0, 0, 0, 0), (9, 9, 9, 255)]


@given(st.sampled_from([*range(8, 14), *range(128, 280)]), st.integers(0, 255))
def test_a_mangled_file_gives_a_picture_or_our_error(place, byte):
    data = bytearray(sprite(8, [1]))
    data[place % len(data)] = byte
    with suppress(MapError):
        assert pixels.load(Image(bytes(data))).size == struct.unpack_from("<8xHH", data)
