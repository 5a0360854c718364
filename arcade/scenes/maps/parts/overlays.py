"""What the viewer draws over a map. Each costs what the window shows, whatever the size of the map."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color, Rect, Surface, Vector2

from ....editing.shapes import Box
from ....grid import Point
from ....render import pixels
from ....render.picture_cache import picture_cache
from ....tilemap.chips import EMPTY, Role
from ....tilemap.model import Cells, Layer, topmost
from ....ui import shapes, text
from ..document.map_camera import MapCamera

ROLE_COLORS = {
    Role.FLOOR: "#9fb0c3",
    Role.SOLID: "#ff6b5e",
    Role.HAZARD: "#ffb000",
    Role.START: "#7dff9b",
    Role.EXIT: "#ffffff",
    Role.FOOD: "#ff9ad5",
    Role.PORTAL: "#b48cff",
    Role.PLATFORM: "#5fd3f3",
}
STAMP_ALPHA = 210
SELECTED = "#4db8ff"
INK, GRID_LIGHT = "#10171f", "#7d8da1"
LEAST_GRID_CELL, LEAST_ID_CELL = 5, 19  # pixels
MOST_OUTLINES = 5000
MOST_BEACONS = 300
BEACON_CELL = 8  # pixels: smaller cells are ringed, to be found
MOST_STROKES = 6000  # of the shortest way; a longer stretch in view is dotted
MOST_DOTS, SLANTED_SAMPLES = 100_000, 150_000

Lookup = Callable[[Any, Any], NDArray[Any]]  # from arrays of rows and columns to indexes in a list of colours


class Wash:
    """A see-through colour for each cell, kept until the camera or the map changes."""

    def __init__(self, colors: list[Color]) -> None:
        self._colors = np.array([(c.a << 24) | (c.r << 16) | (c.g << 8) | c.b for c in [*colors, Color(0)]], np.uint32)
        self._key: object = None
        self._picture = Surface((0, 0))

    def draw(self, surface: Surface, camera: MapCamera, subject: object, lookup: Lookup) -> None:
        area = camera.bounds.clip(camera.area)
        if not area:
            return
        key = subject, camera.bounds, area
        if key != self._key:
            self._key = key
            paint = self._paint_squares if camera.geometry.layout.orientation == "orthogonal" else self._paint_samples
            self._picture = paint(camera, area, lookup)
        surface.blit(self._picture, area)

    def _paint_squares(self, camera: MapCamera, area: Rect, lookup: Lookup) -> Surface:
        """Each row and column of cells is looked up once, and repeated for the pixels that it covers."""
        geometry = camera.geometry
        cells = geometry.width, geometry.height

        def covered(axis: int) -> tuple[NDArray[Any], NDArray[Any]]:
            spots = camera.spot(area.topleft)[axis] + np.arange(area.size[axis]) / camera.zoom
            indexes = (spots // geometry.chip_size[axis]).clip(0, cells[axis] - 1).astype(int)
            return np.unique(indexes, return_counts=True)

        xs, widths = covered(0)
        ys, heights = covered(1)
        return pixels.picture_of(self._colors.take(lookup(ys[:, None], xs)).repeat(widths, 1).repeat(heights, 0))

    def _paint_samples(self, camera: MapCamera, area: Rect, lookup: Lookup) -> Surface:
        """Slanted cells are looked up at every few pixels."""
        geometry = camera.geometry
        corner = camera.spot(area.topleft)
        step = math.ceil(math.sqrt(area.width * area.height / SLANTED_SAMPLES))
        across, down = ((np.arange(0, side, step) + (step - 1) / 2) / camera.zoom for side in area.size)
        xs, ys = (axis.astype(int) for axis in geometry.cell_at(corner.x + across, corner.y + down[:, None]))
        columns, rows = xs.clip(0, geometry.width - 1), ys.clip(0, geometry.height - 1)
        indexes = np.where((xs == columns) & (ys == rows), lookup(rows, columns).astype(int), -1)
        return pygame.transform.scale_by(pixels.picture_of(self._colors[indexes]), step)


def role_wash() -> Wash:
    return Wash([faded(INK, 110) if role is Role.FLOOR else faded(ROLE_COLORS[role], 165) for role in Role])


def spotlight(color: str) -> Wash:
    return Wash([faded(INK, 190), faded(color, 28)])


def selection_wash() -> Wash:
    return Wash([faded(INK, 130), faded(SELECTED, 70)])


def draw_beacons(surface: Surface, camera: MapCamera, cells: NDArray[np.intp], color: str) -> None:
    """Rings round a few cells, which are too small to see, or too easily missed."""
    radius = max(7 * camera.scale, camera.cell_pixels * 0.8)
    for center in camera.centers(*cells.T).tolist():
        pygame.draw.circle(surface, color, center, radius, round(2 * camera.scale))


def draw_doubts(surface: Surface, camera: MapCamera, xs: NDArray[np.intp], ys: NDArray[np.intp], color: str) -> None:
    """A question mark on each of these cells, which leaves its chip in sight."""
    radius = max(2 * camera.scale, min(9 * camera.scale, camera.cell_pixels / 4))
    mark = text.render("?", round(1.6 * radius), INK)
    for center in filter(camera.area.collidepoint, camera.centers(xs, ys).tolist()):
        pygame.draw.circle(surface, color, center, radius)
        surface.blit(mark, mark.get_rect(center=center))


def draw_grid(surface: Surface, camera: MapCamera) -> bool:
    """False if the cells are too small for it."""
    rows, columns = camera.span()
    if camera.cell_pixels < LEAST_GRID_CELL:
        return False
    if camera.geometry.layout.staggered:
        if (rows.stop - rows.start) * (columns.stop - columns.start) > MOST_OUTLINES:
            return False
        shape = np.array(camera.outline(0, 0)) - camera.centers(0, 0)
        for center in camera.centers(*np.ogrid[columns, rows]).reshape(-1, 2):
            _grid_line(surface, camera, center + shape, closed=True)
        return True
    ends = [((x, rows.start), (x, rows.stop)) for x in range(columns.start, columns.stop + 1)]
    ends += [((columns.start, y), (columns.stop, y)) for y in range(rows.start, rows.stop + 1)]
    for pair in ends:
        _grid_line(surface, camera, np.array([camera.position(camera.geometry.outline(*cell)[0]) for cell in pair]))
    return True


def draw_ids(surface: Surface, camera: MapCamera) -> bool:
    """Each cell's topmost chip, as the file spells it. False if the cells are too small for that."""
    tilemap = camera.view.tilemap
    rows, columns = camera.span()
    width = round(min(camera.geometry.chip_size[0] * camera.zoom, camera.cell_pixels * 1.1))
    if width < LEAST_ID_CELL:
        return False
    chips = topmost(tilemap, (rows, columns)).cells
    labelled = [chip for chip in np.unique(chips).tolist() if chip >= 0 and not camera.view.has_picture(chip)]
    ys, xs = np.nonzero(~np.isin(chips, [EMPTY, *labelled]))  # a chip with no picture shows its ID already
    shown = chips[ys, xs].tolist()
    tags = {chip: _tag(tilemap.label(chip), width) for chip in set(shown)}
    centers = camera.centers(xs + columns.start, ys + rows.start).tolist()
    surface.fblits([(tags[chip], tags[chip].get_rect(center=at)) for chip, at in zip(shown, centers, strict=True)])
    return True


def draw_way(surface: Surface, camera: MapCamera, cells: NDArray[np.int32], color: str) -> None:
    """A line through cells, broken where a portal carries it."""
    rows, columns = camera.span()
    xs, ys = cells.T
    seen = np.flatnonzero((xs >= columns.start) & (xs < columns.stop) & (ys >= rows.start) & (ys < rows.stop))
    if len(seen) > MOST_STROKES:
        seen = seen[:: 1 + len(seen) // MOST_DOTS]
        dots = camera.centers(xs[seen], ys[seen]).astype(int)
        clip = surface.get_clip()
        dots = dots[((dots >= clip.topleft) & (dots < clip.bottomright)).all(axis=1)]
        pygame.surfarray.pixels3d(surface)[dots[:, 0], dots[:, 1]] = Color(color)[:3]
        return
    jumps = np.abs(np.diff(cells[seen], axis=0)).sum(axis=1) > 1
    leaves_view = np.diff(seen) > 1
    breaks = np.flatnonzero(jumps | leaves_view) + 1
    strands = np.split(camera.centers(xs[seen], ys[seen]), breaks)
    draw_strands(surface, strands, camera.centers(xs[[0, -1]], ys[[0, -1]]), color, camera.cell_pixels * 0.14)


def draw_strands(surface: Surface, strands: list[NDArray[Any]], ends: NDArray[Any], color: str, pixels: float) -> None:
    """The pieces of a way that are in view, about this thick, and a disc at each of its ends."""
    width = max(2, round(pixels))
    lines = [strand.tolist() for strand in strands if len(strand) > 1]
    for ink, thickness in ((INK, width + 2), (color, width)):
        for line in lines:
            pygame.draw.lines(surface, ink, False, line, thickness)
    for end in ends.tolist():
        shapes.disc(surface, INK, end, width * 3 + 4)
        shapes.disc(surface, color, end, width * 3)


def draw_stamp(surface: Surface, camera: MapCamera, chips: Cells, corner: Point, layer: Layer, flips: int) -> None:
    """A block of chips where it would be put down, with the map showing faintly through."""
    rows, columns = camera.span()
    pictures: dict[tuple[int, tuple[int, int]], Surface] = {}
    for y in range(max(rows.start, corner.y), min(rows.stop, corner.y + chips.shape[0])):
        for x in range(max(columns.start, corner.x), min(columns.stop, corner.x + chips.shape[1])):
            xs, ys = zip(*((round(spot.x), round(spot.y)) for spot in camera.outline(x, y)), strict=True)
            chip = int(chips[y - corner.y, x - corner.x])
            size = max(xs) - min(xs), max(ys) - min(ys)
            if not min(size):
                continue
            if (chip, size) not in pictures:
                pictures[chip, size] = camera.view.chip_picture(chip, size, layer, flips)
                pictures[chip, size].set_alpha(STAMP_ALPHA)
            surface.blit(pictures[chip, size], (min(xs), min(ys)))


def draw_box(surface: Surface, camera: MapCamera, box: Box, color: str) -> None:
    """An outline round a cell, or a block of them."""
    left, top, right, bottom = box.left, box.top, box.left + box.width - 1, box.top + box.height - 1
    outlines = [camera.outline(x, y) for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))]
    if box.width * box.height == 1:
        corners = outlines[0]
    elif camera.geometry.layout.staggered:
        xs, ys = zip(*(corner for outline in outlines for corner in outline), strict=True)
        low, high = Vector2(min(xs), min(ys)), Vector2(max(xs), max(ys))
        corners = [low, Vector2(high.x, low.y), high, Vector2(low.x, high.y)]
    else:
        corners = [outline[corner] for corner, outline in enumerate(outlines)]
    width = max(1, round(2 * camera.scale))
    pygame.draw.lines(surface, INK, True, corners, width + 2)
    pygame.draw.lines(surface, color, True, corners, width)


def draw_cursor(surface: Surface, camera: MapCamera, cell: Point, color: str) -> None:
    draw_box(surface, camera, Box(*cell, 1, 1), color)
    if camera.cell_pixels < BEACON_CELL:
        draw_beacons(surface, camera, np.array([cell]), color)


def _grid_line(surface: Surface, camera: MapCamera, points: NDArray[Any], closed: bool = False) -> None:
    """In two tones where there is room, so that it shows on dark chips and on light ones."""
    if camera.cell_pixels >= LEAST_ID_CELL:
        pygame.draw.lines(surface, GRID_LIGHT, closed, (points + 1).tolist())
    pygame.draw.lines(surface, INK, closed, points.tolist())


def faded(color: str, alpha: int) -> Color:
    return Color(f"{color}{alpha:02x}")


@picture_cache(maxsize=2048)
def _tag(label: str, cell: int) -> Surface:
    size = max(10, min(round(cell * 0.4), 12 + cell // 10))
    while size > 9 and text.width(label, size) > cell - 2:
        size -= 1
    rendered = text.render(label, size, "#ffffff", cell)
    tag = Surface((min(cell, rendered.width + 4), size + 2), pygame.SRCALPHA)
    if label.strip():
        pygame.draw.rect(tag, faded(INK, 170), tag.get_rect(), border_radius=size // 4)
        tag.blit(rendered, rendered.get_rect(center=tag.get_rect().center))
    return tag
