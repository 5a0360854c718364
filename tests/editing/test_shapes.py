import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from gridarcade.editing import shapes
from gridarcade.grid import Point
from gridarcade.tilemap.geometry import Layout

LAYOUTS = [Layout()] + [
    Layout(orientation, stagger_x=stagger_x, stagger_even=even, side=side)
    for orientation, side in (("staggered", 0), ("hexagonal", 16))
    for stagger_x in (False, True)
    for even in (False, True)
]
CELLS = np.zeros((9, 9), np.int32)
points = st.builds(Point, st.integers(0, 8), st.integers(0, 8))


@given(points, points)
def test_a_line_joins_its_ends_without_a_gap(start, end):
    cells = np.stack(np.divmod(shapes.line(CELLS, start, end), 9)[::-1], axis=1)
    assert (tuple(cells[0]), tuple(cells[-1])) == (start, end)
    assert (np.abs(np.diff(cells, axis=0)).max(axis=1) == 1).all()


def test_a_line_off_the_map_does_not_wrap():
    assert shapes.line(CELLS, Point(-3, 1), Point(12, 1)).tolist() == list(range(9, 18))


@given(points, points)
def test_a_frame_is_a_block_less_its_inside(one, other):
    box, mask = shapes.Box.between(one, other), np.zeros((9, 9), bool)
    mask[box.span] = True
    assert shapes.block(CELLS, box).tolist() == np.flatnonzero(mask).tolist()
    mask[box.span][1:-1, 1:-1] = False
    assert shapes.frame(CELLS, box).tolist() == np.flatnonzero(mask).tolist()


@given(
    arrays(np.int32, array_shapes(min_dims=2, max_dims=2, max_side=12), elements=st.integers(0, 1), fill=st.nothing()),
    points,
    st.sampled_from(LAYOUTS),
)
def test_a_region_is_what_a_flood_reaches_through_shared_sides(cells, point, layout):
    height, width = cells.shape
    start = Point(point.x % width, point.y % height)
    geometry = layout.geometry(width, height, (32, 32))
    same = cells == cells[start.y, start.x]
    corners = {(x, y): set(geometry.outline(x, y)) for y, x in np.argwhere(same).tolist()}
    reached = [start]
    for cell in reached:
        reached += [other for other in corners if len(corners[cell] & corners[other]) == 2 and other not in reached]
    assert {(x, y) for y, x in np.argwhere(shapes.region(same, start, layout)).tolist()} == set(reached)
