import numpy as np
import pytest

from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.geometry import Layout, turned
from gridarcade.tilemap.zones import Zone, fill_zones

LAYOUTS = [
    Layout(),
    Layout("isometric"),
    Layout("oblique", skew=(-5, 3)),
    Layout("staggered"),
    Layout("hexagonal", stagger_x=True, side=7),
]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("closed", [False, True])
def test_no_step_crosses_a_thin_wall_at_any_angle(layout, closed):
    geometry, chance = layout.geometry(9, 9, (32, 16)), np.random.default_rng(1)
    y, x = np.mgrid[:9, :9]
    centres, middle = geometry.center(x, y), geometry.center(4, 4)
    shape = [(-600, 0), (600, 0), (600, 1), (-600, 1)] if closed else [(along, 0) for along in range(-600, 601, 50)]
    for degrees in chance.uniform(0, 360, 30):
        pivot = middle + chance.uniform(-9, 9, 2)
        roles = np.zeros((9, 9), np.uint8)
        fill_zones(roles, [Zone(Role.SOLID, [tuple(pivot + turned(*at, degrees)) for at in shape], closed)], geometry)
        beside = turned(centres[0] - pivot[0], centres[1] - pivot[1], -degrees)[1]
        side = np.where(roles, 0, np.sign(beside))
        assert (side[1:] * side[:-1] >= 0).all()
        assert (side[:, 1:] * side[:, :-1] >= 0).all()
        assert (abs(beside[roles > 0]) <= 18).all()
