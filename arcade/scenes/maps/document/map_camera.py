"""Which part of a map the window shows, how large, and with what drawn over it."""

import math
from copy import copy
from enum import Enum
from typing import Any

import numpy as np
from pygame import Rect, Vector2
from pygame.math import clamp
from pygame.typing import Point as Position

from ....grid import Point
from ....i18n import N_
from ....render.mapview import MapView
from ....tilemap.chips import Role
from ....tilemap.roles import cell_roles
from ...play.art.camera import LARGEST_CELL

NOTCHES_TO_DOUBLE = 3
CLOSEST_CELL = 512  # pixels
LEAST_EVEN_CELL = 8  # pixels; from here up, a fitted cell is whole pixels wide, which keeps the cells even
FIT_MARGIN = 10  # layout units
READABLE_CELL, USUAL_CELL = 12, 24  # layout units
LONG = 2  # a long level could be shown this many times larger if only its short side had to fit


class Overlay(Enum):
    # Translators: short labels of the switches for what is drawn over a map. Way is the shortest way to the exit.
    GRID = N_("Grid")
    IDS = N_("IDs")
    ROLES = N_("Roles")
    WAY = N_("Way")
    # Translators: a switch that shades the places that the player can get to.
    REACH = N_("Reach")
    OBJECTS = N_("Objects")


class MapCamera:
    """Positions are in window pixels, and spots in map pixels."""

    def __init__(self, view: MapView) -> None:
        self.view = view
        self.geometry = view.tilemap.geometry()
        self.center = Vector2(view.size) / 2
        self.zoom = 1.0
        self.area = Rect(0, 0, 580, 480)
        self.scale = 1.0  # pixels to a layout unit
        self.fitted = True  # it shows the whole map, and goes on doing so as the window changes
        self._framed = False
        self.overlays: set[Overlay] = set()

    @property
    def cell_pixels(self) -> float:
        """How wide a cell is, across its narrower side."""
        return min(self.geometry.chip_size) * self.zoom

    @property
    def shows_all(self) -> bool:
        return self.area.inflate(4, 4).contains(self.bounds)

    @property
    def bounds(self) -> Rect:
        """The whole map."""
        corner = self.position((0, 0))
        return Rect(corner, self.position(self.view.size) - corner)

    def look_at(self, view: MapView) -> None:
        """Keep the same cells in view, even if chips now have another size."""
        geometry = view.tilemap.geometry()
        stretch = Vector2(geometry.chip_size).elementwise() / Vector2(self.geometry.chip_size)
        self.view = view
        self.geometry = geometry
        self.zoom /= stretch.x
        self._move(self.center.elementwise() * stretch)

    def shifted(self, offset: Position) -> "MapCamera":
        """A copy for finding and outlining the cells of a layer that is drawn at an offset."""
        camera = copy(self)
        camera.center = self.center - Vector2(offset)
        return camera

    def place(self, area: Rect, scale: float) -> None:
        self.area = area
        self.scale = scale
        if self.fitted and not self._framed:
            self.frame()
        elif self.fitted:
            self.fit()

    def frame(self) -> None:
        """The first view: the whole map, or the start of a long level that would be too small to read."""
        self.fit()
        room = Vector2(self.area.size) - Vector2(2 * FIT_MARGIN * self.scale)
        chip = min(self.geometry.chip_size)
        across = max(room.x / max(1, self.view.size[0]), room.y / max(1, self.view.size[1]))
        if self.cell_pixels >= READABLE_CELL * self.scale or across < LONG * self.zoom:
            return
        cell = clamp(across * chip, READABLE_CELL * self.scale, USUAL_CELL * self.scale)
        self.zoom = math.floor(cell) / chip
        starts = np.argwhere(cell_roles(self.view.tilemap) == Role.START)
        y, x = starts[0].tolist() if len(starts) else (self.view.tilemap.height - 1, 0)
        self.go_to(self.center)
        self.reveal(self.view.cell_center(Point(x, y)), max(self.area.size))

    def fit(self) -> None:
        self._framed = True
        self.center = Vector2(self.view.size) / 2
        self.zoom = self._fitting_zoom()
        self.fitted = True

    def go_to(self, spot: Position) -> None:
        self.fitted = False
        self._move(spot)

    def pan(self, pixels: Position) -> None:
        self.go_to(self.center + Vector2(pixels) / self.zoom)

    def zoom_to(self, zoom: float, about: Position | None = None) -> None:
        """What is at `about` stays there."""
        off_center = Vector2(about or self.area.center) - self.area.center
        spot = self.center + off_center / self.zoom
        self.zoom = zoom
        self.go_to(spot - off_center / zoom)

    def zoom_by(self, notches: float, about: Position | None = None) -> None:
        rung = round(math.log2(self.zoom) * NOTCHES_TO_DOUBLE + notches)
        zoom = min(2 ** (rung / NOTCHES_TO_DOUBLE), max(1, CLOSEST_CELL / max(self.geometry.chip_size)))
        if notches < 0 and zoom < min(1, self._fitting_zoom()):
            self.fit()
            if self.zoom > 1:  # a small map stops at its actual size, and must not jump back up
                self.zoom_to(1)
        elif notches:
            self.zoom_to(zoom, about)

    def reveal(self, spot: Position, margin: float) -> None:
        """Scroll just enough to have a spot this many pixels inside the view, or the map's edge in sight."""
        offset = (Vector2(spot) - self.center) * self.zoom
        center = self.center.copy()
        for axis in (0, 1):
            half = self.area.size[axis] / 2
            size = self.view.size[axis]
            slack = max(0, half - margin)
            wanted = center[axis] + (offset[axis] - clamp(offset[axis], -slack, slack)) / self.zoom
            reach = (half - FIT_MARGIN * self.scale) / self.zoom
            least = min(center[axis], reach)
            most = max(center[axis], size - reach)
            center[axis] = clamp(wanted, least, most)
        if center.distance_to(self.center) * self.zoom >= 0.5:
            self.go_to(center)

    def position(self, spot: Position) -> Vector2:
        inside = self.view.to_screen((spot[0], spot[1]), self.area.size, self.center[:], self.zoom)
        return Vector2(inside) + self.area.topleft

    def spot(self, position: Position) -> Vector2:
        inside = position[0] - self.area.left, position[1] - self.area.top
        return Vector2(self.view.to_map(inside, self.area.size, self.center[:], self.zoom))

    def cell_under(self, position: Position) -> Point:
        """It may be off the map."""
        x, y = self.geometry.cell_at(*self.spot(position))
        return Point(int(x), int(y))

    def cell_at(self, position: Position) -> Point | None:
        return self.view.cell_at(self.spot(position)[:]) if self.area.collidepoint(position) else None

    def centers(self, xs: Any, ys: Any) -> Any:
        """The positions of many cells' middles, as an array of pairs."""
        return np.stack(np.broadcast_arrays(*self.geometry.center(xs, ys)), axis=-1) * self.zoom + self.position((0, 0))

    def outline(self, x: int, y: int) -> list[Vector2]:
        return [self.position(corner) for corner in self.geometry.outline(x, y)]

    def span(self) -> tuple[slice, slice]:
        """The rows and columns in view."""
        return self.geometry.span(*self.spot(self.area.topleft), *self.spot(self.area.bottomright))

    def _move(self, spot: Position) -> None:
        width, height = self.view.size
        self.center = Vector2(clamp(spot[0], 0, width), clamp(spot[1], 0, height))

    def _fitting_zoom(self) -> float:
        margin = 2 * FIT_MARGIN * self.scale
        chip = max(self.geometry.chip_size)
        zoom = min(
            max(1, room - margin) / max(1, side) for room, side in zip(self.area.size, self.view.size, strict=True)
        )
        cell = min(zoom * chip, max(chip, LARGEST_CELL * self.scale))
        return (math.floor(cell) if cell >= LEAST_EVEN_CELL else cell) / chip
