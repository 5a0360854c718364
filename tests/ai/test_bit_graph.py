import pytest

from gridarcade.ai.bit_graph import BitGraph
from gridarcade.grid import Grid, Point, flood


def graph(grid):
    return BitGraph({cell: grid.neighbours(cell) for cell in grid})


@pytest.mark.parametrize("wraps", [False, True])
def test_waves_are_the_cells_at_each_distance(wraps):
    grid, start = Grid(7, 5, wraps), Point(1, 0)
    net = graph(grid)
    distances = dict(flood(start, grid.neighbours))
    rings = [[cell for cell in grid if distances[cell] == far] for far in range(1, max(distances.values()) + 1)]
    assert list(net.waves(net.number[start], net.everywhere ^ net.bits([start]))) == [net.bits(ring) for ring in rings]


def test_a_wave_passes_a_cell_only_once_it_has_come_free():
    net = graph(Grid(5, 1))
    assert list(net.waves(0, 0b00010, leaving=[4, 2, 3])) == [0b00010, 0b00100, 0b01000, 0b10000]
    assert list(net.waves(0, 0b00010, leaving=[4, 3, 2])) == [0b00010]


def test_a_square_has_more_steps_within_it_than_a_line():
    net = graph(Grid(4, 4))
    assert (net.steps_within(0b0011_0011), net.steps_within(0b1111)) == (8, 6)


def test_cells_far_apart_take_few_bits():
    a, b = Point(0, 0), Point(4000, 4000)
    net = BitGraph({a: [b], b: [a]})
    assert net.spread(net.bits([a])) == net.bits([b]) == 0b1000
