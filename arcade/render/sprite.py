"""A picture in a box, and drawing one stretched or turned."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from ..tilemap.geometry import Numbers, Pair, Spot, turned
from . import pixels

LARGEST_MERGED = 1024  # pixels a side
TIE = 1e-6  # a pixel centre exactly between two source pixels takes the first, as in Tiled


class Sprite(NamedTuple):
    """A picture stretched over a box. The box is measured from a point that the sprite is drawn at and turns about."""

    picture: pygame.Surface
    left: float
    top: float
    width: float
    height: float
    smooth: bool = False  # painted art, not pixel art

    def bounds(self, rotation: float = 0) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the box once it is turned."""
        sides, ends = (self.left, self.left + self.width), (self.top, self.top + self.height)
        xs, ys = zip(*(turned(x, y, rotation) for x in sides for y in ends), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def scaled(self, zoom: float) -> "Sprite":
        """The box at a zoom. The picture shrinks now, since drawing only picks pixels and cannot average them."""
        width, height = self.width * zoom, self.height * zoom
        picture = self.picture
        if zoom < 1:
            size = min(picture.width, math.ceil(width) or 1), min(picture.height, math.ceil(height) or 1)
            picture = pixels.resized(picture, size)
        return Sprite(picture, self.left * zoom, self.top * zoom, width, height)

    def draw(self, surface: pygame.Surface, spot: Spot, rotation: float = 0) -> None:
        """Only the pixels that land on the surface are worked out, so a sprite may be of any size."""
        left, top, right, bottom = self.bounds(rotation)
        left, right = max(_edge(spot[0] + left), 0), min(_edge(spot[0] + right), surface.width)
        top, bottom = max(_edge(spot[1] + top), 0), min(_edge(spot[1] + bottom), surface.height)
        if left >= right or top >= bottom:
            return
        picture = self.picture
        if not rotation and (self.width, self.height) == picture.size:
            corner = _edge(spot[0] + self.left), _edge(spot[1] + self.top)
            surface.blit(picture, corner, special_flags=pixels.blend_mode(picture))
            return
        xs, ys = np.arange(left, right) + 0.5 - spot[0], np.arange(top, bottom) + 0.5 - spot[1]
        if rotation:
            u, v = self.source_at(*turned(xs, ys[:, None], -rotation))
            inside = (u >= 0) & (u < picture.width) & (v >= 0) & (v < picture.height)
            colors = pixels.pixels_of(picture).take(v * picture.width + u, mode="clip")
            seen = pixels.picture_of(np.where(inside, colors, np.uint32(0)))
        else:
            seen = pixels.sampled(picture, *self.source_at(xs, ys))
        surface.blit(seen, (left, top), special_flags=pygame.BLEND_PREMULTIPLIED)

    def rotated(self, rotation: float) -> "Sprite":
        """The sprite turned about its middle, in a larger box."""
        centered = self._replace(left=-self.width / 2, top=-self.height / 2)
        middle_x, middle_y = self.left + self.width / 2, self.top + self.height / 2
        _, _, half_width, half_height = centered.bounds(rotation)
        left, top = math.floor(middle_x - half_width), math.floor(middle_y - half_height)
        picture = pixels.blank((math.ceil(middle_x + half_width) - left, math.ceil(middle_y + half_height) - top))
        centered.draw(picture, (middle_x - left, middle_y - top), rotation)
        return Sprite(picture, left, top, *picture.size)

    def over(self, ground: "Sprite") -> "Sprite":
        """Both in one picture, as fine as the finer of them."""
        lefts, tops, rights, bottoms = zip(self.bounds(), ground.bounds(), strict=True)
        left, top = min(lefts), min(tops)
        width, height = max(rights) - left, max(bottoms) - top
        zoom = max(each.picture.width / each.width for each in (self, ground))
        zoom = min(zoom, LARGEST_MERGED / max(width, height))
        picture = pixels.blank((math.ceil(width * zoom), math.ceil(height * zoom)))
        across, down = picture.width / width, picture.height / height
        for each in (ground, self):
            box = (each.left - left) * across, (each.top - top) * down, each.width * across, each.height * down
            Sprite(each.picture, *box).draw(picture, (0, 0))
        return Sprite(picture, left, top, width, height, self.smooth)

    def source_at(self, x: Numbers, y: Numbers) -> Pair:
        """The column and row of the picture at a point."""
        u = (x - self.left) * (self.picture.width / self.width)
        v = (y - self.top) * (self.picture.height / self.height)
        return np.floor(u - TIE).astype(np.intp), np.floor(v - TIE).astype(np.intp)


def _edge(position: float) -> int:
    """The first pixel whose centre is past a position."""
    return math.floor(position + 0.5 + TIE)
