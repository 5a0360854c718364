"""When a small PNG is a map, and when it is a sheet."""

import pygame
import pytest
from mapmaker import FIELD

from gridarcade.scenes.maps.viewer import Viewer


@pytest.fixture
def level(maker):
    picture = pygame.Surface((32, 32))
    picture.fill("red", (1, 1, 5, 5))
    pygame.image.save(picture, maker.folder / "level.png")
    return maker.folder / "level.png"


def shown(maker):
    return next(scene for scene in maker.app.scenes if isinstance(scene, Viewer)).map.tilemap


def test_it_is_a_map_when_none_is_open(maker, level):
    maker.drop(level)
    assert shown(maker).format == "png"


def test_it_is_a_sheet_when_dropped_on_a_map(maker, level):
    maker.open("field.csv", FIELD)
    maker.drop(level)
    assert (shown(maker).format, list(shown(maker).sheets)) == ("table", [level])


def test_it_is_a_map_when_chosen_in_the_browser(maker, level):
    maker.open("field.csv", FIELD)
    maker.press("ctrl+o")
    maker.drop(level)
    assert shown(maker).format == "png"
