import numpy as np
import pytest

from gridarcade.tilemap.geometry import Layout

LAYOUTS = [
    Layout(),
    Layout("isometric"),
    Layout("oblique", skew=(-5, 3)),
    *(
        Layout(kind, stagger_x=x, stagger_even=even, side=side)
        for kind, side in (("staggered", 0), ("hexagonal", 6))
        for x in (False, True)
        for even in (False, True)
    ),
]


@pytest.mark.parametrize(
    ("layout", "size", "corner"),
    [
        (Layout(), (128, 48), (32, 16)),
        (Layout("isometric"), (112, 56), (32, 16)),
        (Layout("oblique", skew=(4, 0)), (140, 48), (40, 16)),
        (Layout("staggered"), (144, 32), (48, 8)),
        (Layout("staggered", stagger_even=True), (144, 32), (32, 8)),
        (Layout("hexagonal", side=8), (144, 40), (48, 12)),
        (Layout("hexagonal", stagger_x=True, side=8), (92, 56), (20, 24)),
    ],
)
def test_sizes_and_places_are_tileds(layout, size, corner):
    geometry = layout.geometry(4, 3, (32, 16))
    assert (geometry.size, geometry.corner(1, 1)) == (size, corner)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_point_within_an_outline_is_in_that_cell(layout):
    geometry = layout.geometry(4, 3, (32, 16))
    for y, x in np.ndindex(3, 4):
        center, corners = np.array(geometry.center(x, y)), np.array(geometry.outline(x, y))
        for point in (center, *corners, *(corners + np.roll(corners, 1, axis=0)) / 2):
            assert geometry.cell_at(*center + (point - center) * 0.97) == (x, y)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_span_holds_every_cell_that_touches_its_rectangle(layout):
    geometry = layout.geometry(12, 12, (32, 16))
    y, x = np.mgrid[:12, :12]
    left, top = geometry.corner(x, y)
    for px, py in np.random.default_rng(1).uniform(-20, 250, (100, 2)):
        touching = (left < px + 9) & (left + 32 > px) & (top < py + 9) & (top + 16 > py)
        assert touching[geometry.span(px, py, px + 9, py + 9)].sum() == touching.sum()


@pytest.mark.parametrize(
    ("chip", "side", "size", "corner"),
    [
        ((15, 15), 7, (63, 37), (21, 22)),
        ((14, 13), 5, (63, 31), (21, 18)),
        ((14, 12), 5, (63, 27), (21, 16)),
        ((15, 13), 6, (63, 30), (21, 18)),
    ],
)
def test_hexagons_of_odd_size_are_placed_as_in_tiled(chip, side, size, corner):
    rows = Layout("hexagonal", stagger_even=True, side=side).geometry(4, 3, chip)
    assert (rows.size, rows.corner(1, 2)) == (size, corner)
    assert rows.chip_size[1] == size[1] - corner[1]
    columns = Layout("hexagonal", stagger_x=True, stagger_even=True, side=side).geometry(3, 4, chip[::-1])
    assert (columns.size, columns.corner(2, 1)) == (size[::-1], corner[::-1])
