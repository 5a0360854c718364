"""The first frame of an Aseprite file, which LDtk takes as a tileset.

https://github.com/aseprite/aseprite/blob/main/docs/ase-file-specs.md
"""

import struct
import zlib
from collections.abc import Iterator

import numpy as np
import pygame
from numpy.typing import NDArray

from ..i18n import _

FIRST_CHUNK = 128 + 16  # past the headers of the file and the frame
OLD_PALETTE, LAYER, CEL, PALETTE = 0x0004, 0x2004, 0x2005, 0x2019
VISIBLE, BACKGROUND, REFERENCE = 1, 8, 64  # a layer's flags
RAW, COMPRESSED = 0, 2  # the kinds of cel that hold pixels
INDEXED, GREY = 8, 16  # bits a pixel

Bytes = NDArray[np.uint8]


def is_aseprite(data: bytes) -> bool:
    return data[4:6] == b"\xe0\xa5"


def decode(data: bytes, max_pixels: int) -> pygame.Surface:
    """Its visible layers, laid over each other. Raises pygame.error, as loading any other image does."""
    try:
        return _decode(data, max_pixels)
    except (struct.error, zlib.error, ValueError, IndexError):
        raise pygame.error(_("the Aseprite file is damaged")) from None


def _decode(data: bytes, max_pixels: int) -> pygame.Surface:
    width, height, depth, clear = struct.unpack_from("<8xHHH14xB", data)
    chunks = list(_chunks(data))
    layers = list(_layers(chunks))
    palette = _palette(chunks)
    cels = [(struct.unpack_from("<HhhBH7xHH", body), body[20:]) for kind, body in chunks if kind == CEL]
    if max(width * height, sum(head[-2] * head[-1] for head, _ in cels)) > max_pixels:
        raise pygame.error(_("the Aseprite file is past the limit of {max_pixels:,} pixels", max_pixels=max_pixels))
    picture = pygame.Surface((width, height), pygame.SRCALPHA)
    for (layer, x, y, opacity, kind, across, down), packed in sorted(cels):
        flags, layer_opacity = layers[layer]
        if not flags & VISIBLE or flags & REFERENCE or across * down == 0:
            continue
        if kind not in (RAW, COMPRESSED):
            raise pygame.error(_("Aseprite's tilemap layers are not read"))
        raw = zlib.decompressobj().decompress(packed, across * down * 4) if kind == COMPRESSED else packed
        pixels = np.frombuffer(raw, np.uint8).reshape(down * across, depth // 8)
        if depth == INDEXED:
            colors = palette[pixels[:, 0]]
            pixels = colors if flags & BACKGROUND else np.where(pixels == clear, 0, colors)
        elif depth == GREY:
            pixels = pixels[:, [0, 0, 0, 1]]
        cel = pygame.image.frombytes(pixels.tobytes(), (across, down), "RGBA")
        cel.set_alpha(opacity * layer_opacity // 255)
        picture.blit(cel, (x, y))
    return picture


def _chunks(data: bytes) -> Iterator[tuple[int, bytes]]:
    offset = FIRST_CHUNK
    end = 128 + struct.unpack_from("<128xI", data)[0]
    while offset < end:
        size, kind = struct.unpack_from("<IH", data, offset)
        yield kind, data[offset + 6 : offset + size]
        offset += max(size, 6)


def _layers(chunks: list[tuple[int, bytes]]) -> Iterator[tuple[int, int]]:
    """Each layer's flags and opacity. One in a hidden group has no flags."""
    groups: list[int] = []
    for flags, level, opacity in (struct.unpack_from("<H2xH6xB", body) for kind, body in chunks if kind == LAYER):
        groups[level:] = [flags if not level or groups[level - 1] & VISIBLE else 0]
        yield groups[-1], opacity


def _palette(chunks: list[tuple[int, bytes]]) -> Bytes:
    colors = np.full((256, 4), 255, np.uint8)
    bodies = dict(chunks)
    if body := bodies.get(PALETTE):
        first, last = struct.unpack_from("<4xII", body)
        offset = 20
        for index in range(first, min(last + 1, len(colors))):
            named, *colors[index] = struct.unpack_from("<H4B", body, offset)
            offset += 6 + (2 + struct.unpack_from("<H", body, offset + 6)[0] if named & 1 else 0)
    elif body := bodies.get(OLD_PALETTE):  # Aseprite writes it as one packet
        packet = np.frombuffer(body[4:], np.uint8).reshape(-1, 3)
        colors[: len(packet), :3] = packet
    return colors
