"""Which part of which image shows a chip. A user's chip sheet is the simplest kind of tileset."""

import struct
from dataclasses import dataclass, field
from pathlib import Path

from .geometry import Spot

Size = tuple[int, int]
Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Image:
    source: Path | bytes  # a file, or what one would hold
    color_key: tuple[int, int, int] | None = None


@dataclass(frozen=True)
class Tile:
    """A tile with an image of its own."""

    image: Image
    x: int = 0
    y: int = 0
    width: int = 0  # 0 is the image's
    height: int = 0


@dataclass(eq=False)
class Tileset:
    """Tiles are numbered from 0 within a tileset."""

    first: int  # the chip that tile 0 is
    tile_size: Size
    image: Image | None = None
    margin: int = 0
    spacing: int = 0
    columns: int | None = None  # what the numbering assumes, if that is not the image's own
    tiles: dict[int, Tile] = field(default_factory=dict)
    animations: dict[int, list[tuple[int, int]]] = field(default_factory=dict)  # frames of (tile, milliseconds)
    offset: Spot = (0, 0)
    alignment: Spot | None = None  # the part of a tile object, from (0, 0) to (1, 1), that is at its position
    fits_grid: bool = False  # tiles are drawn at the map's cell size
    keeps_aspect: bool = False
    source: Path | str = ""  # its own file, or its name within a map

    def count(self, image_size: Size) -> int:
        """How many chip IDs the image takes."""
        columns, rows = self.shape(image_size)
        return (self.columns or columns) * rows

    def box(self, tile: int, image_size: Size) -> Box | None:
        """Where a tile is in the image, cut left to right and then top to bottom."""
        columns, rows = self.shape(image_size)
        row, column = divmod(tile, self.columns or columns or 1)
        if column >= columns or row >= rows:
            return None
        width, height = self.tile_size
        return self.margin + column * (width + self.spacing), self.margin + row * (height + self.spacing), width, height

    def divides(self, image_size: Size) -> bool:
        """Whether the image is whole tiles, with or without a margin or a space after the last."""
        spare = [
            side - self.margin + self.spacing - count * (tile + self.spacing)
            for side, count, tile in zip(image_size, self.shape(image_size), self.tile_size, strict=True)
        ]
        return all(self.shape(image_size)) and set(spare) <= {0, self.margin, self.spacing}

    def shape(self, image_size: Size) -> Size:
        """How many columns and rows the image has."""
        width, height = (max(0, side - self.margin + self.spacing) for side in image_size)
        return width // (self.tile_size[0] + self.spacing), height // (self.tile_size[1] + self.spacing)


def stated_size(data: bytes) -> Size | None:
    """The size in the header of a PNG, BMP, GIF or JPEG file, found without unpacking its pixels."""
    for magic, layout in ((b"\x89PNG", ">16xII"), (b"BM", "<18xii"), (b"GIF8", "<6xHH")):
        if data.startswith(magic) and len(data) >= struct.calcsize(layout):
            width, height = struct.unpack_from(layout, data)
            return abs(width), abs(height)  # a BMP stored top down has a negative height
    if not data.startswith(b"\xff\xd8"):
        return None
    offset = 2
    while offset + 9 <= len(data):  # from one JPEG segment to the next, until the frame's
        kind, length, height, width = struct.unpack_from(">xBHxHH", data, offset)
        if 0xC0 <= kind <= 0xC2:
            return width, height
        offset += 2 + length
    return None
