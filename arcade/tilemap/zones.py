"""Which cells the shapes of a map give their roles to."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .chips import Role
from .geometry import Geometry, Numbers, Spot
from .objects import ObjectList

Cell = tuple[int, int]
Step = tuple[Cell, Cell]  # from a cell to the next in its row or column

NUDGE = 1e-5, 1.7e-5  # pixels added to each centre, so that none lies exactly on an edge
LINE_REACH = 1e-3  # pixels past its ends, so that a line drawn from centre to centre takes both cells


class Zone(NamedTuple):
    """A shape that gives its role to cells."""

    role: Role
    outline: list[Spot]  # in map pixels
    closed: bool = True  # or else it is a line, with no inside


def zones_of(objects: ObjectList) -> list[Zone]:
    """In drawing order. Portals pair up by their chips, so an object makes none."""
    layers = {layer: number for number, layer in enumerate(dict.fromkeys(thing.parent for thing in objects))}
    ordered = sorted(objects, key=lambda thing: (layers[thing.parent], objects.rank(thing)))
    return [Zone(one.role, one.outline, one.closed) for one in ordered if one.role and one.role != Role.PORTAL]


def fill_zones(roles: NDArray[np.uint8], zones: list[Zone], geometry: Geometry) -> None:
    """A shape takes the cells whose centres it covers, and the nearer cell wherever it passes between two centres.

    So no step leads through it, however thin it is. A start, or a shape too small for either, takes its middle cell.
    """

    def on_map(cell: Cell) -> bool:
        return 0 <= cell[0] < geometry.width and 0 <= cell[1] < geometry.height

    crossed: list[tuple[Role, Cell, Cell]] = []
    for zone in zones:
        if zone.role != Role.START:
            inside = _Inside(zone, geometry)
            roles[inside.rows, inside.columns][inside.cells[1:-1, 1:-1]] = zone.role
            steps = list(_steps_through(zone, inside, geometry))
            for (first, second), share in steps:
                takes_second = share > 0.5 or (share == 0.5 and on_map(second))
                crossed.append((zone.role, second, first) if takes_second else (zone.role, first, second))
            if steps or inside.cells.any() or not _is_small(zone, geometry):
                continue
        x, y = map(int, geometry.cell_at(*map(fmean, zip(*zone.outline, strict=True))))
        if on_map((x, y)):
            roles[y, x] = zone.role
    for role, near, far in crossed:
        if on_map(near):
            taken = roles[near[::-1]] in {Role.START, Role.EXIT} - {role}  # a fence beside the start must not erase it
            cell = far if taken else near
            if on_map(cell):
                roles[cell[::-1]] = role


class _Centres:
    """The centres of the cells around some points, with those just off the map. Arrays are indexed [y, x]."""

    def __init__(self, points: list[Spot], geometry: Geometry) -> None:
        xs, ys = zip(*points, strict=True)
        self.rows, self.columns = geometry.span(min(xs), min(ys), max(xs), max(ys))
        self.left, self.top = self.columns.start - 1, self.rows.start - 1
        columns, rows = np.arange(self.left, self.columns.stop + 1), np.arange(self.top, self.rows.stop + 1)
        x, y = geometry.center(columns, rows[:, None])
        self.x, self.y = x + NUDGE[0], y + NUDGE[1]


class _Inside(_Centres):
    """The cells whose centres a shape covers."""

    def __init__(self, zone: Zone, geometry: Geometry) -> None:
        super().__init__(zone.outline, geometry)
        self.cells = np.zeros(np.broadcast(self.x, self.y).shape, bool)
        for (x1, y1), (x2, y2) in _edges(zone) if zone.closed else ():
            if y1 != y2:  # a point is inside if a line from it to the right crosses an odd number of edges
                self.cells ^= ((y1 > self.y) != (y2 > self.y)) & (self.x < x1 + (self.y - y1) * (x2 - x1) / (y2 - y1))

    def holds(self, x: Numbers, y: Numbers) -> Numbers:
        return self.cells[y - self.top, x - self.left]


def _steps_through(zone: Zone, inside: _Inside, geometry: Geometry) -> Iterator[tuple[Step, float]]:
    """The steps between uncovered cells that cross a shape, each with the share of the way at which it does."""
    shares: dict[Step, list[float]] = defaultdict(list)
    reach = 0 if zone.closed else LINE_REACH
    for start, end in _edges(zone):
        length = math.dist(start, end)
        if not length:
            continue
        around = _Centres([start, end], geometry) if len(zone.outline) > 4 else inside  # quicker on a long outline
        x, y = around.x - start[0], around.y - start[1]
        cos, sin = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        along, beside = x * cos + y * sin, y * cos - x * sin
        side = beside > 0
        for dx, dy, parted in ((1, 0, side[:, :-1] != side[:, 1:]), (0, 1, side[:-1] != side[1:])):
            rows, columns = parted.nonzero()
            if not rows.size:
                continue
            here, there = (rows, columns), (rows + dy, columns + dx)
            share = beside[here] / (beside[here] - beside[there])
            meets = along[here] + share * (along[there] - along[here])
            xs, ys = columns + around.left, rows + around.top
            uncovered = ~inside.holds(xs, ys) & ~inside.holds(xs + dx, ys + dy)
            hit = (meets >= -reach) & (meets <= length + reach) & uncovered
            for column, row, part in zip(xs[hit].tolist(), ys[hit].tolist(), share[hit].tolist(), strict=True):
                shares[(column, row), (column + dx, row + dy)].append(part)
    return ((step, round(fmean(parts), 3)) for step, parts in shares.items())


def _edges(zone: Zone) -> Iterator[tuple[Spot, Spot]]:
    return pairwise([*zone.outline, zone.outline[0]] if zone.closed else zone.outline)


def _is_small(zone: Zone, geometry: Geometry) -> bool:
    """A larger shape that touches no step lies around the map, not in it."""
    return bool((np.ptp(zone.outline, axis=0) <= np.multiply(geometry.chip_size, 2)).all())
