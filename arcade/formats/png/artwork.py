"""Tells a sprite or a texture from a PNG with one pixel a cell."""

import numpy as np
from numpy.typing import NDArray

from ...tilemap.chips import EMPTY
from ...tilemap.model import Cells

_FEWEST_FADES = 4  # levels of alpha between clear and opaque
_FEWEST_SHADES = 4
_NEAR = 40  # in each channel, between two shades of a colour
_MANY_COLORS = 64
_FEWEST_USES = 16  # cells to a colour, on average


def is_artwork(cells: Cells, colors: list[int], alphas: NDArray[np.uint8]) -> bool:
    """Shading alone is not enough, since some games number their tiles in one channel."""
    return _has_soft_edges(alphas) or _is_texture(cells, colors) or (_is_cut_out(cells) and _is_shaded(colors))


def _has_soft_edges(alphas: NDArray[np.uint8]) -> bool:
    return len(set(np.unique(alphas).tolist()) - {0, 255}) >= _FEWEST_FADES


def _is_texture(cells: Cells, colors: list[int]) -> bool:
    return len(colors) > max(_MANY_COLORS, cells.size / _FEWEST_USES)


def _is_cut_out(cells: Cells) -> bool:
    return bool((cells[[0, 0, -1, -1], [0, -1, 0, -1]] == EMPTY).all())


def _is_shaded(colors: list[int]) -> bool:
    """A map's colours are picked to be told apart."""
    channels = np.array([list(color.to_bytes(3)) for color in colors]).reshape(-1, 1, 3)
    near = np.abs(channels - channels.swapaxes(0, 1)).max(axis=2) <= _NEAR
    return bool((near.sum(axis=1) > 1).sum() >= max(_FEWEST_SHADES, len(colors) / 3))
