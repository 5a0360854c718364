import numpy as np
import pytest
from pygame import Rect

from gridarcade.render.mapview import MapView
from gridarcade.scenes.maps.parts.map_camera import CLOSEST_CELL, Lens
from gridarcade.tilemap.model import TileMap

AREA = Rect(10, 50, 600, 400)


def lens_on(width, height):
    lens = Lens(MapView(TileMap.of("map", np.zeros((height, width)))))
    lens.place(AREA, 1)
    return lens


@pytest.mark.parametrize("size", [(1, 1), (20, 15), (1000, 3), (3, 1000), (1024, 1024)])
def test_zoom_runs_from_the_whole_map_to_one_chip_and_back(size):
    lens = lens_on(*size)
    assert lens.shows_all
    for _ in range(60):
        lens.zoom_by(1)
    assert lens.cell_pixels == CLOSEST_CELL
    for _ in range(60):
        zoom = lens.zoom
        lens.zoom_by(-1)
        assert lens.zoom <= zoom
    assert lens.shows_all


def test_a_fitted_map_follows_the_window_until_it_is_moved():
    lens = lens_on(100, 100)
    lens.place(Rect(0, 0, 820, 820), 1)
    assert lens.cell_pixels == 8
    lens.pan((5, 0))
    lens.place(AREA, 1)
    assert lens.cell_pixels == 8


def test_panning_never_loses_the_map():
    lens = lens_on(20, 15)
    lens.pan((1e6, -1e6))
    assert lens.bounds.colliderect(AREA)


def test_another_chip_size_keeps_the_same_cells_in_view():
    lens = lens_on(100, 100)
    lens.zoom_to(1, (200, 100))
    span, tilemap = lens.span(), lens.view.tilemap
    tilemap.chip_size = 16, 16
    lens.look_at(MapView(tilemap))
    assert (lens.span(), lens.zoom) == (span, 2)
