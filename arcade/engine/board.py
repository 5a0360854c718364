"""A map as the games see it: built-in chips, joined or open edges, portals and starts."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..errors import MapError
from ..grid import DIRECTIONS, Direction, Grid, Point
from ..i18n import _
from ..paths import is_built_in
from ..tilemap.chips import CHIP_OF_ROLE, CHIPS, FIELD, GRASS, PORTALS, START, WALL, Role
from ..tilemap.looks import LOOKS, look_of
from ..tilemap.model import Cells, Legend, TileMap
from ..tilemap.roles import builtin_chips, builtin_table, cell_roles, has_builtin_numbering, translate

MOST_MARKERS = 10_000  # of start or portal cells; more means that the roles are wrong

Size = tuple[int, int]

_ROLES = tuple(Role)
_DEADLY = frozenset((Role.SOLID, Role.HAZARD))
_ROLE_OF_CHIP = {chip: kind.role for chip, kind in CHIPS.items()}


@dataclass(frozen=True, eq=False)
class Board:
    name: str
    chips: Cells  # built-in IDs only, so that a board means the same without its file
    wraps: bool = False
    portals: dict[Point, Point] = field(default_factory=dict)  # stepping into one cell lands on the other
    starts: dict[Point, Direction | None] = field(default_factory=dict)
    family: str = ""  # boards made afresh for each run share scores under this name
    heading: Direction | None = None  # for a start that has to be picked
    source: TileMap | None = None
    look: str = LOOKS[0]  # changes nothing but the picture
    drawing: tuple[str, ...] = ()  # a puzzle's rows, which hold pieces that no chip stands for

    @classmethod
    def of(cls, tilemap: TileMap, wraps: bool = False) -> "Board":
        if not tilemap.layers:
            raise MapError(_("The map cannot be played, because it has no tile layer."), path=tilemap.path)
        roles = cell_roles(tilemap)
        chips = np.array([CHIP_OF_ROLE[role] for role in Role], np.int32)[roles]
        # Own art changes only the picture, so it must not change the board's score table.
        art = builtin_table(tilemap) if has_builtin_numbering(tilemap) else builtin_chips(tilemap)
        for layer in tilemap.layers:
            own = translate(layer.cells, art, GRASS)
            np.copyto(chips, own, where=(translate(own, _ROLE_OF_CHIP, 0) == roles) & (own != GRASS))
        legend = tilemap.legend or Legend()
        markers = _markers(tilemap, roles == Role.PORTAL)
        if tilemap.legend or not art:  # another game's portals: give each pair one of our pictures
            pictures: dict[int, int] = {}
            for cell, chip in markers.items():
                pair = legend.portal_targets.get(chip, chip)
                chips[cell.y, cell.x] = pictures.setdefault(pair, PORTALS[len(pictures) % len(PORTALS)])
        heading = _header_heading(tilemap)
        starts = {
            cell: legend.headings.get(chip, heading) for cell, chip in _markers(tilemap, roles == Role.START).items()
        }
        portals = _link_portals(markers, legend)
        return cls(tilemap.name, chips, wraps, portals, starts, heading=heading, source=tilemap, look=look_of(tilemap))

    @property
    def title(self) -> str:
        """Its name as it is shown. Only our own maps' names are translated."""
        return _(self.name) if not self.path or is_built_in(self.path) else self.name

    @classmethod
    def blank(cls, size: Size, wraps: bool = False) -> "Board":
        """An empty playing area of this size, inside a wall unless it wraps."""
        width, height = size
        chips = np.where(np.indices((height, width)).sum(axis=0) % 2, FIELD, GRASS)
        chips[height // 2, max(width // 4, min(4, width - 3))] = START
        tilemap = TileMap.of(f"{width}x{height}", chips if wraps else np.pad(chips, 1, constant_values=WALL))
        tilemap.headers["heading"] = "right"
        return cls.of(tilemap, wraps)

    @property
    def path(self) -> Path | None:
        return self.source.path if self.source else None

    @cached_property
    def grid(self) -> Grid:
        height, width = self.chips.shape
        return Grid(width, height, self.wraps)

    @cached_property
    def roles(self) -> bytes:
        """Each cell's role, row after row."""
        return translate(self.chips, _ROLE_OF_CHIP, Role.FLOOR).astype(np.uint8).tobytes()

    @property
    def role_grid(self) -> NDArray[np.uint8]:
        """Each cell's role, indexed [y, x]."""
        return np.frombuffer(self.roles, np.uint8).reshape(self.chips.shape)

    @cached_property
    def fingerprint(self) -> str:
        """The same for boards with the same content, whatever their files are called."""
        portals = sorted([*cell, *landing] for cell, landing in self.portals.items())
        headings = [way and way.name for way in (*self.starts.values(), self.heading)]
        layout = json.dumps([self.grid.width, self.wraps, portals, list(self.starts), headings, *self.drawing])
        return hashlib.sha256(layout.encode() + self.chips.astype("<u2").tobytes()).hexdigest()[:24]

    def role(self, cell: Point) -> Role:
        return _ROLES[self.roles[cell.y * self.grid.width + cell.x]]

    def cells(self, role: Role) -> list[Point]:
        return [Point(x, y) for y, x in np.argwhere(self.role_grid == role).tolist()]

    def step(self, cell: Point, direction: Direction) -> Point | None:
        """Where a step lands, through any portal; None past an edge."""
        target = self.grid.step(cell, direction)
        return target and self.portals.get(target, target)

    def cells_along(self, start: Point, steps: Iterable[Direction]) -> Iterator[Point]:
        """The start, and where each step lands."""
        return accumulate(steps, lambda cell, way: self.step(cell, way) or cell, initial=start)

    def is_safe(self, cell: Point) -> bool:
        return self.role(cell) not in _DEADLY

    def ways(self, cell: Point) -> dict[Direction, Point]:
        """The safe steps from a cell. Every search asks for them, so `step` and `is_safe` are written out here."""
        height, width = self.chips.shape
        from_x, from_y = cell
        portals = self.portals
        roles = self.roles
        ways = {}
        for way in DIRECTIONS:
            x, y = from_x + way.dx, from_y + way.dy
            if self.wraps:
                x, y = x % width, y % height
            elif not (0 <= x < width and 0 <= y < height):
                continue
            if portals:
                x, y = portals.get(Point(x, y), (x, y))
            if roles[y * width + x] not in _DEADLY:
                ways[way] = tuple.__new__(Point, (x, y))  # twice as quick as Point(x, y)
        return ways


def moves_between(a: tuple[int, int], b: tuple[int, int]) -> int:
    """With nothing in the way."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _top_chip(tilemap: TileMap, cell: Point) -> int:
    for layer in reversed(tilemap.layers):
        chip = int(layer.cells[cell.y, cell.x])
        if chip > layer.blank:
            return chip
    return 0


def _markers(tilemap: TileMap, marked: NDArray[np.bool_]) -> dict[Point, int]:
    if marked.sum() > MOST_MARKERS:
        raise MapError(
            _("The map is past the limit of {most_markers:,} start or portal cells.", most_markers=MOST_MARKERS),
            path=tilemap.path,
        )
    cells = [Point(x, y) for y, x in np.argwhere(marked).tolist()]
    return {cell: _top_chip(tilemap, cell) for cell in cells}


def _link_portals(portals: dict[Point, int], legend: Legend) -> dict[Point, Point]:
    """Each portal leads to the next with its ID, unless the format names its target."""
    by_chip: dict[int, list[Point]] = {}
    for cell, chip in portals.items():
        by_chip.setdefault(chip, []).append(cell)
    links: dict[Point, Point] = {}
    for chip, cells in by_chip.items():
        if chip in legend.portal_targets:
            landings = by_chip.get(legend.portal_targets[chip], [])
        else:
            landings = [] if chip in legend.portal_targets.values() else cells[1:] + cells[:1]
        if landings and landings != cells:
            links |= {cell: landings[index % len(landings)] for index, cell in enumerate(cells)}
    return links


def _header_heading(tilemap: TileMap) -> Direction | None:
    heading = tilemap.headers.get("heading")
    if heading is not None and heading.upper() not in Direction.__members__:
        raise MapError(
            _("The heading is {heading!r}, but must be up, down, left or right.", heading=heading), path=tilemap.path
        )
    return Direction[heading.upper()] if heading else None
