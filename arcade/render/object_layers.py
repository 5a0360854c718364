"""Drawing the layers that have no cells: tile objects and images."""

import numpy as np
import pygame

from ..tilemap.geometry import Spot
from ..tilemap.objects import MapObject, ObjectList
from ..tilemap.scenery import ImageLayer, ObjectLayer
from . import pixels
from .blit_layer import HUGE
from .chipset import Chipset
from .sprite import Sprite
from .standing import Standing

MAX_SPRITES = 4096  # kept for one layer; an object that grows or fades needs a new one each frame
NOWHERE = (np.inf, np.inf, -np.inf, -np.inf)


class ObjectPainter:
    """The tile objects of one layer at one zoom."""

    def __init__(self, layer: ObjectLayer, objects: ObjectList, chipset: Chipset, zoom: float) -> None:
        self._layer = layer
        self._objects = objects
        self._chipset = chipset
        self._zoom = zoom
        self._sprites: dict[tuple[object, ...], Sprite] = {}
        self._pictures: dict[tuple[object, ...], pygame.Surface] = {}  # shared by sprites that differ only in size
        self._standing: dict[MapObject, tuple[object, Standing]] = {}  # those last seen, and what each showed
        self._revision: int
        self._things: list[MapObject]
        self._rows: dict[MapObject, int]  # of `_things` and `_boxes`
        self._boxes: np.ndarray
        self._list()

    def paint(self, surface: pygame.Surface, area: pygame.Rect, frames: dict[int, int]) -> None:
        for thing in self.within(area):
            self.draw(thing, surface, area, frames)

    def within(self, area: pygame.Rect) -> list[MapObject]:
        """In drawing order."""
        things = (self._things[row] for row in np.flatnonzero(self._touching(area)).tolist())
        return sorted(things, key=self._objects.rank)

    def draw(self, thing: MapObject, surface: pygame.Surface, area: pygame.Rect, frames: dict[int, int]) -> None:
        x, y = self._spot(thing)
        self._sprite(thing, frames).draw(surface, (x - area.x, y - area.y), thing.rotation % 360)

    def standing(self, area: pygame.Rect, frames: dict[int, int]) -> list[Standing]:
        """The objects in an area as separate pictures, which can be sorted among sprites."""
        self.catch_up(area)
        known = self._standing
        self._standing = {}
        for thing in self.within(area):
            assert thing.chip is not None
            shown = frames.get(thing.chip), self._layer.look.tint
            if thing in known and known[thing][0] == shown:
                self._standing[thing] = known[thing]
                continue
            left, top, right, bottom = self._boxes[self._rows[thing]].astype(int).tolist()
            box = pygame.Rect(left, top, right - left, bottom - top)
            is_huge = box.width * box.height > HUGE  # only what shows of it is drawn, anew each frame
            box = box.clip(area) if is_huge else box
            picture = pixels.blank(box.size)
            self.draw(thing, picture, box, frames)
            feet = max(y for _, y in thing.outline)
            one = Standing(feet, picture, box.x, box.y, pygame.BLEND_PREMULTIPLIED)
            self._standing[thing] = None if is_huge else shown, one
        return [one for _, one in self._standing.values()]

    def showing(self, chips: list[int], area: pygame.Rect) -> list[pygame.Rect]:
        """The parts of an area where one of these chips stands."""
        rows = np.flatnonzero(self._touching(area)).tolist()
        return _parts(self._boxes[[row for row in rows if self._things[row].chip in chips]], area)

    def catch_up(self, area: pygame.Rect) -> list[pygame.Rect]:
        """Take in the changes to objects, and give the parts of an area that they have made stale."""
        if self._revision == self._objects.revision:
            return []
        changed = self._objects.changed_since(self._revision)
        self._revision = self._objects.revision
        if changed is None:
            self._list()
            return [area]
        stale = []
        for thing in changed:
            self._standing.pop(thing, None)
            if thing not in self._rows and self._is_drawn(thing):
                if len(self._things) > 2 * len(self._objects):  # most rows are of objects that have gone
                    self._list()
                    return [area]
                self._rows[thing] = len(self._things)
                self._things.append(thing)
                self._boxes = np.vstack([self._boxes, np.array(NOWHERE)])
            if thing in self._rows:
                row = self._rows[thing]
                stale.append(self._boxes[row].copy())
                self._boxes[row] = self._box(thing) if self._is_drawn(thing) else NOWHERE
                stale.append(self._boxes[row])
        return _parts(np.reshape(stale, (-1, 4)), area)

    def _list(self) -> None:
        self._standing.clear()
        self._revision = self._objects.revision
        self._things = list(filter(self._is_drawn, self._objects))
        self._rows = {thing: row for row, thing in enumerate(self._things)}
        self._boxes = np.reshape([self._box(thing) for thing in self._things], (-1, 4))

    def _is_drawn(self, thing: MapObject) -> bool:
        shown = thing.parent is self._layer and thing.chip is not None and thing.visible
        return shown and min(thing.rect.size) > 0 and thing in self._objects

    def _spot(self, thing: MapObject) -> tuple[float, float]:
        return (thing.rect.x + thing.pivot[0]) * self._zoom, (thing.rect.y + thing.pivot[1]) * self._zoom

    def _box(self, thing: MapObject) -> tuple[float, float, float, float]:
        x, y = self._spot(thing)
        left, top, right, bottom = self._sprite(thing, {}).bounds(thing.rotation)
        return x + left - 1, y + top - 1, x + right + 1, y + bottom + 1

    def _touching(self, area: pygame.Rect) -> np.ndarray:
        left, top, right, bottom = self._boxes.T
        return np.asarray((right > area.left) & (left < area.right) & (bottom > area.top) & (top < area.bottom))

    def _sprite(self, thing: MapObject, frames: dict[int, int]) -> Sprite:
        """Measured from the object's pivot."""
        assert thing.chip is not None
        shown = frames.get(thing.chip, thing.chip)
        flips = thing.flips
        width, height = thing.rect.size
        left, top, across, down = thing.picture_box
        size = width * across, height * down
        pivot = thing.pivot[0] - width * left, thing.pivot[1] - height * top
        key = thing.chip, shown, flips, size, pivot, thing.opacity, self._layer.look.tint
        if key not in self._sprites:
            if len(self._sprites) > MAX_SPRITES + len(self._objects):
                self._sprites.clear()
                self._pictures.clear()
            sprite = self._chipset.as_object(thing.chip, flips, size)
            sprite = sprite._replace(left=sprite.left - pivot[0], top=sprite.top - pivot[1])
            if shown != thing.chip:
                sprite = sprite._replace(picture=self._chipset.as_object(shown, flips, size).picture)
            sprite = sprite.scaled(self._zoom)
            red, green, blue, opacity = self._layer.look.tint
            tint = red, green, blue, opacity * thing.opacity
            look = shown, flips, tint, sprite.picture.size
            if look not in self._pictures:
                self._pictures[look] = pixels.tinted(sprite.picture, tint)
            self._sprites[key] = sprite._replace(picture=self._pictures[look])
        return self._sprites[key]


def _parts(boxes: np.ndarray, area: pygame.Rect) -> list[pygame.Rect]:
    clipped = boxes.clip(area.topleft * 2, area.bottomright * 2).astype(int).tolist()
    return [pygame.Rect(x, y, right - x, bottom - y) for x, y, right, bottom in clipped if right > x and bottom > y]


class ImagePainter:
    """An image layer at one zoom. It repeats as far as `bounds`, in zoomed pixels, or with parallax without end."""

    def __init__(self, layer: ImageLayer, spot: Spot, image: pygame.Surface, zoom: float, bounds: pygame.Rect) -> None:
        self._layer = layer
        self._bounds = bounds
        sprite = Sprite(image, *spot, *image.size).scaled(zoom)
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
        part = area.clip(self._bounds) if self._layer.parallax == (1, 1) else area
        u, v = sprite.source_at(np.arange(part.left, part.right) + 0.5, np.arange(part.top, part.bottom) + 0.5)
        columns, left = _repeated(u, sprite.picture.width, self._layer.repeats[0])
        rows, top = _repeated(v, sprite.picture.height, self._layer.repeats[1])
        if len(columns) and len(rows):
            spot = part.x - area.x + left, part.y - area.y + top
            surface.blit(pixels.sampled(sprite.picture, columns, rows), spot, special_flags=pygame.BLEND_PREMULTIPLIED)


def _repeated(positions: np.ndarray, length: int, repeats: bool) -> tuple[np.ndarray, int]:
    """The positions along one axis that fall in the image, and how many were cut off before them."""
    if repeats:
        return positions % length, 0
    return positions[(positions >= 0) & (positions < length)], int((positions < 0).sum())
