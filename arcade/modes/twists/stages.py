"""Which floor closes at each stage of a tide or a squeeze, so that one area with no new dead end is always left."""

from collections.abc import Iterable
from collections.abc import Set as Cells
from itertools import islice

from ...engine.snake_area import MOST_CELLS, SnakeArea, looped_areas
from ...engine.terrain import board_ways
from ...grid import Point, flood
from ...tilemap.chips import Role

MOST_CLOSED = 1000  # cells, so that a move stays quick on a large map
SMALLEST_ROOM = 16  # cells in which a snake can turn round
MOST_CHECKED = 2000  # cells: a larger map is not searched for cramped rooms, which would delay its start

Stages = list[frozenset[Point]]  # the closed cells of each, starting with none
Links = dict[Point, set[Point]]


def stages_of(area: SnakeArea, strips: Iterable[Iterable[Point]], least_share: float) -> Stages:
    """Each strip closes with the dead ends and pockets that it makes. One that takes too much stays open."""
    links = _links(area)
    everywhere = frozenset(links)
    kept = _without_dead_ends(everywhere, everywhere, links)
    spurs = everywhere - kept  # the map's own dead ends, which close with the floor that they open on
    least = max(least_share * len(kept), len(kept) - MOST_CLOSED)
    stages: Stages = [frozenset()]
    for strip in map(set, strips):
        if not (taken := strip & kept) or len(kept) - len(taken) < least:
            continue
        beside = [near for cell in taken for near in links[cell]]
        largest = _largest_part(_without_dead_ends(kept - taken, beside, links), links)
        if len(largest) >= least and not _cramps(area, largest, links):
            kept = largest
            stages.append(everywhere - (_part(min(kept), kept | spurs, links) if spurs else kept))
    return stages


def _cramps(area: SnakeArea, cells: set[Point], links: Links) -> bool:
    """Whether a room would shrink until it is a trap."""
    if len(cells) > MOST_CHECKED:
        return False
    rooms = looped_areas({cell: links[cell] & cells for cell in sorted(cells)})
    return any(len(room) < min(SMALLEST_ROOM, *(area.room.get(cell, 0) for cell in room)) for room in rooms)


def _links(area: SnakeArea) -> Links:
    """The floor, less exits, with each step made two-way."""
    board = area.board
    ways_from = board_ways(area.board)
    cells = flood(
        area.cells[0], lambda cell: [to for to in ways_from(cell).values() if board.role(to) is not Role.EXIT]
    )
    links: Links = {cell: set() for cell, _ in islice(cells, MOST_CELLS)}
    for cell in links:
        for near in ways_from(cell).values():
            if near in links:
                links[cell].add(near)
                links[near].add(cell)
    return links


def _without_dead_ends(cells: Cells[Point], suspects: Iterable[Point], links: Links) -> set[Point]:
    left = set(cells)
    unsure = list(suspects)
    while unsure:
        if (cell := unsure.pop()) in left and len(links[cell] & left) < 2:
            left.remove(cell)
            unsure += links[cell]
    return left


def _part(start: Point, cells: set[Point], links: Links) -> set[Point]:
    return {cell for cell, _ in flood(start, lambda cell: links[cell] & cells)}


def _largest_part(cells: set[Point], links: Links) -> set[Point]:
    largest: set[Point] = set()
    while len(cells) > len(largest):
        part = _part(min(cells), cells, links)
        largest = max(largest, part, key=len)
        cells = cells - part
    return largest
