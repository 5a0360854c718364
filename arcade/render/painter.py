"""Painting any rectangle of a map at one zoom. Rectangles here are in zoomed pixels: map pixels times the zoom."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
import pygame

from ..tilemap.geometry import Geometry
from ..tilemap.model import Layer, TileMap
from ..tilemap.scenery import FreeLayer, ImageLayer, ObjectLayer, Tint
from ..tilemap.tileset import Size
from . import pixels
from .blit_layer import BlitLayer, snap, span_under
from .chipset import Chipset
from .joined_layer import JoinedLayer
from .object_layers import ImagePainter, ObjectPainter
from .opaque_layer import OpaqueLayer
from .pixel_layer import PixelLayer
from .sprite import Sprite

Layers = list[Layer | FreeLayer]

MAX_ATLAS_BYTES = 32 << 20
MAX_BLITS = 40_000  # chips of a layer in one window; past that they are drawn pixel by pixel
MAX_SLANTED_BLITS = 70_000  # higher, as PixelLayer gives such cells a single colour
TINY_CELL, LARGE_CELL = 2, 100  # areas in pixels: a tiny cell is never blitted, and a large one always is
VISIBLE_REACH = 2  # pixels past its cell


class Painter:
    """`window` is the largest size shown at once. If too many chips fit in it, they are drawn pixel by pixel."""

    def __init__(self, tilemap: TileMap, chipset: Chipset, zoom: float, window: Size | None = None) -> None:
        self.tilemap = tilemap
        self.chipset = chipset
        self.zoom = zoom
        self.geometry = chipset.geometry
        self._crowded = window is not None and self._is_crowded(window)
        self.layers = [layer for layer in tilemap.stack() if layer.visible]  # those to paint, from the bottom up
        self.is_lowest = True  # no other painter's layers lie under these
        self._joined = JoinedLayer.suits(chipset, zoom)
        self._copies_ground = OpaqueLayer.suits(chipset, zoom) and not (self._crowded or self._joined)
        self._sparse: dict[Layer, bool] = {}
        self.bounds = pygame.Rect([int(snap(side * zoom)) for side in bounds_of(tilemap, self.geometry)])
        self._atlases: dict[tuple[Chipset, Tint, bool], BlitLayer | JoinedLayer | PixelLayer] = {}
        self._grounds: dict[tuple[Chipset, Tint], OpaqueLayer] = {}
        self._free_painters: dict[FreeLayer, ObjectPainter | ImagePainter | None] = {}

    def paint(
        self,
        surface: pygame.Surface,
        area: pygame.Rect,
        frames: dict[int, int],
        background: pygame.Color | None = None,
        only: Layers | None = None,
    ) -> None:
        """Replace all of a surface with an area of its size. `frames` says what animated chips show."""
        for atlases in (self._atlases, self._grounds):
            if sum(atlas.bytes for atlas in atlases.values()) > MAX_ATLAS_BYTES:
                atlases.clear()
        layers = self.layers if only is None else only
        if layers and self._cover(surface, area, layers[0], frames):
            layers = layers[1:]
        else:
            self._clear(surface, area, background)
            if self.is_lowest and self._painting:
                self._painting.draw(surface, (-area.x, -area.y))
        for layer in layers:
            if isinstance(layer, Layer):
                self._atlas(layer).paint(surface, self._unshifted(area, layer), layer, frames)
            elif painter := self._prepared(layer):
                painter.paint(surface, area, frames)

    def is_per_pixel(self, layer: Layer) -> bool:
        """PixelLayer squeezes each chip into its cell, so a layer of a few large chips is blitted at any zoom."""
        if not self._crowded or self.chipset.reach * self.zoom < VISIBLE_REACH:
            return self._crowded
        if layer not in self._sparse:
            self._sparse[layer] = bool(np.count_nonzero(layer.cells >= 0) <= MAX_BLITS)
        return not self._sparse[layer]

    def cells_under(self, area: pygame.Rect, layer: Layer) -> tuple[slice, slice]:
        """The rows and columns of a layer that can show in an area."""
        return span_under(self._unshifted(area, layer), self.chipset, self.zoom)

    def area_of(self, layer: Layer, left: int, top: int, right: int, bottom: int) -> pygame.Rect:
        """Where a block of cells can show. Its last column and row are `right` and `bottom`."""
        xs, ys = zip(*(self.geometry.corner(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
        width, height = self.tilemap.chip_size
        slack = self.chipset.influence + max(width, height) / 2  # staggered lines stick out by half a cell
        size = max(xs) - min(xs) + width + 2 * slack, max(ys) - min(ys) + height + 2 * slack
        box = min(xs) - slack, min(ys) - slack, *size
        return pygame.Rect([side * self.zoom for side in box]).inflate(8, 8).move(self._shift(layer))

    def objects_showing(self, chips: list[int], area: pygame.Rect) -> Iterator[pygame.Rect]:
        for painter in self._free_painters.values():
            if isinstance(painter, ObjectPainter):
                yield from painter.showing(chips, area)

    def objects_changed(self, area: pygame.Rect) -> list[pygame.Rect]:
        """The parts of an area where an object has come, gone or changed since the last call."""
        painters = [painter for painter in self._free_painters.values() if isinstance(painter, ObjectPainter)]
        return [part for painter in painters for part in painter.catch_up(area)]

    def _cover(
        self, surface: pygame.Surface, area: pygame.Rect, layer: Layer | FreeLayer, frames: dict[int, int]
    ) -> bool:
        """Draw a layer the quick way if it hides the whole area."""
        if not self._copies_ground or not isinstance(layer, Layer):
            return False
        chipset = self.chipset.of(layer)
        key = chipset, layer.look.tint
        if key not in self._grounds:
            self._grounds[key] = OpaqueLayer(chipset, self.zoom, layer.look.tint)
        return self._grounds[key].cover(surface, self._unshifted(area, layer), layer, frames)

    def _clear(self, surface: pygame.Surface, area: pygame.Rect, background: pygame.Color | None) -> None:
        """Make it clear, or fill with a colour, and the map itself with its own background colour if it has one."""
        pixels.view_of(surface).fill(surface.map_rgb(background) if background else 0)  # quicker than Surface.fill
        own = self.chipset.backdrop
        on_map = self.bounds.clip(area)
        if background and own and on_map:
            surface.fill(background.lerp(own[:3], own[3] / 255), on_map.move(-area.x, -area.y))

    @cached_property
    def _painting(self) -> Sprite | None:
        """It covers the grid. A larger one of another shape is a game's whole screen, with the grid in its middle."""
        picture = self.chipset.painting and self.chipset.image(self.chipset.painting)
        if not picture:
            return None
        grid = pygame.Rect((0, 0), self.geometry.size)
        part = grid.fit(picture.get_rect())
        is_other_shape = part.width < picture.width - 1 or part.height < picture.height - 1
        has_true_size = not self.tilemap.shows_only_a_painting
        if is_other_shape and has_true_size and part.width > grid.width:
            part = grid.move_to(center=part.center)
        seen = picture.subsurface(part.clip(picture.get_rect()) or picture.get_rect())
        return Sprite(seen, 0, 0, *grid.size).scaled(self.zoom)

    def _shift(self, layer: Layer) -> list[int]:
        return [math.floor(offset * self.zoom + 0.5) for offset in layer.look.offset]

    def _unshifted(self, area: pygame.Rect, layer: Layer) -> pygame.Rect:
        return area.move([-shift for shift in self._shift(layer)])

    def _is_crowded(self, window: Size) -> bool:
        cell_pixels = self.geometry.cell_area * self.zoom**2
        in_view = min(window[0] * window[1] / cell_pixels, self.tilemap.width * self.tilemap.height)
        limit = MAX_BLITS if self.geometry.layout.orientation == "orthogonal" else MAX_SLANTED_BLITS
        return cell_pixels < TINY_CELL or (in_view > limit and cell_pixels < LARGE_CELL)

    def _atlas(self, layer: Layer) -> BlitLayer | JoinedLayer | PixelLayer:
        chipset = self.chipset.of(layer)
        per_pixel = self.is_per_pixel(layer)
        key = chipset, layer.look.tint, per_pixel
        if key not in self._atlases:
            kind = PixelLayer if per_pixel else JoinedLayer if self._joined else BlitLayer
            self._atlases[key] = kind(chipset, self.zoom, layer.look.tint)
        return self._atlases[key]

    def _prepared(self, layer: FreeLayer) -> ObjectPainter | ImagePainter | None:
        if layer not in self._free_painters:
            self._free_painters[layer] = None
            if isinstance(layer, ObjectLayer):
                self._free_painters[layer] = ObjectPainter(layer, self.tilemap.objects, self.chipset, self.zoom)
            elif isinstance(layer, ImageLayer) and layer.image and (image := self.chipset.image(layer.image)):
                self._free_painters[layer] = ImagePainter(
                    layer, self.chipset.tilemap.scenery.spot_of(layer), image, self.zoom, self.bounds
                )
        return self._free_painters[layer]


def bounds_of(tilemap: TileMap, geometry: Geometry) -> tuple[int, int, int, int]:
    """The left, top, width and height of the grid, widened by the layers' offsets, in map pixels."""
    layers: list[Layer | FreeLayer] = [*tilemap.layers, *tilemap.scenery.free_layers]
    xs, ys = zip((0, 0), *(layer.look.offset for layer in layers), strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    return left, top, geometry.size[0] + math.ceil(max(xs)) - left, geometry.size[1] + math.ceil(max(ys)) - top
