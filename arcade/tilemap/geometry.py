"""Where cells lie, in map pixels, in each of Tiled's orientations. Coordinates may be numbers or arrays."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

Numbers = Any  # one number, or an array of them
Pair = tuple[Numbers, Numbers]
Spot = tuple[float, float]

ORIENTATIONS = ("orthogonal", "isometric", "oblique", "staggered", "hexagonal")


@dataclass(frozen=True)
class Layout:
    """How a map arranges its cells."""

    orientation: str = "orthogonal"
    order: str = "right-down"  # in which overlapping chips are drawn
    stagger_x: bool = False  # every other column is shifted, not every other row
    stagger_even: bool = False
    side: int = 0  # of a hexagon, along the staggered axis
    skew: Spot = (0, 0)  # how far an oblique map shifts each row, and each column

    @property
    def object_alignment(self) -> Spot:
        """The part of a tile object that is at its position, unless its tileset says otherwise."""
        return (0.5 if self.orientation == "isometric" else 0), 1

    @property
    def staggered(self) -> bool:
        return self.orientation in ("staggered", "hexagonal")

    def is_shifted(self, x: int, y: int) -> bool:
        """Whether a cell's row or column is one of those that lie half a cell further along."""
        line = x if self.stagger_x else y
        return self.staggered and line % 2 != self.stagger_even

    def geometry(self, width: int, height: int, chip_size: tuple[int, int]) -> "Geometry":
        kind = {"isometric": Isometric, "staggered": Staggered, "hexagonal": Staggered}.get(self.orientation, Geometry)
        return kind(self, width, height, chip_size)


class Geometry:
    """Cells in straight rows and columns: orthogonal, or oblique if they are skewed."""

    def __init__(self, layout: Layout, width: int, height: int, chip_size: tuple[int, int]) -> None:
        self.layout = layout
        self.width = width
        self.height = height
        self.chip_size = chip_size
        self.across, self.down = self._steps()
        xs, ys = zip(*(self._along(x, y) for x in (0, width) for y in (0, height)), strict=True)
        self._start = -min(xs), -min(ys)
        self.size = int(max(xs) - min(xs)), int(max(ys) - min(ys))

    @property
    def cell_area(self) -> float:
        return abs(self.across[0] * self.down[1] - self.across[1] * self.down[0])

    def corner(self, x: Numbers, y: Numbers) -> Pair:
        """The top left of the chip-sized box in which a cell is drawn."""
        left, top = self._point(x, y)
        return left + self.down[0], top

    def center(self, x: Numbers, y: Numbers) -> Pair:
        return self._point(x + 0.5, y + 0.5)

    def outline(self, x: int, y: int) -> list[Spot]:
        return [self._point(x + dx, y + dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]

    def cell_at(self, px: Numbers, py: Numbers) -> Pair:
        """The cell under a point, as whole floats. It may be off the map."""
        ax, ay = self.across
        dx, dy = self.down
        px, py = px - self._start[0], py - self._start[1]
        area = ax * dy - ay * dx
        return np.floor((px * dy - py * dx) / area), np.floor((py * ax - px * ay) / area)

    def object_spot(self, x: float, y: float) -> Spot:
        """Where the coordinates of one of Tiled's objects lie."""
        return self._point(x / self.chip_size[0], y / self.chip_size[1])

    def object_axes(self) -> Any:
        """The matrix from distances in those coordinates to pixels. It slants on an isometric or oblique map."""
        return np.subtract([self.object_spot(1, 0), self.object_spot(0, 1)], self.object_spot(0, 0)).T

    def rank(self, x: Numbers, y: Numbers) -> Numbers:
        """Cells are drawn in order of this."""
        order = self.layout.order
        return (-y if order.endswith("up") else y) * self.width + (-x if order.startswith("left") else x)

    def span(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        """Rows and columns that hold every cell whose box touches a rectangle."""
        width, height = self.chip_size
        corners = (self.cell_at(x, y) for x in (left - width, right + width) for y in (top - height, bottom + height))
        xs, ys = zip(*corners, strict=True)
        return _between(ys, self.height), _between(xs, self.width)

    def _steps(self) -> tuple[Spot, Spot]:
        """From a cell to the next in its row, and to the next in its column."""
        return (self.chip_size[0], self.layout.skew[1]), (self.layout.skew[0], self.chip_size[1])

    def _along(self, x: Numbers, y: Numbers) -> Pair:
        return x * self.across[0] + y * self.down[0], x * self.across[1] + y * self.down[1]

    def _point(self, x: Numbers, y: Numbers) -> Pair:
        px, py = self._along(x, y)
        return px + self._start[0], py + self._start[1]


class Isometric(Geometry):
    """Diamonds, with cell (0, 0) at the top."""

    def corner(self, x: Numbers, y: Numbers) -> Pair:
        left, top = super().corner(x, y)
        return np.floor(left), np.ceil(top)  # as Tiled rounds the halves of an odd size

    def object_spot(self, x: float, y: float) -> Spot:
        return self._point(x / self.chip_size[1], y / self.chip_size[1])

    def rank(self, x: Numbers, y: Numbers) -> Numbers:
        return (x + y) * self.width + x

    def _steps(self) -> tuple[Spot, Spot]:
        width, height = self.chip_size
        return (width / 2, height / 2), (-width / 2, height / 2)


class Staggered(Geometry):
    """Hexagons or diamonds, with every other line shifted by half a cell.

    The code reads as if the lines were rows. `_turn` swaps x and y where they are columns.
    """

    def __init__(self, layout: Layout, width: int, height: int, chip_size: tuple[int, int]) -> None:
        self.layout = layout
        self.width = width
        self.height = height
        wide, tall = self._turn(max(2, chip_size[0]), max(2, chip_size[1]))
        self._slope = int((tall - layout.side) / 2)  # the height of the pointed part
        self._pitch = self._slope + layout.side
        self._wide, self._tall = wide // 2 * 2, self._pitch + self._slope  # as Tiled rounds an odd size
        self.chip_size = self._turn(self._wide, self._tall)
        self.across, self.down = self._turn((self._wide, 0), (0, self._pitch))
        in_line, lines = self._turn(width, height)
        overhang = self._wide // 2 if lines > 1 else 0  # of the shifted lines
        self.size = self._turn(in_line * self._wide + overhang, lines * self._pitch + self._slope)

    def corner(self, x: Numbers, y: Numbers) -> Pair:
        x, y = self._turn(x, y)
        return self._turn(x * self._wide + (y + self.layout.stagger_even) % 2 * (self._wide // 2), y * self._pitch)

    def center(self, x: Numbers, y: Numbers) -> Pair:
        left, top = self.corner(x, y)
        return left + self.chip_size[0] / 2, top + self.chip_size[1] / 2

    def outline(self, x: int, y: int) -> list[Spot]:
        left, top = self.corner(x, y)
        wide = self._wide
        tall = self._tall
        slope = self._slope
        points = [(wide / 2, 0), (wide, slope), (wide, tall - slope), (wide / 2, tall), (0, tall - slope), (0, slope)]
        return [(left + dx, top + dy) for dx, dy in (self._turn(*point) for point in dict.fromkeys(points))]

    def cell_at(self, px: Numbers, py: Numbers) -> Pair:
        px, py = self._turn(px, py)
        plain_x, plain_y, plain_distance = self._nearest(px, py, shifted=0)
        shifted_x, shifted_y, shifted_distance = self._nearest(px, py, shifted=1)
        plain = plain_distance <= shifted_distance
        return self._turn(np.where(plain, plain_x, shifted_x), np.where(plain, plain_y, shifted_y))

    def object_spot(self, x: float, y: float) -> Spot:
        return x, y

    def rank(self, x: Numbers, y: Numbers) -> Numbers:
        return self.corner(x, y)[1] * self.width + x

    def _nearest(self, px: Numbers, py: Numbers, shifted: int) -> tuple[Numbers, Numbers, Numbers]:
        """The nearest cell in the shifted lines (1) or the others (0), and its distance, which ties along an edge."""
        first_line = (shifted + self.layout.stagger_even) % 2
        px, py = px - shifted * self._wide / 2, py - self._tall / 2 - first_line * self._pitch
        x = np.floor(px / self._wide)
        pair = np.floor(py / (2 * self._pitch) + 0.5)
        off_x, off_y = abs(px - (x + 0.5) * self._wide), abs(py - pair * 2 * self._pitch)
        return x, 2 * pair + first_line, off_x * self._slope + off_y * (self._wide / 2)

    def _turn(self, x: Numbers, y: Numbers) -> Pair:
        return (y, x) if self.layout.stagger_x else (x, y)


def turned(x: Numbers, y: Numbers, degrees: float) -> Pair:
    """A point turned clockwise about (0, 0)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


def _between(values: tuple[float, ...], count: int) -> slice:
    return slice(int(min(max(min(values), 0), count)), int(min(max(max(values) + 1, 0), count)))
