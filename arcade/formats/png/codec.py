"""A PNG file's chunks and samples, so that pixels can be changed while its colour type and all else are kept."""

import io
import struct
import zlib
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ...errors import MapError, PastLimit
from ...i18n import N_, _

SIGNATURE = b"\x89PNG\r\n\x1a\n"
MAX_CHUNKS = 10_000
_HEADER = struct.Struct(">IIBBBBB")  # width, height, bits a sample, colour type, compression, filter, interlacing
_DAMAGED = N_("The PNG is damaged or cut short.")

Chunk = tuple[bytes, bytes]  # its type and its data
Samples = NDArray[np.uint8]  # indexed [y, x, channel]


class ColorType(IntEnum):
    GREY = 0
    RGB = 2
    INDEXED = 3
    GREY_ALPHA = 4
    RGBA = 6


# Which of red, green, blue and alpha each colour type stores.
CHANNELS = {
    ColorType.GREY: [0],
    ColorType.RGB: [0, 1, 2],
    ColorType.INDEXED: [0],
    ColorType.GREY_ALPHA: [0, 3],
    ColorType.RGBA: [0, 1, 2, 3],
}


class Png:
    def __init__(self, data: bytes) -> None:
        self.chunks = _chunks(data)
        if self.chunks[0][0] != b"IHDR" or len(self.chunks[0][1]) != _HEADER.size:
            raise MapError(_(_DAMAGED))
        self.width, self.height, self.depth, color_type, *_unused = _HEADER.unpack(self.chunks[0][1])
        if color_type not in CHANNELS or self.depth not in (1, 2, 4, 8, 16):
            raise MapError(_(_DAMAGED))
        self.color_type = ColorType(color_type)

    def chunk(self, kind: bytes) -> bytes:
        return next((data for name, data in self.chunks if name == kind), b"")

    def samples(self) -> Samples:
        """The numbers that the file stores, of 8 bits or fewer. In an indexed picture they are the indexes."""
        import pygame

        # With a palette of greys that count up, and no transparency, the decoder gives each index back as it is.
        greys = np.arange(1 << self.depth, dtype=np.uint8).repeat(3).tobytes()
        palette = [(b"PLTE", greys)] if self.color_type is ColorType.INDEXED else []
        bare = _packed([self.chunks[0], *palette, *(chunk for chunk in self.chunks if chunk[0] in (b"IDAT", b"IEND"))])
        try:
            pixels = pygame.image.tobytes(pygame.image.load(io.BytesIO(bare), "png"), "RGBA")
        except pygame.error:
            raise MapError(_(_DAMAGED)) from None
        samples = np.frombuffer(pixels, np.uint8).reshape(self.height, self.width, 4)[..., CHANNELS[self.color_type]]
        return samples >> (8 - self.depth) if self.color_type is ColorType.GREY else samples

    def with_samples(self, samples: Samples) -> bytes:
        """The file with other pixels, and every other chunk as it was."""
        header, pixels = _image_chunks(samples, self.depth, self.color_type)
        index = [kind for kind, _ in self.chunks].index(b"IDAT")
        after = [chunk for chunk in self.chunks[index:] if chunk[0] != b"IDAT"]
        return _packed([header, *self.chunks[1:index], pixels, *after])


def rgba_png(pixels: Samples) -> bytes:
    return _packed([*_image_chunks(pixels, 8, ColorType.RGBA), (b"IEND", b"")])


def plain_png(size: tuple[int, int], rgba: int) -> bytes:
    """A picture of one colour, 0xRRGGBBAA."""
    width, height = size
    return rgba_png(np.full((height, width, 4), list(rgba.to_bytes(4)), np.uint8))


def _image_chunks(samples: Samples, depth: int, color_type: ColorType) -> tuple[Chunk, Chunk]:
    height, width, _ = samples.shape
    bits = np.unpackbits(samples.reshape(height, -1, 1), axis=2)[..., 8 - depth :]
    rows = np.pad(np.packbits(bits.reshape(height, -1), axis=1), ((0, 0), (1, 0)))  # each starts with filter 0, none
    return (b"IHDR", _HEADER.pack(width, height, depth, color_type, 0, 0, 0)), (b"IDAT", zlib.compress(rows.tobytes()))


def _chunks(data: bytes) -> list[Chunk]:
    chunks: list[Chunk] = []
    position = len(SIGNATURE)
    while not chunks or chunks[-1][0] != b"IEND":
        end = position + 8 + int.from_bytes(data[position : position + 4])
        if data[end : end + 4] != zlib.crc32(data[position + 4 : end]).to_bytes(4):
            raise MapError(_(_DAMAGED))
        if len(chunks) == MAX_CHUNKS:
            raise PastLimit(_("The PNG is past the limit of {limit:,} chunks.", limit=MAX_CHUNKS))
        chunks.append((data[position + 4 : position + 8], data[position + 8 : end]))
        position = end + 4
    return chunks


def _packed(chunks: list[Chunk]) -> bytes:
    parts = (len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4) for kind, data in chunks)
    return SIGNATURE + b"".join(parts)
