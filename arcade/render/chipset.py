"""Every chip's picture: from the user's sheets, else the map's tilesets, else the built-in art, else a placeholder."""

from bisect import bisect_right
from copy import copy
from dataclasses import replace
from itertools import accumulate
from math import isqrt
from pathlib import Path

import numpy as np
import pygame

from ..errors import MapError
from ..formats.art_tilesets import picture_tilesets, sheet_tilesets
from ..i18n import _
from ..tilemap.art import Art
from ..tilemap.chips import DIAGONAL, EMPTY, HORIZONTAL, RIVER, THIRD_TURN, VERTICAL, WATER, hexagon_turn
from ..tilemap.geometry import Spot
from ..tilemap.limits import MAX_CHIP
from ..tilemap.looks import look_of
from ..tilemap.model import Cells, Layer, TileMap
from ..tilemap.roles import builtin_chips, guessed
from ..tilemap.scenery import ImageLayer
from ..tilemap.tileset import Image, Size, Tileset
from . import pixels
from .chip_art import builtin_picture, sheet_name
from .placeholder import SKY, Placeholders
from .sprite import Sprite

MAX_REACH = 1 << 14
JOIN_REACH = 1.5  # cells past its own, in which a built-in chip changes the picture
MOVING_CELL = 14  # pixels: on smaller cells, built-in water is still
WATER_FRAME_MS = 150


class Chipset:
    def __init__(self, tilemap: TileMap, style: str, sky: bool = False) -> None:
        self.tilemap = tilemap
        self.geometry = tilemap.geometry()
        self.sheet = sheet_name(style, look_of(tilemap))
        self.placeholders = Placeholders(tilemap)
        self.notices: list[str] = []
        self._decoded: dict[Image, pixels.Pixels | None] = {}  # never written to, so forks share them
        self._images: dict[Image, pygame.Surface] = {}
        self.builtin = builtin_chips(tilemap)
        self._tilesets = tilemap.scenery.tilesets
        self._plain = Tileset(0, tilemap.chip_size)
        for layer in tilemap.scenery.free_layers:
            if isinstance(layer, ImageLayer) and layer.image:
                self.image(layer.image)
        self.reach = 0.0
        self.joins = bool(self.builtin) and not _has_own_art(tilemap) and tilemap.layout.orientation == "orthogonal"
        has_sky = sky and not (self.builtin or self._tilesets) and guessed(tilemap).side_view
        self.backdrop = (SKY.r, SKY.g, SKY.b, SKY.a) if has_sky else tilemap.scenery.background
        painting = tilemap.art.painting_of(tilemap.name)
        self.painting = Image(painting) if painting and self.image(Image(painting)) else None
        self._hides_all = bool(self.painting) and tilemap.shows_only_a_painting
        self._use(tilemap.art)
        self._animations = _animations(self._tilesets)
        self._of_art: dict[Art, Chipset] = {}
        self.reach = max([self.reach, *(self.of(layer).reach for layer in tilemap.layers)])
        self._waters = [chip for chip, kind in self.builtin.items() if kind in (WATER, RIVER)]

    def fork(self, snapshot: TileMap) -> "Chipset":
        """The same art for a copy of the map, with surfaces of its own. No file is read again."""
        fork = copy(self)
        fork.tilemap = snapshot
        fork.placeholders = self.placeholders.fork(snapshot)
        fork.notices = list(self.notices)
        fork._decoded = dict(self._decoded)
        fork._images = {}
        fork._of_art = {}
        return fork

    def of(self, layer: Layer) -> "Chipset":
        """The chipset that draws a layer. All share their images and notices."""
        art = layer.art
        if not art and self._ground is not None and layer not in self.tilemap.layers[:1]:
            art = replace(self.tilemap.art, ground=None)  # the ground would hide the layers below
        if not art:
            return self
        if art not in self._of_art:
            self._of_art[art] = copy(self)
            self._of_art[art]._use(art)
        return self._of_art[art]

    @property
    def influence(self) -> float:
        """How far past its cell a chip may change the picture."""
        return JOIN_REACH * max(self.tilemap.chip_size) if self.joins else self.reach

    @property
    def files(self) -> list[Path]:
        return [image.source for image in self._decoded if isinstance(image.source, Path)]

    def layouts(self) -> list[Cells]:
        """Each tileset's chips, as they lie in its image. Single pictures make a square, filled up with EMPTY."""
        layouts = []
        for tileset in self._pictures + self._sheets + self._tilesets:
            size = tileset.image and self._measure(tileset.image)
            count = tileset.count(size) if size else 0
            if size and count:
                layouts.append(tileset.first + _as_in_image(tileset, size))
            elif chips := [tileset.first + tile for tile in sorted(tileset.tiles)]:
                columns = isqrt(len(chips) - 1) + 1
                layouts.append(np.array(chips + [EMPTY] * (-len(chips) % columns), np.int32).reshape(-1, columns))
        return [layout for layout in layouts if layout.size]

    def image(self, image: Image) -> pygame.Surface | None:
        """An image, or None and a notice."""
        if image not in self._decoded:
            try:
                self._decoded[image] = pixels.view_of(pixels.load(image))
            except MapError as error:
                self._decoded[image] = None
                self.notices.append(str(error))
        decoded = self._decoded[image]
        if decoded is not None and image not in self._images:
            self._images[image] = pixels.picture_of(decoded)
        return self._images.get(image)

    def frames(self, time_ms: float, zoom: float = 1) -> dict[int, int]:
        """The chip that each animated chip shows at a time. For built-in water, -1 is frame 0, -2 frame 1 and so on."""
        if self.joins:
            moving = min(self.tilemap.chip_size) * zoom >= MOVING_CELL
            return dict.fromkeys(self._waters, -1 - int(max(0, time_ms) // WATER_FRAME_MS) if moving else -1)
        return {
            chip: shown[bisect_right(ends, time_ms % ends[-1]) if ends[-1] else 0]
            for chip, (shown, ends) in self._animations.items()
        }

    def in_cell(self, chip: int, flips: int = 0) -> Sprite | None:
        """A chip as a layer draws it, from the top left of its cell. None if it needs a placeholder."""
        sprite = None if chip in self._hidden else self.alone(chip, flips)
        if not sprite and (self._hides_all or chip in self._hidden):
            size = self.tilemap.chip_size
            sprite = Sprite(pixels.blank(size), 0, 0, *size)
        if sprite and self._ground not in (None, chip) and (ground := self.alone(self._ground)):
            return sprite.over(ground)
        return sprite

    def alone(self, chip: int, flips: int = 0) -> Sprite | None:
        """A chip's own picture, with no ground under it. None if it has none."""
        picture, tileset, smooth = self._find(chip)
        if not picture:
            return None
        cell_size = self.tilemap.chip_size
        size = cell_size if tileset.fits_grid or smooth else picture.size
        sprite = self._placed(picture, tileset, size, flips)
        return sprite._replace(top=sprite.top + self.geometry.chip_size[1] - size[1], smooth=smooth)

    def as_object(self, chip: int, flips: int, size: Spot) -> Sprite:
        """A chip as a tile object draws it, from the top left of the object's rect."""
        picture, tileset, _ = self._find(chip)
        picture = picture or self.placeholder(chip, self.tilemap.chip_size)
        return self._placed(picture, tileset, size, flips)

    def placeholder(self, chip: int, size: Size) -> pygame.Surface:
        return self.placeholders.picture(chip, size)

    def _find(self, chip: int) -> tuple[pygame.Surface | None, Tileset, bool]:
        """A chip's picture, the tileset that says how to place it, and whether it is built in."""
        for tilesets in (*([each] for each in self._pictures), self._sheets, self._tilesets):
            if after := bisect_right(tilesets, chip, key=lambda tileset: tileset.first):
                tileset = tilesets[after - 1]
                if picture := self._cut(tileset, chip - tileset.first):
                    return picture, tileset, False
        if chip < self._first_id:
            return pixels.blank(self.tilemap.chip_size), self._plain, False
        if chip in self.builtin:
            return pixels.without_alpha(builtin_picture(self.builtin[chip], self.sheet)), self._plain, True
        return None, self._plain, False

    def _cut(self, tileset: Tileset, number: int) -> pygame.Surface | None:
        if (tile := tileset.tiles.get(number)) and (image := self.image(tile.image)):
            box = image.get_rect().clip(tile.x, tile.y, tile.width or image.width, tile.height or image.height)
            return image.subsurface(box) if box else None
        if tileset.image and (image := self.image(tileset.image)) and (cut := tileset.box(number, image.size)):
            return image.subsurface(cut)
        return None

    def _placed(self, picture: pygame.Surface, tileset: Tileset, size: Spot, flips: int) -> Sprite:
        """A picture fitted to a box whose top left is (0, 0), then moved by its tileset's offset, and flipped."""
        scale_x, scale_y = size[0] / picture.width, size[1] / picture.height
        if tileset.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        width, height = picture.width * scale_x, picture.height * scale_y
        x, y = size[0] / 2 + tileset.offset[0] * scale_x, size[1] / 2 + tileset.offset[1] * scale_y
        hexagonal = self.tilemap.layout.orientation == "hexagonal"
        if flips & DIAGONAL and not hexagonal:
            picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
            width, height = height, width
            shift = (size[1] - size[0]) / 2  # the bottom left stays where it is
            x, y = x + shift, y + shift
        if flips & (HORIZONTAL | VERTICAL):
            picture = pygame.transform.flip(picture, bool(flips & HORIZONTAL), bool(flips & VERTICAL))
        sprite = Sprite(picture, x - width / 2, y - height / 2, width, height)
        if flips & (DIAGONAL | THIRD_TURN) and hexagonal:
            return sprite.rotated(hexagon_turn(flips))
        return sprite

    def _use(self, art: Art) -> None:
        self._first_id = art.first_id if art.sheets else 0
        self._pictures = picture_tilesets(art, self.tilemap)
        self._hidden = {chip for chip, picture in art.pictures if not picture}
        self._ground = art.ground
        self._sheets: list[Tileset] = []
        try:
            self._sheets.extend(sheet_tilesets(art, self.tilemap, self._measure))
        except MapError as error:
            self.notices.append(str(error))
        for sheet in self._sheets:
            if sheet.image and (whole := self._measure(sheet.image)) and not sheet.divides(whole):
                path = str(sheet.image.source)
                size = "{}x{}".format(*whole)
                chip = "{}x{}".format(*sheet.tile_size)
                self.notices.append(
                    _(
                        "{path}: {size} is not a whole number of {chip} chips. Is the chip size right?",
                        path=path,
                        size=size,
                        chip=chip,
                    )
                )
        # Together these load every image, so that all notices and files are known from the start.
        tilesets = self._pictures + self._sheets + self._tilesets
        self.reach = min(max(map(self._reach, tilesets), default=0), MAX_REACH)
        self.last_chip = max([-1, *self.builtin, *self._hidden, *map(self._last_chip, tilesets)])
        if self._hides_all:
            self.last_chip = MAX_CHIP

    def _measure(self, image: Image) -> Size | None:
        return picture.size if (picture := self.image(image)) else None

    def _last_chip(self, tileset: Tileset) -> int:
        size = tileset.image and self._measure(tileset.image)
        count = tileset.count(size) if size else 0
        return tileset.first + max([count - 1, *tileset.tiles])

    def _reach(self, tileset: Tileset) -> float:
        """How far past its cell one of its tiles may be drawn, however it is flipped."""
        pictures = (self._cut(tileset, tile) for tile in (*tileset.tiles, 0))
        sizes = [picture.size for picture in pictures if picture]
        cell = self.tilemap.chip_size
        longest = max(cell if tileset.fits_grid else map(max, sizes), default=0)
        stretch = max((longest / min(size) for size in sizes), default=1) if tileset.fits_grid else 1
        turning = longest / 2 if self.tilemap.layout.orientation == "hexagonal" else 0
        return max(0, longest - min(cell)) + max(map(abs, tileset.offset)) * stretch + turning


def _has_own_art(tilemap: TileMap) -> bool:
    tilesets = tilemap.scenery.tilesets
    return bool(tilemap.sheets or tilemap.objects) or any(tileset.image or tileset.tiles for tileset in tilesets)


def _animations(tilesets: list[Tileset]) -> dict[int, tuple[list[int], list[int]]]:
    """For each animated chip, the chips that it shows, and the time at which each ends."""
    animations = {}
    for tileset in tilesets:
        for tile, frames in tileset.animations.items():
            chips = [tileset.first + shown for shown, _ in frames]
            animations[tileset.first + tile] = chips, list(accumulate(duration for _, duration in frames))
    return animations


def _as_in_image(tileset: Tileset, size: Size) -> Cells:
    """A tileset's tiles in rows, without the columns that its numbering has but its image lacks."""
    count = tileset.count(size)
    lower = (tile for tile in range(count) if (box := tileset.box(tile, size)) and box[1] > tileset.margin)
    columns = next(lower, count)
    shown = sum(tileset.box(tile, size) is not None for tile in range(columns))
    return np.arange(count, dtype=np.int32).reshape(-1, columns)[:, :shown]
