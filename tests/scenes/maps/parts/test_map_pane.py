import pygame
import pytest

from gridarcade.ui.canvas import Canvas


@pytest.mark.parametrize("keys", [(), ("e",), ("t",)], ids=["viewer", "editor", "walking"])
def test_laying_out_places_the_map_and_drawing_leaves_it_there(maker, keys):
    maker.open()
    maker.press(*keys)
    scene, camera = maker.scene, maker.scene.camera
    before = camera.area.copy(), camera.zoom, camera.center.copy()
    larger = Canvas(pygame.Surface((1400, 900)), maker.app.theme)
    scene.draw(larger)
    assert (camera.area, camera.zoom, camera.center) == before
    scene.lay_out(larger)
    assert camera.area.width > before[0].width
