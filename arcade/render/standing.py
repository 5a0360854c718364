"""What stands on a map and is sorted by its feet: the game's sprites, and the tile objects among them."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise, product
from typing import Any, NamedTuple, Protocol

import pygame
from pygame.typing import SequenceLike

from .blit_layer import HUGE, NUDGE

EXACT_DIGITS = 2  # after the point, in an FRect's numbers
SQUARE = 128  # pixels across the squares in which overlaps are looked for


class GameSprite(Protocol):
    """A pygame sprite, or anything else with a picture and a place in map pixels."""

    @property
    def image(self) -> pygame.Surface | None: ...

    @property
    def rect(self) -> Any: ...


class Standing(NamedTuple):
    feet: float  # in map pixels
    picture: pygame.Surface
    x: int  # in zoomed pixels
    y: int
    blend: int


def standing_sprites(
    sprites: Iterable[GameSprite], view: pygame.Rect, center: SequenceLike[float], zoom: float
) -> list[Standing]:
    """Those that show in a view. A game may draw on an image at any time, so no scaled one outlives the frame."""
    standing = []
    scaled: dict[pygame.Surface, pygame.Surface] = {}
    left, top = view.topleft
    right, bottom = view.bottomright
    for sprite in sprites:
        image = sprite.image
        rect = sprite.rect
        if image is None or rect is None:
            continue
        if len(rect) == 2:  # a top left corner, which pygame's groups take too
            rect = (*rect, *image.size)
        x = _placed(rect[0], rect[2], center[0], left, right, zoom)
        y = _placed(rect[1], rect[3], center[1], top, bottom, zoom)
        width, height = image.size
        if x >= right or y >= bottom or x + width * zoom <= left or y + height * zoom <= top:
            continue
        if zoom > 1 and width * height * zoom * zoom > HUGE:
            seen = pygame.Rect((left - x) // zoom, (top - y) // zoom, view.width / zoom + 2, view.height / zoom + 2)
            seen = seen.clip(image.get_rect())
            image = _zoomed(image.subsurface(seen), zoom)
            x += round(seen.x * zoom)
            y += round(seen.y * zoom)
        elif zoom != 1:
            if image not in scaled:
                scaled[image] = _zoomed(image, zoom)
            image = scaled[image]
        standing.append(Standing(rect[1] + rect[3], image, x, y, getattr(sprite, "blendmode", 0)))
    return standing


def draw_standing(surface: pygame.Surface, view: pygame.Rect, standing: list[Standing]) -> None:
    left, top = view.topleft
    for _, picture, x, y, blend in standing:
        surface.blit(picture, (x - left, y - top), None, blend)


def keeping_overlaps(objects: list[Standing]) -> list[Standing]:
    """Lower each object's feet to those of any that it covers, so that sorting by feet keeps it on top."""
    if all(first.feet <= second.feet for first, second in pairwise(objects)):
        return objects
    kept: list[Standing] = []
    squares: defaultdict[tuple[int, int], tuple[list[pygame.Rect], list[float]]] = defaultdict(lambda: ([], []))
    for one in objects:
        box = one.picture.get_rect(x=one.x, y=one.y).inflate(-2, -2)  # the picture has a clear rim
        columns = range(box.left // SQUARE, box.right // SQUARE + 1)
        near = [squares[square] for square in product(columns, range(box.top // SQUARE, box.bottom // SQUARE + 1))]
        lowest = max([one.feet, *(feet[hit] for boxes, feet in near for hit in box.collidelistall(boxes))])
        for boxes, feet in near:
            boxes.append(box)
            feet.append(lowest)
        kept.append(one._replace(feet=lowest))
    return kept


def _placed(start: float, length: float, camera: float, view_start: int, view_end: int, zoom: float) -> int:
    """The zoomed pixel at which a sprite starts, along one axis.

    The camera may be following any point of a sprite, which would shake by a pixel if the two were rounded apart.
    """
    if -1 < camera - start < length + 1:
        inset = round(camera - start, EXACT_DIGITS)
        return view_start + math.floor((view_end - view_start) / 2 - inset * zoom + NUDGE)
    return math.floor(start * zoom + NUDGE)


def _zoomed(image: pygame.Surface, zoom: float) -> pygame.Surface:
    return pygame.transform.scale(image, [math.ceil(side * zoom - NUDGE) for side in image.size])
