"""A small PNG with one pixel a cell. A chip is its colour, 0xRRGGBB, and a clear pixel is an empty cell."""

import numpy as np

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


def read(file: MapFile) -> list[TileMap]:
    png = _opened(file)
    cells = _chips(png, samples := png.samples())
    colors = [chip for chip in np.unique(cells).tolist() if chip != EMPTY]
    if len(colors) > MAX_COLORS:
        if (png.width, png.height) == _CARTRIDGE_SIZE:
            raise MapError(_("This looks like a PICO-8 cartridge saved as a picture. Save it as .p8 in PICO-8."))
        raise PastLimit(_("This is a picture, not a map: it is past the limit of {limit} colours.", limit=MAX_COLORS))
    if file.width != png.width and is_artwork(cells, colors, _alphas(png, samples)):
        raise LooksLikeArtwork(png.width)
    tilemap = TileMap.of(file.path.stem, cells, "png")
    tilemap.spellings = {chip: f"{chip:06X}" for chip in colors}
    tilemap.scenery.tilesets = [_swatch(chip) for chip in colors]
    tilemap.builtin = False
    tilemap.notices.append(_("Each pixel of the picture is read as a cell, and its colour as the chip."))
    return [tilemap]


def rewrite(file: MapFile, tilemap: TileMap) -> bytes:
    png = _opened(file)
    if len(tilemap.layers) != 1 or (tilemap.layers[0].flips is not None and tilemap.layers[0].flips.any()):
        raise MapError(_("A PNG holds one layer, with no flips."))
    before, new = png.samples(), tilemap.layers[0].cells
    old = _chips(png, before)
    if np.array_equal(old, new):
        return file.data
    same_size = old.shape == new.shape
    samples = before.copy() if same_size else np.zeros((*new.shape, before.shape[2]), np.uint8)
    painted = old != new if same_size else np.ones(new.shape, bool)
    for chip in np.unique(new[painted]).tolist():
        alike = before[old == chip]  # which keeps the colour's alpha, and its index where a palette has it twice
        samples[painted & (new == chip)] = alike[0] if len(alike) else _new_sample(png, chip)
    return png.with_samples(samples)


def _opened(file: MapFile) -> Png:
    png = Png(file.data)
    if png.width * png.height > MAX_PIXELS:
        raise PastLimit(
            _("This is a picture, not a map: it is past the limit of {limit:,} pixels (512x512).", limit=MAX_PIXELS)
        )
    check_size(png.width, png.height)
    if png.depth > 8:
        raise MapError(_("This PNG has 16 bits a channel, and a map may have 8 or fewer."))
    return png


def _chips(png: Png, samples: Samples) -> Cells:
    values, clear = samples.astype(np.int32), png.chunk(b"tRNS")
    if png.color_type is ColorType.INDEXED:
        palette = _palette(png)
        if values.max() >= len(palette):
            raise MapError(_("The PNG is damaged: a pixel has a colour that its palette lacks."))
        return np.array(palette, np.int32)[values[..., 0]]
    if png.color_type in (ColorType.GREY_ALPHA, ColorType.RGBA):
        empty = values[..., -1] == 0
    else:  # one colour may be named as clear, in two bytes a channel
        empty = (values == (list(clear[1::2]) if len(clear) == 2 * values.shape[2] else -1)).all(axis=2)
    if png.color_type in (ColorType.GREY, ColorType.GREY_ALPHA):
        colors = values[..., 0] * (0xFFFFFF // ((1 << png.depth) - 1))
    else:
        colors = values[..., 0] << 16 | values[..., 1] << 8 | values[..., 2]
    return np.where(empty, EMPTY, colors).astype(np.int32)


def _alphas(png: Png, samples: Samples) -> Samples:
    if png.color_type is ColorType.INDEXED:
        return np.frombuffer(png.chunk(b"tRNS").ljust(MAX_COLORS, b"\xff"), np.uint8)[samples]
    has_alpha = png.color_type in (ColorType.GREY_ALPHA, ColorType.RGBA)
    return samples[..., -1] if has_alpha else np.array([_OPAQUE], np.uint8)


def _palette(png: Png) -> list[int]:
    colors, alphas = png.chunk(b"PLTE")[: 3 * MAX_COLORS], png.chunk(b"tRNS").ljust(MAX_COLORS, b"\xff")
    return [int.from_bytes(colors[3 * n : 3 * n + 3]) if alphas[n] else EMPTY for n in range(len(colors) // 3)]


def _new_sample(png: Png, chip: int) -> Samples:
    """The colour type is never changed, since the game may read the samples as they are stored."""
    if not EMPTY <= chip <= 0xFFFFFF:
        raise MapError(_("Chip {chip} is no colour. A PNG holds the chips from 0x000000 to 0xFFFFFF.", chip=chip))
    if png.color_type in (ColorType.INDEXED, ColorType.GREY):
        count = len(_palette(png)) if png.color_type is ColorType.INDEXED else 1 << png.depth
        choices = np.arange(min(count, 1 << png.depth), dtype=np.uint8).reshape(1, -1, 1)
    else:
        color = [0, 0, 0, 0] if chip == EMPTY else [*chip.to_bytes(3), _OPAQUE]
        choices = np.array([[color]], np.uint8)[..., CHANNELS[png.color_type]]
    if not len(fitting := choices[_chips(png, choices) == chip]):
        if chip == EMPTY:
            raise MapError(_("This PNG has no transparency, so it cannot hold an empty cell."))
        raise MapError(_("This PNG's palette or greys do not include the colour {chip:06X}.", chip=chip))
    sample: Samples = fitting[0]
    return sample


def _swatch(chip: int) -> Tileset:
    return Tileset(chip, (1, 1), Image(plain_png((1, 1), chip << 8 | _OPAQUE)), fits_grid=True)


PIXEL_MAP = Format(lambda file: file.data.startswith(SIGNATURE), read, rewrite=rewrite)
