import numpy as np
import pytest
from pygame import Rect

from gridarcade.render.mapview import MapView
from gridarcade.scenes.maps.document.map_camera import CLOSEST_CELL, MapCamera
from gridarcade.tilemap.model import TileMap

AREA = Rect(10, 50, 600, 400)


def camera_on(width, height):
    camera = MapCamera(MapView(TileMap.of("map", np.zeros((height, width)))))
    camera.place(AREA, 1)
    return camera


@pytest.mark.parametrize("size", [(1, 1), (20, 15), (1000, 3), (3, 1000), (1024, 1024)])
def test_zoom_runs_from_the_whole_map_to_one_chip_and_back(size):
    camera = camera_on(*size)
    camera.fit()
    assert camera.shows_all
    for _ in range(60):
        camera.zoom_by(1)
    assert camera.cell_pixels == CLOSEST_CELL
    for _ in range(60):
        zoom = camera.zoom
        camera.zoom_by(-1)
        assert camera.zoom <= zoom
    assert camera.shows_all


def test_a_fitted_map_follows_the_window_until_it_is_moved():
    camera = camera_on(100, 100)
    camera.place(Rect(0, 0, 820, 820), 1)
    assert camera.cell_pixels == 8
    camera.pan((5, 0))
    camera.place(AREA, 1)
    assert camera.cell_pixels == 8


def test_panning_never_loses_the_map():
    camera = camera_on(20, 15)
    camera.pan((1e6, -1e6))
    assert camera.bounds.colliderect(AREA)


def test_another_chip_size_keeps_the_same_cells_in_view():
    camera = camera_on(100, 100)
    camera.zoom_to(1, (200, 100))
    span, tilemap = camera.span(), camera.view.tilemap
    tilemap.chip_size = 16, 16
    camera.look_at(MapView(tilemap))
    assert (camera.span(), camera.zoom) == (span, 2)
