"""A sheet's chip size, from where its pictures end."""

import numpy as np

from ....formats.art_tilesets import chip_size, highest_usual_chip, likely_sizes, states_chip_size
from ....render import pixels
from ....tilemap.art import Art
from ....tilemap.model import TileMap
from ....tilemap.tileset import Image, Size

MOST_SIDE = 1024  # pixels that are looked at
NEARLY_AS_SHARP, MOSTLY_CLEAR = 0.75, 0.5


def seen_chip_size(art: Art, tilemap: TileMap) -> Size:
    """Twice the true size has seams as sharp as the true one's, so the smallest of the sharpest wins."""
    sizes = likely_sizes(art, highest_usual_chip(tilemap))
    if states_chip_size(tilemap) or len(sizes) < 2 or art.margin or art.spacing:
        return chip_size(art, tilemap)
    channels = pixels.pixels_of(pixels.load(Image(art.sheets[0])))[:MOST_SIDE, :MOST_SIDE, None].view(np.uint8)
    filled = channels[..., 3] > 0
    if filled.mean() < MOSTLY_CLEAR:  # separate things, and a seam cuts through none
        cuts = (filled[:, 1:] & filled[:, :-1]).mean(0), (filled[1:] & filled[:-1]).mean(1)
        across, down = ((cut.mean() - cut).clip(0) for cut in cuts)
    else:
        across, down = (np.abs(np.diff(channels.astype(np.int16), axis=axis)).mean((1 - axis, 2)) for axis in (1, 0))

    def sharpness(size: Size) -> float:
        seams = np.concatenate([across[size[0] - 1 :: size[0]], down[size[1] - 1 :: size[1]]])
        return float(seams.mean()) if len(seams) else 0

    least = NEARLY_AS_SHARP * max(map(sharpness, sizes))
    return min(size for size in sizes if sharpness(size) >= least) if least else sizes[0]
