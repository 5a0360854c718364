"""A map's roles on a grid that is finer than its cells, so that slopes and other shapes keep their outlines."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from ...tilemap.chips import EMPTY, Role
from ...tilemap.collision.hulls import Hull, around, chip_hulls, object_hulls
from ...tilemap.finding import RoleFinder
from ...tilemap.floor_plan import Mask
from ...tilemap.geometry import Layout
from ...tilemap.model import Layer, TileMap
from ...tilemap.zones import Zone, fill_zones

DOTS = 6  # along a cell's side
ROLES = (Role.SOLID, Role.PLATFORM, Role.HAZARD, Role.EXIT)

Indexes = NDArray[np.intp]
Dots = tuple[Indexes, Indexes]  # rows and columns


def rasterize(tilemap: TileMap) -> dict[Role, Mask]:
    """The dots of each role that moves or stops a walker, indexed [y, x]. A platform is only its top edge."""
    height, width = tilemap.height * DOTS, tilemap.width * DOTS
    masks = {role: np.zeros((height, width), np.bool_) for role in ROLES}
    roles = RoleFinder(tilemap)
    for layer in tilemap.layers:
        for role, (ys, xs) in _layer_dots(tilemap, layer, roles):
            _mark(masks[role], ys, xs)
    for thing in tilemap.objects:
        is_spot = thing.shape in ("point", "text")
        if thing.role in ROLES and (thing.role is Role.EXIT or not is_spot):
            _mark(masks[thing.role], *_dots_of(object_hulls(tilemap, thing), thing.role, tilemap))
    return masks


def _layer_dots(tilemap: TileMap, layer: Layer, roles: RoleFinder) -> Iterator[tuple[Role, Dots]]:
    """Cells with the same chip and flips have the same dots, so those are worked out once."""
    flips = layer.all_flips
    left, top = (round(shift * DOTS / side) for shift, side in zip(layer.look.offset, tilemap.chip_size, strict=True))
    square = chip_hulls(tilemap, EMPTY, 0)
    whole = {role: _dots_of(square, role, tilemap) for role in ROLES}
    for chip in np.unique(layer.cells).tolist():
        role = roles.of(layer, chip)
        if role not in ROLES:
            continue
        cells = layer.cells == chip
        is_shaped = chip in tilemap.scenery.chip_shapes
        for flip in np.unique(flips[cells]).tolist():
            ys, xs = _dots_of(chip_hulls(tilemap, chip, flip), role, tilemap) if is_shaped else whole[role]
            rows, columns = np.nonzero(cells & (flips == flip))
            for y, x in zip(ys.tolist(), xs.tolist(), strict=True):
                yield role, (rows * DOTS + top + y, columns * DOTS + left + x)


def _dots_of(hulls: Iterable[Hull], role: Role, tilemap: TileMap) -> Dots:
    hulls = list(hulls)
    chip_width, chip_height = tilemap.chip_size
    left, top, right, bottom = around(hulls)
    # Objects may lie far off the map. Chips may stick out of their cells a little.
    first_x, last_x = _span(left / chip_width, right / chip_width, tilemap.width)
    first_y, last_y = _span(top / chip_height, bottom / chip_height, tilemap.height)
    zones = []
    for hull in hulls:
        outline = [(x * DOTS - first_x * chip_width, y * DOTS - first_y * chip_height) for x, y in _corners(hull)]
        zones.append(Zone(Role.SOLID, outline, hull.closed))
    grid = np.zeros((last_y - first_y + 1, last_x - first_x + 1), np.uint8)
    fill_zones(grid, zones, Layout().geometry(grid.shape[1], grid.shape[0], tilemap.chip_size))
    covered = grid != 0
    if role is Role.PLATFORM:
        covered[1:] &= grid[:-1] == 0
    ys, xs = np.nonzero(covered)
    return ys + first_y, xs + first_x


def _span(start: float, end: float, cells: int) -> tuple[int, int]:
    """The first and last dot of a stretch of cells, cut to no more than a map's length before or after its start."""
    first, last = (math.floor(max(-cells, min(cells, edge)) * DOTS) for edge in (start, end))
    return first - 1, last + 1


def _corners(hull: Hull) -> list[tuple[float, float]]:
    if hull.edges:
        return [start for start, _end in hull.edges] + ([] if hull.closed else [hull.edges[-1][1]])
    left, top, right, bottom = hull.bounds
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _mark(mask: Mask, ys: Indexes, xs: Indexes) -> None:
    height, width = mask.shape
    on_map = (ys >= 0) & (ys < height) & (xs >= 0) & (xs < width)
    mask[ys[on_map], xs[on_map]] = True
