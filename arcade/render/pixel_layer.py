"""Drawing a layer pixel by pixel, for when its cells are too small and too many to blit.

The cost follows the pixels, however many cells they cover. Each chip is squeezed into its own cell.
"""

import math
from typing import TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from ..tilemap.chips import EMPTY
from ..tilemap.model import Layer
from ..tilemap.scenery import Tint
from . import pixels
from .atlas import Atlas, Slots
from .blit_layer import NUDGE, snap
from .chipset import Chipset

Item = TypeVar("Item", bound=np.generic)

BAND_PIXELS = 1 << 18  # worked on at once: few enough to stay in the processor's cache


class PixelLayer(Atlas):
    """Orthogonal cells are tiny pictures. Those of any other shape are one colour."""

    def __init__(self, chipset: Chipset, zoom: float, tint: Tint) -> None:
        super().__init__(chipset, zoom, tint)
        self._upright = self.geometry.layout.orientation == "orthogonal"
        width = height = 1
        if self._upright:
            width, height = (max(1, math.ceil(side * zoom - NUDGE)) for side in self.geometry.chip_size)
        self._pixels = np.zeros((1, height, width), np.uint32)  # indexed [slot, y, x]

    def add(self, chips: list[int], flips: list[int]) -> None:
        _, height, width = self._pixels.shape
        added = np.empty((len(chips), height, width), np.uint32)
        added[:] = (np.array([*map(self.chipset.placeholders.color, chips)], np.uint32) | pixels.OPAQUE)[:, None, None]
        strip = pixels.picture_of(added.reshape(-1, width))
        for index, chip in enumerate(chips):
            if chip <= self.chipset.last_chip and (sprite := self.chipset.in_cell(chip, flips[index])):
                added[index] = self._shrunk(sprite.picture, (width, height))
        added = pixels.pixels_of(pixels.tinted(strip, self.tint)).reshape(added.shape)
        self._pixels = np.concatenate([self._pixels, added])
        self.bytes += added.nbytes

    def paint(self, surface: pygame.Surface, area: pygame.Rect, layer: Layer, frames: dict[int, int]) -> None:
        """Draw the part of a layer that lies in `area`, which is in zoomed pixels. Nothing moves at this size."""
        inside = area.clip((0, 0), snap(np.multiply(self.geometry.size, self.zoom)).tolist())
        band_height = max(1, BAND_PIXELS // max(1, inside.width))
        for top in range(inside.top, inside.bottom, band_height):
            band = inside.clip(inside.left, top, inside.width, band_height)
            colors = self._upright_band(band, layer) if self._upright else self._slanted_band(band, layer)
            spot = band.x - area.x, band.y - area.y
            if colors.min() >= pixels.OPAQUE:
                pixels.view_of(surface.subsurface(spot, band.size))[:] = colors
            else:
                surface.blit(pixels.picture_of(colors), spot, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _shrunk(self, picture: pygame.Surface, size: tuple[int, int]) -> pixels.Pixels:
        if not self._upright:
            # The corners of a diamond or a hexagon are clear, and are no part of its colour.
            picture = picture.subsurface(picture.get_bounding_rect() or picture.get_rect())
            picture = picture.subsurface(picture.get_rect().inflate(-(picture.width // 2), -(picture.height // 2)))
        return pixels.pixels_of(pixels.resized(picture, size, smooth=True))

    def _upright_band(self, band: pygame.Rect, layer: Layer) -> pixels.Pixels:
        _, height, width = self._pixels.shape
        columns, column_of_pixel, u = _axis(band.left, band.right, self.geometry.chip_size[0] * self.zoom, width)
        rows, row_of_pixel, v = _axis(band.top, band.bottom, self.geometry.chip_size[1] * self.zoom, height)
        flips = None if layer.flips is None else _picked(layer.flips, rows, columns)
        slots = self._layer_slots(layer, _picked(layer.cells, rows, columns), flips)
        lines = slots if height == 1 else (slots * height)[row_of_pixel] + v[:, None]
        colors: pixels.Pixels = self._pixels.reshape(-1, width).take(lines, axis=0).reshape(band.height, -1)
        return _columns(colors, column_of_pixel * width + u)

    def _slanted_band(self, band: pygame.Rect, layer: Layer) -> pixels.Pixels:
        xs, ys = np.arange(band.left, band.right) + 0.5, np.arange(band.top, band.bottom)[:, None] + 0.5
        x, y = self.geometry.cell_at((xs / self.zoom).astype(np.float32), (ys / self.zoom).astype(np.float32))
        x, y = x.astype(np.int32), y.astype(np.int32)
        # Seen as unsigned, a negative number is huge, so one comparison checks both ends.
        on_map = (x.view(np.uint32) < self.geometry.width) & (y.view(np.uint32) < self.geometry.height)
        indexes = (y * self.geometry.width + x)[on_map]
        flips = None if layer.flips is None else layer.flips.take(indexes)
        slots = self._layer_slots(layer, layer.cells.take(indexes), flips)
        colors = np.zeros(on_map.shape, np.uint32)
        colors[on_map] = self._pixels.take(slots)
        return colors

    def _layer_slots(self, layer: Layer, chips: NDArray[np.int32], flips: NDArray[np.uint8] | None) -> Slots:
        return self.slots(chips if layer.blank == EMPTY else np.where(chips == layer.blank, EMPTY, chips), flips)


def _axis(start: int, stop: int, cell_pixels: float, picture_pixels: int) -> tuple[Slots, Slots, Slots]:
    """Along one axis: the cells that some pixels show, and for each pixel, which of those and where in its picture."""
    positions = np.arange(start, stop)
    cells = np.ceil((positions + 1 - 2 * NUDGE) / cell_pixels).astype(np.intp) - 1  # the inverse of snap
    changes = np.diff(cells, prepend=cells[0] - 1) != 0
    return cells[changes], changes.cumsum() - 1, (positions - snap(cells * cell_pixels)).clip(0, picture_pixels - 1)


def _picked(array: NDArray[Item], rows: Slots, columns: Slots) -> NDArray[Item]:
    return _columns(array[rows, columns[0] : columns[-1] + 1], columns - columns[0])


def _columns(array: NDArray[Item], columns: Slots) -> NDArray[Item]:
    """Some columns, in rising order, without a copy if they are all side by side."""
    if columns[-1] - columns[0] == len(columns) - 1:
        return array[:, columns[0] : columns[-1] + 1]
    return array.take(columns, axis=1)
