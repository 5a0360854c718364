from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarcade.ai.cycle import find_cycle
from gridarcade.grid import Grid, Point


def drawn(picture):
    rows = picture.split()
    grid = Grid(len(rows[0]), len(rows))
    return grid, [cell for cell in grid if rows[cell.y][cell.x] == "."]


def check(grid, area, cycle):
    cells = cycle.cells
    assert sorted([*cells, *cycle.spares]) == sorted(area)
    assert all(b in grid.neighbours(a) for a, b in pairwise([*cells, cells[0]]))
    for spare, corner in cycle.spares.items():
        place = cells.index(corner)
        assert {cells[place - 1], cells[(place + 1) % len(cells)]} <= set(grid.neighbours(spare))


@pytest.mark.parametrize("wraps", [False, True])
def test_every_rectangle_has_a_route_and_only_odd_by_odd_leaves_a_cell_out(wraps):
    for width in range(2, 12):
        for height in range(2, 12):
            grid = Grid(width, height, wraps)
            cycle = find_cycle(grid, list(grid))
            check(grid, list(grid), cycle)
            assert len(cycle.spares) == width * height % 2


@pytest.mark.parametrize(
    "picture",
    [
        "..... .###. .###. .....",  # no square at all
        "...... ...... ..##.. ..##.. ...... ......",
        "...### ...### ...... ......",
        "...... .#.... ...... ...... ...... ......",
        "....#.... ......... ......... ....#....",
    ],
)
def test_maps_with_walls_get_a_route(picture):
    grid, area = drawn(picture)
    check(grid, area, find_cycle(grid, area))


@pytest.mark.parametrize(
    "picture",
    [
        "#... .... .... ...#",  # two more of one colour
        "..##.. ...... ..##..",  # one passage
        "..#.. ..#..",
    ],
)
def test_maps_without_a_route_get_none(picture):
    assert find_cycle(*drawn(picture)) is None


@given(st.integers(3, 8), st.integers(3, 8), st.booleans(), st.sets(st.tuples(*[st.integers(0, 7)] * 2), max_size=4))
def test_whatever_is_found_is_a_route(width, height, wraps, walls):
    grid = Grid(width, height, wraps)
    area = [cell for cell in grid if cell not in {Point(*wall) for wall in walls}]
    if cycle := find_cycle(grid, area):
        check(grid, area, cycle)
