"""Drawing built-in chips as a landscape: walls join up, water has shores, sand blends and things cast shadows."""

import numpy as np
import pygame
from numpy.typing import NDArray

from ..tilemap.chips import EMPTY, FIELD, GRASS, RIVER, SAND, TREE, WALL, WATER
from ..tilemap.floor_plan import Mask
from ..tilemap.model import Cells, Layer
from ..tilemap.roles import translate
from ..tilemap.scenery import Tint
from . import pixels
from .blit_layer import BlitLayer, snap, span_under
from .chip_art import CORNER_TILES, DECOR_KINDS, PROP_SPAN, PROPS, RIPPLE_FRAMES, SHORE_FRAMES, SheetTile, tile_picture
from .chipset import Chipset

Tiles = NDArray[np.integer]

SMALLEST_CELL, LARGEST_CELL = 9, 512  # pixels; outside these, each chip is drawn by itself
DETAILED_CELL = 14  # from here on there is decor, and water has ripples
DECOR_RARITY = 6  # cells to each piece of decor
_INNER = np.s_[1:-1, 1:-1]


class JoinedLayer:
    """Draws in passes, from the ground up. Each pass uses a few tiles, however the cells are mixed."""

    def __init__(self, chipset: Chipset, zoom: float, tint: Tint) -> None:
        self._chipset = chipset
        self._zoom = zoom
        self._tint = tint
        self._cell = np.multiply(chipset.geometry.chip_size, zoom)
        self._others = BlitLayer(chipset, zoom, tint)
        self._pictures: dict[tuple[int, int, int], pygame.Surface] = {}
        self._bytes = 0

    @staticmethod
    def suits(chipset: Chipset, zoom: float) -> bool:
        return chipset.joins and SMALLEST_CELL <= min(chipset.geometry.chip_size) * zoom <= LARGEST_CELL

    @property
    def bytes(self) -> int:
        return self._bytes + self._others.bytes

    def paint(self, surface: pygame.Surface, area: pygame.Rect, layer: Layer, frames: dict[int, int]) -> None:
        """Draw the part of a layer that lies in `area`, which is in zoomed pixels."""
        rows, columns = span_under(area, self._chipset, self._zoom)
        cells = layer.cells[rows, columns]
        on_map = area.clip((0, 0), snap(np.multiply(self._chipset.geometry.size, self._zoom)).tolist())
        if not cells.size or not on_map:
            return
        filled = (cells >= 0) & (cells != layer.blank)
        chips = np.where(filled, translate(cells, self._chipset.builtin, EMPTY), EMPTY)
        frame = -1 - next(iter(frames.values()), -1)  # as `Chipset.frames` counts those of water
        target = surface.subsurface(on_map.move(-area.x, -area.y))
        first = np.array([columns.start, rows.start])
        lowest = layer is self._chipset.tilemap.layers[0]
        for tiles, shown, offset, span in self._passes(np.pad(chips, 1, "edge"), first, frame, lowest):
            self._blit(target, on_map, tiles, shown, first + offset, span)
        unknown = filled & (chips == EMPTY)
        if unknown.any():
            self._others.paint(surface, area, layer, {}, only=unknown)

    def _passes(self, padded: Cells, first: Tiles, frame: int, lowest: bool) -> list[tuple[Tiles, Mask, float, float]]:
        """Each pass's tiles, which of them show, and their offset and size in cells."""
        chips = padded[_INNER]
        floor = np.isin(chips, (GRASS, FIELD, SAND))
        water = np.isin(chips, (WATER, RIVER))
        grounded = chips != EMPTY if lowest else floor
        sand, field = _ground(padded, floor)
        sands = _corners(sand & grounded)
        shores = _corners(water)
        walls = _corners(chips == WALL)
        luck = _luck(chips.shape, first)
        detailed = self._cell.min() >= DETAILED_CELL
        decor = (luck % DECOR_RARITY == 0) & detailed
        kind = luck // DECOR_RARITY % DECOR_KINDS
        swell = abs(frame % (2 * SHORE_FRAMES - 2) - (SHORE_FRAMES - 1))  # in, and out again
        ripples = np.where(
            chips == RIVER,
            SheetTile.CURRENTS + frame % RIPPLE_FRAMES,
            SheetTile.RIPPLES + (luck + frame) % RIPPLE_FRAMES,
        )
        trees = np.where((_beside(padded) == TREE).any(axis=0), SheetTile.THICKETS, SheetTile.TREES)
        props = np.where(chips == TREE, trees + luck % 2, translate(chips, PROPS, EMPTY))
        return [
            (np.where(field, SheetTile.FIELD, SheetTile.GRASS), grounded & ~_hidden(sands, shores, walls), 0, 1),
            (SheetTile.SAND_EDGES + sands, sands > 0, -0.5, 1),
            (np.where(sand, SheetTile.SAND_DECOR, SheetTile.GROUND_DECOR) + kind, floor & decor, 0, 1),
            (SheetTile.SHORES + swell * CORNER_TILES + shores, shores > 0, -0.5, 1),
            (ripples, water & detailed & ((luck // RIPPLE_FRAMES % 2 == 0) | (chips == RIVER)), 0, 1),
            (SheetTile.WALLS + walls, walls > 0, -0.5, 1),
            (SheetTile.WALL_DECOR + kind, (chips == WALL) & decor, 0, 1),
            (props, props != EMPTY, (1 - PROP_SPAN) / 2, PROP_SPAN),
        ]

    def _blit(
        self,
        surface: pygame.Surface,
        area: pygame.Rect,
        tiles: Tiles,
        shown: Mask,
        first: NDArray[np.number],
        span: float,
    ) -> None:
        cells = np.argwhere(shown)[:, ::-1] + first
        starts = snap(cells * self._cell)
        widths, heights = (snap((cells + span) * self._cell) - starts).T
        chosen = tiles[shown]
        # At a fractional zoom a tile has one of two widths and one of two heights.
        keys = chosen * 4 + (widths & 1) * 2 + (heights & 1)
        _, examples, variants = np.unique(keys, return_index=True, return_inverse=True)
        pictures = np.empty(len(examples), object)
        pictures[:] = [self._picture(int(chosen[one]), int(widths[one]), int(heights[one])) for one in examples]
        clear = np.array([pixels.has_alpha(picture) for picture in pictures], bool)[variants]
        for part, mode in ((~clear, 0), (clear, pygame.BLEND_PREMULTIPLIED)):
            spots = zip(*(starts[part] - area.topleft).T.tolist(), strict=True)
            surface.fblits(zip(pictures[variants[part]].tolist(), spots, strict=True), mode)

    def _picture(self, tile: int, width: int, height: int) -> pygame.Surface:
        key = tile, width, height
        if key not in self._pictures:
            source = pixels.flattened(pixels.tinted(tile_picture(tile, self._chipset.sheet), self._tint))
            self._pictures[key] = pygame.transform.smoothscale(source, (width, height))
            self._bytes += 4 * width * height
        return self._pictures[key]


def _beside(padded: Cells) -> Cells:
    """Each cell's four neighbours."""
    return np.array([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])


def _ground(padded: Cells, floor: Mask) -> tuple[Mask, Mask]:
    """Where there is sand, and where field. Under anything but a floor, the ground around it carries on."""
    chips = padded[_INNER]
    beside = _beside(padded)
    diagonal = np.array([padded[:-2, :-2], padded[:-2, 2:], padded[2:, :-2], padded[2:, 2:]])
    sands, grasses = (beside == SAND).sum(axis=0), ((beside == GRASS) | (beside == FIELD)).sum(axis=0)
    sand = np.where(floor, chips == SAND, sands >= np.maximum(grasses, 1))
    return sand, np.where(floor, chips == FIELD, (diagonal == FIELD).any(axis=0))


def _corners(cells: Mask) -> Tiles:
    """For each corner of a cell, which of the four cells around it are set. The map's edge carries on outwards."""
    padded = np.pad(cells, 1, "edge").astype(np.intp)
    return padded[:-1, :-1] + 2 * padded[:-1, 1:] + 4 * padded[1:, :-1] + 8 * padded[1:, 1:]


def _hidden(*covers: Tiles) -> Mask:
    """The cells whose four corners all lie deep inside one of these."""
    full = np.any(np.array(covers) == CORNER_TILES - 1, axis=0)
    return np.asarray(full[:-1, :-1] & full[:-1, 1:] & full[1:, :-1] & full[1:, 1:])


def _luck(shape: tuple[int, ...], first: Tiles) -> Tiles:
    """A number for each cell that looks random, and depends on its place alone."""
    y, x = np.indices(shape, np.int64)
    mixed = ((x + first[0] + 1) * 73856093 ^ (y + first[1] + 1) * 19349663) % 1000003
    return np.asarray(mixed * mixed // 1009 % 65521)
