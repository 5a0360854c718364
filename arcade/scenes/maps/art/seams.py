"""A sheet's chip size, margin and spacing, from where its pictures end."""

from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ....formats.art_tilesets import USUAL_SIDES, chip_size, highest_usual_chip, likely_sizes, states_chip_size
from ....formats.picture_files import picture_size
from ....render import pixels
from ....tilemap.art import Art
from ....tilemap.model import TileMap
from ....tilemap.tileset import Image, Size, Tileset

MOST_SIDE = 1024  # pixels that are looked at
NEARLY_AS_SHARP = 0.75
MOSTLY_CLEAR = 0.5
WIDEST_GAP = 4  # pixels of margin or spacing that are looked for


def seen_gaps(art: Art) -> Art | None:
    """The art with its size, margin and spacing, if its sheet has gaps between the chips."""
    sheet = pixels.load(Image(art.sheets[0]))
    colors = pixels.pixels_of(sheet)[:MOST_SIDE, :MOST_SIDE]
    plain = likely_sizes(art, 0)
    for side, spacing, margin in product(USUAL_SIDES, range(1, WIDEST_GAP + 1), range(WIDEST_GAP + 1)):
        cut = Tileset(0, (side, side), None, margin, spacing)
        pitch = side + spacing
        if (pitch, pitch) in plain and pitch in USUAL_SIDES[: USUAL_SIDES.index(side)]:
            continue  # chips of a more usual size, with clear edges
        if cut.divides(sheet.size) and cut.count(sheet.size) > 2 and _has_gaps(colors, cut):
            return replace(art, chip=cut.tile_size, margin=margin, spacing=spacing)
    return None


def _has_gaps(colors: NDArray[np.uint32], cut: Tileset) -> bool:
    """What lies between the chips is one colour that ends where they begin, or else repeats their edges."""
    side = cut.tile_size[0]
    pitch = side + cut.spacing
    between, firsts, seconds, lasts = [], [], [], []
    is_extruded = cut.spacing == 2 * cut.margin
    for lines in (colors, colors.T):
        between.append(lines[: cut.margin].ravel())
        for start in range(cut.margin + pitch, len(lines) - side + 1, pitch):
            last = lines[start - cut.spacing - 1]
            gap = lines[start - cut.spacing : start]
            first = lines[start]
            is_extruded &= bool((gap[: cut.margin] == last).all() and (gap[cut.margin :] == first).all())
            between.append(gap.ravel())
            firsts.append(first)
            seconds.append(lines[start + 1])
            lasts.append(last)
    if not firsts:
        return False
    gaps, first, second, last = map(np.concatenate, (between, firsts, seconds, lasts))
    if (gaps == gaps[0]).all():
        return bool((first != gaps[0]).any() and (last != gaps[0]).any())
    return is_extruded and bool((first != last).any() and (first != second).any())


def recut(art: Art, tilemap: TileMap) -> Art:
    """After a change of margin or spacing: with a size that cuts the sheet exactly, if its own no longer does."""
    whole = picture_size(art.sheets[0]) if art.sheets else None
    if not art.chip or not whole or states_chip_size(tilemap):
        return art
    if Tileset(0, art.chip, None, art.margin, art.spacing).divides(whole):
        return art
    sizes = likely_sizes(art, highest_usual_chip(tilemap))
    several = (size for size in sizes if Tileset(0, size, None, art.margin, art.spacing).count(whole) > 1)
    return replace(art, chip=next(several, art.chip))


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
