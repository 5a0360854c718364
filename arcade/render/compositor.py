"""One window's frame, put together from runs of layers that scroll as one, with the game's sprites between them."""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter
from typing import TypeGuard, TypeVar

import pygame

from ..tilemap.geometry import Spot
from ..tilemap.model import Layer, TileMap
from ..tilemap.scenery import FreeLayer, ObjectLayer
from ..tilemap.tileset import Size
from .chipset import Chipset
from .object_layers import ObjectPainter
from .painter import Layers, Painter
from .roofed_viewport import RoofedViewport
from .standing import Standing, draw_standing, keeping_overlaps
from .viewport import Viewport

AnyViewport = TypeVar("AnyViewport", bound=Viewport)

WITH_CAMERA: Spot = (1, 1)  # the parallax of an ordinary layer
MAX_PATCHED = 1 / 3  # of the window; past that, blending all of the upper layers is quicker


class Compositor:
    def __init__(self, tilemap: TileMap, chipset: Chipset, size: Size, background: pygame.Color | None) -> None:
        self._tilemap = tilemap
        self._chipset = chipset
        self._size = size
        self._background = background
        self._zoom = 0.0
        self._viewports: dict[object, Viewport] = {}
        self._object_painters: dict[ObjectLayer, ObjectPainter] = {}

    def draw(
        self,
        surface: pygame.Surface,
        view_at: Callable[[Spot], pygame.Rect],
        zoom: float,
        frames: dict[int, int],
        sprites: list[Standing] | None,
        below: str | None,
    ) -> None:
        """`view_at` gives the zoomed pixels that show of a layer with some parallax."""
        if zoom != self._zoom:
            self._zoom = zoom
            self._object_painters = {}
        under, among, over = self._divided(sprites is not None, below)
        view = view_at(WITH_CAMERA)
        objects = [one for layer in among for one in self._object_painter(layer).standing(view, frames)]
        standing = sorted([*keeping_overlaps(objects), *(sprites or ())], key=attrgetter("feet"))

        if over and self._background and all(layer.parallax == WITH_CAMERA for layer in under + over):
            boxes = [view.clip((x, y), picture.size) for _, picture, x, y, _ in standing]
            if sum(box.width * box.height for box in boxes) < MAX_PATCHED * view.width * view.height:
                whole = self._viewport("whole", under + over, self._background, RoofedViewport)
                whole.draw(surface, view, frames)
                whole.patch(surface, view, standing, under)
                return
        lower, upper = _runs(under), _runs(over)
        # The map's own background colour lies where the map does, whatever its lowest layer's parallax.
        needs_backdrop = not lower or (lower[0][0] != WITH_CAMERA and self._tilemap.scenery.background)
        if self._background and needs_backdrop:
            lower.insert(0, (WITH_CAMERA, []))
        for depth, (parallax, layers) in enumerate(lower):
            viewport = self._viewport(("under", depth), layers, None if depth else self._background, Viewport)
            viewport.draw(surface, view_at(parallax), frames)
        draw_standing(surface, view, standing)
        for depth, (parallax, layers) in enumerate(upper):
            self._viewport(("over", depth), layers, None, Viewport).draw(surface, view_at(parallax), frames)

    def _divided(self, has_sprites: bool, below: str | None) -> tuple[Layers, list[ObjectLayer], Layers]:
        """The visible layers under the sprites, those whose objects are sorted among them, and those over them."""
        stack = self._tilemap.stack()
        end = len(stack) if below is None else stack.index(self._tilemap.layer(below))
        if not has_sprites:
            return [layer for layer in stack if layer.visible], [], []
        if end < len(stack) and _is_sortable(stack[end]):
            end += 1
        under, over = ([layer for layer in part if layer.visible] for part in (stack[:end], stack[end:]))
        among: list[ObjectLayer] = []
        while under and _is_sortable(top := under[-1]):
            among.insert(0, top)
            under.pop()
        return under, among, over

    def _viewport(
        self, key: object, layers: Layers, background: pygame.Color | None, kind: type[AnyViewport]
    ) -> AnyViewport:
        viewport = self._viewports.get(key)
        if not isinstance(viewport, kind):
            viewport = self._viewports[key] = kind(self._painter(), self._size, background)
        elif viewport.painter.zoom != self._zoom:
            viewport.painter = self._painter()
        viewport.painter.layers = layers
        viewport.painter.is_lowest = key in ("whole", ("under", 0))
        return viewport

    def _painter(self) -> Painter:
        return Painter(self._tilemap, self._chipset, self._zoom, self._size)

    def _object_painter(self, layer: ObjectLayer) -> ObjectPainter:
        if layer not in self._object_painters:
            self._object_painters[layer] = ObjectPainter(layer, self._tilemap.objects, self._chipset, self._zoom)
        return self._object_painters[layer]


def _is_sortable(layer: Layer | FreeLayer) -> TypeGuard[ObjectLayer]:
    return isinstance(layer, ObjectLayer) and layer.parallax == WITH_CAMERA


def _runs(layers: Layers) -> list[tuple[Spot, Layers]]:
    return [(parallax, list(run)) for parallax, run in groupby(layers, key=lambda layer: layer.parallax)]
