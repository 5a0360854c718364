"""Drawing a layer chip by chip: exact for any orientation and any size of chip."""

import numpy as np
import pygame
from numpy.typing import NDArray

from ..tilemap.geometry import Numbers
from ..tilemap.model import Layer
from ..tilemap.scenery import Tint
from . import pixels
from .atlas import Atlas, Slots, animated
from .chipset import Chipset
from .sprite import Sprite

HUGE = 1500 * 1500  # a chip of more pixels than this is not kept scaled
VARIANTS = 8  # pictures of a slot
NUDGE = 1e-6  # so that 48 * (7 / 48) is 7 and not just under


def snap(position: Numbers) -> Numbers:
    """The pixel in which a position lies. Neighbours snap their shared edge alike, which leaves no seam."""
    return np.floor(position + NUDGE).astype(np.intp)


def span_under(area: pygame.Rect, chipset: Chipset, zoom: float) -> tuple[slice, slice]:
    """The rows and columns whose chips can show in an area of zoomed pixels."""
    reach = chipset.influence + 2 / zoom
    left, top, right, bottom = (side / zoom for side in (*area.topleft, *area.bottomright))
    return chipset.geometry.span(left - reach, top - reach, right + reach, bottom + reach)


class BlitLayer(Atlas):
    """At a fractional zoom a chip is one of two widths and one of two heights, so each slot has four pictures.

    It has as many again for surfaces with alpha.
    """

    def __init__(self, chipset: Chipset, zoom: float, tint: Tint) -> None:
        super().__init__(chipset, zoom, tint)
        self._chips: list[tuple[int, Sprite | None]] = [(0, None)]
        self._boxes = np.zeros((4, 1))  # left, top, right and bottom of each slot, from its cell's corner
        self._pictures = np.empty(VARIANTS, object)
        self._made = np.zeros(VARIANTS, bool)
        has_cracks = self.geometry.layout.orientation != "orthogonal" and zoom % 1 != 0
        self._growth = 1 if has_cracks else 0  # pixels added all round each chip

    def add(self, chips: list[int], flips: list[int]) -> None:
        sprites = list(map(self.chipset.in_cell, chips, flips))
        boxes = [sprite.bounds() if sprite else (0, 0, *self.geometry.chip_size) for sprite in sprites]
        self._chips += zip(chips, sprites, strict=True)
        self._boxes = np.hstack([self._boxes, np.transpose(boxes)])
        self._pictures = np.append(self._pictures, np.empty(VARIANTS * len(chips), object))
        self._made = np.append(self._made, np.zeros(VARIANTS * len(chips), bool))

    def paint(
        self,
        surface: pygame.Surface,
        area: pygame.Rect,
        layer: Layer,
        frames: dict[int, int],
        only: NDArray[np.bool_] | None = None,
    ) -> None:
        """Draw the part of a layer that lies in `area`, which is in zoomed pixels. `only` picks among its cells."""
        rows, columns = span_under(area, self.chipset, self.zoom)
        cells = layer.cells[rows, columns]
        filled = np.flatnonzero((cells >= 0) & (cells != layer.blank) if only is None else only)
        if not len(filled):
            return
        y, x = np.divmod(filled, cells.shape[1])
        x += columns.start
        y += rows.start
        if self.chipset.reach or self.geometry.layout.orientation != "orthogonal":
            order = np.argsort(self.geometry.rank(x, y), kind="stable")
            filled, x, y = filled[order], x[order], y[order]
        chips = animated(cells.take(filled), frames)
        slots = self.slots(chips, None if layer.flips is None else layer.flips[rows, columns].take(filled))
        corners = np.array(self.geometry.corner(x, y) * 2)
        edges = snap((corners + self._boxes.take(slots, axis=1)) * self.zoom) - np.array(area.topleft * 2)[:, None]
        left, top, right, bottom = edges
        grow = self._growth
        seen = (right + grow > 0) & (bottom + grow > 0) & (left - grow < area.width) & (top - grow < area.height)
        seen &= (left < right) & (top < bottom)
        self._draw(surface, slots[seen], edges.compress(seen, axis=1))

    def _draw(self, surface: pygame.Surface, slots: Slots, edges: NDArray[np.intp]) -> None:
        left, top, right, bottom = edges
        widths, heights = right - left, bottom - top
        start = 0
        for huge in [*np.flatnonzero(widths * heights > HUGE).tolist(), len(slots)]:
            run = slice(start, huge)
            self._blit(surface, slots[run], left[run], top[run], widths[run], heights[run])
            if huge < len(slots):
                picture = self._unscaled(slots[huge], (512, 512))
                Sprite(picture, 0, 0, widths[huge], heights[huge]).draw(surface, (left[huge], top[huge]))
            start = huge + 1

    def _blit(self, surface: pygame.Surface, slots: Slots, x: Slots, y: Slots, widths: Slots, heights: Slots) -> None:
        # Onto an opaque surface, ordinary alpha gives the same colours as premultiplied, and is quicker.
        premultiplied = pixels.has_alpha(surface)
        variants = slots * VARIANTS + (4 if premultiplied else 0) + (widths & 1) * 2 + (heights & 1)
        unmade = np.flatnonzero(~self._made.take(variants))
        for variant, one in dict(zip(variants[unmade].tolist(), unmade.tolist(), strict=True)).items():
            picture = self._scaled(variant // VARIANTS, (int(widths[one]), int(heights[one])))
            self._pictures[variant] = pixels.with_alpha(picture) if premultiplied else pixels.blittable(picture)
            self._made[variant] = True
        spots = zip((x - self._growth).tolist(), (y - self._growth).tolist(), strict=True)
        mode = pygame.BLEND_PREMULTIPLIED if premultiplied else 0
        surface.fblits(zip(self._pictures.take(variants).tolist(), spots, strict=True), mode)

    def _scaled(self, slot: int, size: tuple[int, int]) -> pygame.Surface:
        self.bytes += 4 * size[0] * size[1]
        sprite = self._chips[slot][1]
        picture = pixels.resized(self._unscaled(slot, size), size, bool(sprite and sprite.smooth))
        return pixels.grown(picture) if self._growth else picture

    def _unscaled(self, slot: int, placeholder_size: tuple[int, int]) -> pygame.Surface:
        chip, sprite = self._chips[slot]
        picture = sprite.picture if sprite else self.chipset.placeholder(chip, placeholder_size)
        return pixels.tinted(pixels.flattened(picture), self.tint)
