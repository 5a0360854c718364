"""MapView draws a tile map at any place and zoom, at a cost that follows the window and not the map."""

import math
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path

import numpy as np
import pygame
from pygame.typing import ColorLike, SequenceLike

from ..errors import MapError
from ..grid import Point
from ..i18n import _
from ..tilemap.geometry import Spot
from ..tilemap.model import Cells, Layer, TileMap
from . import pixels
from .blit_layer import NUDGE, snap
from .chipset import Chipset
from .compositor import Compositor
from .painter import MAX_BLITS, Painter, bounds_of
from .standing import GameSprite, standing_sprites

BACKGROUND = (18, 20, 26)
MAX_WINDOWS = 4
PICTURE_BAND = 1 << 21  # pixels
STRIPED_CELL = 4  # pixels across


class MapView:
    """Changes to cells, flips, objects and `visible` show in the next frame. Other sheets or sizes need a new view.

    Map pixels are those of the map at zoom 1, from its top left. With no background, what the surface
    held shows wherever the map has nothing. With `sky`, a map that looks like a platformer's is blue there.
    """

    def __init__(
        self, tilemap: TileMap, style: str = "meadow", background: ColorLike | None = BACKGROUND, *, sky: bool = False
    ) -> None:
        self.tilemap = tilemap
        self._background = None if background is None else pygame.Color(background)
        self._chipset = Chipset(tilemap, style, sky)
        self._geometry = self._chipset.geometry
        self._compositors: dict[tuple[object, ...], Compositor] = {}  # the most recently drawn comes last
        self.size: tuple[int, int] = self._geometry.size
        self.notices: list[str] = self._chipset.notices

    def fork(self, snapshot: TileMap) -> "MapView":
        """A view of a copy of the map, for another thread. It looks the same, and shares no surface with this one."""
        fork = copy(self)
        fork.tilemap = snapshot
        fork._chipset = self._chipset.fork(snapshot)
        fork._compositors = {}
        fork.notices = fork._chipset.notices
        return fork

    @property
    def files(self) -> list[Path]:
        """Every tileset, template and image that the picture depends on, found or not."""
        return list(dict.fromkeys([*self.tilemap.scenery.files, *map(Path, self.tilemap.sheets), *self._chipset.files]))

    @cached_property
    def animated(self) -> bool:
        """Whether the map, as it is when first asked, holds a chip that moves."""
        chips = list(self._chipset.frames(0))
        if not chips:
            return False
        placed = np.array([thing.chip for thing in self.tilemap.objects if thing.chip is not None])
        return any(np.isin(cells, chips).any() for cells in (placed, *(layer.cells for layer in self.tilemap.layers)))

    def draw(
        self,
        surface: pygame.Surface,
        center: SequenceLike[float],
        zoom: float = 1.0,
        time_ms: float = 0,
        *,
        sprites: Iterable[GameSprite] | None = None,
        below: str | None = None,
        parallax: bool = True,
    ) -> None:
        """Fill a surface with the map, with the map pixel `center` in its middle.

        Sprites are in map pixels. They go under the layer named `below`, or else on top, and are sorted by their feet
        among themselves and the objects of the object layers at that depth.
        """
        _check_zoom(zoom)

        def view_at(factors: Spot) -> pygame.Rect:
            x, y = self.tilemap.scenery.parallax_origin
            across, down = factors if parallax else (1, 1)
            seen = center[0] + (across - 1) * (center[0] - x), center[1] + (down - 1) * (center[1] - y)
            left, top = _origin(surface.size, seen, zoom)
            return pygame.Rect((-left, -top), surface.size)

        standing = None if sprites is None else standing_sprites(sprites, view_at((1, 1)), center, zoom)
        self._compositor(surface).draw(surface, view_at, zoom, self._chipset.frames(time_ms, zoom), standing, below)

    def clamp(self, center: SequenceLike[float], surface_size: Sequence[int], zoom: float = 1.0) -> Spot:
        """The nearest centre that shows nothing past the map's edge. A map that is too small for that is centred."""
        _check_zoom(zoom)

        def along(axis: int) -> float:
            half = surface_size[axis] / zoom / 2
            end = math.floor(self.size[axis] * zoom + NUDGE) / zoom  # the map's last whole pixel on the surface
            return min(max(center[axis], half), end - half) if 2 * half <= end else self.size[axis] / 2

        return along(0), along(1)

    def invalidate(self) -> None:
        """Paint the next frame afresh. Only a view of millions of cells needs this to show a change at once."""
        self._compositors.clear()

    def to_screen(
        self,
        map_point: SequenceLike[float],
        surface_size: Sequence[int],
        center: SequenceLike[float],
        zoom: float = 1.0,
    ) -> tuple[int, int]:
        """The pixel at which `draw` shows a map pixel."""
        left, top = _origin(surface_size, center, zoom)
        return left + math.floor(map_point[0] * zoom + NUDGE), top + math.floor(map_point[1] * zoom + NUDGE)

    def to_map(
        self,
        screen_point: SequenceLike[float],
        surface_size: Sequence[int],
        center: SequenceLike[float],
        zoom: float = 1.0,
    ) -> Spot:
        """The map pixel that `draw` shows at a pixel."""
        left, top = _origin(surface_size, center, zoom)
        far_edge = 1 - 2 * NUDGE  # a pixel shows the last thing that starts within it
        return (screen_point[0] - left + far_edge) / zoom, (screen_point[1] - top + far_edge) / zoom

    def cell_at(self, map_point: SequenceLike[float]) -> Point | None:
        x, y = self._geometry.cell_at(map_point[0], map_point[1])
        return Point(int(x), int(y)) if 0 <= x < self.tilemap.width and 0 <= y < self.tilemap.height else None

    def cell_center(self, cell: Sequence[int]) -> Spot:
        return self._geometry.center(cell[0], cell[1])

    def cell_outline(self, cell: Sequence[int]) -> list[Spot]:
        return self._geometry.outline(cell[0], cell[1])

    def has_picture(self, chip: int, layer: Layer | None = None) -> bool:
        """False for a chip that is drawn as a colour and a label."""
        return (self._chipset.of(layer) if layer else self._chipset).alone(chip) is not None

    def chip_picture(
        self, chip: int, size: int | Sequence[int], layer: Layer | None = None, flips: int = 0
    ) -> pygame.Surface:
        """A chip, as large as fits in the middle of a clear picture of this size. A layer may have its own art."""
        picture = pixels.blank((size, size) if isinstance(size, int) else (size[0], size[1]))
        if chip < 0:
            return picture
        sprite = (self._chipset.of(layer) if layer else self._chipset).alone(chip, flips)
        shape = sprite.picture.size if sprite and not sprite.smooth else self.tilemap.chip_size
        fitted = _fitted(shape, picture.size)
        if sprite:
            art = pixels.resized(sprite.picture, fitted, sprite.smooth)
        else:
            art = self._chipset.placeholder(chip, fitted)
        picture.blit(art, art.get_rect(center=picture.get_rect().center), special_flags=pixels.blend_mode(art))
        return pixels.blittable(picture)

    def sheets_of(self, layer: Layer) -> list[Cells]:
        """The chips that a layer's pictures give, each sheet in its own rows and columns."""
        return self._chipset.of(layer).layouts()

    def thumbnail(self, max_size: int | Sequence[int]) -> pygame.Surface:
        """The whole map over the background, in its own proportions and as large as fits."""
        size = _fitted(self.size, (max_size, max_size) if isinstance(max_size, int) else max_size)
        zoom = max(size[0] / max(1, self.size[0]), size[1] / max(1, self.size[1]))
        cell_pixels = zoom * min(self.tilemap.chip_size)
        if cell_pixels < STRIPED_CELL:
            # Cells of uneven widths would show as stripes, so draw them at whole pixels and average that down.
            zoom *= math.ceil(cell_pixels) / cell_pixels if cell_pixels > 0.5 else 2
        large = pixels.blank(snap(np.multiply(self.size, zoom)).clip(1).tolist(), alpha=False)
        painter = Painter(self.tilemap, self._chipset, zoom, large.size)
        painter.paint(large, large.get_rect(), self._chipset.frames(0), self._background or pygame.Color(BACKGROUND))
        return pixels.resized(large, size, smooth=True)

    def picture(self) -> pygame.Surface:
        """The whole map at zoom 1, clear where there is nothing, as Tiled exports it."""
        left, top, width, height = bounds_of(self.tilemap, self._geometry)
        if width * height > pixels.MAX_PICTURE_PIXELS:
            raise MapError(
                _(
                    "A picture of {width}x{height} is past the limit of {most:,} pixels (8192x8192).",
                    width=width,
                    height=height,
                    most=pixels.MAX_PICTURE_PIXELS,
                ),
                path=self.tilemap.path,
            )
        picture = pixels.blank((max(1, width), max(1, height)))
        painter = Painter(self.tilemap, self._chipset, 1)
        band_height = max(1, int(min(PICTURE_BAND, 4 * MAX_BLITS * self._geometry.cell_area)) // picture.width)
        for y in range(0, height, band_height):
            band = picture.get_rect().clip(0, y, width, band_height)
            painter.paint(picture.subsurface(band), band.move(left, top), self._chipset.frames(0))
        return pixels.blittable(picture)

    def _compositor(self, surface: pygame.Surface) -> Compositor:
        """Each part of a split screen, and a minimap beside them, keeps its own."""
        window = surface.size, surface.get_abs_offset()
        compositor = self._compositors.pop(window, None)
        self._compositors[window] = compositor or Compositor(
            self.tilemap, self._chipset, surface.size, self._background
        )
        if len(self._compositors) > MAX_WINDOWS:
            del self._compositors[next(iter(self._compositors))]
        return self._compositors[window]


def _check_zoom(zoom: float) -> None:
    if not 0 < zoom < math.inf:
        raise ValueError(f"zoom must be above 0, not {zoom}")


def _origin(surface_size: Sequence[int], center: SequenceLike[float], zoom: float) -> tuple[int, int]:
    """Where the map's top left lands."""
    return (
        math.floor(surface_size[0] / 2 - center[0] * zoom + NUDGE),
        math.floor(surface_size[1] / 2 - center[1] * zoom + NUDGE),
    )


def _fitted(shape: Sequence[int], room: Sequence[int]) -> tuple[int, int]:
    scale = min(room[0] / max(1, shape[0]), room[1] / max(1, shape[1]))
    return max(1, round(shape[0] * scale)), max(1, round(shape[1] * scale))
