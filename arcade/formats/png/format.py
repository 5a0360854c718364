"""A small PNG with one pixel a cell. A chip is its colour, 0xRRGGBB, and a clear pixel is an empty cell.

Where a colour comes with several alphas, the most opaque is that chip, and each other one has a made-up number.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ...errors import LooksLikeArtwork, MapError, PastLimit
from ...i18n import _
from ...tilemap.chips import EMPTY
from ...tilemap.limits import check_size
from ...tilemap.model import Cells, TileMap
from ...tilemap.tileset import Image, Tileset
from ..format import Format, MapFile
from .artwork import is_artwork
from .codec import CHANNELS, SIGNATURE, ColorType, Png, Samples, plain_png

MAX_PIXELS = 512 * 512
MAX_COLORS = 256
_CARTRIDGE_SIZE = (160, 205)  # of a .p8.png, which hides its data in the pixels of a label
_OPAQUE = 255
_CLEAR = 0
_FIRST_MADE_UP = 1 << 24  # past the colours
_MADE_UP_COUNT = 200_000_033  # which keeps them below MAX_CHIP

Pixels = NDArray[np.int64]  # 0xRRGGBBAA, indexed [y, x]; every clear one is _CLEAR


def read(file: MapFile) -> list[TileMap]:
    png = _opened(file)
    pixels = _pixels(png, png.samples())
    kinds = np.unique(pixels[pixels != _CLEAR]).tolist()
    colors = sorted({pixel >> 8 for pixel in kinds})
    if len(colors) > MAX_COLORS and (png.width, png.height) == _CARTRIDGE_SIZE:
        raise MapError(_("This looks like a PICO-8 cartridge saved as a picture. Save it as .p8 in PICO-8."))
    if len(kinds) > MAX_COLORS:
        raise PastLimit(_("This is a picture, not a map: it is past the limit of {limit} colours.", limit=MAX_COLORS))
    cells = _cells(pixels)
    if file.width != png.width and is_artwork(cells, colors, (pixels & 0xFF).astype(np.uint8)):
        raise LooksLikeArtwork(png.width)
    tilemap = TileMap.of(file.path.stem, cells, "png")
    for chip, pixel in sorted(_numbered(kinds).items()):
        tilemap.spellings[chip] = f"{chip:06X}" if chip < _FIRST_MADE_UP else f"{pixel:08X}"
        swatch = Image(plain_png((1, 1), shown_color(tilemap, chip)))
        tilemap.scenery.tilesets.append(Tileset(chip, (1, 1), swatch, fits_grid=True))
        if pixel & 0xFF != _OPAQUE:
            tilemap.scenery.chip_properties[chip] = {"alpha": pixel & 0xFF}
    tilemap.builtin = False
    tilemap.notices.append(_("Each pixel of the picture is read as a cell, and its colour as the chip."))
    return [tilemap]


def rewrite(file: MapFile, tilemap: TileMap) -> bytes:
    png = _opened(file)
    if len(tilemap.layers) != 1 or (tilemap.layers[0].flips is not None and tilemap.layers[0].flips.any()):
        raise MapError(_("A PNG holds one layer, with no flips."))
    before = png.samples()
    old, new = _pixels(png, before), _painted_pixels(tilemap)
    if np.array_equal(old, new):
        return file.data
    both = np.s_[: min(png.height, tilemap.height), : min(png.width, tilemap.width)]
    samples = np.zeros((*new.shape, before.shape[2]), np.uint8)
    samples[both] = before[both]
    painted = np.ones(new.shape, bool)
    painted[both] = old[both] != new[both]
    for pixel in np.unique(new[painted]).tolist():
        alike = before[old == pixel]  # which keeps its index where a palette has it twice
        samples[painted & (new == pixel)] = alike[0] if len(alike) else _new_sample(png, pixel)
    return png.with_samples(samples)


def as_read(tilemap: TileMap) -> TileMap:
    """Once a colour's most opaque chip is painted over, the next one takes its number."""
    return replace(tilemap, layers=[replace(tilemap.layers[0], cells=_cells(_painted_pixels(tilemap)))])


def _numbered(kinds: list[int]) -> dict[int, int]:
    """The pixel of each chip. A made-up number comes from its pixel, so it stays when other colours come and go."""
    pixels: dict[int, int] = {}
    for pixel in sorted(kinds, reverse=True):
        chip = pixel >> 8 if pixel >> 8 not in pixels else _FIRST_MADE_UP + pixel % _MADE_UP_COUNT
        while chip in pixels:
            chip += 1
        pixels[chip] = pixel
    return pixels


def _cells(pixels: Pixels) -> Cells:
    kinds, indexes = np.unique(pixels, return_inverse=True)
    chip_of = {pixel: chip for chip, pixel in _numbered(kinds[kinds != _CLEAR].tolist()).items()}
    return np.array([chip_of.get(pixel, EMPTY) for pixel in kinds.tolist()], np.int32)[indexes].reshape(pixels.shape)


def _painted_pixels(tilemap: TileMap) -> Pixels:
    cells = tilemap.layers[0].cells
    chips, indexes = np.unique(cells, return_inverse=True)
    return np.array([_pixel_of(tilemap, chip) for chip in chips.tolist()], np.int64)[indexes].reshape(cells.shape)


def _pixel_of(tilemap: TileMap, chip: int) -> int:
    if chip == EMPTY:
        return _CLEAR
    if chip >= _FIRST_MADE_UP and chip in tilemap.spellings:
        return int(tilemap.spellings[chip], 16)
    if not 0 <= chip < _FIRST_MADE_UP:
        raise MapError(_("Chip {chip} is no colour. A PNG holds the chips from 0x000000 to 0xFFFFFF.", chip=chip))
    return chip << 8 | int(tilemap.chip_properties(chip).get("alpha", _OPAQUE))


def _opened(file: MapFile) -> Png:
    png = Png(file.data)
    if png.width * png.height > MAX_PIXELS:
        cause = _("This is a picture, not a map: it is past the limit of {limit:,} pixels (512x512).", limit=MAX_PIXELS)
        raise PastLimit(cause)
    check_size(png.width, png.height)
    if png.depth > 8:
        raise MapError(_("This PNG has 16 bits a channel, and a map may have 8 or fewer."))
    return png


def _pixels(png: Png, samples: Samples) -> Pixels:
    values = samples.astype(np.int64)
    if png.color_type is ColorType.INDEXED:
        palette = _palette(png)
        if values.max() >= len(palette):
            raise MapError(_("The PNG is damaged: a pixel has a colour that its palette lacks."))
        return np.array(palette, np.int64)[values[..., 0]]
    if png.color_type in (ColorType.GREY_ALPHA, ColorType.RGBA):
        alphas = values[..., -1]
    else:  # one colour may be named as clear, in two bytes a channel
        clear = png.chunk(b"tRNS")
        empty = (values == (list(clear[1::2]) if len(clear) == 2 * values.shape[2] else -1)).all(axis=2)
        alphas = np.where(empty, 0, _OPAQUE)
    if png.color_type in (ColorType.GREY, ColorType.GREY_ALPHA):
        colors = values[..., 0] * (0xFFFFFF // ((1 << png.depth) - 1))
    else:
        colors = values[..., 0] << 16 | values[..., 1] << 8 | values[..., 2]
    return np.where(alphas, colors << 8 | alphas, _CLEAR)


def _palette(png: Png) -> list[int]:
    colors = png.chunk(b"PLTE")[: 3 * MAX_COLORS]
    alphas = png.chunk(b"tRNS").ljust(MAX_COLORS, b"\xff")
    pixels = (int.from_bytes(colors[3 * n : 3 * n + 3]) << 8 | alphas[n] for n in range(len(colors) // 3))
    return [pixel if pixel & 0xFF else _CLEAR for pixel in pixels]


def _new_sample(png: Png, pixel: int) -> Samples:
    """The colour type is never changed, since the game may read the samples as they are stored."""
    if png.color_type in (ColorType.INDEXED, ColorType.GREY):
        count = len(_palette(png)) if png.color_type is ColorType.INDEXED else 1 << png.depth
        choices = np.arange(min(count, 1 << png.depth), dtype=np.uint8).reshape(1, -1, 1)
    else:
        choices = np.array([[list(pixel.to_bytes(4))]], np.uint8)[..., CHANNELS[png.color_type]]
    fitting = choices[_pixels(png, choices) == pixel]
    if not len(fitting):
        if pixel == _CLEAR:
            raise MapError(_("This PNG has no transparency, so it cannot hold an empty cell."))
        raise MapError(_("This PNG's palette or greys do not include the colour {chip:06X}.", chip=pixel >> 8))
    sample: Samples = fitting[0]
    return sample


def shown_color(tilemap: TileMap, chip: int) -> int:
    """0xRRGGBBAA. Only a chip with a made-up number shows its alpha, so that it differs from its colour's main chip."""
    pixel = _pixel_of(tilemap, chip)
    return pixel | _OPAQUE if chip < _FIRST_MADE_UP else pixel


PIXEL_MAP = Format(lambda file: file.data.startswith(SIGNATURE), read, rewrite=rewrite, as_read=as_read)
