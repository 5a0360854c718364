"""Drawing a ground of small opaque chips by copying their rows of pixels, which is quicker than a blit for each."""

from math import ceil

import numpy as np
import pygame

from ..tilemap.model import Layer
from ..tilemap.scenery import Tint
from . import pixels
from .atlas import Atlas, animated
from .chipset import Chipset

MAX_CELL = 32  # pixels across; wider chips blit as quickly
BAND_PIXELS = 1 << 15  # copied at once: few enough to stay in the processor's cache


class OpaqueLayer(Atlas):
    def __init__(self, chipset: Chipset, zoom: float, tint: Tint) -> None:
        super().__init__(chipset, zoom, tint)
        self._size = width, height = int(self.geometry.chip_size[0] * zoom), int(self.geometry.chip_size[1] * zoom)
        self._pixels = np.zeros((1, height, width), np.uint32)  # indexed [slot, y, x]
        self._fills_cell = np.zeros(1, bool)

    @staticmethod
    def suits(chipset: Chipset, zoom: float) -> bool:
        whole = all(side * zoom % 1 == 0 and side * zoom <= MAX_CELL for side in chipset.geometry.chip_size)
        return whole and chipset.geometry.layout.orientation == "orthogonal" and not chipset.reach

    def add(self, chips: list[int], flips: list[int]) -> None:
        added = np.zeros((len(chips), *self._pixels.shape[1:]), np.uint32)
        for index, sprite in enumerate(map(self.chipset.in_cell, chips, flips)):
            if sprite and sprite.bounds() == (0, 0, *self.geometry.chip_size):
                picture = pixels.resized(pixels.tinted(sprite.picture, self.tint), self._size, sprite.smooth)
                added[index] = pixels.pixels_of(picture)
        self._pixels = np.concatenate([self._pixels, added])
        self._fills_cell = np.append(self._fills_cell, added.min(axis=(1, 2)) >= pixels.OPAQUE)
        self.bytes += added.nbytes

    def cover(self, surface: pygame.Surface, area: pygame.Rect, layer: Layer, frames: dict[int, int]) -> bool:
        """Draw an area of zoomed pixels if opaque chips hide all of it, and say whether they do."""
        width, height = self._size
        if not pygame.Rect(0, 0, self.geometry.width * width, self.geometry.height * height).contains(area):
            return False
        span = np.s_[area.top // height : ceil(area.bottom / height), area.left // width : ceil(area.right / width)]
        chips = layer.cells[span]
        if chips.min() < 0 or (chips == layer.blank).any():
            return False
        slots = self.slots(animated(chips, frames), None if layer.flips is None else layer.flips[span])
        if not self._fills_cell.take(slots).all():
            return False
        lines = (slots[:, None] * height + np.arange(height)[:, None]).reshape(-1, slots.shape[1])[area.top % height :]
        source = self._pixels.reshape(-1, width)
        target = pixels.view_of(surface)
        left = area.left % width
        step = max(1, BAND_PIXELS // area.width)
        for top in range(0, area.height, step):
            band = target[top : top + step]
            copied = source.take(lines[top : top + len(band)], axis=0, mode="clip")
            band[:] = copied.reshape(len(band), -1)[:, left : left + area.width]
        return True
