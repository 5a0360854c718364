"""Drawing the layers that have no cells: tile objects and images."""

import numpy as np
import pygame

from ..tilemap.scenery import ImageLayer, ObjectLayer, TileObject
from . import pixels
from .chipset import Chipset
from .sprite import Sprite


class ObjectPainter:
    """The tile objects of one layer at one zoom."""

    def __init__(self, layer: ObjectLayer, chipset: Chipset, zoom: float) -> None:
        self._layer, self._chipset, self._zoom = layer, chipset, zoom
        self._sprites: dict[tuple[object, ...], Sprite] = {}
        self._pictures: dict[tuple[object, ...], pygame.Surface] = {}  # shared by sprites that differ only in size
        self._chips = np.array([placed.chip for placed in layer.tile_objects])
        spots = np.reshape([placed.spot for placed in layer.tile_objects], (-1, 2))
        self._spots = (spots + layer.look.offset) * zoom
        boxes = [self._sprite(placed, placed.chip).bounds(placed.rotation) for placed in layer.tile_objects]
        self._boxes = np.reshape(boxes, (-1, 4)) + np.tile(self._spots, 2) + (-1, -1, 1, 1)

    def paint(self, surface: pygame.Surface, area: pygame.Rect, frames: dict[int, int]) -> None:
        for number in np.flatnonzero(self._touching(area)).tolist():
            placed, (x, y) = self._layer.tile_objects[number], self._spots[number].tolist()
            sprite = self._sprite(placed, frames.get(placed.chip, placed.chip))
            sprite.draw(surface, (x - area.x, y - area.y), placed.rotation)

    def showing(self, chips: list[int], area: pygame.Rect) -> list[pygame.Rect]:
        """The parts of an area where one of these chips stands."""
        boxes = self._boxes[self._touching(area) & np.isin(self._chips, chips)]
        boxes = boxes.clip(area.topleft * 2, area.bottomright * 2).astype(int)
        return [pygame.Rect(left, top, right - left, bottom - top) for left, top, right, bottom in boxes.tolist()]

    def _touching(self, area: pygame.Rect) -> np.ndarray:
        left, top, right, bottom = self._boxes.T
        return np.asarray((right > area.left) & (left < area.right) & (bottom > area.top) & (top < area.bottom))

    def _sprite(self, placed: TileObject, shown: int) -> Sprite:
        key = placed.chip, shown, placed.flips, placed.size, placed.opacity
        if key not in self._sprites:
            sprite = self._chipset.as_object(placed.chip, placed.flips, placed.size)
            if shown != placed.chip:
                sprite = sprite._replace(picture=self._chipset.as_object(shown, placed.flips, placed.size).picture)
            sprite = sprite.scaled(self._zoom)
            if (look := (shown, placed.flips, placed.opacity, sprite.picture.size)) not in self._pictures:
                red, green, blue, opacity = self._layer.look.tint
                self._pictures[look] = pixels.tinted(sprite.picture, (red, green, blue, opacity * placed.opacity))
            self._sprites[key] = sprite._replace(picture=self._pictures[look])
        return self._sprites[key]


class ImagePainter:
    """An image layer at one zoom. If it repeats, it does so as far as `bounds`, which is in zoomed pixels."""

    def __init__(self, layer: ImageLayer, image: pygame.Surface, zoom: float, bounds: pygame.Rect) -> None:
        self._layer, self._bounds = layer, bounds
        sprite = Sprite(image, *layer.spot, *image.size).scaled(zoom)
        self._sprite = sprite._replace(
            picture=pixels.tinted(pixels.flattened(sprite.picture), layer.look.tint),
            left=sprite.left + layer.look.offset[0] * zoom,
            top=sprite.top + layer.look.offset[1] * zoom,
        )

    def paint(self, surface: pygame.Surface, area: pygame.Rect, frames: dict[int, int]) -> None:
        sprite = self._sprite
        if not any(self._layer.repeats):
            sprite.draw(surface, (-area.x, -area.y))
            return
        part = area.clip(self._bounds)
        u, v = sprite.source_at(np.arange(part.left, part.right) + 0.5, np.arange(part.top, part.bottom) + 0.5)
        (columns, left), (rows, top) = map(_repeated, (u, v), sprite.picture.size, self._layer.repeats)
        if len(columns) and len(rows):
            spot = part.x - area.x + left, part.y - area.y + top
            surface.blit(pixels.sampled(sprite.picture, columns, rows), spot, special_flags=pygame.BLEND_PREMULTIPLIED)


def _repeated(places: np.ndarray, length: int, repeats: bool) -> tuple[np.ndarray, int]:
    """Of rising places along an image, those that fall in it, and how many come before them."""
    if repeats:
        return places % length, 0
    return places[(places >= 0) & (places < length)], int((places < 0).sum())
